package graph

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// deadEnds are the trees that hang off the rest of a graph: the culs-de-sac
// of a street map. A path enters one only to reach its own end.
type deadEnds struct {
	members bitset
	exits   []int32 // by member: the neighbour on its way out
}

type bitset []uint64

func (b bitset) bit(i int32) int  { return int(b[i>>6] >> (i & 63) & 1) }
func (b bitset) has(i int32) bool { return b.bit(i) != 0 }
func (b bitset) flip(i int32)     { b[i>>6] ^= 1 << (i & 63) }

// findDeadEnds peels off vertices with one neighbour until none is left.
func (n *network) findDeadEnds() *deadEnds {
	d := &deadEnds{make(bitset, n.size()/64+1), make([]int32, n.size())}
	// A vertex's exit is the XOR of its remaining neighbours, so with one left it is that one.
	degrees, lastCountedFor := make([]int32, n.size()), slices.Repeat([]int32{frontier.None}, n.size())
	out, in := n.out, n.in()
	for v := range int32(n.size()) {
		lastCountedFor[v] = v // a loop is no neighbour
		for _, arcs := range [2][]arc{out.of(v), in.of(v)} {
			for _, a := range arcs {
				if lastCountedFor[a.to] != v {
					lastCountedFor[a.to], degrees[v], d.exits[v] = v, degrees[v]+1, d.exits[v]^a.to
				}
			}
		}
	}
	for v := range int32(n.size()) {
		for degrees[v] == 1 {
			d.members.flip(v)
			exit := d.exits[v]
			degrees[v], degrees[exit], d.exits[exit] = 0, degrees[exit]-1, d.exits[exit]^v
			v = exit
		}
	}
	return d
}

// detours is one searcher's view of the dead ends: all but the ways out of its two ends.
type detours struct {
	bitset
	opened []int32
}

func (t *detours) reset(d *deadEnds, start, goal int32) {
	if t.bitset == nil {
		t.bitset = slices.Clone(d.members)
	}
	for _, v := range t.opened {
		t.flip(v)
	}
	t.opened = t.opened[:0]
	for _, v := range [2]int32{start, goal} {
		for ; t.has(v); v = d.exits[v] {
			t.flip(v)
			t.opened = append(t.opened, v)
		}
	}
}
