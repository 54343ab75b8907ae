package graph_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/shared"
)

type edge = graph.Edge[int]

// trial is a random graph with loops, parallel edges, zero costs and dead ends.
type trial struct {
	*rand.Rand
	size  int
	edges []edge
	graph *graph.Graph[int]
}

func newTrial(seed uint64) *trial {
	r := &trial{Rand: rand.New(rand.NewPCG(seed, 1))}
	r.size = []int{2 + r.IntN(30), 256 + r.IntN(100)}[seed%2] // the larger are searched from both ends
	b := graph.NewNumbered(0, r.size)
	for v := range r.size {
		if x, y := float64(v)/4+r.Float64(), r.Float64(); seed%3 == 0 {
			b.SetLatLon(v, y, x+100)
		} else if seed%3 == 1 {
			b.SetPosition(v, x, y)
		}
	}
	twoWayShare, least, unit := []float64{0, 0.5, 1}[r.IntN(3)], r.IntN(2), []float64{1, 0.1}[r.IntN(2)]
	for id := range r.size * (1 + r.IntN(4)) {
		from := r.IntN(r.size)
		e := edge{ID: id, From: from, To: max(0, min(from+r.IntN(17)-8, r.size-1)), Cost: unit * float64(least+r.IntN(9))}
		if e.Undirected = r.Float64() < twoWayShare; e.Undirected {
			b.AddUndirected(e.From, e.To, e.Cost)
			r.edges = append(r.edges, edge{ID: id, From: e.To, To: e.From, Cost: e.Cost, Undirected: true})
		} else {
			b.AddEdge(e.From, e.To, e.Cost)
		}
		r.edges = append(r.edges, e)
	}
	r.graph = must(b.Build())
	return r
}

// variant returns the graph as it is, prepared, reweighted, or stored and loaded.
func (r *trial) variant(t *testing.T, kind uint64) *graph.Graph[int] {
	g := r.graph
	if kind > 0 {
		g = must(g.Prepare(t.Context(), nil))
	}
	if kind > 1 {
		g = must(graph.Load[int](must(g.AppendBinary(nil))))
	}
	if kind > 2 {
		price := func(e edge) float64 { return e.Cost * float64((e.From+e.ID)%4) }
		g = must(g.Reweight(t.Context(), price))
		for i, e := range r.edges {
			r.edges[i].Cost = price(e)
		}
	}
	if kind > 3 {
		g = must(graph.Load[int](must(g.AppendBinary(nil))))
	}
	return g
}

// rests is Bellman-Ford: the cost from every vertex to the nearest goal.
func (r *trial) rests(price func(edge) float64, goals ...int) []float64 {
	rests := slices.Repeat([]float64{math.Inf(1)}, r.size)
	for _, goal := range goals {
		rests[goal] = 0
	}
	for changed := true; changed; {
		changed = false
		for _, e := range r.edges {
			if rest := rests[e.To] + price(e); rest < rests[e.From] {
				rests[e.From], changed = rest, true
			}
		}
	}
	return rests
}

func plain(e edge) float64 { return e.Cost }

// randomEstimates are up to most times the true rest, and far from consistent.
func (r *trial) randomEstimates(most float64, goals ...int) map[int]float64 {
	h := map[int]float64{}
	for v, rest := range r.rests(plain, goals...) {
		h[v] = min(rest, 1000) * most * r.Float64()
	}
	return h
}

func (r *trial) check(result graph.Result[int], err error, from int, goals []int, price func(edge) float64, want float64) error {
	if math.IsInf(want, 1) && errors.Is(err, astar.ErrNoPath) {
		return nil
	}
	if err != nil || !result.Optimal || !shared.Close(result.Cost, want) {
		return fmt.Errorf("%+v, %w; want cost %v", result, err, want)
	}
	at, sum := from, 0.0
	for i, id := range result.Edges {
		j := slices.IndexFunc(r.edges, func(e edge) bool { return e.ID == id && e.From == at && e.To == result.Path[i+1] })
		if j < 0 {
			return fmt.Errorf("step %d is not edge %d", i, id)
		}
		at, sum = r.edges[j].To, sum+price(r.edges[j])
	}
	if sum != result.Cost || len(slices.Compact(slices.Sorted(slices.Values(result.Path)))) < len(result.Path) || result.Path[0] != from || !slices.Contains(goals, at) {
		return fmt.Errorf("the edges of %+v sum to %v", result, sum)
	}
	return nil
}

