package tiles

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/shared"
)

var quickHeuristics = []Heuristic{"", Manhattan, LinearConflict, Patterns}

// hardBoard is Korf's first: 57 moves from BlankFirst.
var hardBoard = must(Parse("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"))

func solve(t *testing.T, board Board, o Options) Result {
	t.Helper()
	result, err := SolveWith(t.Context(), board, o)
	if err != nil {
		t.Fatalf("%v with %+v: %v", board, o, err)
	}
	return result
}

func checkMoves(t *testing.T, board Board, o Options, want string) {
	t.Helper()
	if got := solve(t, board, o); got.Moves != want || got.Cost != len(want) || !got.Optimal {
		t.Fatalf("%v with %+v: got %q, optimal %v; want %q", board, o, got.Moves, got.Optimal, want)
	}
}

func TestSmallBoardsAgainstBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}} {
		goals := 8
		if hurried() {
			goals = 1
		}
		for range goals {
			goal := shuffled(random, size[0], size[1])
			distances := distancesTo(goal)
			for range 100 {
				board := shuffled(random, size[0], size[1])
				if _, solvable := distances[board]; !solvable {
					if _, err := SolveWith(t.Context(), board, Options{Goal: goal}); !errors.Is(err, astar.ErrNoPath) {
						t.Fatalf("%v to %v: got %v, want no path", board, goal, err)
					}
					continue
				}
				for _, h := range quickHeuristics {
					checkMoves(t, board, Options{Goal: goal, Heuristic: h}, firstDescent(distances, board))
				}
				checkWeighted(t, board, Options{Goal: goal, Weight: 1 + 3*random.Float64()}, distances[board])
			}
		}
	}
}

func checkWeighted(t *testing.T, board Board, o Options, fewest int) {
	t.Helper()
	if got := solve(t, board, o); got.Optimal || float64(got.Cost) > o.Weight*float64(fewest) {
		t.Fatalf("%v with %+v: %d moves, optimal %v; the fewest are %d", board, o, got.Cost, got.Optimal, fewest)
	}
}

func TestEverySizeAgainstPlainIDA(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for width := minSide; width <= maxSide; width++ {
		for height := minSide; height <= maxSide; height++ {
			heuristics := quickHeuristics
			if hurried() && width*height > 12 {
				heuristics = []Heuristic{Manhattan, LinearConflict}
			}
			for range 3 {
				goal := shuffled(random, width, height)
				for range 5 {
					board := wandered(random, goal, 28)
					want := plainIDA(board, goal)
					for _, h := range heuristics {
						checkMoves(t, board, Options{Goal: goal, Heuristic: h}, want)
					}
				}
			}
		}
	}
}

func TestTextbookAlgorithms(t *testing.T) {
	board := wandered(rand.New(rand.NewPCG(3, 3)), BlankLast(3, 3), 16)
	want := solve(t, board, Options{}).Cost
	for _, o := range []Options{
		{Algorithm: astar.Dijkstra}, {Algorithm: astar.BreadthFirst}, {Algorithm: astar.IDA},
		{Algorithm: astar.AStar}, {Algorithm: astar.AStar, Heuristic: Manhattan}, {Algorithm: astar.AStar, Heuristic: Patterns},
	} {
		got := solve(t, board, o)
		if got.Cost != want || !got.Optimal || got.Engine != string(o.Algorithm) {
			t.Errorf("%+v: %d moves by %s, optimal %v; want %d", o, got.Cost, got.Engine, got.Optimal, want)
		}
		for i, edge := range got.Edges {
			var visited []Board
			got.Path[i].neighbors(func(next Board, _ int) { visited = append(visited, next) })
			if visited[edge] != got.Path[i+1] {
				t.Errorf("%+v: edge %d is wrong", o, i)
			}
		}
	}
	expanded := 0
	traced := solve(t, board, Options{Trace: func(e astar.Event[Board, int]) { expanded += oneIf(e.Kind == astar.EventExpand) }})
	if traced.Engine != "astar" || expanded != traced.Expanded {
		t.Errorf("%s traced %d of %d expansions", traced.Engine, expanded, traced.Expanded)
	}
}

// checkPublished solves the first boards of a file of id, tiles and fewest moves.
func checkPublished(t *testing.T, name string, boards int, o Options) (solutions string) {
	o.Goal = BlankFirst(4, 4)
	for _, line := range strings.Split(string(must(os.ReadFile(shared.Path(t, name)))), "\n")[:boards] {
		fields := strings.Fields(line)
		got := solve(t, must(Parse(strings.Join(fields[1:17], " "))), o)
		if strconv.Itoa(got.Cost) != fields[17] {
			t.Errorf("board %s: %d moves, want %s", fields[0], got.Cost, fields[17])
		}
		solutions += got.Moves + "\n"
	}
	return solutions
}

func TestPublishedBoards(t *testing.T) {
	if hurried() {
		checkPublished(t, "puzzle/korf100.tsv", 10, Options{})
		return
	}
	large := Options{Heuristic: LargePatterns, CacheDir: t.TempDir()}
	if checkPublished(t, "puzzle/korf100.tsv", 100, Options{Jobs: 1}) != checkPublished(t, "puzzle/korf100.tsv", 100, large) {
		t.Error("the moves depend on the tables or the jobs")
	}
	checkPublished(t, "puzzle/antipodes17.tsv", 3, large)
}

