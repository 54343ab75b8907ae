package graph

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/astar/astar/internal/archive"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/hierarchy"
)

// How a stored graph names its vertices.
const (
	storedRange = iota
	storedInts
	storedStrings
)

// AppendBinary adds the graph and its index, if it has one, to data, whose
// length must be a multiple of eight. Its vertices must be strings or ints.
// The bytes have no version or checksum; package format/index adds those.
func (g *Graph[V]) AppendBinary(data []byte) ([]byte, error) {
	header := func(naming int) []byte {
		prepared := 0
		if g.Prepared() {
			prepared = 1
		}
		return archive.AppendInts(data, naming, g.names.first, g.size(), g.edges, int(g.geometry.layout), prepared)
	}
	switch names := any(g.names.table.Values).(type) {
	case []string:
		data = archive.AppendStrings(header(storedStrings), names)
	case []int:
		if g.names.numbered {
			data = header(storedRange)
		} else {
			data = archive.AppendInts(header(storedInts), names...)
		}
	default:
		return nil, frontier.Invalidf("only a graph of string or int vertices can be stored")
	}
	labelled := slices.Sorted(maps.Keys(g.labels))
	labels := make([]string, len(labelled))
	for i, id := range labelled {
		labels[i] = g.labels[id]
	}
	data = archive.AppendStrings(archive.Append(data, labelled), labels)
	data = archive.Append(archive.Append(data, g.out.starts), g.out.arcs)
	data = archive.Append(archive.Append(archive.Append(data, g.geometry.positions), g.geometry.points), []float64{g.geometry.scale})
	if g.Prepared() {
		data = g.index.Append(data)
	}
	return data, nil
}

// Load returns the graph that [Graph.AppendBinary] wrote. It keeps data, which must not change.
func Load[V string | int](data []byte) (*Graph[V], error) {
	r := archive.NewReader(data)
	var naming, first, size, edges, layout, prepared int
	r.Ints(&naming, &first, &size, &edges, &layout, &prepared)
	names := loadNames[V](r, naming, first, size)
	labelled, texts := archive.Next[int32](r), archive.NextStrings(r)
	out := adjacency{archive.Next[int32](r), archive.Next[arc](r)}
	geometry := geometry{layout: Layout(layout), positions: archive.Next[position](r), points: archive.Next[point](r)}
	scale := archive.Next[float64](r)

	placed := map[Layout]int{Plane: size, Geographic: size}[geometry.layout]
	r.Require(names.len() == size && len(labelled) == len(texts), "list of names")
	r.Require(len(geometry.positions) == placed && len(geometry.points) == placed && (placed > 0) == (layout != 0), "set of coordinates")
	r.Require(len(scale) == 1 && frontier.Valid(scale[0]) && (placed > 0 || scale[0] == 0), "set of coordinates")
	r.RequireStarts(out.starts, size, len(out.arcs), "list of edges")
	if !r.Require(!slices.ContainsFunc(out.arcs, func(a arc) bool { return uint(a.to) >= uint(size) || !frontier.Valid(a.cost) }), "edge") {
		return nil, r.Close()
	}
	n := newNetwork(out, edges, false)
	geometry.scale = scale[0]
	if n.geometry = geometry; prepared != 0 {
		n.index, n.topology = hierarchy.Load(r, size, len(out.arcs)), new(atomic.Pointer[hierarchy.Topology])
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	labels := make(map[int32]string, len(labelled))
	for i, id := range labelled {
		labels[id] = texts[i]
	}
	return newGraph(n, names, labels), nil
}

func loadNames[V string | int](r *archive.Reader, naming, first, size int) (n names[V]) {
	switch table := any(&n).(type) {
	case *names[string]:
		if r.Require(naming == storedStrings, "type of vertex") {
			for _, name := range archive.NextStrings(r) {
				table.table.Add(name)
			}
		}
	case *names[int]:
		if naming == storedRange {
			*table = names[int]{numbered: true, first: first, count: size}
		} else if r.Require(naming == storedInts, "type of vertex") {
			for _, name := range archive.Next[int64](r) {
				table.table.Add(int(name))
			}
		}
	}
	return n
}
