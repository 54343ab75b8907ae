// Package curve finds the shortest ways between two poses for a car that has
// the plane to itself: Dubins (1957) curves forwards, and Reeds and Shepp
// (1990) curves with reversing.
//
// Points and directions are complex numbers, so that turning is multiplying.
package curve

import (
	"math"
	"math/cmplx"
)

// Pose is where a car stands and which way it faces.
type Pose struct {
	At      complex128
	Heading complex128 // of length 1
}

// NewPose returns the pose at (x, y) that faces yaw radians to the left of the x axis.
func NewPose(x, y, yaw float64) Pose { return Pose{complex(x, y), cmplx.Rect(1, yaw)} }

// Yaw returns the heading as an angle from -π to π.
func (p Pose) Yaw() float64 { return cmplx.Phase(p.Heading) }

// Place returns where a point of the car's own frame, with x ahead and y to the left, lies.
func (p Pose) Place(point complex128) complex128 { return p.At + point*p.Heading }

// See is the inverse of Place.
func (p Pose) See(point complex128) complex128 { return (point - p.At) * cmplx.Conj(p.Heading) }

// Then returns where the car ends if it makes, from p, the move that takes it from the origin to move.
func (p Pose) Then(move Pose) Pose { return Pose{p.Place(move.At), p.Heading * move.Heading} }

// Drive returns the pose at the end of an arc that starts at p.
func (p Pose) Drive(arc Arc) Pose { return p.Then(arc.Move()) }

// Arc is a stretch driven without moving the steering wheel.
type Arc struct {
	Curvature float64 // positive with the wheel to the left, and 0 on a straight
	Length    float64 // negative in reverse
}

// Move returns the end of the arc if it starts at the origin, facing along the x axis.
func (a Arc) Move() Pose {
	if a.Curvature == 0 {
		return Pose{complex(a.Length, 0), 1}
	}
	// The chord points halfway between the two headings. This form stays exact on the gentlest bends.
	sin, cos := math.Sincos(a.Curvature * a.Length / 2)
	half, chord := complex(cos, sin), 2*sin/a.Curvature
	return Pose{complex(chord*cos, chord*sin), half * half}
}

// Part returns the first share of the arc.
func (a Arc) Part(share float64) Arc { return Arc{a.Curvature, a.Length * share} }

// Between returns the arc of at most half a turn that changes the one heading
// into the other, and ends as near to the second position as such an arc can.
func Between(from, to Pose) Arc {
	turn := cmplx.Phase(to.Heading * cmplx.Conj(from.Heading))
	chord := real(from.See(to.At) * cmplx.Rect(1, -turn/2))
	if turn == 0 || chord == 0 {
		return Arc{0, chord}
	}
	curvature := 2 * math.Sin(turn/2) / chord
	return Arc{curvature, turn / curvature}
}

// Curve is a series of up to five arcs.
type Curve struct {
	arcs  [5]Arc
	count int
}

// Arcs returns the arcs in the order in which they are driven. None is empty.
func (c *Curve) Arcs() []Arc { return c.arcs[:c.count] }

// Length returns the distance driven, in both gears.
func (c *Curve) Length() (length float64) {
	for _, arc := range c.Arcs() {
		length += math.Abs(arc.Length)
	}
	return length
}

// Norm is cmplx.Abs without its slow guard against overflow.
func Norm(z complex128) float64 { return math.Sqrt(real(z)*real(z) + imag(z)*imag(z)) }
