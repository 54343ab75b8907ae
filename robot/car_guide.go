package robot

import (
	"context"
	"image"
	"sync"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/curve"
)

// A carGuide estimates the rest of a car's way by that of the largest disc
// inside it, which turns on the spot. That is a field of package grid, over
// blocks of cells, and it spreads only as far as the search asks.
//
// A block is open if any of its cells is. So where the guide finds no way there
// is none, but it may lead to a gap that is a little too narrow.
type carGuide struct {
	chart    *carChart
	hub      complex128 // the disc's centre, on the robot
	searcher *grid.Searcher
	field    *grid.Field
}

// A carChart is the grid of blocks for discs of one size.
type carChart struct {
	blocks    *grid.Grid
	side      float64 // of a block, in cells
	searchers sync.Pool
}

type carChartKey struct {
	round   bool
	squared uint32 // the radius of a polygon's disc
	side    int
}

// carCache keeps what cars derive from a costmap, until that is updated.
type carCache struct {
	mutex  sync.Mutex
	edits  int
	solid  map[bool]*solidCells // by whether the robot is round
	charts map[carChartKey]*carChart
}

// mostCarCharts bounds the cache, however many different cars ask.
const mostCarCharts = 8

func (k *carCache) lock(c *Costmap) {
	k.mutex.Lock()
	if k.solid == nil || k.edits != c.edits {
		k.edits, k.solid, k.charts = c.edits, map[bool]*solidCells{}, map[carChartKey]*carChart{}
	}
}

func (k *carCache) solidCells(c *Costmap, round bool) *solidCells {
	k.lock(c)
	defer k.mutex.Unlock()
	if k.solid[round] == nil {
		k.solid[round] = newSolidCells(c, func(cost uint8) bool { return c.stopsCar(cost, round) })
	}
	return k.solid[round]
}

// stopsCar reports whether a cell is solid. A polygon meets the obstacles themselves, not their inflation.
func (c *Costmap) stopsCar(cost uint8, round bool) bool {
	return !c.passable(cost) && (round || cost != InscribedCost)
}

func (k *carCache) chart(c *Costmap, key carChartKey) *carChart {
	k.lock(c)
	defer k.mutex.Unlock()
	if k.charts[key] == nil {
		if len(k.charts) == mostCarCharts {
			clear(k.charts)
		}
		k.charts[key] = c.newCarChart(key)
	}
	return k.charts[key]
}

// newCarChart gives each block the mean weight of its open cells.
func (c *Costmap) newCarChart(key carChartKey) *carChart {
	// A tally counts open cells in its upper half, and sums their costs in its lower.
	var tallyOf [256]uint32
	for cost := range tallyOf {
		if !c.stopsCar(uint8(cost), key.round) {
			tallyOf[cost] = 1<<16 | uint32(cost)
		}
	}
	width, height, side := c.frame.Width, c.frame.Height, key.side
	columns, tallies := (width+side-1)/side, make([]uint32, width+side)
	tallyColumns := func(firstRow int) {
		clear(tallies)
		for y := firstRow; y < min(firstRow+side, height); y++ {
			costs := c.costs[y*width:][:width]
			if key.squared == 0 {
				for x, cost := range costs {
					tallies[x] += tallyOf[cost]
				}
				continue
			}
			for x, squared := range c.distances()[y*width:][:width] {
				if squared > key.squared {
					tallies[x] += tallyOf[costs[x]]
				}
			}
		}
	}
	blocks, _ := grid.FromFunc(columns, (height+side-1)/side, func(x, y int) float64 { // the size and the costs are sound
		if x == 0 {
			tallyColumns(y * side)
		}
		var tally uint32
		for _, column := range tallies[x*side:][:side] {
			tally += column
		}
		if tally == 0 {
			return grid.Wall
		}
		return weight(uint8(tally & 0xffff / (tally >> 16)))
	})
	return &carChart{blocks: blocks, side: float64(side), searchers: sync.Pool{New: func() any { return blocks.NewSearcher() }}}
}

// newGuide returns a guide without a field. Unless it is to be exact, its blocks
// are as wide as the disc's radius, so that no inflated wall slips between them.
func (m *carModel) newGuide(exact bool) carGuide {
	c := m.costmap
	key, hub, radius := carChartKey{round: m.round(), side: 1}, 0i, c.config.Radius/c.frame.Resolution
	if !key.round {
		hub, radius = m.outline.inscribedCircle()
		key.squared = uint32(radius * radius)
	}
	if !exact {
		key.side = int(min(max(radius, 2), 8))
	}
	return carGuide{chart: c.cars.chart(c, key), hub: hub}
}

// aim starts the field that leads to any of these poses, at which the robot must fit.
func (g *carGuide) aim(poses []curve.Pose) {
	blocks := make([]image.Point, len(poses))
	for i, pose := range poses {
		blocks[i] = cellAt(g.locate(pose))
	}
	g.searcher = g.chart.searchers.Get().(*grid.Searcher)
	g.searcher.StartFieldTo(blocks, grid.Options{})
	g.field, _ = g.searcher.Field() // it is paused
}

func (g *carGuide) release() {
	if g.searcher != nil {
		g.chart.searchers.Put(g.searcher)
	}
	*g = carGuide{}
}

// locate returns where the disc is, in blocks.
func (g *carGuide) locate(pose curve.Pose) complex128 {
	at := pose.Place(g.hub)
	return complex(real(at)/g.chart.side, imag(at)/g.chart.side)
}

// estimate returns the cost from a pose, unless no way leads on or the context has ended.
func (g *carGuide) estimate(ctx context.Context, pose curve.Pose) (cost float64, ok bool) {
	const lead = 1024 // blocks to settle at a time
	at := g.locate(pose)
	own, ok := g.field.Cost(cellAt(at))
	for done := false; !ok; own, ok = g.field.Cost(cellAt(at)) {
		if done {
			return 0, false
		}
		done = g.searcher.Step(ctx, lead)
	}
	// Blending the four nearest blocks lets a step shorter than a block make progress.
	at -= 0.5 + 0.5i
	first := cellAt(at)
	x, y := real(at)-float64(first.X), imag(at)-float64(first.Y)
	for i, share := range [...]float64{(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y} {
		near, ok := g.field.Cost(first.Add(image.Pt(i&1, i>>1)))
		if !ok {
			near = own + 1
		}
		cost += share * near
	}
	return cost * g.chart.side, true
}
