package main

import (
	"errors"
	"image"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/picture"
)

// runField finds the costs from the starts, or to the goals, of every cell.
func (c *gridCommand) runField(s *session[image.Point], starts, goals []image.Point) error {
	sources, inward, err := c.space.FieldSources(starts, goals)
	if err != nil {
		return errors.New("--field needs --from X,Y or --to X,Y, but not both")
	}
	answer := c.space.AskField(s.cmd.Context(), c.Settings, sources, inward)
	if query.StatusOf(answer.Err) == query.Invalid {
		return s.blame(answer.Err)
	}

	nowhere := image.Pt(-1, -1)
	p := picture.Grid{Field: answer.Field, From: sources[0], To: nowhere}
	if inward {
		p.From, p.Goals = nowhere, sources
	}
	if err := c.draw(s.out, s.terminal, p, nil); err != nil {
		return err
	}
	if c.json {
		s.printf("%s", c.space.AddField(query.NewObject(nil), answer).Line())
		return s.conclude(query.StatusOf(answer.Err))
	}
	cells, dearest := 0, 0.0
	for _, cost := range answer.Field.Cells() {
		cells, dearest = cells+1, max(dearest, cost)
	}
	if answer.Err != nil {
		s.printf("%v\n", answer.Err)
	}
	s.printf("%d cells, at costs up to %s, in %s; --json gives each\n", cells, formatCost(dearest), formatTime(answer.Elapsed))
	return s.conclude(query.StatusOf(answer.Err))
}
