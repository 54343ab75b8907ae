package graph

import (
	"cmp"
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/hierarchy"
)

// An End is a vertex where a path may begin or end, and what it costs to do so.
// The two vertices of an edge, each with its share of the edge, stand for a place between them.
type End[V comparable] struct {
	Vertex V
	Cost   float64
}

// ends are the starts or the goals of a search.
type ends []hierarchy.End

func (g *Graph[V]) addEnd(to *ends, end End[V]) error {
	id, err := g.idOf(end.Vertex)
	if err == nil && !frontier.Valid(end.Cost) {
		err = frontier.Invalidf("the end at %s costs %v: a cost must be finite and not negative", g.describe(id), end.Cost)
	}
	*to = append(*to, hierarchy.End{Vertex: id, Cost: end.Cost})
	return err
}

// tidy sorts the ends, and keeps the cheapest at each vertex.
func (e ends) tidy() ends {
	slices.SortFunc(e, func(a, b hierarchy.End) int {
		return cmp.Or(cmp.Compare(a.Vertex, b.Vertex), cmp.Compare(a.Cost, b.Cost))
	})
	return slices.CompactFunc(e, func(a, b hierarchy.End) bool { return a.Vertex == b.Vertex })
}

func (e ends) costOf(id int32) (cost float64, ok bool) {
	i, ok := slices.BinarySearchFunc(e, id, func(end hierarchy.End, id int32) int { return cmp.Compare(end.Vertex, id) })
	if ok {
		cost = e[i].Cost
	}
	return cost, ok
}

func (e ends) costly() bool {
	return slices.ContainsFunc(e, func(end hierarchy.End) bool { return end.Cost > 0 })
}

func (e ends) appendVertices(ids []int32) []int32 {
	for _, end := range e {
		ids = append(ids, end.Vertex)
	}
	return ids
}

// goalIDs puts the ids of the goals in ids[:0], sorted and distinct.
func (g *Graph[V]) goalIDs(ids []int32, goals []V) ([]int32, error) {
	if len(goals) == 0 {
		return ids, frontier.Invalidf("there is no goal")
	}
	ids, err := g.idsOf(ids[:0], goals)
	slices.Sort(ids)
	return slices.Compact(ids), err
}

func (g *Graph[V]) idsOf(ids []int32, vertices []V) ([]int32, error) {
	for _, v := range vertices {
		id, err := g.idOf(v)
		if err != nil {
			return ids, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}
