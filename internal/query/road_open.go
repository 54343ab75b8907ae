package query

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/astar/astar"
	"github.com/astar/astar/format/geojson"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

// Travel says who travels, and what is best. Left unset, it is what an index was
// prepared for, or else the fastest route by car.
type Travel struct {
	Profile  string `json:"profile"`
	Shortest *bool  `json:"shortest"`
}

// OpenRoad reads the streets in the named extract or index. progress may be nil.
func OpenRoad(ctx context.Context, name string, travel Travel, progress func(done, total int)) (*road.Network, error) {
	profile, err := road.ProfileNamed(cmp.Or(travel.Profile, "car"))
	if err != nil {
		return nil, err
	}
	if isIndex(name) {
		return openRoadIndex(ctx, name, travel)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, textfile.InFile(name, err)
	}
	defer func() { _ = file.Close() }() // only read from
	profile.Shortest = valueOr(travel.Shortest, false)
	network, err := osm.Decode(ctx, file, profile, progress)
	if errors.Is(err, astar.ErrInvalid) {
		err = textfile.InFile(name, err)
	}
	return network, err
}

func openRoadIndex(ctx context.Context, name string, travel Travel) (*road.Network, error) {
	x, err := openIndex(name, RoadKind, false)
	if err != nil {
		return nil, err
	}
	if travel.Profile != "" && travel.Profile != x.Road.Profile() {
		return nil, textfile.InFile(name, fmt.Errorf("this index holds the streets for the %s profile: prepare the extract with --profile %s",
			printable.Text(x.Road.Profile()), travel.Profile))
	}
	return x.Road.Reweight(ctx, valueOr(travel.Shortest, x.Road.Shortest()))
}

// OpenPolygons reads the named GeoJSON file.
func OpenPolygons(name string) ([]road.Polygon, error) {
	return textfile.DecodeFile(name, geojson.Decode)
}

// OpenPoints reads the named file, which has LAT,LON in each row, or a header.
func OpenPoints(name string) ([]road.Point, error) {
	return textfile.DecodeFile(name, func(r io.Reader) ([]road.Point, error) {
		points, err := readPlaces(r, pointHeader, ParsePoint)
		if err == nil && len(points) == 0 {
			err = errors.New("it holds no points")
		}
		return points, err
	})
}
