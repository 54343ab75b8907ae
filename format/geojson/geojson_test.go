package geojson_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/geojson"
	"github.com/astar/astar/internal/osmtest"
	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/road"
)

func ExampleDecode() {
	areas, err := geojson.Decode(strings.NewReader(`{"type": "Polygon", "coordinates": [[[9.5, 47.1], [9.6, 47.1], [9.6, 47.2], [9.5, 47.1]]]}`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(areas) // as latitude,longitude
	// Output: [[[47.1,9.5 47.1,9.6 47.2,9.6]]]
}

const (
	corners  = `[[1,2],[3,4],[5,0],[1,2]]`
	triangle = `{"type":"Polygon","coordinates":[` + corners + `]}`
	decoded  = "[2,1 4,3 0,5]"
)

func polygon(rings string) string { return `{"type":"Polygon","coordinates":[` + rings + `]}` }

func features(geometries ...string) string {
	const start, end = `{"type":"Feature","properties":{"type":5},"geometry":`, "}"
	return `{"type":"FeatureCollection","features":[` + start + strings.Join(geometries, end+","+start) + end + "]}"
}

func TestDecode(t *testing.T) {
	one, two := "[["+decoded+"]]", "[["+decoded+"] ["+decoded+"]]"
	for input, want := range map[string]string{
		"\ufeff" + triangle + "\r\n":                                                     one,
		polygon(`[[1,2,450],[3,4,450],[5,0,450]]`):                                       one,
		polygon(corners + "," + corners):                                                 "[[" + decoded + " " + decoded + "]]",
		triangle + "\n" + triangle:                                                       two,
		features(triangle, "null", polygon(""), triangle):                                two,
		`{"type":"multipolygon","coordinates":[[` + corners + `],[` + corners + `]]}`:    two,
		`{"type":"GeometryCollection","geometries":[` + triangle + `]}`:                  one,
		`{"crs":{"properties":{"name":"urn:ogc:def:crs:OGC:1.3:CRS84"}},` + triangle[1:]: one,
		`{"type":"FeatureCollection","features":[]}`:                                     "[]",
	} {
		if got, err := geojson.Decode(strings.NewReader(input)); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s is read as %v, %v; want %s", input, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for input, want := range map[string]string{
		" ":                                           "line 1: the file is empty",
		triangle[:20]:                                 "line 1: the file is cut short",
		"{\n'type': 1}":                               "line 2: not valid JSON",
		triangle + "\n]":                              "line 2: not valid JSON",
		corners:                                       "line 1: want an object",
		`{"features":5}`:                              "line 1: want a list of features",
		`{"type":"FeatureCollection"}`:                `line 1: the FeatureCollection has no`,
		`{"type":"Polygon","type":"Point"}`:           `line 1: "type" is given twice`,
		`{"type":"Topology"}`:                         `line 1: the type is "Topology"`,
		`{"type":"Polygon"}`:                          "line 1: want a Polygon's coordinates as numbers",
		polygon(`[1,2],[3,4],[5,0]`):                  "line 1: ring 1: position 1: want a Polygon's coordinates as numbers",
		polygon(`[[1,2],[3,null],[5,0]]`):             "line 1: ring 1: position 2: want a Polygon's coordinates as numbers",
		polygon(`[[1,2],[3],[5,0]]`):                  "line 1: ring 1: position 2: want [longitude, latitude]",
		polygon(`[[37.5,127]]`):                       "line 1: ring 1: position 1: [37.5, 127] is not on the Earth",
		polygon(corners + `,[[1,2],[3,4],[1,2]]`):     "line 1: ring 2: an area needs at least 3 corners, not 2",
		features(triangle, `{"type":"LineString"}`):   "line 1: feature 2: a LineString is not an area",
		`{"crs":{"properties":{"name":"EPSG:3857"}}}`: `line 1: the coordinates are in "EPSG:3857"`,
		strings.Repeat(`{"type":"Feature","geometry":`, 99) + triangle + strings.Repeat("}", 99): "line 1: collections are nested",
	} {
		_, err := geojson.Decode(strings.NewReader(input))
		formattest.WantInvalid(t, input, err, want)
	}
}

func TestEncode(t *testing.T) {
	want := strings.NewReplacer("\n", "", "NAME", `\u003cÎle\u003e \u0026 \"길\"`).Replace(`
{"type":"FeatureCollection","attribution":"© OpenStreetMap contributors","features":[
{"type":"Feature","properties":{"meters":249.7,"seconds":30,"steps":[
{"text":"Set out on NAME","turn":"depart","name":"NAME","meters":111.2,"seconds":10,"first":0,"last":1},
{"text":"Arrive","turn":"arrive","meters":0,"seconds":0,"first":1,"last":1},
{"text":"Board F1","turn":"depart","ref":"F1","ferry":true,"meters":138.5,"seconds":20,"first":1,"last":2},
{"text":"Arrive","turn":"arrive","meters":0,"seconds":0,"first":2,"last":2}]},
"geometry":{"type":"LineString","coordinates":[[0.00001,51.5],[0,51.501],[-0.002,51.501]]}},
{"type":"Feature","properties":{"role":"from","name":"NAME","way":7},"geometry":{"type":"Point","coordinates":[0.00001,51.5]}},
{"type":"Feature","properties":{"role":"via","name":"NAME","way":7},"geometry":{"type":"Point","coordinates":[0,51.501]}},
{"type":"Feature","properties":{"role":"to","way":8},"geometry":{"type":"Point","coordinates":[-0.002,51.501]}}]}`) + "\n"
	var file strings.Builder
	if err := geojson.Encode(&file, osmtest.Route()); err != nil || file.String() != want {
		t.Errorf("got %v and\n%swant\n%s", err, &file, want)
	}

	var still road.Result
	formattest.WantInvalid(t, "no path", geojson.Encode(&file, &still), "there is no route")
	still.Path = []road.Point{{Lat: 1, Lon: 2}}
	if err := geojson.Encode(&file, &still); err != nil || !strings.Contains(file.String(), "[[2,1],[2,1]]") {
		t.Errorf("a route of one point gives %v and %s", err, &file)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(input string) error {
		polygons, err := geojson.Decode(strings.NewReader(input))
		if err == nil {
			_, err = road.NewArea(polygons...)
		}
		return err
	}, `{"crs":{"properties":{"name":"CRS84"}},"type":"MultiPolygon","coordinates":[[`+corners+`]]}`, triangle, features(triangle, "null"))
}
