package road

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// A target is a spot, and the situation in which a route is there.
type target struct {
	vertex int
	spot
}

// A departure is one way to begin a leg.
type departure struct {
	target
	cost     float64 // of the route so far
	previous int32   // the arrival that it follows, or None
}

// An arrival is a leg.
type arrival struct {
	departure  departure
	target     target
	stop       int
	cost       float64 // of the route so far
	first, end int     // in the searcher's vertices
}

// An approach is a vertex from which a target is straight ahead, at a cost.
type approach struct {
	graph.End[int]
	target target
}

// setOut lists the ways to leave the first stop.
func (s *Searcher) setOut(from *stop) {
	s.departures = s.departures[:0]
	for _, p := range from.spots {
		for _, l := range p.links() {
			if s.access(l) != Closed && p.along(l) < 1 {
				s.departures = append(s.departures, departure{target: target{s.firstVertex(l, p), p}, previous: frontier.None})
			}
		}
	}
}

// firstVertex returns the vertex of a route that sets out along a link.
// From a public junction, a private way can only be the way to the goal.
func (s *streets) firstVertex(l link, from spot) int {
	if from.along(l) == 0 && s.hasPublicTail(l) && s.access(l) == EndsOnly {
		for v := range s.verticesOf(l) {
			if v != int(l) && s.fresh(v) == int(l) {
				return v
			}
		}
	}
	return int(l)
}

// goOnFrom lists the ways to leave a via point, whose arrivals begin at first.
func (s *Searcher) goOnFrom(first int) {
	s.departures = s.departures[:0]
	for i, a := range s.arrivals[first:] {
		onward := departure{target: a.target, cost: a.cost, previous: int32(first + i)}
		l := s.linkOf(a.target.vertex)
		onward.vertex = s.fresh(onward.vertex)
		s.departures = append(s.departures, onward)
		if back := l.reverse(); s.access(back) != Closed && !s.options.KeepHeading {
			onward.vertex = s.firstVertex(back, onward.spot)
			s.departures = append(s.departures, onward)
		}
	}
}

// aimAt lists the ways to be at a stop.
func (s *Searcher) aimAt(to *stop) []target {
	s.targets = s.targets[:0]
	for _, p := range to.spots {
		for _, l := range p.links() {
			// A public junction is not reached through a private way, unless the route began on it.
			needless := p.along(l) == 1 && s.hasPublicTail(l.reverse()) && s.access(l) == EndsOnly
			for v := range s.verticesOf(l) {
				if p.along(l) > 0 && (!needless || s.fresh(v) == v) {
					s.targets = append(s.targets, target{v, p})
				}
			}
		}
	}
	return s.targets
}

// start returns a departure as the graph sees it, which is at the end of its link.
func (s *Searcher) start(d *departure) (_ graph.End[int], open bool) {
	rest := s.restOfLink(d)
	return graph.End[int]{Vertex: d.vertex, Cost: d.cost + s.price(&rest)}, s.clearOfArea(&rest)
}

func (s *streets) restOfLink(d *departure) stretch {
	rest := s.whole(s.linkOf(d.vertex))
	rest.from = d.spot
	return rest
}

// appendApproaches adds the vertices that lead on to a target. The rest of its link may well be avoided.
func (s *Searcher) appendApproaches(approaches []approach, t target) []approach {
	last := s.whole(s.linkOf(t.vertex))
	if last.to = t.spot; t.along(last.link) == 1 {
		return append(approaches, approach{graph.End[int]{Vertex: t.vertex}, t})
	}
	if !s.clearOfArea(&last) {
		return approaches
	}
	for _, exit := range s.exitsOf(s.tail(last.link)) {
		for v := range s.verticesOf(exit.reverse()) {
			for e := range s.network.graph.EdgesFrom(v) {
				if e.To == t.vertex {
					cost := s.network.turnCost(exit.reverse(), last.link) + s.price(&last)
					approaches = append(approaches, approach{graph.End[int]{Vertex: v, Cost: cost}, t})
				}
			}
		}
	}
	return approaches
}

