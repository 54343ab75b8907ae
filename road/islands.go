package road

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// small reports whether a part of a network is so beside the largest. Both are in metres of street.
func small(meters, largest float64) bool { return meters < min(20_000, largest/4) }

// findComponents numbers the parts that no route joins.
func (l *layout) findComponents() {
	seen := make([]bool, len(l.segments))
	var stack []int32
	for seed := range int32(len(seen)) {
		reach := func(segment int32) {
			if !seen[segment] {
				seen[segment], l.segments[segment].component, stack = true, seed, append(stack, segment)
			}
		}
		for reach(seed); len(stack) > 0; {
			junctions := l.segments[stack[len(stack)-1]].junctions
			stack = stack[:len(stack)-1]
			for _, j := range junctions {
				if l.junctions[j].access != Closed {
					for _, exit := range l.exitsOf(j) {
						reach(exit.segment())
					}
				}
			}
		}
	}
}

// findIslands marks the segments from which no large part of the network can be reached, or the reverse.
func (l *layout) findIslands(t successors) []marks {
	order, parts := t.strongParts()
	meters := make([]float64, t.size())
	for v, part := range parts {
		if slices.ContainsFunc(t.of(int32(v)), func(next int32) bool { return parts[next] == part }) {
			meters[part] += l.meters(l.linkOf(v))
		}
	}
	largest := slices.Max(meters)
	leaves, arrives := make([]bool, t.size()), make([]bool, t.size()) // by part
	for _, v := range order {
		part := parts[v]
		arrives[part] = !small(meters[part], largest)
		leaves[part] = leaves[part] || arrives[part] || slices.ContainsFunc(t.of(v), func(next int32) bool { return leaves[parts[next]] })
	}
	for _, v := range slices.Backward(order) {
		for _, next := range t.of(v) {
			arrives[parts[next]] = arrives[parts[next]] || arrives[parts[v]]
		}
	}

	islands := slices.Repeat([]marks{island}, len(l.segments))
	for i := range islands {
		for _, k := range [2]link{link(2 * i), link(2*i + 1)} {
			for v := range l.verticesOf(k) {
				if leaves[parts[v]] {
					islands[i] &^= cannotLeave
				}
				if arrives[parts[v]] {
					islands[i] &^= cannotArrive
				}
			}
		}
	}
	return islands
}

// strongParts names each vertex's strongly connected component by one of its
// members (Tarjan, 1972). The order lists every component after those that it leads to.
func (t successors) strongParts() (order, parts []int32) {
	type call struct{ vertex, arrival, edge int32 }
	var calls []call
	var unplaced []int32
	order, parts = make([]int32, 0, t.size()), slices.Repeat([]int32{frontier.None}, t.size())
	earliest, clock := make([]int32, t.size()), int32(0) // the first arrival that a vertex leads back to; 0 until its own
	enter := func(v int32) {
		clock++
		earliest[v], calls, unplaced = clock, append(calls, call{v, clock, t.starts[v]}), append(unplaced, v)
	}
	for root := range int32(t.size()) {
		if earliest[root] == 0 {
			enter(root)
		}
		for len(calls) > 0 {
			c := &calls[len(calls)-1]
			v := c.vertex
			switch {
			case c.edge == t.starts[v+1]:
				for earliest[v] == c.arrival && parts[v] == frontier.None {
					member := unplaced[len(unplaced)-1]
					parts[member], order, unplaced = v, append(order, member), unplaced[:len(unplaced)-1]
				}
				calls = calls[:len(calls)-1]
			case earliest[t.heads[c.edge]] == 0:
				enter(t.heads[c.edge])
			default:
				if next := t.heads[c.edge]; parts[next] == frontier.None {
					earliest[v] = min(earliest[v], earliest[next])
				}
				c.edge++
			}
		}
	}
	return order, parts
}
