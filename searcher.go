package astar

import (
	"context"
	"math"
	"unsafe"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/intern"
)

const (
	// pollStride is how often the context is looked at. A user's Neighbors may
	// be slow, so it is short.
	pollStride = 16
	// maxIDs keeps ids within 32 bits.
	maxIDs = 1 << 30
)

// Searcher runs one search at a time, and keeps its memory for the next: once
// warm, it allocates nothing. The zero value is ready to use. It must not be
// copied, or used by two goroutines at once.
type Searcher[S comparable, C Cost] struct {
	problem   Problem[S, C]
	trace     func(Event[S, C])
	informed  bool // whether the heuristic is in use
	engine    string
	exact     bool // whether the order of expansion proves a path optimal
	unitSteps bool // whether that holds only while every step costs the same
	stepCost  C    // of the last step seen
	stepped   bool
	maxStates int

	frontier frontier.Frontier[C]
	table    intern.Table[S]
	previous *S // the parent of the state whose steps Neighbors is naming
	steps    []step[S, C]
	ahead    lookahead[S, C]
	route    route[S, C]

	// Method values allocate, so they are made once.
	collectStep, foreseeStep func(S, C)
}

// Search is [SearchWith] on the searcher's memory. The result's slices are
// valid until the searcher is next used.
func (s *Searcher[S, C]) Search(ctx context.Context, problem Problem[S, C], options Options[S, C]) (Result[S, C], error) {
	if options.Algorithm == IDA {
		return s.deepen(ctx, problem, options)
	}
	s.Start(problem, options)
	s.Step(ctx, math.MaxInt)
	return s.Result()
}

// Start begins a search for [Searcher.Step] to carry out. Invalid input ends
// it at once, and [Searcher.Result] says why.
func (s *Searcher[S, C]) Start(problem Problem[S, C], options Options[S, C]) {
	if s.collectStep == nil {
		s.collectStep, s.foreseeStep = s.collect, s.foresee
	}
	config := options.config()
	s.problem, s.trace, s.engine = problem, options.Trace, config.Engine()
	s.informed = config.Informed() && problem.Heuristic != nil
	s.exact, s.unitSteps, s.stepped = !s.informed || !config.Weighted(), false, false
	if err := problem.check(config); err != nil {
		s.frontier.Begin(frontier.Limits{})
		s.frontier.End(err)
		return
	}

	s.maxStates = min(DefaultMaxStates, 1e9/max(1, int(unsafe.Sizeof(problem.Start))))
	if config.Limits.States != nil {
		s.maxStates = min(*config.Limits.States, maxIDs)
	}
	config.Limits.States = &s.maxStates
	var tracer frontier.Tracer[C]
	if s.trace != nil {
		tracer = s.emit
	}
	s.frontier.Reset(0, config, tracer)
	s.table.Reset()
	s.ahead.reset()
	s.previous = nil
	s.problem.visitStarts(s.collectStep)
	s.relax()
	s.unitSteps = options.Algorithm == BreadthFirst
}

func (p *Problem[S, C]) visitStarts(visit func(S, C)) {
	if p.Starts == nil {
		visit(p.Start, 0)
	}
	for _, start := range p.Starts {
		visit(start, 0)
	}
}

func (p *Problem[S, C]) check(config frontier.Config) error {
	var unset S
	switch {
	case p.Goal == nil || p.Neighbors == nil:
		return frontier.Invalidf("a problem needs both a Goal and a Neighbors function")
	case p.Starts != nil && len(p.Starts) == 0:
		return frontier.Invalidf("the problem's Starts is empty")
	case p.Starts != nil && p.Start != unset:
		return frontier.Invalidf("the problem has both Start and Starts: set one")
	}
	return config.Check()
}

// Step expands up to n states, and reports whether the search has ended.
func (s *Searcher[S, C]) Step(ctx context.Context, n int) (done bool) {
	return s.frontier.Run(ctx, n, pollStride, s.expand)
}

