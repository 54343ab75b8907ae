package query

import (
	"context"
	"strconv"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/puzzle/sokoban"
)

// Sokoban is the [Space] of a collection's levels, which are numbered from 1.
type Sokoban struct {
	Levels []Entry
	// Options holds those that [Settings] does not.
	Options sokoban.Options
}

// Name returns "level N".
func (*Sokoban) Name(level int) string { return "level " + strconv.Itoa(level) }

// AppendJSON appends the number.
func (*Sokoban) AppendJSON(buffer []byte, level int) []byte { return appendInt(buffer, level) }

// AddDetails adds nothing.
func (*Sokoban) AddDetails(o Object, _ *Solution[int]) Object { return o }

// Header knows no columns.
func (*Sokoban) Header() Header { return Header{} }

// ParseRequest reads the number of a level.
func (s *Sokoban) ParseRequest(line string) (Request[int], error) {
	level, err := strconv.Atoi(line)
	if err != nil || level < 1 || level > len(s.Levels) {
		return Request[int]{}, frontier.Invalidf("there is no level %s: they are numbered from 1 to %d", line, len(s.Levels))
	}
	return Request[int]{From: level, Title: s.Name(level), Identify: func(o Object) Object {
		if o = o.Int("level", level); s.Levels[level-1].Title != "" {
			o = o.Text("title", s.Levels[level-1].Title)
		}
		return o
	}}, s.Levels[level-1].Err
}

// Warm does nothing: levels share no tables.
func (*Sokoban) Warm(context.Context, Settings, int) error { return nil }

// NewSolver returns a solver.
func (s *Sokoban) NewSolver(settings Settings) (Solver[int], error) {
	options := s.Options
	options.Limits = settings.Limits
	return func(ctx context.Context, request Request[int]) (Solution[int], error) {
		r, err := sokoban.SolveWith(ctx, s.Levels[request.From-1].Level, options)
		solution := puzzleSolution[int](r.Moves, r.Cost, r.Optimal, r.Engine, r.Counts, err)
		solution.Pushes = &r.Pushes
		return solution, err
	}, options.Check()
}
