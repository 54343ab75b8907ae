package index_test

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/road"
)

// firstWord is the first that the header's length and checksum do not guard.
const firstWord = 24

func sampleFiles() (files [][]byte) {
	all := samples()
	for _, kind := range slices.Sorted(maps.Keys(all)) {
		files = append(files, must(index.Encode(all[kind])))
	}
	return files
}

// A forgery changes some words of a file, and mends the checksum. Such a file may
// give wrong answers, but no panic and no hang.
type forgery []byte

func (f forgery) word(place int) []byte { return f[firstWord+4*place%(len(f)-firstWord):] }

func (f forgery) try(t *testing.T) {
	binary.LittleEndian.PutUint32(f[12:], crc32.Checksum(f[16:], crc32.MakeTable(crc32.Castagnoli)))
	switch x, err := index.Decode(f); {
	case err != nil && !errors.Is(err, astar.ErrInvalid):
		t.Fatal(err)
	case err != nil:
	case x.Grid != nil:
		useGrid(t.Context(), x.Grid)
	case x.Road != nil:
		useRoad(t.Context(), x.Road)
	case x.Named != nil:
		useGraph(t.Context(), x.Named)
	default:
		useGraph(t.Context(), x.Numbered)
	}
}

func useGrid(ctx context.Context, g *grid.Grid) {
	cells := []image.Point{{0, 0}, {7, 4}, {3, 0}, {5, 2}, {0, 4}}
	for _, o := range []grid.Options{{}, boat, {Waypoints: true}, {Moves: grid.Moves4}, {AnyAngle: true}, {Nearest: true, Size: 2}} {
		for i, from := range cells {
			_, _ = g.FindWith(ctx, from, cells[(i+1)%len(cells)], o)
		}
	}
	_, _ = g.FieldTo(ctx, cells[:1], grid.Options{})
	_ = g.Set(cells[2], grid.Wall)
	_, _ = g.Find(ctx, cells[0], cells[1])
}

func useGraph[V string | int](ctx context.Context, g *graph.Graph[V]) {
	var some []V
	for v := range g.Vertices() {
		if some = append(some, v); len(some) == 16 {
			break
		}
		g.Label(v)
		g.Position(v)
	}
	_, _ = g.Lookup("서울")
	detour := graph.Options[V]{Allow: func(e graph.Edge[V]) bool { return e.ID%5 != 0 }}
	for i, from := range some {
		for _, o := range []graph.Options[V]{{}, detour, {Algorithm: astar.AStar}} {
			_, _ = g.FindWith(ctx, from, some[len(some)-1-i], o)
		}
	}
	_, _, _ = g.NewMeasure(func(graph.Edge[V]) float64 { return 1 }).Table(ctx, some, some, graph.Options[V]{})
	if other, err := g.Reweight(ctx, func(e graph.Edge[V]) float64 { return e.Cost + 1 }); err == nil && len(some) > 0 {
		_, _ = other.Find(ctx, some[0], some[len(some)-1])
	}
}

func useRoad(ctx context.Context, n *road.Network) {
	points := []road.Point{{Lon: 0.0005}, {Lat: 0.001, Lon: 0.0015}, {Lat: 0.0005}, {Lat: 0.0005, Lon: 0.001}, {Lon: 0.002}}
	area := must(road.NewArea(road.Polygon{{{Lat: 0.0002, Lon: 0.0019}, {Lat: 0.0002, Lon: 0.0021}, {Lat: 0.0004, Lon: 0.002}}}))
	for _, o := range []road.Options{{}, {AvoidTolls: true, Slow: map[int64]float64{23: 2}}, {Avoid: area, Via: points[2:3], KeepHeading: true}, {Algorithm: astar.AStar}} {
		for i, from := range points {
			_, _ = n.FindWith(ctx, from, points[(i+1)%len(points)], o)
		}
	}
	_, _ = n.CostTable(ctx, points, points, road.Options{})
	_, _ = n.Nearest(points[0], 3, road.Options{})
	for range n.Streets(n.Bounds()) {
	}
	if other, err := n.Reweight(ctx, !n.Shortest()); err == nil {
		_, _ = other.Find(ctx, points[0], points[1])
	}
}

func TestEveryWordCanBeForged(t *testing.T) {
	if testing.Short() {
		t.Skip("loads some 30,000 files")
	}
	const nan, minusOne, infinity = 0x7ff80000, 0xbff00000, 0x7ff00000 // as the upper half of a float64
	for _, file := range sampleFiles() {
		for place := range (len(file) - firstWord) / 4 {
			old := binary.LittleEndian.Uint32(forgery(file).word(place))
			for _, value := range []uint32{0, old + 1, old - 1, math.MaxInt32, math.MaxUint32, nan, minusOne, infinity} {
				f := forgery(slices.Clone(file))
				binary.LittleEndian.PutUint32(f.word(place), value)
				f.try(t)
			}
		}
	}
}

// FuzzDecode takes each six bytes of edits as a place, and what to add to the word there.
func FuzzDecode(f *testing.F) {
	files := sampleFiles()
	for i := range files {
		f.Add(uint8(i), []byte{100, 0, 1, 0, 0, 0, 200, 0, 255, 255, 255, 255})
	}
	f.Fuzz(func(t *testing.T, file uint8, edits []byte) {
		f := forgery(slices.Clone(files[int(file)%len(files)]))
		for ; len(edits) >= 6; edits = edits[6:] {
			word := f.word(int(binary.LittleEndian.Uint16(edits)))
			binary.LittleEndian.PutUint32(word, binary.LittleEndian.Uint32(word)+binary.LittleEndian.Uint32(edits[2:]))
		}
		f.try(t)
	})
}
