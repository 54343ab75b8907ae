package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/astar/astar/internal/query"
)

// A tally sums up the answers of a batch.
type tally struct {
	outcomes  [query.Limit + 1]int
	partial   int // of those found
	searching time.Duration
	// Of the queries whose file gives their length:
	checked, differing int
	firstDiffering     int // a line number
}

func (t *tally) check(line int, matches bool) {
	if matches {
		t.add(&tally{checked: 1})
	} else {
		t.add(&tally{checked: 1, differing: 1, firstDiffering: line})
	}
}

func (t *tally) add(other *tally) {
	for status, count := range other.outcomes {
		t.outcomes[status] += count
	}
	if other.differing > 0 && (t.differing == 0 || other.firstDiffering < t.firstDiffering) {
		t.firstDiffering = other.firstDiffering
	}
	t.partial += other.partial
	t.searching += other.searching
	t.checked += other.checked
	t.differing += other.differing
}

func (t *tally) queries() (total int) {
	for _, count := range t.outcomes {
		total += count
	}
	return total
}

func (t *tally) worst() query.Status {
	status := query.Limit
	for status > query.Found && t.outcomes[status] == 0 {
		status--
	}
	return status
}

func (t *tally) summary(elapsed time.Duration) string {
	var outcomes []string
	for status, count := range t.outcomes {
		if count > 0 {
			outcomes = append(outcomes, fmt.Sprintf("%d %v", count, query.Status(status)))
		}
	}
	summary := fmt.Sprintf("%s in %s (%s a search): %s",
		english.Plural(t.queries(), "query", "queries"), formatTime(elapsed), formatTime(t.searching/time.Duration(t.queries())), strings.Join(outcomes, ", "))
	if t.partial > 0 {
		summary += fmt.Sprintf("; %d of those found are partial", t.partial)
	}
	if t.checked > 0 {
		summary += fmt.Sprintf("; %d of %d lengths differ from the file's", t.differing, t.checked)
	}
	if t.differing > 0 {
		summary += fmt.Sprintf(", the first on line %d", t.firstDiffering)
	}
	return summary
}
