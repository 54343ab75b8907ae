package robot

import (
	"fmt"
	"image"
	"math"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
)

// MaxSide is the most cells that a map may have on a side. In all it may have [grid.MaxCells].
const MaxSide = 1 << 15

// Pose is a position in metres, and a heading in radians anticlockwise from the x axis.
type Pose struct{ X, Y, Yaw float64 }

// Distance returns the length of the straight line to another pose.
func (p Pose) Distance(to Pose) float64 { return math.Hypot(to.X-p.X, to.Y-p.Y) }

func (p Pose) finite() bool { return finite(p.X) && finite(p.Y) && finite(p.Yaw) }

// place is the position as messages give it.
func (p Pose) place() string { return fmt.Sprintf("(%.6g, %.6g)", p.X, p.Y) }

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// Frame lays a rectangle of square cells in the world. As in ROS, cell (0,0) is
// at the lower left, and y counts rows upwards.
type Frame struct {
	Width, Height int
	// Resolution is the side of a cell, in metres.
	Resolution float64
	// Origin is the outer corner of cell (0,0). Its Yaw turns the map about that corner.
	Origin Pose
}

// Bounds returns the rectangle of cells.
func (f Frame) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, f.Height) }

// ToMap returns a pose as seen from the origin, in cells: cell (x,y) then
// reaches from x to x+1 and from y to y+1.
func (f Frame) ToMap(world Pose) Pose {
	sin, cos := math.Sincos(f.Origin.Yaw)
	x, y := world.X-f.Origin.X, world.Y-f.Origin.Y
	return Pose{
		X:   (float64(cos*x) + float64(sin*y)) / f.Resolution,
		Y:   (float64(cos*y) - float64(sin*x)) / f.Resolution,
		Yaw: wrapYaw(world.Yaw - f.Origin.Yaw),
	}
}

// ToWorld undoes [Frame.ToMap].
func (f Frame) ToWorld(local Pose) Pose {
	sin, cos := math.Sincos(f.Origin.Yaw)
	x, y := float64(local.X*f.Resolution), float64(local.Y*f.Resolution)
	return Pose{
		X:   f.Origin.X + (float64(cos*x) - float64(sin*y)),
		Y:   f.Origin.Y + (float64(sin*x) + float64(cos*y)),
		Yaw: wrapYaw(local.Yaw + f.Origin.Yaw),
	}
}

// Cell returns the cell that holds a position, and whether that is on the map.
func (f Frame) Cell(world Pose) (cell image.Point, ok bool) {
	cell = cellOf(f.ToMap(world))
	return cell, world.finite() && cell.In(f.Bounds())
}

// Center returns the middle of a cell, heading along the map's rows.
func (f Frame) Center(cell image.Point) Pose { return f.ToWorld(centerOf(cell)) }

// rounding is the share of a cell that arithmetic may lose: 0.15 m is in the
// fourth cell of 0.05 m, though the quotient falls just short of 3.
const rounding = 1e-7

func cellOf(local Pose) image.Point {
	floor := func(v float64) int { return int(math.Floor(min(max(v+rounding, -1), MaxSide))) }
	return image.Pt(floor(local.X), floor(local.Y))
}

func centerOf(cell image.Point) Pose { return Pose{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5} }

// wrapYaw returns the same heading between -π and π.
func wrapYaw(yaw float64) float64 {
	if math.Abs(yaw) <= math.Pi {
		return yaw
	}
	return math.Remainder(yaw, 2*math.Pi)
}

// Check returns an error if no map can have this frame.
func (f Frame) Check() error {
	switch {
	case f.Width > MaxSide || f.Height > MaxSide:
		return frontier.Invalidf("a %d×%d map is too large: the limit is %d cells a side", f.Width, f.Height, MaxSide)
	case !(f.Resolution >= 1e-6 && f.Resolution <= 1e6):
		return frontier.Invalidf("the resolution is %v: it must be from 1e-6 to 1e6 metres a cell", f.Resolution)
	case !f.Origin.finite():
		return frontier.Invalidf("the origin %v is not finite", f.Origin)
	}
	return grid.CheckSize(f.Width, f.Height)
}

// checkCells is Check for a frame that comes with an array of cells.
func (f Frame) checkCells(count int) error {
	if err := f.Check(); err != nil {
		return err
	}
	if count != f.Width*f.Height {
		return frontier.Invalidf("a %d×%d map needs %d cells, but has %d", f.Width, f.Height, f.Width*f.Height, count)
	}
	return nil
}
