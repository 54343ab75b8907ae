package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
)

const standardInput = "-"

// batch answers the file of queries.
func (s *session[S]) batch() error {
	name, input := "standard input", s.cmd.InOrStdin()
	if s.flags.queries != standardInput {
		file, err := textfile.Open(s.flags.queries)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // only read from
		name, input = s.flags.queries, file
	}
	return s.answerAll(input, name, countLines(s.flags.queries))
}

// answerAll answers so many lines (-1 if unknown), and ends with a summary on
// standard error. Errors name the line, unless the input has no name.
func (s *session[S]) answerAll(input io.Reader, name string, lines int) error {
	start := time.Now()
	if err := s.space.Warm(s.cmd.Context(), s.flags.Settings, lines); err != nil {
		return err
	}

	messages := &lockedWriter{w: s.cmd.ErrOrStderr()}
	// A bar is for someone who is watching, and has no answers scrolling past.
	bar := newBar(messages, terminalOf(s.cmd.ErrOrStderr()).live && !s.terminal.live, lines, "queries")
	warn := func(err error) {
		_ = bar.Clear() // a bar that cannot be drawn harms no answer
		complain(messages, err)
	}
	var workers []query.Worker
	var tallies []*tally
	for range s.flags.jobs {
		solver, err := s.space.NewSolver(s.flags.Settings)
		if err != nil {
			return err
		}
		w := &worker[S]{session: s, solver: solver, source: name, warn: warn}
		workers, tallies = append(workers, w.answer), append(tallies, &w.tally)
	}
	rows := query.NewRows(input, s.space.Header(), func(text string) bool {
		_, err := s.space.ParseRequest(text)
		return err == nil
	}, lines < 0)
	err := query.Batch(s.cmd.Context(), rows, s.cmd.OutOrStdout(), workers, func(rows int) { _ = bar.Add(rows) })
	_ = bar.Clear()
	if errors.Is(err, astar.ErrInvalid) {
		return textfile.InFile(name, err)
	} else if err != nil {
		return err
	}

	var total tally
	for _, t := range tallies {
		total.add(t)
	}
	if total.queries() == 0 {
		return textfile.InFile(name, errors.New("it holds no queries"))
	}
	printf(messages, "%s\n", total.summary(time.Since(start)))
	return reported(total.worst())
}

// countLines returns -1 for what cannot be read twice, such as a pipe.
func countLines(name string) int {
	if info, err := os.Stat(name); name == standardInput || err != nil || !info.Mode().IsRegular() {
		return -1
	}
	file, err := textfile.Open(name)
	if err != nil {
		return -1
	}
	defer func() { _ = file.Close() }() // only read from
	lines := textfile.NewLines(file)
	for lines.Scan() {
	}
	return max(lines.Number(), 1)
}

// A worker answers lines on one goroutine.
type worker[S any] struct {
	*session[S]
	solver query.Solver[S]
	source string
	warn   func(error)
	tally  tally
}

func (w *worker[S]) answer(out []byte, row query.Row) []byte {
	request, err := query.Request[S]{}, row.Err
	if err == nil {
		request, err = w.space.ParseRequest(row.Text)
	}
	if errors.Is(err, query.ErrNoRequest) {
		return out
	}
	answer := query.Answer[S]{Err: err}
	if err == nil {
		answer = w.solver.Ask(w.cmd.Context(), request, w.flags.Timeout)
		if request.Matches != nil {
			w.tally.check(row.Line, answer.Err == nil && request.Matches(answer.Cost))
		}
	}
	status := query.StatusOf(answer.Err)
	w.tally.outcomes[status]++
	if answer.Partial {
		w.tally.partial++
	}
	w.tally.searching += answer.Elapsed
	if status == query.Invalid {
		if w.source != "" {
			answer.Err = textfile.InFile(w.source, textfile.Errorf(row.Line, "%w", answer.Err))
		}
		w.warn(answer.Err)
	}
	if w.flags.json {
		return answer.AddTo(query.NewObject(out), &request, w.space).Line()
	}
	if request.Title == "" && err != nil {
		request.Title = fmt.Sprintf("line %d", row.Line)
	}
	return w.appendRow(out, &request, &answer)
}

// appendRow writes an answer for a person, in columns that tabs part.
func (w *worker[S]) appendRow(out []byte, request *query.Request[S], answer *query.Answer[S]) []byte {
	if out = append(out, request.Title...); request.Title == "" {
		out = append(out, printable.Cell(w.space.Name(request.From)+" → "+w.space.Name(request.To))...)
	}
	out = fmt.Appendf(out, "\t%s\t%d expanded\t%s", costOrStatus(answer), answer.Expanded, formatTime(answer.Elapsed))
	if answer.Moves != nil && answer.Err == nil {
		out = append(append(out, '\t'), *answer.Moves...)
	}
	return append(out, '\n')
}

type lockedWriter struct {
	mutex sync.Mutex
	w     io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.w.Write(p)
}
