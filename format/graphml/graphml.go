// Package graphml reads GraphML, as OSMnx, networkx, igraph, Gephi and yEd write it.
//
// A vertex takes its label from the attribute name or label, and its position
// from lat and lon, or from x and y. These are longitude and latitude if the
// graph's crs says so. Nested graphs are flattened; hyperedges are refused.
package graphml

import (
	"io"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/format/internal/xmlfile"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Options say how to read a graph. The zero value suits most.
type Options struct {
	// Cost names the attribute that holds an edge's cost; "none" makes every
	// edge cost 1. The default is the only attribute with a well-known name, such
	// as weight or length, or else the only numeric one, or else none.
	Cost string
	// Undirected makes every edge lead both ways.
	Undirected bool
}

// Decode reads a file that holds one graph. Every error is an astar.ErrInvalid,
// and one in the text names its line.
func Decode(r io.Reader, o Options) (*graph.Graph[string], error) {
	d := document{xml: xmlfile.NewReader(r), keyNames: map[string]string{}}
	if err := d.read(); err != nil {
		return nil, textfile.ReadError(d.xml.Line(), err)
	}
	if !d.hasGraph {
		return nil, frontier.Invalidf("the file holds no <graph>")
	}
	return d.graph.Build(attributed.Options(o))
}
