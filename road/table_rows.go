package road

import (
	"context"
	"math"
	"slices"

	"github.com/astar/astar/graph"
)

// A tableMaker joins a table of the graph's vertices to the stops around them.
type tableMaker struct {
	*Searcher
	quantity quantity
	measure  *graph.Measure[int] // nil for nothing
	columns  []column
}

// A column of a table is a stop as a goal.
type column struct {
	*stop
	targets    []target
	approaches []approach
	totals     []float64 // by approach
}

func (m *tableMaker) make(ctx context.Context, sources, goals []stop) (t table, err error) {
	ends := m.headColumns(goals)
	const rowsAtOnce = 128 // the graph's table has ten times as many cells
	for group := range slices.Chunk(sources, rowsAtOnce) {
		departures, starts := make([][]departure, len(group)), []int{}
		for i := range group {
			m.setOut(&group[i])
			departures[i] = slices.Clone(m.departures)
			for _, d := range departures[i] {
				starts = append(starts, d.vertex)
			}
		}
		between, err := m.between(ctx, starts, ends)
		if err != nil {
			return table{}, err
		}
		for i, d := range departures {
			costs, totals := m.row(&group[i], d, between)
			t.costs, t.totals = append(t.costs, costs), append(t.totals, totals)
			between = table{between.costs[len(d):], between.totals[len(d):]}
		}
	}
	return t, nil
}

// headColumns returns the vertices of all their approaches.
func (m *tableMaker) headColumns(goals []stop) (ends []int) {
	m.columns = make([]column, len(goals))
	for j := range goals {
		c := column{stop: &goals[j], targets: slices.Clone(m.aimAt(&goals[j]))}
		for _, t := range c.targets {
			c.approaches = m.appendApproaches(c.approaches, t)
		}
		for _, a := range c.approaches {
			total := 0.0
			if last := m.whole(m.linkOf(a.target.vertex)); a.target.along(last.link) < 1 {
				last.to = a.target.spot
				total = m.amountAfter(m.quantity, m.linkOf(a.Vertex), &last)
			}
			ends, c.totals = append(ends, a.Vertex), append(c.totals, total)
		}
		m.columns[j] = c
	}
	return ends
}

func (m *tableMaker) between(ctx context.Context, starts, ends []int) (t table, err error) {
	t = table{make([][]float64, len(starts)), make([][]float64, len(starts))}
	options := graph.Options[int]{Allow: m.method.Allow, Surcharge: m.method.Surcharge}
	switch {
	case len(starts) == 0 || len(ends) == 0:
	case m.measure == nil:
		t.costs, err = m.network.graph.CostTable(ctx, starts, ends, options)
	default:
		t.costs, t.totals, err = m.measure.Table(ctx, starts, ends, options)
	}
	return t, err
}

// row takes a table that begins with a row for each departure, and has a column for each approach.
func (m *tableMaker) row(from *stop, departures []departure, between table) (costs, totals []float64) {
	if costs = make([]float64, len(m.columns)); m.measure != nil {
		totals = make([]float64, len(m.columns))
	}
	for j, c := range m.columns {
		if c.sameAs(from) {
			continue
		}
		leg := m.withinLink(departures, c.targets)
		if costs[j] = leg.cost; totals != nil && math.IsInf(leg.cost, 1) {
			totals[j] = leg.cost
		} else if totals != nil {
			totals[j] = m.amount(m.quantity, &stretch{m.linkOf(leg.target.vertex), leg.departure.spot, leg.target.spot})
		}
	}
	for i := range departures {
		start, open := m.start(&departures[i])
		rest, end := m.restOfLink(&departures[i]), 0
		total := m.amount(m.quantity, &rest)
		for j := 0; j < len(m.columns) && open; j++ {
			c := &m.columns[j]
			for k, a := range c.approaches {
				if cost := start.Cost + between.costs[i][end+k] + a.Cost; cost < costs[j] {
					if costs[j] = cost; totals != nil {
						totals[j] = total + between.totals[i][end+k] + c.totals[k]
					}
				}
			}
			end += len(c.approaches)
		}
	}
	return costs, totals
}
