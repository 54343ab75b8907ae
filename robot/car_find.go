package robot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
)

// engineHybrid is the Engine of a car's result.
const engineHybrid = "hybrid"

// findCar is FindWith for Options.Car.
func (c *Costmap) findCar(ctx context.Context, from, to Pose, o *Options) (Result, error) {
	car := c.newCarModel(o.Car)
	leads, err := car.leads(from, o.Escape)
	if err != nil {
		return Result{}, err
	}
	if _, onMap := c.frame.Cell(to); !onMap {
		return Result{}, car.checkEnd("goal", to)
	}
	starts := make([]curve.Pose, len(leads))
	for i, lead := range leads {
		starts[i] = lead[len(lead)-1]
	}

	s := newCarSearch(car, o.Limits)
	defer s.release()
	var result Result
	miss, outcome := s.approach(ctx, starts, to, o.Tolerance)
	if frontier.HasPath(outcome) {
		path := []Pose{from}
		for _, pose := range leads[s.origin(starts, c.carPose(to))][1:] {
			path = append(path, c.worldPose(pose))
		}
		if path = car.appendPoses(path, s.path); len(path) > 1 && samePose(c.carPose(path[len(path)-1]), c.carPose(to)) {
			path[len(path)-1] = to // exactly, whatever the rounding
		}
		result.Path = path
		if err := car.drive(&result, o.Escape, car.maxCost(o.Limits)); err != nil {
			return Result{}, errors.New("astar: internal error: the car's path fails its own check: " + err.Error())
		}
		if outcome == nil && len(result.Path) < len(path) {
			// A search that was cut short might have found a cheaper path.
			outcome = cmp.Or(s.interruption(), frontier.ErrCostLimit)
		}
	}
	if errors.Is(outcome, astar.ErrLimit) && o.Limits == (astar.Limits{}) {
		outcome = fmt.Errorf("%w: there is probably no way that the car can drive", outcome)
	}
	result.Engine, result.Counts, result.Partial = engineHybrid, astar.Counts(s.Counts), outcome == nil && miss > 0
	return result, outcome
}

// leads returns the ways from the start to where a search may begin: the start alone, unless the car must escape.
func (m *carModel) leads(from Pose, mayEscape bool) ([][]curve.Pose, error) {
	err, start := m.checkEnd("start", from), m.costmap.carPose(from)
	switch {
	case err == nil:
		return [][]curve.Pose{{start}}, nil
	case !mayEscape || !errors.Is(err, ErrTooNear):
		return nil, err
	case !m.round():
		return nil, fmt.Errorf("%w: the footprint touches it, so there is no escape", err)
	}
	if ways := m.waysOut(start); len(ways) > 0 {
		return ways, nil
	}
	return nil, fmt.Errorf("%w: the start is too near an obstacle, and no arc leads out that comes no nearer", astar.ErrNoPath)
}

// approach runs the search to the goal or, failing that, to ever wider circles
// around it. It returns the radius of the last, in cells.
func (s *carSearch) approach(ctx context.Context, starts []curve.Pose, to Pose, tolerance float64) (miss float64, outcome error) {
	c := s.car.costmap
	goal, widest := c.carPose(to), min(tolerance/c.frame.Resolution, float64(c.frame.Width+c.frame.Height))
	failure := s.run(ctx, starts, s.car.goalsAround(starts, goal, 0))
	if frontier.HasPath(failure) {
		return 0, failure
	}
	if errors.Is(failure, errNoGoal) {
		failure = cmp.Or(s.car.checkEnd("goal", to), failure)
	}
	for outcome = failure; miss < widest; {
		next := max(miss+1, miss*1.25)
		if errors.Is(outcome, errStuckGoal) { // each such failure takes long
			next = max(next, miss+s.car.radius/4)
		} else if errors.Is(outcome, errStuckStart) { // all that the car can reach is known
			gap := s.out.gapTo(goal.At)
			if next = max(next, gap); gap > widest {
				break
			}
		}
		miss = min(next, widest)
		if outcome = s.run(ctx, starts, s.car.goalsAround(starts, goal, miss)); frontier.HasPath(outcome) {
			return miss, outcome
		}
	}
	if tolerance > 0 {
		failure = fmt.Errorf("%w, and no pose within the tolerance is in reach", failure)
	}
	return 0, failure
}

// interruption returns the limit or the cancellation that has ended the search, if any has.
func (s *carSearch) interruption() error {
	if s.Running() {
		return nil
	}
	return s.Err()
}

// origin returns the index of the start at which the path begins. One without motions begins at its goal.
func (s *carSearch) origin(starts []curve.Pose, goal curve.Pose) int {
	first := goal
	if len(s.path) > 0 {
		first = s.path[0].from
	}
	return max(0, slices.IndexFunc(starts, func(start curve.Pose) bool { return samePose(start, first) }))
}

// goalsAround returns the poses that fit on a circle around the goal, and face
// its way to within the tolerance.
func (m *carModel) goalsAround(starts []curve.Pose, goal curve.Pose, radius float64) (goals []curve.Pose) {
	const mostPlaces, yawSpacing = 96, math.Pi / 16
	places := min(max(1, 4*math.Ceil(math.Pi/2*radius)), mostPlaces)
	turns := math.Ceil(m.yawTolerance / yawSpacing)
	for place := range int(places) {
		at := goal.Place(cmplx.Rect(radius, 2*math.Pi*float64(place)/places))
		for turn := -turns; turn <= turns; turn++ {
			goals = append(goals, curve.Pose{At: at, Heading: goal.Heading * cmplx.Rect(1, m.yawTolerance*turn/max(turns, 1))})
		}
		// From close by, the car might have to drive a loop for any of those headings.
		for _, start := range starts {
			direct := curve.Pose{At: at, Heading: start.Heading}
			if chord := start.See(at); curve.Norm(chord) >= slip/10 {
				direct.Heading *= cmplx.Rect(1, 2*cmplx.Phase(chord))
			}
			if turns > 0 && math.Abs(cmplx.Phase(direct.Heading/goal.Heading)) <= m.yawTolerance && m.nextTo(start, direct) {
				goals = append(goals, direct)
			}
		}
	}
	return slices.DeleteFunc(goals, func(pose curve.Pose) bool { return !m.fits(pose) })
}

// nextTo reports whether a single arc, no longer than a half of the tightest circle, leads from one pose to another.
func (m *carModel) nextTo(from, to curve.Pose) bool {
	arc := curve.Between(from, to)
	return math.Abs(arc.Length) <= math.Pi*m.radius && m.refuses(from, arc, to) == nil
}
