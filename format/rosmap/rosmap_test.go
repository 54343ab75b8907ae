package rosmap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/robot"
)

const sound = "image: map.pgm\nresolution: 0.05\norigin: [1, -2.5, 0.5]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n"

// The greys are 0, 100, 102 and then 153, 204, 255: two lie on the thresholds.
const binary = "P5 3 2 255\n\x00\x64\x66\x99\xcc\xff"

func decode(yaml, img string) (*robot.Map, error) {
	metadata, err := rosmap.DecodeMetadata(strings.NewReader(yaml))
	if err != nil {
		return nil, err
	}
	return metadata.DecodeImage(strings.NewReader(img))
}

func wantCells(t *testing.T, yaml, img string, want ...int8) {
	t.Helper()
	m, err := decode(yaml, img)
	if err != nil || !slices.Equal(m.Occupancy, want) || m.Frame != (robot.Frame{Width: 3, Height: 2, Resolution: 0.05, Origin: robot.Pose{X: 1, Y: -2.5, Yaw: 0.5}}) {
		t.Errorf("%q and %q give %v, %v; want %v", yaml, img, m, err, want)
	}
}

func TestModes(t *testing.T) {
	negated := strings.Replace(sound, "negate: 0", "negate: true", 1)
	wantCells(t, sound, binary, -1, 0, 0, 100, 100, 100)
	wantCells(t, negated, binary, 100, 100, 100, 0, -1, -1)
	wantCells(t, sound+"mode: Scale", binary, 50, 0, 0, 100, 100, 100)
	wantCells(t, negated+"mode: scale", binary, 100, 100, 100, 0, 48, 50)
	wantCells(t, negated+"mode: raw", binary, -1, -1, -1, 0, 100, -1)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, yaml := range []string{
		"\ufeff" + strings.ReplaceAll(sound, "\n", " # note\r\n"),
		"\xff\xfe" + strings.Join(strings.Split(sound, ""), "\x00") + "\x00",
		"---\n" + strings.Replace(sound, " [1, -2.5, 0.5]", "\n- 1\n- -2.5\n- 5e-1", 1) + "extra: {a: b}",
		strings.ToUpper(sound),
	} {
		wantCells(t, yaml, binary, -1, 0, 0, 100, 100, 100)
	}
	for _, img := range []string{
		"P5\n# CREATOR: map_saver.cpp 0.050 m/pix\n3 2\n255\n" + binary[11:] + "\n",
		"\ufeffP2\r\n3 2 # size\r\n5\r\n0 1 2\r\n3 4 5",
		"P5 3 2 65535\n\x00\x00\x64\x64\x66\x66\x99\x99\xcc\xcc\xff\xff",
		"P3 3 2 255 0 0 0 255 0 0 0 0 255 0 255 0 255 255 0 255 255 255",
	} {
		wantCells(t, sound, img, -1, 0, 0, 100, 100, 100)
	}
}

func TestEveryKindOfPNG(t *testing.T) {
	bounds, faint := image.Rect(0, 0, 3, 2), color.NRGBA{A: 254}
	colors := color.Palette{color.Black, color.Gray{100}, color.Gray{102}, color.Gray{153}, color.Gray{204}, color.White, faint}
	encode := func(img image.Image) string {
		var file bytes.Buffer
		if err := png.Encode(&file, img); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	for i, img := range []draw.Image{
		image.NewGray(bounds), image.NewGray16(bounds), image.NewNRGBA(bounds), image.NewNRGBA64(bounds), image.NewPaletted(bounds, colors),
	} {
		for i, c := range colors[:6] {
			img.Set(i%3, i/3, c)
		}
		if wantCells(t, sound, encode(img), -1, 0, 0, 100, 100, 100); i >= 2 {
			img.Set(0, 0, faint)
			wantCells(t, sound, encode(img), -1, 0, 0, -1, 100, 100)
			wantCells(t, sound+"mode: raw", encode(img), -1, -1, -1, 0, 100, -1)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"resolution: 0.05\n", "", "the key resolution is missing"},
		{"0.05", "0,05", `line 2: resolution must be a number, not "0,05"`},
		{"0.05", "-1", "the resolution is -1"},
		{"0.5]", ".nan]", "line 3: each part of origin must be a number"},
		{", 0.5]", "]", "line 3: origin must be three numbers"},
		{"negate: 0", "negate: maybe", "line 4: negate must be 0 or 1"},
		{"negate: 0", "negate: 0\nnegate: 1", `line 5: "negate" is given twice`},
		{"map.pgm", "", "line 1: image must be the name of a file"},
		{"0.6", "65", "free_thresh is 0.2 and occupied_thresh 65"},
		{"0.2", "0.2\nmode: binary", `the mode is "binary"`},
		{sound, "- a", "this is not a map's YAML file"},
		{sound, binary, "this is an image"},
		{sound, strings.Repeat("#", 1<<20), "over 256 KiB"},
	} {
		_, err := decode(strings.Replace(sound, c[0], c[1], 1), binary)
		formattest.WantInvalid(t, c[1], err, c[2])
	}
	for img, want := range map[string]string{
		"":                     "this is neither a PGM nor a PNG",
		"P5 3":                 "PGM header: it ends before",
		"P5 3 x":               "PGM header: found 'x'",
		"P5 3 2 0\n":           "PGM header: the greatest grey is 0",
		"P5 99999 1 255\n":     "PGM header: a 99999×1 map is too large",
		"P5 16000 16000 255\n": "the PGM image ends in row 1 of 16000",
		"P2 1 1 3 4":           "PGM image, row 1: the value 4 is over",
		"P5 1 1 255\r\n\xfe":   "the binary PGM image is longer",
		"\x89PNG":              "PNG image: ",
	} {
		_, err := decode(sound, img)
		formattest.WantInvalid(t, img, err, want)
	}
}

func TestPublishedMaps(t *testing.T) {
	table, err := os.ReadFile(shared.Path(t, "robot/cell-counts.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Fields(row)
		m, err := rosmap.Open(shared.Path(t, "robot/"+fields[1]))
		if err != nil {
			t.Fatal(err)
		}
		var counts [256]int
		for _, occupancy := range m.Occupancy {
			counts[uint8(occupancy)]++
		}
		if got := fmt.Sprint(m.Width, m.Height, counts[0], counts[100], counts[255]); got != strings.Join(fields[2:], " ") {
			t.Errorf("%s: got %s", row, got)
		}
	}
}

func FuzzMetadata(f *testing.F) {
	formattest.Fuzz(f, func(input string) error { _, err := decode(input, binary); return err }, sound, "a: &a [*a]\norigin: *a")
}

func FuzzImage(f *testing.F) {
	formattest.Fuzz(f, func(input string) error { _, err := decode(sound, input); return err }, binary, "P3 1 1 9 #\n1 2 3")
}

func ExampleOpen() {
	m, _ := rosmap.Open("../../examples/samples/office.yaml")
	fmt.Println(m.Width, m.Height, m.Resolution, m.At(robot.Pose{X: 0.5, Y: 0}))
	// Output: 240 160 0.05 100
}
