package graph

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/hierarchy"
)

// pollStride is how many expansions pass between looks at the context.
const pollStride = 256

// Searcher runs one search at a time on a graph, and keeps its memory for the
// next: once warm, it allocates nothing. Each goroutine needs its own.
type Searcher[V comparable] struct {
	graph          *Graph[V]
	options        Options[V]
	config         frontier.Config
	engine         string // empty if the search ended before it began
	starts, exits  ends
	goals          []int32 // the exits' vertices
	beyond         int32   // if any exit has a cost, an extra vertex that follows them all; else None
	stops          []int32 // sorted: the vertices that end the search
	goalsWanted    int     // how many more to take before stopping
	estimates      *Estimates[V]
	bounds         nearestBound // unless there are estimates, or the index is the heuristic
	byIndex        bool
	avoidsDeadEnds bool
	potential      hierarchy.Potential

	forward  frontier.Frontier[float64]
	detours  detours
	twoEnded bidirectional
	rejoin   []int32 // see bestRouteStands; the exit comes first
	indexed  indexed

	ids   []int32
	path  []V
	edges []int
}

// NewSearcher returns a searcher for the graph.
func (g *Graph[V]) NewSearcher() *Searcher[V] { return &Searcher[V]{graph: g} }

// Find is [Graph.FindWith] on the searcher's memory. The result's slices are
// valid until the searcher is next used.
func (s *Searcher[V]) Find(ctx context.Context, from, to V, options Options[V]) (Result[V], error) {
	s.Start(from, to, options)
	s.Step(ctx, math.MaxInt)
	return s.Result()
}

// Start begins a search for [Searcher.Step] to carry out. Invalid input ends it
// at once, and [Searcher.Result] says why.
func (s *Searcher[V]) Start(from, to V, options Options[V]) { s.StartAny(from, []V{to}, options) }

// StartAny is [Searcher.Start] for the nearest of several goals.
func (s *Searcher[V]) StartAny(from V, goals []V, options Options[V]) {
	s.starts, s.exits = s.starts[:0], s.exits[:0]
	err := s.graph.addEnd(&s.starts, End[V]{Vertex: from})
	for i := 0; i < len(goals) && err == nil; i++ {
		err = s.graph.addEnd(&s.exits, End[V]{Vertex: goals[i]})
	}
	s.begin(options, err)
}

// StartBetween is [Searcher.Start] for the cheapest path from any of the starts to
// any of the goals, with their costs counted in.
func (s *Searcher[V]) StartBetween(starts, goals []End[V], options Options[V]) {
	s.starts, s.exits = s.starts[:0], s.exits[:0]
	var err error
	for i := 0; i < len(starts) && err == nil; i++ {
		err = s.graph.addEnd(&s.starts, starts[i])
	}
	for i := 0; i < len(goals) && err == nil; i++ {
		err = s.graph.addEnd(&s.exits, goals[i])
	}
	s.begin(options, err)
}

// begin takes the fault, if any, in the ends.
func (s *Searcher[V]) begin(options Options[V], err error) {
	s.options, s.engine, s.goalsWanted, s.rejoin = options, "", 1, s.rejoin[:0]
	if err == nil {
		err = s.start()
	}
	if err != nil {
		s.forward.Begin(frontier.Limits{})
		s.forward.End(err)
	}
}

func (s *Searcher[V]) start() (err error) {
	g := s.graph
	switch s.starts, s.exits = s.starts.tidy(), s.exits.tidy(); {
	case len(s.starts) == 0:
		return frontier.Invalidf("there is no start")
	case len(s.exits) == 0:
		return frontier.Invalidf("there is no goal")
	}
	s.goals = s.exits.appendVertices(s.goals[:0])
	if s.config, err = s.options.config(); err != nil {
		return err
	}
	guide, err := s.chooseHeuristic()
	if err != nil {
		return err
	}
	if s.byIndex && s.free() && max(len(s.starts), len(s.exits)) <= hierarchy.MaxEnds {
		if s.indexed.answer(g.network, &s.forward.Progress, s.starts, s.exits); s.bestRouteStands() {
			s.engine = hierarchyEngine
			return nil
		}
	}
	if s.byIndex {
		s.potential.Reset(g.index, s.exits)
	}
	const fewestForTwoEnds = 256
	start, goal := s.starts[0].Vertex, s.exits[0].Vertex
	plain := s.free() && len(s.starts) == 1 && len(s.exits) == 1
	twoEnded := plain && !s.options.adjusts() && g.modest && g.size() >= fewestForTwoEnds
	if s.avoidsDeadEnds = twoEnded || s.byIndex && plain; s.avoidsDeadEnds {
		s.detours.reset(g.deadEnds(), start, goal)
	}
	if twoEnded {
		s.engine = bidirectionalEngine
		s.twoEnded.start(g.network, &s.forward, s.detours.bitset, guide, start, goal)
		return nil
	}
	s.engine, s.bounds = s.config.Engine(), s.bounds.reset(guide, start, s.goals)
	s.startForward()
	return nil
}

func (s *Searcher[V]) startForward() {
	if s.beyond = frontier.None; s.exits.costly() {
		s.beyond = int32(s.graph.size())
		s.stops = append(s.stops[:0], s.beyond)
	} else {
		s.stops = append(s.stops[:0], s.goals...)
	}
	s.stops = append(s.stops, s.rejoin...)
	slices.Sort(s.stops)
	var tracer frontier.Tracer[float64]
	if s.options.Trace != nil {
		tracer = s.emit
	}
	s.forward.Reset(s.graph.size()+1, s.config, tracer)
	for _, start := range s.starts {
		s.open(start.Vertex, start.Cost)
	}
}

