package grid

import (
	"encoding/binary"
	"image"
)

// slopes say how the costs around a floor cell differ, and so which steps from
// it are worth trying. A cell whose neighbours all cost as it does is smooth, and
// paths through it are canonical. Any other is rough.
//
// A diagonal into a cell costs √2 − 1 of that cell more than a straight step. So
// it is cheaper than two straight steps unless the cell between them costs less than
// that. Of a rough cell's slopes, a straight direction is set if the neighbour
// there may be so much dearer than the cell. A diagonal one is set if the neighbour
// there is surely so much dearer than a cell beside the step.
type slopes = dirSet

const (
	smooth slopes = 0
	// gentle is for rough cells that have no slope. It costs a step tried in vain.
	gentle slopes = 1 << north

	// These flank √2 − 1, by more than any rounding.
	surelySteep, maybeSteep = 0.41, 0.42
)

// overSlopes returns the moves from a rough cell that a cheapest path may make.
// Its slopes hold only for paths that pay for the cells they enter and have
// diagonals of √2. For any others, blind must hold all directions.
func (r *rule) overSlopes(arrival direction, around dirSet, s slopes, blind dirSet) dirSet {
	worthwhile := s&r.flanked[around] ^ diagonals | r.next[arrival][around]&^diagonals
	return r.legal(around) & r.onward[arrival] & (worthwhile | blind)
}

// findSlopes fills them in for a new grid.
func (g *Grid) findSlopes() {
	t := &g.ground
	if !t.varied() {
		return
	}
	if t.levels != nil {
		g.findRoughCells()
		if s := g.spread(); s.cheapest >= maybeSteep*s.dearest {
			return
		}
	}
	for cell, s := range t.slopes {
		if s != smooth || t.levels == nil {
			g.markSlopes(int32(cell))
		}
	}
}

// findRoughCells marks them all as gentle, eight at a time.
func (g *Grid) findRoughCells() {
	const lowBits = 0x7f * eachByte
	eight := func(cells []uint8, first int32) uint64 { return binary.LittleEndian.Uint64(cells[first:]) }
	t, last := &g.ground, g.cell(image.Pt(g.width-1, g.height-1))
	for cell := g.cell(image.Point{}); cell <= last; cell += 8 {
		var differences uint64
		for _, offset := range &g.offsets {
			differences |= (eight(t.levels, cell) ^ eight(t.levels, cell+offset)) & (eight(g.floor, cell+offset) * 0xff)
		}
		differs := (differences&lowBits + lowBits | differences) >> 7 & eachByte
		binary.LittleEndian.PutUint64(t.slopes[cell:], differs*uint64(gentle))
	}
}

func (g *Grid) markSlopes(cell int32) {
	if g.floor[cell] == 0 {
		return
	}
	var costs [directions]float64
	t, own, around := &g.ground, g.ground.at(cell), g.around[cell]
	var differing, s dirSet
	for d, offset := range &g.offsets {
		costs[d] = t.at(cell + offset)
		differing |= direction(d).setIf(costs[d] != own)
	}
	for d := range direction(straights) {
		sides := &sidesOf[d]
		s |= d.setIf(own < maybeSteep*costs[d])
		s |= (d + straights).setIf(min(costs[sides[0]], costs[sides[1]]) < surelySteep*costs[d+straights])
	}
	if t.slopes[cell] = smooth; differing&around != 0 {
		t.slopes[cell] = max(s, gentle)
	}
}
