package hierarchy

import (
	"context"
	"math"
	"slices"
	"sort"

	"github.com/astar/astar/internal/frontier"
)

// Totals holds, for each arc of a metric, the sum of some amount over the input arcs that it stands for.
type Totals [2][]float64

// Total sums the amounts of the input arcs along every shortcut.
func (m *Metric) Total(amounts []float64) *Totals {
	totals := &Totals{make([]float64, len(m.sides[up].parts)), make([]float64, len(m.sides[down].parts))}
	var run []int32
	for v := range m.nodes { // a shortcut's halves belong to a lower vertex
		for s := range m.sides {
			side := &m.sides[s]
			for a := side.Starts[v]; a < side.Starts[v+1]; a++ {
				switch p := side.parts[a]; {
				case math.IsInf(side.costs[a], 1):
				case p.first >= 0:
					totals[s][a] = totals[down][p.first] + totals[up][p.second]
				default:
					run = m.appendRun(run[:0], p)
					for _, arc := range run {
						totals[s][a] += amounts[arc]
					}
				}
			}
		}
	}
	return totals
}

// ancestry holds, by depth, a vertex's ancestors and its costs to or from them, with the totals of those paths.
type ancestry struct {
	ranks         []int32
	costs, totals []float64
}

func (a *ancestry) climb(m *Metric, t *trail, direction int, v int32, totals *Totals) {
	t.begin(m, End{Vertex: v})
	n := int(t.depth + 1)
	a.ranks, a.costs = slices.Grow(a.ranks[:0], n)[:n], slices.Grow(a.costs[:0], n)[:n]
	for ; t.depth >= 0; t.ascend(m) {
		if a.ranks[t.depth], a.costs[t.depth] = t.rank, t.cost(); !math.IsInf(t.cost(), 1) {
			t.scan(&m.sides[direction])
		}
	}
	if totals == nil {
		return
	}
	a.totals = append(a.totals[:0], make([]float64, n)...)
	for depth := n - 2; depth >= 0; depth-- {
		if via := t.labels[depth].via; !math.IsInf(a.costs[depth], 1) {
			a.totals[depth] = a.totals[uint16(via>>32)] + totals[direction][uint32(via)]
		}
	}
}

// Table fills in the least cost from each source to each target and, unless totals
// is nil, the sum along that path. It climbs once from each, and a pair then only
// compares its common ancestors. Only the climbs of the shorter list are kept.
func (m *Metric) Table(ctx context.Context, sources, targets []int32, totals *Totals, costs, sums [][]float64) error {
	ends, kept, streamed := [2][]int32{up: sources, down: targets}, down, up
	if len(sources) < len(targets) {
		kept, streamed = up, down
	}
	var t trail
	var one ancestry
	others := make([]ancestry, len(ends[kept]))
	for i := 0; i < len(others) && ctx.Err() == nil; i++ {
		others[i].climb(m, &t, kept, ends[kept][i], totals)
	}
	var cell [2]int // its row and column
	for i, v := range ends[streamed] {
		if ctx.Err() != nil {
			return frontier.Canceled(ctx.Err())
		}
		one.climb(m, &t, streamed, v, totals)
		for j := range others {
			cell[streamed], cell[kept] = i, j
			cost := one.meet(&others[j])
			if costs[cell[up]][cell[down]] = cost; totals != nil {
				sums[cell[up]][cell[down]] = one.totalAt(&others[j], cost)
			}
		}
	}
	return nil
}

// meet returns the least cost by way of a common ancestor.
func (a *ancestry) meet(b *ancestry) float64 {
	common := sort.Search(min(len(a.ranks), len(b.ranks)), func(depth int) bool { return a.ranks[depth] != b.ranks[depth] })
	best := math.Float64bits(math.Inf(1))
	for depth, cost := range a.costs[:common] {
		best = min(best, math.Float64bits(cost+b.costs[depth]))
	}
	return math.Float64frombits(best)
}

// totalAt returns the total of the path whose cost meet gave.
func (a *ancestry) totalAt(b *ancestry, cost float64) float64 {
	for depth := 0; depth < min(len(a.costs), len(b.costs)) && !math.IsInf(cost, 1); depth++ {
		if a.costs[depth]+b.costs[depth] == cost {
			return a.totals[depth] + b.totals[depth]
		}
	}
	return math.Inf(1)
}
