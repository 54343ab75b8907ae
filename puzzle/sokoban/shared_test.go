package sokoban_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/puzzle/sokoban"
)

// solveCollection calls check for each level that a few expansions solve, and
// wants at least so many in a hundred to be.
func solveCollection(t *testing.T, name string, objective sokoban.Objective, percent int, check func(number, cost int)) {
	t.Helper()
	if testing.Short() {
		t.Skip("solves a whole collection")
	}
	entries, err := query.OpenLevels(shared.Path(t, "puzzle/"+name))
	if err != nil {
		t.Fatal(err)
	}
	solved := 0
	for _, e := range entries {
		if e.Err != nil {
			t.Fatal(e.Err)
		}
		res, err := sokoban.SolveWith(t.Context(), e.Level, sokoban.Options{Objective: objective, Limits: astar.Limits{Expansions: new(30_000)}})
		if err == nil {
			solved++
			check(e.Number, res.Cost)
		} else if res.Expanded != 30_000 {
			t.Errorf("level %d: %v", e.Number, err)
		}
	}
	if 100*solved < percent*len(entries) {
		t.Errorf("solved %d of %d, want %d%%", solved, len(entries), percent)
	}
}

func TestKnownOptima(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Microban_155.xsb", "boxoban_hard_000.txt"} {
		for column, objective := range []sokoban.Objective{sokoban.Pushes, sokoban.Moves} {
			t.Run(name+"/"+string(objective), func(t *testing.T) {
				table, err := os.ReadFile(shared.Path(t, "puzzle/"+strings.TrimSuffix(name, filepath.Ext(name))+"_optimal.tsv"))
				if err != nil {
					t.Fatal(err)
				}
				rows := strings.Split(string(table), "\n")
				solveCollection(t, name, objective, 75, func(number, cost int) {
					if want := strings.Fields(rows[number])[1+column]; want != "?" && want != strconv.Itoa(cost) {
						t.Errorf("level %d costs %d, want %s", number, cost, want)
					}
				})
			})
		}
	}
}

func TestAnySolvesLargeLevels(t *testing.T) {
	t.Parallel()
	solveCollection(t, "Sasquatch_50.xsb", sokoban.Any, 40, func(int, int) {})
	solveCollection(t, "Microban_III.slc", sokoban.Any, 85, func(int, int) {})
}
