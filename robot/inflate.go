package robot

import (
	"image"
	"math"

	"github.com/astar/astar/internal/frontier"
)

// MaxInflation is the most cells that a robot's radius or the inflation may span.
const MaxInflation = 2000

// A falloff gives the cost of a cell by its distance from the nearest obstacle.
type falloff struct {
	reach int     // in cells; beyond it the cost is 0
	costs []uint8 // by squared distance, and a last 0 for all beyond
}

func newFalloff(config Config, resolution float64) (falloff, error) {
	if !frontier.Valid(config.Radius) || !frontier.Valid(config.InflationRadius) || !frontier.Valid(config.CostScaling) {
		return falloff{}, frontier.Invalidf("the radius, the inflation radius and the cost scaling must be finite and not negative")
	}
	span := max(config.Radius, config.InflationRadius)
	if span/resolution > MaxInflation {
		return falloff{}, frontier.Invalidf("a radius of %v m is over %d cells of %v m: is it in metres?", span, MaxInflation, resolution)
	}
	reach := int(math.Ceil(span/resolution - rounding)) // whole cells, as in Nav2
	costs := make([]uint8, reach*reach+2)
	for squared := range reach*reach + 1 {
		switch beyond := float64(math.Sqrt(float64(squared))*resolution) - config.Radius; {
		case beyond <= rounding*resolution:
			costs[squared] = InscribedCost
		case config.InflationRadius > config.Radius:
			costs[squared] = uint8(MaxPassableCost * math.Exp(-config.CostScaling*beyond))
		}
	}
	costs[0] = LethalCost
	return falloff{reach, costs}, nil
}

// inflate recomputes the costs in an area.
func (c *Costmap) inflate(area image.Rectangle) {
	window := area.Inset(-c.falloff.reach).Intersect(c.frame.Bounds())
	curve := c.falloff.costs
	c.transform(window, c.falloff.reach, func(y int, squared []uint32) {
		if y < area.Min.Y || y >= area.Max.Y {
			return
		}
		first := c.index(image.Pt(area.Min.X, y))
		costs := c.costs[first:][:area.Dx()]
		bare, squared := c.bare[first:][:len(costs)], squared[area.Min.X-window.Min.X:][:len(costs)]
		for x := range costs {
			costs[x] = raise(bare[x], curve[min(squared[x], uint32(len(curve)-1))])
		}
	})
}

// raise lays one cost over another. An unknown cell stays so unless it is then blocked.
func raise(cost, by uint8) uint8 {
	if cost == UnknownCost && by >= InscribedCost {
		return by
	}
	return max(cost, by)
}
