package query

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/astar/astar/format/dimacs"
	"github.com/astar/astar/format/dot"
	"github.com/astar/astar/format/edgelist"
	"github.com/astar/astar/format/graphml"
	"github.com/astar/astar/format/nodelink"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// GraphOptions are the flags that say how to read a graph.
type GraphOptions struct {
	Undirected                       bool
	FromColumn, ToColumn, CostColumn string
	Vertices                         string // the name of an edge list's vertex file, or of a DIMACS .co file
}

// A GraphFile holds one graph: Numbered for DIMACS, and Named for the rest.
type GraphFile struct {
	Named    *graph.Graph[string]
	Numbered *graph.Graph[int]
}

// OpenGraph reads the graph in the named file, in any format, and gzipped or
// not. An error is an ErrInvalid that reads "FILE: line N: cause".
func OpenGraph(name string, o GraphOptions) (GraphFile, error) {
	if isIndex(name) {
		x, err := openIndex(name, GraphKind, o != GraphOptions{})
		return GraphFile{x.Named, x.Numbered}, err
	}
	file, err := textfile.Open(name)
	if err != nil {
		return GraphFile{}, err
	}
	defer func() { _ = file.Close() }() // only read from
	content, head, err := withHead(file, graphHeadSize)
	if err != nil {
		return GraphFile{}, textfile.InFile(name, err)
	}
	format := graphFormatOf(name, head)
	if err := format.check(o); err != nil {
		return GraphFile{}, textfile.InFile(name, err)
	}
	if format == dimacsFormat {
		g, err := readDIMACS(name, content, o)
		return GraphFile{Numbered: g}, err
	}
	var vertices *graph.Graph[string]
	if o.Vertices != "" {
		if vertices, err = textfile.DecodeFile(o.Vertices, edgelist.DecodeVertices); err != nil {
			return GraphFile{}, err
		}
	}
	g, err := format.decodeNamed(content, o, vertices)
	if err != nil {
		return GraphFile{}, textfile.InFile(name, withColumnFlags(err))
	}
	return GraphFile{Named: g}, nil
}

// OpenEstimates reads the named file of vertices and their estimates.
func OpenEstimates(name string) (map[string]float64, error) {
	return textfile.DecodeFile(name, edgelist.DecodeEstimates)
}

// withColumnFlags adds the flags that would mend err, if there are any.
func withColumnFlags(err error) error {
	choice, ok := errors.AsType[*column.Error](err)
	switch {
	case !ok:
		return err
	case choice.Roles[0] == column.Cost:
		return fmt.Errorf("%w; choose with --cost-column NAME, or --cost-column %s for a cost of 1 each", err, column.NoCost)
	}
	return fmt.Errorf("%w; choose with --from-column and --to-column", err)
}

// A graphFormat is named as messages name it.
type graphFormat string

const (
	edgeListFormat graphFormat = "an edge list"
	dimacsFormat   graphFormat = "DIMACS"
	dotFormat      graphFormat = "DOT"
	graphMLFormat  graphFormat = "GraphML"
	nodeLinkFormat graphFormat = "node-link JSON"
)

// check refuses the options that cannot apply to the format.
func (f graphFormat) check(o GraphOptions) error {
	switch {
	case f == edgeListFormat:
	case o.FromColumn != "" || o.ToColumn != "":
		return fmt.Errorf("--from-column and --to-column apply to an edge list, and this is %s", f)
	case o.CostColumn != "" && f == dimacsFormat:
		return fmt.Errorf("--cost-column does not apply to %s, whose arcs have one cost each", f)
	case o.Vertices != "" && f != dimacsFormat:
		return fmt.Errorf("--vertices does not apply to %s, which describes its own vertices", f)
	}
	return nil
}

func (f graphFormat) decodeNamed(r io.Reader, o GraphOptions, vertices *graph.Graph[string]) (*graph.Graph[string], error) {
	switch f {
	case dotFormat:
		return dot.Decode(r, dot.Options{Cost: o.CostColumn, Undirected: o.Undirected})
	case graphMLFormat:
		return graphml.Decode(r, graphml.Options{Cost: o.CostColumn, Undirected: o.Undirected})
	case nodeLinkFormat:
		return nodelink.Decode(r, nodelink.Options{Cost: o.CostColumn, Undirected: o.Undirected})
	default:
		return edgelist.Decode(r, edgelist.Options{From: o.FromColumn, To: o.ToColumn, Cost: o.CostColumn, Undirected: o.Undirected, Vertices: vertices})
	}
}

func readDIMACS(name string, r io.Reader, o GraphOptions) (*graph.Graph[int], error) {
	options := dimacs.Options{Undirected: o.Undirected}
	coordinates := cmp.Or(o.Vertices, coordinatesBeside(name))
	if coordinates != "" {
		file, err := textfile.Open(coordinates)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // only read from
		options.Coordinates = file
	}
	g, err := dimacs.Decode(r, options)
	if inCoordinates, ok := errors.AsType[*dimacs.CoordinatesError](err); ok {
		return nil, textfile.InFile(coordinates, inCoordinates.Err)
	} else if err != nil {
		return nil, textfile.InFile(name, err)
	}
	return g, nil
}

var arcFileExt = regexp.MustCompile(`(?i)\.gr(\.gz)?$`)

// coordinatesBeside returns the name of the .co file that goes with a .gr file, or "".
func coordinatesBeside(name string) string {
	if ext := arcFileExt.FindString(name); ext != "" {
		for _, coordinatesExt := range []string{".co", ".co.gz", ".CO", ".CO.GZ"} {
			beside := strings.TrimSuffix(name, ext) + coordinatesExt
			if _, err := os.Stat(beside); err == nil {
				return beside
			}
		}
	}
	return ""
}

// graphHeadSize is how much of a file decides its format.
const graphHeadSize = 64 << 10

func graphFormatOf(name string, head []byte) graphFormat {
	switch textfile.Ext(name) {
	case ".csv", ".tsv", ".edges", ".edgelist":
		return edgeListFormat
	case ".gr", ".co":
		return dimacsFormat
	case ".dot", ".gv":
		return dotFormat
	case ".graphml":
		return graphMLFormat
	case ".json":
		return nodeLinkFormat
	}
	for format, start := range map[graphFormat]string{
		graphMLFormat:  `\s*<(\?xml|!--|!DOCTYPE|graphml)`,
		nodeLinkFormat: `\s*\{\s*"`,
		dimacsFormat:   `(?i)(\s*c.*\n)*\s*p\s+sp\s+\d+\s+\d+`,
		dotFormat:      `(?i)(\s|#.*\n|//.*\n|/\*(?s:.*?)\*/)*(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{]*)\s*\{([^'}]|$)`,
	} {
		if startsWith(head, start) {
			return format
		}
	}
	return edgeListFormat
}
