package graph

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/hierarchy"
)

// MaxTableCells is the most pairs in a [Graph.CostTable].
const MaxTableCells = 1 << 28

// Costs returns the least cost from one vertex to each target, by one search.
// It is +Inf for a target with no path. At a limit or a cancellation, the
// targets not reached by then are +Inf too, and the error says so.
func (g *Graph[V]) Costs(ctx context.Context, from V, targets []V, options Options[V]) ([]float64, error) {
	costs, _, err := g.row(ctx, from, targets, options, nil)
	return costs, err
}

// CostTable returns the least cost from each source to each target, with +Inf where
// there is no path. On a prepared graph a pair takes well under a microsecond; on
// another, or with any option, each source takes a search.
func (g *Graph[V]) CostTable(ctx context.Context, sources, targets []V, options Options[V]) ([][]float64, error) {
	costs, _, err := g.table(ctx, sources, targets, options, nil)
	return costs, err
}

// A Measure is a second quantity on a graph's edges, such as metres where the costs are seconds.
type Measure[V comparable] struct {
	graph     *Graph[V]
	amounts   []float64 // by arc
	shortcuts *hierarchy.Totals
}

// NewMeasure asks for the amount of every edge, in each direction of an undirected one.
func (g *Graph[V]) NewMeasure(amount func(Edge[V]) float64) *Measure[V] {
	m := &Measure[V]{graph: g, amounts: make([]float64, 0, len(g.out.arcs))}
	for from, a := range g.out.all() {
		m.amounts = append(m.amounts, amount(g.edge(from, a)))
	}
	if g.Prepared() && g.free < 0 { // else a shortcut may hold a loop that costs nothing, but has an amount
		m.shortcuts = g.index.Total(m.amounts)
	}
	return m
}

// Table is [Graph.CostTable], with the total of the measure along each cheapest path.
func (m *Measure[V]) Table(ctx context.Context, sources, targets []V, options Options[V]) (costs, totals [][]float64, err error) {
	return m.graph.table(ctx, sources, targets, options, m)
}

// table leaves out the totals if the measure is nil, as row does.
func (g *Graph[V]) table(ctx context.Context, sources, targets []V, options Options[V], m *Measure[V]) (costs, totals [][]float64, err error) {
	if len(sources) == 0 || len(targets) == 0 || len(sources) > MaxTableCells/len(targets) {
		return nil, nil, frontier.Invalidf("a table of %d sources and %d targets must have from 1 to %d pairs", len(sources), len(targets), MaxTableCells)
	}
	ids, err := g.idsOf(nil, slices.Concat(sources, targets))
	if err = cmp.Or(err, g.Check(options)); err != nil {
		return nil, nil, err
	}
	costs, totals = make([][]float64, len(sources)), make([][]float64, len(sources))
	if g.Prepared() && options.automatic() && options.Heuristic == nil && !options.adjusts() && (m == nil || m.shortcuts != nil) {
		var shortcuts *hierarchy.Totals
		for i := range sources {
			if costs[i] = make([]float64, len(targets)); m != nil {
				shortcuts, totals[i] = m.shortcuts, make([]float64, len(targets))
			}
		}
		err = g.index.Table(ctx, ids[:len(sources)], ids[len(sources):], shortcuts, costs, totals)
	} else {
		for i := 0; i < len(sources) && err == nil; i++ {
			costs[i], totals[i], err = g.row(ctx, sources[i], targets, options, m)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return costs, totals, nil
}

func (g *Graph[V]) row(ctx context.Context, from V, targets []V, options Options[V], m *Measure[V]) (costs, totals []float64, err error) {
	if options.Heuristic != nil || options.Weight > 1 || options.Mistake != "" || options.Algorithm == astar.BreadthFirst {
		return nil, nil, frontier.Invalidf("costs to many targets come from Dijkstra's algorithm, which takes no heuristic, weight or mistake")
	}
	if options.Algorithm == "" || options.Algorithm == astar.Auto || options.Algorithm == astar.AStar {
		options.Algorithm = astar.Dijkstra
	}
	s := g.borrowSearcher()
	defer g.searchers.Put(s)
	s.StartAny(from, targets, options)
	s.goalsWanted = len(s.goals)
	s.Step(ctx, math.MaxInt)
	if err = s.forward.Err(); errors.Is(err, astar.ErrInvalid) {
		return nil, nil, err
	} else if errors.Is(err, astar.ErrNoPath) {
		err = nil
	}
	if costs = slices.Repeat([]float64{math.Inf(1)}, len(targets)); m != nil {
		totals = slices.Clone(costs)
	}
	for i, target := range targets {
		if id, _ := g.names.id(target); s.forward.Closed(id) {
			if costs[i] = s.forward.Cost(id); m != nil {
				totals[i] = s.totalTo(id, m.amounts)
			}
		}
	}
	return costs, totals, err
}

// totalTo sums the amounts along the path to a closed vertex.
func (s *Searcher[V]) totalTo(id int32, amounts []float64) (total float64) {
	for parent := s.forward.ParentOf(id); parent != frontier.None; id, parent = parent, s.forward.ParentOf(parent) {
		if place, _ := s.cheapestArc(parent, id); place != frontier.None {
			total += amounts[place]
		}
	}
	return total
}
