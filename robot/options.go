package robot

import (
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Options adjust a search. The zero value finds the cheapest path for a round
// robot that turns on the spot.
type Options struct {
	// Car, if set, plans for a robot with a turning radius.
	Car *Car
	// Tolerance lets the path end up to this many metres from a goal that cannot
	// be reached, as near to it as possible. The result is then Partial.
	Tolerance float64
	// Escape leads out from a start that is too near an obstacle, which is otherwise an error.
	Escape bool
	// Smooth cuts the path down to waypoints that lines of any angle join.
	Smooth bool
	// Previous is the path that the robot is following. What is left of it is
	// kept, unless that is blocked or costs more than the best path by the Margin.
	Previous []Pose
	// Margin is a share of the best path's cost. Nil means [DefaultMargin].
	Margin *float64
	// Limits count expansions as the engine does, and cost as the Result does.
	Limits astar.Limits
}

// Result is a path of poses in the world. Its Cost is in metres, each weighted
// by 1 + the cost of its cell / 252.
type Result struct {
	astar.Result[Pose, float64]
	// Meters is the length of the path; for a car, along its arcs.
	Meters float64
	// Reverse[i] reports that a car drives backwards from Path[i] to Path[i+1].
	Reverse []bool
}

// Check returns the error that these options would give in any search of the costmap.
func (c *Costmap) Check(o Options) error {
	if o.Car != nil {
		if err := o.Car.check(c.frame.Resolution); err != nil {
			return err
		}
	}
	switch {
	case o.Car != nil && o.Smooth:
		return frontier.Invalidf("smoothing joins poses by straight lines, which a car cannot drive: its path is smooth already")
	case !frontier.Valid(o.Tolerance):
		return frontier.Invalidf("the tolerance is %v: it must be finite and not negative", o.Tolerance)
	case o.Margin != nil && !frontier.Valid(*o.Margin):
		return frontier.Invalidf("the margin is %v: it must be finite and not negative", *o.Margin)
	case slices.ContainsFunc(o.Previous, func(p Pose) bool { return !p.finite() }):
		return frontier.Invalidf("the previous path has a pose that is not finite")
	}
	config := frontier.Config{Limits: frontier.Limits(o.Limits)}
	return config.Check()
}
