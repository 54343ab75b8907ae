package main

import (
	"encoding/json"
	"math"
	"path/filepath"
	"strings"
	"testing"
)

const (
	town, home, harbour = samples + "town.osm", "54.7018,2.1036", "54.707,2.1235"
	oldBridge           = `{"type":"Polygon","coordinates":[[[2.1115,54.7042],[2.114,54.7042],[2.114,54.7056],[2.1115,54.7056],[2.1115,54.7042]]]}`
)

func acrossTown(t *testing.T, file string, flags ...string) outcome {
	t.Helper()
	return execute(t, "", append([]string{"road", file, "--from", home, "--to", harbour}, flags...)...)
}

func TestRoadOptionsChooseTheCrossing(t *testing.T) {
	index, area := filepath.Join(t.TempDir(), "town.astar"), write(t, "bridge.geojson", oldBridge)
	execute(t, "", "prepare", town, "-o", index).expect(t, 0, "wrote")
	for _, file := range []string{town, index} {
		acrossTown(t, file, "--avoid-tolls").expect(t, 0, "Old Bridge", "(optimal)")
		acrossTown(t, file, "--avoid", area).expect(t, 0, "Toll Bridge")
		acrossTown(t, file, "--avoid-tolls", "--avoid-ways", "9").expect(t, 0, "Silver Ferry")
		acrossTown(t, file, "--slow", "2=1000", "--slow", "9=1000").expect(t, 0, "Silver Ferry")
		acrossTown(t, file, "--avoid", area, "--avoid-tolls", "--avoid-ferries").expect(t, 1, "no path")
		acrossTown(t, file, "--avoid-ways", "4711").expect(t, 0, "way 4711 changes nothing")
		acrossTown(t, file, "--max-expansions", "1", "--algorithm", "astar").expect(t, 3)
	}
	acrossTown(t, town, "--profile", "foot", "--avoid-ways", "2,9,13").expect(t, 0, "Eel Bridge")
	acrossTown(t, index, "--profile", "foot").expect(t, 2, "car")
	if a, b := acrossTown(t, town, "--shortest", "--json").answers(t)[0], acrossTown(t, index, "--shortest", "--json").answers(t)[0]; math.Abs(a.Cost-b.Cost) > 1e-6 {
		t.Errorf("the shortest route is %v m from the extract, and %v m from its index", a.Cost, b.Cost)
	}
}

func TestRoadNamesTheCauseOfBadInput(t *testing.T) {
	execute(t, "", "road", town, "--from", "2.1036,54.7018", "--to", harbour).expect(t, 2, "swapped")
	execute(t, "", "road", town, "--from", "54.8,2.1", "--to", harbour).expect(t, 2, "km")
	execute(t, "", "road", town, "--from", "north", "--to", harbour).expect(t, 2, "--from")
	acrossTown(t, town, "--slow", "9=0.5").expect(t, 2, "0.5")
	acrossTown(t, town, "--profile", "boat").expect(t, 2, "boat")
	acrossTown(t, samples+"dungeon.txt").expect(t, 2, "dungeon.txt")
	area := write(t, "bridge.geojson", oldBridge)
	acrossTown(t, town, "--avoid", area, "--geojson", area).expect(t, 2, "would overwrite an input")
}

func TestRoadOutputsHoldOneRoute(t *testing.T) {
	folder := t.TempDir()
	gpx, svg := filepath.Join(folder, "route.gpx"), filepath.Join(folder, "route.svg")
	var path [][2]float64
	if err := json.Unmarshal(acrossTown(t, town, "--json", "--gpx", gpx, "--picture", svg).answers(t)[0].Path, &path); err != nil {
		t.Fatal(err)
	}
	if points := strings.Count(read(t, gpx), "<trkpt "); points != len(path) || !strings.Contains(read(t, svg), "<svg") {
		t.Errorf("the track has %d points of %d, or there is no picture", points, len(path))
	}
	var collection struct {
		Features []struct {
			Geometry struct{ Coordinates json.RawMessage }
		}
	}
	var line [][2]float64
	if err := json.Unmarshal([]byte(acrossTown(t, town, "--geojson", "-").stdout), &collection); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(collection.Features[0].Geometry.Coordinates, &line); err != nil || len(line) != len(path) || line[0] != path[0] {
		t.Errorf("GeoJSON gives %v, %v; want %v", line, err, path)
	}
}

func TestRoadBatchesTablesAndViaPointsAgree(t *testing.T) {
	there, back := home+"\t"+harbour+"\n", harbour+"\t"+home+"\n"
	batch := execute(t, there+back, "road", town, "--queries", "-", "--json").answers(t)
	var table struct{ Costs [2][2]float64 }
	if err := json.Unmarshal([]byte(execute(t, "", "road", town, "--table", "--points", write(t, "stops.csv", home+"\n"+harbour), "--json").stdout), &table); err != nil {
		t.Fatal(err)
	}
	round := execute(t, "", "road", town, "--from", home, "--via", harbour, "--to", home, "--json").answers(t)[0]
	for _, pair := range [][2]float64{{table.Costs[0][1], batch[0].Cost}, {table.Costs[1][0], batch[1].Cost}, {round.Cost, batch[0].Cost + batch[1].Cost}} {
		if !(pair[0] > 0 && math.Abs(pair[0]-pair[1]) < 1e-6) {
			t.Errorf("got %v s, want %v s", pair[0], pair[1])
		}
	}
}
