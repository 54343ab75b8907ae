package road

import (
	"math"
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
	r.Cost, r.Meters, r.Seconds = 0, 0, 0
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
	s.steps = append(s.steps, Step{Turn: turn, Name: s.texts[w.name], Ref: s.texts[w.ref], Ferry: w.traits&ferry != 0, First: at, Last: at})
	return &s.steps[len(s.steps)-1]
}

// stepAfter returns the step that goes on from one link to the next: the current one, unless there is something to tell.
func (s *Searcher) stepAfter(step *Step, from, to link) *Step {
	before, after := s.wayOf(from), s.wayOf(to)
	circling := before.traits&roundabout != 0 && step.Turn == Roundabout
	switch {
	case to == from.reverse():
		return s.beginStep(UTurn, after)
	case circling && after.traits&roundabout == 0:
		step.Exit, step.Name, step.Ref = step.Exit+1, s.texts[after.name], s.texts[after.ref]
		return step
	case circling && s.hasSideRoad(from, to):
		step.Exit++
		return step
	case before == after || before.traits&after.traits&roundabout != 0:
		return step
	case after.traits&roundabout != 0:
		return s.beginStep(Roundabout, after)
	}
	renamed := before.name != after.name || before.name == 0 && before.ref != after.ref || (before.traits^after.traits)&ferry != 0
	if !renamed && !s.hasSideRoad(from, to) {
		return step
	}
	turn := turnBy(s.turnAngle(from, to))
	if !renamed && (turn == Straight || turn == SlightLeft || turn == SlightRight) {
		return step
	}
	return s.beginStep(turn, after)
}

// hasSideRoad reports whether there is another public way on than the one taken.
func (s *streets) hasSideRoad(from, to link) bool {
	return slices.ContainsFunc(s.exitsOf(s.head(from)), func(exit link) bool {
		return exit != to && exit != from.reverse() && s.access(exit) <= s.access(to)
	})
}

// turnAngle returns the degrees to the right from the end of one link to the start of another.
func (s *streets) turnAngle(from, to link) float64 {
	flat := planeAt(s.spotAtTail(to).at)
	back, ahead := s.heading(from.reverse(), flat), s.heading(to, flat)
	return math.Atan2(back.cross(ahead), -back.dot(ahead)) / radians
}

// heading returns the direction in which a link sets out. It looks past the first few metres, which often bend.
func (s *streets) heading(l link, flat plane) (v vector) {
	const far = 10 / metersPerUnit
	points, tail := s.pointsOf(l.segment()), s.spotAtTail(l).at
	for i := 1; i < len(points) && v.dot(v) < far*far; i++ {
		v = flat.between(tail, points[[2]int{i, len(points) - 1 - i}[l.direction()]])
	}
	return v
}

func turnBy(degreesRight float64) Turn {
	var turns [2]Turn
	switch size := math.Abs(degreesRight); {
	case size < 20:
		return Straight
	case size < 50:
		turns = [2]Turn{SlightLeft, SlightRight}
	case size < 130:
		turns = [2]Turn{Left, Right}
	default:
		turns = [2]Turn{SharpLeft, SharpRight}
	}
	if degreesRight < 0 {
		return turns[0]
	}
	return turns[1]
}
