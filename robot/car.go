package robot

import (
	"math"

	"github.com/astar/astar/internal/frontier"
)

// Car describes a robot that cannot turn on the spot. Its poses are those of
// the point that never moves sideways: for a car, the middle of the rear axle.
//
// Its paths come from Hybrid A*. They are arcs and straights on which the
// footprint touches nothing, and are never marked optimal.
type Car struct {
	// TurningRadius is that of the tightest circle that it can drive, in metres.
	TurningRadius float64
	// Reverse lets it drive backwards.
	Reverse bool
	// Footprint is its outline, which need not be convex. Without one it is
	// round, with the costmap's Radius.
	Footprint []Point
	// YawTolerance is how many radians it may face away from the goal's heading
	// at the end. From π up, any heading will do.
	YawTolerance float64
	// Penalties are by default those of [Car.DefaultPenalties].
	Penalties *Penalties
}

// Point is a place on a robot, in metres: X ahead of its pose, and Y to the left.
type Point struct{ X, Y float64 }

// Penalties add to the cost of a car's path. The zero value adds nothing.
type Penalties struct {
	// Reverse is the share that driving backwards costs extra: 1 doubles it.
	Reverse float64
	// Turn is the share that the tightest turn costs extra.
	Turn float64
	// Cusp is the cost of each change of gear, in metres.
	Cusp float64
}

// The limits on a [Car].
const (
	// MaxFootprintPoints is the most points that a footprint may have.
	MaxFootprintPoints = 256
	// DefaultCarStates is how many states a search stores before it gives up,
	// unless Limits.States says otherwise.
	DefaultCarStates = 2_000_000

	maxPenalty                         = 1e6
	minTurningRadius, maxTurningRadius = 0.1, MaxSide // in cells
)

// DefaultPenalties make reversing twice as dear, a turn 5% dearer, and a change
// of gear as dear as one turning radius of driving.
func (car *Car) DefaultPenalties() Penalties {
	return Penalties{Reverse: 1, Turn: 0.05, Cusp: car.TurningRadius}
}

func (car *Car) penalties() Penalties {
	if car.Penalties == nil {
		return car.DefaultPenalties()
	}
	return *car.Penalties
}

// InscribedRadius returns that of the largest circle around the car's pose that
// its footprint covers. It is the Radius to inflate a costmap by.
func (car *Car) InscribedRadius() float64 {
	if o := car.outline(1); o.contains(0) {
		return o.distance(0)
	}
	return 0
}

func (car *Car) outline(resolution float64) outline {
	o := make(outline, max(1, len(car.Footprint)))
	for i, p := range car.Footprint {
		o[i] = complex(p.X/resolution, p.Y/resolution)
	}
	return o
}

// check returns an error if the car makes no sense on cells of this size.
func (car *Car) check(resolution float64) error {
	switch n, radius := len(car.Footprint), car.TurningRadius/resolution; {
	case !(car.TurningRadius > 0) || !finite(car.TurningRadius):
		return frontier.Invalidf("the turning radius is %v: it must be a positive number of metres", car.TurningRadius)
	case radius < minTurningRadius || radius > maxTurningRadius:
		return frontier.Invalidf("the turning radius is %v m: on cells of %v m it must be from %.4g to %.4g m",
			car.TurningRadius, resolution, minTurningRadius*resolution, maxTurningRadius*resolution)
	case !(car.YawTolerance >= 0):
		return frontier.Invalidf("the yaw tolerance is %v: it must be a number, and not negative", car.YawTolerance)
	case n == 1 || n == 2 || n > MaxFootprintPoints:
		return frontier.Invalidf("a footprint needs from 3 to %d points, but has %d", MaxFootprintPoints, n)
	}
	for i, p := range car.Footprint {
		if !finite(p.X) || !finite(p.Y) {
			return frontier.Invalidf("point %d of the footprint, (%v, %v), is not finite", i+1, p.X, p.Y)
		}
		if math.Hypot(p.X, p.Y) > MaxInflation*resolution {
			return frontier.Invalidf("the footprint reaches over %d cells of %v m: is it in metres?", MaxInflation, resolution)
		}
	}
	if p := car.Penalties; p != nil && !(min(p.Reverse, p.Turn, p.Cusp) >= 0 && max(p.Reverse, p.Turn, p.Cusp) <= maxPenalty) {
		return frontier.Invalidf("the penalties are %+v: each must be from 0 to %.0f", *p, maxPenalty)
	}
	if len(car.Footprint) > 0 {
		return car.outline(1).check()
	}
	return nil
}
