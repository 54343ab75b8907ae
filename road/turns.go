package road

import (
	"slices"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// A situation is all that decides where a route may go next. Each is a vertex.
type situation struct {
	link  link
	state int32 // of the automaton
	phase phase
}

// A phase is how far a route has come. It takes private ways only while it leaves and arrives.
type phase uint8

const (
	leaving  phase = iota // until it first meets the public network
	passing               // on public streets
	arriving              // from the next private way on; it may not meet the public network again
)

// successors lists the vertices that may follow each.
type successors struct{ starts, heads []int32 }

func (t successors) size() int          { return len(t.starts) - 1 }
func (t successors) of(v int32) []int32 { return t.heads[t.starts[v]:t.starts[v+1]] }

// begun returns the situation of a route that has had no phase before this link.
func (l *layout) begun(k link, state int32) situation {
	if l.isPublic(k, inward) {
		return situation{k, state, passing}
	}
	return situation{k, state, leaving}
}

// findTurns lists the legal turns, and adds the copies of links that they lead to.
func (l *layout) findTurns(forbidden [][]link) successors {
	l.markJunctions(forbidden)
	a := newAutomaton(l.links(), forbidden)
	own := func(k link) situation { return l.begun(k, a.first[k]) }
	var copies, nexts []situation
	vertices := map[situation]int32{}
	l.nextCopy = slices.Repeat([]int32{frontier.None}, l.links())
	vertexOf := func(s situation) int32 {
		if s == own(s.link) {
			return int32(s.link)
		}
		v, known := vertices[s]
		if !known {
			v = int32(len(l.nextCopy))
			vertices[s], copies = v, append(copies, s)
			l.nextCopy = append(l.nextCopy, l.nextCopy[s.link])
			l.nextCopy[s.link] = v
		}
		return v
	}

	t := successors{make([]int32, 1, l.links()+1), make([]int32, 0, 2*l.links())}
	for v := 0; v < len(l.nextCopy); v++ { //nolint:intrange // vertexOf adds to it
		if v < l.links() {
			nexts = l.appendNext(nexts[:0], a, own(link(v)))
		} else {
			at := copies[v-l.links()]
			nexts, l.copies = l.appendNext(nexts[:0], a, at), append(l.copies, linkCopy{at.link, vertexOf(l.begun(at.link, at.state))})
		}
		for _, next := range nexts {
			t.heads = append(t.heads, vertexOf(next))
		}
		t.starts = append(t.starts, int32(len(t.heads)))
	}
	return t
}

// markJunctions tells the segments which of their junctions are public.
// Where a turn is forbidden, a private way may be the only way on after all.
func (l *layout) markJunctions(forbidden [][]link) {
	for _, run := range forbidden {
		l.junctions[l.tail(run[len(run)-1])].restricted = true
	}
	for k := range link(l.links()) {
		if j := l.junctions[l.tail(k)]; j.public[inward] && j.public[outward] && !j.restricted {
			l.segments[k.segment()].marks |= publicTail << k.direction()
		}
	}
}

// appendNext adds what may follow a situation. A route turns round only where it cannot go on.
func (l *layout) appendNext(nexts []situation, a *automaton, at situation) []situation {
	back := at.link.reverse()
	if l.access(at.link) == Closed || at.phase == arriving && l.hasPublicTail(back) {
		return nexts
	}
	if l.hasPublicTail(back) {
		at.phase = passing
	}
	goesOn := false
	add := func(exit link, barrier Access) {
		next, access := situation{exit, a.next(at.state, exit), at.phase}, max(l.access(exit), barrier)
		switch {
		case at.phase == leaving:
			next = l.begun(exit, next.state)
		case access == EndsOnly:
			next.phase = arriving
		}
		if access != Closed && !a.forbidden[next.state] && (next.phase != arriving || !l.isPublic(exit, outward)) {
			nexts, goesOn = append(nexts, next), goesOn || next.phase != arriving || at.phase == arriving
		}
	}
	head := l.head(at.link)
	for _, exit := range l.exitsOf(head) {
		if exit != back {
			add(exit, l.junctions[head].access)
		}
	}
	if !goesOn {
		add(back, Open)
	}
	return nexts
}

// buildGraph puts each vertex at the end of its link, so an edge is a turn and the link after it.
func (n *Network) buildGraph(t successors) (*graph.Graph[int], error) {
	b := graph.NewNumbered(0, t.size())
	for v := range t.size() {
		p := n.headPoint(n.linkOf(v))
		b.SetLatLon(v, p.Lat, p.Lon)
		for _, next := range t.of(int32(v)) {
			b.AddEdge(v, int(next), n.edgeCost(v, int(next)))
		}
	}
	return b.Build()
}

func (s *streets) headPoint(l link) Point { return s.spotAtTail(l.reverse()).at.point() }
