package robot

import (
	"image"
	"iter"
	"math"
)

// cornerSlack is how near to a corner, in cells, a line counts as passing
// through it. It lets a diagonal stay one after its ends were printed and read.
const cornerSlack = 1e-4

// crossed yields the steps from cell to cell of the line between two positions
// on the map. A step is diagonal only through a corner.
func crossed(a, b Pose) iter.Seq2[image.Point, image.Point] {
	return func(yield func(from, to image.Point) bool) {
		cell, last := cellOf(a), cellOf(b)
		dx, dy := math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)
		step, slack := image.Pt(towards(cell.X, last.X), towards(cell.Y, last.Y)), cornerSlack*(dx+dy)
		for cell != last {
			// The line leaves by one side or the other of the corner ahead.
			toSideX := math.Abs(float64(cell.X+max(step.X, 0)) - a.X)
			toSideY := math.Abs(float64(cell.Y+max(step.Y, 0)) - a.Y)
			lead, next := float64(toSideX*dy)-float64(toSideY*dx), cell
			if cell.X != last.X && (lead <= slack || cell.Y == last.Y) {
				next.X += step.X
			}
			if cell.Y != last.Y && (lead >= -slack || cell.X == last.X) {
				next.Y += step.Y
			}
			if !yield(cell, next) {
				return
			}
			cell = next
		}
	}
}

func towards(from, to int) int { return min(max(to-from, -1), 1) }

// legCost is the distance between the cells of a leg's ends, times the mean weight
// of the cells that it enters. For a step to a neighbour that is Smac's cost.
func (c *Costmap) legCost(a, b Pose) float64 {
	sum, count := 0.0, 0
	for _, cell := range crossed(a, b) {
		sum += weight(c.Cost(cell))
		count++
	}
	if count == 0 {
		return 0
	}
	return float64(stride(cellOf(a), cellOf(b)) * sum / float64(count))
}

// stride is the distance between the centres of two cells.
func stride(a, b image.Point) float64 {
	d := b.Sub(a)
	return math.Sqrt(float64(d.X*d.X + d.Y*d.Y))
}

// barrier returns the cell that forbids a step to a neighbour, if there is one.
// open tells which cells the robot's centre may enter.
func (c *Costmap) barrier(from, to image.Point, open func(image.Point) bool) (cell image.Point, blocked bool) {
	if !open(to) {
		return to, true
	}
	if from.X != to.X && from.Y != to.Y {
		for _, side := range [...]image.Point{{from.X, to.Y}, {to.X, from.Y}} {
			if c.Cost(side) == LethalCost || !c.cutsCorners() && !open(side) {
				return side, true
			}
		}
	}
	return to, false
}

// legBarrier is barrier for a whole leg.
func (c *Costmap) legBarrier(a, b Pose, open func(image.Point) bool) (cell image.Point, blocked bool) {
	for from, to := range crossed(a, b) {
		if cell, blocked = c.barrier(from, to, open); blocked {
			break
		}
	}
	return cell, blocked
}

func (c *Costmap) open(cell image.Point) bool { return c.passable(c.Cost(cell)) }

// cellsOf yields the cells of an area, row by row.
func cellsOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for cell := area.Min; cell.Y < area.Max.Y; cell.Y++ {
			for cell.X = area.Min.X; cell.X < area.Max.X; cell.X++ {
				if !yield(cell) {
					return
				}
			}
		}
	}
}
