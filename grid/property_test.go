package grid_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

var allMoves = []grid.Moves{grid.Moves4, grid.Moves8, grid.Moves8Cut, grid.Moves8Any}

// palettes are the floor costs of the random maps.
var palettes = [][]float64{
	{1}, {1}, {1}, {2.5},
	{1, 1, 2, 4},
	{0.3, 1, 7.7, 200},        // steps that overrun the ring
	{1, 1.0001, 1.0002, 1.01}, // near ties, which reopen
	{1e-3, 1, 1e12},           // too wide for fixed point
}

// trial is a random map, kept the same in a grid and in its model.
type trial struct {
	*rand.Rand
	world
	grid    *grid.Grid
	palette []float64
}

func newTrial(t *testing.T, seed uint64) *trial {
	r := &trial{Rand: rand.New(rand.NewPCG(seed, 0))}
	r.palette = palettes[r.IntN(len(palettes))]
	width, height := 1+r.IntN(40), 1+r.IntN(40)
	if r.IntN(4) == 0 {
		width, height = 60+r.IntN(80), 1+r.IntN(12) // runs that cross words
		if r.IntN(2) == 0 {
			width, height = height, width
		}
	}
	noise := []float64{0, 0, 0.01, 0.03, 0.1, 0.35}[r.IntN(6)]
	r.costs = make([][]float64, height)
	for y := range r.costs {
		r.costs[y] = make([]float64, width)
		for x := range width {
			if r.costs[y][x] = r.palette[0]; r.Float64() < noise {
				r.costs[y][x] = r.anyCost()
			}
		}
	}
	for range r.IntN(14) {
		cost, corner := r.anyCost(), r.cell()
		for y := corner.Y; y < min(height, corner.Y+1+r.IntN(20)); y++ {
			for x := corner.X; x < min(width, corner.X+1+int(seed%7)); x++ {
				r.costs[y][x] = cost
			}
		}
	}
	var err error
	if r.grid, err = grid.FromMatrix(r.costs, grid.CellsCosts); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *trial) anyCost() float64 {
	if len(r.palette) == 1 || r.IntN(2) == 0 {
		return grid.Wall
	}
	return r.palette[r.IntN(len(r.palette))]
}

func (r *trial) cell() image.Point { return image.Pt(r.IntN(len(r.costs[0])), r.IntN(len(r.costs))) }

func (r *trial) edit(t *testing.T) {
	p, cost := r.cell(), r.anyCost()
	if r.IntN(2) == 0 {
		cost = r.palette[0]
	}
	step := []image.Point{{1, 0}, {0, 1}, {1, 1}}[r.IntN(3)]
	for n := r.IntN(30); n >= 0 && p.In(r.grid.Bounds()); n-- {
		if err := r.grid.Set(p, cost); err != nil {
			t.Fatal(err)
		}
		r.costs[p.Y][p.X], p = cost, p.Add(step)
	}
}

func (r *trial) options() grid.Options {
	o := grid.Options{Moves: r.moves, UnitDiagonals: r.unitDiagonals, Waypoints: r.IntN(2) == 0}
	switch r.IntN(14) {
	case 0:
		o.Algorithm = astar.AStar
	case 1:
		o.Algorithm = astar.Dijkstra
	case 2:
		o.Algorithm = astar.BreadthFirst
	case 3:
		o.Weight = 1.5
	case 4:
		o.Trace = func(grid.Event) {}
	case 5, 6:
		o.Heuristic = []grid.Heuristic{grid.Manhattan, grid.Octile, grid.Euclidean, grid.Chebyshev, grid.Zero}[r.IntN(5)]
	}
	return o
}

// check compares a result with the oracle's costs from the start.
func (w world) check(from, to image.Point, o grid.Options, costs map[image.Point]float64, result grid.Result, err error) error {
	want, reachable := costs[to]
	switch {
	case w.cost(from) == grid.Wall || w.cost(to) == grid.Wall:
		return expect(err, astar.ErrInvalid)
	case !reachable:
		return expect(err, astar.ErrNoPath)
	case err != nil:
		return err
	case result.Path[0] != from || result.Path[len(result.Path)-1] != to:
		return fmt.Errorf("path %v has the wrong ends", result.Path)
	}
	walked, err := w.walk(result.Path, o.Waypoints)
	switch {
	case err != nil:
		return err
	case !shared.Close(walked, result.Cost):
		return fmt.Errorf("path costs %v, not the %v reported", walked, result.Cost)
	case result.Optimal && !shared.Close(result.Cost, want), o.Weight > 1 && result.Cost > o.Weight*want:
		return fmt.Errorf("cost %v, want %v", result.Cost, want)
	case !result.Optimal && o.Weight == 0 && o.Heuristic == "" && o.Algorithm != astar.BreadthFirst:
		return errors.New("not marked optimal")
	}
	return nil
}

func expect(err, want error) error {
	if !errors.Is(err, want) {
		return fmt.Errorf("error %q, want %q", fmt.Sprint(err), want.Error())
	}
	return nil
}

func TestEveryEngineAgainstDijkstra(t *testing.T) {
	seeds := shared.Rounds[uint64](600)
	answered := map[string]int{}
	for seed := range seeds {
		r := newTrial(t, seed)
		searcher := r.grid.NewSearcher()
		for round := range 12 {
			r.moves = allMoves[(int(seed)+round/6)%len(allMoves)]
			r.unitDiagonals = r.moves != grid.Moves4 && r.IntN(3) == 0
			from := r.cell()
			costs := r.dijkstra(from)
			for range 15 {
				to, options := r.cell(), r.options()
				var result grid.Result
				var err error
				if r.IntN(2) == 0 {
					result, err = searcher.Find(t.Context(), from, to, options)
				} else {
					for searcher.Start(from, to, options); !searcher.Step(t.Context(), 7); {
					}
					result, err = searcher.Result()
				}
				if err := r.check(from, to, options, costs, result, err); err != nil {
					t.Fatalf("seed %d, round %d, %v to %v by %q with %+v: %v", seed, round, from, to, result.Engine, options, err)
				}
				answered[result.Engine+" "+string(r.moves)]++
			}
			if round%2 == 1 {
				r.edit(t)
			}
		}
	}
	for _, engine := range []string{"line", "corners", "jump", "astar", "dijkstra", "bfs"} {
		for _, moves := range allMoves {
			if key := engine + " " + string(moves); answered[key] < int(seeds/10) {
				t.Errorf("%s answered only %d queries", key, answered[key])
			}
		}
	}
}
