package graph

import (
	"encoding/binary"
	"maps"
	"math"
	"sync"

	"github.com/astar/astar/internal/frontier"
)

// Estimates is a [Heuristic] of your own. The first search for each goal checks
// it against the whole graph, and refuses one that overestimates anywhere; keep
// the value to keep those verdicts. It need not be consistent.
type Estimates[V comparable] struct {
	table    map[V]float64
	function func(v, goal V) float64

	mutex    sync.Mutex
	verdicts map[verdictKey]func() error
}

type verdictKey struct {
	network *network
	goals   string
}

// mostVerdicts bounds the memory of the verdicts. Past it they are forgotten.
const mostVerdicts = 1 << 16

func (*Estimates[V]) isHeuristic() {}

// EstimatesOf returns the heuristic that looks each vertex up. It must have them all.
func EstimatesOf[V comparable](estimates map[V]float64) *Estimates[V] {
	return &Estimates[V]{table: maps.Clone(estimates)}
}

// EstimatesBy returns the heuristic that calls a function, which must always give
// the same estimate for the same vertices.
func EstimatesBy[V comparable](estimate func(v, goal V) float64) *Estimates[V] {
	return &Estimates[V]{function: estimate}
}

// at returns the estimate from a vertex to the nearest goal.
func (e *Estimates[V]) at(g *Graph[V], id int32, goals []int32) float64 {
	v := g.names.vertex(id)
	if e.function == nil {
		return e.table[v]
	}
	h := math.Inf(1)
	for _, goal := range goals {
		h = min(h, e.function(v, g.names.vertex(goal)))
	}
	return h
}

// all returns the estimate of every vertex, if each has one that makes sense.
func (e *Estimates[V]) all(g *Graph[V], goals []int32) ([]float64, error) {
	h := make([]float64, g.size())
	for id := range int32(len(h)) {
		if _, listed := e.table[g.names.vertex(id)]; !listed && e.function == nil {
			return nil, frontier.Invalidf("vertex %s has no estimate: a table must cover every vertex", g.describe(id))
		}
		if h[id] = e.at(g, id, goals); !frontier.Valid(h[id]) {
			return nil, frontier.Invalidf("the estimate of vertex %s is %v: it must be finite and not negative", g.describe(id), h[id])
		}
	}
	return h, nil
}

// verdict returns an error unless the estimates are admissible for these goals.
func (e *Estimates[V]) verdict(g *Graph[V], goals []int32) error {
	key := make([]byte, 0, 32)
	for _, goal := range goals {
		key = binary.LittleEndian.AppendUint32(key, uint32(goal))
	}
	e.mutex.Lock()
	verdict, known := e.verdicts[verdictKey{g.network, string(key)}]
	if !known {
		if e.verdicts == nil || len(e.verdicts) == mostVerdicts {
			e.verdicts = map[verdictKey]func() error{}
		}
		verdict = sync.OnceValue(func() error { return e.check(g, goals) })
		e.verdicts[verdictKey{g.network, string(key)}] = verdict
	}
	e.mutex.Unlock()
	return verdict()
}

func (e *Estimates[V]) check(g *Graph[V], goals []int32) error {
	h, err := e.all(g, goals)
	if err != nil {
		return err
	}
	for _, goal := range goals {
		if h[goal] != 0 {
			return frontier.Invalidf("the estimate of the goal %s is %v: it must be 0", g.describe(goal), h[goal])
		}
	}
	// A consistent heuristic is admissible, and that takes no search to see.
	consistent := true
	for range g.inconsistentArcs(h) {
		consistent = false
		break
	}
	if consistent {
		return nil
	}
	for id, rest := range g.rests(goals) {
		if frontier.Below(rest, h[id]) {
			return frontier.Invalidf("the heuristic overestimates: it gives %v for vertex %s, which is only %v from the goal",
				h[id], g.describe(int32(id)), rest)
		}
	}
	return nil
}
