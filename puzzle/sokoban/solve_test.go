package sokoban_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/puzzle/sokoban"
)

var objectives = []sokoban.Objective{sokoban.Pushes, sokoban.Moves, sokoban.Any}

var stocktaking = []string{
	"  ###### ",
	"###    # ",
	"#  $## ##",
	"# $  $  #",
	"## #.#$ #",
	"#  .*.  #",
	"# @ . ###",
	"#######  ",
}

// hall returns an open square level, with boxes above and goals below.
func hall(t *testing.T, side, boxes int) *sokoban.Level {
	rows := make([]string, side)
	for y := range rows {
		row := []byte("#" + strings.Repeat(" ", side-2) + "#")
		if y == 0 || y == side-1 {
			row = []byte(strings.Repeat("#", side))
		}
		rows[y] = string(row)
	}
	put := func(x, y int, symbol string) { rows[y] = rows[y][:x] + symbol + rows[y][x+1:] }
	put(1, 1, "@")
	across := (side - 4) / 2
	for i := range boxes {
		put(2+i%across*2, 2+i/across*2, "$")
		put(1+i%(side-2), side-2-i/(side-2), ".")
	}
	return mustLevel(t, rows...)
}

func TestEdgeCases(t *testing.T) {
	for rows, pushes := range map[string]int{
		"####|#@*#|####":                0,
		"#######|#@$.#*#|#######":       1,
		"########|#@$.#$.#|########":    -1, // a sealed room
		"######|#@$#.#|######":          -1,
		"######|#@$$.#|#  #.##|#######": -1,
	} {
		for _, objective := range objectives {
			checkCost(t, mustLevel(t, strings.Split(rows, "|")...), objective, pushes)
		}
	}
	checkCost(t, hall(t, 10, 1), sokoban.Pushes, 7) // the floor fills its tile
	checkCost(t, hall(t, sokoban.MaxSide, 1), sokoban.Pushes, sokoban.MaxSide-3)
}

func TestInvalidOptions(t *testing.T) {
	l := mustLevel(t, stocktaking...)
	for want, o := range map[string]sokoban.Options{
		"unknown objective":       {Objective: "fast"},
		"the limit on memory":     {MaxMemory: -1},
		"the limit on expansions": {Limits: astar.Limits{Expansions: new(-1)}},
	} {
		_, err := sokoban.SolveWith(t.Context(), l, o)
		formattest.WantInvalid(t, fmt.Sprint(o), err, want)
	}
	for _, l := range []*sokoban.Level{nil, {}} {
		_, err := sokoban.Solve(t.Context(), l)
		formattest.WantInvalid(t, "", err, "there is no level")
	}
}

func TestLimits(t *testing.T) {
	l := mustLevel(t, stocktaking...)
	for _, objective := range objectives {
		least := 20
		if objective == sokoban.Moves {
			least = 95
		}
		limits := []astar.Limits{{Cost: new(float64(least) - 0.5)}, {Cost: new(0.0)}}
		for n := range 15 {
			limits = append(limits, astar.Limits{Expansions: &n}, astar.Limits{States: &n})
		}
		for _, limit := range limits {
			res, err := sokoban.SolveWith(t.Context(), l, sokoban.Options{Objective: objective, Limits: limit})
			if !errors.Is(err, astar.ErrLimit) || res.Optimal || limit.Expansions != nil && res.Expanded != *limit.Expansions {
				t.Errorf("%s: got %+v, %v, want a limit", objective, res, err)
			}
			if replay(t, l, res); res.Expanded > 10 && res.Pushes == 0 {
				t.Errorf("%s: no partial solution with %v", objective, err)
			}
		}
		res, err := sokoban.SolveWith(t.Context(), l, sokoban.Options{Objective: objective, Limits: astar.Limits{Cost: new(float64(least))}})
		if err != nil || res.Cost != least {
			t.Errorf("%s: got %+v, %v within a cost of %d", objective, res, err, least)
		}
	}
}

// The parallel tests wait for this one, so it sees only its own allocations.
func TestAllocatesNoMoreThanAllowed(t *testing.T) {
	levels := []*sokoban.Level{hall(t, 14, 25), hall(t, 60, 200), hall(t, sokoban.MaxSide, 4000)}
	for _, l := range levels {
		for _, objective := range objectives {
			for _, limit := range []int64{1 << 20, 12 << 20} {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				_, err := sokoban.SolveWith(t.Context(), l, sokoban.Options{Objective: objective, MaxMemory: limit})
				runtime.ReadMemStats(&after)
				if used := int64(after.TotalAlloc - before.TotalAlloc); used > limit || err != nil && !errors.Is(err, astar.ErrLimit) {
					t.Errorf("%s, %d boxes: %v after %d of %d bytes", objective, l.Boxes(), err, used, limit)
				}
			}
		}
	}
}

// impatient is a context that ends once it has been asked a few times.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestCancelsAtAnyStage(t *testing.T) {
	l := hall(t, 40, 100)
	for _, objective := range objectives {
		for patience := 0; patience < 300; patience += 1 + patience/4 {
			res, err := sokoban.SolveWith(&impatient{t.Context(), patience}, l, sokoban.Options{Objective: objective})
			if !errors.Is(err, astar.ErrCanceled) || !errors.Is(err, context.DeadlineExceeded) {
				t.Fatalf("%s, patience %d: got %+v, %v", objective, patience, res, err)
			}
		}
	}
}

func TestSameAnswerEveryTime(t *testing.T) {
	l := mustLevel(t, stocktaking...)
	for _, objective := range objectives {
		results := make(chan sokoban.Result)
		for range 2 {
			go func() {
				res, _ := sokoban.SolveWith(t.Context(), l, sokoban.Options{Objective: objective})
				results <- res
			}()
		}
		if a, b := <-results, <-results; a != b || a.Moves == "" {
			t.Errorf("%s: %+v, then %+v", objective, a, b)
		}
	}
}
