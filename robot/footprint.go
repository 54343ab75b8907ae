package robot

import (
	"image"
	"math"

	"github.com/astar/astar/internal/curve"
)

// A footprint is checked along the whole of a motion, not at samples.
//
// A polygon that starts clear can first touch the cells in only two ways: one
// of its vertices meets a cell, or a jutting corner of the cells meets one of
// its edges. Either is a point that moves on a circle towards something still,
// and such a point can safely advance by its distance from that. A round robot
// is one vertex, since inflation has grown the obstacles by its radius.
type footprint struct {
	solid   *solidCells
	outline outline // of a round robot, the origin alone
	center  complex128
	reach   float64 // from the center
	// margin is the gap, in cells, below which the robot counts as touching.
	// A motion that passes keeps half of it throughout.
	margin  float64
	corners []complex128 // scratch
}

const (
	planningMargin = 1.0 / 64
	// validatingMargin is under half of that, so a planned path always passes.
	validatingMargin = planningMargin / 4
	// longestSweep bounds, in cells, the area that is scanned at once.
	longestSweep = 12
)

func (f *footprint) round() bool { return len(f.outline) == 1 }

// lenient returns the footprint with the margin for validating.
func (f footprint) lenient() *footprint {
	f.margin = validatingMargin
	return &f
}

// overlap returns a solid cell that the robot touches where it stands.
func (f *footprint) overlap(pose curve.Pose) (cell image.Point, hit bool) {
	a := pose.Place(f.outline[len(f.outline)-1])
	for _, vertex := range f.outline {
		b := pose.Place(vertex)
		length := curve.Norm(b - a)
		if f.approach(length, func(share float64) (gap float64) {
			gap, cell = f.solid.clearance(a + (b-a)*complex(share, 0))
			return gap
		}) {
			return cell, true
		}
		a = b
	}
	for _, corner := range f.cornersIn(f.solid.around(pose.Place(f.center), f.reach+1)) {
		if seen := pose.See(corner); f.outline.contains(seen) || f.outline.distance(seen) < f.margin {
			return f.solid.cellAtCorner(corner), true
		}
	}
	return cell, false
}

func (f *footprint) fits(pose curve.Pose) bool {
	_, hit := f.overlap(pose)
	return !hit
}

// sweep returns a solid cell that the robot touches on an arc, from a pose where it fits.
func (f *footprint) sweep(from curve.Pose, arc curve.Arc) (cell image.Point, hit bool) {
	pieces := math.Ceil(math.Abs(arc.Length) / longestSweep)
	if pieces <= 1 {
		return f.sweepPiece(from, arc)
	}
	arc = arc.Part(1 / pieces)
	for move := arc.Move(); pieces > 0 && !hit; pieces-- {
		cell, hit = f.sweepPiece(from, arc)
		from = from.Then(move)
	}
	return cell, hit
}

func (f *footprint) sweepPiece(from curve.Pose, arc curve.Arc) (cell image.Point, hit bool) {
	area := f.sweptArea(from, arc, f.center, f.reach)
	if !f.solid.any(area) {
		return cell, false
	}
	for _, vertex := range f.outline {
		if !f.round() && !f.solid.any(f.sweptArea(from, arc, vertex, 0)) {
			continue
		}
		if f.approach(travel(arc, vertex), func(share float64) (gap float64) {
			gap, cell = f.solid.clearance(from.Drive(arc.Part(share)).Place(vertex))
			return gap
		}) {
			return cell, true
		}
	}
	for _, corner := range f.cornersIn(area) {
		seen := from.See(corner)
		if f.approach(travel(arc, seen), func(share float64) float64 {
			return f.outline.distance(arc.Part(share).Move().See(seen))
		}) {
			return f.solid.cellAtCorner(corner), true
		}
	}
	return cell, false
}

// sweptArea returns the cells that a disc of the robot may come near on an arc.
func (f *footprint) sweptArea(from curve.Pose, arc curve.Arc, center complex128, radius float64) image.Rectangle {
	// A point strays from its tangent by at most half its way times the angle turned.
	tangent, turn := velocity(arc, center), math.Abs(arc.Curvature*arc.Length)
	return f.solid.around(from.Place(center+tangent*0.5), radius+f.margin+curve.Norm(tangent)*(1+turn)/2)
}

func (f *footprint) cornersIn(area image.Rectangle) []complex128 {
	if f.round() {
		return nil
	}
	f.corners = f.solid.appendCorners(f.corners[:0], area)
	return f.corners
}

// velocity returns how far a point of the robot's frame would go on an arc if it kept its first direction.
func velocity(arc curve.Arc, point complex128) complex128 {
	return complex(arc.Length, 0) + complex(0, arc.Curvature*arc.Length)*point
}

// travel returns the length of that point's way.
func travel(arc curve.Arc, point complex128) float64 { return curve.Norm(velocity(arc, point)) }

// approach reports whether a point that goes so far comes within the margin of
// something, given the gap after each share of its way.
func (f *footprint) approach(length float64, gap func(share float64) float64) (touches bool) {
	for share := 0.0; ; {
		room := gap(share)
		if room < f.margin {
			return true
		}
		if room-f.margin >= (1-share)*length {
			return false
		}
		share = min(share+room/length, 1)
	}
}
