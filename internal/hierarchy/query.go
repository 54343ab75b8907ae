package hierarchy

import (
	"math"
	"slices"
)

// An End is a vertex where a path may begin or end, at a cost.
type End struct {
	Vertex int32
	Cost   float64
}

// MaxEnds is the most starts, and the most goals, of a query. Each takes a climb of its own at first.
const MaxEnds = 32

// Query finds cheapest paths, and keeps its memory. The zero value is ready.
type Query struct {
	// Scanned counts the vertices whose arcs the last search followed.
	Scanned     int
	metric      *Metric
	trails      [2][]trail  // one for each end
	climbing    [2][]*trail // those that have not joined another
	summit      [2]uint64   // the places of the labels of the path's highest vertex
	parts, next []part
}

// A trail is what a climb from one end knows of that end's ancestors, by depth.
type trail struct {
	number      uint64 // of the end
	rank, depth int32  // of the next vertex to scan
	labels      []label
}

// A label has a cost as its bits, which sort as it does, and so can be compared without a branch.
type label struct {
	bits uint64
	via  uint64 // the place of the label at the arc's lower end, above the arc. An end's label has its own place.
}

// place names the label of the trail's next vertex.
func (t *trail) place() uint64 { return t.number<<16 | uint64(t.depth) }

func (l label) cost() float64 { return math.Float64frombits(l.bits) }

func (t *trail) begin(m *Metric, end End) {
	t.rank = m.ranks[end.Vertex]
	t.depth = m.nodes[t.rank].depth
	t.labels = slices.Grow(t.labels[:0], m.height)[:t.depth+1]
	for i := range t.labels {
		t.labels[i].bits = math.Float64bits(math.Inf(1))
	}
	t.labels[t.depth] = label{math.Float64bits(math.Abs(end.Cost)), t.place() << 32}
}

func (t *trail) cost() float64 { return t.labels[t.depth].cost() }

func (t *trail) ascend(m *Metric) { t.rank, t.depth = m.nodes[t.rank].parent, t.depth-1 }

// scan follows the arcs of the trail's next vertex.
func (t *trail) scan(s *side) {
	labels, cost := t.labels, t.cost()
	first, end := s.Starts[t.rank], s.Starts[t.rank+1]
	depths := s.depths[first:end]
	costs, via := s.costs[first:end][:len(depths)], t.place()<<32|uint64(first)
	for i, head := range depths {
		l := &labels[head]
		bits, best, bestVia, thisVia := math.Float64bits(cost+costs[i]), l.bits, l.via, via+uint64(i)
		if bits < best {
			bestVia = thisVia
		}
		l.bits, l.via = min(bits, best), bestVia
	}
}

// Cost returns the least cost from any start to any goal, or +Inf if there is no path.
func (q *Query) Cost(m *Metric, starts, goals []End) float64 {
	q.metric, q.Scanned = m, 0
	best := math.Inf(1)
	for depth := max(q.begin(up, starts), q.begin(down, goals)); depth >= 0; depth-- {
		for _, a := range q.climbing[up] {
			for _, b := range q.climbing[down] {
				if a.rank == b.rank && a.depth == depth && a.cost()+b.cost() < best {
					best, q.summit = a.cost()+b.cost(), [2]uint64{a.place(), b.place()}
				}
			}
		}
		for s, climbing := range &q.climbing {
			for _, t := range climbing {
				if t.depth != depth {
					continue
				}
				if t.cost() < best {
					t.scan(&m.sides[s])
					q.Scanned++
				}
				t.ascend(m)
			}
			if len(climbing) > 1 {
				q.climbing[s] = join(climbing)
			}
		}
	}
	return best
}

// begin starts a climb from each end, and returns the greatest depth.
func (q *Query) begin(direction int, ends []End) (deepest int32) {
	for len(q.trails[direction]) < len(ends) {
		q.trails[direction] = append(q.trails[direction], trail{number: uint64(len(q.trails[direction]))})
	}
	q.climbing[direction] = q.climbing[direction][:0]
	for i, end := range ends {
		t := &q.trails[direction][i]
		t.begin(q.metric, end)
		q.climbing[direction], deepest = append(q.climbing[direction], t), max(deepest, t.depth)
	}
	return deepest
}

// join makes one trail of those that have come to the same vertex, and so have the rest of the climb in common.
func join(trails []*trail) []*trail {
	kept := trails[:1]
	for _, t := range trails[1:] {
		i := slices.IndexFunc(kept, func(other *trail) bool { return other.rank == t.rank })
		if i < 0 {
			kept = append(kept, t)
			continue
		}
		for depth, l := range t.labels[:t.depth+1] {
			if into := &kept[i].labels[depth]; l.bits < into.bits {
				*into = l
			}
		}
	}
	return kept
}

// AppendPath adds the input arcs of the path whose finite cost Cost last
// returned. It also says which of the starts the path leaves from.
func (q *Query) AppendPath(arcs []int32) (_ []int32, start int) {
	m := q.metric
	q.parts = q.parts[:0]
	for s, place := range q.summit {
		for {
			via := q.trails[s][place>>16].labels[uint16(place)].via
			if uint16(via>>32) == uint16(place) {
				place = via >> 32
				break
			}
			q.parts, place = append(q.parts, m.sides[s].parts[uint32(via)]), via>>32
		}
		if s == up {
			slices.Reverse(q.parts)
			start = int(place >> 16)
		}
	}
	// Opening shortcuts a level at a time, not depth first, lets the cache misses overlap.
	for ; len(q.parts) > 0; q.parts, q.next = q.next, q.parts {
		done := 0
		for ; done < len(q.parts) && q.parts[done].first < 0; done++ {
			arcs = m.appendRun(arcs, q.parts[done])
		}
		q.next = q.next[:0]
		for _, p := range q.parts[done:] {
			if p.first < 0 {
				q.next = append(q.next, p)
			} else {
				q.next = append(q.next, m.sides[down].parts[p.first], m.sides[up].parts[p.second])
			}
		}
	}
	return arcs, start
}
