package astar

// Once the table of states has outgrown the processor's caches, each expansion
// spends most of its time waiting for one read. So a large search asks early for
// the steps from the states that are likely to come next, and makes all their
// reads at once. It keeps the answers until it gets to them in the usual order,
// so nothing changes but the time.

import (
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/intern"
)

// statesForLookahead is where waiting starts to cost more than looking ahead. Tests lower it.
var statesForLookahead = 1 << 18

const (
	// One look begins at the current state and at those next in line, and follows
	// the steps that lower h and do not raise f, until it has seen enough.
	rootsPerLook, stepsPerLook = 16, 128
	// mostForecasts bounds the memory. At half as many, all are forgotten.
	mostForecasts = 1 << 13
	placeCount    = 1 << 10
)

type lookahead[S comparable, C Cost] struct {
	stopped   bool
	forecasts []forecast[S, C] // they never move
	places    []int32          // by the low bits of a state's id: where its forecast may be
	roots     []int32
	asking    int32 // the forecast whose steps Neighbors is naming
	// estimated counts the calls of the heuristic, and opened the steps that were of use.
	estimated, opened int
}

// A forecast is a state that the search may reach, and the way in which it would.
type forecast[S comparable, C Cost] struct {
	state      S
	hash       intern.Hash
	g, h       C
	id         int32 // None until the search has come this way
	parent     int32 // the forecast that it follows, or None
	first, end int32 // those that follow it; end is 0 until they are asked for
}

func (l *lookahead[S, C]) reset() {
	if len(l.forecasts) > 0 {
		clear(l.forecasts[:cap(l.forecasts)])
	}
	*l = lookahead[S, C]{forecasts: l.forecasts[:0], places: l.places, roots: l.roots}
}

// find returns the forecast of the steps from a state at cost g, or nil.
func (l *lookahead[S, C]) find(id int32, g C) *forecast[S, C] {
	if i := l.places[id&(placeCount-1)]; int(i) < len(l.forecasts) {
		if c := &l.forecasts[i]; c.id == id && c.g == g && c.end > 0 {
			return c
		}
	}
	return nil
}

// relaxForeseen relaxes the steps from the current state, unless it is better to ask for them as usual.
func (s *Searcher[S, C]) relaxForeseen() bool {
	f, l := &s.frontier, &s.ahead
	if len(s.table.Values) < statesForLookahead || l.stopped {
		return false
	}
	if l.places == nil {
		l.forecasts, l.places = make([]forecast[S, C], 0, mostForecasts), make([]int32, placeCount)
	}
	current := l.find(f.ID, f.G)
	if current == nil {
		if current = s.lookAhead(); l.stopped {
			return false
		}
	}
	for i := current.first; i < current.end && f.Running(); i++ {
		c := &l.forecasts[i]
		if id := s.number(c.state, c.hash); f.Improves(id, c.g) {
			c.id, l.places[id&(placeCount-1)] = id, i
			l.opened++
			s.open(id, c.g, c.h)
		}
	}
	return true
}

// lookAhead returns a forecast for the current state, and makes some for the states that may come next.
func (s *Searcher[S, C]) lookAhead() *forecast[S, C] {
	f, l := &s.frontier, &s.ahead
	if len(l.forecasts) > mostForecasts/2 {
		l.forecasts = l.forecasts[:0]
	}
	current := len(l.forecasts)
	s.addRoot(f.ID)
	l.roots = f.AppendUpcoming(l.roots[:0], rootsPerLook)
	for _, id := range l.roots {
		if !f.Closed(id) && l.find(id, f.Cost(id)) == nil {
			s.addRoot(id)
		}
	}
	steps := len(l.forecasts)
	for i := current; i < steps || i < len(l.forecasts) && len(l.forecasts) < steps+stepsPerLook; i++ {
		c := &l.forecasts[i]
		soon := c.parent == frontier.None || c.g+c.h <= f.G+f.H && c.h < l.forecasts[c.parent].h
		if i == current || soon && !s.problem.Goal(c.state) {
			s.askEarly(int32(i))
		}
	}
	for i := steps; i < len(l.forecasts); i++ {
		s.table.Touch(l.forecasts[i].hash)
	}
	// Where many steps lead to known states, the wasted estimates would outweigh the gain.
	l.stopped = l.stopped || l.estimated > mostForecasts+l.opened*3/2
	return &l.forecasts[current]
}

// addRoot takes the current estimate for an open state's, which only steers the look.
func (s *Searcher[S, C]) addRoot(id int32) {
	f, l := &s.frontier, &s.ahead
	l.places[id&(placeCount-1)] = int32(len(l.forecasts))
	l.forecasts = append(l.forecasts, forecast[S, C]{state: s.table.Values[id], g: f.Cost(id), h: f.H, id: id, parent: frontier.None})
}

func (s *Searcher[S, C]) askEarly(i int32) {
	l := &s.ahead
	c := &l.forecasts[i]
	if c.parent == frontier.None {
		s.previous = s.stateBefore(c.id)
	} else {
		s.previous = &l.forecasts[c.parent].state
	}
	l.asking, c.first = i, int32(len(l.forecasts))
	s.problem.Neighbors(c.state, s.foreseeStep)
	c.end = int32(len(l.forecasts))
}

// foresee is collect for a forecast. It leaves anything unusual to collect.
func (s *Searcher[S, C]) foresee(next S, cost C) {
	l := &s.ahead
	switch n := len(l.forecasts); {
	case !frontier.Valid(cost) || s.unitSteps && cost != s.stepCost || n == mostForecasts:
		l.stopped = true
	case s.previous == nil || next != *s.previous:
		l.forecasts = l.forecasts[:n+1]
		c := &l.forecasts[n]
		c.state, c.hash, c.g, c.h = next, intern.HashOf(next), l.forecasts[l.asking].g+cost, 0
		c.id, c.parent, c.end = frontier.None, l.asking, 0
		if s.informed {
			c.h = s.problem.Heuristic(next)
			l.estimated++
		}
	}
}
