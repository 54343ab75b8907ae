package robot

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/astar/astar"
)

// An escape leads a robot out of the inscribed zone, where a bad estimate of its
// position or a new obstacle has put it. The way comes no nearer to any obstacle
// than the start is, and stays close by, so it is no licence for narrow gaps.
type escape struct {
	*Costmap
	start   image.Point
	area    image.Rectangle
	window  image.Rectangle // the area, and the obstacles that bear on it
	squared []uint32        // distances, row by row in the window
}

func (c *Costmap) newEscape(start image.Point) *escape {
	radius := int(math.Ceil(c.config.Radius/c.frame.Resolution)) + 1
	e := &escape{Costmap: c, start: start}
	e.area = image.Rectangle{Min: start, Max: start.Add(image.Pt(1, 1))}.Inset(-3 * radius).Intersect(c.frame.Bounds())
	e.window = e.area.Inset(-radius).Intersect(c.frame.Bounds())
	e.squared = make([]uint32, e.window.Dx()*e.window.Dy())
	c.transform(e.window, MaxSide, func(y int, squared []uint32) { copy(e.squared[(y-e.window.Min.Y)*e.window.Dx():], squared) })
	return e
}

func (e *escape) distance(cell image.Point) uint32 {
	p := cell.Sub(e.window.Min)
	return e.squared[p.Y*e.window.Dx()+p.X]
}

// allows reports whether the way out may enter a cell.
func (e *escape) allows(cell image.Point) bool {
	if e.Cost(cell) != InscribedCost || !cell.In(e.area) {
		return e.open(cell)
	}
	seen := e.bare[e.index(cell)] != UnknownCost || e.config.AllowUnknown
	return seen && e.distance(cell) >= e.distance(e.start)
}

// untilOut is allows for the cells of one path, in order: once out, it stays out.
func (e *escape) untilOut() func(image.Point) bool {
	out := false
	return func(cell image.Point) bool {
		out = out || e.open(cell)
		return e.open(cell) || !out && e.allows(cell)
	}
}

// find returns the cells of the shortest way out. Of several pockets it takes one
// that leads on to the goal or else nearest to it, within so many cells.
func (e *escape) find(ctx context.Context, goal Pose, tolerance float64) (way astar.Result[image.Point, float64], err error) {
	var pockets []image.Point // a cell of each
	way, err = e.search(ctx, func(cell image.Point) bool {
		if !e.open(cell) || e.joined(pockets, cell) {
			return false
		}
		pockets = append(pockets, cell)
		return e.ground().Connected(cell, cellOf(goal), e.moves())
	})
	switch {
	case !errors.Is(err, astar.ErrNoPath):
		return way, err
	case len(pockets) == 0:
		return way, fmt.Errorf("%w: the start is too near an obstacle, and has no way out that comes no nearer", err)
	}
	ends := e.nearestInReach(pockets, goal, tolerance)
	return e.search(ctx, func(cell image.Point) bool { return e.open(cell) && (len(ends) == 0 || e.joined(ends, cell)) })
}

func (e *escape) search(ctx context.Context, isExit func(image.Point) bool) (astar.Result[image.Point, float64], error) {
	return astar.Search(ctx, astar.Problem[image.Point, float64]{
		Start: e.start,
		Goal:  isExit,
		Neighbors: func(from image.Point, visit func(image.Point, float64)) {
			if e.open(from) {
				return
			}
			for step := range cellsOf(image.Rect(-1, -1, 2, 2)) {
				if _, blocked := e.barrier(from, from.Add(step), e.allows); !blocked {
					visit(from.Add(step), stride(from, from.Add(step)))
				}
			}
		},
	})
}
