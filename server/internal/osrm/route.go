package osrm

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

func (a answerer) route(ctx context.Context, o query.Object) (query.Object, error) {
	for i := range a.radiuses {
		if _, err := a.snap(i, 1); err != nil {
			return o, err
		}
	}
	last, options := len(a.points)-1, a.searchOptions()
	options.Via = a.points[1:last]
	options.KeepHeading = a.keepHeading && len(options.Via) > 0
	route, err := a.searcher.Find(ctx, a.points[0], a.points[last], options)
	if err != nil {
		return o, err
	}
	snaps := []road.Snap{route.Legs[0].From}
	for _, leg := range route.Legs {
		snaps = append(snaps, leg.To)
	}
	for i, snap := range snaps {
		if a.radiuses != nil && snap.Meters > a.radius(i)+0.1 { // as the search has moved it off an island
			return o, Errorf(NoRoute, "no route reaches a street within the radius of coordinate %d", i)
		}
	}
	routes, err := a.withAlternatives(ctx, route, options)
	return a.addWaypoints(query.List(o, "routes", routes, a.appendRoute), "waypoints", snaps), err
}

func (a answerer) appendRoute(buffer []byte, route road.Result) []byte {
	weightName := "duration"
	if a.network.Shortest() {
		weightName = "distance"
	}
	o := addTotals(query.NewObject(buffer), route.Meters, route.Seconds, route.Cost).Text("weight_name", weightName)
	switch a.overview {
	case "simplified":
		o = a.addGeometry(o, simplified(&route))
	case "full":
		o = a.addGeometry(o, route.Path)
	}
	return query.List(o, "legs", route.Legs, func(buffer []byte, leg road.Leg) []byte {
		if !a.steps {
			leg.Steps = nil
		}
		o := addTotals(query.NewObject(buffer), leg.Meters, leg.Seconds, leg.Cost).Text("summary", summary(leg.Steps))
		return query.List(o, "steps", leg.Steps, func(buffer []byte, step road.Step) []byte { return a.appendStep(buffer, &step, route.Path) }).End()
	}).End()
}

func addTotals(o query.Object, meters, seconds, cost float64) query.Object {
	return addTenths(addTenths(addTenths(o, "distance", meters), "duration", seconds), "weight", cost)
}

// summary names the two streets that the steps follow farthest, in the order of travel.
func summary(steps []road.Step) string {
	var names []string
	meters := map[string]float64{}
	for _, step := range steps {
		if name := cmp.Or(step.Name, step.Ref); name != "" && step.Meters > 0 {
			if meters[name] == 0 {
				names = append(names, name)
			}
			meters[name] += step.Meters
		}
	}
	longest := slices.Clone(names)
	slices.SortStableFunc(longest, func(a, b string) int { return cmp.Compare(meters[b], meters[a]) })
	longest = longest[:min(2, len(longest))]
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(longest, name) }), ", ")
}

func (a answerer) appendStep(buffer []byte, step *road.Step, path []road.Point) []byte {
	o := addTotals(query.NewObject(buffer), step.Meters, step.Seconds, step.Cost).Text("name", step.Name)
	if step.Ref != "" {
		o = o.Text("ref", step.Ref)
	}
	o = a.addGeometry(o.Text("mode", a.mode(step)).Text("driving_side", "right"), path[step.First:step.Last+1])
	m := maneuverOf(step, path)
	return query.List(m.addTo(o), "intersections", []maneuver{m}, appendIntersection).End()
}

func (a answerer) mode(step *road.Step) string {
	switch {
	case step.Ferry:
		return "ferry"
	case a.network.Profile() == "bike":
		return "cycling"
	case a.network.Profile() == "foot":
		return "walking"
	}
	return "driving"
}

// A maneuver begins a step.
type maneuver struct {
	*road.Step
	at            road.Point
	before, after int // bearings; 0 before a departure and after an arrival
}

func maneuverOf(step *road.Step, path []road.Point) maneuver {
	bearing := func(i int) int { return int(math.Round(path[i].Bearing(path[i+1]))) % 360 }
	m := maneuver{Step: step, at: path[step.First]}
	if step.Turn != road.Depart && step.First > 0 {
		m.before = bearing(step.First - 1)
	}
	if step.Turn != road.Arrive && step.First+1 < len(path) {
		m.after = bearing(step.First)
	}
	return m
}

func (m maneuver) addTo(o query.Object) query.Object {
	o = query.NewObject(o.Key("maneuver"))
	switch m.Turn {
	case road.Depart, road.Arrive:
		o = o.Text("type", string(m.Turn))
	case road.Straight:
		o = o.Text("type", "new name").Text("modifier", "straight")
	case road.KeepLeft:
		o = o.Text("type", "fork").Text("modifier", string(road.SlightLeft))
	case road.KeepRight:
		o = o.Text("type", "fork").Text("modifier", string(road.SlightRight))
	case road.UTurn:
		o = o.Text("type", "continue").Text("modifier", "uturn")
	case road.Roundabout:
		if o = o.Text("type", "roundabout").Text("modifier", entering(m.after-m.before)); m.Exit > 0 {
			o = o.Int("exit", m.Exit)
		}
	default:
		o = o.Text("type", "turn").Text("modifier", string(m.Turn))
	}
	return query.Object(appendLocation(o.Key("location"), m.at)).Int("bearing_before", m.before).Int("bearing_after", m.after).End()
}

// entering names a change of bearing on the way into a roundabout.
func entering(degrees int) string {
	const straight = 20
	switch right := (degrees+540)%360 - 180; {
	case right > straight:
		return "right"
	case right < -straight:
		return "left"
	}
	return "straight"
}

// appendIntersection gives the streets by which the route comes and goes, and no others.
func appendIntersection(buffer []byte, m maneuver) []byte {
	o := query.Object(appendLocation(query.NewObject(buffer).Key("location"), m.at))
	bearings, entry := make([]int, 0, 2), make([]bool, 0, 2)
	if m.Turn != road.Depart {
		o, bearings, entry = o.Int("in", 0), append(bearings, (m.before+180)%360), append(entry, m.Turn == road.Arrive)
	}
	if m.Turn != road.Arrive {
		o, bearings, entry = o.Int("out", len(bearings)), append(bearings, m.after), append(entry, true)
	}
	return query.List(o.Ints("bearings", bearings), "entry", entry, strconv.AppendBool).End()
}
