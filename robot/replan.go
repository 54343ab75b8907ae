package robot

import (
	"context"
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// DefaultMargin keeps a path that costs up to a tenth more than the best. With
// none, a robot may turn back and forth between two routes that cost about the same.
const DefaultMargin = 0.1

const engineKept = "previous"

// Kept reports whether the path is the rest of [Options.Previous].
func (r Result) Kept() bool { return r.Engine == engineKept }

// keep returns the rest of the previous path, if it still leads where the best
// path does, is open, and is not clearly worse. If the search for the best
// failed or got less far, any open path will do.
func (c *Costmap) keep(ctx context.Context, from, to Pose, o *Options, best *Result, outcome error) (kept Result, ok bool) {
	end := o.Previous[len(o.Previous)-1]
	arrives := c.arrives(end, to, o.Car)
	if !arrives && (!best.Partial || end.Distance(to) > o.Tolerance || !o.Car.faces(end, to)) {
		return kept, false
	}
	if kept.Path = c.rejoin(ctx, from, o); kept.Path == nil {
		return kept, false
	}
	if last := &kept.Path[len(kept.Path)-1]; arrives && o.Car == nil && end.Distance(to) < samePlace {
		*last = to
	} else if arrives && o.Car == nil {
		kept.Path = append(kept.Path, to)
	}
	margin := DefaultMargin
	if o.Margin != nil {
		margin = *o.Margin
	}
	rivalled := outcome == nil && best.Partial != arrives
	if c.measure(&kept, o) != nil || rivalled && frontier.Below(best.Cost*(1+margin), kept.Cost) || o.Limits.Cost != nil && kept.Cost > *o.Limits.Cost {
		return kept, false
	}
	kept.Partial, kept.Engine, kept.Counts = !arrives, engineKept, best.Counts
	kept.Optimal = best.Optimal && !frontier.Below(best.Cost, kept.Cost)
	return kept, true
}

// samePlace is how many metres apart two poses may be by the rounding of their numbers.
const samePlace = 1e-6

// arrives reports whether a path with this end serves for the goal.
func (c *Costmap) arrives(end, goal Pose, car *Car) bool {
	if car != nil {
		return end.Distance(goal) < samePlace && car.faces(end, goal)
	}
	endCell, _ := c.frame.Cell(end)
	goalCell, _ := c.frame.Cell(goal)
	return endCell == goalCell
}

// faces reports whether a pose has the goal's heading. Without a car any heading will do.
func (car *Car) faces(pose, goal Pose) bool {
	return car == nil || math.Abs(wrapYaw(pose.Yaw-goal.Yaw)) <= car.YawTolerance+yawSlip
}

// rejoin returns the way from the robot onto the previous path and on along that, or nil.
func (c *Costmap) rejoin(ctx context.Context, from Pose, o *Options) []Pose {
	link := Options{Escape: o.Escape, Smooth: o.Smooth, Limits: o.Limits}
	turningRadius := 0.0
	if o.Car != nil {
		link.Car, turningRadius = new(*o.Car), o.Car.TurningRadius
		link.Car.YawTolerance = 0
	}
	rest := o.Previous[nextPose(o.Previous, from, turningRadius):]
	if _, err := c.Validate([]Pose{from, rest[0]}, link); err == nil {
		return slices.Concat([]Pose{from}, rest)
	}
	// A car that has strayed needs room to steer back.
	for room := 3 * turningRadius; room > 0 && len(rest) > 1; rest = rest[1:] {
		room -= rest[0].Distance(rest[1])
	}
	way, err := c.find(ctx, from, rest[0], &link)
	if err != nil {
		return nil
	}
	return append(way.Path, rest[1:]...)
}

// nextPose returns the index of the pose that ends the leg nearest to the robot.
// Of two legs that are as near it takes the later, so a pose that is reached is
// behind. A car's path may cross itself, so its heading counts too, as the way
// that it would take to turn.
func nextPose(path []Pose, robot Pose, turningRadius float64) (next int) {
	least := math.Inf(1)
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		turn := (math.Abs(wrapYaw(robot.Yaw-a.Yaw)) + math.Abs(wrapYaw(robot.Yaw-b.Yaw)) - math.Abs(wrapYaw(b.Yaw-a.Yaw))) / 2
		if distance := robot.distanceToLeg(a, b) + float64(turn*turningRadius); distance <= least+samePlace {
			next, least = i, min(least, distance)
		}
	}
	return next
}

func (p Pose) distanceToLeg(a, b Pose) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	share := 0.0
	if squared := float64(dx*dx) + float64(dy*dy); squared > 0 {
		share = min(max((float64((p.X-a.X)*dx)+float64((p.Y-a.Y)*dy))/squared, 0), 1)
	}
	return p.Distance(Pose{X: a.X + float64(share*dx), Y: a.Y + float64(share*dy)})
}
