// Package attributed is the common half of the formats whose vertices and edges
// carry named attributes. A reader collects them in a [Graph]; Build then works
// out, with the whole file in view, which are costs, labels and coordinates.
package attributed

import (
	"fmt"
	"slices"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// An Attribute is a name with a value. An empty value counts as none.
type Attribute struct{ Name, Value string }

// Attributes is a list in which the last of a name counts.
type Attributes []Attribute

// Lookup returns the value of the named attribute.
func (list Attributes) Lookup(name string) (value string, ok bool) {
	for _, a := range slices.Backward(list) {
		if a.Name == name {
			return a.Value, true
		}
	}
	return "", false
}

// maxDefaults keeps reading linear, since every element consults its defaults.
const maxDefaults = 128

// WithDefaults returns a list of defaults with more of them set. It leaves the
// receiver as it is, for the elements that share it.
func (list Attributes) WithDefaults(more ...Attribute) (Attributes, error) {
	if len(more) == 0 {
		return list, nil
	}
	list = slices.Clone(list)
	for _, a := range more {
		list = append(slices.DeleteFunc(list, func(old Attribute) bool { return old.Name == a.Name }), a)
		if len(list) > maxDefaults {
			return nil, fmt.Errorf("more attributes have defaults than the limit of %d", maxDefaults)
		}
	}
	return list, nil
}

// An Element is what vertices and edges have in common.
type Element struct {
	Line          int
	Own, Defaults Attributes
}

// Get returns the value of the named attribute, or "".
func (e *Element) Get(name string) string {
	value, ok := e.Own.Lookup(name)
	if !ok {
		value, _ = e.Defaults.Lookup(name)
	}
	return value
}

// attributes yields the defaults and then the element's own, so that the last of a name counts.
func (e *Element) attributes(yield func(Attribute) bool) {
	for _, list := range []Attributes{e.Defaults, e.Own} {
		for _, a := range list {
			if !yield(a) {
				return
			}
		}
	}
}

// A Vertex is a vertex as its file declares it.
type Vertex struct {
	ID string
	Element
}

// An Edge is an edge as its file declares it.
type Edge struct {
	From, To   string
	Undirected bool
	Element
}

// A Graph is the content of a file.
type Graph struct {
	Vertices     []Vertex
	Edges        []Edge
	CRS          string // the coordinate system of x and y, if the file names one
	ImplicitEnds bool   // an edge may name vertices that are not declared
}

// maxElements bounds the vertices and edges together, since three bytes of text can make a hundred of memory.
const maxElements = 1 << 23

var errTooMany = fmt.Errorf("there are more vertices and edges than this format's limit of %d; write a plain edge list", maxElements)

// AddVertex appends a vertex.
func (g *Graph) AddVertex(v Vertex) error { return add(g, &g.Vertices, v) }

// AddEdge appends an edge.
func (g *Graph) AddEdge(e Edge) error { return add(g, &g.Edges, e) }

func add[T Vertex | Edge](g *Graph, list *[]T, element T) error {
	if len(g.Vertices)+len(g.Edges) == maxElements {
		return errTooMany
	}
	*list = append(frontier.WithRoom(*list), element)
	return nil
}

// Options are the user's choices. Each format has a public type like this.
type Options struct {
	Cost       string
	Undirected bool
}

// Build returns the graph. Every error is an ErrInvalid.
func (g *Graph) Build(o Options) (*graph.Graph[string], error) {
	return g.BuildOn(new(graph.Builder[string]), o)
}

// BuildOn is Build for a builder that may hold vertices already.
func (g *Graph) BuildOn(b *graph.Builder[string], o Options) (*graph.Graph[string], error) {
	if err := g.addVertices(b); err != nil {
		return nil, err
	}
	costOf, err := g.chooseCost(o.Cost)
	if err != nil {
		return nil, err
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		cost, err := costOf(e)
		if err == nil {
			err = AddEdge(b, graph.Edge[string]{From: e.From, To: e.To, Cost: cost, Undirected: e.Undirected || o.Undirected}, g.ImplicitEnds)
		}
		if err != nil {
			return nil, textfile.Errorf(e.Line, "%w", err)
		}
	}
	return b.Build()
}

// AddEdge adds e to b. Unless its ends may be implicit, b must have them already.
func AddEdge(b *graph.Builder[string], e graph.Edge[string], implicitEnds bool) error {
	for _, end := range []string{e.From, e.To} {
		if !implicitEnds && !b.Has(end) {
			return fmt.Errorf("the edge ends at %s, which is not among the listed vertices", textfile.Quote(end))
		}
	}
	if e.Undirected {
		b.AddUndirected(e.From, e.To, e.Cost)
	} else {
		b.AddEdge(e.From, e.To, e.Cost)
	}
	return b.Err()
}
