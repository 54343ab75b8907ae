package graph

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/landmark"
)

// A Heuristic estimates the cost to a goal. It is [Coordinates], [Zero],
// [Landmarks] or [Estimates]. The default is the index of a prepared graph, or
// else Coordinates where the graph has them, and otherwise Zero.
type Heuristic interface{ isHeuristic() }

// Builtin names a heuristic that needs no preparing.
type Builtin string

const (
	// Coordinates is the straight line to the goal, times the least cost per
	// unit of length of any edge. So it never overestimates, in any unit.
	Coordinates Builtin = "coordinates"
	// Zero turns A* into Dijkstra's algorithm.
	Zero Builtin = "zero"
)

func (Builtin) isHeuristic() {}

// guide is what a built-in heuristic has to go on. Either part may be missing.
type guide struct {
	geometry  *geometry
	landmarks *Landmarks
}

func (n *network) guide(h Heuristic) (guide, error) {
	var g guide
	if n.geometry.scale > 0 && n.modest {
		g.geometry = &n.geometry
	}
	switch h := h.(type) {
	case nil:
		return g, nil
	case *Landmarks:
		if h == nil || !h.network.sameArcs(n) {
			return g, frontier.Invalidf("the landmarks belong to another graph")
		}
		return guide{landmarks: h}, nil
	case Builtin:
		switch {
		case h == Zero:
			return guide{}, nil
		case h != Coordinates:
			return g, frontier.Invalidf("unknown heuristic %q: use coordinates, landmarks or zero", string(h))
		case n.geometry.layout == NoLayout:
			return g, frontier.Invalidf("the heuristic needs coordinates for every vertex, and the graph lacks them")
		}
		return g, nil
	}
	return g, frontier.Invalidf("the estimates are for another type of vertex")
}

// A bound is a consistent lower bound on the cost between any vertex and one
// fixed end.
type bound struct {
	guide
	end   point
	terms landmark.Active[term, int32]
}

// between returns the bound towards end or, if backward, from it. The other end
// of the path decides which landmarks serve best.
func (g guide) between(other, end int32, backward bool) bound {
	b := bound{guide: g}
	if g.geometry != nil {
		b.end = g.geometry.points[end]
	}
	if g.landmarks != nil {
		g.landmarks.choose(&b.terms, other, end, backward)
	}
	return b
}

func (b *bound) at(v int32) float64 {
	if b.geometry != nil {
		return b.geometry.line(v, b.end)
	}
	if b.landmarks == nil {
		return 0
	}
	row, quanta := b.landmarks.row(v), int32(0)
	for _, t := range &b.terms.Terms {
		quanta = max(quanta, t.at(row))
	}
	return float64(quanta) * b.landmarks.quantum
}

// mostBoundedGoals is how many goals are worth a bound each.
const mostBoundedGoals = 16

// nearestBound is the least of some bounds, and 0 if there are none.
type nearestBound []bound

func (b nearestBound) reset(g guide, from int32, goals []int32) nearestBound {
	if b = b[:0]; g != (guide{}) && len(goals) <= mostBoundedGoals {
		for _, goal := range goals {
			if next := g.between(from, goal, false); !slices.Contains(b, next) {
				b = append(b, next)
			}
		}
	}
	return b
}

func (b nearestBound) at(v int32) float64 {
	if len(b) == 0 {
		return 0
	}
	h := b[0].at(v)
	for i := 1; i < len(b); i++ {
		h = min(h, b[i].at(v))
	}
	return h
}
