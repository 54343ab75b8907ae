package query

import (
	"context"
	"time"

	"github.com/astar/astar/graph"
)

// TableAnswer is the outcome of asking for the costs between many vertices.
type TableAnswer struct {
	Costs   [][]float64
	Err     error
	Elapsed time.Duration
}

// AskTable finds the cost from each source to each target.
func (g *Graph[V]) AskTable(ctx context.Context, sources, targets []V, timeout time.Duration) (answer TableAnswer) {
	answer.Elapsed, answer.Err = timed(ctx, timeout, func(ctx context.Context) (err error) {
		answer.Costs, err = g.Graph.CostTable(ctx, sources, targets, graph.Options[V]{})
		return err
	})
	return answer
}

// AddTo adds a row for each source, with null where there is no path.
func (a TableAnswer) AddTo(o Object) Object {
	return o.Outcome(a.Err).Table("costs", a.Costs, appendFloat).micros(a.Elapsed)
}
