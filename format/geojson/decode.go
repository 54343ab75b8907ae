// Package geojson reads areas for a route to avoid, and writes routes, in the
// GeoJSON of RFC 7946. A position is [longitude, latitude], in that order.
package geojson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

const (
	// MaxSize is the most bytes that [Decode] reads.
	MaxSize  = 64 << 20
	maxDepth = 32 // of collections in collections
)

// An object is a geometry, a feature or a collection.
type object struct {
	Type                 string
	Coordinates          json.RawMessage
	Geometry             *object
	Features, Geometries []object
	CRS                  struct{ Properties struct{ Name string } }
}

// Decode returns the polygons of a Polygon, a MultiPolygon, a Feature or a
// collection, or of several in a row. A ring need not repeat its first point.
// Points and lines enclose nothing, and are refused. Every error is an
// astar.ErrInvalid that names the place.
func Decode(r io.Reader) ([]road.Polygon, error) {
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	text, err := textfile.ReadAll(limited)
	if err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, frontier.Invalidf("the GeoJSON is larger than the limit of %d MiB", MaxSize>>20)
	}
	var found areas
	decoder := json.NewDecoder(bytes.NewReader(text))
	for {
		var root object
		if err := decoder.Decode(&root); err != nil {
			return nil, explain(text, err)
		}
		if err := found.add(&root, 0); err != nil {
			return nil, frontier.Invalid(err)
		}
		if len(bytes.TrimSpace(text[decoder.InputOffset():])) == 0 {
			return found, nil
		}
	}
}

func explain(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:min(syntax.Offset, int64(len(text)))]
		return textfile.Errorf(1+bytes.Count(before, []byte("\n")), "not JSON: %w", err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return frontier.Invalidf(`not GeoJSON: want an object such as {"type": "Polygon", "coordinates": ...}, not a JSON %s`, wrong.Value)
		}
		return frontier.Invalidf("not GeoJSON: %.80s cannot be a JSON %s", strings.ToLower(wrong.Field), wrong.Value)
	}
	if errors.Is(err, io.EOF) {
		return frontier.Invalidf("the GeoJSON is empty")
	}
	return frontier.Invalidf("the GeoJSON is cut short")
}

type areas []road.Polygon

func (a *areas) add(o *object, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("collections are nested more than %d deep", maxDepth)
	}
	if name := o.CRS.Properties.Name; name != "" && !strings.HasSuffix(name, "CRS84") && !strings.HasSuffix(name, ":4326") {
		return fmt.Errorf("the coordinates are in %s: export them in WGS 84 (EPSG:4326)", textfile.Quote(name))
	}
	addPart := func(part object) error { return a.add(&part, depth+1) }
	switch strings.ToLower(o.Type) {
	case "polygon":
		return withCoordinates(o, "[[[lon, lat], ...]]", a.addPolygon)
	case "multipolygon":
		return withCoordinates(o, "[[[[lon, lat], ...]]]", func(polygons [][]ring) error {
			return each("polygon", polygons, a.addPolygon)
		})
	case "feature":
		if o.Geometry == nil {
			return nil
		}
		return addPart(*o.Geometry)
	case "featurecollection":
		return each("feature", o.Features, addPart)
	case "geometrycollection":
		return each("geometry", o.Geometries, addPart)
	case "point", "multipoint", "linestring", "multilinestring":
		return fmt.Errorf("a %s is not an area: draw a Polygon", o.Type)
	}
	return fmt.Errorf("the type is %s: want Polygon, MultiPolygon, Feature or FeatureCollection", textfile.Quote(o.Type))
}

// each calls do on every part, and names the one that fails, counted from 1.
func each[T any](noun string, parts []T, do func(T) error) error {
	for i, part := range parts {
		if err := do(part); err != nil {
			return fmt.Errorf("%s %d: %w", noun, i+1, err)
		}
	}
	return nil
}

func withCoordinates[T any](o *object, form string, use func([]T) error) error {
	var coordinates []T
	if err := json.Unmarshal(o.Coordinates, &coordinates); err != nil || coordinates == nil {
		return fmt.Errorf("the coordinates of a %s must be numbers in the form %s", o.Type, form)
	}
	return use(coordinates)
}

type (
	ring     []position
	position []number
	// A number refuses null, which would pass for 0 in a float64.
	number float64
)

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(string(text), 64)
	*n = number(value)
	return err
}

func (a *areas) addPolygon(rings []ring) error {
	var polygon road.Polygon
	err := each("ring", rings, func(r ring) error {
		points, err := r.points()
		polygon = append(polygon, points)
		return err
	})
	if len(polygon) > 0 { // no rings mean an empty geometry
		*a = append(*a, polygon)
	}
	return err
}

// points leaves out the last one, if it repeats the first.
func (r ring) points() (points []road.Point, err error) {
	err = each("position", r, func(p position) error {
		point, err := p.point()
		points = append(points, point)
		return err
	})
	if last := len(points) - 1; last > 0 && points[last] == points[0] {
		points = points[:last]
	}
	if err == nil && len(points) < 3 {
		err = fmt.Errorf("an area needs at least 3 corners, not %d", len(points))
	}
	return points, err
}

func (p position) point() (road.Point, error) {
	if len(p) < 2 {
		return road.Point{}, errors.New("want [longitude, latitude]")
	}
	lon, lat := float64(p[0]), float64(p[1])
	if math.Abs(lon) > 180 || math.Abs(lat) > 90 {
		return road.Point{}, fmt.Errorf("[%v, %v] is not on the Earth: want [longitude, latitude] in degrees, in that order", lon, lat)
	}
	return road.Point{Lat: lat, Lon: lon}, nil
}
