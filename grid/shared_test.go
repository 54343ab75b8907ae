package grid_test

import (
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

func TestSharedCases(t *testing.T) {
	point := func(p [2]int) image.Point { return image.Pt(p[0], p[1]) }
	for _, c := range shared.Cases[[2]int](t, "grid") {
		t.Run(c.Name, func(t *testing.T) {
			g, err := grid.FromRows(c.Rows...)
			if err != nil {
				c.Check(t, 0, err)
				return
			}
			for _, algorithm := range []astar.Algorithm{astar.Auto, astar.Auto, astar.AStar, astar.Dijkstra} {
				result, err := g.FindWith(t.Context(), point(c.From), point(c.To), grid.Options{Moves: grid.Moves(c.Moves), Algorithm: algorithm})
				c.Check(t, result.Cost, err)
				if c.Expect.Path != nil && !slices.EqualFunc(result.Path, c.Expect.Path, func(a image.Point, b [2]int) bool { return a == point(b) }) {
					t.Fatalf("path %v, want %v", result.Path, c.Expect.Path)
				}
			}
		})
	}
}

func open(t *testing.T, name string) io.Reader {
	file := must(os.Open(name))
	t.Cleanup(func() { must(0, file.Close()) })
	return file
}

func TestPublishedLengths(t *testing.T) {
	if testing.Short() {
		t.Skip("answers tens of thousands of queries")
	}
	for _, name := range must(filepath.Glob(shared.Path(t, "grid/*.map.scen"))) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			load := func() *grid.Grid {
				return must(movingai.Decode(open(t, strings.TrimSuffix(name, ".scen")), movingai.Options{}))
			}
			warm, cold, prepared := load().NewSearcher(), load().NewSearcher(), load()
			must(0, prepared.Prepare(t.Context(), grid.Options{}, nil))
			prepared = reload(prepared)
			for query, err := range movingai.Scenarios(open(t, name)) {
				check := func(result grid.Result, err error) {
					if err != nil || !query.Matches(result.Cost) {
						t.Fatalf("line %d by %s: %v, %v; want %v", query.Line, result.Engine, result.Cost, err, query.Length)
					}
				}
				must(0, err)
				check(warm.Find(t.Context(), query.From, query.To, grid.Options{}))
				check(prepared.Find(t.Context(), query.From, query.To))
				cold.Start(query.From, query.To, grid.Options{})
				cold.Step(t.Context(), math.MaxInt)
				check(cold.Result())
				if query.Line%40 == 0 {
					check(warm.Find(t.Context(), query.From, query.To, grid.Options{Algorithm: astar.AStar}))
				}
			}
		})
	}
}
