package road

import (
	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// MaxVia is the most via points in a route.
const MaxVia = 10_000

// Options adjust a search. The zero value finds the best route by the fastest method.
// Whatever is avoided or slowed, the route is the best that remains.
type Options struct {
	// Via lists places to call at, in order. Each is an end of two legs, so it may be on a private way.
	Via []Point
	// KeepHeading forbids turning round at a via point.
	KeepHeading bool
	// MaxSnap is how many metres a point may be from a usable street; nil means [DefaultMaxSnap].
	MaxSnap *float64

	// Avoid is an area that the route may not touch.
	Avoid *Area
	// AvoidWays and Slow name ways by their ids. Ways that the network lacks change nothing: see [Network.HasWay].
	AvoidWays                                []int64
	AvoidMotorways, AvoidTolls, AvoidFerries bool
	// Slow multiplies the time that ways take, by 1 or more.
	Slow map[int64]float64

	Algorithm astar.Algorithm
	// Weight, if above 1, finds a route sooner, at up to Weight times the least cost.
	Weight float64
	// Limits hold for the whole route. A state is a street in one direction.
	Limits astar.Limits
	// Trace, if set, is called for every step of the search, with the point at the end of each street.
	Trace func(astar.Event[Point, float64])
}

// Check returns the error that these options would give in any search of the network.
func (n *Network) Check(o Options) error {
	const mostSlowing = 1e6
	for id, factor := range o.Slow {
		if !(factor >= 1 && factor <= mostSlowing) {
			return frontier.Invalidf("way %d is slowed by a factor of %v: it must be from 1 to a million", id, factor)
		}
	}
	switch {
	case o.MaxSnap != nil && !(*o.MaxSnap >= 0):
		return frontier.Invalidf("the distance to a street is limited to %v m: it must not be negative", *o.MaxSnap)
	case len(o.Via) > MaxVia:
		return frontier.Invalidf("there are %d via points, and the limit is %d", len(o.Via), MaxVia)
	}
	return n.graph.Check(graph.Options[int]{Algorithm: o.Algorithm, Weight: o.Weight, Limits: o.Limits})
}

// adopt makes the options those of the coming search.
func (s *Searcher) adopt(o Options) error {
	if err := s.network.Check(o); err != nil {
		return err
	}
	s.options, s.maxSnap = o, DefaultMaxSnap
	if o.MaxSnap != nil {
		s.maxSnap = *o.MaxSnap
	}
	// Avoiding what the network lacks must not slow the search.
	s.avoided = s.present & (motorway.onlyIf(o.AvoidMotorways) | toll.onlyIf(o.AvoidTolls) | ferry.onlyIf(o.AvoidFerries))
	clear(s.avoidedWays)
	for _, id := range o.AvoidWays {
		if s.network.HasWay(id) {
			s.avoidedWays[id] = true
		}
	}

	s.method = graph.Options[int]{Algorithm: o.Algorithm, Weight: o.Weight, Limits: o.Limits}
	if s.adjusts = o.Avoid != nil || s.avoided != 0 || len(s.avoidedWays) > 0; s.adjusts {
		s.method.Allow = s.callbacks.Allow
	}
	if len(o.Slow) > 0 && !s.network.shortest {
		s.method.Surcharge = s.callbacks.Surcharge
	}
	if o.Trace != nil {
		s.method.Trace = s.callbacks.Trace
	}
	return nil
}

func (s *Searcher) allowsWay(w *way) bool {
	return !w.is(s.avoided) && (len(s.avoidedWays) == 0 || !s.avoidedWays[w.id])
}

func (s *Searcher) allowsEdge(e graph.Edge[int]) bool {
	l := s.linkOf(e.To)
	return (s.avoided == 0 && len(s.avoidedWays) == 0 || s.allowsWay(s.wayOf(l))) && !s.options.Avoid.touches(s.pointsOf(l.segment()))
}

// clearOfArea reports whether a stretch keeps out of the avoided area.
func (s *Searcher) clearOfArea(p *stretch) bool {
	if s.options.Avoid == nil {
		return true
	}
	ends := [2]coord{p.from.at, p.to.at}
	s.line = append(append(append(s.line[:0], ends[p.link.direction()]), s.inner(p)...), ends[1-p.link.direction()])
	return !s.options.Avoid.touches(s.line)
}

// slowing returns the factor on a link's time.
func (s *Searcher) slowing(l link) float64 {
	if len(s.options.Slow) == 0 {
		return 1
	}
	return max(s.options.Slow[s.wayOf(l).id], 1)
}

func (s *Searcher) surcharge(e graph.Edge[int]) float64 {
	l := s.linkOf(e.To)
	return s.seconds(l) * (s.slowing(l) - 1)
}

// measureStretch returns a stretch's length, and its time in this search.
func (s *Searcher) measureStretch(p *stretch) (meters, seconds float64) {
	share := p.share()
	return float64(share * s.meters(p.link)), float64(share * s.seconds(p.link) * s.slowing(p.link))
}

func (s *Searcher) price(p *stretch) float64 { return s.network.costOf(s.measureStretch(p)) }

func (s *Searcher) trace(e graph.Event[int]) {
	s.options.Trace(astar.Event[Point, float64]{
		Kind: e.Kind, State: s.headPoint(s.linkOf(e.State)), Parent: s.headPoint(s.linkOf(e.Parent)), G: e.G, H: e.H,
	})
}
