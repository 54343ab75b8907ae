package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/grid"
)

// A canvas merges the layers, from the bottom up, into one surface a cell.
type canvas struct {
	bounds   image.Rectangle
	cells    []grid.Terrain // indices into surfaces
	surfaces []surface
	tilesets tilesets
	rule     *wallRule
	lookups  int // the sizes of all layers' palettes
}

// A surface is what a tile makes of its cell.
type surface struct {
	name string
	cost float64
	rank rank
}

// A tile covers what lies below it unless that has a higher rank. So a flower
// leaves a swamp a swamp, and nothing opens a wall.
type rank int

const (
	plainRank rank = iota
	classRank      // only the tile's class names it
	costRank       // it has a cost or a terrain
	wallRank
)

func newCanvas(bounds image.Rectangle, sets tilesets, rule *wallRule) *canvas {
	return &canvas{
		bounds:   bounds,
		cells:    make([]grid.Terrain, bounds.Dx()*bounds.Dy()),
		surfaces: []surface{{"floor", 1, plainRank}},
		tilesets: sets,
		rule:     rule,
	}
}

func (c *canvas) paint(l *layer, chunks []chunk) error {
	palette := map[tileID]grid.Terrain{}
	hasWalls := false
	var last tileID // a layer repeats itself, and a map is slow to ask
	var top grid.Terrain
	for _, part := range chunks {
		ids, err := l.decode(part)
		if err != nil {
			return l.explain(err)
		}
		corner, width := part.bounds().Min.Sub(c.bounds.Min), int(part.Width)
		for y := range int(part.Height) {
			row := c.cells[(corner.Y+y)*c.bounds.Dx()+corner.X:]
			for x, id := range ids[y*width:][:width] {
				if id &^= flipBits; id == 0 {
					continue
				}
				if id != last {
					if top, err = c.indexIn(palette, l, id); err != nil {
						return l.explain(err)
					}
					last, hasWalls = id, hasWalls || c.surfaces[top].rank == wallRank
				}
				if c.surfaces[top].rank >= c.surfaces[row[x]].rank {
					row[x] = top
				}
			}
		}
	}
	return c.rule.checkLayer(l, len(palette) > 0, hasWalls)
}

// indexIn returns the index of the surface of a tile on a layer, and keeps it in the layer's palette.
func (c *canvas) indexIn(palette map[tileID]grid.Terrain, l *layer, id tileID) (grid.Terrain, error) {
	if index, known := palette[id]; known {
		return index, nil
	}
	if c.lookups++; c.lookups > maxElements {
		return 0, fmt.Errorf("the layers hold more different tiles than the limit of %d", maxElements)
	}
	set, t, err := c.tilesets.find(id)
	if err != nil {
		return 0, err
	}
	s, err := c.surfaceOf(l, set, t)
	if err != nil {
		return 0, fmt.Errorf("tile %d of the tileset %.80q: %w", t.ID, set.Name, err)
	}
	palette[id], err = c.add(s)
	return palette[id], err
}

// add returns the index of a surface, which may be known already.
func (c *canvas) add(s surface) (grid.Terrain, error) {
	s.name = norm.NFC.String(s.name)
	i := slices.Index(c.surfaces, s)
	if i < 0 {
		i, c.surfaces = len(c.surfaces), append(c.surfaces, s)
	}
	if len(c.surfaces) > math.MaxUint8 {
		return 0, fmt.Errorf("the map has more than %d combinations of terrain and cost", math.MaxUint8)
	}
	return grid.Terrain(i), nil
}

func (c *canvas) surfaceOf(l *layer, set *tileset, t tile) (surface, error) {
	placed := l.traits.over(t.traits).over(set.traits)
	name := cmp.Or(placed.terrain, t.Type, t.Class)
	if wall, err := c.rule.isWall(l, t, placed); wall || err != nil {
		return surface{cmp.Or(name, "wall"), grid.Wall, wallRank}, err
	}
	if placed.passage == blocked {
		placed.cost = "" // a chosen layer overruled this wall, whose cost is often 0 or -1
	}
	cost, err := placed.floorCost()
	s := surface{cmp.Or(name, "floor"), cost, plainRank}
	switch {
	case placed.cost != "" || placed.terrain != "":
		s.rank = costRank
	case name != "":
		s.rank = classRank
	}
	return s, err
}

// informed reports whether anything was a wall, or any tile had a cost or a terrain.
func (c *canvas) informed() bool {
	return slices.ContainsFunc(c.surfaces, func(s surface) bool { return s.rank >= costRank })
}

// grid returns the cells, and the names of their classes of terrain.
func (c *canvas) grid() (*grid.Grid, map[string]grid.Terrain, error) {
	names := c.visibleNames()
	legend, costs := map[string]grid.Terrain{}, grid.Costs{}
	classes := make([]grid.Terrain, len(c.surfaces))
	for i, name := range names {
		if name == "" {
			continue
		}
		if legend[name] == 0 {
			legend[name] = grid.Terrain(len(legend) + 1)
		}
		classes[i], costs[legend[name]] = legend[name], c.surfaces[i].cost
	}
	width := c.bounds.Dx()
	g, err := grid.FromTerrain(width, c.bounds.Dy(), costs, func(x, y int) grid.Terrain { return classes[c.cells[y*width+x]] })
	return g, legend, err
}

// visibleNames returns a name for each surface that some cell ends up with.
// Surfaces share a name only if they share the cost.
func (c *canvas) visibleNames() []string {
	names := make([]string, len(c.surfaces))
	for _, i := range c.cells {
		names[i] = c.surfaces[i].name
	}
	for i, s := range c.surfaces {
		for j, other := range c.surfaces {
			if names[i] != "" && names[j] != "" && s.name == other.name && s.cost != other.cost {
				names[i] = s.nameWithCost()
			}
		}
	}
	return names
}

func (s surface) nameWithCost() string {
	if s.cost == grid.Wall {
		return s.name + ":wall"
	}
	return fmt.Sprint(s.name, ":", s.cost)
}
