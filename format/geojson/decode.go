// Package geojson reads areas for a route to avoid, and writes routes, in the
// GeoJSON of RFC 7946. A position is [longitude, latitude], in that order.
package geojson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/jsonfile"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

const (
	maxSize  = 64 << 20
	maxDepth = 32 // of collections in collections
)

// Decode returns the polygons of a Polygon, a MultiPolygon, a Feature or a
// collection, or of several in a row, from up to 64 MiB. A ring need not repeat
// its first point. Points and lines enclose nothing, and are refused. Every
// error is an astar.ErrInvalid that names the place.
func Decode(r io.Reader) ([]road.Polygon, error) {
	text, err := textfile.ReadAll(textfile.Limit(r, maxSize))
	if err != nil {
		return nil, err
	}
	d := decoder{json: jsonfile.NewReader(string(text))}
	for more := true; more; more = !d.json.AtEnd() {
		if err := d.readObject(0); err != nil {
			return nil, d.json.Explain(err)
		}
	}
	return d.polygons, nil
}

type decoder struct {
	json     *jsonfile.Reader
	polygons []road.Polygon
}

// readObject reads a geometry, a feature or a collection. Its type may come
// last, but the standard gives each name of a member to one type alone.
func (d *decoder) readObject(depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("collections are nested more than %d deep", maxDepth)
	}
	var kind, coordinates string
	hasContent := false
	readPart := func() error { return d.readObject(depth + 1) }
	err := d.json.Members(`an object such as {"type": "Polygon", "coordinates": ...}`, func(name string) (err error) {
		switch name = strings.ToLower(name); {
		case name == "type":
			kind, err = d.json.Text()
		case name == "coordinates":
			coordinates, err = d.json.Raw()
		case name == "geometry" && d.json.Kind() == 'n':
			hasContent, err = true, d.json.Skip()
		case name == "geometry":
			hasContent, err = true, readPart()
		case name == "features":
			hasContent, err = true, each(d.json, "a list of features", "feature", readPart)
		case name == "geometries":
			hasContent, err = true, each(d.json, "a list of geometries", "geometry", readPart)
		case name == "crs":
			err = d.checkCRS("properties", "name")
		default:
			err = d.json.Skip()
		}
		return err
	})
	if err != nil {
		return err
	}
	switch strings.ToLower(kind) {
	case "polygon":
		return d.readPolygon(jsonfile.NewReader(cmp.Or(coordinates, "null")), polygonForm)
	case "multipolygon":
		list := jsonfile.NewReader(cmp.Or(coordinates, "null"))
		return each(list, multiPolygonForm, "polygon", func() error { return d.readPolygon(list, multiPolygonForm) })
	case "feature", "featurecollection", "geometrycollection":
		if !hasContent {
			return fmt.Errorf(`the %s has no "geometry", "features" or "geometries"`, kind)
		}
		return nil
	case "point", "multipoint", "linestring", "multilinestring":
		return fmt.Errorf("a %s is not an area: draw a Polygon", kind)
	}
	return fmt.Errorf("the type is %s: want Polygon, MultiPolygon, Feature or FeatureCollection", textfile.Quote(kind))
}

// checkCRS refuses another coordinate system, whose name is at this path below the next value.
func (d *decoder) checkCRS(path ...string) error {
	if len(path) > 0 && d.json.Kind() == '{' {
		return d.json.Members("an object", func(name string) error {
			if name == path[0] {
				return d.checkCRS(path[1:]...)
			}
			return d.json.Skip()
		})
	}
	name, err := d.json.Text()
	if name != "" && !strings.HasSuffix(name, "CRS84") && !strings.HasSuffix(name, ":4326") {
		return fmt.Errorf("the coordinates are in %s: export them in WGS 84 (EPSG:4326)", textfile.Quote(name))
	}
	return err
}

// each reads the items of a list, and names the one that fails, counted from 1.
func each(list *jsonfile.Reader, want, noun string, read func() error) error {
	count := 0
	return list.Items(want, func() error {
		count++
		if err := read(); err != nil {
			return fmt.Errorf("%s %d: %w", noun, count, err)
		}
		return nil
	})
}

const (
	polygonForm      = "a Polygon's coordinates as numbers in the form [[[lon, lat], ...]]"
	multiPolygonForm = "a MultiPolygon's coordinates as numbers in the form [[[[lon, lat], ...]]]"
)

func (d *decoder) readPolygon(list *jsonfile.Reader, form string) error {
	var polygon road.Polygon
	err := each(list, form, "ring", func() error {
		points, err := readRing(list, form)
		polygon = append(polygon, points)
		return err
	})
	if len(polygon) > 0 { // no rings mean an empty geometry
		d.polygons = append(d.polygons, polygon)
	}
	return err
}

// readRing leaves out the last point, if it repeats the first.
func readRing(list *jsonfile.Reader, form string) (points []road.Point, err error) {
	err = each(list, form, "position", func() error {
		point, err := readPosition(list, form)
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

func readPosition(list *jsonfile.Reader, form string) (road.Point, error) {
	var numbers [3]float64 // the last takes a height, and whatever follows
	count := 0
	err := list.Items(form, func() (err error) {
		text, _ := list.Raw() // its syntax was checked as a part of the file
		if numbers[min(count, 2)], err = strconv.ParseFloat(text, 64); err != nil {
			return fmt.Errorf("want %s", form)
		}
		count++
		return nil
	})
	p := road.Point{Lon: numbers[0], Lat: numbers[1]}
	switch {
	case err != nil:
	case count < 2:
		err = errors.New("want [longitude, latitude]")
	case math.Abs(p.Lon) > 180 || math.Abs(p.Lat) > 90:
		err = fmt.Errorf("[%v, %v] is not on the Earth: want [longitude, latitude] in degrees, in that order", p.Lon, p.Lat)
	}
	return p, err
}
