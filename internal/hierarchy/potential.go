package hierarchy

import (
	"math"
	"slices"
)

// Potential gives the exact cost from any vertex to the nearest goal, working
// out only as much as it is asked (Strasser and Zeitz, 2021). As the heuristic
// of an A* in which some arcs are closed or slower, it is never too high, and
// is perfect until one of those is in the way. The zero value is ready for Reset.
type Potential struct {
	metric  *Metric
	costs   []float64 // by rank
	states  []state
	touched []int32
	chain   []int32
}

type state uint8

const (
	unknown    state = iota
	descending       // the cost is only that of the best way straight down
	exact            // and so are all its ancestors'
)

// Reset chooses the goals, which must be distinct.
func (p *Potential) Reset(m *Metric, goals []End) {
	for _, rank := range p.touched {
		p.states[rank] = unknown
	}
	if p.metric, p.touched = m, p.touched[:0]; len(p.costs) < len(m.nodes) {
		p.costs, p.states = make([]float64, len(m.nodes)), make([]state, len(m.nodes))
	}
	for _, goal := range goals {
		for rank := m.ranks[goal.Vertex]; rank != none && p.states[rank] == unknown; rank = m.nodes[rank].parent {
			p.costs[rank], p.states[rank], p.touched = math.Inf(1), descending, append(p.touched, rank)
		}
		p.costs[m.ranks[goal.Vertex]] = math.Abs(goal.Cost)
	}
	slices.Sort(p.touched)
	downs := &m.sides[down]
	for _, rank := range p.touched {
		heads, costs := downs.arcsOf(rank)
		for i, head := range heads {
			p.costs[head] = least(p.costs[head], p.costs[rank]+costs[i])
		}
	}
}

// At returns the cost from a vertex, or +Inf if it has no path to a goal.
func (p *Potential) At(v int32) float64 {
	m := p.metric
	p.chain = p.chain[:0]
	for rank := m.ranks[v]; rank != none && p.states[rank] != exact; rank = m.nodes[rank].parent {
		p.chain = append(p.chain, rank)
	}
	for _, rank := range slices.Backward(p.chain) {
		if p.states[rank] == unknown {
			p.costs[rank], p.touched = math.Inf(1), append(p.touched, rank)
		}
		heads, costs := m.sides[up].arcsOf(rank)
		p.costs[rank], p.states[rank] = cheapestVia(heads, costs, p.costs, p.costs[rank]), exact
	}
	return p.costs[m.ranks[v]]
}

func cheapestVia(heads []int32, costs, rests []float64, limit float64) float64 {
	best, costs := math.Float64bits(limit), costs[:len(heads)]
	for i, head := range heads {
		best = min(best, math.Float64bits(costs[i]+rests[head]))
	}
	return math.Float64frombits(best)
}

// least is min for costs. Their bits sort as they do, and compare without a branch.
func least(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

func (s *side) arcsOf(rank int32) (heads []int32, costs []float64) {
	return s.of(rank), s.costs[s.Starts[rank]:s.Starts[rank+1]]
}
