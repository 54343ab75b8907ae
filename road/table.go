package road

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// MaxTableCells is the most pairs in a [Network.CostTable].
const MaxTableCells = 100_000_000

// CostTable returns the cost of the best route from each source to each target, with
// +Inf where there is none. On a prepared network a pair takes about a microsecond.
// On another, or if the options avoid or slow anything, each source takes a few searches.
// The options may not have via points or choose a method.
func (n *Network) CostTable(ctx context.Context, sources, targets []Point, options Options) ([][]float64, error) {
	switch o := &options; {
	case len(sources) == 0 || len(targets) == 0 || len(sources) > MaxTableCells/len(targets):
		return nil, frontier.Invalidf("a table of %d sources and %d targets must have from 1 to %d pairs", len(sources), len(targets), MaxTableCells)
	case len(o.Via) > 0 || o.KeepHeading || o.Algorithm != "" && o.Algorithm != astar.Auto || o.Weight > 1 || o.Limits != astar.Limits{} || o.Trace != nil:
		return nil, frontier.Invalidf("a table takes no via points, algorithm, weight, limits or trace")
	}
	s := n.borrowSearcher()
	defer n.searchers.Put(s)
	if err := s.adopt(options); err != nil {
		return nil, err
	}
	points := slices.Concat(sources, targets)
	stops := make([]stop, len(points))
	for i, p := range points {
		// A point in the avoided area is left with no spot, and so with no route.
		if err := s.locate(&stops[i], p); err != nil && !errors.Is(err, astar.ErrNoPath) {
			return nil, err
		}
	}
	table, err := s.costTable(ctx, stops[:len(sources)], stops[len(sources):])
	if err != nil {
		return nil, err
	}

	// As in a search, the pairs without a route try again from the main network.
	hasGap := func(row []float64) bool { return slices.Contains(row, math.Inf(1)) }
	if !slices.ContainsFunc(table, hasGap) || !s.leaveIslands(stops, points, len(sources), len(sources)) {
		return table, nil
	}
	second, err := s.costTable(ctx, stops[:len(sources)], stops[len(sources):])
	if err != nil {
		return nil, err
	}
	for i, row := range table {
		for j, cost := range row {
			if math.IsInf(cost, 1) {
				row[j] = second[i][j]
			}
		}
	}
	return table, nil
}

// A column of a table is a stop as a goal.
type column struct {
	*stop
	targets    []target
	approaches []approach
}

func (s *Searcher) costTable(ctx context.Context, sources, goals []stop) (table [][]float64, err error) {
	columns := make([]column, len(goals))
	var ends []int
	for j := range goals {
		c := column{stop: &goals[j], targets: slices.Clone(s.aimAt(&goals[j]))}
		for _, t := range c.targets {
			c.approaches = s.appendApproaches(c.approaches, t)
		}
		for _, a := range c.approaches {
			ends = append(ends, a.Vertex)
		}
		columns[j] = c
	}
	const rowsAtOnce = 128 // the graph's table has ten times as many cells
	for group := range slices.Chunk(sources, rowsAtOnce) {
		departures, starts := make([][]departure, len(group)), []int{}
		for i := range group {
			s.setOut(&group[i])
			departures[i] = slices.Clone(s.departures)
			for _, d := range departures[i] {
				starts = append(starts, d.vertex)
			}
		}
		between, err := s.costsBetween(ctx, starts, ends)
		if err != nil {
			return nil, err
		}
		for i, d := range departures {
			table, between = append(table, s.tableRow(&group[i], d, between[:len(d)], columns)), between[len(d):]
		}
	}
	return table, nil
}

func (s *Searcher) costsBetween(ctx context.Context, starts, ends []int) (costs [][]float64, err error) {
	g := s.network.graph
	if len(starts) > 0 && len(ends) > 0 && s.method.Allow == nil && s.method.Surcharge == nil {
		return g.CostTable(ctx, starts, ends)
	}
	costs = make([][]float64, len(starts))
	for i := 0; i < len(starts) && len(ends) > 0 && err == nil; i++ {
		costs[i], err = g.Costs(ctx, starts[i], ends, graph.Options[int]{Allow: s.method.Allow, Surcharge: s.method.Surcharge})
	}
	return costs, err
}

// tableRow takes, for each departure, the costs from its vertex to those of all the approaches.
func (s *Searcher) tableRow(from *stop, departures []departure, between [][]float64, columns []column) []float64 {
	row := make([]float64, len(columns))
	for j, c := range columns {
		if !c.sameAs(from) {
			row[j] = s.withinLink(departures, c.targets).cost
		}
	}
	for i, costs := range between {
		start, open := s.start(&departures[i])
		for j := 0; j < len(columns) && open; j++ {
			for k, a := range columns[j].approaches {
				if cost := start.Cost + costs[k] + a.Cost; cost < row[j] {
					row[j] = cost
				}
			}
			costs = costs[len(columns[j].approaches):]
		}
	}
	return row
}
