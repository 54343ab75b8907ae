package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/color"
	"io"
	"iter"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/road"
)

func routePicture(t *testing.T, file io.ReadSeeker, from, to road.Point, via ...road.Point) Road {
	t.Helper()
	network, err := osm.Decode(t.Context(), file, road.Car(), nil)
	if err != nil {
		t.Fatal(err)
	}
	route, err := network.FindWith(t.Context(), from, to, road.Options{Via: via})
	if err != nil {
		t.Fatal(err)
	}
	return Road{Network: network, Route: &route}
}

func townPicture(t *testing.T) Road {
	t.Helper()
	file, err := os.ReadFile("../examples/samples/town.osm")
	if err != nil {
		t.Fatal(err)
	}
	return routePicture(t, bytes.NewReader(file), road.Point{Lat: 54.7018, Lon: 2.1036}, road.Point{Lat: 54.707, Lon: 2.1235}, road.Point{Lat: 54.7023, Lon: 2.117})
}

// roadTexts returns the texts of the SVG, which must be well formed.
func roadTexts(t *testing.T, p Road) []string {
	t.Helper()
	var file bytes.Buffer
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := errors.Join(p.SVG(&file), xml.Unmarshal(file.Bytes(), &svg)); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func wantColorsAt(t *testing.T, p Road, want map[road.Point]color.RGBA) {
	t.Helper()
	img, s := p.Image(), newSheet(p.extent(p.Network.Streets))
	for place, c := range want {
		at := s.line([]road.Point{place})[0]
		if got := img.At(int(at.x), int(at.y)); got != c {
			t.Errorf("%v is drawn in %v, want %v", place, got, c)
		}
	}
}

func squareAround(centre road.Point, reach float64) []road.Point {
	south, north, west, east := centre.Lat-reach, centre.Lat+reach, centre.Lon-reach, centre.Lon+reach
	return []road.Point{{Lat: south, Lon: west}, {Lat: north, Lon: west}, {Lat: north, Lon: east}, {Lat: south, Lon: east}}
}

func TestRoad(t *testing.T) {
	p := townPicture(t)
	texts := roadTexts(t, p)
	for _, want := range []string{osmCredit, "200 m", "1", "Coast Road", "Meadow Road"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among the texts %q", want, texts)
		}
	}

	// The area is far larger than the picture, and its hole runs the same way round.
	inRiver, inPark := road.Point{Lat: 54.7065, Lon: 2.113}, road.Point{Lat: 54.7026, Lon: 2.1215}
	p.Avoid = []road.Polygon{{squareAround(inRiver, 30), squareAround(inRiver, 0.0003)}, {}, {{}}}
	wantColorsAt(t, p, map[road.Point]color.RGBA{
		p.Route.Path[0]: startColor, p.Route.Path[len(p.Route.Path)-1]: goalColor, inRiver: landColor, inPark: areaColor(),
	})
}

func TestRoadWithoutRoute(t *testing.T) {
	p := Road{Network: townPicture(t).Network}
	if texts := roadTexts(t, p); !slices.Contains(texts, "Coast Road") || !slices.Contains(texts, "Dock Road") {
		t.Errorf("the whole town has the texts %q", texts)
	}
	p.Stops = []road.Point{{Lat: 54.7, Lon: 2.1}, {Lat: 54.71, Lon: 2.13}}
	wantColorsAt(t, p, map[road.Point]color.RGBA{p.Stops[0]: startColor, p.Stops[1]: goalColor})

	for _, write := range []func(io.Writer) error{Road{}.SVG, Road{}.PNG, Road{Network: p.Network, Stops: []road.Point{{Lat: math.NaN()}}}.PNG} {
		if err := write(io.Discard); !errors.Is(err, astar.ErrInvalid) {
			t.Errorf("got the error %v, want an ErrInvalid", err)
		}
	}
}

func TestRoadScale(t *testing.T) {
	// A degree of longitude at 60° is half as long as one of latitude: 55.6 km.
	var e extent
	e.add(road.Point{Lat: 60, Lon: 179.5}, road.Point{Lat: 60, Lon: -179.5})
	s := newSheet(e)
	line := s.line([]road.Point{{Lat: 60, Lon: 179.5}, {Lat: 60, Lon: -179.5}, {Lat: 60.1, Lon: -179.5}})
	east, north := float64(line[1].x-line[0].x)*s.metersPerPixel, float64(line[1].y-line[2].y)*s.metersPerPixel
	if math.Abs(east-55_600) > 50 || math.Abs(north-11_120) > 10 || len(s.boxes()) != 2 {
		t.Errorf("%.0f m east and %.0f m north, in the boxes %v", east, north, s.boxes())
	}
}

func TestRoadNamesStayText(t *testing.T) {
	p := routePicture(t, strings.NewReader(`<osm><node id="1" lat="37" lon="127"/><node id="2" lat="37" lon="127.01"/>
		<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/><tag k="name" v="&lt;a&gt;길&amp;&#1;"/></way></osm>`),
		road.Point{Lat: 37, Lon: 127.001}, road.Point{Lat: 37, Lon: 127.009})
	if texts := roadTexts(t, p); !slices.Contains(texts, "<a>길& ") {
		t.Errorf("the texts are %q", texts)
	}
	if err := p.PNG(io.Discard); err != nil {
		t.Error(err)
	}
}

func TestRoadLeavesOutMinorStreetsWhenCrowded(t *testing.T) {
	crowded := func(road.Box) iter.Seq[road.Street] {
		return func(yield func(road.Street) bool) {
			for i := range maxStreetPoints {
				from := road.Point{Lat: float64(i%200) / 2000, Lon: float64(i/200) / 2000}
				kind := [2]string{"highway=primary", "highway=residential"}[min(i%50, 1)]
				if !yield(road.Street{Kind: kind, Points: []road.Point{from, {Lat: from.Lat + 0.0003, Lon: from.Lon}}}) {
					return
				}
			}
		}
	}
	var svg strings.Builder
	if err := (Road{}).plan(crowded).writeSVG(&svg); err != nil {
		t.Fatal(err)
	}
	if svg.Len() > 50_000 || !strings.Contains(svg.String(), hex(mainKerbColor)) {
		t.Errorf("the SVG has %d bytes, and should have only the main roads", svg.Len())
	}
}
