package robot

import (
	"context"
	"sync"

	"github.com/astar/astar/grid"
)

// floor is the costmap as package grid searches it, cell for cell.
type floor struct {
	build sync.Once
	grid  *grid.Grid
}

func (c *Costmap) ground() *grid.Grid {
	c.floor.build.Do(func() {
		var costs [256]float64
		for cost := range costs {
			costs[cost] = c.gridCost(uint8(cost))
		}
		c.floor.grid, _ = grid.FromFunc(c.frame.Width, c.frame.Height, func(x, y int) float64 { // the size is checked
			return costs[c.costs[y*c.frame.Width+x]]
		})
	})
	return c.floor.grid
}

func (c *Costmap) gridCost(cost uint8) float64 {
	if c.passable(cost) {
		return weight(cost)
	}
	return grid.Wall
}

// cutsCorners reports whether a diagonal step may pass the corner of a blocked
// cell, as in Nav2. It may if the radius covers the cells beside an obstacle, for
// then that corner is never an obstacle's own.
func (c *Costmap) cutsCorners() bool { return c.falloff.costs[1] == InscribedCost }

func (c *Costmap) moves() grid.Moves {
	if c.cutsCorners() {
		return grid.Moves8Any
	}
	return grid.Moves8
}

// Warm builds now the tables that the first search would build. It is never needed for a right answer.
func (c *Costmap) Warm() { _ = c.ground().Warm(grid.Options{Moves: c.moves()}) } // these options are sound

// Prepare spends up to a few seconds on an index, which searches for a robot
// that turns on the spot then use until an update changes a cost. It needs the
// costmap to itself. progress may be nil.
func (c *Costmap) Prepare(ctx context.Context, progress func(done, total int)) error {
	return c.ground().Prepare(ctx, grid.Options{Moves: c.moves()}, progress)
}
