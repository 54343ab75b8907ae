// Package query stands between the searching packages and their front ends. It
// opens a file by its kind, reads queries, answers them singly or in batches,
// and writes the answers as JSON.
package query

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/road"
	"github.com/astar/astar/robot"
)

// Settings are the options that mean the same for every kind of search.
type Settings struct {
	Algorithm astar.Algorithm
	Heuristic string
	Weight    float64
	Limits    astar.Limits
	Timeout   time.Duration // for each query; 0 for none
}

// A Request is one query in a space whose places are of type S.
type Request[S any] struct {
	From, To S
	// OtherGoals serve as well as To.
	OtherGoals []S
	// Title, if set, stands for the ends in a list of answers.
	Title string
	// Identify, if set, adds fields that say which query an answer is to.
	Identify func(Object) Object
	// Matches, if set, checks a cost against the answer that the query's file gives.
	Matches func(cost float64) bool
	// Trace, if set, receives the steps of the search.
	Trace func(astar.Event[S, float64])
}

// Notation writes the places of a space.
type Notation[S any] interface {
	// Name returns a place as a person reads it, safe to print on a terminal.
	Name(S) string
	AppendJSON([]byte, S) []byte
	// AddDetails adds to an answer what is particular to the space.
	AddDetails(Object, *Solution[S]) Object
}

// A Space is an opened file, with the options that are particular to its kind.
// Goroutines share it.
type Space[S any] interface {
	Notation[S]
	// Header says which columns a query file may name.
	Header() Header
	// ParseRequest reads the text of a [Row]. It returns [ErrNoRequest] for one that asks nothing.
	ParseRequest(row string) (Request[S], error)
	// Warm builds the tables that pay over so many queries.
	Warm(ctx context.Context, settings Settings, queries int) error
	// NewSolver returns a solver for one goroutine, or why the settings cannot work.
	NewSolver(Settings) (Solver[S], error)
}

// A Solver answers a request. Its result is valid until it is called again.
type Solver[S any] func(context.Context, Request[S]) (Solution[S], error)

// Solution is a result in any space. A puzzle's has Moves in place of a Path.
type Solution[S any] struct {
	astar.Result[S, float64]
	Moves  *string
	Pushes *int          // for Sokoban
	Route  *road.Result  // for streets
	Plan   *robot.Result // for robots
}

// HasPath reports whether there is a path or a series of moves, whole or partial.
func (s *Solution[S]) HasPath() bool { return len(s.Path) > 0 || s.Moves != nil }

func puzzleSolution[S any](moves string, cost int, optimal bool, engine string, counts astar.Counts, outcome error) Solution[S] {
	s := Solution[S]{Cost: float64(cost), Optimal: optimal, Engine: engine, Counts: counts}
	if frontier.HasPath(outcome) {
		s.Moves = &moves
	}
	return s
}

// ErrNoRequest marks a line of a query file that asks nothing.
var ErrNoRequest = errors.New("the line holds no query")

// Answer is the outcome of a request.
type Answer[S any] struct {
	Solution[S]
	Err     error
	Elapsed time.Duration
}

// Ask times a request, and stops it at the timeout unless that is 0.
func (solve Solver[S]) Ask(ctx context.Context, request Request[S], timeout time.Duration) (answer Answer[S]) {
	answer.Elapsed, answer.Err = timed(ctx, timeout, func(ctx context.Context) (err error) {
		answer.Solution, err = solve(ctx, request)
		return err
	})
	return answer
}

func timed(ctx context.Context, timeout time.Duration, search func(context.Context) error) (time.Duration, error) {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	start := time.Now()
	err := search(ctx)
	elapsed := time.Since(start)
	if timeout > 0 && errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("%w: the timeout of %v", astar.ErrLimit, timeout)
	}
	return elapsed, err
}

// Status is the kind of an outcome. A graver one is greater.
type Status int

// The values are also the command's exit statuses.
const (
	Found Status = iota
	NoPath
	Invalid
	Limit
)

// StatusOf returns the kind of outcome that an error, or nil, stands for.
func StatusOf(err error) Status {
	switch {
	case err == nil:
		return Found
	case errors.Is(err, astar.ErrNoPath):
		return NoPath
	case errors.Is(err, astar.ErrLimit), errors.Is(err, astar.ErrCanceled):
		return Limit
	}
	return Invalid
}

func (s Status) String() string { return [...]string{"found", "no-path", "invalid", "limit"}[s] }
