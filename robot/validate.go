package robot

import (
	"fmt"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Collision is the [astar.ErrNoPath] for a path that the robot cannot follow.
type Collision struct {
	// Index is that of the first pose that the robot does not reach.
	Index int
	// Pose is where it is stopped.
	Pose Pose
	// Reason is one of those of an [EndError] or, for a car, [ErrTooSharp], [ErrSideways] or [ErrReversing].
	Reason error
}

func (e *Collision) Error() string {
	return fmt.Sprintf("the path is blocked before its pose %d: %s is %v", e.Index, e.Pose.place(), e.Reason)
}

func (e *Collision) Unwrap() error { return astar.ErrNoPath }

// Validate checks the whole motion along a path from any planner, and returns
// what it costs now. If the robot would hit something, the error is a [*Collision].
// Poses may be any distance apart, and are joined by straight lines or, for a
// car, by arcs. Of the options, only Car and Escape have a bearing.
func (c *Costmap) Validate(path []Pose, options Options) (cost float64, err error) {
	if err := options.Check(); err != nil {
		return 0, err
	}
	var result Result
	result.Path = path
	err = c.measure(&result, &options)
	return result.Cost, err
}

// measure validates a result's path, and fills in what follows from it.
func (c *Costmap) measure(result *Result, o *Options) (err error) {
	if len(result.Path) == 0 {
		return frontier.Invalidf("the path is empty")
	}
	for i, pose := range result.Path {
		if !pose.finite() {
			return frontier.Invalidf("pose %d of the path, %v, is not finite", i, pose)
		}
		if _, ok := c.frame.Cell(pose); !ok {
			return &Collision{i, pose, ErrOffMap}
		}
	}
	if o.Car != nil {
		return c.measureCarPath(result, o)
	}
	result.Length = Length(result.Path)
	result.Cost, err = c.walk(result.Path, o.Escape)
	return err
}

// walk is measure for a robot that turns on the spot, along a path on the map.
func (c *Costmap) walk(path []Pose, mayEscape bool) (cost float64, err error) {
	at, open := c.frame.ToMap(path[0]), c.open
	if start := cellOf(at); mayEscape && c.Cost(start) == Inscribed {
		open = c.newEscape(start).untilOut()
	} else if !open(start) {
		return 0, &Collision{0, path[0], c.obstruction(start)}
	}
	for i, pose := range path {
		next := c.frame.ToMap(pose)
		if cell, blocked := c.legBarrier(at, next, open); blocked {
			return 0, &Collision{i, c.frame.Center(cell), c.obstruction(cell)}
		}
		cost, at = cost+c.legCost(at, next), next
	}
	return cost * c.frame.Resolution, nil
}
