package main

import (
	"context"
	"image"
	"io"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/astar/astar"
	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
)

var benchmarkMaps = []string{
	"brc202d", "lak303d", "Aftershock", "AR0011SR", "maze512-8-0", "16room_000", "random512-10-0", "Berlin_0_1024",
}

// gameMap is a map with its queries.
type gameMap struct {
	name    string
	grid    *grid.Grid
	queries []movingai.Scenario
}

func loadGameMap(name, scenarioSuffix string) gameMap {
	queries := readData("grid/"+name+scenarioSuffix, func(r io.Reader) (all []movingai.Scenario, _ error) {
		for scenario, err := range movingai.Scenarios(r) {
			all = append(all, must(scenario, err))
		}
		return all, nil
	})
	decode := func(r io.Reader) (*grid.Grid, error) { return movingai.Decode(r, movingai.Options{}) }
	return gameMap{name, readData("grid/"+name+".map", decode), queries}
}

func gameMaps() iter.Seq[gameMap] {
	return func(yield func(gameMap) bool) {
		for _, name := range benchmarkMaps {
			if wanted(name) && !yield(loadGameMap(name, ".map.scen")) {
				return
			}
		}
	}
}

func (m gameMap) every(n int) gameMap {
	all := m.queries
	m.queries = nil
	for chunk := range slices.Chunk(all, n) {
		m.queries = append(m.queries, chunk[0])
	}
	return m
}

// withCosts returns the map on a new grid, with each floor cell's cost from the function.
func (m gameMap) withCosts(cost func(x, y int) float64) gameMap {
	old := m.grid
	m.grid = must(grid.FromFunc(old.Bounds().Dx(), old.Bounds().Dy(), func(x, y int) float64 {
		return old.Cost(image.Pt(x, y)) * cost(x, y)
	}))
	return m
}

func (m gameMap) fresh() gameMap { return m.withCosts(func(int, int) float64 { return 1 }) }

func (m gameMap) published(i int, cost float64) bool { return m.queries[i].Matches(cost) }

// find is the one-call form, which returns a path of its own.
func (m gameMap) find(options grid.Options) contender {
	return func(i int) float64 {
		return must(m.grid.FindWith(context.Background(), m.queries[i].From, m.queries[i].To, options)).Cost
	}
}

// stepped never builds a corner graph, so it runs as searches do right after an edit.
func (m gameMap) stepped(options grid.Options) contender {
	s := m.grid.NewSearcher()
	return func(i int) float64 {
		for s.Start(m.queries[i].From, m.queries[i].To, options); !s.Step(context.Background(), 1<<30); {
		}
		return must(s.Result()).Cost
	}
}

func benchFind() {
	t := newTable("Default `Find`, every scenario row, µs a query",
		"Warthog JPS2", "turns only", "×", "every cell", "just after an edit", "×")
	for m := range gameMaps() {
		peer, turns := anchor(m.name, "jps2"), grid.Options{Waypoints: true}
		ours := race(len(m.queries), m.published, m.find(turns), m.find(grid.Options{}), m.fresh().stepped(turns))
		t.row(m.name, peer, ours[0], peer/ours[0], ours[1], ours[2], peer/ours[2])
	}
	t.geometricMean()
}

func benchAStar() {
	t := newTable("`--algorithm astar`, every 20th row, µs a query", "Warthog A*", "ours", "×")
	for m := range gameMaps() {
		m = m.every(20)
		peer := anchor(m.name, "warthog-astar")
		ours := race(len(m.queries), m.published, m.find(grid.Options{Algorithm: astar.AStar}))[0]
		t.row(m.name, peer, ours, peer/ours)
	}
	t.geometricMean()
}

