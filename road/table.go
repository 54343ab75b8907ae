package road

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// MaxTableCells is the most pairs in a [Network.CostTable].
const MaxTableCells = 100_000_000

// CostTable returns the cost of the best route from each source to each target, with
// +Inf where there is none. On a prepared network a pair takes about a microsecond.
// On another, or if the options avoid or slow anything, each source takes a few searches.
// The options may not have via points or choose a method.
func (n *Network) CostTable(ctx context.Context, sources, targets []Point, options Options) ([][]float64, error) {
	t, err := n.table(ctx, sources, targets, options, nothing)
	return t.costs, err
}

// RouteTable is [Network.CostTable] for the length and the time of those routes.
func (n *Network) RouteTable(ctx context.Context, sources, targets []Point, options Options) (meters, seconds [][]float64, err error) {
	lengths, err := n.table(ctx, sources, targets, options, length)
	if err != nil || !n.shortest {
		return lengths.totals, lengths.costs, err
	}
	times, err := n.table(ctx, sources, targets, options, duration) // the costs count U-turns as metres
	return lengths.totals, times.totals, err
}

// A table has the costs of routes and, if a quantity is wanted, its totals along them.
type table struct{ costs, totals [][]float64 }

func (n *Network) table(ctx context.Context, sources, targets []Point, options Options, q quantity) (table, error) {
	switch o := &options; {
	case len(sources) == 0 || len(targets) == 0 || len(sources) > MaxTableCells/len(targets):
		return table{}, frontier.Invalidf("a table of %d sources and %d targets must have from 1 to %d pairs", len(sources), len(targets), MaxTableCells)
	case len(o.Via) > 0 || o.KeepHeading || o.Algorithm != "" && o.Algorithm != astar.Auto || o.Weight > 1 || o.Limits != astar.Limits{} || o.Trace != nil:
		return table{}, frontier.Invalidf("a table takes no via points, algorithm, weight, limits or trace")
	}
	s := n.borrowSearcher()
	defer n.searchers.Put(s)
	if err := s.adopt(options); err != nil {
		return table{}, err
	}
	points := slices.Concat(sources, targets)
	stops := make([]stop, len(points))
	for i, p := range points {
		// A point in the avoided area is left with no spot, and so with no route.
		if err := s.locate(&stops[i], p); err != nil && !errors.Is(err, astar.ErrNoPath) {
			return table{}, err
		}
	}
	maker := tableMaker{Searcher: s, quantity: q, measure: s.measureOf(q)}
	first, err := maker.make(ctx, stops[:len(sources)], stops[len(sources):])

	// As in a search, the pairs without a route try again from the main network.
	hasGap := func(row []float64) bool { return slices.Contains(row, math.Inf(1)) }
	if !slices.ContainsFunc(first.costs, hasGap) || !s.leaveIslands(stops, points, len(sources), len(sources)) {
		return first, err
	}
	second, err := maker.make(ctx, stops[:len(sources)], stops[len(sources):])
	if err != nil {
		return table{}, err
	}
	first.fillGaps(second)
	return first, nil
}

func (t table) fillGaps(from table) {
	for i, row := range t.costs {
		for j, cost := range row {
			if !math.IsInf(cost, 1) {
				continue
			}
			if row[j] = from.costs[i][j]; t.totals[i] != nil {
				t.totals[i][j] = from.totals[i][j]
			}
		}
	}
}
