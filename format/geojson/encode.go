package geojson

import (
	"encoding/json"
	"io"
	"math"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/road"
)

type collection struct {
	Type        string    `json:"type"`
	Attribution string    `json:"attribution"`
	Features    []feature `json:"features"`
}

type feature struct {
	Type       string `json:"type"`
	Properties any    `json:"properties"` // a summary or a stop
	Geometry   struct {
		Type        string `json:"type"`
		Coordinates any    `json:"coordinates"` // a pair, or a list of them
	} `json:"geometry"`
}

type summary struct {
	Meters  float64 `json:"meters"`
	Seconds float64 `json:"seconds"`
	Steps   []step  `json:"steps"`
}

type step struct {
	Text    string    `json:"text"`
	Turn    road.Turn `json:"turn"`
	Exit    int       `json:"exit,omitempty"`
	Name    string    `json:"name,omitempty"`
	Ref     string    `json:"ref,omitempty"`
	Ferry   bool      `json:"ferry,omitempty"`
	Meters  float64   `json:"meters"`
	Seconds float64   `json:"seconds"`
	First   int       `json:"first"`
	Last    int       `json:"last"`
}

type stop struct {
	Role string `json:"role"`
	Name string `json:"name,omitempty"`
	Way  int64  `json:"way"`
}

// Encode writes a route as a FeatureCollection on one line. First comes a
// LineString with the properties meters, seconds and steps, whose first and last
// count its positions from 0. A Point follows for each stop, with the role from, via or to.
func Encode(w io.Writer, route *road.Result) error {
	if route == nil || len(route.Path) == 0 {
		return frontier.Invalidf("there is no route to write")
	}
	var line [][2]float64
	for _, p := range route.Path {
		line = append(line, pair(p))
	}
	if len(line) == 1 { // a LineString needs two
		line = append(line, line[0])
	}
	features := []feature{newFeature("LineString", line, summarize(route))}
	addStop := func(role string, s road.Snap) {
		features = append(features, newFeature("Point", pair(s.Point), stop{role, s.Name, s.Way}))
	}
	for i, leg := range route.Legs {
		if i == 0 {
			addStop("from", leg.From)
		}
		if i < len(route.Legs)-1 {
			addStop("via", leg.To)
		} else {
			addStop("to", leg.To)
		}
	}
	text, err := json.Marshal(collection{"FeatureCollection", "© OpenStreetMap contributors", features})
	if err == nil {
		_, err = w.Write(append(printable.JSON(text), '\n'))
	}
	return err
}

func newFeature(kind string, coordinates, properties any) feature {
	f := feature{Type: "Feature", Properties: properties}
	f.Geometry.Type, f.Geometry.Coordinates = kind, coordinates
	return f
}

func summarize(route *road.Result) summary {
	steps := []step{}
	for _, leg := range route.Legs {
		for _, s := range leg.Steps {
			steps = append(steps, step{s.String(), s.Turn, s.Exit, s.Name, s.Ref, s.Ferry, round(s.Meters, 1), round(s.Seconds, 1), s.First, s.Last})
		}
	}
	return summary{round(route.Meters, 1), round(route.Seconds, 1), steps}
}

// pair keeps the seven decimals that OpenStreetMap has: about a centimetre.
func pair(p road.Point) [2]float64 { return [2]float64{round(p.Lon, 7), round(p.Lat, 7)} }

func round(value float64, decimals int) float64 {
	return math.Round(value*math.Pow10(decimals)) / math.Pow10(decimals)
}
