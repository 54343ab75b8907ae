// Package dot reads graphs in Graphviz's DOT language.
//
//	digraph {
//		a [label="Start", pos="0,0"]
//		a -> b -> c [weight=2]
//	}
//
// Subgraphs, defaults and strict graphs work as in Graphviz, and an edge leads
// the way that its arrows are drawn. A vertex takes its label from name, label
// or xlabel, and its position from lat and lon, x and y, or pos.
package dot

import (
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/graph"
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
	text, err := textfile.ReadAll(r)
	if err != nil {
		return nil, err
	}
	g, err := parse(string(text))
	if err != nil {
		return nil, err
	}
	for i := range g.Edges {
		followArrows(&g.Edges[i])
	}
	for i := range g.Vertices {
		resolveLabels(&g.Vertices[i])
	}
	return g.Build(attributed.Options(o))
}

func followArrows(e *attributed.Edge) {
	switch strings.ToLower(e.Get("dir")) {
	case "both", "none":
		e.Undirected = true
	case "forward":
		e.Undirected = false
	case "back":
		e.From, e.To, e.Undirected = e.To, e.From, false
	}
}

var labelEscape = regexp.MustCompile(`\\.`)

// resolveLabels turns a vertex's labels into the text that Graphviz would show, on one line.
func resolveLabels(v *attributed.Vertex) {
	for _, name := range []string{"label", "xlabel"} {
		label := v.Get(name)
		if !strings.ContainsAny(label, "\\&\n") {
			continue
		}
		label = labelEscape.ReplaceAllStringFunc(label, func(escape string) string {
			switch escape {
			case `\N`:
				return v.ID
			case `\n`, `\l`, `\r`:
				return " "
			}
			return escape[1:]
		})
		label = strings.Join(strings.Fields(html.UnescapeString(label)), " ")
		v.Own = append(v.Own, attributed.Attribute{Name: name, Value: label})
	}
}
