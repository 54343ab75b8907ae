package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
)

// mostTraceEvents bounds the memory of --trace, far beyond what anyone reads.
const mostTraceEvents = 1_000_000

// A session answers the queries of one command line, in any kind of space.
type session[S any] struct {
	cmd        *cobra.Command
	flags      *searchFlags
	space      query.Space[S]
	file       string // that the space came from
	terminal   terminal
	out        *bufio.Writer // keeps its first error for conclude
	writeTrace traceWriter[S]
	caveat     string // on a cost that is not proved optimal
}

func newSession[S any](cmd *cobra.Command, flags *searchFlags, space query.Space[S], file string) *session[S] {
	stdout := cmd.OutOrStdout()
	return &session[S]{
		cmd: cmd, flags: flags, space: space, file: file,
		terminal: terminalOf(stdout), out: bufio.NewWriter(stdout), writeTrace: writeTraceLog[S], caveat: "not proved optimal",
	}
}

// single answers one query. draw shows the path, if any, above the figures.
func (s *session[S]) single(solver query.Solver[S], request query.Request[S], draw func(io.Writer, *query.Solution[S]) error) error {
	var events []astar.Event[S, float64]
	var answer query.Answer[S]
	if s.flags.trace {
		answer, events = solver.AskTraced(s.cmd.Context(), request, s.flags.Timeout, mostTraceEvents)
	} else {
		answer = solver.Ask(s.cmd.Context(), request, s.flags.Timeout)
	}
	if query.StatusOf(answer.Err) == query.Invalid {
		return s.blame(answer.Err)
	}
	if s.flags.trace && !s.flags.json {
		s.writeTrace(s.out, events, request.To, s.space)
	}
	if err := draw(s.out, &answer.Solution); err != nil {
		return err
	}
	if s.flags.json {
		object := answer.AddTo(query.NewObject(nil), &request, s.space)
		if s.flags.trace {
			object = query.AddTrace(object, events, s.space)
		}
		s.printf("%s", object.Line())
	} else {
		s.describe(&answer)
	}
	return s.conclude(query.StatusOf(answer.Err))
}

// describe tells a person the outcome, the path and the work done.
func (s *session[S]) describe(answer *query.Answer[S]) {
	switch {
	case answer.Err != nil && answer.HasPath():
		s.printf("%v; the best partial path costs %s\n", answer.Err, formatCost(answer.Cost))
	case answer.Err != nil:
		s.printf("%v\n", answer.Err)
	case answer.Partial:
		s.printf("partial: the goal cannot be reached; the nearest place costs %s\n", formatCost(answer.Cost))
	case answer.Optimal:
		s.printf("cost %s (optimal)\n", formatCost(answer.Cost))
	default:
		s.printf("cost %s (%s)\n", formatCost(answer.Cost), s.caveat)
	}
	if len(answer.Path) > 0 && answer.Route == nil { // a route has its directions
		s.printf("path %s\n", s.abridge(answer.Path))
	}
	if answer.Moves != nil {
		s.printf("moves %s%s\n", cmp.Or(*answer.Moves, "none"), pushesAndMoves(&answer.Solution))
	}
	if answer.Engine != "" {
		s.printf("work %d expanded, %d generated, %d reopened; %s by %s\n",
			answer.Expanded, answer.Generated, answer.Reopened, formatTime(answer.Elapsed), answer.Engine)
	}
}

func pushesAndMoves[S any](s *query.Solution[S]) string {
	if s.Pushes == nil {
		return ""
	}
	return fmt.Sprintf(" (pushes %d, moves %d)", *s.Pushes, len(*s.Moves))
}

// blame names the file, if there is one, in an error.
func (s *session[S]) blame(err error) error {
	if s.file == "" {
		return err
	}
	return textfile.InFile(s.file, err)
}

// abridge names the places of a path, without the middle of a long one.
func (s *session[S]) abridge(path []S) string {
	const shownAtEachEnd = 50
	if hidden := len(path) - 2*shownAtEachEnd; hidden > 0 {
		return fmt.Sprintf("%s → (%d more; --json gives all) → %s",
			s.abridge(path[:shownAtEachEnd]), hidden, s.abridge(path[shownAtEachEnd+hidden:]))
	}
	return joinEach(path, " → ", s.space.Name)
}

func joinEach[T any](items []T, separator string, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, separator)
}

func (s *session[S]) printf(format string, args ...any) { printf(s.out, format, args...) }

// printf is for writers that keep their first error until they are flushed.
func printf(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

// conclude ends the command with an outcome that has been printed.
func (s *session[S]) conclude(status query.Status) error {
	if err := s.out.Flush(); err != nil {
		return err
	}
	return reported(status)
}

// formatCost writes whole numbers in full, and others to ten digits.
func formatCost(cost float64) string {
	if cost < 1e16 && cost == float64(int64(cost)) {
		return strconv.FormatInt(int64(cost), 10)
	}
	return strconv.FormatFloat(cost, 'g', 10, 64)
}

// formatTime writes a duration to three digits.
func formatTime(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}
