package server

import (
	"cmp"
	"image"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
)

// A servedGrid answers the questions for a grid.
type servedGrid struct {
	file      query.GridFile
	searchers pool[*grid.Searcher]
}

func (m *Map) serveGrid(file query.GridFile) {
	g := &servedGrid{file: file}
	a := asker[image.Point, query.Cell]{view: g.view}
	size := file.Grid.Bounds().Size()
	m.kind, m.grid = query.GridKind, file
	m.answers = map[string]handler{"path": a.path, "batch": a.batch, "compare": a.compare, "field": g.field}
	m.summarize = func(o query.Object) query.Object { return o.Int("width", size.X).Int("height", size.Y) }
	m.warm = func() error { return file.Grid.Warm(grid.Options{Moves: file.Moves}) }
}

func (g *servedGrid) open(c *call, shape *query.GridShape, groups ...any) (*query.Grid, error) {
	var unit query.GridUnit
	if err := c.decode(append(groups, &unit)...); err != nil {
		return nil, err
	}
	if err := c.checkPlaces(len(unit.Block)); err != nil {
		return nil, err
	}
	return query.NewGrid(g.file, unit, *shape)
}

func (g *servedGrid) view(c *call, groups ...any) (view[image.Point, query.Cell], error) {
	var shape query.GridShape
	space, err := g.open(c, &shape, append(groups, &shape)...)
	return view[image.Point, query.Cell]{
		Space: space,
		request: func(ends query.Ends[query.Cell]) (query.Request[image.Point], error) {
			return space.Request(space.Cells(ends.From), space.Cells(ends.To))
		},
		solver: func(s query.Settings) (query.Solver[image.Point], error) {
			return space.SolverOn(g.searchers.borrow(c, g.file.Grid.NewSearcher), s)
		},
	}, err
}

func (g *servedGrid) field(c *call) error {
	var f struct {
		query.Ends[query.Cell]
		query.Bounds
	}
	space, err := g.open(c, new(query.GridShape), &f)
	settings, settingsErr := query.NewSettings(query.Method{}, f.Bounds)
	if err := cmp.Or(err, settingsErr, c.checkPlaces(len(f.From)+len(f.To))); err != nil {
		return err
	}
	sources, inward, err := space.FieldSources(space.Cells(f.From), space.Cells(f.To))
	if err != nil {
		return err
	}
	// Each cell of a field is one expansion, so one more than the limit shows that it is passed.
	if own := settings.Limits.Expansions; own == nil || *own > c.limits.Items {
		settings.Limits.Expansions = new(c.limits.Items + 1)
	}
	answer := space.AskField(c.ctx, settings, sources, inward)
	if answer.Field == nil {
		return answer.Err
	}
	cells := 0
	for range answer.Field.Cells() {
		cells++
	}
	if err := c.checkItems(cells, "cells in a field"); err != nil {
		return err
	}
	return c.reply(space.AddField(c.object(), answer), answer.Err)
}