// withinLink returns the best leg that passes no junction, at a cost of +Inf if there is none.
func (s *Searcher) withinLink(departures []departure, targets []target) arrival {
	best := arrival{cost: math.Inf(1)}
	for _, d := range departures {
		for _, t := range targets {
			if d.vertex != t.vertex {
				continue
			}
			p := stretch{s.linkOf(d.vertex), d.spot, t.spot}
			if cost := d.cost + s.price(&p); p.share() >= 0 && cost < best.cost && s.clearOfArea(&p) {
				best = arrival{departure: d, target: t, cost: cost}
			}
		}
	}
	return best
}

// findLeg adds the best arrival at any of the targets or, at a limit, the best partial one.
func (s *Searcher) findLeg(ctx context.Context, stop int, targets []target) error {
	s.starts, s.ends, s.approaches = s.starts[:0], s.ends[:0], s.approaches[:0]
	for i := range s.departures {
		if start, open := s.start(&s.departures[i]); open {
			s.starts = append(s.starts, start)
		}
	}
	for _, t := range targets {
		s.approaches = s.appendApproaches(s.approaches, t)
	}
	for _, a := range s.approaches {
		s.ends = append(s.ends, a.End)
	}

	best, outcome := s.withinLink(s.departures, targets), astar.ErrNoPath
	if best.cost > frontier.MaxCost[float64](frontier.Limits(s.options.Limits)) && !math.IsInf(best.cost, 1) {
		best.cost, outcome = math.Inf(1), frontier.Dropped(*s.options.Limits.Cost)
	}
	if leastCost(s.starts)+leastCost(s.ends) < best.cost {
		found, err := s.searchGraph(ctx)
		whole, stopped := err == nil, err != nil && !errors.Is(err, astar.ErrNoPath)
		if stopped {
			outcome = err
		}
		if len(found.Path) > 0 && (whole && found.Cost < best.cost || stopped && math.IsInf(best.cost, 1)) {
			s.arrivals = append(s.arrivals, s.arrivalBy(&found, stop, whole))
			return err
		}
		s.result.Optimal = s.result.Optimal && !stopped
	}
	if math.IsInf(best.cost, 1) {
		return outcome
	}
	best.stop, best.first = stop, len(s.vertices)
	s.vertices = append(s.vertices, best.target.vertex)
	best.end, s.result.Engine = len(s.vertices), cmp.Or(s.result.Engine, "line")
	s.arrivals = append(s.arrivals, best)
	return nil
}

func leastCost(ends []graph.End[int]) float64 {
	least := math.Inf(1)
	for _, end := range ends {
		least = min(least, end.Cost)
	}
	return least
}

func (s *Searcher) searchGraph(ctx context.Context) (graph.Result[int], error) {
	r := &s.result
	if most := s.options.Limits.Expansions; most != nil {
		s.expansionsLeft, s.method.Limits.Expansions = *most-r.Expanded, &s.expansionsLeft
	}
	s.search.StartBetween(s.starts, s.ends, s.method)
	s.search.Step(ctx, math.MaxInt)
	found, err := s.search.Result()
	r.Engine, r.Optimal = found.Engine, r.Optimal && (found.Optimal || err != nil)
	r.Expanded, r.Generated, r.Reopened = r.Expanded+found.Expanded, r.Generated+found.Generated, r.Reopened+found.Reopened
	return found, err
}

// arrivalBy returns the leg that a path of the graph stands for.
func (s *Searcher) arrivalBy(found *graph.Result[int], stop int, whole bool) arrival {
	first, last := found.Path[0], found.Path[len(found.Path)-1]
	a := arrival{target: target{last, s.whole(s.linkOf(last)).to}, stop: stop, cost: found.Cost, first: len(s.vertices)}
	s.vertices = append(s.vertices, found.Path...)

	least := math.Inf(1)
	for i, d := range s.departures {
		if d.vertex == first {
			if start, open := s.start(&s.departures[i]); open && start.Cost < least {
				a.departure, least = d, start.Cost
			}
		}
	}
	least = math.Inf(1)
	for _, next := range s.approaches {
		if whole && next.Vertex == last && next.Cost < least {
			a.target, least = next.target, next.Cost
		}
	}
	if a.target.along(s.linkOf(a.target.vertex)) < 1 {
		s.vertices = append(s.vertices, a.target.vertex)
	}
	a.end = len(s.vertices)
	return a
}
