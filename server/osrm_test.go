package server_test

import (
	"fmt"
	"math"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/astar/astar/road"
	"github.com/astar/astar/server"
)

type osrmLine struct{ Coordinates [][2]float64 }

type osrmTotals struct{ Distance, Duration float64 }

type osrmAnswer struct {
	Routes []struct {
		osrmTotals
		Geometry osrmLine
		Legs     []struct {
			osrmTotals
			Steps []struct {
				osrmTotals
				Geometry osrmLine
				Maneuver struct {
					Type     string
					Location [2]float64
				}
			}
		}
	}
	Durations, Distances [][]*float64
}

func coordinates(points ...road.Point) string {
	var pairs []string
	for _, p := range points {
		pairs = append(pairs, fmt.Sprintf("%v,%v", p.Lon, p.Lat))
	}
	return strings.Join(pairs, ";")
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func TestOSRMRoutesAreTheLibrarys(t *testing.T) {
	s := newServer(server.Options{})
	for i, profile := range []string{"driving", "cycling", "walking"} {
		want := must(town()[i].FindWith(t.Context(), west, east, road.Options{Via: []road.Point{north}, KeepHeading: profile == "driving"}))
		call := "/route/v1/" + profile + "/" + coordinates(west, north, east) + "?geometries=geojson"
		got := decoded[osrmAnswer](ask(t, s, call+"&overview=full&steps=true", "").expect(200, `"mode":"`+profile+`"`)).Routes[0]
		line := got.Geometry.Coordinates
		if !near(got.Distance, want.Meters, 0.05) || !near(got.Duration, want.Seconds, 0.05) || len(got.Legs) != 2 || len(line) != len(want.Path) {
			t.Fatalf("%s: got %+v, want %v m in %v s", profile, got, want.Meters, want.Seconds)
		}
		for j, p := range want.Path {
			if !near(line[j][0], p.Lon, 6e-7) || !near(line[j][1], p.Lat, 6e-7) {
				t.Fatalf("%s: point %d is %v, not %v", profile, j, line[j], p)
			}
		}
		at := line[0]
		for _, leg := range got.Legs {
			meters := 0.0
			for _, step := range leg.Steps {
				points := step.Geometry.Coordinates
				if len(points) < 2 || points[0] != at || step.Maneuver.Location != at {
					t.Errorf("%s: %+v does not go on from %v", profile, step, at)
				}
				at, meters = points[len(points)-1], meters+step.Distance
			}
			if !near(meters, leg.Distance, 1) || leg.Steps[0].Maneuver.Type != "depart" || leg.Steps[len(leg.Steps)-1].Maneuver.Type != "arrive" {
				t.Errorf("%s: the leg is %+v", profile, leg)
			}
		}
		overview := decoded[osrmAnswer](ask(t, s, call, "").expect(200, `"steps":[]`)).Routes[0].Geometry.Coordinates
		if len(overview) >= len(line) || len(overview) < 5 || overview[0] != line[0] || overview[len(overview)-1] != at {
			t.Errorf("%s: the overview of %d points is %v", profile, len(line), overview)
		}
	}
}

func TestOSRMAlternativesAreRoutesOfTheirOwn(t *testing.T) {
	// The town's two bridges are nearly as good as each other for this trip.
	s, goal := newServer(server.Options{}), road.Point{Lat: 54.707, Lon: 2.1235}
	r := ask(t, s, "/route/v1/driving/"+coordinates(west, goal)+"?alternatives=true&steps=true&geometries=geojson", "").expect(200, "Toll Bridge", "Old Bridge")
	best, other := must(town()[0].Find(t.Context(), west, goal)), must(town()[0].FindWith(t.Context(), west, goal, road.Options{AvoidTolls: true}))
	if routes := decoded[osrmAnswer](r).Routes; len(routes) != 2 || !near(routes[0].Duration, best.Seconds, 0.05) || !near(routes[1].Duration, other.Seconds, 0.05) {
		t.Errorf("the routes are %+v, not of %v and %v s", routes, best.Seconds, other.Seconds)
	}
	for _, points := range [][]road.Point{{west, west}, {west, north, goal}, {{Lat: 54.7082, Lon: 2.111}, {Lat: 54.7082, Lon: 2.114}}} {
		if routes := decoded[osrmAnswer](ask(t, s, "/route/v1/driving/"+coordinates(points...)+"?alternatives=3&geometries=geojson", "")).Routes; len(routes) != 1 {
			t.Errorf("%v has %d routes", points, len(routes))
		}
	}
}

func TestOSRMTablesAgreeWithRoutes(t *testing.T) {
	s, points := newServer(server.Options{}), []road.Point{west, north, east}
	call := "/table/v1/car/" + coordinates(points...) + "?sources=2;0"
	quick := decoded[osrmAnswer](ask(t, s, call+"&scale_factor=2", ""))
	both := decoded[osrmAnswer](ask(t, s, call+"&annotations=distance,duration", ""))
	for i, from := range []road.Point{east, west} {
		for j, to := range points {
			want := must(town()[0].Find(t.Context(), from, to))
			if !near(*quick.Durations[i][j], 2*want.Seconds, 0.051) || !near(*both.Durations[i][j], want.Seconds, 0.051) || !near(*both.Distances[i][j], want.Meters, 0.051) {
				t.Errorf("entry %d,%d is not %v s and %v m", i, j, want.Seconds, want.Meters)
			}
		}
	}
	if quick.Distances != nil || decoded[osrmAnswer](ask(t, s, call+"&annotations=distance", "")).Durations != nil {
		t.Error("there is a table that was not asked for")
	}
}

func TestOSRMWithoutARoute(t *testing.T) {
	builder := must(road.NewBuilder(road.Car()))
	for way := range int64(2) {
		builder.AddWay(road.Way{ID: way + 1, Nodes: []int64{2*way + 1, 2*way + 2}, Tags: road.Tags{{Key: "highway", Value: "primary"}}})
	}
	for _, id := range builder.NeededNodes() {
		builder.AddNode(road.Node{ID: id, Lat: float64((id - 1) / 2), Lon: float64(id%2) / 100})
	}
	s := must(server.New(server.Options{}, server.Road("isles", must(builder.Build(t.Context()))), server.Road("town", town()...)))
	ask(t, s, "/osrm/isles/route/v1/driving/0,0;0,1", "").expect(400, `"code":"NoRoute"`)
	ask(t, s, "/osrm/isles/table/v1/driving/0,0;0,1", "").expect(200, `"durations":[[0,null],[null,0]]`)
	// A degree of latitude is 111,195 m.
	ask(t, s, "/osrm/isles/table/v1/driving/0,0;0,1.5?sources=0&fallback_speed=100&annotations=duration,distance", "").
		expect(200, `"durations":[[0,1667.9]],"distances":[[0,166792.6]],"fallback_speed_cells":[[0,1]]`)
	ask(t, s, "/osrm/isles/table/v1/driving/0,0;0,1.5?sources=0&fallback_speed=100&fallback_coordinate=snapped", "").expect(200, `"durations":[[0,1112]]`)

	ask(t, s, "/osrm/town/route/v1/driving/"+coordinates(west, east), "").expect(200)
	ask(t, s, "/route/v1/foot/"+coordinates(west, east), "").expect(200) // the only extract that has the profile
	ask(t, s, "/route/v1/driving/"+coordinates(west, east), "").expect(400, "InvalidUrl", "/osrm/NAME")
	ask(t, s, "/osrm/isles/route/v1/foot/0,0;0,1", "").expect(400, "InvalidValue", `[\"car\"]`)
	ask(t, s, "/osrm/other/route/v1/foot/0,0;0,1", "").expect(400, "InvalidService")
}

func TestOSRMOptionsAndCodes(t *testing.T) {
	s := newServer(server.Options{Limits: server.Limits{Places: 3, Items: 6}})
	pair := coordinates(west, east)
	route, table, nearest := "/route/v1/driving/"+pair, "/table/v1/driving/"+pair, "/nearest/v1/driving/"+coordinates(west)
	for call, want := range map[string]string{
		route + ".json?hints=;&bearings=;&approaches=;unrestricted&alternatives=false&annotations=false&waypoints=0;1": "Ok",
		route + "?alternatives=true&alternatives=false&radiuses=unlimited%3B500&exclude=toll,ferry&":                   "Ok",
		"/route/v1/driving/" + coordinates(west, west) + "?steps=true":                                                 "Ok",
		"/route/v1/driving/" + url.PathEscape("polyline(_p~iF~ps|U_ulLnnqC)"):                                          "Ok",

		route + "?annotations=nodes":         "NotImplemented",
		route + "?bearings=90,10;":           "NotImplemented",
		route + "?approaches=curb;":          "NotImplemented",
		route + "?hints=abc;":                "NotImplemented",
		route + "?waypoints=1;0":             "NotImplemented",
		route + "?snapping=any":              "NotImplemented",
		route + "?overview=by_legs":          "NotImplemented",
		route + ".flatbuffers":               "NotImplemented",
		"/trip/v1/driving/" + pair:           "NotImplemented",
		"/walk/v1/driving/" + pair:           "InvalidService",
		"/route/v2/driving/" + pair:          "InvalidVersion",
		"/route/v1/driving":                  "InvalidUrl",
		"/route/v1/driving/":                 "InvalidUrl",
		route + "?steps=%zz":                 "InvalidUrl",
		route + "?steps=yes":                 "InvalidQuery",
		route + "?sources=0":                 "InvalidQuery",
		route + "?radiuses=-1;5":             "InvalidQuery",
		route + "/more":                      "InvalidQuery",
		"/route/v1/driving/2.1;2.1,54":       "InvalidQuery",
		"/route/v1/driving/NaN,1;2,54":       "InvalidQuery",
		"/route/v1/driving/polyline(_p~i)":   "InvalidQuery",
		table + "?annotations=speed":         "InvalidQuery",
		table + "?sources=x":                 "InvalidQuery",
		nearest + "?number=1.5":              "InvalidQuery",
		"/route/v1/driving/2.1,54.7":         "InvalidOptions",
		"/route/v1/driving/2,91;2,54":        "InvalidOptions",
		route + "?radiuses=5":                "InvalidOptions",
		table + "?destinations=2":            "InvalidOptions",
		table + "?scale_factor=0":            "InvalidOptions",
		"/nearest/v1/driving/" + pair:        "InvalidOptions",
		route + "?exclude=hills":             "InvalidValue",
		"/route/v1/flying/" + pair:           "InvalidValue",
		route + "?radiuses=;0":               "NoSegment",
		table + "?radiuses=0;":               "NoSegment",
		"/nearest/v1/car/3,55?radiuses=1000": "NoSegment",
		route + ";" + pair:                   "TooBig",
		table + ";2.11,54.7":                 "TooBig",
		route + "?alternatives=4":            "TooBig",
		route + "?alternatives=few":          "InvalidQuery",
		nearest + "?number=0":                "InvalidOptions",
		nearest + "?number=1001":             "TooBig",
	} {
		status := map[string]int{"Ok": 200, "TooBig": 413}[want]
		if status == 0 {
			status = 400
		}
		ask(t, s, call, "").expect(status, `{"code":"`+want+`"`)
	}
	ask(t, newServer(server.Options{}), route+strings.Repeat(";2,54", 499), "").expect(413, "at most 500 coordinates")
	ask(t, s, "/route/v1/driving", "{}").expect(400, "NotImplemented")

	if answer := ask(t, s, route+"?overview=false&skip_waypoints=true", "").expect(200).Body.String(); strings.Contains(answer, "geometry") || strings.Contains(answer, "waypoints") {
		t.Errorf("the answer is %s", answer)
	}
	if found := decoded[struct{ Waypoints []osrmTotals }](ask(t, s, nearest+"?number=3", "")).Waypoints; len(found) != 3 || found[0].Distance > found[2].Distance {
		t.Errorf("the nearest are %v", found)
	}
	overTheToll := "/route/v1/driving/2.111,54.7082;2.114,54.7082?steps=true"
	ask(t, s, overTheToll, "").expect(200, "Toll Bridge")
	ask(t, s, overTheToll+"&exclude=toll", "").expect(200, "Old Bridge")
}

func TestPublishedOSRMClients(t *testing.T) {
	modules := must(filepath.Abs("pagetest/node_modules"))
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("node is not installed")
	}
	if _, err := os.Stat(filepath.Join(modules, "osrm-rest-client")); err != nil {
		t.Skip("osrm-rest-client is not installed: run npm ci in server/pagetest")
	}
	address, _ := listen(t, newServer(server.Options{}))
	node := exec.CommandContext(t.Context(), "node", "testdata/osrm_client.cjs", address, "[[2.1036,54.7018],[2.122,54.7035]]")
	node.Env = append(os.Environ(), "NODE_PATH="+modules)
	output, err := node.CombinedOutput()
	want := must(town()[0].Find(t.Context(), west, east))
	for _, text := range []string{
		fmt.Sprintf("route %.1f m %.1f s", want.Meters, want.Seconds), fmt.Sprintf("table %.1f m %.1f s", want.Meters, want.Seconds), "nearest 2",
		"Head ", "take the 2nd exit onto Station Road", "You have arrived", "refused NotImplemented",
	} {
		if err != nil || !strings.Contains(string(output), text) {
			t.Fatalf("want %q; got %v and\n%s", text, err, output)
		}
	}
	t.Logf("%s", output)
}

func FuzzOSRM(f *testing.F) {
	f.Add("route/v1/driving/2.1036,54.7018;2.11,54.7;2.122,54.7035", "steps=true&radiuses=;;50&exclude=toll")
	f.Add("table/v1/foot/polyline6(_p~iF~ps|U_ulLnnqC)", "sources=1;0&fallback_speed=2&annotations=distance")
	f.Add("nearest/v1/bike/2.1,54.7.json", "number=2")
	s := newServer(server.Options{})
	f.Fuzz(func(t *testing.T, path, query string) {
		call := (&url.URL{Path: "/" + path}).EscapedPath() + "?" + asQuery(query)
		if r := ask(t, s, call, ""); r.Code >= 500 {
			t.Errorf("status %d: %s", r.Code, r.Body)
		}
	})
}
