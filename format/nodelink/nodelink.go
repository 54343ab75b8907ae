// Package nodelink reads the JSON of networkx's node_link_data.
//
//	{"directed": true,
//	 "nodes": [{"id": "a"}, {"id": "b"}],
//	 "edges": [{"source": "a", "target": "b", "weight": 3}]}
//
// The edges may be called "links". As in networkx, a graph that does not say is
// undirected, and a node without an id is known by its index. An id that is a
// number or a list becomes its JSON text, such as 7 or [0,1]. A vertex takes its
// label from name or label, and its position from lat and lon, x and y, or pos.
package nodelink

import (
	"io"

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

// Decode reads a graph. Every error is an astar.ErrInvalid, and one in the text
// names its line.
func Decode(r io.Reader, o Options) (*graph.Graph[string], error) {
	text, err := textfile.ReadAll(r)
	if err != nil {
		return nil, err
	}
	g, err := parse(string(text))
	if err != nil {
		return nil, err
	}
	return g.Build(attributed.Options(o))
}
