package picture

// From degrees to the pixels of a street map.

import (
	"image"
	"math"
	"slices"

	"github.com/astar/astar/road"
)

const (
	metersPerDegree = 111_195
	minSpanMeters   = 400 // so that a short route still has surroundings
	minSheetSide    = 640
	sheetPadding    = 70
	bleed           = 20 // what is cut off is drawn this far outside the sheet
)

var wholeEarth = road.Box{SouthWest: road.Point{Lat: -90, Lon: -180}, NorthEast: road.Point{Lat: 90, Lon: 180}}

// An extent is a box that may reach over the antimeridian, to longitudes past ±180.
type extent struct {
	box
	any bool
}

func (e *extent) add(points ...road.Point) {
	for _, p := range points {
		if !e.any {
			*e = extent{box{p.Lon, p.Lat, p.Lon, p.Lat}, true}
		}
		e.box = e.with(nearestTurn(p.Lon, (e.west+e.east)/2), p.Lat)
	}
}

// widened adds half of the longer side all round.
func (e extent) widened() extent {
	by := max(e.east-e.west, e.north-e.south) / 2
	return extent{box{e.west - by, e.south - by, e.east + by, e.north + by}, e.any}
}

func (e extent) lacks(p road.Point) bool {
	grown := e
	grown.add(p)
	return grown != e
}

// nearestTurn returns the longitude, give or take whole turns, that is nearest to another.
func nearestTurn(lon, to float64) float64 { return lon + 360*math.Round((to-lon)/360) }

// A sheet is the page of a street map. Its projection is equirectangular, and
// true to scale at its centre.
type sheet struct {
	size           image.Point
	centre         road.Point
	metersPerPixel float64
	perDegree      spot // pixels
}

func newSheet(e extent) sheet {
	centre := road.Point{Lat: (e.south + e.north) / 2, Lon: (e.west + e.east) / 2}
	narrowing := max(math.Cos(centre.Lat*math.Pi/180), 0.01)
	width, height := (e.east-e.west)*metersPerDegree*narrowing, (e.north-e.south)*metersPerDegree
	scale := max(width, height, minSpanMeters) / (preferredSide - 2*sheetPadding)
	side := func(meters float64) int { return max(int(math.Round(meters/scale))+2*sheetPadding, minSheetSide) }
	size := image.Pt(preferredSide, side(height))
	if height > width {
		size = image.Pt(side(width), preferredSide)
	}
	return sheet{size, centre, scale, spot{metersPerDegree * narrowing / scale, metersPerDegree / scale}}
}

// boxes cover the sheet: two if it lies on the antimeridian.
func (s sheet) boxes() (boxes []road.Box) {
	across, up := float64(s.size.X/2+bleed)/s.perDegree.x, float64(s.size.Y/2+bleed)/s.perDegree.y
	for _, lon := range []float64{s.centre.Lon - 360, s.centre.Lon, s.centre.Lon + 360} {
		if west, east := max(lon-across, -180), min(lon+across, 180); west < east {
			boxes = append(boxes, road.Box{
				SouthWest: road.Point{Lat: max(s.centre.Lat-up, -90), Lon: west},
				NorthEast: road.Point{Lat: min(s.centre.Lat+up, 90), Lon: east},
			})
		}
	}
	return boxes
}

func (s sheet) project(p road.Point, turn float64) spot {
	return spot{
		float64(s.size.X)/2 + float64((p.Lon+turn-s.centre.Lon)*s.perDegree.x),
		float64(s.size.Y)/2 - float64((p.Lat-s.centre.Lat)*s.perDegree.y),
	}
}

// line returns a line in pixels. Its parts that lie off the sheet run along the bleed.
func (s sheet) line(points []road.Point) []point {
	spots := make([]spot, len(points))
	for i, p := range points {
		spots[i] = s.project(p, nearestTurn(p.Lon, s.centre.Lon)-p.Lon)
	}
	return s.crop(spots, false)
}

// ring is line for the edge of an area, which GeoJSON never lets cross the antimeridian.
func (s sheet) ring(points []road.Point) []point {
	if len(points) == 0 {
		return nil
	}
	west, east := points[0].Lon, points[0].Lon
	for _, p := range points {
		west, east = min(west, p.Lon), max(east, p.Lon)
	}
	middle := (west + east) / 2
	var spots []spot
	for _, p := range slices.Concat(points, points[:1]) {
		spots = append(spots, s.project(p, nearestTurn(middle, s.centre.Lon)-middle))
	}
	return s.crop(spots, true)
}

// crop cuts a line at each side of the bleed in turn (Sutherland and Hodgman).
func (s sheet) crop(line []spot, closed bool) []point {
	for _, depth := range []func(spot) float64{
		func(p spot) float64 { return p.x + bleed },
		func(p spot) float64 { return p.y + bleed },
		func(p spot) float64 { return float64(s.size.X+bleed) - p.x },
		func(p spot) float64 { return float64(s.size.Y+bleed) - p.y },
	} {
		if line = keepWithin(line, depth); closed && len(line) > 0 && line[0] != line[len(line)-1] {
			line = append(line, line[0])
		}
	}
	points := make([]point, len(line))
	for i, p := range line {
		points[i] = point{float32(p.x), float32(p.y)}
	}
	return points
}

// keepWithin drops the parts of a line whose depth is negative.
func keepWithin(line []spot, depth func(spot) float64) []spot {
	if !slices.ContainsFunc(line, func(p spot) bool { return depth(p) < 0 }) {
		return line
	}
	var kept []spot
	for i, to := range line {
		from := line[max(i-1, 0)]
		if before, after := depth(from), depth(to); before*after < 0 {
			share := before / (before - after)
			kept = append(kept, spot{from.x + float64(share*(to.x-from.x)), from.y + float64(share*(to.y-from.y))})
		}
		if depth(to) >= 0 {
			kept = append(kept, to)
		}
	}
	return kept
}
