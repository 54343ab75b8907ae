package robot

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
)

// reach searches from a cell to the goal or, if that is out of reach, to the
// nearest place within the tolerance.
func (c *Costmap) reach(ctx context.Context, start image.Point, to Pose, tolerance float64, options grid.Options) (found grid.Result, err error) {
	goal, err := c.checkEnd("goal", to)
	if err == nil {
		if found, err = c.ground().FindWith(ctx, start, goal, options); !errors.Is(err, astar.ErrNoPath) {
			return found, err
		}
	}
	if tolerance == 0 {
		return found, err
	}
	ends := c.nearestInReach([]image.Point{start}, c.frame.ToMap(to), tolerance/c.frame.Resolution)
	if len(ends) == 0 {
		return found, fmt.Errorf("%w, and no place within the tolerance is in reach", err)
	}
	found, err = c.ground().FindAny(ctx, start, ends, options)
	found.Partial = err == nil
	return found, err
}

// nearestInReach returns the cells, of those joined to a start, whose centres
// are nearest to a position on the map and no further than so many cells.
func (c *Costmap) nearestInReach(starts []image.Point, goal Pose, within float64) (nearest []image.Point) {
	consider := func(cell image.Point) {
		if !c.open(cell) {
			return
		}
		if distance := centerOf(cell).Distance(goal); distance <= within+rounding && c.joined(starts, cell) {
			if distance < within-rounding {
				nearest, within = nearest[:0], distance
			}
			nearest = append(nearest, cell)
		}
	}
	// It looks in ever wider squares. A start is in reach, so that comes to an end.
	middle, bounds := cellOf(goal), c.frame.Bounds()
	for ring := 1; float64(ring) <= math.Ceil(within)+1; ring++ {
		square := image.Rectangle{Min: middle, Max: middle.Add(image.Pt(1, 1))}.Inset(-ring)
		for y := max(square.Min.Y, 0); y < min(square.Max.Y, bounds.Max.Y); y++ {
			if y != square.Min.Y && y != square.Max.Y-1 {
				consider(image.Pt(square.Min.X, y))
				consider(image.Pt(square.Max.X-1, y))
				continue
			}
			for x := max(square.Min.X, 0); x < min(square.Max.X, bounds.Max.X); x++ {
				consider(image.Pt(x, y))
			}
		}
	}
	return nearest
}

// joined reports whether a path leads from any of some cells to another.
func (c *Costmap) joined(cells []image.Point, to image.Point) bool {
	return slices.ContainsFunc(cells, func(from image.Point) bool { return c.ground().Connected(from, to, c.moves()) })
}
