package robot

import (
	"image"
	"math"
)

// addKeepOut lays a mask over the costmap. The two may differ in resolution,
// origin and yaw, so each cell of either marks the cell of the other under its
// centre: a coarse mask leaves no holes, and a fine one loses no thin line.
func (c *Costmap) addKeepOut(mask *Map) {
	if c.keepOut == nil {
		c.keepOut = make([]uint8, len(c.bare))
	}
	mark := func(cell, under int) {
		if occupancy := mask.Occupancy[under]; occupancy > Free {
			c.keepOut[cell] = max(c.keepOut[cell], costOf(occupancy))
			c.bare[cell] = raise(c.bare[cell], c.keepOut[cell])
		}
	}
	overlay(c.frame, mask.Frame, mark)
	if mask.Frame != c.frame {
		overlay(mask.Frame, c.frame, func(under, cell int) { mark(cell, under) })
	}
}

// overlay pairs the index of each cell of one frame with that of the other's cell at its centre.
func overlay(upper, lower Frame, visit func(upper, lower int)) {
	sin, cos := math.Sincos(upper.Origin.Yaw - lower.Origin.Yaw)
	scale, bounds := upper.Resolution/lower.Resolution, lower.Bounds()
	for y := range upper.Height {
		first := lower.ToMap(upper.Center(image.Pt(0, y)))
		for x := range upper.Width {
			along := float64(x) * scale
			if p := cellOf(Pose{X: first.X + float64(along*cos), Y: first.Y + float64(along*sin)}); p.In(bounds) {
				visit(y*upper.Width+x, p.Y*lower.Width+p.X)
			}
		}
	}
}
