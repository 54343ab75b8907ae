package road

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// writeRoute turns the last arrival, and those before it, into the result.
func (s *Searcher) writeRoute() {
	s.chain = s.chain[:0]
	for i := int32(len(s.arrivals) - 1); i != frontier.None; i = s.arrivals[i].departure.previous {
		s.chain = append(s.chain, &s.arrivals[i])
	}
	r := &s.result
	r.Path, r.Legs, s.steps = append(r.Path[:0], s.stops[0].Point), r.Legs[:0], s.steps[:0]
	r.Cost, r.Meters, r.Seconds, r.Ways = 0, 0, 0, r.Ways[:0]
	for i := 1; i < len(s.stops); i++ {
		from, to, first := &s.stops[i-1], &s.stops[i], len(s.steps)
		if !to.sameAs(from) && len(s.chain) == 0 {
			break // a limit was reached
		}
		if to.sameAs(from) {
			s.beginStep(Depart, s.wayOf(from.spots[0].links()[0]))
		} else {
			s.writeLeg(s.chain[len(s.chain)-1])
			s.chain = s.chain[:len(s.chain)-1]
		}
		last := s.steps[len(s.steps)-1]
		s.steps = append(s.steps, Step{Turn: Arrive, Name: last.Name, Ref: last.Ref, First: last.Last, Last: last.Last})

		leg := Leg{From: from.Snap, To: to.Snap, Steps: slices.Clip(s.steps[first:])}
		for _, step := range leg.Steps {
			leg.Cost, leg.Meters, leg.Seconds = leg.Cost+step.Cost, leg.Meters+step.Meters, leg.Seconds+step.Seconds
		}
		r.Legs, r.Cost, r.Meters, r.Seconds = append(r.Legs, leg), r.Cost+leg.Cost, r.Meters+leg.Meters, r.Seconds+leg.Seconds
	}
}

func (s *Searcher) writeLeg(a *arrival) {
	var step *Step
	previous, vertices := link(frontier.None), s.vertices[a.first:a.end]
	for i, v := range vertices {
		p := s.whole(s.linkOf(v))
		if i == 0 {
			p.from = a.departure.spot
		}
		if i == len(vertices)-1 {
			p.to = a.target.spot
		}
		switch {
		case step != nil:
			step = s.stepAfter(step, previous, p.link)
		case p.share() == 0 && len(vertices) > 1: // a via point at a junction is left from the end of a link
			previous = p.link
			continue
		default:
			step = s.beginStep(Depart, s.wayOf(p.link))
		}
		if p.link == previous.reverse() {
			step.Cost, step.Seconds = step.Cost+s.network.turnCost(previous, p.link), step.Seconds+s.uTurn.Seconds
		}
		s.draw(&p)
		meters, seconds := s.measureStretch(&p)
		step.Cost, step.Meters, step.Seconds = step.Cost+s.network.costOf(meters, seconds), step.Meters+meters, step.Seconds+seconds
		step.Last, previous = len(s.result.Path)-1, p.link
		s.follow(s.wayOf(p.link).id, meters)
	}
}

func (s *Searcher) follow(way int64, meters float64) {
	if ways := s.result.Ways; len(ways) > 0 && ways[len(ways)-1].ID == way {
		ways[len(ways)-1].Meters += meters
	} else if meters > 0 {
		s.result.Ways = append(s.result.Ways, WayPart{way, meters})
	}
}

// draw adds a stretch to the path, which holds its first point.
func (s *Searcher) draw(p *stretch) {
	path, last := s.result.Path, p.from.at
	add := func(c coord) {
		if c != last {
			path, last = append(path, c.point()), c
		}
	}
	if inner := s.inner(p); p.link.direction() == 0 {
		for _, c := range inner {
			add(c)
		}
	} else {
		for _, c := range slices.Backward(inner) {
			add(c)
		}
	}
	add(p.to.at)
	s.result.Path = path
}

func (s *Searcher) beginStep(turn Turn, w *way) *Step {
	at := len(s.result.Path) - 1
	s.steps = append(s.steps, Step{Turn: turn, Name: s.texts[w.name], Ref: s.texts[w.ref], Ferry: w.is(ferry), First: at, Last: at})
	return &s.steps[len(s.steps)-1]
}