func (s *Searcher[V]) chooseHeuristic() (guide, error) {
	automatic := s.options.Algorithm == "" || s.options.Algorithm == astar.Auto
	s.byIndex = s.graph.Prepared() && automatic && s.options.Heuristic == nil
	if s.estimates, _ = s.options.Heuristic.(*Estimates[V]); s.estimates != nil {
		return guide{}, s.estimates.verdict(s.graph, s.goals)
	}
	if s.byIndex || !s.config.Informed() {
		return guide{}, nil
	}
	return s.graph.guide(s.options.Heuristic)
}

// free reports whether the query asks only for a cheapest path, and so leaves the method open.
func (s *Searcher[V]) free() bool { return s.options.automatic() && s.estimates == nil }

// bestRouteStands reports whether the query changes no arc of the index's answer,
// if that has any. Otherwise a search need only rejoin the route after the last
// change, where the heuristic is perfect: the vertices from there on end it.
func (s *Searcher[V]) bestRouteStands() bool {
	route, arcs := s.indexed.arcs, s.graph.out.arcs
	for i := len(route) - 1; i >= 0 && s.options.adjusts(); i-- {
		from, a := s.indexed.start, &arcs[route[i]]
		if i > 0 {
			from = arcs[route[i-1]].to
		}
		s.rejoin = append(s.rejoin, a.to)
		if cost, open := s.price(from, a); !open || cost != a.cost {
			return false
		}
	}
	s.rejoin = s.rejoin[:0]
	return true
}

// Step expands up to n vertices, and reports whether the search has ended.
func (s *Searcher[V]) Step(ctx context.Context, n int) (done bool) {
	switch s.engine {
	case bidirectionalEngine:
		return s.forward.Run(ctx, n, pollStride, s.twoEnded.expand)
	case hierarchyEngine:
		return s.forward.Run(ctx, n, pollStride, s.indexed.expand)
	}
	return s.forward.Run(ctx, n, pollStride, s.expand)
}

func (s *Searcher[V]) expand() {
	f := &s.forward
	for f.Next() {
		if s.isGoal(f.ID) {
			if s.goalsWanted--; s.goalsWanted == 0 {
				f.Accept()
				return
			}
		}
		if s.beyond != frontier.None {
			if cost, ok := s.exits.costOf(f.ID); ok && f.Improves(s.beyond, f.G+cost) {
				f.Push(s.beyond, f.G+cost, 0)
			}
		}
		arcs := s.graph.out.of(f.ID)
		for i := range arcs {
			// Prices only rise, so an arc that is no use at its own cost need not be asked about.
			if a := &arcs[i]; (!s.avoidsDeadEnds || !s.detours.has(a.to)) && f.Improves(a.to, f.G+a.cost) {
				if cost, open := s.price(f.ID, a); open && f.Improves(a.to, f.G+cost) {
					s.open(a.to, f.G+cost)
				}
			}
		}
	}
}

func (s *Searcher[V]) isGoal(id int32) bool {
	if len(s.stops) == 1 {
		return id == s.stops[0]
	}
	_, found := slices.BinarySearch(s.stops, id)
	return found
}

func (s *Searcher[V]) open(id int32, g float64) {
	f, h := &s.forward, s.bounds.at(id)
	if s.estimates != nil {
		h = s.estimates.at(s.graph, id, s.goals)
	} else if s.byIndex {
		h = s.potential.At(id)
	}
	if math.IsInf(h, 1) || !f.Running() {
		return
	}
	f.Push(id, g, h)
	if s.options.Mistake == FirstSight && s.isGoal(id) && f.Seen(id) {
		f.AcceptSeen(id)
	}
}

// price returns what an arc costs in this query, or false if it is closed.
func (s *Searcher[V]) price(from int32, a *arc) (cost float64, open bool) {
	if s.options.Allow != nil && !s.options.Allow(s.graph.edge(from, *a)) {
		return 0, false
	}
	if s.options.Surcharge == nil {
		return a.cost, true
	}
	extra := s.options.Surcharge(s.graph.edge(from, *a))
	if !frontier.Valid(extra) {
		s.forward.End(frontier.Invalidf("the surcharge from %s to %s is %v: it must be finite and not negative",
			s.graph.describe(from), s.graph.describe(a.to), extra))
	}
	return a.cost + extra, true
}

func (s *Searcher[V]) emit(kind frontier.EventKind, id, parent int32, g, h float64) {
	if names := &s.graph.names; id != s.beyond {
		s.options.Trace(Event[V]{Kind: astar.EventKind(kind), State: names.vertex(id), Parent: names.vertex(parent), G: g, H: h})
	}
}

// Explored yields the vertices that the search has expanded. An answer
// from the index has none.
func (s *Searcher[V]) Explored() iter.Seq[V] {
	return func(yield func(V) bool) {
		for id := int32(0); s.engine != "" && s.engine != hierarchyEngine && int(id) < s.graph.size(); id++ {
			closed := s.forward.Closed(id) || s.engine == bidirectionalEngine && s.twoEnded.backward.Closed(id)
			if closed && !yield(s.graph.names.vertex(id)) {
				return
			}
		}
	}
}