func TestJobsAndCallersChangeNoMove(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var callers sync.WaitGroup
	for range 6 {
		board := wandered(random, BlankLast(4, 4), 50)
		for _, o := range []Options{{}, {Heuristic: LinearConflict}, {Heuristic: Manhattan, Weight: 1.2}} {
			callers.Go(func() {
				together, err := SolveWith(t.Context(), board, o)
				o.Jobs = 1
				if alone, _ := SolveWith(t.Context(), board, o); err != nil || together.Moves != alone.Moves {
					t.Errorf("%v with %+v: %q alone, and %q, %v together", board, o, alone.Moves, together.Moves, err)
				}
			})
		}
	}
	callers.Wait()
}

func TestWeightAnswersRandomLargeBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, weight := range []float64{2.5, 3, 1e300} {
		board := shuffledFor(random, BlankLast(5, 5))
		checkWeighted(t, board, Options{Weight: weight, Limits: astar.Limits{Expansions: new(5_000_000)}}, 208)
	}
}

func TestWeightedSearchTakesUpTablesWithinAnIteration(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	goal := BlankLast(3, 4)
	price := patternRungs[goal.shape][0].price
	for range shared.Rounds(50) {
		board, o := shuffledFor(random, goal), Options{Weight: 1.05}
		checkWeighted(t, board, o, solve(t, board, Options{}).Cost)
		if got := solve(t, board, o); got.Expanded > 2*price {
			t.Errorf("%v: %d expansions, and tables cost %d", board, got.Expanded, price)
		}
	}
}

func TestLimits(t *testing.T) {
	board := must(Parse("867254301")) // 31 moves
	for name, test := range map[string]struct {
		limits astar.Limits
		want   error
	}{
		"no expansions":   {astar.Limits{Expansions: new(0)}, astar.ErrLimit},
		"few expansions":  {astar.Limits{Expansions: new(100)}, astar.ErrLimit},
		"many expansions": {astar.Limits{Expansions: new(1_000_000)}, nil},
		"no cost":         {astar.Limits{Cost: new(0.0)}, astar.ErrLimit},
		"low cost":        {astar.Limits{Cost: new(30.9)}, astar.ErrLimit},
		"exact cost":      {astar.Limits{Cost: new(31.0)}, nil},
		"endless cost":    {astar.Limits{Cost: new(math.Inf(1))}, nil},
		"few states":      {astar.Limits{States: new(31)}, astar.ErrLimit},
		"exact states":    {astar.Limits{States: new(32)}, nil},
	} {
		for _, weight := range []float64{0, 1.3} {
			o := Options{Limits: test.limits, Weight: weight}
			got, err := SolveWith(t.Context(), board, o)
			if !errors.Is(err, test.want) || got.Path[0] != board || err != nil && got.Optimal {
				t.Errorf("%s, weight %v: got %+v, %v", name, weight, got, err)
			}
			if most := test.limits.Expansions; most != nil && err != nil && (got.Expanded != *most || *most > 0 && got.Moves == "") {
				t.Errorf("%s, weight %v: %q after %d expansions", name, weight, got.Moves, got.Expanded)
			}
			if err := Warm(t.Context(), board, -1, Options{}); err != nil {
				t.Fatal(err)
			}
			if again, _ := SolveWith(t.Context(), board, o); again.Moves != got.Moves || again.Counts != got.Counts {
				t.Errorf("%s, weight %v: loaded tables changed the answer", name, weight)
			}
		}
	}
}

func TestCancellation(t *testing.T) {
	board := shuffledFor(rand.New(rand.NewPCG(6, 6)), BlankLast(5, 5))
	for _, jobs := range []int{1, 2} {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		got, err := SolveWith(ctx, board, Options{Heuristic: Manhattan, Jobs: jobs})
		cancel()
		if !errors.Is(err, astar.ErrCanceled) || !errors.Is(err, context.DeadlineExceeded) || got.Optimal || got.Path[0] != board {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestUnsolvableBoardNamesTheOtherGoal(t *testing.T) {
	for _, test := range []struct {
		board, goal Board
		hint        string
	}{
		{hardBoard, BlankLast(4, 4), "blank-first"},
		{BlankLast(4, 4), BlankFirst(4, 4), "blank-last"},
		{must(Parse("213456780")), BlankLast(3, 3), "this goal"},
	} {
		_, err := SolveWith(t.Context(), test.board, Options{Goal: test.goal})
		if !errors.Is(err, astar.ErrNoPath) || !strings.HasSuffix(err.Error(), test.hint) {
			t.Errorf("%v: got %v, want no path and %q", test.board, err, test.hint)
		}
	}
}

func TestInvalidOptions(t *testing.T) {
	for _, o := range []Options{
		{Goal: BlankLast(3, 3)}, {Heuristic: "psychic"}, {Algorithm: "guess"}, {Jobs: -1},
		{Weight: 0.5}, {Weight: math.NaN()}, {Limits: astar.Limits{Expansions: new(-1)}},
		{Algorithm: astar.Dijkstra, Heuristic: Manhattan}, {Algorithm: astar.BreadthFirst, Weight: 2},
		{Algorithm: astar.IDA, Trace: func(astar.Event[Board, int]) {}},
	} {
		_, err := SolveWith(t.Context(), hardBoard, o)
		if warmErr := Warm(t.Context(), hardBoard, 1, o); !errors.Is(err, astar.ErrInvalid) || !errors.Is(warmErr, astar.ErrInvalid) {
			t.Errorf("%+v: got %v and %v", o, err, warmErr)
		}
	}
	if _, err := Solve(t.Context(), Board{}); !errors.Is(err, astar.ErrInvalid) {
		t.Errorf("the zero board: got %v", err)
	}
}
