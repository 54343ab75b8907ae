package robot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
)

// A carSearch grows a tree from the start until a Dubins or Reeds-Shepp curve
// joins it to a goal. While that tree is stuck, a second grows from the goals:
// a tight spot is far easier to leave than to hit, and one that cannot be left
// ends the search at once. A curve may then join the two trees anywhere.
type carSearch struct {
	frontier.Progress
	car     *carModel
	ceiling float64 // no dearer path is of use
	capped  bool    // whether one was dropped for that
	goals   []curve.Pose
	out, in carTree

	path    []motion // the cheapest so far
	cost    float64  // +Inf without one
	firstAt int      // the count of expansions at the first path
	spare   []motion
}

var (
	errNoGoal     = fmt.Errorf("%w: the car does not fit at the goal", astar.ErrNoPath)
	errWalledOff  = fmt.Errorf("%w: no gap that the car fits through leads to the goal", astar.ErrNoPath)
	errStuckStart = fmt.Errorf("%w: the search tried every manoeuvre from the start, and none reaches the goal", astar.ErrNoPath)
	errStuckGoal  = fmt.Errorf("%w: the search tried every manoeuvre into the goal, and none comes from the start", astar.ErrNoPath)
	// errMisled asks for another attempt, under an exact guide.
	errMisled = errors.New("the guide is too coarse")
)

const (
	// cellsPerExpansion is how many cells a field settles in the time of one expansion.
	cellsPerExpansion = 128
	// largestExactGuide is the most cells for which an exact guide is worth its memory.
	largestExactGuide = 1 << 24
	// overestimate is about the most by which a guide's eight directions lengthen a way.
	overestimate = 1.1
)

var carSearches = sync.Pool{New: func() any { return new(carSearch) }}

func newCarSearch(car *carModel, limits astar.Limits) *carSearch {
	s := carSearches.Get().(*carSearch)
	if limits.States == nil {
		limits.States = new(DefaultCarStates)
	}
	s.Begin(frontier.Limits(limits))
	// The guide may overestimate, and shortening takes off more, so the limit on cost must not bind too soon.
	s.car, s.ceiling, s.capped = car, 2*(car.maxCost(limits)+car.stride()), false
	s.out.carSearch, s.in.carSearch, s.in.backward = s, s, true
	return s
}

func (s *carSearch) release() {
	s.out.fell()
	s.in.fell()
	s.car = nil
	carSearches.Put(s)
}

// run searches for a path from any start to any goal, and leaves it or the best
// partial one in s.path. All runs count towards the same limits.
func (s *carSearch) run(ctx context.Context, starts, goals []curve.Pose) error {
	if len(goals) == 0 {
		return errNoGoal
	}
	s.goals = goals
	giveUp := math.MaxInt
	if cells := len(s.car.costmap.costs); cells <= largestExactGuide {
		// An exact guide is worth its price once the search has spent as much.
		giveUp = s.Expanded + max(cells/cellsPerExpansion, 8*patience)
	}
	err := s.attempt(ctx, starts, false, giveUp)
	if errors.Is(err, errMisled) {
		err = s.attempt(ctx, starts, true, math.MaxInt)
	}
	if s.capped && errors.Is(err, astar.ErrNoPath) {
		err = frontier.ErrCostLimit
	}
	switch {
	case s.found():
		s.path, s.spare = s.car.shorten(ctx, s.path, s.spare)
		s.Resume(ctx, 0) // notes a cancellation
		err = nil
	case frontier.HasPath(err) && s.out.nearest != frontier.None:
		s.path = s.out.appendBranch(s.path, s.out.nearest)
		slices.Reverse(s.path)
	}
	return err
}

func (s *carSearch) found() bool { return !math.IsInf(s.cost, 1) }

// satisfied reports whether to stop looking for a cheaper path. The first is
// seldom the best, so the search goes on, and for longer the more it has to gain.
func (s *carSearch) satisfied() bool {
	estimate := s.out.nodes[0].h
	excess := (s.cost - estimate) / (estimate + s.car.stride())
	return float64(s.Expanded-s.firstAt) >= min(8*excess, 4)*float64(min(s.firstAt, 10_000)+patience)
}

