// Package boxtree is a packed R-tree: boxes sorted along a Hilbert curve, under
// levels of boxes that each cover a few of those below. It is one flat array, and so
// needs no rebuilding when it is read from a file.
package boxtree

import (
	"iter"
	"math"
	"slices"
)

const fanOut = 8

// Box holds its borders.
type Box struct{ MinX, MinY, MaxX, MaxY int32 }

// Empty holds nothing, and is the start of a union.
var Empty = Box{math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32}

// Union returns the least box around two.
func (b Box) Union(c Box) Box {
	return Box{min(b.MinX, c.MinX), min(b.MinY, c.MinY), max(b.MaxX, c.MaxX), max(b.MaxY, c.MaxY)}
}

// Meets reports whether two boxes share a point.
func (b Box) Meets(c Box) bool {
	return b.MinX <= c.MaxX && c.MinX <= b.MaxX && b.MinY <= c.MaxY && c.MinY <= b.MaxY
}

// Tree holds the leaves first, and the root last.
type Tree struct {
	Boxes  []Box
	levels []int // where each begins, and the last ends
}

// New returns the tree over at least one item, and sorts the items into the order of its leaves.
func New[T any](items []T, boxOf func(T) Box) Tree {
	boxes, whole := make([]Box, len(items)), Empty
	for i, item := range items {
		boxes[i] = boxOf(item)
		whole = whole.Union(boxes[i])
	}
	side := max(int64(whole.MaxX)-int64(whole.MinX), int64(whole.MaxY)-int64(whole.MinY)) + 1
	keys := make([]uint64, len(items))
	for i, b := range boxes {
		x, y := (int64(b.MinX)+int64(b.MaxX))/2-int64(whole.MinX), (int64(b.MinY)+int64(b.MaxY))/2-int64(whole.MinY)
		keys[i] = uint64(hilbert(uint32(x<<16/side), uint32(y<<16/side)))<<32 | uint64(i)
	}
	slices.Sort(keys)

	t, unsorted := Tree{levels: levels(len(items))}, slices.Clone(items)
	t.Boxes = slices.Repeat([]Box{Empty}, t.levels[len(t.levels)-1])
	for i, key := range keys {
		items[i], t.Boxes[i] = unsorted[uint32(key)], boxes[uint32(key)]
	}
	for level := range len(t.levels) - 2 {
		parents := t.Boxes[t.levels[level+1]:]
		for i, b := range t.Boxes[t.levels[level]:t.levels[level+1]] {
			parents[i/fanOut] = parents[i/fanOut].Union(b)
		}
	}
	return t
}

// Load returns the tree whose Boxes these are, or false if they do not suit so many leaves.
func Load(boxes []Box, leaves int) (Tree, bool) {
	t := Tree{boxes, levels(leaves)}
	return t, leaves > 0 && len(boxes) == t.levels[len(t.levels)-1]
}

func levels(leaves int) []int {
	starts := []int{0, leaves}
	for size := leaves; size > 1 || len(starts) == 2; {
		size = (size + fanOut - 1) / fanOut
		starts = append(starts, starts[len(starts)-1]+size)
	}
	return starts
}

// hilbert returns how far along the curve a point of 16-bit coordinates lies.
func hilbert(x, y uint32) (distance uint32) {
	for bit := 15; bit >= 0; bit-- {
		right, upper := x>>bit&1, y>>bit&1
		distance = distance<<2 | (3*right ^ upper)
		// The lower quadrants are mirrored in a diagonal. Masks do it without a branch.
		lower := upper - 1
		flip, swap := lower&-right, lower&(x^y)
		x, y = x^flip^swap, y^flip^swap
	}
	return distance
}

// Bounds returns the box around all leaves.
func (t *Tree) Bounds() Box { return t.Boxes[len(t.Boxes)-1] }

// children returns the boxes under the one with that number in its level.
func (t *Tree) children(level, number int) []Box {
	first := t.levels[level-1] + number*fanOut
	return t.Boxes[first:min(first+fanOut, t.levels[level])]
}

// Within yields the leaves that meet a box.
func (t *Tree) Within(area Box) iter.Seq[int] {
	return func(yield func(int) bool) { t.within(area, len(t.levels)-2, 0, yield) }
}

func (t *Tree) within(area Box, level, number int, yield func(int) bool) bool {
	if level == 0 {
		return yield(number)
	}
	for i, b := range t.children(level, number) {
		if b.Meets(area) && !t.within(area, level-1, number*fanOut+i, yield) {
			return false
		}
	}
	return true
}

// Probe looks for the leaves around a point.
type Probe struct {
	X, Y int32
	// Stretch is the length of a unit of x in units of y.
	Stretch float64
	// Reach is the square of the greatest distance of interest. A visit may lower it.
	Reach float64
}

// Near visits the leaves within the probe's reach, roughly from the nearest outwards.
func (t *Tree) Near(p *Probe, visit func(leaf int)) { t.near(p, len(t.levels)-2, 0, visit) }

func (t *Tree) near(p *Probe, level, number int, visit func(leaf int)) {
	// The bits of a distance sort as it does, and the lowest can carry the child's number.
	var keys [fanOut]uint64
	children, x, y := t.children(level, number), int64(p.X), int64(p.Y)
	for i, b := range children {
		dx := float64(max(int64(b.MinX)-x, x-int64(b.MaxX), 0)) * p.Stretch
		dy := float64(max(int64(b.MinY)-y, y-int64(b.MaxY), 0))
		keys[i] = math.Float64bits(float64(dx*dx)+float64(dy*dy))&^(fanOut-1) | uint64(i)
	}
	for range children {
		least := slices.Min(keys[:len(children)])
		if math.Float64frombits(least&^(fanOut-1)) > p.Reach {
			return
		}
		i := int(least % fanOut)
		if keys[i] = math.MaxUint64; level == 1 {
			visit(number*fanOut + i)
		} else {
			t.near(p, level-1, number*fanOut+i, visit)
		}
	}
}
