package grid_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

var hexMoves = []grid.Moves{grid.MovesHex, grid.MovesHexEvenRows, grid.MovesHexOddColumns, grid.MovesHexEvenColumns}

// game is a random map of terrains, kept the same in a grid and in its model.
type game struct {
	*rand.Rand
	grid    *grid.Grid
	cells   [][]grid.Terrain // 0 is a wall made by Set
	symbols []grid.Terrain
}

var (
	defaultCosts = grid.Costs{0: grid.Wall, '.': 1, '#': grid.Wall, 's': 2, 'w': 4}
	unitCosts    = []grid.Costs{nil, nil, {'s': 1, 'w': 1}, {'w': grid.Wall, 's': 0.5}, {'#': 3, '.': 1.5}, {'s': 1e13}}
)

func newGame(seed uint64) *game {
	g := &game{Rand: rand.New(rand.NewPCG(seed, 2)), symbols: []grid.Terrain{'#', '#', '.', 's', 'w'}[:3+2*(seed%2)]}
	width, height := 3+g.IntN(22), 3+g.IntN(22)
	for range height {
		g.cells = append(g.cells, slices.Repeat([]grid.Terrain{'.'}, width))
	}
	g.grid = must(grid.FromTerrain(width, height, defaultCosts, func(int, int) grid.Terrain { return '.' }))
	for range g.IntN(10) {
		g.edit()
	}
	return g
}

func (g *game) cell() image.Point { return image.Pt(g.IntN(len(g.cells[0])), g.IntN(len(g.cells))) }

func (g *game) someCells(n int) (cells []image.Point) {
	for range n {
		cells = append(cells, g.cell())
	}
	return cells
}

func (g *game) edit() {
	p, terrain := g.cell(), g.symbols[g.IntN(len(g.symbols))]
	step := []image.Point{{1, 0}, {0, 1}, {1, 1}}[g.IntN(3)]
	for n := g.IntN(20); n >= 0 && p.In(g.grid.Bounds()); n, p = n-1, p.Add(step) {
		if g.cells[p.Y][p.X] = terrain; n == 3 {
			g.cells[p.Y][p.X] = 0
			must(0, g.grid.Set(p, grid.Wall))
		} else {
			must(0, g.grid.SetTerrain(p, terrain))
		}
	}
}

// unit returns random options that say who moves, and how.
func (g *game) unit() grid.Options {
	o := grid.Options{Moves: allMoves[g.IntN(4)], Costs: unitCosts[g.IntN(len(unitCosts))], Size: max(1, g.IntN(7)-3)}
	if g.IntN(4) == 0 {
		o.Moves, o.Size = hexMoves[g.IntN(4)], 1
	}
	if g.IntN(3) == 0 {
		o.Blocked = g.someCells(g.IntN(25))
	}
	return o
}

// seenBy returns the places where the unit can stand, with their costs.
func (g *game) seenBy(o grid.Options, starts ...image.Point) world {
	footprint := func(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+o.Size, p.Y+o.Size) }
	cellCost := func(p image.Point) float64 {
		underUnit := slices.ContainsFunc(starts, func(start image.Point) bool { return p.In(footprint(start)) })
		if !p.In(g.grid.Bounds()) || slices.Contains(o.Blocked, p) && !underUnit {
			return grid.Wall
		}
		if cost, ok := o.Costs[g.cells[p.Y][p.X]]; ok {
			return cost
		}
		return defaultCosts[g.cells[p.Y][p.X]]
	}
	w := world{moves: o.Moves, turnPenalty: o.TurnPenalty}
	for y, row := range g.cells {
		w.costs = append(w.costs, make([]float64, len(row)))
		for x := range row {
			var under []float64
			for i := range o.Size * o.Size {
				under = append(under, cellCost(image.Pt(x+i%o.Size, y+i/o.Size)))
			}
			if slices.Min(under) != grid.Wall {
				w.costs[y][x] = slices.Max(under)
			}
		}
	}
	return w
}

// inRange reports whether a unit at p is within range of a goal.
func (w world) inRange(o grid.Options, p, goal image.Point) bool {
	if o.Within == 0 {
		return p == goal
	}
	if o.Moves.Hex() {
		return w.hexSteps(p, goal) <= o.Within
	}
	for i := range o.Size * o.Size {
		if w.distance(p.Add(image.Pt(i%o.Size, i/o.Size)), goal) <= o.Within {
			return true
		}
	}
	return false
}

