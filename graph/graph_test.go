package graph_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/shared"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func workedExample() (*graph.Graph[string], graph.Heuristic) {
	var b graph.Builder[string]
	b.AddEdge("S", "A", 3)
	b.AddEdge("S", "B", 1)
	b.AddEdge("B", "A", 1)
	b.AddEdge("A", "G", 3)
	return must(b.Build()), graph.EstimatesOf(map[string]float64{"S": 0, "A": 0, "B": 4, "G": 0})
}

func TestSharedCases(t *testing.T) {
	for _, c := range shared.Cases[string](t, "graph") {
		t.Run(c.Name, func(t *testing.T) {
			var b graph.Builder[string]
			for _, e := range c.Edges {
				b.AddEdge(e.From, e.To, float64(e.Cost))
			}
			g, err := b.Build()
			if err != nil {
				c.Check(t, 0, err)
				return
			}
			var options graph.Options[string]
			if c.H != nil {
				options.Heuristic = graph.EstimatesOf(c.Estimates())
			}
			for range 2 {
				result, err := g.FindWith(t.Context(), c.From, c.To, options)
				c.Check(t, result.Cost, err)
				if c.Expect.Path != nil && !slices.Equal(result.Path, c.Expect.Path) {
					t.Fatalf("path %v, want %v", result.Path, c.Expect.Path)
				}
			}
		})
	}
}

func TestMistakesGiveTheWrongAnswerAndSaySo(t *testing.T) {
	g, h := workedExample()
	for _, mistake := range []graph.Mistake{graph.NoReopening, graph.FirstSight} {
		if result := must(g.FindWith(t.Context(), "S", "G", graph.Options[string]{Heuristic: h, Mistake: mistake})); result.Cost != 6 || result.Optimal {
			t.Errorf("%s: %+v", mistake, result)
		}
	}
}

func TestEstimatesAreCheckedOncePerGoal(t *testing.T) {
	var b graph.Builder[int]
	for v := range 100 {
		b.AddUndirected(v, v+1, 1)
	}
	g, calls := must(b.Build()), 0
	options := graph.Options[int]{Heuristic: graph.EstimatesBy(func(v, goal int) float64 { calls++; return math.Abs(float64(v - goal)) })}
	for range 10 {
		must(g.FindWith(t.Context(), 0, 1, options))
		must(g.FindWith(t.Context(), 1, 2, options))
	}
	if calls > 300 {
		t.Fatalf("%d calls", calls)
	}
}

func TestLargeWholeCostsAreToldApart(t *testing.T) {
	var b graph.Builder[string]
	b.AddEdge("S", "G", 1e15+1)
	b.AddEdge("S", "A", 1e15)
	b.AddEdge("A", "G", 0)
	if result := must(must(b.Build()).Find(t.Context(), "S", "G")); result.Cost != 1e15 {
		t.Fatalf("%+v", result)
	}
}

func TestLargeWholeCostsReopen(t *testing.T) {
	var b graph.Builder[string]
	b.AddEdge("S", "X", 1e13)
	b.AddEdge("X", "A", 3)
	b.AddEdge("X", "B", 1)
	b.AddEdge("B", "A", 1)
	b.AddEdge("A", "G", 3)
	h := graph.EstimatesOf(map[string]float64{"S": 0, "X": 0, "A": 0, "B": 4, "G": 0})
	if result := must(must(b.Build()).FindWith(t.Context(), "S", "G", graph.Options[string]{Heuristic: h})); result.Cost != 1e13+5 {
		t.Fatalf("%+v", result)
	}
}

func TestPreparedGraphsHeedTheContextAndTheirLimits(t *testing.T) {
	g, _ := workedExample()
	ctx, cancel := context.WithCancel(t.Context())
	prepared := must(g.Prepare(ctx, nil))
	cancel()
	if _, err := prepared.Find(ctx, "S", "G"); !errors.Is(err, astar.ErrCanceled) {
		t.Errorf("Find: %v", err)
	}
	if _, err := g.Prepare(ctx, nil); !errors.Is(err, astar.ErrCanceled) {
		t.Errorf("Prepare: %v", err)
	}
	random, tangle := rand.New(rand.NewPCG(1, 1)), graph.NewNumbered(0, 5000)
	for range 15000 {
		tangle.AddEdge(random.IntN(5000), random.IntN(5000), 1)
	}
	if _, err := must(tangle.Build()).Prepare(t.Context(), nil); !errors.Is(err, astar.ErrLimit) {
		t.Errorf("an expander: %v", err)
	}
}

func TestLookup(t *testing.T) {
	var b graph.Builder[string]
	for name, label := range map[string]string{"1": "Oxford Circus", "2": "Bank", "3": "Depot", "4": "Depot", "Bank": "Elsewhere"} {
		b.SetLabel(name, label)
	}
	g := must(b.Build())
	for text, want := range map[string]string{"1": "1", "oxford circus": "1", "Bank": "Bank"} {
		if got, err := g.Lookup(text); err != nil || got != want {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"Oxfrod Circus": `did you mean "Oxford Circus"?`, "circus": `"Oxford Circus"`, "Depot": "could mean 2 vertices"} {
		if _, err := g.Lookup(text); !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestInvalidInput(t *testing.T) {
	g, h := workedExample()
	other, _ := workedExample()
	find := func(options graph.Options[string]) error {
		_, err := g.FindWith(t.Context(), "S", "G", options)
		return err
	}
	build := func(fill func(*graph.Builder[int])) error {
		b := graph.NewNumbered(1, 3)
		fill(b)
		_, err := b.Build()
		return err
	}
	for want, err := range map[string]error{
		"numbered from 1 to 3": build(func(b *graph.Builder[int]) { b.AddEdge(0, 1, 1) }),
		"not on the Earth":     build(func(b *graph.Builder[int]) { b.SetLatLon(1, 91, 0) }),
		"mixes plane":          build(func(b *graph.Builder[int]) { b.SetLatLon(1, 0, 0); b.SetPosition(2, 0, 0) }),
		"needs coordinates":    find(graph.Options[string]{Heuristic: graph.Coordinates}),
		"another graph":        find(graph.Options[string]{Heuristic: must(other.Landmarks(2))}),
		"another type":         find(graph.Options[string]{Heuristic: graph.EstimatesOf(map[int]float64{})}),
		"uses no heuristic":    find(graph.Options[string]{Heuristic: h, Algorithm: astar.Dijkstra}),
		"surcharge":            find(graph.Options[string]{Surcharge: func(graph.Edge[string]) float64 { return -1 }}),
		`5 for vertex "B"`:     find(graph.Options[string]{Heuristic: graph.EstimatesOf(map[string]float64{"S": 0, "A": 0, "B": 5, "G": 0})}),
	} {
		if !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", want, err)
		}
	}
}
