package graph_test

import (
	"context"
	"fmt"
	"log"

	"github.com/astar/astar/graph"
)

func Example() {
	var b graph.Builder[string]
	b.AddUndirected("home", "bridge", 4)
	b.AddUndirected("bridge", "work", 3)
	b.AddEdge("home", "work", 9)
	g, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	result, err := g.Find(context.Background(), "home", "work")
	fmt.Println(result.Path, result.Cost, err)

	result, err = g.FindWith(context.Background(), "home", "work", graph.Options[string]{
		Allow: func(e graph.Edge[string]) bool { return e.To != "bridge" },
	})
	fmt.Println(result.Path, result.Cost, err)
	// Output:
	// [home bridge work] 7 <nil>
	// [home work] 9 <nil>
}

func ExampleGraph_Audit() {
	g, h := workedExample() // S→A 3, S→B 1, B→A 1, A→G 3; h(B) = 4
	audit, _ := g.Audit(h, "G")
	fmt.Println("admissible:", audit.Admissible())
	for _, e := range audit.Inconsistencies {
		fmt.Printf("%s→%s: %v > %v + %v\n", e.From, e.To, e.FromH, e.Cost, e.ToH)
	}
	// Output:
	// admissible: true
	// B→A: 4 > 1 + 0
}

func ExampleEstimatesOf() {
	g, _ := workedExample()
	h := graph.EstimatesOf(map[string]float64{"S": 0, "A": 0, "B": 50, "G": 0})
	_, err := g.FindWith(context.Background(), "S", "G", graph.Options[string]{Heuristic: h})
	fmt.Println(err)
	// Output: the heuristic overestimates: it gives 50 for vertex "B", which is only 4 from the goal
}

func ExampleGraph_Landmarks() {
	g, _ := workedExample()
	landmarks, _ := g.Landmarks(graph.DefaultLandmarks)
	result, _ := g.FindWith(context.Background(), "S", "G", graph.Options[string]{Heuristic: landmarks})
	fmt.Println(result.Path)
	// Output: [S B A G]
}

func ExampleGraph_FindAny() {
	g, _ := workedExample()
	result, _ := g.FindAny(context.Background(), "S", []string{"G", "A"}, graph.Options[string]{})
	fmt.Println(result.Path)
	// Output: [S B A]
}

func ExampleGraph_Costs() {
	g, _ := workedExample()
	fmt.Println(g.Costs(context.Background(), "B", []string{"G", "A", "S"}, graph.Options[string]{}))
	// Output: [4 1 +Inf] <nil>
}
