package osrm

// Reading a call: /SERVICE/v1/PROFILE/COORDINATES?OPTIONS

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

type service string

const (
	routeService   service = "route"
	tableService   service = "table"
	nearestService service = "nearest"
)

// mostStops is OSRM's own default. Each stop can add a route across the whole extract.
const mostStops = 500

// Services lists those that can be called.
var Services = []string{string(routeService), string(tableService), string(nearestService)}

// A Request is a call that has been read and checked.
type Request struct {
	// Profile is that of the URL, with OSRM's usual names changed to ours.
	Profile string

	service              service
	points               []road.Point
	radiuses             []float64 // nil, or one for each point
	avoided              road.Options
	hints, skipWaypoints bool

	steps, keepHeading   bool
	geometries, overview string
	alternatives         int

	sources, destinations      []int
	durations, distances       bool
	scaleFactor, fallbackSpeed float64
	fallbackFromSnaps          bool

	number int
}

// Size returns how many places the request names, and how many table entries it asks for.
func (r *Request) Size() (places, entries int) {
	return max(len(r.points), len(r.sources), len(r.destinations)), len(r.sources) * len(r.destinations)
}

// Parse reads a URL's path from its service on, which is unescaped, and its query, which is not.
func Parse(path, rawQuery string) (*Request, error) {
	parts := strings.SplitN(path, "/", 4)
	if len(parts) < 4 || parts[3] == "" {
		return nil, Errorf(InvalidURL, "the URL must read /SERVICE/v1/PROFILE/LON,LAT;LON,LAT")
	}
	r := &Request{service: service(parts[0]), Profile: profileNamed(parts[2])}
	coordinates := strings.TrimSuffix(parts[3], ".json")
	switch {
	case parts[0] == "match" || parts[0] == "trip" || parts[0] == "tile":
		return nil, Errorf(NotImplemented, "the %s service is not supported: use route, table or nearest", parts[0])
	case !slices.Contains(Services, parts[0]):
		return nil, Errorf(InvalidService, "there is no service %s: use route, table or nearest", textfile.Quote(parts[0]))
	case parts[1] != "v1":
		return nil, Errorf(InvalidVersion, "there is no version %s: use v1", textfile.Quote(parts[1]))
	case strings.HasSuffix(coordinates, ".flatbuffers"):
		return nil, Errorf(NotImplemented, "flatbuffers are not supported: use json")
	}
	options, queryErr := parseQuery(rawQuery)
	if err := cmp.Or(r.parseCoordinates(coordinates), queryErr); err != nil {
		return nil, err
	}
	r.readGeneral(options)
	switch r.service {
	case routeService:
		r.readRoute(options)
	case tableService:
		r.readTable(options)
	case nearestService:
		r.readNearest(options)
	}
	return r, options.finish(r.service)
}

func profileNamed(name string) string {
	switch name {
	case "driving":
		return "car"
	case "cycling", "bicycle":
		return "bike"
	case "walking":
		return "foot"
	}
	return name
}

func (r *Request) parseCoordinates(text string) error {
	sound := true
	if format, encoded, isLine := strings.Cut(text, "("); isLine {
		encoded, closed := strings.CutSuffix(encoded, ")")
		r.points, sound = decodePolyline(encoded, polylineScale(format))
		sound = sound && closed && (format == "polyline" || format == "polyline6")
	} else {
		for pair := range strings.SplitSeq(text, ";") {
			lon, lat, _ := strings.Cut(pair, ",")
			p := road.Point{Lon: parseNumber(lon), Lat: parseNumber(lat)}
			r.points, sound = append(r.points, p), sound && !math.IsNaN(p.Lon+p.Lat)
		}
	}
	switch {
	case !sound:
		return Errorf(InvalidQuery, "%s is not LON,LAT;LON,LAT, nor polyline(...) or polyline6(...)", textfile.Quote(text))
	case r.service == nearestService && len(r.points) != 1:
		return Errorf(InvalidOptions, "nearest takes one coordinate")
	case r.service == routeService && len(r.points) > mostStops:
		return Errorf(TooBig, "route takes at most %d coordinates", mostStops)
	case r.service != nearestService && len(r.points) < 2:
		return Errorf(InvalidOptions, "%s takes at least two coordinates", r.service)
	}
	for i, p := range r.points {
		if math.Abs(p.Lat) > 90 || math.Abs(p.Lon) > 180 {
			return Errorf(InvalidOptions, "coordinate %d is not on the Earth: write the longitude first", i)
		}
	}
	return nil
}

