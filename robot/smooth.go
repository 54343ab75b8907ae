package robot

import (
	"image"
	"sort"

	"github.com/astar/astar/internal/frontier"
)

// smooth pulls a path tight, in place: it swaps each stretch for a line, for as
// far as that is safe and costs no more. The positions are on the map.
func (c *Costmap) smooth(path []Pose) []Pose {
	costs, lengths := make([]float64, len(path)), make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		costs[i], lengths[i] = costs[i-1]+c.legCost(path[i-1], path[i]), lengths[i-1]+path[i-1].Distance(path[i])
	}
	kept := 1
	for from := 0; from < len(path)-1; kept++ {
		fails := func(ahead int) bool {
			to := from + ahead
			if to >= len(path) {
				return true
			}
			a, b := path[from], path[to]
			alreadyStraight := lengths[to]-lengths[from] <= a.Distance(b)+rounding
			_, blocked := c.legBarrier(a, b, c.open)
			return blocked || frontier.Below(costs[to], costs[from]+c.legCost(a, b)) || !alreadyStraight && c.grazes(a, b)
		}
		// Doubling and then halving the reach tries few lines, and only one is long.
		good := 1
		for !fails(2 * good) {
			good *= 2
		}
		from += good + sort.Search(good-1, func(more int) bool { return fails(good + more + 1) })
		path[kept] = path[from]
	}
	return path[:kept]
}

// grazes reports whether a line might come within the radius of an obstacle.
// A cell's cost speaks only for its centre. But no point is nearer to an obstacle
// than the nearest of the four centres around it, so those are what count.
func (c *Costmap) grazes(a, b Pose) bool {
	a, b = Pose{X: a.X + 0.5, Y: a.Y + 0.5}, Pose{X: b.X + 0.5, Y: b.Y + 0.5}
	tooNear := func(corner image.Point) bool {
		for cell := range cellsOf(image.Rectangle{Min: corner, Max: corner}.Inset(-1).Intersect(c.frame.Bounds())) {
			if cost := c.Cost(cell); cost == InscribedCost || cost == LethalCost {
				return true
			}
		}
		return false
	}
	for _, corner := range crossed(a, b) {
		if tooNear(corner) {
			return true
		}
	}
	return tooNear(cellOf(a))
}
