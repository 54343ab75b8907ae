package road

import (
	"cmp"
	"slices"

	"github.com/astar/astar/internal/boxtree"
	"github.com/astar/astar/internal/frontier"
)

// Polygon is an outer ring, followed by its holes. A ring need not repeat its first point.
type Polygon [][]Point

// Area is some polygons, with their borders, made ready to be avoided. They may
// overlap. Their sides are straight in latitude and longitude, as in GeoJSON.
// Any number of searches may share one.
type Area struct {
	sides []side // the leaves of the tree
	tree  boxtree.Tree
}

type side struct {
	a, b    coord
	polygon int32
}

// NewArea returns the area that the polygons cover. Of none it returns nil, which is the empty area.
func NewArea(polygons ...Polygon) (*Area, error) {
	var sides []side
	for i, polygon := range polygons {
		for _, ring := range polygon {
			if len(ring) < 3 {
				return nil, frontier.Invalidf("polygon %d has a ring of %d points: it needs at least 3", i+1, len(ring))
			}
			for j, p := range ring {
				if !p.onEarth() {
					return nil, frontier.Invalidf("polygon %d has a point at latitude %v, longitude %v, which is not on the Earth", i+1, p.Lat, p.Lon)
				}
				sides = append(sides, side{p.coord(), ring[(j+1)%len(ring)].coord(), int32(i)})
			}
		}
	}
	if len(sides) == 0 {
		return nil, nil
	}
	return &Area{sides, boxtree.New(sides, func(s side) boxtree.Box { return boxAround(s.a, s.b) })}, nil
}

// Bounds returns the box around an area that is not empty.
func (a *Area) Bounds() Box { return boxOf(a.tree.Bounds()) }

// holds reports whether a point is inside, or on the border. A ray from it crosses some polygon's sides an odd number of times.
func (a *Area) holds(c coord) bool {
	ray := boxAround(c)
	if a == nil || !a.tree.Bounds().Meets(ray) {
		return false
	}
	ray.MaxX = a.tree.Bounds().MaxX
	crossed := make([]int32, 0, 16)
	for leaf := range a.tree.Within(ray) {
		s := a.sides[leaf]
		turn := orientation(s.a, s.b, c)
		if turn == 0 && boxAround(s.a, s.b).Meets(boxAround(c)) {
			return true
		}
		if rises := s.b.lat > c.lat; rises != (s.a.lat > c.lat) && rises == (turn > 0) {
			crossed = append(crossed, s.polygon)
		}
	}
	slices.Sort(crossed)
	for i := 0; i < len(crossed); i += 2 {
		if i+1 == len(crossed) || crossed[i] != crossed[i+1] {
			return true
		}
	}
	return false
}

// touches reports whether a line has any point in the area.
func (a *Area) touches(line []coord) bool {
	if a == nil || !a.tree.Bounds().Meets(boxAround(line...)) {
		return false
	}
	for i, q := range line[1:] {
		p := line[i]
		for leaf := range a.tree.Within(boxAround(p, q)) {
			// As their boxes meet, this also holds for lines along each other.
			s := a.sides[leaf]
			if orientation(s.a, s.b, p)*orientation(s.a, s.b, q) <= 0 && orientation(p, q, s.a)*orientation(p, q, s.b) <= 0 {
				return true
			}
		}
	}
	return a.holds(line[0])
}

// orientation returns 1 if c is left of the line from a to b, -1 if it is right, and 0 if it is on it.
// It is exact: a difference of longitudes times one of latitudes fits in 63 bits.
func orientation(a, b, c coord) int {
	return cmp.Compare((int64(b.lon)-int64(a.lon))*(int64(c.lat)-int64(a.lat)), (int64(b.lat)-int64(a.lat))*(int64(c.lon)-int64(a.lon)))
}
