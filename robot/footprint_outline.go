package robot

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
)

// An outline is a polygon in the robot's own frame, in cells. It need not be convex.
type outline []complex128

// check returns an error unless this is the outline of a robot whose pose is at the origin.
func (o outline) check() error {
	area := 0.0
	bearings := make([]float64, len(o))
	for i, a := range o {
		b := o[(i+1)%len(o)]
		area, bearings[i] = area+cross(a, b), cmplx.Phase(a)
		for j, c := range o[:i] {
			if d := o[j+1]; cross(b-a, c-a)*cross(b-a, d-a) < 0 && cross(d-c, a-c)*cross(d-c, b-c) < 0 {
				return frontier.Invalidf("the footprint's edges from points %d and %d cross: list the points in order around it", j+1, i+1)
			}
		}
	}
	if area == 0 {
		return frontier.Invalidf("the footprint has no area")
	}
	slices.Sort(bearings)
	last := bearings[len(o)-1] - 2*math.Pi
	for _, bearing := range bearings {
		if bearing-last > math.Pi+rounding && !slices.Contains(o, 0) {
			return frontier.Invalidf("the footprint lies all to one side of (0, 0): its points are measured from the robot's pose")
		}
		last = bearing
	}
	return nil
}

// distance returns how far a point is from the nearest edge, inside or out.
func (o outline) distance(p complex128) float64 {
	least, a := math.Inf(1), o[len(o)-1]
	for _, b := range o {
		edge, way := b-a, p-a
		if along := dot(way, edge); along > 0 && along < dot(edge, edge) {
			way -= edge * complex(along/dot(edge, edge), 0)
		}
		if squared := dot(way, way); squared < least {
			least = squared
		}
		a = b
	}
	return math.Sqrt(least)
}

func dot(a, b complex128) float64 { return real(a)*real(b) + imag(a)*imag(b) }

// cross is positive if b points to the left of a.
func cross(a, b complex128) float64 { return float64(real(a)*imag(b)) - float64(imag(a)*real(b)) }

// contains reports whether the outline winds round a point.
func (o outline) contains(p complex128) bool {
	winding, a := 0, o[len(o)-1]
	for _, b := range o {
		switch side := cross(b-a, p-a); {
		case imag(a) <= imag(p) && imag(p) < imag(b) && side > 0:
			winding++
		case imag(b) <= imag(p) && imag(p) < imag(a) && side < 0:
			winding--
		}
		a = b
	}
	return winding != 0
}

// enclosingCircle returns a circle around the outline, centred on its bounding box.
func (o outline) enclosingCircle() (center complex128, radius float64) {
	low, high := o[0], o[0]
	for _, p := range o {
		low = complex(min(real(low), real(p)), min(imag(low), imag(p)))
		high = complex(max(real(high), real(p)), max(imag(high), imag(p)))
	}
	center = (low + high) / 2
	for _, p := range o {
		radius = max(radius, curve.Norm(p-center))
	}
	return center, radius
}

// inscribedCircle returns a circle inside the outline that is nearly as large
// as any. Of several it prefers that nearest to the origin, which turning moves least.
func (o outline) inscribedCircle() (center complex128, radius float64) {
	const samples = 12
	middle, reach := o.enclosingCircle()
	center, best := o[0], math.Inf(-1)
	try := func(p complex128) {
		depth := o.distance(p)
		if merit := depth - curve.Norm(p)/100; merit > best && o.contains(p) {
			center, radius, best = p, depth, merit
		}
	}
	try(0)
	for x := -samples; x <= samples; x++ {
		for y := -samples; y <= samples; y++ {
			try(middle + complex(float64(x)*reach/samples, float64(y)*reach/samples))
		}
	}
	return center, radius
}
