package graph

import (
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Result returns the outcome of the search. While that is paused, it returns
// the best partial path and [astar.ErrLimit]. The result's slices are valid
// until the searcher is next used.
func (s *Searcher[V]) Result() (result Result[V], err error) {
	result = Result[V]{Engine: s.engine, Counts: astar.Counts(s.forward.Counts)}
	outcome := s.forward.Err()
	if !frontier.HasPath(outcome) {
		return result, outcome
	}
	cost, err := s.restore(outcome == nil)
	if err != nil {
		return result, err
	}
	result.Path, result.Edges, result.Cost, result.Optimal = s.path, s.edges, cost, outcome == nil && s.exact()
	return result, outcome
}

// restore fills in the path and its edges, and returns their sum.
func (s *Searcher[V]) restore(whole bool) (cost float64, err error) {
	switch {
	case s.engine == hierarchyEngine:
		return s.followArcs(), nil
	case s.engine == bidirectionalEngine && whole:
		s.ids, err = s.twoEnded.path(s.ids)
	default:
		s.ids, err = s.forward.Path(s.ids)
	}
	if err != nil {
		return 0, err
	}
	if last := len(s.ids) - 1; last >= 0 && int(s.ids[last]) == s.graph.size() {
		s.ids = s.ids[:last]
	} else if i := slices.Index(s.rejoin, s.forward.ID); whole && i >= 0 {
		for _, id := range slices.Backward(s.rejoin[:i]) {
			s.ids = append(s.ids, id)
		}
	}
	if cost, err = s.walk(); whole && err == nil {
		exit, _ := s.exits.costOf(s.ids[len(s.ids)-1])
		cost += exit
	}
	return cost, err
}

func (s *Searcher[V]) followArcs() (cost float64) {
	arcs, names, steps := s.graph.out.arcs, &s.graph.names, len(s.indexed.arcs)
	s.path, s.edges = slices.Grow(s.path[:0], steps+1)[:steps+1], slices.Grow(s.edges[:0], steps)[:steps]
	at := s.indexed.start
	s.path[0] = names.vertex(at)
	cost, _ = s.starts.costOf(at)
	for i, place := range s.indexed.arcs {
		a := &arcs[place]
		at, s.path[i+1], s.edges[i], cost = a.to, names.vertex(a.to), a.edge(), cost+a.cost
	}
	exit, _ := s.exits.costOf(at)
	return cost + exit
}

// walk follows ids along the cheapest arc of each step, and sums them from the start.
func (s *Searcher[V]) walk() (cost float64, err error) {
	s.path, s.edges = s.path[:0], s.edges[:0]
	for i, id := range s.ids {
		s.path = append(s.path, s.graph.names.vertex(id))
		if i == 0 {
			cost, _ = s.starts.costOf(id)
			continue
		}
		place, price := s.cheapestArc(s.ids[i-1], id)
		if place == frontier.None {
			return 0, frontier.Invalidf("the edge from %s to %s is gone: Allow must give the same answer each time",
				s.graph.describe(s.ids[i-1]), s.graph.describe(id))
		}
		s.edges, cost = append(s.edges, s.graph.out.arcs[place].edge()), cost+price
	}
	return cost, nil
}

// cheapestArc returns the place and the price of the best open arc between two vertices, or None.
func (s *Searcher[V]) cheapestArc(from, to int32) (place int32, least float64) {
	out := &s.graph.out
	place = frontier.None
	for i := out.starts[from]; i < out.starts[from+1]; i++ {
		if out.arcs[i].to != to {
			continue
		}
		if cost, open := s.price(from, &out.arcs[i]); open && (place == frontier.None || cost < least) {
			place, least = i, cost
		}
	}
	return place, least
}

// exact reports whether the search proves its path optimal.
func (s *Searcher[V]) exact() bool {
	switch {
	case s.options.Mistake != "":
		return false
	case s.options.Algorithm == astar.BreadthFirst:
		return s.graph.equalCosts && s.options.Surcharge == nil && !s.starts.costly() && !s.exits.costly()
	}
	return !s.config.Weighted() || s.estimates == nil && !s.byIndex && len(s.bounds) == 0
}
