// Package sokoban solves Sokoban levels: with the fewest pushes, with the
// fewest moves, or in any way quickly.
//
// Make a [Level] with [FromRows], or read a collection with format/xsb or
// format/slc, and call [Solve]. A search uses one core and a stated amount of
// memory, and gives the same answer on every run.
package sokoban

import (
	"cmp"
	"context"
	"errors"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// Objective says what a solution should have the fewest of.
type Objective string

const (
	// Pushes is the default. The walks between the pushes are the shortest.
	Pushes Objective = "pushes"
	// Moves counts every step of the player, whether it pushes or not.
	Moves Objective = "moves"
	// Any takes the first solution found, and so solves much larger levels.
	Any Objective = "none"
)

// DefaultMaxMemory is how many bytes a search may use unless told otherwise.
const DefaultMaxMemory = 1 << 30

// Options adjust a search. The zero value asks for the fewest pushes.
type Options struct {
	Objective Objective
	// Limits count both directions of the search together. Only an optimal
	// search can keep to a limit on cost, so with one, Any means Pushes.
	Limits astar.Limits
	// MaxMemory is the most bytes that the search may allocate before it ends
	// with astar.ErrLimit. 0 means [DefaultMaxMemory].
	MaxMemory int64
}

// Result is what a search found. With astar.ErrLimit or astar.ErrCanceled its
// Moves lead to the position that seemed nearest to solved. With other errors
// only its Counts and Engine are set.
type Result struct {
	// Moves has a letter for each step: l, u, r or d, a capital if it pushes.
	Moves  string
	Pushes int
	// Cost is the number of moves under [Moves], and otherwise of pushes.
	Cost int
	// Optimal reports that no solution costs less.
	Optimal bool
	// Engine names the method that answered.
	Engine string
	astar.Counts
}

// Solve returns a solution with the fewest pushes. The error is astar.ErrNoPath
// only if the level is proved to have none.
func Solve(ctx context.Context, l *Level) (Result, error) { return SolveWith(ctx, l, Options{}) }

// SolveWith is [Solve] with options.
func SolveWith(ctx context.Context, l *Level, o Options) (Result, error) {
	if err := cmp.Or(l.check(), o.Check()); err != nil {
		return Result{}, err
	}
	b := newBudget(ctx, o)
	e, name := o.engine()
	result := Result{Engine: name}
	switch {
	case !b.spend(checkInterval):
	case l.Solved():
		b.End(nil)
	case l.hasWorkOutOfReach():
		b.End(astar.ErrNoPath)
	case b.reserve(bytesAtOutset + l.paddedArea()*bytesPerCell + int64(l.Boxes())*bytesPerBox):
		s := newSpace(l, b)
		if path := e(s, o); frontier.HasPath(b.Err()) {
			result.Moves, result.Pushes = s.spell(path)
		}
	}
	result.Counts, result.Cost = astar.Counts(b.Counts), result.Pushes
	if o.Objective == Moves {
		result.Cost = len(result.Moves)
	}
	if end, err := l.Play(result.Moves); err != nil || b.Err() == nil && !end.Solved() {
		return Result{}, errReplay
	}
	result.Optimal = b.Err() == nil && (name == optimalEngine || result.Cost == 0)
	return result, b.Err()
}

var errReplay = errors.New("sokoban: internal error: the solution does not replay")

// Check returns the astar.ErrInvalid that [SolveWith] would for these options.
func (o Options) Check() error {
	switch o.Objective {
	case "", Pushes, Moves, Any:
	default:
		return frontier.Invalidf("unknown objective %q: use pushes, moves or none", string(o.Objective))
	}
	if o.MaxMemory < 0 {
		return frontier.Invalidf("the limit on memory is %d: it must not be negative", o.MaxMemory)
	}
	return frontier.Config{Limits: frontier.Limits(o.Limits)}.Check()
}

// An engine searches until it has ended the space's budget. It returns the
// positions from the start to the goal, or else to the one nearest to it.
type engine func(*space, Options) (path []int32)

const (
	optimalEngine = "bidirectional"
	featureEngine = "features"
)

func (o Options) engine() (e engine, name string) {
	if o.Objective == Any && o.Limits.Cost == nil {
		return searchFeatures, featureEngine
	}
	return searchOptimal, optimalEngine
}

// paddedArea is the most cells that the level's board could have.
func (l *Level) paddedArea() int64 {
	size := l.Bounds().Size()
	return int64((size.X + tileSide) * (size.Y + tileSide))
}

// hasWorkOutOfReach reports whether a sealed room holds a box without a goal
// under it, or a goal without a box.
func (l *Level) hasWorkOutOfReach() bool {
	for _, s := range l.squares {
		if !s.is(innerSquare|outerSquare) && s.is(boxSquare) != s.is(goalSquare) {
			return true
		}
	}
	return false
}
