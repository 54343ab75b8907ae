package graph

import (
	"context"
	"math"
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

func (g *Graph[V]) borrowSearcher() *Searcher[V] {
	if s, ok := g.searchers.Get().(*Searcher[V]); ok {
		return s
	}
	return g.NewSearcher()
}
