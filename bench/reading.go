package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/astar/astar/format/dimacs"
	"github.com/astar/astar/format/dot"
	"github.com/astar/astar/format/edgelist"
	"github.com/astar/astar/format/geojson"
	"github.com/astar/astar/format/graphml"
	"github.com/astar/astar/format/nodelink"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/format/xsb"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

// A reader is a text format, with a way to write a file of so many items.
type reader struct {
	name  string
	items int // edges, cells, corners, nodes or levels in the larger file
	write func(items int) string
	read  func(*bytes.Reader)
}

// benchReading times each reader from bytes in memory to a map that is ready to
// search, on a generated file and on one a tenth of its size.
func benchReading() {
	t := newTable("Reading text", "MB", "ms", "MB/s", "ns an item", "time at ten times the size")
	for _, r := range readers() {
		if !wanted(r.name) {
			continue
		}
		small, large := []byte(r.write(r.items/10)), []byte(r.write(r.items))
		micros := medians(func() { r.read(bytes.NewReader(small)) }, func() { r.read(bytes.NewReader(large)) })
		size := float64(len(large))
		t.row(r.name, size/1e6, micros[1]/1e3, size/micros[1], 1e3*micros[1]/float64(r.items), micros[1]/micros[0])
	}
}

func readers() []reader {
	const edges, cells = 600_000, 4_000_000
	asGrid := func(name string, o query.GridOptions) func(*bytes.Reader) {
		return func(r *bytes.Reader) { must(query.ReadGrid(name, r, o)) }
	}
	asEdgeList, asTiled := with(edgelist.Decode, edgelist.Options{}), asGrid("a.tmx", query.GridOptions{Layer: "w"})
	return []reader{
		{"Edge list", edges, graphText("from,to,cost\n", "", "", "n%d,n%d,%.2f\n", "", ""), asEdgeList},
		{"Edge list, quoted", edges, graphText("", "", "", `"n%d","n%d",%.2f`+"\n", "", ""), asEdgeList},
		{"Edge list, networkx", edges, graphText("", "", "", "n%d n%d {'weight': %.2f}\n", "", ""), asEdgeList},
		{"DIMACS", edges, func(n int) string {
			return graphText(fmt.Sprintln("p sp", n/3, n), "", "", "a %d %d %.0f\n", "", "")(n)
		}, with(dimacs.Decode, dimacs.Options{})},
		{"DOT", edges, graphText("digraph {\n", `  n%d [pos="%.6f,%.6f"];`+"\n", "", "  n%d -> n%d [weight=%.2f];\n", "}", ""), with(dot.Decode, dot.Options{})},
		{"GraphML", edges, graphText(`<graphml><graph edgedefault="directed">`,
			"<node id=\"n%d\">\n  <data key=\"x\">%.6f</data>\n  <data key=\"y\">%.6f</data>\n</node>\n", "",
			"<edge source=\"n%d\" target=\"n%d\">\n  <data key=\"weight\">%.2f</data>\n</edge>\n", "</graph></graphml>", ""), with(graphml.Decode, graphml.Options{})},
		{"Node-link JSON", edges, graphText(`{"directed": true, "nodes": [`, `{"id": "n%d", "x": %.6f, "y": %.6f}`, `], "edges": [`,
			`{"source": "n%d", "target": "n%d", "weight": %.2f}`, "]}", ", "), with(nodelink.Decode, nodelink.Options{})},
		{"Text grid", cells, gridText("", ".#", "", "\n", ""), asGrid("a.txt", query.GridOptions{})},
		{"Moving AI map", cells, gridText("height SIDE\nwidth SIDE\nmap\n", ".@", "", "\n", ""), asGrid("a.map", query.GridOptions{})},
		{"Matrix, CSV", cells, gridText("", "01", ",", "\n", ""), asGrid("a.csv", query.GridOptions{})},
		{"Matrix, lists", cells, gridText("[[", "01", ",", "],\n[", "]]"), asGrid("a.json", query.GridOptions{})},
		{"Tiled, XML", cells, gridText(`<map orientation="orthogonal" width="SIDE" height="SIDE"><tileset firstgid="1"/><layer name="w"><data encoding="csv">`,
			"01", ",", ",\n", "</data></layer></map>"), asTiled},
		{"Tiled, JSON", cells, gridText(`{"orientation": "orthogonal", "width": SIDE, "height": SIDE, "tilesets": [{"firstgid": 1}],
			"layers": [{"type": "tilelayer", "name": "w", "data": [`, "01", ",", ",\n", "]}]}"), asTiled},
		{"PGM, in text", cells, gridText("P2 SIDE SIDE 9\n", "90", " ", "\n", ""), func(r *bytes.Reader) {
			must(rosmap.Metadata{Resolution: 1, OccupiedThresh: 0.6, FreeThresh: 0.2}.DecodeImage(r))
		}},
		{"GeoJSON", 500_000, polygonsText, func(r *bytes.Reader) { must(geojson.Decode(r)) }},
		{"OSM XML", 250_000, streetsText, func(r *bytes.Reader) { must(osm.Decode(context.Background(), r, must(road.ProfileNamed("car")), nil)) }},
		{"Sokoban levels", 20_000, func(n int) string {
			return strings.Repeat("; A title\n#########\n#  #    #\n# $  $. #\n#@ # .  #\n#########\n\n", n)
		}, func(r *bytes.Reader) { must(xsb.Decode(r)) }},
	}
}

