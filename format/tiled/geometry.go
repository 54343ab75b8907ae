package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile"
)

// A few bytes of compressed tiles, or two distant chunks, can stand for a huge
// map, so the size of a file bounds nothing. These do.
const (
	maxCells = 1 << 24
	// fullLayers is how many layers of that size the tiles of all may amount to.
	fullLayers = 16
)

// chunks returns a layer's tiles; those of a finite map are one chunk. An
// object layer spans a finite map too, which so needs no tile layer.
func (d *document) chunks(l *layer) []chunk {
	switch {
	case !l.holdsTiles() && !l.holdsObjects():
		return nil
	case d.Infinite:
		return l.Chunks
	}
	return []chunk{{Width: d.Width, Height: d.Height, encodedTiles: l.encodedTiles}}
}

func (c chunk) bounds() image.Rectangle {
	return image.Rect(0, 0, int(c.Width), int(c.Height)).Add(image.Pt(int(c.X), int(c.Y)))
}

// bounds returns the rectangle around all tiles, in Tiled's coordinates.
func (d *document) bounds(layers []*layer, ownLimit int) (image.Rectangle, error) {
	maxTiles := fullLayers * min(cmp.Or(ownLimit, maxCells), maxCells)
	var bounds image.Rectangle
	tiles := 0
	for _, l := range layers {
		for _, c := range d.chunks(l) {
			if err := grid.CheckSize(int(c.Width), int(c.Height)); err != nil {
				return bounds, l.explain(err)
			}
			bounds = bounds.Union(c.bounds())
			if width, height := bounds.Dx(), bounds.Dy(); width > maxCells/height {
				return bounds, fmt.Errorf("a %d×%d map is too large: the limit is %d cells (4096×4096)", width, height, maxCells)
			}
			if err := textfile.CheckCells(bounds.Size(), ownLimit); err != nil {
				return bounds, err
			}
			if l.holdsTiles() {
				tiles += int(c.Width * c.Height)
			}
			if tiles > maxTiles {
				return bounds, fmt.Errorf("the layers hold more than the limit of %d tiles", maxTiles)
			}
		}
	}
	if bounds.Empty() {
		return bounds, errors.New("the map has no tile layer with tiles")
	}
	return bounds, nil
}

// tileOffset returns the offset that all tile layers share, if they do. Their
// tiles are the cells, so objects that moved along with them stay on their cells.
func tileOffset(layers []*layer) (shared vector) {
	for i, l := range filter(layers, (*layer).holdsTiles) {
		if i > 0 && l.offset() != shared {
			return vector{}
		}
		shared = l.offset()
	}
	return shared
}

// moves returns the hexagonal layout, if any, of a grid that starts at origin.
func (d *document) moves(origin image.Point) (grid.Moves, error) {
	switch d.Orientation {
	case "orthogonal", "isometric", "oblique": // square grids, seen from different angles
		return "", nil
	case "hexagonal":
		return d.hexMoves(origin)
	case "staggered":
		return "", errors.New("a staggered isometric map is not supported: its cells have other neighbours " +
			"than those of a square or a hexagonal grid; use the orientation Isometric")
	}
	return "", fmt.Errorf("unknown orientation %.40q", d.Orientation)
}

func (d *document) hexMoves(origin image.Point) (grid.Moves, error) {
	var first int
	var odd, even grid.Moves
	switch d.StaggerAxis {
	case "y":
		first, odd, even = origin.Y, grid.MovesHex, grid.MovesHexEvenRows
	case "x":
		first, odd, even = origin.X, grid.MovesHexOddColumns, grid.MovesHexEvenColumns
	default:
		return "", fmt.Errorf("the staggeraxis is %.40q, want x or y", d.StaggerAxis)
	}
	if first%2 != 0 { // the map's odd lines are the grid's even ones
		odd, even = even, odd
	}
	switch d.StaggerIndex {
	case "odd":
		return odd, nil
	case "even":
		return even, nil
	}
	return "", fmt.Errorf("the staggerindex is %.40q, want odd or even", d.StaggerIndex)
}
