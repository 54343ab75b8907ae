package grid

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/landmark"
)

// A search is only as good as the landmark that lies just beyond its goal, so
// there are as many as fit the limits, though it consults one: each costs cache misses.
const (
	landmarkBytes       = 128 << 20
	floorsPerLandmark   = 128
	mostCellLandmarks   = 128
	fewestCellLandmarks = 4
	maxCoarseBits       = 28 // keeps every bound within a frontier.Ring's range
)

// cellLandmarks hold the cost from every cell to some landmarks, from which the
// triangle inequality gives A* a far better estimate than open ground does.
//
// To fit 32 bits, the costs are those of a coarser map, on which every step is
// rounded down. Rounding the steps, and not the sums, keeps the estimate consistent.
type cellLandmarks struct {
	coarseBits uint    // how many bits of the metric are dropped
	costs      []int32 // a whole map for each landmark
}

func (p *preparation) placeLandmarks(bytes int) (*cellLandmarks, error) {
	size := len(p.grid.floor)
	count := max(min(bytes/(4*size), p.spread.floors/floorsPerLandmark, mostCellLandmarks), fewestCellLandmarks)
	l := &cellLandmarks{costs: make([]int32, count*size)}
	cells, component := p.grid.floorsByComponent(p.rule)
	ring, costs := new(frontier.Ring), make([]int64, len(cells))
	sweeps, began := 0, float64(p.percent)/100
	landmark.Spread(count, component, func(column int, source int32) []int64 {
		p.sweepTo(cells[source], ring, l.coarseBits)
		for i, cell := range cells {
			if i%pollStride == 0 && p.ctx.Err() != nil {
				return nil
			}
			if ring.Closed(cell) {
				costs[i] = ring.Cost(cell)
				l.costs[column*size+int(cell)] = int32(min(costs[i]>>l.coarseBits, math.MaxInt32))
			}
		}
		if sweeps++; sweeps == 1 { // it only finds the rim, and a scale that holds four times the way there
			l.coarseBits = uint(min(max(bits.Len64(uint64(slices.Max(costs)))+2-31, 0), maxCoarseBits))
		}
		p.report(began + (1-began)*float64(sweeps)/float64(count+2))
		return costs
	})
	return l, p.canceled()
}

// floorsByComponent lists the floor cells, and the component of each.
func (g *Grid) floorsByComponent(r *rule) (cells, component []int32) {
	parts, floors := g.componentsFor(r), g.spread().floors
	cells, component = make([]int32, 0, floors), make([]int32, 0, floors)
	for y, runs := range parts.rows {
		for _, run := range runs {
			for x, root := run.start, parts.root(run.label); x < run.end; x++ {
				cells, component = append(cells, g.cell(image.Pt(int(x), y))), append(component, root)
			}
		}
	}
	return cells, component
}

// sweepTo leaves in the ring the coarse cost from every cell to the goal, unless the context ends.
func (p *preparation) sweepTo(goal int32, r *frontier.Ring, coarseBits uint) {
	q := p.query
	q.starts, q.inward, q.Heuristic = []image.Point{q.grid.point(goal)}, true, Zero
	q.clearEnds()
	var e cellEngine
	e.start(&q, r)
	e.coarse = -1 << coarseBits
	// Canonical paths need a diagonal to be between one and two straight steps long, which rounding may undo.
	if q.UnitDiagonals || coarseBits+4 > q.metric.unitBits {
		e.next, e.glides = q.rule.unpruned(), 0
	}
	r.Run(p.ctx, math.MaxInt, pollStride, e.expand)
}

// A guide bounds the cost from any cell to one goal, by one landmark.
type guide struct {
	costs      []int32 // by cell
	goal       int64
	coarseBits uint
}

// bestGuide picks the landmark that bounds the whole path best.
func (l *cellLandmarks) bestGuide(size int, from, to int32) (best guide) {
	for costs := range slices.Chunk(l.costs, size) {
		if g := (guide{costs, int64(costs[to]), l.coarseBits}); best.costs == nil || g.bound(from) > best.bound(from) {
			best = g
		}
	}
	return best
}

// bound may be negative.
func (g *guide) bound(cell int32) int64 {
	return (int64(g.costs[cell]) - g.goal) << (g.coarseBits & 63)
}
