// Package graph finds cheapest paths in explicit, weighted graphs.
//
// A [Builder] checks the whole graph once, and makes an immutable [Graph] that
// any number of goroutines may search. Vertices are values of any comparable
// type: names, numbers, or a type of your own.
//
// A search cannot be misled by its heuristic. The built-in ones never
// overestimate, and [Estimates] of your own are checked before they are used.
package graph

import (
	"iter"
	"sync"
)

// Graph is a directed graph, in which some edges may run both ways. It may have
// parallel edges, loops and edges that cost nothing.
type Graph[V comparable] struct {
	*network
	names     names[V]
	labels    map[int32]string
	spellings func() map[string][]int32 // labels and names, in lower case
	searchers sync.Pool
}

func newGraph[V comparable](n *network, names names[V], labels map[int32]string) *Graph[V] {
	g := &Graph[V]{network: n, names: names, labels: labels}
	g.spellings = sync.OnceValue(g.indexSpellings)
	return g
}

// Edge is an edge. Edges are numbered from 0 in the order in which they were added.
type Edge[V comparable] struct {
	ID         int
	From, To   V
	Cost       float64
	Undirected bool
}

// Len returns the number of vertices.
func (g *Graph[V]) Len() int { return g.size() }

// EdgeCount returns the number of edges.
func (g *Graph[V]) EdgeCount() int { return g.edges }

// Vertices yields the vertices, in the order in which they were first named.
func (g *Graph[V]) Vertices() iter.Seq[V] {
	return func(yield func(V) bool) {
		for id := range int32(g.size()) {
			if !yield(g.names.vertex(id)) {
				return
			}
		}
	}
}

// Edges yields each edge once.
func (g *Graph[V]) Edges() iter.Seq[Edge[V]] {
	return func(yield func(Edge[V]) bool) {
		for from, a := range g.out.all() {
			if a.tag&mirrored == 0 && !yield(g.edge(from, a)) {
				return
			}
		}
	}
}

// EdgesFrom yields the edges by which a path can leave a vertex, each with From set to it.
func (g *Graph[V]) EdgesFrom(v V) iter.Seq[Edge[V]] {
	return func(yield func(Edge[V]) bool) {
		if from, ok := g.names.id(v); ok {
			for _, a := range g.out.of(from) {
				if !yield(g.edge(from, a)) {
					return
				}
			}
		}
	}
}

func (g *Graph[V]) edge(from int32, a arc) Edge[V] {
	return Edge[V]{a.edge(), g.names.vertex(from), g.names.vertex(a.to), a.cost, a.tag&twoWay != 0}
}

// Label returns the label of a vertex, or "" if it has none.
func (g *Graph[V]) Label(v V) string {
	if id, ok := g.names.id(v); ok {
		return g.labels[id]
	}
	return ""
}

// Layout says what kind of coordinates the vertices have.
func (g *Graph[V]) Layout() Layout { return g.geometry.layout }

// Position returns the coordinates of a vertex, or zeros if it has none. In a
// [Geographic] layout they are its longitude and latitude.
func (g *Graph[V]) Position(v V) (x, y float64) {
	if id, ok := g.names.id(v); ok && g.Layout() != NoLayout {
		return g.geometry.positions[id].x, g.geometry.positions[id].y
	}
	return 0, 0
}
