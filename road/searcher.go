package road

import (
	"context"
	"errors"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// Find returns the best route between the places on the streets that are nearest to two points.
func (n *Network) Find(ctx context.Context, from, to Point) (Result, error) {
	return n.FindWith(ctx, from, to, Options{})
}

// FindWith is [Network.Find] with options.
func (n *Network) FindWith(ctx context.Context, from, to Point, options Options) (Result, error) {
	s := n.borrowSearcher()
	defer n.searchers.Put(s)
	result, err := s.Find(ctx, from, to, options)
	return result.Clone(), err
}

func (n *Network) borrowSearcher() *Searcher {
	if s, ok := n.searchers.Get().(*Searcher); ok {
		return s
	}
	return n.NewSearcher()
}

// Searcher runs one search at a time on a network, and keeps its memory for the
// next: once warm, it allocates nothing. Each goroutine needs its own.
type Searcher struct {
	*streets
	network *Network
	search  *graph.Searcher[int]

	options           Options
	method, callbacks graph.Options[int]
	maxSnap           float64
	adjusts           bool
	avoided           traits
	avoidedWays       map[int64]bool
	expansionsLeft    int

	points []Point
	stops  []stop
	// arrivals holds, stop after stop, the best way to be there in each situation.
	arrivals     []arrival
	vertices     []int // of the arrivals' legs, end to end
	departures   []departure
	targets      []target
	approaches   []approach
	starts, ends []graph.End[int]
	line         []coord
	chain        []*arrival
	steps        []Step
	result       Result
}

// NewSearcher returns a searcher for the network.
func (n *Network) NewSearcher() *Searcher {
	s := &Searcher{streets: n.streets, network: n, search: n.graph.NewSearcher(), avoidedWays: map[int64]bool{}}
	s.callbacks = graph.Options[int]{Allow: s.allowsEdge, Surcharge: s.surcharge, Trace: s.trace}
	return s
}

// Find is [Network.FindWith] on the searcher's memory. The result's slices are
// valid until the searcher is next used.
func (s *Searcher) Find(ctx context.Context, from, to Point, options Options) (Result, error) {
	if err := s.adopt(options); err != nil {
		return Result{}, err
	}
	s.points = append(append(append(s.points[:0], from), options.Via...), to)
	s.stops = slices.Grow(s.stops[:0], len(s.points))[:len(s.points)]
	for i, p := range s.points {
		if err := s.locate(&s.stops[i], p); err != nil {
			return Result{}, err
		}
	}

	s.result.Counts, s.result.Engine = astar.Counts{}, ""
	err := s.route(ctx)
	// An island is left only when it must be, so that a route within one stays there.
	if errors.Is(err, astar.ErrNoPath) && s.leaveIslands(s.stops, s.points, len(s.stops)-1, 1) {
		err = s.route(ctx)
	}
	if !frontier.HasPath(err) || len(s.arrivals) == 0 {
		return Result{Engine: s.result.Engine, Counts: s.result.Counts}, err
	}
	s.result.Optimal = s.result.Optimal && err == nil
	s.writeRoute()
	return s.result, err
}

// leaveIslands moves the stops before endLeft that cannot be left, and those from firstReached on that cannot be reached.
func (s *Searcher) leaveIslands(stops []stop, points []Point, endLeft, firstReached int) (moved bool) {
	for i, p := range points {
		var cut marks
		if i < endLeft {
			cut |= cannotLeave
		}
		if i >= firstReached {
			cut |= cannotArrive
		}
		moved = s.leaveIsland(&stops[i], p, cut) || moved
	}
	return moved
}

// route finds the legs. The way in which a via point is reached decides how it can be
// left, so each is kept. The last of the arrivals is then the end of the route.
func (s *Searcher) route(ctx context.Context) error {
	s.arrivals, s.vertices, s.result.Optimal = s.arrivals[:0], s.vertices[:0], true
	s.setOut(&s.stops[0])
	last := len(s.stops) - 1
	for last > 0 && s.stops[last].sameAs(&s.stops[last-1]) {
		last--
	}
	if last == 0 {
		s.arrivals = append(s.arrivals, arrival{departure: departure{previous: frontier.None}})
	}
	for i := 1; i <= last; i++ {
		from, to := &s.stops[i-1], &s.stops[i]
		if to.sameAs(from) {
			continue
		}
		if !s.mayJoin(from, to) {
			return astar.ErrNoPath
		}
		first, targets := len(s.arrivals), s.aimAt(to)
		together := 1
		if i == last {
			together = max(len(targets), 1)
		}
		for j := 0; j < len(targets); j += together {
			if err := s.findLeg(ctx, i, targets[j:j+together]); err != nil && !errors.Is(err, astar.ErrNoPath) {
				return err
			}
		}
		if len(s.arrivals) == first {
			return astar.ErrNoPath
		}
		s.goOnFrom(first)
	}
	return nil
}

func (p *stop) sameAs(other *stop) bool {
	return len(p.spots) > 0 && len(other.spots) > 0 && p.spots[0] == other.spots[0]
}

// mayJoin spares a search of the whole network for a place that is not joined to it.
func (s *streets) mayJoin(from, to *stop) bool {
	for _, a := range from.spots {
		for _, b := range to.spots {
			if s.segments[a.segment].component == s.segments[b.segment].component {
				return true
			}
		}
	}
	return false
}