func TestEveryMethodAgainstBellmanFord(t *testing.T) {
	engines := map[string]int{}
	for seed := range shared.Rounds[uint64](240) {
		r := newTrial(seed)
		r.graph = r.variant(t, seed/2%5)
		landmarks, searcher := must(r.graph.Landmarks(1+r.IntN(6))), r.graph.NewSearcher()
		for round := range 6 {
			goals := []int{r.IntN(r.size)}
			for range []int{0, 0, 0, 0, 2, 20}[round] {
				goals = append(goals, r.IntN(r.size))
			}
			options, price := graph.Options[int]{}, plain
			if round == 3 {
				options.Allow = func(e edge) bool { return (e.ID+e.From)%9 != 0 }
				options.Surcharge = func(e edge) float64 { return float64(e.To % 3) }
				price = func(e edge) float64 {
					if !options.Allow(e) {
						return math.Inf(1)
					}
					return e.Cost + options.Surcharge(e)
				}
			}
			rests := r.rests(price, goals...)
			for _, options.Heuristic = range []graph.Heuristic{nil, graph.Zero, landmarks, graph.EstimatesOf(r.randomEstimates(1, goals...))} {
				for _, options.Algorithm = range []astar.Algorithm{astar.Auto, astar.Auto, astar.Auto, astar.AStar} {
					from := r.IntN(r.size)
					for searcher.StartAny(from, goals, options); !searcher.Step(t.Context(), 5); {
					}
					result, err := searcher.Result()
					if err := r.check(result, err, from, goals, price, rests[from]); err != nil {
						t.Fatalf("seed %d, round %d, %T: %v", seed, round, options.Heuristic, err)
					}
					engines[result.Engine]++
				}
			}
		}
	}
	if min(engines["bidirectional"], engines["hierarchy"], engines["astar"]) < shared.Rounds(1000) {
		t.Fatalf("engines used: %v", engines)
	}
}

func TestCostsAgainstBellmanFord(t *testing.T) {
	for seed := range uint64(40) {
		r := newTrial(seed)
		from, targets := r.IntN(r.size), []int{r.IntN(r.size), 0, r.IntN(r.size), 0}
		r.graph = r.variant(t, seed/2%5)
		table := must(r.graph.CostTable(t.Context(), []int{0, from}, targets, graph.Options[int]{}))
		tall := must(r.graph.CostTable(t.Context(), targets, targets[:1], graph.Options[int]{}))
		if want := r.rests(plain, targets[0])[targets[2]]; !shared.Close(tall[2][0], want) {
			t.Fatalf("seed %d: %v in a tall table, want %v", seed, tall[2][0], want)
		}
		for i, got := range must(r.graph.Costs(t.Context(), from, targets, graph.Options[int]{})) {
			if want := r.rests(plain, targets[i])[from]; !shared.Close(got, want) || !shared.Close(table[1][i], want) {
				t.Fatalf("seed %d, target %d: %v, want %v", seed, i, got, want)
			}
		}
	}
}

// The amount depends on the cost and the ends in such a way that equally cheap paths have one total.
func TestMeasuresAgainstBellmanFord(t *testing.T) {
	amount := func(e edge) float64 { return 3*e.Cost + float64(e.To*e.To-e.From*e.From) }
	for seed := range uint64(100) {
		r := newTrial(seed)
		measure, ends := r.variant(t, seed/2%5).NewMeasure(amount), []int{r.IntN(r.size), 0, r.IntN(r.size), r.IntN(r.size)}
		sources, targets := ends[:1+seed%4], ends[r.IntN(3):]
		costs, totals, err := measure.Table(t.Context(), sources, targets, graph.Options[int]{})
		if err != nil {
			t.Fatal(err)
		}
		for j, to := range targets {
			for i, from := range sources {
				cost := r.rests(plain, to)[from]
				if want := amount(edge{From: from, To: to, Cost: cost}); !shared.Close(costs[i][j], cost) || math.Abs(totals[i][j]-want) > 1e-6 {
					t.Fatalf("seed %d, %d to %d: cost %v and total %v, want %v and %v", seed, from, to, costs[i][j], totals[i][j], cost, want)
				}
			}
		}
	}
}

func TestAuditAndSearchAgreeWithBellmanFord(t *testing.T) {
	for seed := range uint64(100) {
		r := newTrial(seed)
		h, rests := r.randomEstimates(1.05, 0), r.rests(plain, 0)
		var overestimates, inconsistencies int
		for v, rest := range rests {
			if h[v] > rest {
				overestimates++
			}
		}
		for _, e := range r.edges {
			if h[e.From] > e.Cost+h[e.To] {
				inconsistencies++
			}
		}
		audit := must(r.graph.Audit(graph.EstimatesOf(h), 0))
		if len(audit.Overestimates) != overestimates || len(audit.Inconsistencies) != inconsistencies {
			t.Fatalf("seed %d: %+v; want %d and %d", seed, audit, overestimates, inconsistencies)
		}
		if _, err := r.graph.FindWith(t.Context(), 1, 0, graph.Options[int]{Heuristic: graph.EstimatesOf(h)}); errors.Is(err, astar.ErrInvalid) != (overestimates > 0) {
			t.Fatalf("seed %d, with %d overestimates: %v", seed, overestimates, err)
		}
		for _, builtin := range []graph.Heuristic{nil, must(r.graph.Landmarks(3))} {
			if audit := must(r.graph.Audit(builtin, 0)); !audit.Admissible() {
				t.Fatalf("seed %d: %T is not admissible: %+v", seed, builtin, audit)
			}
		}
	}
}