// bestEnds returns the cells where the path may end, and what it must cost.
func (w world) bestEnds(o grid.Options, from image.Point, goals []image.Point) (ends []image.Point, cost float64, partial bool) {
	costs, nearest := w.dijkstra(from), math.Inf(1)
	gap := func(p image.Point) float64 {
		least := math.Inf(1)
		for _, goal := range goals {
			if w.inRange(o, p, goal) {
				return -1
			}
			least = min(least, w.distance(p, goal))
		}
		return least
	}
	for p := range costs {
		nearest = min(nearest, gap(p))
	}
	cost = math.Inf(1)
	for p, c := range costs {
		if gap(p) < nearest+1e-9 {
			ends, cost = append(ends, p), min(cost, c)
		}
	}
	return ends, cost, nearest >= 0
}

func (g *game) checkPath(o grid.Options, from image.Point, goals []image.Point, result grid.Result, err error) error {
	w, unblocked := g.seenBy(o, from), g.seenBy(grid.Options{Size: o.Size, Costs: o.Costs})
	if w.cost(from) == grid.Wall || o.Within == 0 && !o.Nearest && slices.ContainsFunc(goals, func(p image.Point) bool { return unblocked.cost(p) == grid.Wall }) {
		return expect(err, astar.ErrInvalid)
	}
	ends, want, partial := w.bestEnds(o, from, goals)
	switch {
	case partial && !o.Nearest:
		return expect(err, astar.ErrNoPath)
	case err != nil:
		return err
	case result.Partial != partial || !result.Optimal || result.Path[0] != from || !slices.Contains(ends, result.Path[len(result.Path)-1]):
		return fmt.Errorf("want an end among %v, partial %v", ends, partial)
	}
	if again, err := g.grid.PathCost(result.Path, o); err != nil || !shared.Close(again, result.Cost) {
		return fmt.Errorf("PathCost is %v, %w", again, err)
	}
	if o.Smooth {
		if result.Cost > want*(1+1e-10) {
			return fmt.Errorf("smoothing raised the cost from %v", want)
		}
		return w.checkSightLines(result.Path)
	}
	if walked, err := w.walk(result.Path, o.Waypoints); err != nil || !shared.Close(walked, result.Cost) || !shared.Close(walked, want) {
		return fmt.Errorf("the path costs %v, %w; want %v", walked, err, want)
	}
	return nil
}

func TestOptionsCombineUnderEdits(t *testing.T) {
	seeds, found := shared.Rounds[uint64](500), 0
	for seed := range seeds {
		g := newGame(seed)
		searcher := g.grid.NewSearcher()
		for round := range 40 {
			o, from, goals := g.unit(), g.cell(), g.someCells([]int{1, 1, 1, 3, 12}[g.IntN(5)])
			o.Nearest, o.Waypoints, o.Within = g.IntN(2) == 0, g.IntN(2) == 0, []float64{0, 0, 0, 1, 1.5, 4.2}[g.IntN(6)]
			switch g.IntN(8) {
			case 0:
				o.TurnPenalty = 3 * g.Float64()
			case 1, 2:
				o.Straight = true
			case 3:
				o.Smooth, o.Straight = !o.Moves.Hex(), g.IntN(2) == 0
			case 4:
				o.Trace = func(grid.Event) {}
			}
			result, err := g.grid.FindAny(t.Context(), from, goals, o)
			if round%2 == 0 {
				for searcher.StartAny(from, goals, o); !searcher.Step(t.Context(), 9); {
				}
				result, err = searcher.Result()
			}
			if err := g.checkPath(o, from, goals, result, err); err != nil {
				t.Fatalf("seed %d, round %d, %v to %v with %+v: %+v: %v", seed, round, from, goals, o, result, err)
			}
			if err == nil {
				found++
			}
			if g.IntN(3) == 0 {
				g.edit()
			}
		}
	}
	if found < 10*int(seeds) {
		t.Fatalf("only %d paths were found", found)
	}
}

