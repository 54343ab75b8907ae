package query

import (
	"context"
	"image"
	"time"

	"github.com/astar/astar/grid"
)

// FieldAnswer is the outcome of asking for a field.
type FieldAnswer struct {
	Field   *grid.Field // nil if the input is invalid
	Err     error
	Elapsed time.Duration
}

// AskField finds the field from the sources or, if inward, to them.
func (g *Grid) AskField(ctx context.Context, s Settings, sources []image.Point, inward bool) (answer FieldAnswer) {
	build := g.Map.FieldFrom
	if inward {
		build = g.Map.FieldTo
	}
	answer.Elapsed, answer.Err = timed(ctx, s.Timeout, func(ctx context.Context) (err error) {
		answer.Field, err = build(ctx, sources, g.options(s))
		return g.explain(err)
	})
	return answer
}

// AddField adds each cell of a field, with its cost and the next cell towards a source.
func (g *Grid) AddField(o Object, answer FieldAnswer) Object {
	var cells []image.Point
	for p := range answer.Field.Cells() {
		cells = append(cells, p)
	}
	o = List(o.Outcome(answer.Err), "field", cells, func(buffer []byte, p image.Point) []byte {
		cost, _ := answer.Field.Cost(p)
		cell := Object(g.AppendJSON(NewObject(buffer).Key("cell"), p)).Float("cost", cost)
		if next, ok := answer.Field.Next(p); ok {
			cell = g.AppendJSON(cell.Key("next"), next)
		}
		return append(cell, '}')
	})
	return o.micros(answer.Elapsed)
}
