package robot

import (
	"image"
	"math"
	"slices"

	"github.com/astar/astar/internal/curve"
)

// A round car escapes from the inscribed zone on a single arc, over the cells
// that an [escape] allows. A polygon that touches an obstacle has no such zone to leave.

// excused returns the footprint for the way out from a start, or nil if there is no escape from there.
func (m *carModel) excused(start curve.Pose) *footprint {
	// The start may lie on the edge of the cell that it touches.
	cell, hit := m.overlap(start)
	if !m.round() || !hit || m.costmap.Cost(cell) != InscribedCost {
		return nil
	}
	e := m.costmap.newEscape(cell)
	return &footprint{solid: m.solid.without(e.area, e.allows), outline: m.outline, margin: validatingMargin}
}

// without returns a copy in which some cells of an area are free.
func (s *solidCells) without(area image.Rectangle, free func(image.Point) bool) *solidCells {
	fewer := &solidCells{s.bounds, s.stride, slices.Clone(s.bits)}
	for cell := range cellsOf(area) {
		if free(cell) {
			fewer.bits[(cell.Y+1)*s.stride+(cell.X+1)>>3] &^= 1 << ((cell.X + 1) & 7)
		}
	}
	return fewer
}

// waysOut returns the ways from a start to the first poses at which the car fits, each with both its ends.
func (m *carModel) waysOut(start curve.Pose) (ways [][]curve.Pose) {
	excused := m.excused(start)
	if excused == nil || !excused.fits(start) {
		return nil
	}
	body, length := m.lenient(), min(1, m.radius*widestPoseTurn)
	for _, arc := range m.steerings(length, length) {
		way := []curve.Pose{start}
		// A straight ends at the edge of the excused area, and a turn at half a circle.
		for at := start; float64(len(way))*math.Abs(arc.Curvature*length) < math.Pi; {
			if _, hit := body.orElse(excused, at).sweep(at, arc); hit {
				break
			}
			at = at.Drive(arc)
			if way = append(way, at); m.fits(at) {
				ways = append(ways, way)
				break
			}
		}
	}
	return ways
}

// orElse returns the footprint that judges the step from a pose: the excused one, if any, while the car is not out.
func (f *footprint) orElse(excused *footprint, at curve.Pose) *footprint {
	if excused == nil || f.fits(at) {
		return f
	}
	return excused
}
