package road

import (
	"math"
	"slices"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/archive"
	"github.com/astar/astar/internal/boxtree"
	"github.com/astar/astar/internal/frontier"
)

// AppendBinary adds the network and its index, if it has one, to data, whose length must be
// a multiple of eight. The bytes have no version or checksum; package format/index adds those.
func (n *Network) AppendBinary(data []byte) ([]byte, error) {
	data = archive.AppendStrings(data, []string{n.profile, map[bool]string{false: "seconds", true: "meters"}[n.shortest]})
	data = archive.AppendStrings(archive.Append(data, []UTurnCost{n.uTurn}), n.texts)
	data = archive.Append(archive.Append(data, n.ways), n.segments)
	data = archive.Append(archive.Append(data, n.pointStarts), n.points)
	data = archive.Append(archive.Append(data, n.exitStarts), n.exits)
	data = archive.Append(archive.Append(data, n.copies), n.nextCopy)
	data = archive.Append(archive.Append(data, n.chunks), n.tree.Boxes)
	return n.graph.AppendBinary(data)
}

// Load returns the network that [Network.AppendBinary] wrote. It keeps data, which must not change.
func Load(data []byte) (n *Network, err error) {
	r := archive.NewReader(data)
	header, uTurn := archive.NextStrings(r), archive.Next[UTurnCost](r)
	s := &streets{
		texts: archive.NextStrings(r), ways: archive.Next[way](r), segments: archive.Next[segment](r),
		pointStarts: archive.Next[int32](r), points: archive.Next[coord](r),
		exitStarts: archive.Next[int32](r), exits: archive.Next[link](r),
		copies: archive.Next[linkCopy](r), nextCopy: archive.Next[int32](r), chunks: archive.Next[chunk](r),
	}
	tree, fits := boxtree.Load(archive.Next[boxtree.Box](r), len(s.chunks))
	rest := r.Rest()
	_ = r.Require(len(header) == 2 && len(uTurn) == 1 && uTurn[0].valid(), "header") &&
		r.RequireStarts(s.pointStarts, len(s.segments), len(s.points), "list of points") &&
		r.RequireStarts(s.exitStarts, len(s.exitStarts)-1, len(s.exits), "list of junctions") &&
		r.Require(s.soundStreets(), "street") && r.Require(s.soundJunctions(), "junction") &&
		r.Require(s.soundCopies(), "list of turns") && r.Require(fits && s.soundChunks(), "spatial index")
	if err := r.Close(); err != nil {
		return nil, err
	}
	s.profile, s.uTurn, s.tree = header[0], uTurn[0], tree
	for _, w := range s.ways {
		s.present |= w.traits
	}
	n = &Network{streets: s, shortest: header[1] == "meters"}
	if n.graph, err = graph.Load[int](rest); err != nil {
		return nil, err
	}
	numbered := 0
	for v := range n.graph.Vertices() {
		if v == numbered {
			numbered++
		}
	}
	if !r.Require(numbered == len(s.nextCopy) && numbered == n.graph.Len(), "list of turns") {
		return nil, r.Close()
	}
	return n, nil
}

// The checks cover all that a search relies on to stay in bounds, and to end.

func below[T ~int32](index T, limit int) bool { return uint(index) < uint(limit) }

func (s *streets) soundStreets() bool {
	for i, g := range s.segments {
		if !below(g.way, len(s.ways)) || s.pointStarts[i+1]-s.pointStarts[i] < 2 || !(g.meters > 0 && g.meters <= math.MaxFloat32) {
			return false
		}
	}
	return !slices.ContainsFunc(s.ways, func(w way) bool {
		named := below(w.name, len(s.texts)) && below(w.ref, len(s.texts)) && below(w.kind, len(s.texts))
		return !named || !(min(w.speeds[0], w.speeds[1]) >= minSpeed)
	})
}

// soundJunctions reports whether each link is an exit of its tail, and of nothing else.
func (s *streets) soundJunctions() bool {
	for j := range int32(len(s.exitStarts) - 1) {
		exits := s.exitsOf(j)
		for i, exit := range exits {
			if !below(exit, s.links()) || s.tail(exit) != j || i > 0 && exit <= exits[i-1] || i >= mostExits {
				return false
			}
		}
	}
	return len(s.exits) == s.links()
}

// soundCopies reports whether each link's copies are its own, and run from the last down.
func (s *streets) soundCopies() bool {
	if len(s.nextCopy) != s.links()+len(s.copies) || slices.ContainsFunc(s.copies, func(c linkCopy) bool {
		return !below(c.link, s.links()) || !below(c.fresh, len(s.nextCopy)) || s.linkOf(int(c.fresh)) != c.link
	}) {
		return false
	}
	for v, next := range s.nextCopy {
		isCopy := below(next, len(s.nextCopy)) && int(next) >= s.links()
		if next != frontier.None && (!isCopy || s.linkOf(int(next)) != s.linkOf(v) || v >= s.links() && int(next) >= v) {
			return false
		}
	}
	return true
}

func (s *streets) soundChunks() bool {
	return !slices.ContainsFunc(s.chunks, func(c chunk) bool {
		return !below(c.segment, len(s.segments)) || c.first < s.pointStarts[c.segment] || c.first >= s.pointStarts[c.segment+1]-1
	})
}
