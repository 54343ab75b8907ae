package main

import (
	"context"
	"errors"
	"image"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"codeberg.org/anaseto/gruid"

	"github.com/astar/astar"
	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
)

// An order is one query of the strategy game, after the door that it may toggle.
type order struct {
	from, to image.Point
	size     int
	door     []image.Point
}

func loadBattleground() *grid.Grid {
	return readData("grid/battleground.map", func(r io.Reader) (*grid.Grid, error) {
		return movingai.Decode(r, movingai.Options{Costs: grid.Costs{'S': 2, 'W': 4}})
	})
}

func toggle(g *grid.Grid, door []image.Point) {
	for _, p := range door {
		check(g.Set(p, 1-min(g.Cost(p), 1)))
	}
}

// strategyOrders returns 500 orders. A fifth are for 2×2 units, one in twenty has
// no path, and one in ten comes after a door has moved. They leave the map as it was.
func strategyOrders() (orders []order) {
	g, random := loadBattleground(), rand.New(rand.NewPCG(5, 5))
	cell := func() image.Point { return image.Pt(random.IntN(g.Bounds().Dx()), random.IntN(g.Bounds().Dy())) }
	var doors [][]image.Point
	for len(doors) < 25 {
		var door []image.Point
		for p := cell(); len(door) < 12 && g.Cost(p) == 1; p.Y++ {
			door = append(door, p)
		}
		if len(door) > 1 {
			doors = append(doors, door)
		}
	}
	for i := range 500 {
		o := order{size: 1 + i%5/4}
		if i%10 == 0 {
			o.door = doors[i/10%len(doors)] // each closes, and later opens
			toggle(g, o.door)
		}
		for wanted := map[bool]error{true: astar.ErrNoPath}[i%20 == 7]; ; {
			o.from, o.to = cell(), cell()
			if _, err := g.FindWith(context.Background(), o.from, o.to, grid.Options{Size: o.size}); errors.Is(err, wanted) {
				break
			}
		}
		orders = append(orders, o)
	}
	return orders
}

func costOrZero(result grid.Result, err error) float64 {
	if errors.Is(err, astar.ErrNoPath) {
		return 0
	}
	return must(result, err).Cost
}

// gruidGame keeps a second map for the large units, as gruid's users must.
func gruidGame(orders []order) contender {
	g := loadBattleground()
	maps := [2]*gruidMap{newGruid(gameMap{grid: g}, grid.Moves8), newGruid(gameMap{grid: g}, grid.Moves8)}
	fit := func(p gruid.Point) {
		if !image.Point(p).In(g.Bounds()) {
			return
		}
		var under []int32
		for _, q := range [...]gruid.Point{p, p.Shift(1, 0), p.Shift(0, 1), p.Shift(1, 1)} {
			under = append(under, maps[0].costs[maps[0].index(q)])
		}
		maps[1].costs[maps[1].index(p)] = slices.Max(under) * min(slices.Min(under), 1)
	}
	for i := range g.Bounds().Dx() * g.Bounds().Dy() {
		fit(gruid.Point{X: i % g.Bounds().Dx(), Y: i / g.Bounds().Dx()})
	}
	return func(i int) float64 {
		for _, cell := range orders[i].door {
			p := gruid.Point(cell)
			maps[0].costs[maps[0].index(p)] ^= 1
			for _, q := range [...]gruid.Point{p, p.Shift(-1, 0), p.Shift(0, -1), p.Shift(-1, -1)} {
				fit(q)
			}
		}
		return maps[orders[i].size-1].between(orders[i].from, orders[i].to)
	}
}

func benchGame() {
	orders, g, ctx := strategyOrders(), loadBattleground(), context.Background()
	searcher := g.NewSearcher()
	playing := func(algorithm astar.Algorithm) contender {
		return func(i int) float64 {
			toggle(g, orders[i].door)
			return costOrZero(searcher.Find(ctx, orders[i].from, orders[i].to, grid.Options{Size: orders[i].size, Algorithm: algorithm}))
		}
	}
	var costs []float64
	for i := range orders {
		costs = append(costs, playing(astar.Dijkstra)(i))
	}
	micros := race(len(orders), func(i int, cost float64) bool { return math.Abs(cost-costs[i]) <= gruidTolerance*cost }, gruidGame(orders), playing(astar.Auto))

	const budget = 2 * time.Millisecond
	var frames []float64
	start := time.Now()
	endFrame := func() { frames, start = append(frames, float64(time.Since(start).Microseconds())/1e3), time.Now() }
	for i, o := range orders {
		toggle(g, o.door)
		for searcher.Start(o.from, o.to, grid.Options{Size: o.size}); !searcher.StepFor(ctx, budget-time.Since(start)); {
			endFrame()
		}
		if cost := costOrZero(searcher.Result()); math.Abs(cost-costs[i]) > 1e-9*cost {
			log.Fatalf("order %d costs %v in frames, not %v", i, cost, costs[i])
		}
		if time.Since(start) >= budget {
			endFrame()
		}
	}
	slices.Sort(frames)
	newTable("The strategy game on battleground", "gruid A*, ms in all", "ours", "×", "2 ms frames", "99th percentile, ms").
		row("500 orders", micros[0]/2, micros[1]/2, micros[0]/micros[1], float64(len(frames)), frames[len(frames)*99/100])
}
