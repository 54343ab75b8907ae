package robot

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// CollisionError is the [astar.ErrNoPath] for a path that the robot cannot follow.
type CollisionError struct {
	// Index is that of the first pose that the robot does not reach.
	Index int
	// Pose is where it is stopped.
	Pose Pose
	// Reason is one of those of an [EndError] or, for a car, [ErrTooSharp], [ErrSideways] or [ErrReversing].
	Reason error
}

func (e *CollisionError) Error() string {
	return fmt.Sprintf("the path is blocked before its pose %d: %s is %v", e.Index, e.Pose.place(), e.Reason)
}

func (e *CollisionError) Unwrap() error { return astar.ErrNoPath }

// Validate checks the whole motion along a path from any planner, and returns it
// with its Meters, its gears and what it costs now. If the robot would hit something,
// the error is a [*CollisionError]. Poses may be any distance apart, and are joined by
// straight lines or, for a car, by arcs. Of the options, only Car and Escape have a bearing.
func (c *Costmap) Validate(path []Pose, options Options) (result Result, err error) {
	if err := c.Check(options); err != nil {
		return result, err
	}
	result.Path = path
	err = c.measure(&result, &options)
	return result, err
}

// measure validates a result's path, and fills in what follows from it.
func (c *Costmap) measure(result *Result, o *Options) error {
	if len(result.Path) == 0 {
		return frontier.Invalidf("the path is empty")
	}
	if i := slices.IndexFunc(result.Path, func(p Pose) bool { return !p.finite() }); i >= 0 {
		return frontier.Invalidf("pose %d of the path, %v, is not finite", i, result.Path[i])
	}
	for i, pose := range result.Path {
		if _, ok := c.frame.Cell(pose); ok {
			continue
		}
		var sooner error
		if i > 0 {
			_, sooner = c.Validate(result.Path[:i], *o)
		}
		return cmp.Or(sooner, error(&CollisionError{i, pose, ErrOffMap}))
	}
	if o.Car != nil {
		return c.newCarModel(o.Car).drive(result, o.Escape, math.Inf(1))
	}
	return c.walk(result, o.Escape)
}

// walk is measure for a robot that turns on the spot, along a path on the map.
func (c *Costmap) walk(result *Result, mayEscape bool) error {
	path := result.Path
	at, open := c.frame.ToMap(path[0]), c.open
	if start := cellOf(at); mayEscape && c.Cost(start) == InscribedCost {
		open = c.newEscape(start).untilOut()
	} else if !open(start) {
		return &CollisionError{0, path[0], c.obstruction(start)}
	}
	var cost, meters float64
	for i, pose := range path[1:] {
		next := c.frame.ToMap(pose)
		if cell, blocked := c.legBarrier(at, next, open); blocked {
			return &CollisionError{i + 1, c.frame.Center(cell), c.obstruction(cell)}
		}
		cost, meters, at = cost+c.legCost(at, next), meters+path[i].Distance(pose), next
	}
	result.Cost, result.Meters = cost*c.frame.Resolution, meters
	return nil
}
