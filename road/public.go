package road

// Private ways serve only a route's ends. So do public streets that can be left or
// reached only through private ones. This file finds where the public network is.

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// longestTerminal is the most metres of private road that may lead to a public ferry.
const longestTerminal = 1000

// A flow is towards the core of the public streets, or away from it.
type flow int

const (
	inward flow = iota
	outward
)

// A spread is the junctions that are joined to the core in one flow.
type spread struct {
	*layout
	flow    flow
	reached []int32
	// back holds, by junction, the exit that leads back towards the core.
	back []link
}

const unreached, inCore link = -1, -2

func (l *layout) newSpread(core []int32, f flow) *spread {
	s := &spread{l, f, slices.Clone(core), slices.Repeat([]link{unreached}, len(l.junctions))}
	for _, j := range core {
		s.back[j] = inCore
	}
	return s
}

// travelled returns an exit that leads back towards the core, in the direction of the flow.
func (s *spread) travelled(back link) link { return back ^ link(s.flow) }

// grow passes the links and junctions that are no stricter than this, and have none of these traits.
func (s *spread) grow(strictest Access, without traits) *spread {
	for i := 0; i < len(s.reached); i++ { //nolint:intrange // the loop adds to it
		for _, exit := range s.exitsOf(s.reached[i]) {
			next, back := s.head(exit), exit.reverse()
			if s.back[next] == unreached && max(s.access(s.travelled(back)), s.junctions[next].access) <= strictest && !s.wayOf(exit).is(without) {
				s.back[next], s.reached = back, append(s.reached, next)
			}
		}
	}
	return s
}

// findPublic notes which junctions public streets join to the core.
func (l *layout) findPublic() {
	core := l.findCore()
	for _, f := range []flow{inward, outward} {
		if l.present&ferry != 0 {
			l.newSpread(core, f).grow(Open, ferry).grow(EndsOnly, ferry).openTerminals()
		}
	}
	for _, f := range []flow{inward, outward} {
		for _, j := range l.newSpread(core, f).grow(Open, 0).reached {
			l.junctions[j].public[f] = true
		}
	}
}

// findCore returns the junctions of the large parts within which public streets lead everywhere and back.
func (l *layout) findCore() (core []int32) {
	public := func(k link) bool {
		return max(l.access(k), l.junctions[l.tail(k)].access, l.junctions[l.head(k)].access) == Open && !l.wayOf(k).is(ferry)
	}
	streets := successors{make([]int32, 1, len(l.junctions)+1), make([]int32, 0, l.links())}
	for j := range int32(len(l.junctions)) {
		for _, exit := range l.exitsOf(j) {
			if public(exit) {
				streets.heads = append(streets.heads, l.head(exit))
			}
		}
		streets.starts = append(streets.starts, int32(len(streets.heads)))
	}
	_, parts := streets.strongParts()

	// A dead end counts too, though a gate closes it.
	meters, largest := make([]float64, len(parts)), make([]float64, len(l.segments))
	partOf := slices.Repeat([]int32{frontier.None}, len(parts)) // by junction, if it has a public street
	for i, s := range l.segments {
		for end, j := range s.junctions {
			other := s.junctions[1-end]
			if slices.Min(s.access[:]) != Open || l.junctions[j].access != Open || l.wayOf(link(2*i)).is(ferry) {
				continue
			}
			if partOf[j] = parts[j]; parts[other] == parts[j] || l.junctions[other].access != Open {
				meters[parts[j]] += float64(s.meters) / 2
				largest[s.component] = max(largest[s.component], meters[parts[j]])
			}
		}
	}
	for j, part := range partOf {
		if part != frontier.None && !small(meters[part], largest[l.segments[l.exitsOf(int32(j))[0].segment()].component]) {
			core = append(core, int32(j))
		}
	}
	return core
}

// openTerminals makes public the way to each public ferry, which is often tagged as for customers.
func (s *spread) openTerminals() {
	for k := range link(s.links()) {
		if s.access(k) != Open || !s.wayOf(k).is(ferry) {
			continue
		}
		// Passengers flow inward from where it lands, and outward to where it sails.
		quay := s.head(s.travelled(k))
		var private []link
		var meters float64
		for j := quay; s.back[j] >= 0 && meters <= longestTerminal; j = s.head(s.back[j]) {
			if back := s.back[j]; max(s.access(s.travelled(back)), s.junctions[j].access) != Open {
				private, meters = append(private, back), meters+s.meters(back)
			}
		}
		for _, back := range private {
			if way := s.travelled(back); meters <= longestTerminal {
				s.segments[way.segment()].access[way.direction()], s.junctions[s.tail(back)].access = Open, Open
			}
		}
	}
}

// isPublic reports whether a link is open, and joined to the core in that flow by others that are.
func (l *layout) isPublic(k link, f flow) bool {
	joins := func(k link) bool { return l.access(k) == Open && l.junctions[l.head(k^link(f))].public[f] }
	return joins(k) || l.access(k) == Open && joins(k.reverse())
}
