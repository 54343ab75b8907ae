package robot

import (
	"math"
	"slices"

	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
)

// A car's path is poses, of which each two that follow are joined by one arc or
// straight: the one that turns the first heading into the second.

// Why a car cannot drive from one pose to the next. Each is an [astar.ErrInvalid].
var (
	ErrTooSharp  = frontier.Invalidf("on a turn that is too sharp for the car")
	ErrSideways  = frontier.Invalidf("off to the side of where the car's headings lead")
	ErrReversing = frontier.Invalidf("behind a car that cannot reverse")
)

const (
	// slip and yawSlip are how far, in cells and radians, a path may be off by the rounding of its numbers.
	slip, yawSlip = 1e-3, 1e-5
	// widestPoseTurn and one cell are the most that lie between two poses.
	widestPoseTurn = math.Pi / 16
)

// Cusps returns the indexes of the poses at which a car stops and changes gear.
func (r Result) Cusps() (indexes []int) {
	for i := 1; i < len(r.Reverse); i++ {
		if r.Reverse[i] != r.Reverse[i-1] {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func samePose(a, b curve.Pose) bool {
	return curve.Norm(a.At-b.At) < slip/10 && curve.Norm(a.Heading-b.Heading) < yawSlip/10
}

// appendPoses appends poses in the world along the motions, without that at their start.
func (m *carModel) appendPoses(poses []Pose, path []motion) []Pose {
	poses = slices.Grow(poses, int(m.stride()+1)*len(path))
	for len(path) > 0 {
		at, arc := path[0].from, path[0].arc
		for path = path[1:]; len(path) > 0 && path[0].arc.Curvature == arc.Curvature && gearOf(path[0].arc) == gearOf(arc); path = path[1:] {
			arc.Length += path[0].arc.Length
		}
		pieces := math.Ceil(math.Abs(arc.Length)*max(1, math.Abs(arc.Curvature)/widestPoseTurn) - 10*rounding)
		move := arc.Part(1 / pieces).Move()
		for range int(pieces) {
			at = at.Then(move)
			poses = append(poses, m.costmap.worldPose(at))
		}
	}
	return poses
}

// drive goes along the result's path, and fills in its Cost, Meters and Reverse.
// It cuts the path off where it would cost more than maxCost.
func (m *carModel) drive(result *Result, mayEscape bool, maxCost float64) error {
	c, path := m.costmap, result.Path
	at, body := c.carPose(path[0]), m.lenient()
	var excused *footprint
	if mayEscape {
		excused = m.excused(at)
	}
	if cell, hit := body.orElse(excused, at).overlap(at); hit {
		return &CollisionError{0, c.frame.Center(cell), c.obstruction(cell)}
	}
	var cost, length float64
	var last gear
	reverse := make([]bool, 0, len(path)-1)
	for i, pose := range path[1:] {
		next := c.carPose(pose)
		arc := curve.Between(at, next)
		if reason := m.refuses(at, arc, next); reason != nil {
			return &CollisionError{i + 1, pose, reason}
		}
		if cell, hit := body.orElse(excused, at).sweep(at, arc); hit {
			return &CollisionError{i + 1, c.frame.Center(cell), c.obstruction(cell)}
		}
		step := m.motion(at, arc).cost
		if math.Abs(arc.Length) > slip { // else its gear is mere rounding
			step, last = step+m.shift(last, gearOf(arc)), gearOf(arc)
		}
		if cost+step > maxCost {
			break
		}
		cost, length, reverse, at = cost+step, length+math.Abs(arc.Length), append(reverse, last < 0), next
	}
	result.Path, result.Reverse = path[:len(reverse)+1], reverse
	result.Cost, result.Meters = cost*c.frame.Resolution, length*c.frame.Resolution
	return nil
}

// refuses returns why the car cannot get from one pose to the next by the arc between them, or nil.
func (m *carModel) refuses(from curve.Pose, arc curve.Arc, to curve.Pose) error {
	end := from.Drive(arc)
	switch {
	case curve.Norm(end.At-to.At) > slip:
		return ErrSideways
	case curve.Norm(end.Heading-to.Heading) > yawSlip, math.Abs(arc.Curvature*arc.Length) > (math.Abs(arc.Length)+slip)/m.radius+yawSlip:
		return ErrTooSharp
	case arc.Length < -slip && !m.reverses:
		return ErrReversing
	}
	return nil
}
