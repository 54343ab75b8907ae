package query

import (
	"context"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile/column"
	"github.com/astar/astar/puzzle/tiles"
)

// Tiles is the [Space] of sliding-tile boards.
type Tiles struct {
	// Goal is "blank-last", "blank-first" or a board.
	Goal string
	// Size, unless zero, is that of every board.
	Size image.Point
	// Options holds those that [Settings] does not.
	Options tiles.Options

	// The tables that a batch needs depend on its boards, so Warm only prepares to build them.
	warm   func(Request[tiles.Board]) error
	warmed sync.Map // by size
}

// Name returns the board on one line.
func (*Tiles) Name(b tiles.Board) string { return b.String() }

// AppendJSON appends the board as a string.
func (*Tiles) AppendJSON(buffer []byte, b tiles.Board) []byte {
	return appendString(buffer, b.String())
}

// AddDetails adds nothing.
func (*Tiles) AddDetails(o Object, _ *Solution[tiles.Board]) Object { return o }

// Header knows a column of boards.
func (*Tiles) Header() Header {
	return Header{places: 1, whole: column.Vocabulary{Prefixes: "start initial", Words: "board tiles puzzle state start"}, example: "id,board"}
}

// ParseRequest reads a board. Of a line with tabs it takes the one field that is a board,
// so a table may have other columns.
func (t *Tiles) ParseRequest(line string) (Request[tiles.Board], error) {
	request, err := t.ParseBoard(line)
	if err != nil {
		var boards []Request[tiles.Board]
		for field := range strings.SplitSeq(line, "\t") {
			if other, err := t.ParseBoard(field); err == nil {
				boards = append(boards, other)
			}
		}
		if len(boards) == 1 {
			request, err = boards[0], nil
		}
	}
	if err == nil && t.warm != nil {
		warm, _ := t.warmed.LoadOrStore(sizeOf(request.From), sync.OnceValue(func() error { return t.warm(request) }))
		err = warm.(func() error)()
	}
	return request, err
}

// ParseBoard returns the request to take a board to the goal.
func (t *Tiles) ParseBoard(text string) (request Request[tiles.Board], err error) {
	if t.Size == (image.Point{}) {
		request.From, err = tiles.Parse(text)
	} else {
		request.From, err = tiles.ParseSized(text, t.Size.X, t.Size.Y)
	}
	if err != nil {
		return request, err
	}
	request.Title = request.From.String()
	switch size := sizeOf(request.From); t.Goal {
	case "blank-last":
		request.To = tiles.BlankLast(size.X, size.Y)
	case "blank-first":
		request.To = tiles.BlankFirst(size.X, size.Y)
	default:
		if request.To, err = tiles.ParseSized(t.Goal, size.X, size.Y); err != nil {
			err = fmt.Errorf("the goal is not blank-last, blank-first or a board of the same size: %w", err)
		}
	}
	return request, err
}

func sizeOf(b tiles.Board) image.Point { return image.Pt(b.Width(), b.Height()) }

func (t *Tiles) options(s Settings, request Request[tiles.Board]) tiles.Options {
	o := t.Options
	o.Goal, o.Algorithm, o.Heuristic, o.Weight, o.Limits = request.To, s.Algorithm, tiles.Heuristic(s.Heuristic), s.Weight, s.Limits
	if request.Trace != nil {
		o.Trace = func(e astar.Event[tiles.Board, int]) {
			request.Trace(astar.Event[tiles.Board, float64]{Kind: e.Kind, State: e.State, Parent: e.Parent, G: float64(e.G), H: float64(e.H)})
		}
	}
	return o
}

// Warm has the first board of each size build the tables that pay for so many.
func (t *Tiles) Warm(ctx context.Context, s Settings, queries int) error {
	t.warm = func(request Request[tiles.Board]) error {
		o := t.options(s, request)
		o.Jobs = 0 // the other jobs are waiting for the tables
		return tiles.Warm(ctx, request.From, queries, o)
	}
	return nil
}

// NewSolver returns a solver.
func (t *Tiles) NewSolver(s Settings) (Solver[tiles.Board], error) {
	// A solved board takes no work, but has its options checked.
	trivial := tiles.BlankLast(2, 2)
	_, err := tiles.SolveWith(context.Background(), trivial, t.options(s, Request[tiles.Board]{To: trivial}))
	if StatusOf(err) == Invalid {
		return nil, err
	}
	if t.Goal != "blank-last" && t.Goal != "blank-first" && !hasDigit(t.Goal) {
		return nil, frontier.Invalidf("the goal is %q: use blank-last, blank-first or a board", t.Goal)
	}
	return func(ctx context.Context, request Request[tiles.Board]) (Solution[tiles.Board], error) {
		r, err := tiles.SolveWith(ctx, request.From, t.options(s, request))
		return puzzleSolution[tiles.Board](r.Moves, r.Cost, r.Optimal, r.Engine, r.Counts, err), err
	}, nil
}
