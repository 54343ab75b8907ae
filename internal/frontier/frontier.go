// Package frontier owns the rules of best-first search: relaxing, reopening,
// skipping, stopping, counting, tracing and restoring the path.
//
// Go does not inline a type parameter's methods, so control is turned around.
// A space numbers its states, owns their successors and heuristic, and drives
// a frontier from a loop of its own:
//
//	for f.Next() {
//		if f.ID == goal {
//			f.Accept()
//			return
//		}
//		for _, e := range edges[f.ID] {
//			if g := f.G + e.cost; f.Improves(e.to, g) {
//				f.Push(e.to, g, h(e.to))
//			}
//		}
//	}
//
// [Frontier] expands in the exact textbook order, for any cost type. [Ring]
// trades that order for speed, for fixed-point costs and a consistent heuristic.
package frontier

import "math"

// EventKind names a step of the search. Package astar documents each.
type EventKind string

// The steps that a trace reports.
const (
	Open    EventKind = "open"
	Improve EventKind = "improve"
	Reopen  EventKind = "reopen"
	Expand  EventKind = "expand"
	Skip    EventKind = "skip"
	Goal    EventKind = "goal"
)

// Tracer receives each step. A start is its own parent.
type Tracer[C Cost] func(kind EventKind, id, parent int32, g, h C)

// Frontier is the state of one best-first search over dense ids.
type Frontier[C Cost] struct {
	Progress
	ID   int32 // the state that Next took
	G, H C     // its cost from the start, and its estimate

	nodes         []node[C]
	generation    uint16 // even; a node with a lower mark is unseen
	open          openList
	order         order
	weight        float64
	maxCost       C
	reopens       bool
	consistent    bool
	overestimates bool
	trace         Tracer[C]
	budget        budget[C]
	peak          uint64 // the greatest rank taken so far
	nearest       int32  // the expanded state with the least h
	nearestH      uint64
}

type node[C Cost] struct {
	g      C
	mark   uint16 // the generation, plus one once closed
	parent int32
}

// order says what ranks an open state.
type order uint8

const (
	byTotal order = iota
	byWeightedTotal
	byArrival
	byBudget
)

// Reset begins a search over ids below size. The config must have been checked.
func (f *Frontier[C]) Reset(size int, config Config, trace Tracer[C]) {
	f.Begin(config.Limits)
	if f.generation += 2; f.generation == 0 {
		clear(f.nodes[:cap(f.nodes)])
		f.generation = 2
	}
	if cap(f.nodes) < size {
		f.nodes = make([]node[C], size)
	}
	f.nodes = f.nodes[:size]
	f.open.reset()
	f.ID, f.G, f.H = None, 0, 0
	f.peak, f.nearest, f.nearestH = 0, None, math.MaxUint64
	f.weight, f.maxCost, f.trace = config.Weight, MaxCost[C](config.Limits), trace
	switch {
	case config.Algorithm == BreadthFirst:
		f.order = byArrival
	case config.Weighted():
		f.order = byWeightedTotal
	default:
		f.order = byTotal
	}
	f.consistent, f.overestimates = config.Consistent, config.Overestimates
	// Weighted A* keeps its bound without reopening, and is much faster so. But
	// it could then miss the only paths within a limit on cost.
	f.reopens = (f.order == byTotal || config.Weighted() && config.Limits.Cost != nil) && !config.NoReopening
}

// Grow makes room for one more id.
func (f *Frontier[C]) Grow() {
	f.nodes = append(WithRoom(f.nodes), node[C]{})
}

// Improves reports whether g may be the best cost yet for id.
func (f *Frontier[C]) Improves(id int32, g C) bool {
	n := &f.nodes[id]
	return n.mark < f.generation || g < n.g
}

// Improvements is Improves as 1 or 0. It has no branch, for a space that sifts many steps at once.
func (f *Frontier[C]) Improvements(id int32, g C) int {
	n := &f.nodes[id]
	unseen, cheaper := 0, 0
	if n.mark < f.generation {
		unseen = 1
	}
	if g < n.g {
		cheaper = 1
	}
	return unseen | cheaper
}

// Touch starts to read what is known of id. The caller must keep the result, which means nothing.
func (f *Frontier[C]) Touch(id int32) uint32 { return uint32(f.nodes[id].mark) }

// Recall makes a state that was taken earlier the current one, for a space that takes several before it pushes.
func (f *Frontier[C]) Recall(id int32) { f.ID, f.G = id, f.nodes[id].g }

