package grid_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

var everyRule = append(slices.Clone(allMoves), grid.MovesHex, grid.MovesHexEvenRows, grid.MovesHexOddColumns, grid.MovesHexEvenColumns)

func reload(g *grid.Grid) *grid.Grid { return must(grid.Load(must(g.AppendBinary(nil)))) }

func TestPreparedAgainstDijkstra(t *testing.T) {
	seeds := shared.Rounds[uint64](720)
	answered := map[string]int{}
	for seed := range seeds {
		r := newTrial(t, seed)
		r.moves = slices.Concat(allMoves, everyRule)[seed%12]
		r.unitDiagonals = r.moves != grid.Moves4 && !r.moves.Hex() && r.IntN(3) == 0
		var loaded *grid.Grid
		for round := range 6 {
			if round%3 == 2 {
				r.grid = []*grid.Grid{r.grid, loaded}[seed%2]
				r.edit(t)
				loaded = reload(r.grid)
			} else {
				prepare := (*grid.Grid).Prepare
				if seed%5 == 0 {
					prepare = (*grid.Grid).PrepareWithoutRoom
				}
				must(0, prepare(r.grid, t.Context(), grid.Options{Moves: r.moves, UnitDiagonals: r.unitDiagonals}, nil))
				loaded = reload(r.grid)
			}
			from := r.cell()
			costs := r.dijkstra(from)
			for range 30 {
				to, options := r.cell(), r.options()
				if r.moves.Hex() {
					options.Heuristic = ""
				}
				result, err := r.grid.FindWith(t.Context(), from, to, options)
				again, errAgain := loaded.FindWith(t.Context(), from, to, options)
				if err := errors.Join(r.check(from, to, options, costs, result, err), r.check(from, to, options, costs, again, errAgain)); err != nil {
					t.Fatalf("seed %d, round %d, %v to %v by %q with %+v: %v", seed, round, from, to, result.Engine, options, err)
				}
				if result.Engine == "hubs" || result.Engine == "landmarks" || result.Engine == "corners" && round%3 != 2 {
					answered[result.Engine+" "+string(r.moves)]++
					if again.Engine != result.Engine || !slices.Equal(again.Path, result.Path) {
						t.Fatalf("seed %d: %s gave %v, and once loaded %s gave %v", seed, result.Engine, result.Path, again.Engine, again.Path)
					}
				}
			}
		}
	}
	for _, moves := range everyRule {
		if answered["landmarks "+string(moves)] == 0 || answered["hubs "+string(moves)] == 0 && !moves.Hex() {
			t.Errorf("an index for %s moves answered nothing: %v", moves, answered)
		}
	}
}

// ford is a map that is uniform for carts, and weighted for all others.
func ford() (g *grid.Grid, units []grid.Options) {
	return must(grid.FromRows(
		"....5.......",
		"....5..#....",
		"..#.5..#....",
		"....5.......",
		"............",
		"........#...",
	)), []grid.Options{{}, {Size: 2}, {Costs: grid.Costs{'5': grid.Wall}}, {Moves: grid.Moves4, Size: 2, Costs: grid.Costs{'5': 1}}}
}

