// Package osrm speaks version 1 of the protocol of the Open Source Routing
// Machine: its route, table and nearest services. It knows nothing of HTTP.
package osrm

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

// A Code is OSRM's name for an outcome.
type Code string

// The codes of errors.
const (
	InvalidURL      Code = "InvalidUrl"
	InvalidService  Code = "InvalidService"
	InvalidVersion  Code = "InvalidVersion"
	InvalidQuery    Code = "InvalidQuery"
	InvalidOptions  Code = "InvalidOptions"
	InvalidValue    Code = "InvalidValue"
	NotImplemented  Code = "NotImplemented"
	NoSegment       Code = "NoSegment"
	NoRoute         Code = "NoRoute"
	TooBig          Code = "TooBig"
	TooManyRequests Code = "TooManyRequests"
)

// An Error is an error with its code.
type Error struct {
	Code    Code
	Message string
}

// Errorf returns an [Error].
func Errorf(code Code, format string, args ...any) error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code for an error of this package or of a search.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	if _, ok := errors.AsType[*road.FarError](err); ok {
		return NoSegment
	}
	switch {
	case errors.Is(err, astar.ErrNoPath):
		return NoRoute
	case errors.Is(err, astar.ErrLimit):
		return TooBig
	}
	return InvalidValue
}

// Answer appends the answer to a request. The searcher must be the network's.
func (r *Request) Answer(ctx context.Context, out []byte, network *road.Network, searcher *road.Searcher) ([]byte, error) {
	a := answerer{r, network, searcher}
	o, err := query.NewObject(out).Text("code", "Ok"), error(nil)
	switch r.service {
	case routeService:
		o, err = a.route(ctx, o)
	case tableService:
		o, err = a.table(ctx, o)
	case nearestService:
		o, err = a.nearest(o)
	}
	return o.Line(), err
}

type answerer struct {
	*Request
	network  *road.Network
	searcher *road.Searcher
}

// radius returns how far point i may be from a street. As in OSRM, there is no limit by default.
func (r *Request) radius(i int) float64 {
	if r.radiuses == nil {
		return math.Inf(1)
	}
	return r.radiuses[i]
}

// searchOptions has one radius for all points, so the snaps need checking against their own.
func (r *Request) searchOptions() road.Options {
	o := r.avoided
	if o.MaxSnap = new(math.Inf(1)); r.radiuses != nil {
		*o.MaxSnap = slices.Max(r.radiuses)
	}
	return o
}

// snap returns up to count places for point i.
func (a answerer) snap(i, count int) ([]road.Snap, error) {
	o := a.avoided
	o.MaxSnap = new(a.radius(i))
	snaps, err := a.network.Nearest(a.points[i], count, o)
	if err != nil {
		return nil, fmt.Errorf("coordinate %d: %w", i, err)
	}
	return snaps, nil
}

func (a answerer) nearest(o query.Object) (query.Object, error) {
	snaps, err := a.snap(0, a.number)
	return a.addWaypoints(o, "waypoints", snaps), err
}

func (a answerer) addWaypoints(o query.Object, name string, snaps []road.Snap) query.Object {
	if a.skipWaypoints {
		return o
	}
	return query.List(o, name, snaps, func(buffer []byte, snap road.Snap) []byte {
		waypoint := query.NewObject(buffer).Text("name", snap.Name)
		waypoint = addTenths(appendLocation(waypoint.Key("location"), snap.Point), "distance", snap.Meters)
		if a.hints {
			waypoint = waypoint.Text("hint", "") // which a client may send back
		}
		return waypoint.End()
	})
}

// addTenths adds seconds or metres as OSRM rounds them.
func addTenths(o query.Object, name string, value float64) query.Object {
	return o.Fixed(name, value, 1)
}

func appendLocation(buffer []byte, p road.Point) []byte {
	const decimals = 6
	buffer = query.AppendFixed(append(buffer, '['), p.Lon, decimals)
	return append(query.AppendFixed(append(buffer, ','), p.Lat, decimals), ']')
}
