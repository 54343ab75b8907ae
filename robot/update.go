package robot

import (
	"image"
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// Update replaces the occupancy in an area of cells, row by row from its least
// y, as a map_msgs/OccupancyGridUpdate does. It takes time only for that area
// and the inflation around it. Keep-out zones stay.
func (c *Costmap) Update(area image.Rectangle, occupancy []int8) error {
	switch {
	case area != area.Canon() || !area.In(c.frame.Bounds()):
		return frontier.Invalidf("the area %v is not within the %d×%d map", area, c.frame.Width, c.frame.Height)
	case len(occupancy) != area.Dx()*area.Dy():
		return frontier.Invalidf("the area %v needs %d cells, but has %d", area, area.Dx()*area.Dy(), len(occupancy))
	}
	if err := checkOccupancy(area, occupancy); err != nil {
		return err
	}
	c.repaint(area, func(cell image.Point, _ uint8) uint8 {
		return costOf(occupancy[(cell.Y-area.Min.Y)*area.Dx()+cell.X-area.Min.X])
	})
	return nil
}

// AddObstacle marks as occupied every cell that a disc touches. With a radius of
// 0 that is one cell. What lies off the map is left out.
func (c *Costmap) AddObstacle(center Pose, radius float64) error {
	if !center.finite() || !frontier.Valid(radius) {
		return frontier.Invalidf("an obstacle at %s of radius %v: the numbers must be finite, and the radius not negative", center.place(), radius)
	}
	middle, reach := c.frame.ToMap(center), radius/c.frame.Resolution
	box := image.Rectangle{
		Min: cellOf(Pose{X: middle.X - reach, Y: middle.Y - reach}),
		Max: cellOf(Pose{X: middle.X + reach, Y: middle.Y + reach}).Add(image.Pt(1, 1)),
	}
	c.repaint(box.Intersect(c.frame.Bounds()), func(cell image.Point, old uint8) uint8 {
		at := centerOf(cell)
		gapX, gapY := max(math.Abs(at.X-middle.X)-0.5, 0), max(math.Abs(at.Y-middle.Y)-0.5, 0)
		if math.Hypot(gapX, gapY) < reach || cell == cellOf(middle) {
			return LethalCost
		}
		return old
	})
	return nil
}

// repaint changes the costs before inflation, and mends all that follows from them.
func (c *Costmap) repaint(area image.Rectangle, paint func(cell image.Point, old uint8) uint8) {
	var changed image.Rectangle
	for cell := range cellsOf(area) {
		i := c.index(cell)
		cost := paint(cell, c.bare[i])
		if c.keepOut != nil {
			cost = raise(cost, c.keepOut[i])
		}
		if cost != c.bare[i] {
			c.bare[i], changed = cost, changed.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
		}
	}
	if changed.Empty() {
		return
	}
	c.edits++
	c.forgetDistances()
	changed = changed.Inset(-c.falloff.reach).Intersect(c.frame.Bounds())
	c.inflate(changed)
	if g := c.floor.grid; g != nil {
		for cell := range cellsOf(changed) {
			_ = g.Set(cell, c.gridCost(c.Cost(cell))) // the cell and the cost are sound
		}
	}
}

// Clone returns a copy that can be updated while others search this costmap.
// It does not carry the index of [Costmap.Prepare].
func (c *Costmap) Clone() *Costmap {
	clone := &Costmap{frame: c.frame, config: c.config, falloff: c.falloff, keepOut: c.keepOut, bare: slices.Clone(c.bare), costs: slices.Clone(c.costs)}
	clone.forgetDistances()
	return clone
}
