package astar

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/astar/astar/internal/shared"
)

// scattered is a random space whose estimates are small, and not consistent. One state in rarity is a goal.
func scattered[C Cost](t *testing.T, seed uint64, states, rarity int, leastCost, costs uint64, faulty bool) Problem[int, C] {
	draw := func(state, i int) uint64 { return rand.NewPCG(seed, uint64(state*8+i)).Uint64() >> 8 }
	goal := func(state int) bool { return state%rarity == rarity-1 }
	return Problem[int, C]{
		Goal: goal,
		Neighbors: func(state int, visit func(int, C)) {
			if goal(state) {
				t.Errorf("Neighbors was asked about the goal %d", state)
			}
			for i := range 1 + int(draw(state, 7)%4) {
				visit(int(draw(state, i)%uint64(states)), C(leastCost+draw(state, i)>>24%costs))
			}
			if faulty && draw(state, 5)%500 == 0 {
				visit(state, C(0)-1)
			}
		},
		Heuristic: func(state int) C {
			if goal(state) {
				return 0
			}
			return C(draw(state, 6) % 5)
		},
	}
}

func testLookahead[C Cost](t *testing.T) {
	defer func(usual int) { statesForLookahead = usual }(statesForLookahead)
	var searcher Searcher[int, C]
	foreseen := 0
	for seed := range shared.Rounds[uint64](120) {
		problem := scattered[C](t, seed, 500<<(seed%7*2), 3000, seed%2, 1+seed%3, seed%11 == 0)
		options := []Options[int, C]{
			{}, {Algorithm: Dijkstra}, {Algorithm: BreadthFirst}, {Weight: 2}, {Limits: Limits{States: new(900), Cost: new(30.0)}},
		}[seed%5]
		run := func(from int) (events []Event[int, C], result Result[int, C], outcome string) {
			statesForLookahead = from
			options.Trace = func(e Event[int, C]) { events = append(events, e) }
			result, err := searcher.Search(context.Background(), problem, options)
			return events, result.Clone(), fmt.Sprint(err)
		}
		wantEvents, want, wantOutcome := run(math.MaxInt)
		events, result, outcome := run(int(seed))
		if !reflect.DeepEqual(events, wantEvents) || !reflect.DeepEqual(result, want) || outcome != wantOutcome {
			t.Fatalf("seed %d: looking ahead gives %+v, %s; want %+v, %s", seed, result, outcome, want, wantOutcome)
		}
		foreseen += searcher.ahead.opened
	}
	if foreseen < shared.Rounds(100_000) {
		t.Errorf("only %d steps were foreseen", foreseen)
	}
}

func TestLookaheadChangesNothing(t *testing.T) {
	t.Run("buckets", testLookahead[int32])
	t.Run("heap", testLookahead[float64])
}
