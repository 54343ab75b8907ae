package osrm

// Lines: Google's polyline encoding, GeoJSON, and simplifying for an overview.

import (
	"math"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

func (r *Request) addGeometry(o query.Object, line []road.Point) query.Object {
	if len(line) == 1 {
		line = []road.Point{line[0], line[0]} // a LineString has at least two
	}
	if r.geometries == "geojson" {
		return query.List(query.NewObject(o.Key("geometry")).Text("type", "LineString"), "coordinates", line, appendLocation).End()
	}
	return appendPolyline(o.Key("geometry"), line, polylineScale(r.geometries))
}

// A polyline holds the differences between coordinates, in groups of five bits, as characters from '?' on.
const (
	groupBits = 5
	moreFlag  = 1 << groupBits
	firstChar = '?'
)

func polylineScale(format string) float64 {
	if format == "polyline6" {
		return 1e6
	}
	return 1e5
}

// appendPolyline appends it as a JSON string.
func appendPolyline(buffer []byte, line []road.Point, scale float64) []byte {
	buffer = append(buffer, '"')
	var last [2]int64
	for _, p := range line {
		for i, degrees := range [2]float64{p.Lat, p.Lon} {
			units := int64(math.Round(degrees * scale))
			change := units - last[i]
			last[i] = units
			rest := change<<1 ^ change>>63 // the sign goes in the lowest bit
			for ; rest >= moreFlag; rest >>= groupBits {
				buffer = append(buffer, firstChar+byte(moreFlag|rest%moreFlag))
			}
			if buffer = append(buffer, firstChar+byte(rest)); firstChar+rest == '\\' {
				buffer = append(buffer, '\\')
			}
		}
	}
	return append(buffer, '"')
}

func decodePolyline(text string, scale float64) (line []road.Point, sound bool) {
	var at [2]int64
	var value int64
	numbers, shift := 0, 0
	for _, char := range []byte(text) {
		group := int64(char - firstChar)
		if group >= 2*moreFlag || shift > 32 {
			return nil, false
		}
		if value, shift = value|group%moreFlag<<shift, shift+groupBits; group >= moreFlag {
			continue
		}
		at[numbers%2] += value>>1 ^ -(value & 1)
		if value, shift, numbers = 0, 0, numbers+1; numbers%2 == 0 {
			line = append(line, road.Point{Lat: float64(at[0]) / scale, Lon: float64(at[1]) / scale})
		}
	}
	return line, shift == 0 && numbers%2 == 0
}

// simplified returns the route as it looks on a large screen that it just fits.
// It keeps the ends of its legs.
func simplified(route *road.Result) []road.Point {
	const screenWidth, screenHeight, tilePixels, closestZoom, tolerancePixels = 2048, 1280, 256, 18, 5
	low, high := route.Path[0], route.Path[0]
	for _, p := range route.Path {
		low, high = road.Point{Lat: min(low.Lat, p.Lat), Lon: min(low.Lon, p.Lon)}, road.Point{Lat: max(high.Lat, p.Lat), Lon: max(high.Lon, p.Lon)}
	}
	stretch := 1 / math.Cos((low.Lat+high.Lat)/2*math.Pi/180)
	fitting, pixel := max((high.Lon-low.Lon)/screenWidth, (high.Lat-low.Lat)*stretch/screenHeight), 360.0/(tilePixels<<closestZoom)
	for pixel < fitting {
		pixel *= 2
	}
	s := simplifier{stretch: stretch, tolerance: tolerancePixels * pixel, kept: append(make([]road.Point, 0, 64), route.Path[0])}
	for _, leg := range route.Legs {
		s.keep(route.Path[leg.Steps[0].First : leg.Steps[len(leg.Steps)-1].Last+1])
	}
	return s.kept
}

// A simplifier is Douglas and Peucker's, in degrees of longitude.
type simplifier struct {
	stretch   float64 // of a degree of latitude on the map
	tolerance float64
	kept      []road.Point
}

// keep adds what matters of a line whose first point has been kept.
func (s *simplifier) keep(line []road.Point) {
	from, to := line[0], line[len(line)-1]
	dx, dy := to.Lon-from.Lon, (to.Lat-from.Lat)*s.stretch
	inverse := 1 / max(float64(dx*dx)+float64(dy*dy), 1e-30)
	farthest, worst := 0, s.tolerance*s.tolerance
	for i := 1; i < len(line)-1; i++ {
		x, y := line[i].Lon-from.Lon, float64((line[i].Lat-from.Lat)*s.stretch)
		switch along := (float64(x*dx) + float64(y*dy)) * inverse; {
		case along > 1:
			x, y = x-dx, y-dy
		case along > 0:
			x, y = x-float64(along*dx), y-float64(along*dy)
		}
		if gap := float64(x*x) + float64(y*y); gap > worst {
			farthest, worst = i, gap
		}
	}
	if farthest == 0 {
		s.kept = append(s.kept, to)
		return
	}
	s.keep(line[:farthest+1])
	s.keep(line[farthest:])
}
