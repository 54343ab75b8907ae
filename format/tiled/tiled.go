// Package tiled reads maps of the Tiled editor, in XML (.tmx) or JSON (.tmj).
//
// Tiled itself has no notion of a wall, so a map has to say where they are. The
// first of these that applies decides, and a map with none is an error:
//
//  1. [Options.Layer] names the layers whose tiles or objects are walls.
//  2. Layers or tiles have a property such as collides, solid or walkable.
//  3. Tiles have collision shapes.
//  4. Layers or tiles have costs or terrain, and there are no walls.
//
// The property cost gives a cell its cost. The property terrain, or else the
// tile's class, gives it a class of terrain.
//
// On an orthogonal map, an object makes walls of the cells that it overlaps if
// its layer is chosen, or else if a property, its class or the name of its layer
// marks it as a wall.
package tiled

import (
	"image"
	"io"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
)

// A Map is a grid and what it takes to relate it to the Tiled map.
type Map struct {
	Grid *grid.Grid
	// Moves is the layout of a hexagonal map, which every search on Grid should
	// be given. It is empty for square cells.
	Moves grid.Moves
	// Origin is where the grid's cell (0,0) lies in Tiled's coordinates. It is
	// (0,0) unless the map is infinite.
	Origin image.Point
	// Terrains gives the classes of terrain in Grid by name. Cells that the map
	// does not name are "floor" or "wall". A name that comes with several costs
	// is split, as in "door:1" and "door:wall".
	Terrains map[string]grid.Terrain
}

// Options say how to read a map.
type Options struct {
	// Layer names the layer or group whose tiles or objects are the walls, or
	// several with commas between; "none" gives a map without walls. Properties
	// then decide only costs and terrain.
	Layer string
	// Files opens the tilesets and templates that are files of their own:
	// see [Dir] and [FS]. Without it, a map that needs one is an error.
	Files Opener
	// MaxCells, unless 0, refuses a larger map before its tiles are decompressed.
	// The error is then an astar.ErrLimit too.
	MaxCells int
}

// ErrAmbiguous is the astar.ErrInvalid for a map that needs [Options.Layer].
var ErrAmbiguous = frontier.Invalidf("it is not clear where the walls are")

// Decode reads a map in either notation. Every error is an astar.ErrInvalid.
func Decode(r io.Reader, o Options) (*Map, error) {
	m, err := decode(r, o)
	if err != nil {
		return nil, frontier.Invalid(err)
	}
	return m, nil
}

func decode(r io.Reader, o Options) (*Map, error) {
	doc, err := readDocument(r)
	if err != nil {
		return nil, err
	}
	layers, err := flatten(doc.Layers, nil)
	if err != nil {
		return nil, err
	}
	bounds, err := doc.bounds(layers, o.MaxCells)
	if err != nil {
		return nil, err
	}
	moves, err := doc.moves(bounds.Min)
	if err != nil {
		return nil, err
	}
	files := newLibrary(o.Files)
	tilesets, err := loadTilesets(doc.Tilesets, files)
	if err != nil {
		return nil, err
	}
	rule, err := newWallRule(o.Layer, layers, tilesets)
	if err != nil {
		return nil, err
	}
	c := newCanvas(bounds, tilesets, rule)
	objects := newObjectPainter(doc, layers, c, files)
	for _, l := range layers {
		if l.holdsObjects() {
			err = objects.paint(l)
		} else {
			err = c.paint(l, doc.chunks(l))
		}
		if err != nil {
			return nil, err
		}
	}
	if err := rule.checkMap(c.informed()); err != nil {
		return nil, err
	}
	g, terrains, err := c.grid()
	return &Map{Grid: g, Moves: moves, Origin: bounds.Min, Terrains: terrains}, err
}