func TestPreparedUnits(t *testing.T) {
	g, units := ford()
	plain, _ := ford()
	for _, unit := range units {
		must(0, g.Prepare(t.Context(), unit, nil))
	}
	for size := range grid.MaxUnitSize { // other units must not push the prepared ones out
		must(0, g.Check(grid.Options{Size: size}))
	}
	loaded := reload(g)
	if !bytes.Equal(must(g.AppendBinary(nil)), must(loaded.AppendBinary(nil))) {
		t.Error("the loaded grid is saved differently")
	}
	compare := func(options grid.Options, engines ...string) {
		t.Helper()
		want, wantErr := plain.FindWith(t.Context(), image.Pt(0, 0), image.Pt(10, 0), options)
		got, err := loaded.FindWith(t.Context(), image.Pt(0, 0), image.Pt(10, 0), options)
		if (err == nil) != (wantErr == nil) || err == nil && !shared.Close(got.Cost, want.Cost) || engines != nil && !slices.Contains(engines, got.Engine) {
			t.Errorf("%+v: %v, %v by %s; want %v, %v by %v", options, got.Cost, err, got.Engine, want.Cost, wantErr, engines)
		}
	}
	for _, unit := range units {
		compare(unit, "hubs", "landmarks")
		for _, change := range []func(*grid.Options){
			func(o *grid.Options) { o.Blocked = []image.Point{{4, 4}, {7, 0}} },
			func(o *grid.Options) { o.Within = 2 },
			func(o *grid.Options) { o.Straight = true },
			func(o *grid.Options) { o.TurnPenalty = 3 },
			func(o *grid.Options) { o.Limits.Cost = new(10.0) },
		} {
			options := unit
			change(&options)
			compare(options)
		}
	}
	for _, g := range []*grid.Grid{plain, loaded} {
		must(0, g.SetTerrain(image.Pt(2, 2), '.'))
		must(0, g.SetTerrain(image.Pt(4, 0), '.'))
	}
	for _, unit := range units {
		compare(unit, "line", "corners", "jump", "astar")
	}
}

func scattered(side int, costs ...float64) *grid.Grid {
	random := rand.New(rand.NewPCG(1, 2))
	return must(grid.FromFunc(side, side, func(x, y int) float64 {
		if x%(side-1) == 0 || y%(side-1) == 0 {
			return 1
		}
		return costs[random.IntN(len(costs))]
	}))
}

func TestPrepareReportsAndStops(t *testing.T) {
	for _, g := range []*grid.Grid{scattered(50, 1, 1, 1, grid.Wall), scattered(50, 1, 2, grid.Wall)} {
		before := must(g.AppendBinary(nil))
		ctx, cancel := context.WithCancel(t.Context())
		err := g.Prepare(ctx, grid.Options{}, func(int, int) { cancel() })
		if !errors.Is(err, astar.ErrCanceled) || !bytes.Equal(before, must(g.AppendBinary(nil))) {
			t.Errorf("a canceled Prepare gave %v, or changed the grid", err)
		}
		var shares []float64
		must(0, g.Prepare(t.Context(), grid.Options{}, func(done, total int) { shares = append(shares, float64(done)/float64(total)) }))
		if !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("progress went %v", shares)
		}
		s := g.NewSearcher()
		find := func() { must(s.Find(t.Context(), image.Pt(0, 0), image.Pt(49, 49), grid.Options{})) }
		find()
		if allocations := testing.AllocsPerRun(10, find); allocations > 0 {
			t.Errorf("a warm searcher allocated %v times", allocations)
		}
	}
}

func TestLoadSurvivesDamage(t *testing.T) {
	g, units := ford()
	for _, unit := range units {
		must(0, g.Prepare(t.Context(), unit, nil))
	}
	units = append(units, grid.Options{Moves: grid.Moves8Cut, Costs: grid.Costs{'5': grid.Wall}})
	must(0, g.PrepareWithoutRoom(t.Context(), units[len(units)-1], nil))
	data, stride := must(g.AppendBinary(nil)), 1
	if testing.Short() {
		stride = 13
	}
	for i := 0; i < len(data); i += stride {
		if _, err := grid.Load(data[:i]); !errors.Is(err, astar.ErrInvalid) {
			t.Fatalf("cut at %d: %v", i, err)
		}
		damaged := slices.Clone(data)
		damaged[i] ^= []byte{1, 0x80, 0xff}[i%3]
		if g, err := grid.Load(damaged); err == nil {
			for _, unit := range units {
				_, _ = g.FindWith(t.Context(), image.Pt(0, 0), image.Pt(10, 0), unit) // any answer but a panic
			}
		}
	}
}
