package graph

import (
	"context"
	"errors"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Find returns a cheapest path between two vertices.
func (g *Graph[V]) Find(ctx context.Context, from, to V) (Result[V], error) {
	return g.FindWith(ctx, from, to, Options[V]{})
}

// FindWith is [Graph.Find] with options.
func (g *Graph[V]) FindWith(ctx context.Context, from, to V, options Options[V]) (Result[V], error) {
	return g.FindAny(ctx, from, []V{to}, options)
}

// FindAny returns a cheapest path to the nearest of the goals.
func (g *Graph[V]) FindAny(ctx context.Context, from V, goals []V, options Options[V]) (Result[V], error) {
	s := g.borrowSearcher()
	s.StartAny(from, goals, options)
	return g.finish(ctx, s)
}

// FindBetween returns a cheapest path from any of the starts to any of the
// goals. Its cost includes those of its two ends.
func (g *Graph[V]) FindBetween(ctx context.Context, starts, goals []End[V], options Options[V]) (Result[V], error) {
	s := g.borrowSearcher()
	s.StartBetween(starts, goals, options)
	return g.finish(ctx, s)
}

func (g *Graph[V]) finish(ctx context.Context, borrowed *Searcher[V]) (Result[V], error) {
	defer g.searchers.Put(borrowed)
	borrowed.Step(ctx, math.MaxInt)
	result, err := borrowed.Result()
	return result.Clone(), err
}

// Costs returns the least cost from one vertex to each target, by one search.
// It is +Inf for a target with no path. At a limit or a cancellation, the
// targets not reached by then are +Inf too, and the error says so.
func (g *Graph[V]) Costs(ctx context.Context, from V, targets []V, options Options[V]) ([]float64, error) {
	if options.Heuristic != nil || options.Weight > 1 || options.Mistake != "" || options.Algorithm == astar.BreadthFirst {
		return nil, frontier.Invalidf("costs to many targets come from Dijkstra's algorithm, which takes no heuristic, weight or mistake")
	}
	if options.Algorithm == "" || options.Algorithm == astar.Auto || options.Algorithm == astar.AStar {
		options.Algorithm = astar.Dijkstra
	}
	s := g.borrowSearcher()
	defer g.searchers.Put(s)
	s.StartAny(from, targets, options)
	s.goalsWanted = len(s.goals)
	s.Step(ctx, math.MaxInt)
	err := s.forward.Err()
	if errors.Is(err, astar.ErrInvalid) {
		return nil, err
	}
	costs := make([]float64, len(targets))
	for i, target := range targets {
		costs[i] = math.Inf(1)
		if id, _ := g.names.id(target); s.forward.Closed(id) {
			costs[i] = s.forward.Cost(id)
		}
	}
	if errors.Is(err, astar.ErrNoPath) {
		err = nil
	}
	return costs, err
}

func (g *Graph[V]) borrowSearcher() *Searcher[V] {
	if s, ok := g.searchers.Get().(*Searcher[V]); ok {
		return s
	}
	return g.NewSearcher()
}