// affords reports whether a pose with this cost and estimate can be of any use.
func (s *carSearch) affords(g, h float64) bool {
	s.capped = s.capped || g+h > s.ceiling
	return g+h <= s.ceiling && g+h/overestimate < s.cost
}

// attempt is run under one guide, which it gives up at a count of expansions.
func (s *carSearch) attempt(ctx context.Context, starts []curve.Pose, exact bool, giveUp int) error {
	s.path, s.cost = s.path[:0], math.Inf(1)
	s.out.fell()
	s.in.fell()
	if !s.Resume(ctx, 0) {
		return s.Err()
	}
	guide := s.car.newGuide(exact)
	s.out.plant(ctx, guide, starts, s.goals)
	for s.Resume(ctx, math.MaxInt) {
		switch {
		case len(s.out.nodes) == 0:
			return errWalledOff
		case s.found() && s.satisfied():
			return nil
		case s.Expanded >= giveUp && !s.found():
			return errMisled
		case !s.out.grow(ctx) && ctx.Err() == nil:
			return errStuckStart
		case s.out.stalled < patience/2:
		case s.in.levels == 0:
			s.in.plant(ctx, guide, s.goals, starts)
		case !s.in.grow(ctx) && ctx.Err() == nil:
			return errStuckGoal
		}
	}
	return s.Err()
}

// reachOut tries to finish the path by a curve from a node of either tree.
func (s *carSearch) reachOut(t *carTree, node int32) {
	n, car := &t.nodes[node], s.car
	// From farther off, a single curve is seldom clear.
	if n.h < 12*car.radius+16*car.stride() || n.parent == frontier.None {
		if t.backward {
			s.join(0, node)
		} else {
			s.finish(node, junction{Pose: s.aimFrom(n.pose)}, frontier.None, 0)
		}
	}
	if n.parent == frontier.None && !t.backward {
		for _, goal := range s.goals {
			if car.nextTo(n.pose, goal) {
				s.finish(node, junction{Pose: goal}, frontier.None, 0)
			}
		}
	}
	if s.in.levels == 0 {
		return
	}
	// A node of the other tree is easily joined if it lies a little way on, and faces the same way.
	other, onward := &s.in, float64(n.gear)*car.radius
	if t.backward {
		other, onward = &s.out, -onward
	}
	switch met, ok := other.holder(n.pose.Drive(curve.Arc{Length: onward}), n.yaw); {
	case ok && t.backward:
		s.join(met, node)
	case ok:
		s.join(node, met)
	}
}

// aimFrom returns the goal that looks easiest to reach from a pose.
func (s *carSearch) aimFrom(pose curve.Pose) (goal curve.Pose) {
	least := math.Inf(1)
	for _, g := range s.goals {
		way := g.At - pose.At
		distance := curve.Norm(way)
		// Close by, the car should keep its heading. From afar, it should arrive the way it goes.
		heading := way + pose.Heading*complex(s.car.margin, 0)
		if effort := distance - s.car.radius*dot(heading, g.Heading)/curve.Norm(heading); effort < least {
			goal, least = g, effort
		}
	}
	return goal
}

func (s *carSearch) join(out, in int32) {
	n := &s.in.nodes[in]
	s.finish(out, junction{n.pose, n.gear}, in, n.g)
}

// finish keeps the path through a node of the first tree, a curve, and the rest
// of the way from a node of the second, if it is clear and the cheapest so far.
func (s *carSearch) finish(out int32, to junction, in int32, rest float64) {
	const tries = 3
	n := &s.out.nodes[out]
	budget := s.cost - n.g - rest - leastGain
	if curve.Norm(to.At-n.pose.At) >= budget {
		return
	}
	link, cost, ok := s.car.connect(s.spare[:0], junction{n.pose, n.gear}, to, budget, tries)
	if s.spare = link; !ok {
		return
	}
	if !s.found() {
		s.firstAt = s.Expanded
	}
	s.cost, s.path = n.g+cost+rest, s.out.appendBranch(s.path[:0], out)
	slices.Reverse(s.path)
	if s.path = append(s.path, link...); in != frontier.None {
		s.path = s.in.appendBranch(s.path, in)
	}
}
