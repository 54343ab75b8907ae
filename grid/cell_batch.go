package grid

import (
	"encoding/binary"
	"math/bits"
)

// A batch holds steps from rough cells until they are taken. On rough ground no
// processor can predict how many steps a cell has, or which lower a cost. So the
// cell engine lists them without a branch, for many cells of one bucket, and sifts them in one go.
type batch struct {
	cells, size int // how many origins and steps there are
	origins     [batchCells]origin
	steps       [batchSteps + directions]uint8 // each the index of its origin, above its direction
	costs       [batchSteps]int64              // of the paths that end in those steps
}

const batchCells, batchSteps = 256 / directions, 64

type origin struct {
	g    int64
	cell int32
}

// listed holds the directions of each set, a byte each.
var listed = func() (lists [256]uint64) {
	for set := 1; set < len(lists); set++ {
		lists[set] = lists[set&(set-1)]<<8 | uint64(first(dirSet(set)))
	}
	return lists
}()

func (b *batch) add(from origin, moves dirSet) (full bool) {
	b.origins[b.cells&(batchCells-1)] = from
	binary.LittleEndian.PutUint64(b.steps[b.size&(batchSteps-1):], listed[moves]+uint64(b.cells)*directions*eachByte)
	b.cells++
	b.size += bits.OnesCount8(moves)
	return b.cells == batchCells || b.size > batchSteps-directions
}

// sift prices the batch's steps, and returns a bit for each that lowers a cost.
func (e *cellEngine) sift() (better uint64) {
	r, b, m := e.ring, &e.batch, e.grid
	for i := b.size - 1; i >= 0; i-- {
		step := b.steps[i&(batchSteps-1)]
		from, d := &b.origins[step/directions], step%directions
		g := from.g + int64(m.ground.at(from.cell+e.paid[d])*e.metric.scale[d])&e.coarse
		b.costs[i&(batchSteps-1)] = g
		var bit uint64
		if r.Improves(from.cell+m.offsets[d], g) {
			bit = 1
		}
		better += better + bit
	}
	return better
}

// flush takes the batch's steps.
func (e *cellEngine) flush() {
	r, b, m := e.ring, &e.batch, e.grid
	for better := e.sift(); better != 0; better &= better - 1 {
		i := bits.TrailingZeros64(better) & (batchSteps - 1)
		d, g := direction(b.steps[i]%directions), b.costs[i]
		switch to := b.origins[b.steps[i]/directions].cell + m.offsets[d]; {
		case !r.Improves(to, g): // another of the batch has done better
		case e.usual:
			rest := m.point(to).Sub(e.to)
			r.Push(to, viaOf(d, 1), g, e.gauge.measure(rest.X, rest.Y))
		case e.field != nil:
			r.Push(to, viaOf(d, 1), g, 0)
		default:
			r.Push(to, viaOf(d, 1), g, e.estimate(to))
		}
	}
	b.cells, b.size, r.Hold = 0, 0, false
}
