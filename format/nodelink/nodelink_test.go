package nodelink_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/nodelink"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/textfile/formattest"
)

func ExampleDecode() {
	g, err := nodelink.Decode(strings.NewReader(`{
		"nodes": [{"id": "a"}, {"id": "b"}],
		"edges": [{"source": "a", "target": "b", "km": 7.5, "time": 12}]
	}`), nodelink.Options{Cost: "time"})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(e.From, e.To, e.Cost)
	}
	// Output: a b 12
}

func decode(text string) (*graph.Graph[string], error) {
	return nodelink.Decode(strings.NewReader(text), nodelink.Options{})
}

func TestEdges(t *testing.T) {
	for text, want := range map[string]string{
		`{"links": [{"source": "a", "target": "b", "weight": 1.5}], "directed": true}`:                                "a>b 1.5",
		`{"Directed": true, "Nodes": [{"ID": "a"}, {"id": "b", "ID": 7}], "Edges": [{"Source": "a", "Target": "b"}]}`: "a>b 1",
		`{"graph": [], "edges": [{"source": 12345678901234567891, "target": [0, 1]}]}`:                                "12345678901234567891-[0,1] 1",
		`{"nodes": [{}, {}], "links": [{"source": 0, "target": 1, "key": 0, "value": "3"}]}`:                          "0-1 3",
	} {
		g, err := decode(text)
		formattest.WantEdges(t, text, g, err, want)
	}
}

func TestVertices(t *testing.T) {
	for text, want := range map[string]string{
		`{"edges": [], "nodes": [{"id": "a", "name": "\u00e9", "pos": [1, 2]}]}`:              "a=é(1,2)",
		`{"edges": [], "nodes": [{"id": 7, "x": 9, "y": 50}], "graph": {"crs": "EPSG:4326"}}`: "7[9,50]",
	} {
		g, err := decode(text)
		formattest.WantVertices(t, text, g, err, want)
	}
}

func TestDecodeRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"edges\": [,]}":         "line 2: not valid JSON",
		"[]":                         "line 1: want an object",
		`{"nodes": []}`:              `the object has no "edges" or "links"`,
		`{"edges": [], "links": []}`: "line 1: want one list",
		`{"directed": "yes"}`:        "line 1: want true or false",
		"{\"edges\": [\n[1, 2]]}":    `line 2: want an object with a "source"`,
		`{"nodes": [{"id": "a"}], "links": [{"source": 0, "target": 0}]}`: `line 1: the edge ends at "0"`,
		`{"edges": [{"source": 1, "target": 2, "w": 1},
			{"source": 2, "target": 3, "w": null}]}`: `line 2: the edge from "2" to "3" has no "w"`,
	} {
		_, err := decode(text)
		formattest.WantInvalid(t, text, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := decode(text)
		return err
	}, `{"directed":true,"graph":{"crs":"x"},"nodes":[{"id":1,"pos":[1,2]}],"links":[{"source":1,"target":1,"w":2}]}`)
}
