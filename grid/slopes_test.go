package grid_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

// Every cell is rough here, so that each step is pruned or kept by its slopes.
func TestRoughGroundAgainstDijkstra(t *testing.T) {
	const side, steep = 24, 1 + math.Sqrt2
	var many []float64 // more than a palette holds, some at once and some after edits
	for i := range 330 {
		many = append(many, 1+float64(i)/30)
	}
	palettes := [][]float64{{1, 2, 3, 4, 5, 6, 7, 8, 9}, {1, 2.39, steep, 2.43, steep * steep}, {1, 1.5, 2}, many}
	for seed := range shared.Rounds[uint64](96) {
		r := &trial{Rand: rand.New(rand.NewPCG(seed, 1)), palette: palettes[seed%4]}
		r.moves = everyRule[seed/4%5]
		draw := func() float64 { return float64(min(r.IntN(10), 1)) * r.palette[r.IntN(len(r.palette))] }
		r.costs = make([][]float64, side)
		for y := range r.costs {
			for range side {
				r.costs[y] = append(r.costs[y], draw())
			}
		}
		r.grid = must(grid.FromMatrix(r.costs, grid.CellsCosts))
		for range 4 {
			from, options, seen := r.cell(), grid.Options{Moves: r.moves}, r.world
			seen.costs = nil
			for _, row := range r.costs {
				seen.costs = append(seen.costs, slices.Clone(row))
			}
			for range r.IntN(2) * 60 {
				if p := r.cell(); p != from {
					options.Blocked, seen.costs[p.Y][p.X] = append(options.Blocked, p), grid.Wall
				}
			}
			costs := seen.dijkstra(from)
			for range 20 {
				to := r.cell()
				result, err := r.grid.FindWith(t.Context(), from, to, options)
				if err := seen.check(from, to, options, costs, result, err); err != nil && !slices.Contains(options.Blocked, to) {
					t.Fatalf("seed %d, %v to %v with %s moves: %v", seed, from, to, r.moves, err)
				}
			}
			for range 100 {
				p := r.cell()
				r.costs[p.Y][p.X] = draw()
				must(0, r.grid.Set(p, r.costs[p.Y][p.X]))
			}
		}
	}
}
