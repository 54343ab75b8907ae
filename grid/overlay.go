package grid

import (
	"image"
	"slices"

	"github.com/astar/astar/internal/anyangle"
)

// overlay is a searcher's private copy of a grid's walls, in which it can block
// cells for one query. Costs are shared, and the copy is kept until the grid is
// edited, so blocking a cell costs about as much as an edit.
type overlay struct {
	grid    Grid
	stops   stops
	outline anyangle.Map
	source  *Grid
	edits   int
	rule    *rule
	blocked []int32
}

// apply returns the query's grid with walls where other units stand.
func (o *overlay) apply(q *query) (*Grid, error) {
	g := &o.grid
	g.components[q.rule.index].replace(nil) // it may be the source's, which edits must not reach
	if o.source != q.grid || o.edits != q.grid.edits || o.rule != q.rule || q.AnyAngle && g.outline.peek() == nil {
		o.copyFrom(q)
	}
	for _, cell := range o.blocked {
		g.toggleWall(cell)
	}
	o.blocked = o.blocked[:0]
	for _, p := range q.Blocked {
		if !g.contains(p) {
			return nil, g.outside("the blocked cell", p)
		}
		area := g.placesCovering(p, q.Size)
		if slices.ContainsFunc(q.starts, func(start image.Point) bool { return start.In(area) }) {
			continue // a unit does not block itself
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for cell := g.cell(image.Pt(area.Min.X, y)); cell < g.cell(image.Pt(area.Max.X, y)); cell++ {
				if g.floor[cell] == 1 {
					g.toggleWall(cell)
					o.blocked = append(o.blocked, cell)
				}
			}
		}
	}
	g.wallsAdded = q.grid.wallsAdded + len(o.blocked)
	g.components[q.rule.index].replace(q.grid.componentsFor(q.rule))
	return g, nil
}

func (o *overlay) copyFrom(q *query) {
	source, g := q.grid, &o.grid
	if o.rule != nil {
		g.stops[o.rule.index].replace(nil)
		g.components[o.rule.index].replace(nil)
	}
	o.source, o.edits, o.rule, o.blocked = source, source.edits, q.rule, o.blocked[:0]
	g.width, g.height, g.stride, g.offsets = source.width, source.height, source.stride, source.offsets
	g.floor, g.around = append(g.floor[:0], source.floor...), append(g.around[:0], source.around...)
	g.ground.cellCosts, g.ground.slopes = source.ground.cellCosts, source.ground.slopes
	if g.outline.replace(nil); q.AnyAngle {
		o.outline.CopyFrom(source.outlineFor())
		g.outline.replace(&o.outline)
	}
	if q.spread.uniform() && !q.rule.hex {
		o.stops.copyFrom(source.stopsFor(q.rule))
		g.stops[q.rule.index].replace(&o.stops)
	}
}
