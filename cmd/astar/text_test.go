package main

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// hostile tries to recolour a terminal, reverse the text, break out of XML, DOT
// and JSON, and be a formula. Its Persian word needs its joiner.
const (
	persian = "می\u200cروم"
	hostile = "=A(\"<b>&\\\x1b[31m\u009b\u202e\x7f\u2028" + persian
)

var steering = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f-\x9f\x{2028}\x{202e}]|<b>&.*</(text|name|desc)>`)

func wantText(t *testing.T, what, output string) {
	t.Helper()
	if found := steering.FindString(output); found != "" || !utf8.ValidString(output) {
		t.Errorf("%s has %q in %.500q", what, found, output)
	}
	if !strings.HasPrefix(output, "<") {
		return
	}
	for d := xml.NewDecoder(strings.NewReader(output)); ; {
		if _, err := d.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%s: %v", what, err)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	t.Chdir(filepath.Dir(write(t, "town.osm", regexp.MustCompile(`k="name" v="[^"]*"`).ReplaceAllLiteralString(read(t, samples+"town.osm"),
		`k="name" v="`+strings.NewReplacer("&", "&amp;", `"`, "&quot;", "<", "&lt;").Replace(hostile)+`"`))))
	const odd = "a\x1b[2J\u202e\n\xffb.csv"
	name, _ := json.Marshal(hostile)
	for file, text := range map[string]string{
		"g.json": fmt.Sprintf(`{"nodes": [{"id": %s, "x": 0, "y": 0}, {"id": "b", "name": %[1]s, "x": 1, "y": 1}], "edges": [{"source": %[1]s, "target": "b"}]}`, name),
		"h.csv":  "b,0\n" + `"` + strings.ReplaceAll(hostile, `"`, `""`) + `",9`,
		"l.xsb":  "; " + hostile + "\n#####\n#@$.#\n#####\n\n#@\x1b$.#\n",
		"x.osm":  "<\x1b[2J>", "x.graphml": "<\x1b[2J>", "x.yaml": "image: \"\\e[2J\"\n: : \u202e", "x.tmx": "<map width='\u202e'><\u202e>",
		odd: "a,b,1\n",
	} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Skip("this file system does not take any name:", err)
		}
	}
	const graph, road = "graph|g.json|--from|" + hostile + "|--to|b|", "road|town.osm|--from|54.7073,2.1|--to|54.7082,2.1033|"
	for command, status := range map[string]int{
		graph + "--trace": 0, graph + "--trace|--json": 0, graph + "--table": 0, graph + "--compare": 0,
		graph + "--picture|g.svg": 0, graph + "--picture|g.dot": 0, graph + "--estimates|h.csv": 2, "graph|g.json|--to|b|--estimates|h.csv|--audit": 0,
		road + "--picture|r.svg": 0, road + "--json": 0, road + "--gpx|-": 0, road + "--geojson|-": 0,
		"sokoban|l.xsb": 2, "sokoban|l.xsb|--json": 2, "sokoban|l.xsb|--level|1": 0,
		"road|x.osm|--from|1,1|--to|1,1": 2, "graph|x.graphml|--from|a|--to|a": 2, "robot|x.yaml": 2, "grid|x.tmx|--json": 2,
		"graph|" + odd + "|--from|a|--to|c|--json": 2, "prepare|" + odd + "|--as|graph|-o|" + odd + ".astar": 0, "prepare|" + odd + "|-o|" + odd: 2,
		"grid|missing" + odd: 2, "grid|--" + odd: 2,
	} {
		o := execute(t, "", strings.Split(command, "|")...)
		o.expect(t, status)
		wantText(t, fmt.Sprintf("%q", command), o.stdout+o.stderr)
	}
	for _, picture := range []string{"g.svg", "g.dot", "r.svg"} {
		if wantText(t, picture, read(t, picture)); !strings.Contains(read(t, picture), persian) {
			t.Errorf("%s lacks the name", picture)
		}
	}
	if got := execute(t, "", strings.Split(graph+"--json", "|")...).answers(t)[0].Labels[1]; got != hostile {
		t.Errorf("JSON changes the name to %q", got)
	}
	execute(t, "b\tb\n", "graph", "g.json", "--queries", "-").expect(t, 0, `'=A("<b>&\\x1b[31m\u009b\u202e\x7f\u2028`+persian)
}
