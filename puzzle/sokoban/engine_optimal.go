package sokoban

import (
	"fmt"

	"github.com/astar/astar/internal/frontier"
)

// optimalSearch runs A* twice over: pushing from the start, and pulling from the
// goal. A level that is hard one way is often easy the other, and wherever the
// two meet there is a solution.
//
// To g + h each side adds the error of the other's estimate, which it knows: g
// less the bound on the way back. Every solution not yet found then costs at
// least the mean of the two sides' least ranks, so they may stop about halfway
// (Sadhukhan's BAE*, 2013; DIBBS, by Sewell and Jacobson, 2021). That needs
// consistent bounds, which are those for the bare floor.
type optimalSearch struct {
	*space
	forward, backward side
	countsMoves       bool
	meeting           int32
	maxCost           int64 // a dearer solution is of no use
	exhausted         error // what it means if a side runs out of positions
}

// A side is one direction of the search.
type side struct {
	*mover
	behind  estimator
	open    frontier.Frontier[int64]
	other   *side
	longest int // the most entries that open has had
}

// bounds are on the pushes from a position to where a side is going, and back
// to where it began.
type bounds struct{ ahead, behind int64 }

func (s *side) boundsAfter(m move) bounds {
	ahead := s.bare.after(m)
	if ahead >= far {
		return bounds{ahead: far}
	}
	return bounds{ahead, s.behind.after(m)}
}

// rank is that of the position last taken. No open position has a lower one.
func (s *side) rank() int64 { return s.open.G + s.open.H }

var errCostLimit = fmt.Errorf("%w: no solution within the cost limit", frontier.ErrLimit)

func searchOptimal(sp *space, o Options) []int32 {
	s := &optimalSearch{space: sp, countsMoves: o.Objective == Moves, meeting: frontier.None, exhausted: frontier.ErrNoPath}
	s.maxCost = frontier.MaxCost[int64](frontier.Limits(o.Limits))
	s.forward.other, s.backward.other = &s.backward, &s.forward
	if s.forward.mover, s.backward.mover = s.newMovers(); !s.budget.Running() {
		return nil
	}
	for _, side := range []*side{&s.forward, &s.backward} {
		side.behind = newEstimator(s.board, s.budget, side.other.bare.distances)
		side.open.Reset(0, frontier.Config{Consistent: true}, nil)
	}
	s.positions.enlarged = s.enlarge
	s.openEnds()
	s.budget.run(s.expand)
	return s.path(s.meeting, s.forward.pathTo, s.backward.pathTo)
}

func (s *side) pathTo(id int32) []int32 {
	path, _ := s.open.PathTo(nil, id) // a loop would fail the replay
	return path
}

func (s *optimalSearch) enlarge(capacity int) {
	if s.budget.reserve(2 * bytesPerNode * int64(capacity)) {
		s.forward.open.Enlarge(capacity, s.budget.spend)
		s.backward.open.Enlarge(capacity, s.budget.spend)
	}
}

func (s *optimalSearch) openEnds() {
	ends := s.endRegions()
	if s.countsMoves {
		ends = s.lastStands()
	}
	s.openEnd(&s.forward, s.startBoxes, s.startPlayer)
	for _, end := range ends {
		s.openEnd(&s.backward, s.goals, end)
	}
}

func (s *optimalSearch) openEnd(side *side, boxes cellSet, player cell) {
	if !s.budget.Running() {
		return
	}
	if !s.countsMoves {
		s.after.set(boxes, player)
		boxes, player = s.folder.fold(&s.after)
	}
	if id := s.number(boxes, player); id != frontier.None && side.open.Improves(id, 0) {
		s.relax(side, id, 0, bounds{ahead: side.bare.load(boxes, player)})
	}
}

// expand takes a position from the side with fewer open (Pohl, 1971).
func (s *optimalSearch) expand() {
	side := &s.forward
	if s.backward.open.Size() < side.open.Size() && s.budget.Expanded > 0 {
		side = &s.backward
	}
	switch {
	case !side.open.Take():
		s.budget.End(s.exhausted)
	case s.meeting != frontier.None && side.rank()+side.other.rank() > 2*s.maxCost:
		s.budget.End(nil)
	case !s.load(side):
	case !s.countsMoves:
		s.expandPushes(side)
	case side.pulls:
		s.expandPullsThenWalks(side)
	default:
		s.expandWalksThenPushes(side)
	}
	s.budget.Absorb(&side.open.Progress)
	s.payForOpenList(side)
}

// load readies the position just taken, and reports whether it is of any use.
func (s *optimalSearch) load(side *side) bool {
	boxes, player := s.positions.at(side.open.ID)
	h := side.load(boxes, player)
	if !s.affords(side.open.G, h) {
		return false
	}
	if !side.pulls {
		s.noteProgress(side.open.ID, h)
	}
	if side.best != &side.bare {
		side.bare.load(boxes, player)
	}
	side.behind.load(boxes, player)
	return s.budget.Running()
}

func (s *optimalSearch) affords(g, h int64) bool {
	if h < far && g+h > s.maxCost && s.meeting == frontier.None {
		s.exhausted = errCostLimit
	}
	return h < far && g+h <= s.maxCost
}

func (s *optimalSearch) payForOpenList(side *side) {
	if grown := int64(side.open.Size() - side.longest); grown > 0 {
		side.longest = side.open.Size()
		if side.rank() < heapRank {
			s.budget.reserve(grown * bytesPerBucketEntry)
		} else {
			s.budget.reserve(grown * bytesPerHeapEntry)
		}
	}
}

func (s *optimalSearch) expandPushes(side *side) {
	side.listUrgentMoves()
	g := side.open.G + 1
	for _, m := range side.moves {
		s.after.setAfter(&side.layout, m)
		id := s.numberRegion(&s.after)
		if id == frontier.None {
			return
		}
		if side.open.Improves(id, g) {
			s.relax(side, id, g, side.boundsAfter(m))
		}
	}
}

// relax opens a position if it is of any use, and looks for a meeting.
func (s *optimalSearch) relax(side *side, id int32, g int64, h bounds) {
	if !s.affords(g, h.ahead) || !s.budget.Running() {
		return
	}
	side.open.Push(id, g, h.ahead+g-h.behind)
	if other := &side.other.open; other.Seen(id) && g+other.Cost(id) <= s.maxCost {
		s.meeting, s.maxCost, s.exhausted = id, g+other.Cost(id)-1, nil
		if !s.countsMoves {
			s.maxCost-- // a push changes a box's colour on a chessboard, so all solutions have one parity
		}
	}
}
