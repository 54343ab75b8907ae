package grid

import (
	"image"

	"github.com/astar/astar/internal/frontier"
)

// cellEngine is A* from cell to cell, in fixed point, on a ring of buckets. On
// smooth ground it generates only canonical moves: one or three, not eight. It
// wins on weighted maps, and on maps so cluttered that jumps are short. On a
// prepared grid, landmarks guide it.
//
// Asked for by name, it expands the cells that the textbook does. Otherwise, on
// a weighted map, it glides over the smooth ground between the changes of cost.
type cellEngine struct {
	*query
	ring  *frontier.Ring
	gauge gauge[int64]
	goal  int32 // if there is only one
	// The usual query has one goal on a square grid and no guide, and is spared the checks for the others.
	usual  bool
	guided bool
	guide  guide

	next   *[directions + 1][256]dirSet // the moves to try on smooth ground, as in a rule
	glides dirSet                       // the directions in which it may
	blind  dirSet                       // those in which a cell's slopes say nothing
	paid   [directions]int32            // from a cell to that whose cost a step pays
	coarse int64                        // a mask, by which a sweep for landmarks rounds each step down
	batch  batch
}

// A cell is reached by a run of steps in one direction. Its via holds both.
const runShift = 4

func viaOf(d direction, run int) uint32 { return uint32(d) | uint32(run)<<runShift }
func arrivalOf(via uint32) direction    { return direction(via & (1<<runShift - 1)) }

func (e *cellEngine) start(q *query, ring *frontier.Ring) *frontier.Progress {
	e.query, e.ring, e.gauge, e.goal = q, ring, q.metric.open, frontier.None
	if q.Heuristic != q.tightest() || q.rule.hex {
		e.gauge = newGauge(q.Heuristic, q.metric.step[east], q.metric.step[southEast])
	}
	if q.single() {
		e.goal = q.grid.cell(q.to)
	}
	e.chooseMoves()
	bucketBits := uint(2) // wider buckets reopen more, and narrower ones empty more often
	if q.Heuristic == Zero {
		bucketBits = 0 // no step stays in its bucket, so none reopens
	}
	if e.chooseGuide(); e.guided {
		bucketBits = 4 // under so good an estimate, f hardly rises
	}
	e.usual = q.single() && !q.rule.hex && !e.guided
	q.resetRing(ring, len(q.grid.floor), bucketBits, e.estimate(q.grid.cell(q.from)))
	for _, p := range q.starts {
		if cell := q.grid.cell(p); ring.Improves(cell, 0) {
			ring.Push(cell, viaOf(noDirection, 0), 0, e.estimate(cell))
		}
	}
	return &ring.Progress
}

// chooseGuide does without landmarks where open ground is nearly as good an estimate, for that reads no memory.
func (e *cellEngine) chooseGuide() {
	if e.guided = false; e.hasLandmarks() {
		from := e.grid.cell(e.from)
		e.guide = e.index.landmarks.bestGuide(len(e.grid.floor), from, e.goal)
		open := e.estimate(from)
		e.guided = e.guide.bound(from) > open+open/50
	}
}

func (e *cellEngine) chooseMoves() {
	e.next, e.glides, e.blind, e.coarse, e.batch.cells, e.batch.size = &e.rule.next, 0, 0, -1, 0, 0
	if e.free && !e.rule.hex && !e.spread.uniform() {
		e.glides = ^e.rule.sweeps
	}
	if e.inward || e.lengths[1] == 1 || e.rule.straightOnly {
		e.blind = allDirections
	}
	for d := range direction(directions) {
		e.paid[d] = e.paidOffset(d)
	}
}

func (e *cellEngine) name() string {
	if e.guided {
		return "landmarks"
	}
	return e.config.Engine()
}

func (e *cellEngine) expand() {
	for e.take(); e.batch.cells > 0 && !e.ring.Hold; e.take() {
		e.flush()
	}
}

// take expands cells until the ring yields, or waits for the batch.
func (e *cellEngine) take() {
	q, r, m := e.query, e.ring, e.grid
	weighted, usual := !q.spread.uniform(), e.usual
	for r.Next() {
		cell, arrival := r.ID, arrivalOf(r.Via)
		if cell == e.goal || !usual && q.isEnd(cell) {
			r.Accept()
			continue
		}
		p, lane := m.point(cell), allDirections
		if !usual {
			if lane = q.rule.lane(p); q.field != nil {
				q.record(cell, p, arrival)
			}
		}
		around := m.around[cell]
		moves := e.next[arrival][around] & lane
		if weighted {
			if slopes := m.ground.slopes[cell]; slopes == smooth {
				e.crossSmooth(moves)
			} else if r.Hold = true; e.batch.add(origin{r.G, cell}, q.rule.overSlopes(arrival, around, slopes, e.blind)&lane) {
				e.flush()
			}
			continue
		}
		for rest := p.Sub(q.to); moves != 0; moves &= moves - 1 {
			d := first(moves)
			switch to, g := cell+m.offsets[d], r.G+q.metric.step[d]&e.coarse; {
			case !r.Improves(to, g):
			case usual:
				r.Push(to, viaOf(d, 1), g, e.gauge.measure(rest.X+steps[d].X, rest.Y+steps[d].Y))
			case q.field != nil:
				r.Push(to, viaOf(d, 1), g, 0)
			default:
				r.Push(to, viaOf(d, 1), g, e.estimate(to))
			}
		}
	}
}

// longestGlide bounds the cells that are labelled out of turn, and perhaps in vain.
const longestGlide = 24

// crossSmooth makes these moves from a smooth cell of a weighted map. After a
// straight step onto smooth, open ground the same step is the only successor. So it
// glides on, and labels the cells without opening them, as bounded jump point
// search does (Sturtevant and Rabin, 2016). It opens only the last.
func (e *cellEngine) crossSmooth(moves dirSet) {
	r, m, several := e.ring, e.grid, len(e.ends) > 1
	for cost := m.ground.at(r.ID); moves != 0; moves &= moves - 1 {
		d := first(moves)
		offset, step, reach := m.offsets[d], int64(cost*e.metric.scale[d])&e.coarse, longestGlide*int(e.glides>>d&1)
		for run, cell, g := 1, r.ID+offset, r.G+step; r.Improves(cell, g); run, cell, g = run+1, cell+offset, g+step {
			if run >= reach || m.ground.slopes[cell]|^m.around[cell] != 0 || cell == e.goal || several && e.isEnd(cell) {
				r.Push(cell, viaOf(d, run), g, e.estimate(cell))
				break
			}
			r.Pass(cell, g)
		}
	}
}

func (e *cellEngine) estimate(cell int32) (h int64) {
	if e.single() && !e.rule.hex {
		rest := e.grid.point(cell).Sub(e.to)
		h = e.gauge.measure(rest.X, rest.Y)
	} else if len(e.ends) > 0 {
		h = estimate(e.query, e.gauge, e.grid.point(cell))
	}
	if e.guided {
		h = max(h, e.guide.bound(cell))
	}
	return h
}

func (e *cellEngine) route(r *route) ([]image.Point, float64, error) {
	cells, err := e.ring.Path(r.chain, func(cell int32, via uint32) int32 {
		if arrivalOf(via) == noDirection {
			return frontier.None
		}
		return cell - e.grid.offsets[arrivalOf(via)]*int32(via>>runShift)
	})
	return r.follow(e.query, cells, err)
}

func (e *cellEngine) closed(cell int32) bool { return e.ring.Closed(cell) }