func TestFieldsAgainstDijkstra(t *testing.T) {
	for seed := range uint64(150) {
		g := newGame(seed)
		for round := range 6 {
			g.edit()
			o, sources, inward := g.unit(), g.someCells(1+g.IntN(2)), round%2 == 0
			w, limit, build := g.seenBy(o, sources...), math.Inf(1), g.grid.FieldFrom
			if round >= 4 {
				limit = float64(g.IntN(9))
				o.Limits.Cost = &limit
			}
			if w.inward = inward; inward {
				build = g.grid.FieldTo
			}
			field, err := build(t.Context(), sources, o)
			if slices.ContainsFunc(sources, func(p image.Point) bool { return w.cost(p) == grid.Wall }) && errors.Is(err, astar.ErrInvalid) {
				continue
			}
			want := w.dijkstra(sources...)
			for p, cost := range must(field, err).Cells() {
				next, onward := field.Next(p)
				rest, _ := field.Cost(next)
				step, _ := w.step(next, p)
				if !shared.Close(cost, want[p]) || cost > limit || onward == slices.Contains(sources, p) || onward && !shared.Close(rest+step, cost) {
					t.Fatalf("seed %d, round %d: %v costs %v, want %v; next is %v", seed, round, p, cost, want[p], next)
				}
			}
			for p, cost := range want {
				if _, reached := field.Cost(p); reached != (cost <= limit) {
					t.Fatalf("seed %d, round %d: %v at %v, reached %v", seed, round, p, cost, reached)
				}
			}
		}
	}
}

// The any-angle search has its own oracle. Here it must see the same map as the other engines.
func TestAnyAngleCombines(t *testing.T) {
	for seed := range uint64(200) {
		g := newGame(2 * seed)
		for round := range 10 {
			g.edit()
			o := grid.Options{AnyAngle: true, Size: 1 + round%2, Nearest: true, Blocked: g.someCells(round % 3 * 5)}
			from, to := g.cell(), g.cell()
			w := g.seenBy(o, from)
			if w.moves = grid.Moves8; w.cost(from) == grid.Wall {
				continue
			}
			ends, stepped, _ := w.bestEnds(o, from, []image.Point{to})
			result := must(g.grid.FindWith(t.Context(), from, to, o))
			fresh := must(must(grid.FromMatrix(w.costs, grid.CellsCosts)).FindAny(t.Context(), from, ends, grid.Options{AnyAngle: true}))
			again, err := g.grid.PathCost(result.Path, o)
			if !shared.Close(result.Cost, fresh.Cost) || result.Cost > stepped+1e-9 || err != nil || again != result.Cost {
				t.Fatalf("seed %d, round %d: %+v, %v; want %v", seed, round, result, err, fresh.Cost)
			}
		}
	}
}

func TestStraightKeepsToTheLine(t *testing.T) {
	g, to := must(grid.New(40, 40)), image.Pt(37, 13)
	for _, moves := range slices.Concat(allMoves, hexMoves) {
		endX, endY := moves.Center(to)
		for _, p := range must(g.FindWith(t.Context(), image.Point{}, to, grid.Options{Moves: moves, Straight: true})).Path {
			if x, y := moves.Center(p); math.Abs(x*endY-y*endX)/math.Hypot(endX, endY) > 0.75 {
				t.Errorf("moves %s: %v is off the line", moves, p)
			}
		}
	}
}

func TestPathCostNoticesWhatIsInTheWay(t *testing.T) {
	for _, o := range []grid.Options{{}, {Waypoints: true}, {Smooth: true}, {AnyAngle: true}, {Size: 2}} {
		g := must(grid.New(20, 9))
		path := must(g.FindWith(t.Context(), image.Pt(0, 1), image.Pt(17, 5), o)).Path
		for y := range 9 {
			must(0, g.Set(image.Pt(9, y), grid.Wall))
		}
		if _, err := g.PathCost(path, o); !errors.Is(err, grid.ErrBlocked) {
			t.Errorf("%+v: %v", o, err)
		}
	}
}

func TestOptionsThatCannotCombine(t *testing.T) {
	g := must(grid.FromRows("..", ".2"))
	for _, o := range []grid.Options{
		{AnyAngle: true}, {AnyAngle: true, Costs: grid.Costs{'2': 1}, Weight: 2}, {AnyAngle: true, Costs: grid.Costs{'2': 1}, Moves: grid.Moves4},
		{Moves: grid.MovesHex, Size: 2}, {Moves: grid.MovesHex, Smooth: true}, {TurnPenalty: 1, Straight: true},
		{Size: -1}, {Within: math.NaN()}, {Costs: grid.Costs{'W': 1}}, {Costs: grid.Costs{'.': -1}},
	} {
		if err := g.Check(o); !errors.Is(err, astar.ErrInvalid) {
			t.Errorf("%+v: %v", o, err)
		}
	}
	if _, err := g.FieldTo(t.Context(), []image.Point{{}}, grid.Options{Smooth: true}); !errors.Is(err, astar.ErrInvalid) {
		t.Errorf("a smooth field: %v", err)
	}
}
