package query

// Telling which command a file is for.

import (
	"io"
	"slices"
	"strings"

	"github.com/astar/astar/internal/textfile"
)

// A Use is what a file seems to be, and the command line that reads it.
type Use struct{ What, Command string }

// A sign shows a file's use, by one of the extensions or by how the file starts.
type sign struct {
	Use
	kind              Kind // if the file is a map
	extensions, start string
}

// xmlStart matches up to the name of the root element.
const xmlStart = `(?s)\s*(<[?!][^>]*>\s*)*<`

// signs are tried in order. A level comes before a text grid, since both begin with a wall.
var signs = []sign{
	{Use{"an OpenStreetMap extract", "astar road"}, RoadKind, ".pbf .osm .bz2", `(?s)\x00\x00.{0,4}OSMHeader|` + xmlStart + `osm\s`},
	{Use{"a ROS map", "astar robot"}, RobotKind, ".yaml .yml .pgm", `(#.*\n)*image:`},
	{Use{"a Sokoban collection", "astar sokoban"}, "", ".xsb .sok .slc", `(.*\n)* *#[ #.$*]*[@+][ #.$*]*#\n|` + xmlStart + `SokobanLevels`},
	{Use{"a grid", "astar grid"}, GridKind, ".map .png .tmx .tmj", `type octile|[#.SG1-9]+\n[#SG1-9]*\.[#.SG1-9]*\n|` + xmlStart + `map\s`},
	{Use{"a graph", "astar graph"}, GraphKind, ".gr .dot .gv .graphml .edges .edgelist", `(?i:from|source)[,;\t ]+(?i:to|target)\b|\s*\{\s*"(directed|nodes)"|` + xmlStart + `graphml`},
	{Use{"a list of queries", "astar grid MAP --queries"}, "", ".scen", `version 1`},
	{Use{"an area to avoid", "astar road EXTRACT --avoid"}, "", ".geojson", `\s*\{\s*"type":\s*"(Feature|(Multi)?Polygon)`},
}

// UseOf guesses what the named file is for. It serves to word a hint, and never to choose a reader.
func UseOf(name string) (use Use, ok bool) {
	if !isRegular(name) {
		return Use{}, false
	}
	head, _ := textfile.DecodeFile(name, func(r io.Reader) ([]byte, error) { // the name may tell even so
		_, head, err := withHead(r, 4<<10)
		return head, err
	})
	s := signOfName(name)
	if s.Use == (Use{}) {
		s = signWhere(func(s sign) bool { return startsWith(head, "("+s.start+")") })
	}
	return s.Use, s.Use != Use{}
}

// KindOf returns the kind of map that a file's name shows, or "" if it shows none.
func KindOf(name string) Kind { return signOfName(name).kind }

func signOfName(name string) sign {
	return signWhere(func(s sign) bool { return slices.Contains(strings.Fields(s.extensions), textfile.Ext(name)) })
}

func signWhere(shows func(sign) bool) sign {
	if i := slices.IndexFunc(signs, shows); i >= 0 {
		return signs[i]
	}
	return sign{}
}
