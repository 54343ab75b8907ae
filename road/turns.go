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
	// arriving means that the route has left the public streets, and so may not return to them.
	arriving bool
}

// turns lists the vertices that may follow each.
type turns struct{ starts, heads []int32 }

func (t turns) size() int          { return len(t.starts) - 1 }
func (t turns) of(v int32) []int32 { return t.heads[t.starts[v]:t.starts[v+1]] }

// findTurns lists the legal turns, and adds the copies of links that they lead to.
func (l *layout) findTurns(a *automaton) turns {
	own := func(k link) situation { return situation{link: k, state: a.first[k]} }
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
			vertices[s], copies, l.copyLinks = v, append(copies, s), append(l.copyLinks, s.link)
			l.nextCopy = append(l.nextCopy, l.nextCopy[s.link])
			l.nextCopy[s.link] = v
		}
		return v
	}

	t := turns{make([]int32, 1, l.links()+1), make([]int32, 0, 2*l.links())}
	for v := 0; v < len(l.nextCopy); v++ { //nolint:intrange // vertexOf adds to it
		if v < l.links() {
			nexts = l.appendNext(nexts[:0], a, own(link(v)))
		} else {
			nexts = l.appendNext(nexts[:0], a, copies[v-l.links()])
		}
		for _, next := range nexts {
			t.heads = append(t.heads, vertexOf(next))
		}
		t.starts = append(t.starts, int32(len(t.heads)))
	}
	return t
}

// appendNext adds what may follow a situation. A route turns round only where it cannot go on.
func (l *layout) appendNext(nexts []situation, a *automaton, at situation) []situation {
	if l.access(at.link) == Closed {
		return nexts
	}
	head, back := l.head(at.link), at.link.reverse()
	barrier, public, goesOn := l.junctions[head].access, l.access(at.link) == Open, false
	add := func(exit link, barrier Access) {
		next := situation{link: exit, state: a.next(at.state, exit)}
		access := max(l.access(exit), barrier)
		next.arriving = at.arriving || public && access == EndsOnly
		if access != Closed && !a.forbidden[next.state] && (!next.arriving || l.access(exit) == EndsOnly) {
			nexts, goesOn = append(nexts, next), goesOn || next.arriving == at.arriving
		}
	}
	for _, exit := range l.exitsOf(head) {
		if exit != back {
			add(exit, barrier)
		}
	}
	if !goesOn {
		add(back, Open)
	}
	return nexts
}

// buildGraph puts each vertex at the end of its link, so an edge is a turn and the link after it.
func (n *Network) buildGraph(t turns) (*graph.Graph[int], error) {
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