// Push opens id at cost g, as a successor of the current state or, before the
// first Next, as a start. The sum that made g may have overflowed.
func (f *Frontier[C]) Push(id int32, g, h C) {
	n := &f.nodes[id]
	kind := Open
	switch total := g + h; {
	case g < f.G || total < g || total > f.maxCost && (g > f.maxCost || !f.overestimates || !Valid(total)):
		if !f.Seen(id) {
			f.cut = Dropped(f.maxCost)
		}
		return
	case n.mark < f.generation:
		if f.stored++; f.stored > f.maxStates {
			f.endAtStateLimit()
			return
		}
	case f.order == byArrival:
		return
	case n.mark == f.generation:
		kind = Improve
	case !f.reopens || !Below(g, n.g):
		return
	default:
		kind = Reopen
		f.Reopened++
	}
	*n = node[C]{g, f.generation, f.ID}
	f.Generated++
	if f.order == byTotal {
		f.open.push(toRank(g+h), toKey(h), id)
	} else {
		f.enqueue(id, g, h)
	}
	if f.trace != nil {
		f.emit(kind, id, h)
	}
}

// enqueue ranks an entry for the less usual orders.
func (f *Frontier[C]) enqueue(id int32, g, h C) {
	switch f.order {
	case byArrival:
		f.open.push(0, 0, id)
	case byWeightedTotal:
		// The conversion stops arm64 from fusing the two operations into another result.
		total := float64(g) + float64(f.weight*float64(h))
		f.open.push(toRank(total)+smallKeys, toKey(h), id)
	default:
		f.open.push(f.budget.rank(g, h)+smallKeys, toKey(h), id)
	}
}

// Next takes the best open state and closes it. It returns false when the
// search has ended or must pause.
func (f *Frontier[C]) Next() bool {
	if !f.Paused() && f.Take() {
		return true
	}
	if f.open.empty() {
		f.End(f.cut)
	}
	return false
}

// Take is Next for a caller that pauses and ends the search itself. It returns
// false if no state is open.
func (f *Frontier[C]) Take() bool {
	for !f.open.empty() {
		if f.Reopened > reopenAllowance && !f.consistent && f.rebudget() {
			continue
		}
		rank, h, id := f.open.pop()
		n := &f.nodes[id]
		if n.mark != f.generation {
			if f.trace != nil {
				f.emit(Skip, id, fromKey[C](h))
			}
			continue
		}
		n.mark++
		f.Expanded++
		f.ID, f.G, f.H = id, n.g, fromKey[C](h)
		f.peak = max(f.peak, rank)
		if h < f.nearestH {
			f.nearest, f.nearestH = id, h
		}
		if f.trace != nil {
			f.emit(Expand, id, f.H)
		}
		return true
	}
	return false
}

// Accept ends the search with the current state as its goal.
func (f *Frontier[C]) Accept() {
	f.nearest = f.ID
	f.End(nil)
	if f.trace != nil {
		f.emit(Goal, f.ID, f.H)
	}
}

// AcceptSeen ends the search at an open state. That breaks the second rule of
// the search, to show why it is there.
func (f *Frontier[C]) AcceptSeen(id int32) {
	f.ID, f.G, f.H = id, f.nodes[id].g, 0
	f.Accept()
}

// Parent returns the state before the current one, or None.
func (f *Frontier[C]) Parent() int32 { return f.ParentOf(f.ID) }

// ParentOf returns the state before one that has been seen, or None.
func (f *Frontier[C]) ParentOf(id int32) int32 { return f.nodes[id].parent }

// AppendUpcoming appends up to n states that are likely to be taken soon. Some may be closed.
func (f *Frontier[C]) AppendUpcoming(ids []int32, n int) []int32 {
	return f.open.appendUpcoming(ids, n)
}

// Size returns the number of entries on the open list.
func (f *Frontier[C]) Size() int { return f.open.size() }

// Cost returns the best cost known for id, which must have been seen.
func (f *Frontier[C]) Cost(id int32) C { return f.nodes[id].g }

// Seen reports whether id has been opened.
func (f *Frontier[C]) Seen(id int32) bool { return f.nodes[id].mark >= f.generation }

// Closed reports whether id has been expanded, and not reopened since.
func (f *Frontier[C]) Closed(id int32) bool { return f.nodes[id].mark > f.generation }

// Path appends to ids[:0] the path to the goal or, short of one, to the
// expanded state with the least h.
func (f *Frontier[C]) Path(ids []int32) ([]int32, error) {
	return f.PathTo(ids, f.nearest)
}

// PathTo appends to ids[:0] the best path known to a state that has been seen.
func (f *Frontier[C]) PathTo(ids []int32, end int32) ([]int32, error) {
	return f.Restore(ids, end, f.ParentOf)
}

func (f *Frontier[C]) emit(kind EventKind, id int32, h C) {
	n := f.nodes[id]
	if n.parent == None {
		n.parent = id
	}
	f.trace(kind, id, n.parent, n.g, h)
}
