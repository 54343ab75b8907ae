package query

// The fields that requests for every kind of map share.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Ends are the starts and the goals of a request, whose places are written as P.
type Ends[P any] struct {
	From Several[P] `json:"from"`
	To   Several[P] `json:"to"`
}

// Method chooses the algorithm.
type Method struct {
	Algorithm astar.Algorithm
	Heuristic string
	Weight    *float64
}

// Bounds are the limits that a request sets itself.
type Bounds struct {
	MaxExpansions *int     `json:"max_expansions"`
	MaxCost       *float64 `json:"max_cost"`
	Deadline
}

// Deadline is the only bound on a table.
type Deadline struct {
	Timeout *Duration `json:"timeout"`
}

// NewSettings checks the values that would pass for unset. The searches check the rest.
func NewSettings(m Method, b Bounds) (Settings, error) {
	s := Settings{Algorithm: m.Algorithm, Heuristic: m.Heuristic, Weight: 1, Limits: astar.Limits{Expansions: b.MaxExpansions, Cost: b.MaxCost}}
	if m.Weight != nil {
		if s.Weight = *m.Weight; s.Weight == 0 {
			return s, frontier.Invalidf("the weight is 0: it must be at least 1; for no heuristic, use the algorithm dijkstra")
		}
	}
	if b.Timeout != nil {
		if s.Timeout = time.Duration(*b.Timeout); s.Timeout <= 0 {
			return s, frontier.Invalidf("the timeout is %v: it must be more than 0", s.Timeout)
		}
	}
	return s, nil
}

// Duration is written with its unit, such as "50ms".
type Duration time.Duration

// UnmarshalJSON reads a duration.
func (d *Duration) UnmarshalJSON(text []byte) error {
	parsed, err := time.ParseDuration(string(bytes.Trim(text, `"`)))
	if err != nil {
		return fmt.Errorf(`%s is not a time with its unit, such as "50ms"`, textfile.Quote(bytes.Trim(text, `"`)))
	}
	*d = Duration(parsed)
	return nil
}

// A Word is a string, or a number as it is written: people write moves 4 and vertex 17 either way.
type Word string

// UnmarshalJSON reads a string or a number.
func (w *Word) UnmarshalJSON(text []byte) error {
	switch {
	case text[0] == '"':
		return json.Unmarshal(text, (*string)(w))
	case text[0] == '-' || '0' <= text[0] && text[0] <= '9':
		*w = Word(text)
		return nil
	}
	return fmt.Errorf("%s is neither a string nor a number", textfile.Quote(text))
}

// Several is a list, or one item without the brackets.
type Several[T any] []T

// UnmarshalJSON reads either form. An item is a word, or else itself a list.
func (s *Several[T]) UnmarshalJSON(text []byte) error {
	_, ofWords := any(s).(*Several[Word])
	if inner, bracketed := bytes.CutPrefix(text, []byte("[")); bracketed && (ofWords || bytes.ContainsAny(bytes.TrimSpace(inner)[:1], "[]")) {
		return decodeValue(text, (*[]T)(s))
	}
	*s = make(Several[T], 1)
	return decodeValue(text, &(*s)[0])
}

// parseNumbers reads sound JSON as a list of from least to len(into) numbers, and returns
// how many there were, or 0. encoding/json would drop or make up the odd ones.
func parseNumbers[T int | float64](text []byte, into []T, least int) (count int) {
	if text[0] != '[' {
		return 0
	}
	for item := range bytes.SplitSeq(text[1:len(text)-1], []byte(",")) {
		number, err := strconv.ParseFloat(string(bytes.TrimSpace(item)), 64)
		if err != nil || count == len(into) || float64(T(number)) != number {
			return 0
		}
		into[count], count = T(number), count+1
	}
	if count < least {
		return 0
	}
	return count
}

// requestBetween returns the request from the only start to the nearest of the goals.
func requestBetween[S any](starts, goals []S) (Request[S], error) {
	if len(starts) != 1 || len(goals) == 0 {
		return Request[S]{}, frontier.Invalidf("give one start in from, and at least one goal in to")
	}
	return Request[S]{From: starts[0], To: goals[0], OtherGoals: goals[1:]}, nil
}
