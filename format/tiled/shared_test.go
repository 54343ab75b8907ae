package tiled_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/astar/astar/format/tiled"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

// The bounds and the numbers of walls were counted with Python's standard
// library. The Zstandard map is a copy of the zlib one.
func TestPublishedMaps(t *testing.T) {
	hundred := image.Rect(0, 0, 100, 100)
	for _, c := range []struct {
		name, layer string
		bounds      image.Rectangle
		walls       int
		moves       grid.Moves
	}{
		{"city/example-city.tmx", "", hundred, 862, ""},
		{"city/example-city.tmj", "Solid,Solid Level 2", hundred, 862, ""}, // two of its templates are missing
		{"city/example-city-gzip.tmx", "", hundred, 851, ""},
		{"city/example-city-zlib.tmx", "Solid,Solid Level 2", hundred, 851, ""},
		{"city/example-city-infinite-base64-compressed.tmx", "", image.Rect(0, 0, 112, 112), 851, ""},
		{"hex/map.tmx", "none", image.Rect(0, 0, 10, 10), 0, grid.MovesHex},
		{"hex/map.json", "Tile Layer 1", image.Rect(0, 0, 10, 10), 100, grid.MovesHex},
		{"infinite/orthogonal-infinite.tmx", "", image.Rect(-48, -32, 64, 48), 23, ""},
		{"infinite/orthogonal-infinite.tmj", "", image.Rect(-48, -32, 64, 48), 23, ""},
		{"rs-tiled/tiled_csv.tmx", "Tile Layer 1", hundred, 161, ""},
		{"rs-tiled/tiled_base64_zlib.tmx", "Tile Layer 1", hundred, 161, ""},
		{"rs-tiled/tiled_base64_zstandard.tmx", "Tile Layer 1", hundred, 161, ""},
		{"rs-tiled/tiled_base64_zlib_infinite.tmx", "Ground", image.Rect(-32, 0, 32, 64), 273, ""},
		{"rs-tiled/tiled_flipped.tmx", "Tile Layer 1", image.Rect(0, 0, 2, 2), 4, ""},
		{"rs-tiled/tiled_group_layers.tmx", "group-2", image.Rect(0, 0, 8, 8), 9, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			name := shared.Path(t, "tiled/"+c.name)
			file, err := os.Open(name)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()
			m, err := tiled.Decode(file, tiled.Options{Layer: c.layer, Files: tiled.Dir(filepath.Dir(name))})
			if err != nil {
				t.Fatal(err)
			}
			bounds, walls := m.Grid.Bounds().Add(m.Origin), countWalls(m.Grid)
			if bounds != c.bounds || walls != c.walls || m.Moves != c.moves {
				t.Errorf("got %v with %d walls and the moves %q, want %+v", bounds, walls, m.Moves, c)
			}
		})
	}
}

func countWalls(g *grid.Grid) (walls int) {
	for y := range g.Bounds().Dy() {
		for x := range g.Bounds().Dx() {
			if g.Cost(image.Pt(x, y)) == grid.Wall {
				walls++
			}
		}
	}
	return walls
}
