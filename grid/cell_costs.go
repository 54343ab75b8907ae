package grid

import (
	"iter"
	"math"
	"slices"
)

// cellCosts holds a cost for each cell in as little memory as it can, since a
// search waits mostly on the cache: one number until two cells differ, then a
// byte a cell, and only past 256 different costs a float. A wall's means nothing.
type cellCosts struct {
	usual   float64 // of every cell, until they are varied
	levels  []uint8 // by cell, into the palette
	palette *palette
	wide    []float64 // by cell, in place of levels
}

func (c *cellCosts) varied() bool { return c.palette != nil }

// at returns the cost of a cell on varied ground.
func (c *cellCosts) at(cell int32) float64 {
	if c.wide != nil {
		return c.wide[cell]
	}
	return c.palette.costs[c.levels[cell]]
}

// store sets the cost of one of so many cells, and reports whether they are varied.
func (c *cellCosts) store(cell int32, cost float64, cells int) (varied bool) {
	if !c.varied() {
		if c.usual == Wall || c.usual == cost {
			c.usual = cost
			return false
		}
		c.levels, c.palette = make([]uint8, cells), new(palette)
		c.palette.levelOf(c.usual)
	}
	if c.wide == nil {
		if level, ok := c.palette.levelOf(cost); ok {
			c.levels[cell] = level
			return true
		}
		c.wide, c.levels = c.list(), nil
	}
	c.wide[cell] = cost
	return true
}

// list returns the cost of each cell, or until they are varied the one of all.
func (c *cellCosts) list() []float64 {
	switch {
	case !c.varied():
		return []float64{c.usual}
	case c.wide != nil:
		return c.wide
	}
	costs := make([]float64, len(c.levels))
	for cell, level := range c.levels {
		costs[cell] = c.palette.costs[level]
	}
	return costs
}

// census yields the costs of varied floor, each with a number of cells that have it.
func (c *cellCosts) census(floor []uint8) iter.Seq2[float64, int] {
	return func(yield func(float64, int) bool) {
		var counts [4][256]int // neighbours count apart, or each would wait for the last
		for cell, level := range c.levels {
			counts[cell&3][level] += int(floor[cell])
		}
		for level, cost := range &c.palette.costs {
			if n := counts[0][level] + counts[1][level] + counts[2][level] + counts[3][level]; n > 0 && !yield(cost, n) {
				return
			}
		}
		for cell, cost := range c.wide {
			if floor[cell] == 1 && !yield(cost, 1) {
				return
			}
		}
	}
}

// A palette numbers up to 256 costs.
type palette struct {
	costs [256]float64
	used  int
	hints [1 << 12]uint8 // by a hash of a cost, the level that last had that hash
}

// levelOf returns the number of a cost, unless it is new and there is no room.
func (p *palette) levelOf(cost float64) (level uint8, ok bool) {
	const golden = 0x9e3779b97f4a7c15
	hint := &p.hints[math.Float64bits(cost)*golden>>52]
	if p.costs[*hint] == cost {
		return *hint, true
	}
	i := slices.Index(p.costs[:p.used], cost)
	if i < 0 {
		if i = p.used; i == len(p.costs) {
			return 0, false
		}
		p.costs[i], p.used = cost, i+1
	}
	*hint = uint8(i)
	return *hint, true
}
