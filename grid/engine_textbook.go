package grid

import (
	"image"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// textbookEngine offers every legal move to the exact frontier, in floating
// point. It is the slowest engine, and takes what the others cannot: traces,
// breadth-first and weighted search, any heuristic, costs of any range, and turn
// penalties. For those a state is a cell, above three bits for its heading.
type textbookEngine struct {
	*query
	frontier    frontier.Frontier[float64]
	gauge       gauge[float64]
	headingBits uint
}

func (e *textbookEngine) start(q *query) *frontier.Progress {
	e.query, e.gauge, e.headingBits = q, newGauge(q.Heuristic, 1, math.Sqrt2), 0
	if q.TurnPenalty > 0 {
		e.headingBits = 3
	}
	var tracer frontier.Tracer[float64]
	if q.Trace != nil {
		tracer = e.emit
	}
	config := q.config
	config.Overestimates = q.Heuristic.strength() > q.tightest().strength()
	e.frontier.Reset(len(q.grid.floor)<<e.headingBits, config, tracer)
	for _, p := range q.starts {
		if id := q.grid.cell(p) << e.headingBits; e.frontier.Improves(id, 0) {
			e.frontier.Push(id, 0, e.estimate(p))
		}
	}
	return &e.frontier.Progress
}

func (e *textbookEngine) name() string { return e.config.Engine() }

func (e *textbookEngine) expand() {
	f, m := &e.frontier, e.grid
	for f.Next() {
		cell := f.ID >> e.headingBits
		if e.isEnd(cell) {
			f.Accept()
			return
		}
		p := m.point(cell)
		if e.field != nil {
			e.record(cell, p, e.arrival(p))
		}
		for moves := e.rule.moves(p, m.around[cell]); moves != 0; moves &= moves - 1 {
			d := first(moves)
			next, to := cell+m.offsets[d], p.Add(steps[d])
			g := f.G + float64(e.lengths[d/straights]*m.cost(cell+e.paidOffset(d)))
			if e.headingBits > 0 {
				way := int32(heading(e.rule.offset(p, to)))
				if next = next<<e.headingBits | way; way != f.ID&7 && f.Parent() != frontier.None {
					g += e.TurnPenalty
				}
			}
			if f.Improves(next, g) {
				f.Push(next, g, e.estimate(to))
			}
		}
	}
}

// arrival returns the step to the current cell, which is at p.
func (e *textbookEngine) arrival(p image.Point) direction {
	if parent := e.frontier.Parent(); parent != frontier.None {
		return heading(p.Sub(e.grid.point(parent)))
	}
	return noDirection
}

func (e *textbookEngine) estimate(p image.Point) float64 {
	return e.spread.cheapest * estimate(e.query, e.gauge, p)
}

func (e *textbookEngine) emit(kind frontier.EventKind, id, parent int32, g, h float64) {
	state, from := e.grid.point(id>>e.headingBits), e.grid.point(parent>>e.headingBits)
	e.Trace(Event{Kind: astar.EventKind(kind), State: state, Parent: from, G: g, H: h})
}

func (e *textbookEngine) route(r *route) ([]image.Point, float64, error) {
	cells, err := e.frontier.Path(r.chain)
	for i := range cells {
		cells[i] >>= e.headingBits
	}
	return r.follow(e.query, cells, err)
}

func (e *textbookEngine) closed(cell int32) bool {
	for id := cell << e.headingBits; id>>e.headingBits == cell; id++ {
		if e.frontier.Closed(id) {
			return true
		}
	}
	return false
}
