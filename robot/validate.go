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
	// Reason is one of those of an [EndError].
	Reason error
}

func (e *Collision) Error() string {
	return fmt.Sprintf("the path is blocked before its pose %d: %s is %v", e.Index, e.Pose.place(), e.Reason)
}

func (e *Collision) Unwrap() error { return astar.ErrNoPath }

// Validate checks the whole motion along a path from any planner, and returns
// what it costs now. If the robot would hit something, the error is a [*Collision].
// Poses are joined by straight lines, and may be any distance apart. Of the
// options, only those that say how the robot moves have a bearing.
func (c *Costmap) Validate(path []Pose, options Options) (cost float64, err error) {
	if len(path) == 0 {
		return 0, frontier.Invalidf("the path is empty")
	}
	for i, pose := range path {
		if !pose.finite() {
			return 0, frontier.Invalidf("pose %d of the path, %v, is not finite", i, pose)
		}
		if _, ok := c.frame.Cell(pose); !ok {
			return 0, &Collision{i, pose, ErrOffMap}
		}
	}
	if err := options.Check(); err != nil {
		return 0, err
	}
	if options.Car != nil {
		return c.carPathCost(path, &options)
	}
	return c.walk(path, options.Escape)
}

// walk is Validate for a robot that turns on the spot, along a path on the map.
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
