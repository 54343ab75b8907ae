package grid

import (
	"image"
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/landmark"
)

// cornerEngine is jump point search over the corner graph, guided by its
// landmarks. It scans from the two ends only. It wins on any uniform map that
// holds still, unless corners are everywhere.
//
// The ids after the corners' stand for the start and the goal.
type cornerEngine struct {
	scanner         // its jumps are the start's
	ring            *frontier.Ring
	graph           *cornerGraph
	startID, goalID int32
	goal            target
	active          landmark.Active[activeLandmark, int64]
	better          []estimatedJump
}

type estimatedJump struct {
	jump
	h int64
}

type activeLandmark struct {
	column int
	goal   int64 // its distance from the goal
}

func (e *cornerEngine) start(q *query, ring *frontier.Ring, graph *cornerGraph) *frontier.Progress {
	e.query, e.ring, e.graph, e.stops = q, ring, graph, graph.stops
	e.startID, e.goalID, e.goal = int32(graph.size()), int32(graph.size()+1), e.target(q.to)
	goal := e.scanEnd(q.to)
	start := e.scanEnd(q.from)
	h := max(q.across(q.from, q.to), e.chooseLandmarks(&start, &goal))
	bucketBits := uint(jumpBucketBits)
	if q.cluttered() {
		bucketBits += 2 // short jumps would often reopen
	}
	q.resetRing(ring, graph.size()+2, bucketBits, h)
	ring.Push(e.startID, 0, 0, h)
	return &ring.Progress
}

// scanEnd finds the jumps from an end, and returns its distances from the landmarks.
func (e *cornerEngine) scanEnd(p image.Point) [maxLandmarks]int64 {
	e.jumps = e.jumps[:0]
	e.scan(p, e.rule.legal(e.grid.around[e.grid.cell(p)]))
	e.graph.number(e.jumps)
	return e.graph.distancesFrom(e.query, p, e.jumps)
}

// chooseLandmarks picks those that bound the whole path best, and returns that bound.
func (e *cornerEngine) chooseLandmarks(start, goal *[maxLandmarks]int64) int64 {
	e.active = landmark.Active[activeLandmark, int64]{}
	for column := range e.graph.landmarks {
		e.active.Offer(activeLandmark{column, goal[column]}, max(start[column]-goal[column], goal[column]-start[column]))
	}
	return e.active.Bounds[0]
}

func (e *cornerEngine) name() string { return "corners" }

func (e *cornerEngine) expand() {
	r := e.ring
	for r.Next() {
		p, jumps, moves := e.from, e.jumps, allDirections
		if r.ID < e.startID {
			c := &e.graph.corners[r.ID]
			p, jumps, moves = c.point(), e.graph.jumpsOf(r.ID), e.rule.next[r.Via&7][c.around]
		}
		if e.reachGoal(r, p, &e.goal, e.goalID) {
			continue
		}
		// With no branch between them, the cache misses of the estimates overlap.
		better := e.improving(jumps, moves)
		for i := range better {
			better[i].h = e.estimate(better[i].to)
		}
		for i := range better {
			if j := &better[i]; r.Improves(j.to, r.G+j.cost) {
				r.Push(j.to, jumpVia(r.ID, j.arrive), r.G+j.cost, j.h)
			}
		}
	}
}

// improving returns the jumps that leave by one of the moves, and would lower a corner's cost.
func (e *cornerEngine) improving(jumps []jump, moves dirSet) []estimatedJump {
	e.better = slices.Grow(e.better[:0], len(jumps))
	better, r, n := e.better[:len(jumps)], e.ring, 0
	for i := range jumps {
		j := &jumps[i]
		better[n].jump = *j
		var wanted dirSet
		if r.Improves(j.to, r.G+j.cost) {
			wanted = moves
		}
		n += (int(j.leave&wanted) + 255) >> 8 // 1 unless it is empty
	}
	return better[:n]
}

func (e *cornerEngine) estimate(id int32) int64 {
	h := e.across(e.graph.corners[id].point(), e.to)
	distances := e.graph.distancesOf(id)
	for _, l := range e.active.Terms[:e.active.Len] {
		gap := distances[l.column] - l.goal
		h = max(h, gap, -gap)
	}
	return h
}

func (e *cornerEngine) route(r *route) ([]image.Point, float64, error) {
	cells, err := e.ring.Path(r.chain, jumpParent)
	for i, id := range cells {
		switch id {
		case e.startID:
			cells[i] = e.grid.cell(e.from)
		case e.goalID:
			cells[i] = e.grid.cell(e.to)
		default:
			cells[i] = e.grid.cell(e.graph.corners[id].point())
		}
	}
	return r.follow(e.query, cells, err)
}

func (e *cornerEngine) closed(cell int32) bool {
	id, ok := e.graph.at(cell)
	return ok && e.ring.Closed(id)
}
