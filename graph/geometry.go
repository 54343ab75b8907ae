package graph

import "math"

// Layout is the kind of a graph's coordinates.
type Layout int

const (
	// NoLayout means that some vertex has no coordinates.
	NoLayout Layout = iota
	// Plane coordinates are x and y, in any unit.
	Plane
	// Geographic coordinates are longitude and latitude, in degrees.
	Geographic
)

type position struct{ x, y float64 }

// geometry bounds costs by straight lines. On the Earth it uses the chord,
// which is as good as the arc over any road's length and needs no trigonometry.
type geometry struct {
	layout    Layout
	positions []position
	points    []point // near the positions, but see tighten
	// scale is the least cost per unit of length of any edge. It is taken from
	// the points as rounded, so the bound holds whatever the units and the errors.
	scale float64
}

// A point is relative to the first vertex, which leaves float32 enough digits.
type point struct{ x, y, z float32 }

func (p point) distance(q point) float64 {
	x, y, z := float64(p.x)-float64(q.x), float64(p.y)-float64(q.y), float64(p.z)-float64(q.z)
	// The conversions stop arm64 from fusing the operations into another result.
	return math.Sqrt(float64(x*x) + float64(y*y) + float64(z*z))
}

// line bounds the cost between a vertex and a point.
func (g *geometry) line(v int32, p point) float64 { return float64(g.scale * g.points[v].distance(p)) }

func newGeometry(layout Layout, positions []position, out adjacency) geometry {
	g := geometry{layout, positions, make([]point, len(positions)), 0}
	x0, y0, z0 := g.inSpace(positions[0])
	fit := func(offset float64) float32 { return float32(max(-math.MaxFloat32, min(offset, math.MaxFloat32))) }
	for v, p := range positions {
		x, y, z := g.inSpace(p)
		g.points[v] = point{fit(x - x0), fit(y - y0), fit(z - z0)}
	}
	g.scale = leastRate(g.points, out)
	g.tighten(out)
	return g
}

// roundingMargin keeps a scale on the safe side of its last digits.
const roundingMargin = 1 - 1e-14

// leastRate returns the least cost per unit of length of any arc, or 0 if none has a length.
func leastRate(points []point, out adjacency) float64 {
	rate := math.Inf(1)
	for from, a := range out.all() {
		if length := points[from].distance(points[a.to]); a.cost < rate*length {
			rate = a.cost / length
		}
	}
	if math.IsInf(rate, 1) {
		return 0
	}
	return rate * roundingMargin
}

func (g *geometry) inSpace(p position) (x, y, z float64) {
	if g.layout == Plane {
		return p.x, p.y, 0
	}
	const radians = math.Pi / 180
	sinLon, cosLon := math.Sincos(p.x * radians)
	sinLat, cosLat := math.Sincos(p.y * radians)
	return float64(cosLat * cosLon), float64(cosLat * sinLon), sinLat
}
