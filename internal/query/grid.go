package query

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Grid is the [Space] of a grid.
type Grid struct {
	Map *grid.Grid
	// Options holds those that [Settings] does not.
	Options grid.Options
	// RowCol reads and writes a cell as row,column in place of x,y.
	RowCol bool

	origin      image.Point  // of the grid, in the coordinates that users know
	start, goal *image.Point // that its file marks
}

// ordered swaps a cell between x,y and the order in which users write it.
func (g *Grid) ordered(p image.Point) image.Point {
	if g.RowCol {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// cellAt returns the cell that a user means by two numbers.
func (g *Grid) cellAt(a, b int) image.Point { return g.ordered(image.Pt(a, b)).Sub(g.origin) }

// explain adds what is needed to read the cells in the library's messages.
func (g *Grid) explain(err error) error {
	if g.origin != (image.Point{}) && StatusOf(err) == Invalid {
		return fmt.Errorf("%w, counting from the map's corner at (x %d, y %d)", err, g.origin.X, g.origin.Y)
	}
	return err
}

// Name returns "x,y".
func (g *Grid) Name(p image.Point) string { return string(g.appendPair(nil, p)) }

// AppendJSON appends [x,y].
func (g *Grid) AppendJSON(buffer []byte, p image.Point) []byte {
	return append(g.appendPair(append(buffer, '['), p), ']')
}

// AddDetails adds nothing.
func (g *Grid) AddDetails(o Object, _ *Solution[image.Point]) Object { return o }

func (g *Grid) appendPair(buffer []byte, p image.Point) []byte {
	p = g.ordered(p.Add(g.origin))
	return appendInt(append(appendInt(buffer, p.X), ','), p.Y)
}

// ParseCell reads "3,4", "3 4" or "(3, 4)".
func (g *Grid) ParseCell(text string) (image.Point, error) {
	var n [2]int
	if !parseInts(text, n[:]) {
		return image.Point{}, frontier.Invalidf("%s is not a cell: write two whole numbers, such as 3,4", textfile.Quote([]byte(text)))
	}
	return g.cellAt(n[0], n[1]), nil
}

// scenarioFields is how many fields a .scen row has at least.
const scenarioFields = 9

// Header knows x and y, and column and row.
func (g *Grid) Header() Header {
	h := Header{places: 2, axes: []axis{xAxis, yAxis}, example: "start_x,start_y,goal_x,goal_y"}
	if g.RowCol {
		slices.Reverse(h.axes)
	}
	return h
}

// ParseRequest reads two cells, or a row of a Moving AI .scen file.
func (g *Grid) ParseRequest(line string) (Request[image.Point], error) {
	var n [4]int
	from, to, twoColumns := strings.Cut(strings.TrimSpace(line), "\t")
	twoColumns = twoColumns && !strings.Contains(to, "\t")
	switch {
	case twoColumns && parseInts(from, n[:2]) && parseInts(to, n[2:]), !twoColumns && parseInts(line, n[:]):
		return Request[image.Point]{From: g.cellAt(n[0], n[1]), To: g.cellAt(n[2], n[3])}, nil
	case movingai.IsVersion([]byte(line)):
		return Request[image.Point]{}, ErrNoRequest
	}
	scenario, err := movingai.ParseScenario([]byte(line))
	switch size := g.Map.Bounds().Size(); {
	case err != nil && len(strings.Fields(line)) < scenarioFields-2:
		err = frontier.Invalidf("%s is not a query: write two cells with a tab between them, such as 3,4 and 10,2", textfile.Quote([]byte(line)))
	case err == nil && size != image.Pt(scenario.Width, scenario.Height):
		err = frontier.Invalidf("the row is for a %d×%d map, and this one is %d×%d", scenario.Width, scenario.Height, size.X, size.Y)
	}
	return Request[image.Point]{From: scenario.From, To: scenario.To, Matches: scenario.Matches}, err
}

func (g *Grid) options(s Settings) grid.Options {
	o := g.Options
	o.Algorithm, o.Heuristic, o.Weight, o.Limits = s.Algorithm, grid.Heuristic(s.Heuristic), s.Weight, s.Limits
	return o
}

// Warm builds the grid's tables.
func (g *Grid) Warm(_ context.Context, s Settings, _ int) error { return g.Map.Warm(g.options(s)) }

// NewSolver returns a solver with a searcher of its own.
func (g *Grid) NewSolver(s Settings) (Solver[image.Point], error) {
	return g.SolverOn(g.Map.NewSearcher(), s)
}

// SolverOn is NewSolver for a caller that wants to look at the searcher afterwards.
func (g *Grid) SolverOn(searcher *grid.Searcher, s Settings) (Solver[image.Point], error) {
	options := g.options(s)
	var goals []image.Point
	return func(ctx context.Context, request Request[image.Point]) (Solution[image.Point], error) {
		options.Trace = request.Trace
		// Unlike Find, Start builds no table that a single query would not repay.
		goals = append(append(goals[:0], request.To), request.OtherGoals...)
		searcher.StartAny(request.From, goals, options)
		searcher.Step(ctx, math.MaxInt)
		result, err := searcher.Result()
		return Solution[image.Point]{Result: result}, g.explain(err)
	}, g.Map.Check(options)
}
