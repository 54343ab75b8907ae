package query

// The fields of a request for a graph.

import (
	"fmt"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// GraphEstimates are a heuristic of the user's own, by the names of vertices.
type GraphEstimates struct {
	Estimates map[string]*float64 `json:"estimates"`
}

// GraphChanges close edges, or make them dearer, for one request.
type GraphChanges struct {
	Close []Way `json:"close"`
	Slow  []struct {
		Way
		Extra *float64 `json:"extra"`
	} `json:"slow"`
}

// A Way stands for the edges from one vertex to another.
type Way struct {
	From Word `json:"from"`
	To   Word `json:"to"`
}

// With returns the space that a request asks for. It shares the landmarks of g.
func (g *Graph[V]) With(estimates GraphEstimates, changes GraphChanges) (*Graph[V], error) {
	own := &Graph[V]{Graph: g.Graph, Estimates: g.Estimates, original: g, warm: g.warm}
	if estimates.Estimates != nil {
		table := make(map[string]float64, len(estimates.Estimates))
		for name, h := range estimates.Estimates {
			if h == nil {
				return nil, frontier.Invalidf("estimates: found null in place of a number")
			}
			table[name] = *h
		}
		if err := own.SetEstimates(table); err != nil {
			return nil, fmt.Errorf("estimates: %w", err)
		}
	}
	var list []change[V]
	add := func(way Way, extra float64) error {
		ends, err := Vertices(g, way.From, way.To)
		if err == nil {
			list = append(list, change[V]{[2]V(ends), extra})
		}
		return err
	}
	for _, way := range changes.Close {
		if err := add(way, math.Inf(1)); err != nil {
			return nil, fmt.Errorf("close: %w", err)
		}
	}
	for _, slowed := range changes.Slow {
		if slowed.Extra == nil || !frontier.Valid(*slowed.Extra) {
			return nil, frontier.Invalidf("slow: each needs an extra cost of 0 or more")
		}
		if err := add(slowed.Way, *slowed.Extra); err != nil {
			return nil, fmt.Errorf("slow: %w", err)
		}
	}
	return own, own.change(list)
}

// Check returns an error if the settings would leave the estimates unused.
func (g *Graph[V]) Check(s Settings) error {
	switch {
	case g.Estimates == nil:
	case s.Algorithm == astar.Dijkstra || s.Algorithm == astar.BreadthFirst:
		return frontier.Invalidf("the estimates are a heuristic, and %s uses none", s.Algorithm)
	case s.Heuristic != "":
		return frontier.Invalidf("estimates and a named heuristic cannot be used together")
	}
	return nil
}

// Vertices returns the vertices that a user means.
func Vertices[V Vertex, Name ~string](g *Graph[V], names ...Name) ([]V, error) {
	vertices := make([]V, len(names))
	for i, name := range names {
		var err error
		if vertices[i], err = g.lookup(string(name)); err != nil {
			return nil, err
		}
	}
	return vertices, nil
}

// Request returns the query between named vertices.
func (g *Graph[V]) Request(ends Ends[Word]) (Request[V], error) {
	starts, goals, err := g.Ends(ends)
	if err != nil {
		return Request[V]{}, err
	}
	return requestBetween(starts, goals)
}

// Ends returns the vertices at both ends.
func (g *Graph[V]) Ends(ends Ends[Word]) (starts, goals []V, err error) {
	if starts, err = Vertices(g, ends.From...); err == nil {
		goals, err = Vertices(g, ends.To...)
	}
	return starts, goals, err
}
