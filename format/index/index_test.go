package index_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/road"
)

var writeFixtures = flag.Bool("write-fixtures", false, "add the missing files of the current version to testdata")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	var b graph.Builder[string]
	b.AddUndirected("home", "work", 7)
	g, _ := b.Build()
	prepared, _ := g.Prepare(context.Background(), nil)
	data, _ := index.Encode(index.Index{Named: prepared}) // or index.Save

	x, _ := index.Decode(data) // or index.Open
	result, _ := x.Named.Find(context.Background(), "work", "home")
	fmt.Println(result.Cost, result.Engine)
	// Output: 7 hierarchy
}

var boat = grid.Options{Costs: grid.Costs{'2': 1}}

// ladder has two rails and three rungs, each 111 m long. The middle rung takes a toll,
// and may not be used to go from the south-west to the north-east.
const ladder = `<osm>
<node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.001"/><node id="3" lat="0" lon="0.002"/>
<node id="4" lat="0.001" lon="0"/><node id="5" lat="0.001" lon="0.001"/><node id="6" lat="0.001" lon="0.002"/>
<way id="12"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/><tag k="name" v="남로"/></way>
<way id="23"><nd ref="2"/><nd ref="3"/><tag k="highway" v="primary"/></way>
<way id="45"><nd ref="4"/><nd ref="5"/><tag k="highway" v="primary"/><tag k="oneway" v="yes"/></way>
<way id="56"><nd ref="5"/><nd ref="6"/><tag k="highway" v="primary"/></way>
<way id="14"><nd ref="1"/><nd ref="4"/><tag k="highway" v="primary"/></way>
<way id="25"><nd ref="2"/><nd ref="5"/><tag k="highway" v="primary"/><tag k="toll" v="yes"/></way>
<way id="36"><nd ref="3"/><nd ref="6"/><tag k="highway" v="primary"/></way>
<relation id="1"><member type="way" ref="12" role="from"/><member type="way" ref="25" role="via"/><member type="way" ref="56" role="to"/>
<tag k="type" v="restriction"/><tag k="restriction" v="no_right_turn"/></relation>
</osm>`

// samples hold a little of everything that a file can.
func samples() map[string]index.Index {
	ctx := context.Background()
	g := must(grid.FromRows("..#.....", "..#.##2.", "....#.2.", ".####...", "......#."))
	for _, options := range []grid.Options{{}, boat} {
		must(0, g.Prepare(ctx, options, nil))
	}
	var named graph.Builder[string]
	numbered := graph.NewNumbered(1, 16)
	for v := range 16 {
		numbered.SetLatLon(v+1, float64(v/4), float64(v%4))
		for _, w := range []int{v + 1, v + 4} {
			if w < 16 && (w != v+1 || w%4 != 0) {
				numbered.AddEdge(v+1, w+1, float64(1+v%3))
				named.AddUndirected(fmt.Sprint("v", v), fmt.Sprint("v", w), 0.5*float64(1+v%3))
			}
		}
	}
	named.SetLabel("v15", "서울")
	car := road.Car()
	car.Shortest = true
	streets := must(osm.Decode(ctx, strings.NewReader(ladder), car, nil))
	return map[string]index.Index{
		"road":     {Road: must(streets.Prepare(ctx, nil))},
		"grid":     {Grid: g, Notes: index.Notes{Start: &image.Point{X: 1}, Origin: image.Pt(-16, 0)}},
		"named":    {Named: must(must(named.Build()).Prepare(ctx, nil))},
		"numbered": {Numbered: must(must(numbered.Build()).Prepare(ctx, nil))},
	}
}

// describe searches an index, and says what it found.
func describe(x index.Index) string {
	ctx := context.Background()
	switch {
	case x.Grid != nil:
		walking, err := x.Grid.Find(ctx, image.Pt(0, 0), image.Pt(7, 4))
		sailing, sailErr := x.Grid.FindWith(ctx, image.Pt(0, 0), image.Pt(5, 2), boat)
		return fmt.Sprintf("%.3f %.3f %v %v %v", walking.Cost, sailing.Cost, x.Notes.Start, x.Notes.Origin, errors.Join(err, sailErr))
	case x.Road != nil:
		south, north := road.Point{Lon: 0.0005}, road.Point{Lat: 0.001, Lon: 0.0015}
		there, err := x.Road.Find(ctx, south, north)
		back, backErr := x.Road.Find(ctx, north, south)
		free, freeErr := x.Road.FindWith(ctx, north, south, road.Options{AvoidTolls: true})
		if err := errors.Join(err, backErr, freeErr); err != nil {
			return err.Error()
		}
		return fmt.Sprintf("%s %.0f %.0f %.0f %s %s", x.Road.Profile(), there.Cost, back.Cost, free.Cost, there.Engine, there.Legs[0].From.Name)
	case x.Named != nil:
		goal, _ := x.Named.Lookup("서울")
		result, err := x.Named.Find(ctx, goal, "v0")
		return fmt.Sprint(result.Cost, " ", result.Engine, " ", err)
	}
	result, err := x.Numbered.Find(ctx, 1, 16)
	detour, _ := x.Numbered.FindWith(ctx, 1, 16, graph.Options[int]{Allow: func(e graph.Edge[int]) bool { return e.From > 4 || e.To-e.From == 4 }})
	lon, lat := x.Numbered.Position(7)
	return fmt.Sprint(result.Cost, " ", result.Engine, " ", detour.Cost, " ", lon, lat, " ", err)
}

var answers = map[string]string{
	"grid":     "13.000 11.000 (1,0) (-16,0) <nil>",
	"named":    "6 hierarchy <nil>",
	"numbered": "12 hierarchy 12 2 1 <nil>",
	"road":     "car 334 222 334 hierarchy 남로",
}

// The files in testdata must never change: they stand for what users have stored.
func TestFilesOfEveryVersionOpen(t *testing.T) {
	for kind, x := range samples() {
		if got := describe(must(index.Decode(must(index.Encode(x))))); got != answers[kind] || describe(x) != got {
			t.Errorf("a new %s file gives %s, want %s", kind, got, answers[kind])
		}
		for version := 1; version <= index.Version; version++ {
			name := filepath.Join("testdata", fmt.Sprintf("v%d-%s.astar", version, kind))
			if _, err := os.Stat(name); err != nil && *writeFixtures && version == index.Version {
				must(0, index.Save(name, x))
			}
			if got := describe(must(index.Open(name))); got != answers[kind] {
				t.Errorf("%s gives %s, want %s", name, got, answers[kind])
			}
		}
	}
}

func TestDamageIsRefusedWithItsCause(t *testing.T) {
	data := must(index.Encode(samples()["named"]))
	refused := func(damaged []byte, cause string) {
		t.Helper()
		if _, err := index.Decode(damaged); !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), cause) {
			t.Fatalf("%d bytes: %v; want %q", len(damaged), err, cause)
		}
	}
	for i := 1; i < len(data); i++ {
		refused(data[:i], "cut short")
		altered := slices.Clone(data)
		if altered[i] ^= 0x10; i >= 24 {
			refused(altered, "altered")
		} else {
			refused(altered, "")
		}
	}
	refused(append(slices.Clone(data), 0), "altered")
	refused([]byte("from,to,cost\n"), "not an index")
	data[8]++
	refused(data, "upgrade astar")
}

func TestAFailedSaveLeavesNothingBehind(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "map.astar")
	must(0, index.Save(name, samples()["named"]))
	if err := index.Save(name, index.Index{}); err == nil || describe(must(index.Open(name))) != answers["named"] || len(must(os.ReadDir(folder))) != 1 {
		t.Fatal(err)
	}
}
