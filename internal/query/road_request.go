package query

// The fields of a request for streets.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/astar/astar/format/geojson"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

// LonLat is a point as answers and GeoJSON write it.
type LonLat road.Point

// UnmarshalJSON reads [lon,lat].
func (p *LonLat) UnmarshalJSON(text []byte) error {
	var n [2]float64
	if parseNumbers(text, n[:], len(n)) == 0 {
		return fmt.Errorf("%s is not a point: write [lon,lat] in degrees", textfile.Quote(text))
	}
	*p = LonLat{Lon: n[0], Lat: n[1]}
	return nil
}

// Points returns the points that a user means.
func Points(written []LonLat) (points []road.Point) {
	for _, p := range written {
		points = append(points, road.Point(p))
	}
	return points
}

// RoadUse says which streets may be used.
type RoadUse struct {
	Avoid          json.RawMessage `json:"avoid"`
	AvoidWays      []int64         `json:"avoid_ways"`
	AvoidMotorways bool            `json:"avoid_motorways"`
	AvoidTolls     bool            `json:"avoid_tolls"`
	AvoidFerries   bool            `json:"avoid_ferries"`
	MaxSnap        *float64        `json:"max_snap"`
}

// RoadDelays multiply the times of ways, by their ids.
type RoadDelays struct {
	Slow map[int64]float64 `json:"slow"`
}

// RoadStops are where a route calls.
type RoadStops struct {
	Via         Several[LonLat] `json:"via"`
	KeepHeading bool            `json:"keep_heading"`
}

// NewRoad returns the space that a request asks for.
func NewRoad(network *road.Network, use RoadUse, delays RoadDelays, stops RoadStops) (*Road, error) {
	r := &Road{Network: network, Options: road.Options{
		Via: Points(stops.Via), KeepHeading: stops.KeepHeading, MaxSnap: use.MaxSnap, Slow: delays.Slow,
		AvoidWays: use.AvoidWays, AvoidMotorways: use.AvoidMotorways, AvoidTolls: use.AvoidTolls, AvoidFerries: use.AvoidFerries,
	}}
	if stops.KeepHeading && len(stops.Via) == 0 {
		return nil, frontier.Invalidf("keep_heading is for a route with via points")
	}
	if use.Avoid != nil {
		polygons, err := geojson.Decode(bytes.NewReader(use.Avoid))
		if err == nil {
			r.Options.Avoid, err = road.NewArea(polygons...)
		}
		if err != nil {
			return nil, fmt.Errorf("avoid: %w", err)
		}
	}
	return r, nil
}

// Warnings name the options that change nothing. One list of closures may serve
// many extracts and profiles, so these are no errors.
func (r *Road) Warnings() (warnings []string) {
	n, o := r.Network, &r.Options
	for _, id := range slices.Concat(o.AvoidWays, slices.Sorted(maps.Keys(o.Slow))) {
		if !n.HasWay(id) {
			warnings = append(warnings, fmt.Sprintf("way %d changes nothing: it is not among the streets for the %s profile", id, printable.Text(n.Profile())))
		}
	}
	if o.Avoid != nil && !o.Avoid.Bounds().Meets(n.Bounds()) {
		warnings = append(warnings, "the avoided area changes nothing: it is off the map; GeoJSON has the longitude first")
	}
	return warnings
}

// Request returns the query between two points.
func (r *Road) Request(ends Ends[LonLat]) (Request[road.Point], error) {
	return requestBetween(Points(ends.From), Points(ends.To))
}
