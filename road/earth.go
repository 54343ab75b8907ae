package road

import (
	"math"
	"strconv"

	"github.com/astar/astar/internal/boxtree"
)

// Point is a place on the Earth, in degrees.
type Point struct{ Lat, Lon float64 }

const (
	earthRadius    = 6_371_008.8 // the mean, in metres
	radians        = math.Pi / 180
	unitsPerDegree = 1e7 // as OpenStreetMap keeps them
	metersPerUnit  = earthRadius * radians / unitsPerDegree
)

// String returns "lat,lon".
func (p Point) String() string {
	return strconv.FormatFloat(p.Lat, 'f', -1, 64) + "," + strconv.FormatFloat(p.Lon, 'f', -1, 64)
}

// Distance returns the metres to another point, along a great circle.
func (p Point) Distance(q Point) float64 {
	north, east := math.Sin((q.Lat-p.Lat)*radians/2), math.Sin((q.Lon-p.Lon)*radians/2)
	haversine := float64(north*north) + float64(math.Cos(p.Lat*radians)*math.Cos(q.Lat*radians)*east*east)
	return 2 * earthRadius * math.Asin(math.Sqrt(min(haversine, 1)))
}

// Bearing returns the direction in which to set out for another point, in degrees clockwise from north.
func (p Point) Bearing(q Point) float64 {
	sinP, cosP := math.Sincos(p.Lat * radians)
	sinQ, cosQ := math.Sincos(q.Lat * radians)
	sinEast, cosEast := math.Sincos((q.Lon - p.Lon) * radians)
	return math.Mod(math.Atan2(sinEast*cosQ, cosP*sinQ-sinP*cosQ*cosEast)/radians+360, 360)
}

func (p Point) onEarth() bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 180 }

func (p Point) clamped() Point { return Point{max(-90, min(p.Lat, 90)), max(-180, min(p.Lon, 180))} }

// A coord is a point in whole units.
type coord struct{ lat, lon int32 }

func (p Point) coord() coord {
	return coord{int32(math.Round(p.Lat * unitsPerDegree)), int32(math.Round(p.Lon * unitsPerDegree))}
}

func (c coord) point() Point {
	return Point{float64(c.lat) / unitsPerDegree, float64(c.lon) / unitsPerDegree}
}

func boxAround(points ...coord) boxtree.Box {
	box := boxtree.Empty
	for _, c := range points {
		box = box.Union(boxtree.Box{MinX: c.lon, MinY: c.lat, MaxX: c.lon, MaxY: c.lat})
	}
	return box
}

func boxOf(b boxtree.Box) Box {
	return Box{coord{b.MinY, b.MinX}.point(), coord{b.MaxY, b.MaxX}.point()}
}

// A plane is the flat map that is true to shape around one latitude: the width of a unit of longitude there.
type plane float64

func planeAt(c coord) plane { return plane(math.Cos(c.point().Lat * radians)) }

// A vector is in units of latitude.
type vector struct{ east, north float64 }

func (p plane) between(a, b coord) vector {
	return vector{float64(int64(b.lon)-int64(a.lon)) * float64(p), float64(int64(b.lat) - int64(a.lat))}
}

// The conversions stop arm64 from fusing the operations into another result.
func (v vector) dot(w vector) float64   { return float64(v.east*w.east) + float64(v.north*w.north) }
func (v vector) cross(w vector) float64 { return float64(v.east*w.north) - float64(v.north*w.east) }
func (v vector) length() float64        { return math.Sqrt(v.dot(v)) }

// lineMeters returns the length of a line.
func lineMeters(line []coord) (meters float64) {
	for i, c := range line[1:] {
		meters += line[i].point().Distance(c.point())
	}
	return meters
}
