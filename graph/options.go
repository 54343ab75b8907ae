package graph

import (
	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Result is a path of vertices. Its Edges are [Edge] IDs, and its Engine is
// hierarchy, bidirectional, astar, dijkstra or bfs.
type Result[V comparable] = astar.Result[V, float64]

// Event is one step of a traced search.
type Event[V comparable] = astar.Event[V, float64]

// Options adjust a search. The zero value finds a cheapest path by the fastest method.
type Options[V comparable] struct {
	// Algorithm is [astar.Auto] by default, which searches from both ends where
	// that wins, and is [astar.AStar] otherwise.
	Algorithm astar.Algorithm
	Heuristic Heuristic
	// Weight, if above 1, finds a path sooner. With a consistent heuristic it
	// costs at most Weight times the least.
	Weight float64
	Limits astar.Limits
	// Trace, if set, is called for every step of the search.
	Trace func(Event[V])

	// Allow, if set, closes the edges for which it is false. Like Surcharge, it
	// gets an undirected edge with From and To as the path would take it.
	Allow func(Edge[V]) bool
	// Surcharge, if set, is added to each edge's cost. It must not be negative, which
	// is checked for the edges that the search asks about. For discounts, use [Graph.Reweight].
	Surcharge func(Edge[V]) float64

	// Mistake makes the search wrong on purpose, for teaching.
	Mistake Mistake
}

// A Mistake is a common way to get A* wrong. Its result is never marked optimal.
type Mistake string

const (
	// NoReopening leaves a closed vertex closed, even when a cheaper way to it turns up.
	NoReopening Mistake = "no-reopening"
	// FirstSight stops when the goal is first seen, not when it is taken from the open list.
	FirstSight Mistake = "first-sight"
)

// Check returns the error that these options would give in any search of the graph.
func (g *Graph[V]) Check(options Options[V]) error {
	_, err := options.config()
	if estimates, _ := options.Heuristic.(*Estimates[V]); err == nil && estimates == nil {
		_, err = g.guide(options.Heuristic)
	}
	return err
}

func (o *Options[V]) config() (frontier.Config, error) {
	config := frontier.Config{
		Algorithm:   frontier.Algorithm(o.Algorithm),
		Weight:      o.Weight,
		Limits:      frontier.Limits(o.Limits),
		NoReopening: o.Mistake == NoReopening,
	}
	switch {
	case o.Mistake != "" && o.Mistake != NoReopening && o.Mistake != FirstSight:
		return config, frontier.Invalidf("unknown mistake %q: use no-reopening or first-sight", string(o.Mistake))
	case !config.Informed() && o.Heuristic != nil && o.Heuristic != Heuristic(Zero):
		return config, frontier.Invalidf("%s uses no heuristic", string(o.Algorithm))
	}
	return config, config.Check()
}

// adjusts reports whether edges differ from the graph's for this query.
func (o *Options[V]) adjusts() bool { return o.Allow != nil || o.Surcharge != nil }

// automatic reports whether they leave the engine to us, whatever they do to the heuristic and the edges.
func (o *Options[V]) automatic() bool {
	return (o.Algorithm == "" || o.Algorithm == astar.Auto) && o.Weight <= 1 && o.Limits == astar.Limits{} && o.Trace == nil && o.Mistake == ""
}
