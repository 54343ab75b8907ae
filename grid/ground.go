package grid

import (
	"bytes"
	"math"
)

// ground holds the costs of floor cells, and what follows from them.
type ground struct {
	cellCosts
	slopes []slopes // by cell; nil until two cells differ
	spread lazy[costSpread]
}

// costSpread is the range of the floor's costs.
type costSpread struct {
	floors                int
	cheapest, dearest     float64 // dearest may be too high, if no cell is counted at it
	atCheapest, atDearest int
}

func (s *costSpread) uniform() bool { return s.atCheapest == s.floors }

func (s *costSpread) add(cost float64, cells int) {
	s.floors += cells
	if cost < s.cheapest {
		s.cheapest, s.atCheapest = cost, 0
	}
	if cost > s.dearest {
		s.dearest, s.atDearest = cost, 0
	}
	s.count(cost, cells)
}

// remove takes a cell out, and reports whether the spread is still good enough to use.
func (s *costSpread) remove(cost float64) bool {
	s.floors--
	s.count(cost, -1)
	if s.uniform() {
		s.dearest, s.atDearest = s.cheapest, s.atCheapest
	}
	// A small excess in dearest costs a few bits of fixed point, and no time.
	return s.atCheapest > 0 && (s.atDearest > 0 || s.dearest <= 16*s.cheapest)
}

func (s *costSpread) count(cost float64, n int) {
	if cost == s.cheapest {
		s.atCheapest += n
	}
	if cost == s.dearest {
		s.atDearest += n
	}
}

func (g *Grid) spread() *costSpread {
	return g.ground.spread.get(func() *costSpread {
		if t := &g.ground; !t.varied() {
			floors := bytes.Count(g.floor, []byte{1})
			return &costSpread{floors, t.usual, t.usual, floors, floors}
		}
		s := &costSpread{cheapest: math.Inf(1)}
		for cost, cells := range g.ground.census(g.floor) {
			s.add(cost, cells)
		}
		return s
	})
}

func (g *Grid) cost(cell int32) float64 {
	switch {
	case g.floor[cell] == 0:
		return Wall
	case !g.ground.varied():
		return g.ground.usual
	}
	return g.ground.at(cell)
}

// storeCost records the cost of a floor cell.
func (g *Grid) storeCost(cell int32, cost float64) {
	if t := &g.ground; t.store(cell, cost, len(g.floor)) && t.slopes == nil {
		t.slopes = make([]slopes, len(g.floor))
	}
}

// setCost carries out an edit, after floor and around have been changed.
func (g *Grid) setCost(cell int32, old, cost float64) {
	t := &g.ground
	if cost != Wall {
		g.storeCost(cell, cost)
	}
	if s := t.spread.peek(); s != nil && s.floors == 0 {
		t.spread.replace(nil) // its range is that of no cell
	} else if s != nil {
		if cost != Wall {
			s.add(cost, 1)
		}
		if old != Wall && !s.remove(old) {
			t.spread.replace(nil)
		}
	}
	if t.varied() {
		g.markSlopes(cell)
		for _, offset := range g.offsets {
			g.markSlopes(cell + offset)
		}
	}
}
