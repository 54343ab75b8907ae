package graph

import (
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

const bidirectionalEngine = "bidirectional"

// bidirectional searches from both ends, until no path through the two
// frontiers can beat the best one across them. Two small balls hold fewer
// vertices than one large one.
//
// The sides must agree on what each arc costs once estimates are counted, so
// they use half the difference of the two bounds (Ikeda et al., 1994), shifted
// so that a vertex's two estimates always sum to whole.
type bidirectional struct {
	forward  *frontier.Frontier[float64] // keeps the counts and the outcome for both
	backward frontier.Frontier[float64]
	sides    [2]side
	turn     *side // whose batch is being filled, or nil
	batch    batch
	detours  bitset  // the vertices to leave out
	whole    float64 // the bound on the whole path
	best     float64
	meeting  int32
	mayLoop  bool          // at no cost
	places   map[int32]int // in tail
	tail     []int32
}

type side struct {
	frontier *frontier.Frontier[float64]
	arcs     adjacency
	ahead    bound   // to the end that it is heading for
	dearest  float64 // the greatest g pushed
	floor    float64 // no open vertex has a lower f
	other    *side
}

func (b *bidirectional) start(n *network, forward *frontier.Frontier[float64], detours bitset, g guide, start, goal int32) {
	b.forward, b.detours, b.turn, b.mayLoop = forward, detours, nil, n.free >= 0
	b.sides[0] = side{frontier: forward, arcs: n.out, ahead: g.between(start, goal, false), other: &b.sides[1]}
	b.sides[1] = side{frontier: &b.backward, arcs: n.in(), ahead: g.between(goal, start, true), other: &b.sides[0]}
	b.whole, b.best, b.meeting = b.sides[0].ahead.at(start), math.Inf(1), frontier.None
	forward.Reset(n.size(), frontier.Config{Consistent: true}, nil)
	b.backward.Reset(n.size(), frontier.Config{Consistent: true}, nil)
	b.open(&b.sides[0], []step{{from: frontier.None, to: start}})
	b.open(&b.sides[1], []step{{from: frontier.None, to: goal}})
}

func (b *bidirectional) expand() {
	for !b.forward.Paused() {
		switch s := b.turn; {
		case s == nil:
			b.beginTurn()
		case !b.batch.grow(s.frontier):
			b.open(s, b.batch.improving(s.frontier, b.batch.leave(s.arcs, b.detours), s.ahead.guide))
			b.turn = nil
		}
		b.forward.Absorb(&b.backward.Progress)
	}
}

func (b *bidirectional) beginTurn() {
	s := &b.sides[0]
	if b.backward.Size() < b.forward.Size() {
		s = s.other // the narrower frontier advances more for each expansion
	}
	if f := s.frontier; f.Take() && f.G+f.H+s.other.floor < b.best+b.whole {
		b.turn, s.floor = s, f.G+f.H
		b.batch.begin(f, b.whole)
	} else {
		b.finish()
	}
}

func (b *bidirectional) open(s *side, steps []step) {
	f, other := s.frontier, s.other
	s.estimate(steps)
	for i := range steps {
		next := &steps[i]
		v, g := next.to, next.g
		if !f.Improves(v, g) {
			continue
		}
		if next.from != frontier.None {
			f.Recall(next.from)
		}
		f.Push(v, g, (b.whole+clamp(next.ahead-next.behind, b.whole))/2)
		if g > s.dearest {
			s.dearest = g
		}
		// The first test nearly always saves a cache miss in the other side's memory.
		if !frontier.Below(other.dearest, next.ahead) && other.frontier.Seen(v) && g+other.frontier.Cost(v) < b.best {
			b.best, b.meeting = g+other.frontier.Cost(v), v
		}
	}
}

func (s *side) estimate(steps []step) {
	ahead, behind := &s.ahead, &s.other.ahead
	for i := range steps {
		// Without calls, the square roots of several steps overlap.
		if next, g := &steps[i], ahead.geometry; g != nil {
			next.ahead, next.behind = g.line(next.to, ahead.end), g.line(next.to, behind.end)
		} else {
			next.ahead, next.behind = ahead.at(next.to), behind.at(next.to)
		}
	}
}

// clamp avoids min and max, whose care for NaN makes them slow on floats.
func clamp(x, limit float64) float64 {
	if math.Abs(x) > limit {
		return math.Copysign(limit, x)
	}
	return x
}

func (b *bidirectional) finish() {
	if b.meeting == frontier.None {
		b.forward.End(frontier.ErrNoPath)
	} else {
		b.forward.End(nil)
	}
}

func (b *bidirectional) path(ids []int32) (_ []int32, err error) {
	if b.tail, err = b.backward.PathTo(b.tail, b.meeting); err != nil {
		return ids, err
	}
	slices.Reverse(b.tail)
	ids, err = b.forward.PathTo(ids, b.meeting)
	if err == nil && b.mayLoop {
		ids, b.tail = b.cutLoop(ids, b.tail)
	}
	return append(ids, b.tail[1:]...), err
}

// cutLoop makes the halves of a path meet at the first vertex that they share.
func (b *bidirectional) cutLoop(head, tail []int32) ([]int32, []int32) {
	if b.places == nil {
		b.places = map[int32]int{}
	}
	clear(b.places)
	for place, v := range tail {
		b.places[v] = place
	}
	i := slices.IndexFunc(head, func(v int32) bool { _, shared := b.places[v]; return shared })
	return head[:i+1], slices.Delete(tail, 0, b.places[head[i]])
}
