package hierarchy

import (
	"context"
	"math"
	"slices"
	"sort"

	"github.com/astar/astar/internal/frontier"
)

// ancestry holds, by depth, a vertex's ancestors and its costs to or from them.
type ancestry struct {
	ranks []int32
	costs []float64
}

func (a *ancestry) climb(m *Metric, t *trail, direction int, v int32) {
	t.begin(m, End{Vertex: v})
	n := int(t.depth + 1)
	a.ranks, a.costs = slices.Grow(a.ranks[:0], n)[:n], slices.Grow(a.costs[:0], n)[:n]
	for ; t.depth >= 0; t.ascend(m) {
		if a.ranks[t.depth], a.costs[t.depth] = t.rank, t.cost(); !math.IsInf(t.cost(), 1) {
			t.scan(&m.sides[direction])
		}
	}
}

// Table fills in the least cost from each source to each target. It climbs once
// from each, and a pair then only compares its common ancestors. Only the climbs
// of the shorter list are kept.
func (m *Metric) Table(ctx context.Context, sources, targets []int32, table [][]float64) error {
	ends, kept, streamed := [2][]int32{up: sources, down: targets}, down, up
	if len(sources) < len(targets) {
		kept, streamed = up, down
	}
	var t trail
	var one ancestry
	others := make([]ancestry, len(ends[kept]))
	for i := 0; i < len(others) && ctx.Err() == nil; i++ {
		others[i].climb(m, &t, kept, ends[kept][i])
	}
	var cell [2]int // its row and column
	for i, v := range ends[streamed] {
		if ctx.Err() != nil {
			return frontier.Canceled(ctx.Err())
		}
		one.climb(m, &t, streamed, v)
		for j := range others {
			cell[streamed], cell[kept] = i, j
			table[cell[up]][cell[down]] = one.meet(&others[j])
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