func benchTables() {
	t := newTable("Tables and edits", "build, ms per million cells", "bytes a cell with one searcher", "µs an edit")
	for m := range gameMaps() {
		cells := float64(m.grid.Bounds().Dx() * m.grid.Bounds().Dy())
		var copies []gameMap
		for range *rounds {
			copies = append(copies, m.fresh())
		}
		build := medians(func() {
			check(copies[0].grid.Warm(grid.Options{}))
			copies = copies[1:]
		})[0]

		copies = nil
		before := heapBytes()
		used := m.fresh()
		check(used.grid.Warm(grid.Options{}))
		searcher := used.grid.NewSearcher()
		for _, q := range m.queries {
			must(searcher.Find(context.Background(), q.From, q.To, grid.Options{}))
			must(searcher.Find(context.Background(), q.From, q.From, grid.Options{Algorithm: astar.AStar})) // sizes the per-cell labels
		}
		bytes := heapBytes() - before
		must(searcher.Result())

		edits := medians(func() {
			for _, q := range m.queries {
				check(used.grid.Set(q.From, grid.Wall))
				check(used.grid.Set(q.From, 1))
			}
		})[0]
		t.row(m.name, build/1e3/(cells/1e6), bytes/cells, edits/float64(2*len(m.queries)))
	}
}

func benchFourMoves() {
	t := newTable("4 moves, every 20th row, µs a query", "gruid A*", "gruid jump search", "ours", "×", "just after an edit", "×")
	for m := range gameMaps() {
		m = m.every(20)
		options, peer := grid.Options{Moves: grid.Moves4}, newGruid(m, grid.Moves4)
		micros := race(len(m.queries), agreesWith(m.find(options), 0), peer.aStar, peer.jump, m.find(options), m.fresh().stepped(options))
		best := min(micros[0], micros[1])
		t.row(m.name, micros[0], micros[1], micros[2], best/micros[2], micros[3], best/micros[3])
	}
	t.geometricMean()
}

func benchWeighted() {
	for _, terrain := range weightedTerrains {
		t := newTable("Weighted terrain: "+terrain.title+", every 50th row, µs a query",
			"gruid A*, 8 moves", "ours", "×", "gruid A*, 4 moves", "ours", "×")
		for m := range gameMaps() {
			m = m.every(50).withCosts(terrain.cost)
			t.row(m.name, slices.Concat(m.againstGruid(grid.Moves8), m.againstGruid(grid.Moves4))...)
		}
		t.geometricMean()
	}
}

func benchShort() {
	t := newTable("Short queries (length under 40), µs a query", "gruid A*, 8 moves", "ours", "×", "gruid A*, 4 moves", "ours", "×")
	for m := range gameMaps() {
		m.queries = slices.Repeat(slices.DeleteFunc(m.queries, func(q movingai.Scenario) bool { return q.Length >= 40 }), 20)
		t.row(m.name, slices.Concat(m.againstGruid(grid.Moves8), m.againstGruid(grid.Moves4))...)
	}
	t.geometricMean()
}

// againstGruid returns gruid's A* time, ours, and their ratio.
func (m gameMap) againstGruid(moves grid.Moves) []float64 {
	ours := m.find(grid.Options{Moves: moves})
	micros := race(len(m.queries), agreesWith(ours, gruidTolerance), newGruid(m, moves).aStar, ours)
	return append(micros, micros[0]/micros[1])
}

func benchJobs() {
	t := newTable("Goroutines on one grid, µs a query", "one", "two", "×")
	for m := range gameMaps() {
		const repeats = 10
		answer, total := m.find(grid.Options{Waypoints: true}), int64(repeats*len(m.queries))
		on := func(goroutines int) func() {
			return func() {
				var next atomic.Int64
				var group sync.WaitGroup
				for range goroutines {
					group.Go(func() {
						for end := next.Add(repeats); end <= total; end = next.Add(repeats) {
							for i := end - repeats; i < end; i++ {
								answer(int(i) % len(m.queries))
							}
						}
					})
				}
				group.Wait()
			}
		}
		micros := medians(on(1), on(2))
		t.row(m.name, micros[0]/float64(total), micros[1]/float64(total), micros[0]/micros[1])
	}
	t.geometricMean()
}