// parseNumber returns NaN for anything but a finite number.
func parseNumber(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(number, 0) {
		return math.NaN()
	}
	return number
}

func (r *Request) readGeneral(o *options) {
	r.hints, r.skipWaypoints = o.truth("generate_hints", true), o.truth("skip_waypoints", false)
	if o.choice("snapping", "default", "any") == "any" {
		o.unsupported("snapping=any")
	}
	for _, name := range []string{"bearings", "hints", "approaches"} {
		for _, value := range o.perPoint(name, len(r.points)) {
			if value != "" && (name != "approaches" || value != "unrestricted") {
				o.unsupported(name)
			}
		}
	}
	for _, value := range o.perPoint("radiuses", len(r.points)) {
		radius := math.Inf(1)
		if value != "" && value != "unlimited" {
			if radius = parseNumber(value); !(radius >= 0) {
				o.fail(InvalidQuery, "a radius is %s: use metres, or unlimited", textfile.Quote(value))
			}
		}
		r.radiuses = append(r.radiuses, radius)
	}
	for _, class := range o.list("exclude", ",") {
		switch class {
		case "motorway":
			r.avoided.AvoidMotorways = true
		case "toll":
			r.avoided.AvoidTolls = true
		case "ferry":
			r.avoided.AvoidFerries = true
		case "none":
		default:
			o.fail(InvalidValue, "%s cannot be excluded: use motorway, toll or ferry", textfile.Quote(class))
		}
	}
}

func (r *Request) readRoute(o *options) {
	r.steps = o.truth("steps", false)
	r.geometries = o.choice("geometries", "polyline", "polyline6", "geojson")
	if r.overview = o.choice("overview", "simplified", "full", "false", "by_legs"); r.overview == "by_legs" {
		o.unsupported("overview=by_legs")
	}
	straight := o.choice("continue_straight", "default", "true", "false")
	r.keepHeading = straight == "true" || straight == "default" && r.Profile == "car"
	if value, given := o.take("annotations"); given && value != "false" {
		o.unsupported("annotations")
	}
	switch value, given := o.take("alternatives"); {
	case !given, value == "false":
	case value == "true":
		r.alternatives = 1
	default:
		r.alternatives = o.count("alternatives", value, 0, mostAlternatives)
	}
	if stops := o.indexes("waypoints", len(r.points)); !slices.Equal(stops, upTo(len(r.points))) {
		o.unsupported("waypoints")
	}
}

func (r *Request) readTable(o *options) {
	r.sources, r.destinations = o.indexes("sources", len(r.points)), o.indexes("destinations", len(r.points))
	annotations := o.list("annotations", ",")
	r.durations, r.distances = annotations == nil || slices.Contains(annotations, "duration"), slices.Contains(annotations, "distance")
	if slices.ContainsFunc(annotations, func(name string) bool { return name != "duration" && name != "distance" }) {
		o.fail(InvalidQuery, "annotations must be duration, distance or duration,distance")
	}
	r.scaleFactor, r.fallbackSpeed = o.positive("scale_factor", 1), o.positive("fallback_speed", 0)
	r.fallbackFromSnaps = o.choice("fallback_coordinate", "input", "snapped") == "snapped"
}

func (r *Request) readNearest(o *options) {
	r.number = 1
	if value, given := o.take("number"); given {
		r.number = o.count("number", value, 1, road.MaxNearest)
	}
}
