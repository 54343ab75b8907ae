package query

import (
	"errors"
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

func TestGridFormatOf(t *testing.T) {
	for _, c := range []struct {
		name, head string
		want       gridFormat
	}{
		{"a.PNG", "", imageFormat},
		{"upload", "\x89PNG\r\n", imageFormat},
		{"a.csv.gz", "1\n", matrixFormat},
		{"a.map", "type octile\n", movingAIFormat},
		{"a.txt", "\xff\xfet\x00y\x00p\x00e\x00 \x00o\x00", movingAIFormat},
		{"a.map", "####\n#SG#\n", textGridFormat},
		{"a.txt", "119\n1.1\n", textGridFormat},
		{"a.txt", "119\n111\n", textGridFormat},
		{"a.txt", "1 1 1\n1 # 1\n", textGridFormat},
		{"a.txt", "S.0G\n", textGridFormat},
		{"a.txt", "111\n101\n", matrixFormat},
		{"a.txt", "1 1 1\n1 0 1\n", matrixFormat},
		{"a.txt", "1.5 12\n", matrixFormat},
		{"a.txt", "1\t2\n", matrixFormat},
		{"a.txt", "# costs\n1 2\n", matrixFormat},
		{"a.TMX.gz", "", tiledFormat},
		{"a.json", "[[0, 1]]", matrixFormat},
		{"a.json", `{"rows": [[0, 1]]}`, matrixFormat},
		{"a.json", "\ufeff{ \"height\":10,\n \"layers\":[", tiledFormat},
		{"upload", `<?xml version="1.0"?>`, tiledFormat},
		{"maze", "\ngrid = [\n", matrixFormat},
	} {
		if got := gridFormatOf(c.name, headOf(t, c.head), grid.CellsAuto); got != c.want {
			t.Errorf("%s with %q is taken for a %s, want a %s", c.name, c.head, got, c.want)
		}
	}
}

func TestReadGrid(t *testing.T) {
	file, err := ReadGrid("a.txt", strings.NewReader("S#\n3G\n"), GridOptions{})
	if err != nil || *file.Start != image.Pt(0, 0) || *file.Goal != image.Pt(1, 1) || file.Grid.Cost(image.Pt(0, 1)) != 3 {
		t.Errorf("text grid: %+v, %v", file, err)
	}
	file, err = ReadGrid("a.txt", strings.NewReader("1 1\n1 7\n"), GridOptions{Cells: grid.CellsCosts})
	if err != nil || file.Start != nil || file.Grid.Cost(image.Pt(1, 1)) != 7 {
		t.Errorf("matrix: %+v, %v", file, err)
	}
}

func TestReadGridRefuses(t *testing.T) {
	for _, c := range []struct {
		text  string
		cells grid.Cells
		want  string
	}{
		{"", grid.CellsAuto, "a.txt: the file holds no grid"},
		{"..\n.\n", grid.CellsAuto, "a.txt: line 2: the row is 1 wide, but the first row is 2 wide"},
		{"0 5\n", grid.CellsAuto, "a.txt: " + grid.ErrAmbiguous.Error() + "; use --cells walls or --cells costs"},
		{"S.G\n", grid.CellsWalls, "a.txt: --cells applies to a matrix of numbers, and this is a text grid"},
	} {
		_, err := ReadGrid("a.txt", strings.NewReader(c.text), GridOptions{Cells: c.cells})
		if !errors.Is(err, astar.ErrInvalid) || err.Error() != c.want {
			t.Errorf("%q gives %v, want %s", c.text, err, c.want)
		}
	}
}

func TestOpenTiled(t *testing.T) {
	name := shared.Path(t, "tiled/hex/map.json")
	file, err := OpenGrid(name, GridOptions{Layer: "none"})
	if err != nil || file.Moves != grid.MovesHex || file.Terrains["floor"] == 0 {
		t.Errorf("a hexagonal map gives %+v, %v", file, err)
	}
	if _, err := OpenGrid(name, GridOptions{}); err == nil || !strings.Contains(err.Error(), `"Tile Layer 1"; use --layer NAME`) {
		t.Errorf("a map without walls gives %v", err)
	}
}

func TestReadGridOpensNoTileset(t *testing.T) {
	const text = `<map orientation="orthogonal" width="1" height="1"><tileset firstgid="1" source="a.tsx"/><layer/></map>`
	if _, err := ReadGrid("a.tmx", strings.NewReader(text), GridOptions{}); err == nil || !strings.Contains(err.Error(), "embed the tileset") {
		t.Errorf("got %v", err)
	}
}

func TestLayerNeedsTiled(t *testing.T) {
	_, err := ReadGrid("a.txt", strings.NewReader("S.G"), GridOptions{Layer: "Walls"})
	if want := "a.txt: --layer applies to a Tiled map, and this is a text grid"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestOpenGrid(t *testing.T) {
	if _, err := OpenGrid("missing.map", GridOptions{}); !errors.Is(err, astar.ErrInvalid) || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	file, err := OpenGrid(shared.Path(t, "grid/Berlin_0_1024.map"), GridOptions{})
	if err != nil || file.Grid.Bounds().Size() != image.Pt(1024, 1024) {
		t.Errorf("a published map gives %v", err)
	}
}
