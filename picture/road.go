package picture

import (
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/road"
)

// A Road is a picture of a route on the streets around it, north up, with street
// names, a scale bar and the credit that OpenStreetMap asks for. Its longer side
// has 1,100 pixels. The more ground it covers, the more minor streets it leaves out.
type Road struct {
	Network *road.Network

	// The other fields are optional. With neither a route nor stops, the
	// picture shows the whole network.

	Route *road.Result
	Avoid []road.Polygon
	// Stops are marked in place of the route's own, or where there is no route.
	Stops []road.Point
}

// Image returns the picture. It has only the street names that are in Latin,
// Greek or Cyrillic letters. It is empty where PNG would fail.
func (p Road) Image() image.Image {
	if p.check() != nil {
		return new(image.RGBA)
	}
	return p.plan(p.Network.Streets).rasterize()
}

// PNG writes [Road.Image] as a PNG file.
func (p Road) PNG(w io.Writer) error {
	if err := p.check(); err != nil {
		return err
	}
	return png.Encode(w, p.Image())
}

// SVG writes the same picture as an SVG file, with names in any script.
func (p Road) SVG(w io.Writer) error {
	if err := p.check(); err != nil {
		return err
	}
	return p.plan(p.Network.Streets).writeSVG(w)
}

func (p Road) check() error {
	if p.Network == nil {
		return errNoMap
	}
	for _, points := range append(slices.Concat(p.Avoid...), p.stops(), p.path()) {
		for _, at := range points {
			if !(math.Abs(at.Lat) <= 90 && math.Abs(at.Lon) <= 180) {
				return frontier.Invalidf("the picture has the point %v,%v, which is not on the Earth", at.Lat, at.Lon)
			}
		}
	}
	return nil
}

func (p Road) path() []road.Point {
	if p.Route == nil {
		return nil
	}
	return p.Route.Path
}

func (p Road) stops() []road.Point {
	if len(p.Stops) > 0 || p.Route == nil || len(p.Route.Legs) == 0 {
		return p.Stops
	}
	stops := []road.Point{p.Route.Legs[0].From.Point}
	for _, leg := range p.Route.Legs {
		stops = append(stops, leg.To.Point)
	}
	return stops
}

// extent holds the route, its stops, and the avoided areas that are close enough to explain it.
func (p Road) extent(streets streetSource) (e extent) {
	e.add(slices.Concat(p.path(), p.stops())...)
	if !e.any {
		for street := range streets(wholeEarth) {
			e.add(street.Points...)
		}
	}
	near := e.widened()
	for _, area := range p.Avoid {
		if len(area) > 0 && !slices.ContainsFunc(area[0], near.lacks) {
			e.add(area[0]...)
		}
	}
	return e
}
