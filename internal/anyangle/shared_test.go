package anyangle_test

import (
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/anyangle"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/shared"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// load returns every nth row of a scenario file, and its map.
func load(t testing.TB, name string, nth int) (p plan, rows []movingai.Scenario) {
	open := func(name string) *strings.Reader {
		return strings.NewReader(string(must(os.ReadFile(shared.Path(t, "grid/"+name)))))
	}
	stem, _, _ := strings.Cut(name, ".")
	g := must(movingai.Decode(open(stem+".map"), movingai.Options{}))
	for row, err := range movingai.Scenarios(open(name)) {
		if (must(row, err).Line-2)%nth == 0 {
			rows = append(rows, row)
		}
	}
	size := g.Bounds().Size()
	return newPlan(size.X, size.Y, func(x, y int) bool { return g.Cost(image.Pt(x, y)) != grid.Wall }), rows
}

func TestAurora(t *testing.T) {
	p, rows := load(t, "Aurora.anyangle.scen", 2990/shared.Rounds(2990))
	m := p.build()
	var s anyangle.Searcher
	for _, row := range rows {
		err := search(&s, m, frontier.Limits{}, row.From, row.To).Err()
		path := s.Path(nil)
		// The published lengths are float32, some printed to six digits.
		if got := pathLength(path); err != nil || math.Abs(got-row.Length) > 5e-6*row.Length || !m.Walkable(path) {
			t.Errorf("line %d: length %v, error %v; want %v", row.Line, got, err, row.Length)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, name := range []string{
		"Aurora.anyangle", "brc202d.map", "Aftershock.map", "AR0011SR.map",
		"maze512-8-0.map", "16room_000.map", "random512-10-0.map", "Berlin_0_1024.map",
	} {
		b.Run(name, func(b *testing.B) {
			p, rows := load(b, name+".scen", 10)
			m := p.build()
			var s anyangle.Searcher
			var path []image.Point
			expanded := 0
			for b.Loop() {
				for _, row := range rows {
					expanded += search(&s, m, frontier.Limits{}, row.From, row.To).Expanded
					path = s.Path(path)
				}
			}
			queries := float64(b.N * len(rows))
			b.ReportMetric(b.Elapsed().Seconds()*1e6/queries, "µs/query")
			b.ReportMetric(float64(expanded)/queries, "expanded/query")
		})
	}
}

func BenchmarkNewMap(b *testing.B) {
	p, _ := load(b, "Aurora.anyangle.scen", 10)
	for b.Loop() {
		p.build()
	}
}
