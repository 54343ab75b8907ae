package osrm

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/road"
)

func encode(t *testing.T, line []road.Point, scale float64) (text string) {
	if err := json.Unmarshal(appendPolyline(nil, line, scale), &text); err != nil {
		t.Fatal(err)
	}
	return text
}

func TestPolylines(t *testing.T) {
	// The example in the format's description.
	line := []road.Point{{Lat: 38.5, Lon: -120.2}, {Lat: 40.7, Lon: -120.95}, {Lat: 43.252, Lon: -126.453}}
	if got := encode(t, line, 1e5); got != "_p~iF~ps|U_ulLnnqC_mqNvxq`@" {
		t.Errorf("got %s", got)
	}
	// This line has every small change, and so every character.
	line = []road.Point{{Lat: -90, Lon: 180}, {Lat: 90, Lon: -180}}
	for i := range 3000 {
		line = append(line, road.Point{}, road.Point{Lat: float64(i) / 1e6, Lon: float64(-i) / 1e6})
	}
	if back, sound := decodePolyline(encode(t, line, 1e6), 1e6); !sound || !slices.Equal(back, line) {
		t.Error("the line does not come back")
	}
	for _, text := range []string{"?", "??_", "? ", "~~~~~~~~~~~~~~??"} {
		if _, sound := decodePolyline(text, 1e5); sound {
			t.Errorf("%q is taken for a line", text)
		}
	}
}

func TestAnOverviewKeepsNearItsRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	path := []road.Point{{}}
	for i := 1; i <= 2000; i++ {
		path = append(path, road.Point{Lon: float64(i) / 1e4, Lat: path[i-1].Lat + (random.Float64()-0.5)/5e3})
	}
	legs := []road.Leg{{Steps: []road.Step{{Last: 777}}}, {Steps: []road.Step{{First: 777, Last: 2000}}}}
	kept := simplified(&road.Result{Result: astar.Result[road.Point, float64]{Path: path}, Legs: legs})
	if len(kept) > 100 || kept[0] != path[0] || kept[len(kept)-1] != path[2000] || !slices.Contains(kept, path[777]) {
		t.Fatalf("the overview is %v", kept)
	}
	const fivePixels = 5 * 360.0 / (256 << 13) // 0.2° fit on the screen at zoom 13
	for _, p := range path {
		if p.Lon > kept[1].Lon {
			kept = kept[1:]
		}
		dx, dy := kept[1].Lon-kept[0].Lon, kept[1].Lat-kept[0].Lat
		if gap := math.Abs((p.Lon-kept[0].Lon)*dy-(p.Lat-kept[0].Lat)*dx) / math.Hypot(dx, dy); gap > fivePixels {
			t.Fatalf("%v is %v° off", p, gap)
		}
	}
}

func FuzzPolylines(f *testing.F) {
	f.Add("_p~iF~ps|U_ulLnnqC_mqNvxq`@")
	f.Fuzz(func(t *testing.T, text string) {
		if line, sound := decodePolyline(text, 1e5); sound {
			if again, sound := decodePolyline(encode(t, line, 1e5), 1e5); !sound || !slices.Equal(again, line) {
				t.Errorf("%v comes back as %v", line, again)
			}
		}
	})
}
