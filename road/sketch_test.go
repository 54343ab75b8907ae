package road_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/road"
)

// A sketch is a small extract. Its nodes are the letters of a drawing, in which
// a column is about 56 m and a row 111 m. Each of its elements is one of
//
//	ab highway=primary oneway=yes     a way through those nodes; the first has id 1
//	b barrier=bollard                 tags on a node
//	ab>b>bc restriction=no_left_turn  a restriction: from, via..., to
//
// A way is residential unless it says otherwise. A letter that is not drawn is a missing node.
type sketch struct {
	drawing  string
	elements []string
}

func (s sketch) at(letter rune) road.Point {
	for row, line := range strings.Split(s.drawing, "\n") {
		if column := strings.IndexRune(line, letter); column >= 0 {
			return road.Point{Lat: float64(100_000-10*row) / 1e4, Lon: float64(200_000+5*column) / 1e4}
		}
	}
	return road.Point{}
}

func (s sketch) xml() string {
	var nodes, ways, relations strings.Builder
	nodeTags, wayIDs := map[rune]string{}, map[string]int{}
	for i, element := range s.elements {
		name, rest, _ := strings.Cut(element, " ")
		var tags string
		for field := range strings.FieldsSeq(rest) {
			key, value, _ := strings.Cut(field, "=")
			tags += fmt.Sprintf(`<tag k="%s" v="%s"/>`, key, strings.ReplaceAll(value, "~", " "))
		}
		switch members := strings.Split(name, ">"); {
		case len(members) > 1:
			if !strings.Contains(rest, "type=") {
				tags += `<tag k="type" v="restriction"/>`
			}
			for j, member := range members {
				kind, ref, role := "way", wayIDs[member], "via"
				if len(member) == 1 {
					kind, ref = "node", int(member[0])
				}
				if j == 0 {
					role = "from"
				} else if j == len(members)-1 {
					role = "to"
				}
				tags += fmt.Sprintf(`<member type="%s" ref="%d" role="%s"/>`, kind, ref, role)
			}
			fmt.Fprintf(&relations, "<relation id=\"%d\">%s</relation>\n", i+1, tags)
		case len(name) == 1:
			nodeTags[rune(name[0])] = tags
		default:
			if !strings.Contains(rest, "highway=") && !strings.Contains(rest, "route=") {
				tags += `<tag k="highway" v="residential"/>`
			}
			for _, letter := range name {
				tags += fmt.Sprintf(`<nd ref="%d"/>`, letter)
			}
			wayIDs[name] = len(wayIDs) + 1
			fmt.Fprintf(&ways, "<way id=\"%d\">%s</way>\n", wayIDs[name], tags)
		}
	}
	for letter := 'a'; letter <= 'z'; letter++ {
		if p := s.at(letter); p.Lat != 0 {
			fmt.Fprintf(&nodes, "<node id=\"%d\" lat=\"%v\" lon=\"%v\">%s</node>\n", letter, p.Lat, p.Lon, nodeTags[letter])
		}
	}
	return "<osm version=\"0.6\">\n" + nodes.String() + ways.String() + relations.String() + "</osm>\n"
}

func (s sketch) network(t testing.TB, profile road.Profile) *road.Network {
	t.Helper()
	return must(osm.Decode(t.Context(), strings.NewReader(s.xml()), profile, nil))
}

// spell returns the letters that a route passes, with ? for a point that is none.
func (s sketch) spell(path []road.Point) (letters string) {
	for _, p := range path {
		found := '?'
		for _, letter := range s.drawing {
			if letter > ' ' && s.at(letter) == p {
				found = letter
			}
		}
		letters += string(found)
	}
	return letters
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
