package main

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/graph"
)

// reusing answers on one searcher, as RoutingKit's query object does.
func (m roadMap) reusing() contender {
	s := m.graph.NewSearcher()
	return func(i int) float64 {
		return must(s.Find(context.Background(), m.pairs[i][0], m.pairs[i][1], graph.Options[int]{})).Cost
	}
}

// detouring closes the middle edge of each best route.
func (m roadMap) detouring(best *graph.Graph[int]) contender {
	closed := make([]int, len(m.pairs))
	for i, pair := range m.pairs {
		edges := must(best.Find(context.Background(), pair[0], pair[1])).Edges
		closed[i] = edges[len(edges)/2]
	}
	return func(i int) float64 {
		options := graph.Options[int]{Allow: func(e graph.Edge[int]) bool { return e.ID != closed[i] }}
		result, _ := m.graph.FindWith(context.Background(), m.pairs[i][0], m.pairs[i][1], options) // no path costs 0
		return result.Cost
	}
}

func benchPreparedGraph() {
	const name, side = "NY-d", 100
	ctx, plain := context.Background(), newRoadMap(name)
	m, reweighted := plain, plain
	folder := must(os.MkdirTemp("", "bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	file := filepath.Join(folder, name+".astar")
	build := medians(func() { m.graph = must(plain.graph.Prepare(ctx, nil)) })[0]
	check(index.Save(file, index.Index{Numbered: m.graph}))
	setUp := medians(
		func() {
			reweighted.graph = must(m.graph.Reweight(ctx, func(e graph.Edge[int]) float64 { return e.Cost }))
		},
		func() { must(index.Open(file)) })
	t := newTable(name+" prepared", "peer", "ours", "×")
	compare := func(row, peer string, ours, unit float64) {
		t.row(row, anchor(name, peer)/unit, ours/unit, anchor(name, peer)/ours)
	}
	queries := race(len(m.pairs), m.published, m.reusing(), m.find(graph.Options[int]{}), reweighted.reusing())
	compare("query on a searcher, against RoutingKit's CH, µs", "routingkit-ch", queries[0], 1)
	compare("the one-call `Find`, against the same", "routingkit-ch", queries[1], 1)
	compare("query after `Reweight`, against its CCH", "routingkit-cch", queries[2], 1)
	compare("build on two cores, against its CCH, ms", "routingkit-cch-build", build, 1e3)
	compare("`Reweight` on two cores, against its CCH, ms", "routingkit-cch-reweight", setUp[0], 1e3)
	detours := race(len(m.pairs), agreesWith(plain.detouring(m.graph), 0), m.detouring(m.graph))
	compare("one edge of the best route closed, against Boost's A*, µs", "boost-astar", detours[0], 1)

	var sources, targets []int
	for _, pair := range m.pairs[:side] {
		sources, targets = append(sources, pair[0]), append(targets, pair[1])
	}
	s := m.graph.NewSearcher()
	tables := medians(func() {
		for i := range side * side {
			must(s.Find(ctx, sources[i/side], targets[i%side], graph.Options[int]{}))
		}
	}, func() { must(m.graph.CostTable(ctx, sources, targets, graph.Options[int]{})) })
	t.row("100×100 table, against separate queries, ms", tables[0]/1e3, tables[1]/1e3, tables[0]/tables[1])
	newTable("Its index file", "MB", "load, ms").row(name, float64(must(os.Stat(file)).Size())/1e6, setUp[1]/1e3)
}

// roadLike returns a jittered lattice of streets with many missing, and a sparser net of highways.
func roadLike(side int) *graph.Graph[int] {
	random, b := rand.New(rand.NewPCG(9, 9)), graph.NewNumbered(0, side*side)
	for v := range side * side {
		x, y := v%side, v/side
		b.SetPosition(v, float64(x)+random.Float64()/2, float64(y)+random.Float64()/2)
		for _, way := range [2]struct{ step, along, across int }{{1, x, y}, {side, y, x}} {
			// Rivers run between the districts, and only the highways have bridges.
			if highway := way.across%16 == 8; way.along+1 < side && (highway || way.along%32 != 31 && random.Float64() < 0.68) {
				b.AddUndirected(v, v+way.step, math.Round(100+100*random.Float64()))
			}
		}
	}
	return must(b.Build())
}

func benchGraphGrowth() {
	t := newTable("Preparing generated road-like graphs, once each", "build, s", "MB in use afterwards")
	for _, side := range []int{500, 1581} {
		before, g, start := heapBytes(), roadLike(side), time.Now()
		g = must(g.Prepare(context.Background(), nil))
		seconds, bytes := time.Since(start).Seconds(), heapBytes()-before
		t.row(figure(float64(g.Len()))+" vertices", seconds, bytes/1e6)
	}
}