func with[Options, Map any](decode func(io.Reader, Options) (Map, error), o Options) func(*bytes.Reader) {
	return func(r *bytes.Reader) { must(decode(r, o)) }
}

func listOf(count int, separator string, item func(i int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

// graphText writes graphs with three edges from each vertex to others nearby.
func graphText(head, vertex, middle, edge, tail, separator string) func(int) string {
	return func(edges int) string {
		random, count, vertices := rand.New(rand.NewPCG(1, 1)), edges/3, ""
		if vertex != "" {
			vertices = listOf(count, separator, func(v int) string { return fmt.Sprintf(vertex, v+1, random.Float64(), random.Float64()) })
		}
		return head + vertices + middle + listOf(edges, separator, func(i int) string {
			return fmt.Sprintf(edge, i/3+1, (i/3+random.IntN(300))%count+1, 1+900*random.Float64())
		}) + tail
	}
}

// gridText writes square grids, a fifth of them wall. symbols are those of floor and wall.
func gridText(head, symbols, betweenCells, betweenRows, tail string) func(int) string {
	return func(cells int) string {
		random, side := rand.New(rand.NewPCG(1, 1)), int(math.Sqrt(float64(cells)))
		return strings.ReplaceAll(head, "SIDE", fmt.Sprint(side)) + listOf(side, betweenRows, func(int) string {
			return listOf(side, betweenCells, func(int) string { return symbols[random.IntN(5)/4:][:1] })
		}) + tail
	}
}

func polygonsText(corners int) string {
	const each = 50
	return `{"type": "FeatureCollection", "features": [` + listOf(corners/each, ", ", func(p int) string {
		return `{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [[` + listOf(each, ", ", func(i int) string {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / each)
			return fmt.Sprintf("[%.7f, %.7f]", 8+float64(p)/1e4+cos/1e3, 47+sin/1e3)
		}) + "]]}}"
	}) + "]}"
}

func streetsText(nodes int) string {
	const each = 500
	return "<osm>\n" + listOf(nodes, "", func(i int) string {
		return fmt.Sprintf(`<node id="%d" version="1" lat="%.7f" lon="%.7f"/>`+"\n", i+1, 47+float64(i/each)/1e3, 8+float64(i%each)/1e3)
	}) + listOf(nodes/each, "", func(way int) string {
		return fmt.Sprintf(`<way id="%d">`, way+1) + listOf(each, "", func(i int) string {
			return fmt.Sprintf("  <nd ref=\"%d\"/>\n", way*each+i+1)
		}) + `<tag k="highway" v="residential"/></way>`
	}) + "</osm>"
}
