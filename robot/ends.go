package robot

import (
	"image"

	"github.com/astar/astar/internal/frontier"
)

// Why the robot cannot be somewhere. Each is an [astar.ErrInvalid].
var (
	ErrOffMap     = frontier.Invalidf("off the map")
	ErrInObstacle = frontier.Invalidf("in an obstacle")
	ErrKeepOut    = frontier.Invalidf("in a keep-out zone")
	ErrTooNear    = frontier.Invalidf("too near an obstacle")
	ErrUnknown    = frontier.Invalidf("in unknown space")
)

// EndError says which end of a query is at fault, and why.
type EndError struct {
	// End is "start" or "goal".
	End  string
	Pose Pose
	// Reason is [ErrOffMap], [ErrInObstacle], [ErrKeepOut], [ErrTooNear] or [ErrUnknown].
	Reason error
}

func (e *EndError) Error() string {
	return "the " + e.End + " " + e.Pose.place() + " is " + e.Reason.Error()
}

func (e *EndError) Unwrap() error { return e.Reason }

// obstruction returns why the robot's centre cannot be in a cell, or nil.
func (c *Costmap) obstruction(cell image.Point) error {
	switch cost := c.Cost(cell); {
	case c.passable(cost):
		return nil
	case !cell.In(c.frame.Bounds()):
		return ErrOffMap
	case cost == UnknownCost:
		return ErrUnknown
	case cost == InscribedCost:
		return ErrTooNear
	case c.KeptOut(cell):
		return ErrKeepOut
	}
	return ErrInObstacle
}

// checkEnd returns the cell of the "start" or the "goal", and an error if the robot's centre cannot be there.
func (c *Costmap) checkEnd(end string, pose Pose) (image.Point, error) {
	if !pose.finite() {
		return image.Point{}, frontier.Invalidf("the %s %v is not finite", end, pose)
	}
	cell, _ := c.frame.Cell(pose)
	if reason := c.obstruction(cell); reason != nil {
		return cell, &EndError{end, pose, reason}
	}
	return cell, nil
}
