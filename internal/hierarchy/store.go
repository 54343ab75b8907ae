package hierarchy

import (
	"math"

	"github.com/astar/astar/internal/archive"
)

// Ranks returns the order, from which [Contract] can make the topology again.
func (m *Metric) Ranks() []int32 { return m.ranks }

// Append adds the metric to an archive.
func (m *Metric) Append(data []byte) []byte {
	data = archive.Append(archive.Append(archive.Append(data, m.ranks), m.nodes), m.runs)
	for _, s := range &m.sides {
		data = archive.Append(archive.Append(archive.Append(data, s.Starts), s.Heads), s.depths)
		data = archive.Append(archive.Append(data, s.costs), s.parts)
	}
	return data
}

// Load reads a metric for a graph of so many vertices and arcs. It checks all
// that a search relies on to stay in bounds, and leaves any fault in the reader.
func Load(r *archive.Reader, vertices, arcs int) *Metric {
	m := &Metric{ranks: archive.Next[int32](r), nodes: archive.Next[node](r), runs: archive.Next[int32](r)}
	for i := range m.sides {
		s := &m.sides[i]
		s.Starts, s.Heads, s.depths = archive.Next[int32](r), archive.Next[int32](r), archive.Next[uint16](r)
		s.costs, s.parts = archive.Next[float64](r), archive.Next[part](r)
		count := len(s.Heads)
		r.Require(len(s.depths) == count && len(s.costs) == count && len(s.parts) == count, "hierarchy")
		r.RequireStarts(s.Starts, vertices, count, "hierarchy")
	}
	_ = r.Require(len(m.ranks) == vertices && len(m.nodes) == vertices, "order") &&
		r.RequireBelow(m.ranks, vertices, "order") && r.RequireBelow(m.runs, arcs, "unpacking table") &&
		r.Require(m.measureTree(), "order") && r.Require(m.sound(up, arcs) && m.sound(down, arcs), "shortcut")
	return m
}

// measureTree sets the height, and reports whether the ranks and nodes make a tree.
func (t *tree) measureTree() bool {
	taken := make([]bool, len(t.nodes))
	for v, n := range t.nodes {
		isRoot, hasParent := n == node{none, 0}, int(n.parent) > v && int(n.parent) < len(t.nodes)
		if taken[t.ranks[v]] || !isRoot && (!hasParent || n.depth != t.nodes[n.parent].depth+1) {
			return false
		}
		taken[t.ranks[v]], t.height = true, max(t.height, int(n.depth)+1)
	}
	return t.height <= maxHeight
}

// sound reports whether a side's arcs all lead up, and their parts all lie lower.
func (m *Metric) sound(direction, arcs int) bool {
	s := &m.sides[direction]
	for v, n := range m.nodes {
		firstDown, firstUp := m.sides[down].Starts[v], m.sides[up].Starts[v]
		for a := s.Starts[v]; a < s.Starts[v+1]; a++ {
			p := s.parts[a]
			// Each kind of part ends below a limit. No branch tells them apart, as none could be predicted.
			end, limit, second := int64(^p.first)+int64(p.second), int64(len(m.runs))+1, uint32(1<<31)
			if p.second == 0 {
				limit = int64(arcs)
			}
			if p.first >= 0 {
				end, limit, second = int64(p.first), int64(firstDown), uint32(firstUp)
			}
			leadsUp := int(s.Heads[a]) > v && int(s.Heads[a]) < len(m.nodes) && int32(s.depths[a]) < n.depth
			if noWay := s.costs[a] > math.MaxFloat64; !leadsUp || !noWay && (end >= limit || uint32(p.second) >= second || math.Signbit(s.costs[a])) {
				return false
			}
		}
	}
	return true
}
