package graphml_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/graphml"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/textfile/formattest"
)

func ExampleDecode() {
	g, err := graphml.Decode(strings.NewReader(`<graphml>
		<key id="d0" for="edge" attr.name="time"/>
		<graph edgedefault="directed">
			<node id="a"/> <node id="b"/>
			<edge source="a" target="b"><data key="d0">12</data></edge>
		</graph>
	</graphml>`), graphml.Options{Cost: "time"})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(e.From, e.To, e.Cost)
	}
	// Output: a b 12
}

func decode(text string) (*graph.Graph[string], error) {
	return graphml.Decode(strings.NewReader(text), graphml.Options{})
}

// document puts content on line 2 of a directed graph with the vertices a and b.
func document(keys, content string) string {
	return `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + keys + `<graph edgedefault="directed">
	` + content + `<node id="a"/><node id="b"/></graph></graphml>`
}

func TestEdges(t *testing.T) {
	const ab = `<edge source="a" target="b"`
	for text, want := range map[string]string{
		document("", ab+`/>`+ab+` directed="false"/>`):                                                                                  "a>b 1, a-b 1",
		strings.Replace(document("", ab+`/>`+ab+` directed="true"/>`), `"directed"`, `"undirected"`, 1):                                 "a-b 1, a>b 1",
		document(`<key id="k" for="edge" attr.name="weight"><default>2</default></key>`, ab+`/>`+ab+`><data key="k"> 3 </data></edge>`): "a>b 2, a>b 3",
		document("", ab+`><data key="osmid">7</data><data key="lanes">2</data><data key="length">3.5</data></edge>`):                    "a>b 3.5",
		document("", ab+`><data key="d"><y:Line><y:EdgeLabel>4<y:Model/></y:EdgeLabel></y:Line></data></edge>`):                         "a>b 4",
		document("", ab+`><data key="w">1<!-- > -->2<![CDATA[.5]]>&#48;</data></edge>`):                                                 "a>b 12.5",
		document("", `<g:edge source="b" target="a"></g:edge>`):                                                                         "b>a 1",
		document(`<Key ID="k" Attr.Name="Weight"/>`, `<Edge Source="a" Target="b" Directed="false"><Data Key="k">3</Data></Edge>`):      "a-b 3",
		document("", ab+` id="9" weight="5"/>`):                                                                                         "a>b 5",
		document("", `<node id="n"><graph edgedefault="undirected"><node id="c"/><edge source="c" target="a"/></graph></node>`):         "c-a 1",
	} {
		g, err := decode(text)
		formattest.WantEdges(t, text, g, err, want)
	}
}

func TestVertices(t *testing.T) {
	const xy = `<key id="x" for="node"><default>9</default></key><key id="y" for="node"><default>50</default></key>`
	for text, want := range map[string]string{
		document(xy, ""): "a(9,50) b(9,50)",
		document(xy, `<data key="crs">{'init': 'epsg:4326'}</data>`):                                                     "a[9,50] b[9,50]",
		document(xy, `<data key="crs">+proj=utm +zone=10 +datum=WGS84</data>`):                                           "a(9,50) b(9,50)",
		`<?xml version="1.0" encoding="ISO-8859-1"?>` + document("", "<node id='c'><data key='name'>\xe9</data></node>"): "a b c=é",
	} {
		g, err := decode(text)
		formattest.WantVertices(t, text, g, err, want)
	}
}

func TestDecodeRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "the file holds no <graph>",
		"<osm/>":                  "line 1: want <graphml>, found <osm>",
		"<graphml>\n<key>":        "line 2: the file is cut short",
		"<graphml>\n<key></node>": "line 2: not well-formed XML",
		`<!DOCTYPE graphml [<!ENTITY w "2">]><graphml/>`:                                 "line 1: the file declares entities",
		"<graphml><graph/></graphml>":                                                    "line 1: the edgedefault of the <graph>",
		document("", "</graph><graph>"):                                                  "line 2: a second <graph>",
		document("", "<hyperedge/>"):                                                     "line 2: found a <hyperedge>",
		document("", `<node id="a"/>`):                                                   `line 2: the vertex "a" is listed twice`,
		document("", `<edge source="a"/>`):                                               "line 2: the <edge> needs a source and a target",
		document("", `<edge source="a" target="z"/>`):                                    `line 2: the edge ends at "z"`,
		document("", strings.Repeat(`<node id="n"><graph edgedefault="directed">`, 600)): "line 2: elements are nested deeper",
	} {
		_, err := decode(text)
		formattest.WantInvalid(t, text[:min(len(text), 160)], err, want)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := decode(text)
		return err
	}, document(`<key id="w"><default>1</default></key>`, `<edge source="a" target="b"><data key="w">2</data></edge>`))
}