func TestWarmSearcherAllocatesNothing(t *testing.T) {
	r, ctx := newTrial(1), t.Context()
	searcher, landmarks := r.variant(t, 1).NewSearcher(), must(r.graph.Landmarks(4))
	for _, options := range []graph.Options[int]{{}, {Weight: 2}, {Heuristic: graph.Zero}, {Algorithm: astar.AStar}, {Heuristic: landmarks}} {
		n := testing.AllocsPerRun(3, func() {
			if _, err := searcher.Find(ctx, 10, 200, options); err != nil && !errors.Is(err, astar.ErrNoPath) {
				t.Fatal(err)
			}
		})
		if n != 0 {
			t.Errorf("%+v: %v allocations", options, n)
		}
	}
}

func TestEndsWithCostsAgainstBellmanFord(t *testing.T) {
	for seed := range shared.Rounds[uint64](200) {
		r := newTrial(seed)
		g, options, price := r.variant(t, seed/2%4), graph.Options[int]{}, plain
		if seed%5 < 2 {
			options.Surcharge = func(e edge) float64 { return float64(e.To % 3) }
			price = func(e edge) float64 { return e.Cost + options.Surcharge(e) }
		}
		for _, count := range []int{1, 3, 6, 40} {
			var starts, goals []graph.End[int]
			for range count {
				starts = append(starts, graph.End[int]{Vertex: r.IntN(r.size), Cost: float64(r.IntN(20))})
				goals = append(goals, graph.End[int]{Vertex: r.IntN(r.size), Cost: float64(r.IntN(20))})
			}
			want := math.Inf(1)
			for _, goal := range goals {
				rests := r.rests(price, goal.Vertex)
				for _, start := range starts {
					want = min(want, start.Cost+rests[start.Vertex]+goal.Cost)
				}
			}
			result, err := g.FindBetween(t.Context(), starts, goals, options)
			if math.IsInf(want, 1) && errors.Is(err, astar.ErrNoPath) {
				continue
			}
			if err != nil || !result.Optimal || !shared.Close(result.Cost, want) || len(result.Edges) != len(result.Path)-1 {
				t.Fatalf("seed %d, %d ends: %+v, %v; want cost %v", seed, count, result, err, want)
			}
		}
	}
}

// Wide frontiers fill whole batches, in which vertices improve on each other.
func TestBothEndsAgreeWithOneOnLattices(t *testing.T) {
	const side = 60
	reopened := 0
	for seed := range shared.Rounds[uint64](12) {
		random, b := rand.New(rand.NewPCG(seed, 2)), graph.NewNumbered(0, side*side)
		for v := range side * side {
			b.SetPosition(v, float64(v%side), float64(v/side))
			for _, to := range []int{v - side, v - 1, v + 1, v + side} {
				if cost := []float64{1 + random.Float64(), float64(random.IntN(4)), math.Exp(20 * random.Float64())}[seed%3]; to >= 0 && to < side*side {
					b.AddEdge(v, to, cost)
				}
			}
		}
		g := must(b.Build())
		searcher := g.NewSearcher()
		for _, heuristic := range slices.Repeat([]graph.Heuristic{nil, must(g.Landmarks(2))}, 10) {
			from, to, options := random.IntN(side*side), random.IntN(side*side), graph.Options[int]{Heuristic: heuristic}
			want, got := must(g.FindWith(t.Context(), from, to, graph.Options[int]{Algorithm: astar.Dijkstra})), must(g.FindWith(t.Context(), from, to, options))
			for searcher.Start(from, to, options); !searcher.Step(t.Context(), 3); {
			}
			stepped := must(searcher.Result())
			if !shared.Close(got.Cost, want.Cost) || !slices.Equal(stepped.Path, got.Path) || stepped.Counts != got.Counts {
				t.Fatalf("seed %d: %+v, and in steps %+v; want cost %v", seed, got, stepped, want.Cost)
			}
			reopened += got.Reopened
		}
	}
	if reopened == 0 {
		t.Error("no batch reopened a vertex")
	}
}
