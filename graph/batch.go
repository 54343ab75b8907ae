package graph

// In a large graph an expansion waits for three reads in a row: where the arcs
// are, the arcs, and what is known of their heads. A batch expands vertices of
// nearly equal f together, a stage at a time and without branches, so that their
// reads overlap. Now and then one of them improves on another, which is then
// reopened; but the first is always the best, so the search stays polynomial.

import (
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

const (
	batchSize = 32
	// batchSpread is how far above the first f a batch may go, as a share of how far f has
	// risen since the start. So a search that runs straight to its goal takes one vertex at a time.
	batchSpread = 1.0 / 64
)

type batch struct {
	members []member
	limit   float64 // on f
	steps   []step
	sink    uint32 // keeps the compiler from dropping early reads
}

type member struct {
	id, first, end int32
	g              float64
}

// A step is an arc that a batch may relax. Its estimates are for the search to fill in.
type step struct {
	from, to      int32
	g             float64
	ahead, behind float64
}

// begin starts a batch with the frontier's current vertex. leastF is where f began.
func (b *batch) begin(f *frontier.Frontier[float64], leastF float64) {
	b.members = append(b.members[:0], member{id: f.ID, g: f.G})
	b.limit = f.G + f.H + float64((f.G+f.H-leastF)*batchSpread)
}

// grow takes one more vertex, unless the batch is complete.
func (b *batch) grow(f *frontier.Frontier[float64]) bool {
	if len(b.members) == batchSize || f.G+f.H >= b.limit || !f.Take() {
		return false
	}
	b.members = append(b.members, member{id: f.ID, g: f.G})
	return true
}

// leave empties the batch, and returns the steps from it that lead to no detour.
func (b *batch) leave(a adjacency, detours bitset) []step {
	members, count := b.members, 0
	for i := range members {
		m := &members[i]
		m.first, m.end = a.starts[m.id], a.starts[m.id+1]
		count += int(m.end - m.first)
	}
	var sink uint32
	for _, m := range members {
		if m.first < m.end {
			sink += a.arcs[m.first].tag + a.arcs[m.end-1].tag
		}
	}
	b.members, b.steps, b.sink = members[:0], slices.Grow(b.steps[:0], count)[:count], sink
	steps, kept := b.steps, 0
	for _, m := range members {
		for _, next := range a.arcs[m.first:m.end] {
			s := &steps[kept]
			s.from, s.to, s.g = m.id, next.to, m.g+next.cost
			kept += 1 - detours.bit(next.to)
		}
	}
	return steps[:kept]
}

// improving keeps the steps that improve on what was known before the batch.
// It also starts to read what the guide knows of their heads.
func (b *batch) improving(f *frontier.Frontier[float64], steps []step, g guide) []step {
	var sink uint32
	if g.geometry != nil {
		for i := range steps {
			sink += math.Float32bits(g.geometry.points[steps[i].to].y) + f.Touch(steps[i].to)
		}
	} else if g.landmarks != nil {
		for i := range steps {
			sink += uint32(g.landmarks.row(steps[i].to)[0]) + f.Touch(steps[i].to)
		}
	}
	b.sink = sink
	kept := 0
	for i := range steps {
		s, place := &steps[i], &steps[kept]
		place.from, place.to, place.g = s.from, s.to, s.g
		kept += f.Improvements(s.to, s.g)
	}
	return steps[:kept]
}