func (s *Searcher[S, C]) expand() {
	f := &s.frontier
	for f.Next() {
		switch state := s.table.Values[f.ID]; {
		case !s.problem.Goal(state):
			if !s.relaxForeseen() {
				s.previous = s.stateBefore(f.ID)
				s.problem.Neighbors(state, s.collectStep)
				s.relax()
			}
		case f.H != 0:
			f.End(goalEstimateError(state, f.H))
		default:
			f.Accept()
		}
	}
}

// stateBefore returns a state's parent, or nil.
func (s *Searcher[S, C]) stateBefore(id int32) *S {
	if parent := s.frontier.ParentOf(id); parent != frontier.None {
		return &s.table.Values[parent]
	}
	return nil
}

// A step is one that Neighbors has named, and that waits to be relaxed.
type step[S comparable, C Cost] struct {
	next S
	cost C
	hash intern.Hash
}

// mostWaitingSteps bounds the memory that one call of Neighbors can take.
const mostWaitingSteps = 64

// collect checks a step from the state being expanded.
func (s *Searcher[S, C]) collect(next S, cost C) {
	if !frontier.Valid(cost) {
		s.frontier.End(stepCostError(s.table.Values[s.frontier.ID], next, cost))
	}
	if s.unitSteps {
		s.exact = s.exact && (!s.stepped || cost == s.stepCost)
		s.stepCost, s.stepped = cost, true
	}
	if s.previous != nil && next == *s.previous {
		return // going back gains nothing, and this saves looking it up
	}
	if s.steps = append(s.steps, step[S, C]{next, cost, intern.HashOf(next)}); len(s.steps) == mostWaitingSteps {
		s.relax()
	}
}

// relax offers the frontier the waiting steps.
func (s *Searcher[S, C]) relax() {
	f := &s.frontier
	for i := range s.steps {
		s.table.Touch(s.steps[i].hash)
	}
	for i := 0; i < len(s.steps) && f.Running(); i++ {
		step := &s.steps[i]
		if id, g := s.number(step.next, step.hash), f.G+step.cost; f.Improves(id, g) {
			var h C
			if s.informed {
				h = s.problem.Heuristic(step.next)
			}
			s.open(id, g, h)
		}
	}
	s.steps = s.steps[:0]
}

// number returns a state's id, which may be new.
func (s *Searcher[S, C]) number(state S, hash intern.Hash) int32 {
	id, added := s.table.AddHashed(state, hash)
	if added {
		s.frontier.Grow()
	}
	return id
}

func (s *Searcher[S, C]) open(id int32, g, h C) {
	if frontier.Valid(h) {
		s.frontier.Push(id, g, h)
	} else {
		s.frontier.End(checkEstimate(s.table.Values[id], h))
	}
}

func (s *Searcher[S, C]) emit(kind frontier.EventKind, id, parent int32, g, h C) {
	s.trace(Event[S, C]{EventKind(kind), s.table.Values[id], s.table.Values[parent], g, h})
}

// Result returns the outcome of the search. While that is paused, it returns
// the best partial path and [ErrLimit]. The result's slices are valid until
// the searcher is next used.
func (s *Searcher[S, C]) Result() (Result[S, C], error) {
	result, outcome := Result[S, C]{Engine: s.engine, Counts: Counts(s.frontier.Counts)}, s.frontier.Err()
	if !frontier.HasPath(outcome) {
		return result, outcome
	}
	if err := s.route.restore(&s.frontier, s.table.Values); err != nil {
		return result, err
	}
	if err := s.route.verify(&result, s.problem.Neighbors, outcome == nil, s.frontier.G); err != nil {
		return result, err
	}
	result.Optimal = outcome == nil && s.exact && (!s.informed || !s.route.refutes(s.problem.Heuristic))
	return result, outcome
}

// release drops what the searcher holds of its user's, so that a pool does not
// keep it alive.
func (s *Searcher[S, C]) release() {
	s.problem, s.trace = Problem[S, C]{}, nil
	s.table.Reset()
	s.ahead.reset()
	s.previous = nil
	clear(s.steps[:cap(s.steps)])
	clear(s.route.states)
}
