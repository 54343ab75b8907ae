package grid

import (
	"image"
	"math"

	"github.com/astar/astar/internal/frontier"
)

// query is what every engine knows about the search at hand.
type query struct {
	settings
	aim
	grid       *Grid // as the unit sees it
	spread     costSpread
	metric     metric
	fixedPoint bool   // whether metric is usable
	index      *index // for this grid and these moves; never nil

	starts, goals []image.Point
	from, to      image.Point // the first start, and the end if there is only one
	field         *Field      // if set, it is to be filled, and there are no goals
	inward        bool        // whether the field's paths run towards the starts
}

// configure sets all but the ends.
func (q *query) configure(g *Grid, options *Options) (err error) {
	q.grid, q.field, q.inward = g, nil, false
	if err = q.resolve(options); err != nil {
		return err
	}
	seen, err := g.viewFor(q.Size, q.Costs)
	if err != nil {
		return err
	}
	q.grid, q.spread, q.index = seen, *seen.spread(), seen.indexFor(&q.settings)
	q.fixedPoint = q.spread.floors > 0 && q.metric.fit(&q.settings, len(g.floor), &q.spread)
	switch {
	case q.AnyAngle && !q.spread.uniform():
		return frontier.Invalidf("an any-angle search needs all floor to cost the same; on this map, smooth the path instead")
	case q.TurnPenalty > 0 && len(g.floor) > math.MaxInt32/directions:
		return frontier.Invalidf("a turn penalty needs a grid of under %d cells", math.MaxInt32/directions)
	}
	return nil
}

func (q *query) setStarts(starts []image.Point) error {
	if len(starts) == 0 {
		return frontier.Invalidf("there is no source")
	}
	q.starts, q.from = append(q.starts[:0], starts...), starts[0]
	for _, p := range starts {
		if err := q.checkEnd("the start", p); err != nil {
			return err
		}
	}
	return nil
}

func (q *query) checkEnd(what string, p image.Point) error {
	switch g := q.grid; {
	case !g.contains(p):
		return g.outside(what, p)
	case g.floor[g.cell(p)] == 1:
		return nil
	case q.Size > 1:
		return frontier.Invalidf("a %d×%[1]d unit does not fit at %s (x %d, y %d)", q.Size, what, p.X, p.Y)
	}
	return frontier.Invalidf("%s (x %d, y %d) is a wall", what, p.X, p.Y)
}

// canJump reports whether the engines for uniform ground may answer.
func (q *query) canJump() bool { return q.free && q.fixedPoint && q.spread.uniform() && !q.rule.hex }

// hasLandmarks reports whether prepared landmarks may guide the search. Blocked
// cells only lengthen paths, so the bounds still hold.
func (q *query) hasLandmarks() bool {
	return q.index.landmarks != nil && q.free && q.fixedPoint && q.single()
}

// suitsRing reports whether the order of expansion is free and h consistent.
func (q *query) suitsRing() bool {
	return q.fixedPoint && q.Trace == nil && q.config.Algorithm != frontier.BreadthFirst &&
		!q.config.Weighted() && q.Heuristic != Euclidean && q.TurnPenalty == 0 && q.exact(false)
}

// cluttered reports whether corners are so dense that scanning for them does not pay.
func (q *query) cluttered() bool { return q.grid.stopsFor(q.rule).count > q.spread.floors/8 }

func (q *query) cornerCache() *cornerCache {
	if q.UnitDiagonals {
		return &q.grid.corners[q.rule.index][1]
	}
	return &q.grid.corners[q.rule.index][0]
}

// cornerGraph returns the corner graph if there is one, or if it may be built now.
func (q *query) cornerGraph(build bool) *cornerGraph {
	if q.index.corners != nil {
		return q.index.corners
	}
	stops := q.grid.stopsFor(q.rule)
	if build && len(q.grid.floor) <= maxCornerGraphCells {
		return q.cornerCache().build(q, stops)
	}
	return q.cornerCache().graph.peek()
}

// paidOffset leads from a cell to that whose cost a step from it pays.
// An inward path takes the step the other way, and so enters the cell it is from.
func (q *query) paidOffset(d direction) int32 {
	if q.inward {
		return 0
	}
	return q.grid.offsets[d]
}

// across returns the distance between two cells over open, cheapest ground.
func (q *query) across(a, b image.Point) int64 { return q.metric.open.measure(a.X-b.X, a.Y-b.Y) }

// resetRing begins a search in which no f is below floor, with 2^bucketBits buckets to a step.
func (q *query) resetRing(ring *frontier.Ring, size int, bucketBits uint, floor int64) {
	ring.Reset(frontier.RingSetup{
		Size:    size,
		Shift:   q.metric.unitBits - bucketBits,
		Floor:   floor,
		MaxCost: q.metric.maxCost(q.config.Limits),
		Limits:  q.config.Limits,
	})
}
