package movingai_test

import (
	"fmt"
	"image"
	"log"
	"runtime"
	"strings"
	"testing"

	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

const header = "type octile\nheight 2\nwidth 4\nmap\n"

func ExampleOptions() {
	const file = "type octile\nheight 1\nwidth 4\nmap\n.SW@\n"
	g, err := movingai.Decode(strings.NewReader(file), movingai.Options{Costs: grid.Costs{'S': 2, 'W': 4}})
	if err != nil {
		log.Fatal(err)
	}
	for x := range 4 {
		fmt.Print(g.Cost(image.Pt(x, 0)), " ")
	}
	// Output: 1 2 4 0
}

func TestDecode(t *testing.T) {
	for _, text := range []string{
		header + ".GS@\nOTW.\n",
		header + ".GS@ \n\nOTW.\n\n",
		strings.ReplaceAll(header+".GS@\nOTW.", "\n", "\r\n"),
		"\ufeff\nWidth\t4\nHEIGHT  2 \nMap\n.GS@\nOTW.\n",
	} {
		g, err := movingai.Decode(strings.NewReader(text), movingai.Options{})
		formattest.WantGrid(t, text, g, err, "1 1 1 0/0 0 0 1")
	}
}

func TestSymbolsAreTerrain(t *testing.T) {
	g, err := movingai.Decode(strings.NewReader(header+".GS@\nOTW.\n"), movingai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []grid.Terrain(".GS@OTW.") {
		if got := g.Terrain(image.Pt(i%4, i/4)); got != want {
			t.Errorf("cell %d has the terrain %q, want %q", i, got, want)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "line 1: the file ends before the header's last line",
		"....\n":                           `line 1: found "....", want a header line`,
		"height -2\n":                      `line 1: the height is "-2"`,
		"height 2\nheight 3\n":             "line 2: the header gives the height twice",
		"height 2\nmap\n":                  "line 2: the header needs a height and a width",
		"height 99999\nwidth 99999\nmap\n": "line 3: ",
		header + "....\n":                  "line 6: the file ends after 1 of the header's 2 rows",
		header + "....\n....\n....\n":      "line 7: the map has more rows than the header's height, 2",
		header + "....\n...\n":             "line 6: the row is 3 wide, but the header's width is 4",
		header + "..é.\n":                  `line 5: column 3: "é" is not a known terrain`,
	} {
		_, err := movingai.Decode(strings.NewReader(text), movingai.Options{})
		formattest.WantInvalid(t, text, err, want)
	}
	_, err := movingai.Decode(strings.NewReader(header), movingai.Options{Costs: grid.Costs{'S': -1}})
	formattest.WantInvalid(t, header, err, "terrain 'S' costs -1")
}

func TestHugeHeaderAllocatesNothing(t *testing.T) {
	const text = "type octile\nheight 16384\nwidth 16384\nmap\n"
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := movingai.Decode(strings.NewReader(text), movingai.Options{})
	runtime.ReadMemStats(&after)
	formattest.WantInvalid(t, text, err, "line 5: the file ends after 0 of")
	if used := after.TotalAlloc - before.TotalAlloc; used > 100<<10 {
		t.Errorf("allocated %d bytes", used)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := movingai.Decode(strings.NewReader(text), movingai.Options{})
		return err
	}, header+".GS@\nOTW.\n")
}

func BenchmarkDecode(b *testing.B) {
	text := "type octile\nheight 1024\nwidth 1024\nmap\n" + strings.Repeat(strings.Repeat("......@T", 128)+"\n", 1024)
	for b.Loop() {
		if _, err := movingai.Decode(strings.NewReader(text), movingai.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
