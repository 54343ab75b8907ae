package curve

import (
	"math"
	"math/cmplx"
)

// Every shortest curve begins on one of the start's two turning circles and
// ends on one of the goal's. What lies between, the bridge, depends only on how
// far apart their centres are. So a curve is found by building the bridge, and
// swinging it round the first circle until it meets the second.
//
// This file measures in turning radii, and describes the curves that begin to
// the left. The others are their mirror images.

const (
	left, straight, right = 1, 0, -1
	quarter               = math.Pi / 2
	// slack is what rounding can explain. Without it, a turn of nothing might
	// come out a hair short, and be driven as a full circle.
	slack = 1e-10
)

// A bridge leads from a left turn to a last turn. Its arcs are NaN if it cannot span the gap.
type bridge [3]Arc

// A word is one family of curves.
type word struct {
	last float64 // the way that the last arc turns
	span func(gap float64) bridge
}

var dubinsWords = []word{
	{left, func(gap float64) bridge { return bridge{{straight, gap}} }},
	{right, func(gap float64) bridge { return bridge{{straight, crossing(gap)}} }},
	{left, func(gap float64) bridge { return bridge{{right, 2*math.Pi - 2*math.Asin(gap/4)}} }},
}

// Each of these bridges can also be driven in the opposite gears, and the arcs
// at both ends take whichever gear is shorter. That covers all 48 words of the paper.
var reedsSheppWords = []word{
	dubinsWords[0],
	dubinsWords[1],
	{left, func(gap float64) bridge { return bridge{{right, 2 * math.Asin(gap/4)}} }},
	{left, func(gap float64) bridge { return bridge{{right, quarter}, {straight, crossing(gap) - 2}} }},
	{left, func(gap float64) bridge { return bridge{{straight, crossing(gap) - 2}, {right, quarter}} }},
	{right, func(gap float64) bridge { return bridge{{right, quarter}, {straight, gap - 2}} }},
	{right, func(gap float64) bridge { return bridge{{straight, gap - 2}, {left, quarter}} }},
	{right, func(gap float64) bridge {
		return bridge{{right, quarter}, {straight, crossing(gap) - 4}, {left, quarter}}
	}},
	{right, func(gap float64) bridge {
		turn := math.Acos((2 + gap) / 4)
		return bridge{{right, turn}, {left, -turn}}
	}},
	{right, func(gap float64) bridge {
		turn := math.Acos((20 - gap*gap) / 16)
		return bridge{{right, turn}, {left, turn}}
	}},
}

// crossing returns the length of the tangent that passes between two circles.
func crossing(gap float64) float64 { return math.Sqrt(gap*gap - 4) }

// Dubins appends the curves that lead forwards from one pose to another. The
// shortest of them is the shortest way there is.
func Dubins(curves []Curve, from, to Pose, radius float64) []Curve {
	return appendCurves(curves, from, to, radius, false)
}

// ReedsShepp is [Dubins] for a car that can reverse.
func ReedsShepp(curves []Curve, from, to Pose, radius float64) []Curve {
	return appendCurves(curves, from, to, radius, true)
}

func appendCurves(curves []Curve, from, to Pose, radius float64, reversing bool) []Curve {
	words, gears, wrap := dubinsWords, []float64{1}, forwardTurn
	if reversing {
		words, gears, wrap = reedsSheppWords, []float64{1, -1}, shorterTurn
	}
	goal := Pose{from.See(to.At) * complex(1/radius, 0), to.Heading * cmplx.Conj(from.Heading)}
	for _, mirror := range [...]float64{1, -1} {
		yaw := goal.Yaw()
		for _, last := range [...]float64{left, right} {
			gap, bearing := circles(goal, last)
			for _, w := range words {
				if w.last != last {
					continue
				}
				b := w.span(gap)
				reach, turned, ok := b.measure(last)
				if !ok {
					continue
				}
				for _, gear := range gears {
					// The opposite gears mirror the bridge in the y axis.
					first := wrap(bearing - quarter - gear*(reach-quarter))
					if gap == 0 && turned == 0 {
						first = 0 // the circles are one, so any bearing will do
					}
					curves = append(curves, Curve{})
					c := &curves[len(curves)-1]
					c.add(mirror*left, first, radius)
					for _, arc := range b {
						c.add(mirror*arc.Curvature, gear*arc.Length, radius)
					}
					c.add(mirror*last, wrap(last*(yaw-first-gear*turned)), radius)
				}
			}
		}
		goal = Pose{cmplx.Conj(goal.At), cmplx.Conj(goal.Heading)}
	}
	return curves
}

// circles returns the way from the centre of the origin's left circle to that
// of one of the goal's. Circles that touch or coincide do so exactly.
func circles(goal Pose, side float64) (gap, bearing float64) {
	way := goal.Place(complex(0, side)) - 1i
	gap = Norm(way)
	if whole := math.Round(gap); math.Abs(gap-whole) < slack {
		gap = whole
	}
	return gap, cmplx.Phase(way)
}

// measure drives the bridge from the origin. It returns the bearing of the last
// circle from the first, and how far the car has turned to the left.
func (b *bridge) measure(last float64) (bearing, turned float64, ok bool) {
	end := Pose{0, 1}
	for _, arc := range b {
		if math.IsNaN(arc.Length) {
			return 0, 0, false
		}
		end, turned = end.Drive(arc), turned+arc.Curvature*arc.Length
	}
	_, bearing = circles(end, last)
	return bearing, turned, true
}

func (c *Curve) add(steering, length, radius float64) {
	if math.Abs(length) > slack {
		c.arcs[c.count] = Arc{steering / radius, length * radius}
		c.count++
	}
}

// forwardTurn returns the equal angle from 0 to 2π.
func forwardTurn(angle float64) float64 {
	return angle - 2*math.Pi*math.Floor((angle+slack)/(2*math.Pi))
}

// shorterTurn returns the equal angle from -π to π.
func shorterTurn(angle float64) float64 {
	return angle - 2*math.Pi*math.RoundToEven(angle/(2*math.Pi))
}
