package query

// The fields of a request for a grid.

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// A Cell is two numbers, in the order and from the origin that users know.
type Cell [2]int

// UnmarshalJSON reads [x,y].
func (c *Cell) UnmarshalJSON(text []byte) error {
	if parseNumbers(text, c[:], len(c)) == 0 {
		return fmt.Errorf("%s is not a cell: write two whole numbers, such as [3,4]", textfile.Quote(text))
	}
	return nil
}

// GridUnit says who moves on a grid, and who is in the way.
type GridUnit struct {
	Moves    Word            `json:"moves"`
	Diagonal Word            `json:"diagonal"`
	Size     *int            `json:"size"`
	Costs    map[string]Word `json:"costs"`
	Block    Several[Cell]   `json:"block"`
	RowCol   bool            `json:"row_col"`
}

// GridShape says where a path may end, and what it should look like.
type GridShape struct {
	Within      float64 `json:"within"`
	Nearest     bool    `json:"nearest"`
	Waypoints   bool    `json:"waypoints"`
	Straight    bool    `json:"straight"`
	TurnPenalty float64 `json:"turn_penalty"`
	Smooth      bool    `json:"smooth"`
	AnyAngle    bool    `json:"any_angle"`
}

// NewGrid returns the space that a request asks for.
func NewGrid(file GridFile, unit GridUnit, shape GridShape) (*Grid, error) {
	g := &Grid{RowCol: unit.RowCol, Options: grid.Options{
		Moves: grid.Moves(unit.Moves), Within: shape.Within, Nearest: shape.Nearest, Waypoints: shape.Waypoints,
		Straight: shape.Straight, TurnPenalty: shape.TurnPenalty, Smooth: shape.Smooth, AnyAngle: shape.AnyAngle,
	}}
	if err := g.SetUnit(string(unit.Diagonal), unit.Size); err != nil {
		return nil, err
	}
	var costs []string
	for _, terrain := range slices.Sorted(maps.Keys(unit.Costs)) {
		costs = append(costs, terrain+"="+string(unit.Costs[terrain]))
	}
	err := g.Use(file, costs)
	g.Options.Blocked = g.Cells(unit.Block)
	return g, err
}

// SetUnit sets the length of a diagonal step and, unless it is nil, the size of the unit.
func (g *Grid) SetUnit(diagonal string, size *int) error {
	if g.Options.UnitDiagonals = diagonal == "1"; !slices.Contains([]string{"", "sqrt2", "1"}, diagonal) {
		return frontier.Invalidf("the diagonal is %s: use sqrt2 or 1", textfile.Quote(diagonal))
	}
	if size != nil {
		if g.Options.Size = *size; *size == 0 {
			return frontier.Invalidf("the size is 0: a unit covers at least one cell")
		}
	}
	return nil
}

// Cells returns the cells that a user means.
func (g *Grid) Cells(cells []Cell) (points []image.Point) {
	for _, c := range cells {
		points = append(points, g.cellAt(c[0], c[1]))
	}
	return points
}

// Request returns the query between cells or, where there are none, those that the map marks.
func (g *Grid) Request(starts, goals []image.Point) (Request[image.Point], error) {
	request, err := requestBetween(orMarked(starts, g.start), orMarked(goals, g.goal))
	if err != nil {
		err = fmt.Errorf("%w, or mark the ends with S and G in a text grid", err)
	}
	return request, err
}

// FieldSources returns the cells that a field spreads from or, if inward, leads to.
func (g *Grid) FieldSources(starts, goals []image.Point) (sources []image.Point, inward bool, err error) {
	sources = orMarked(starts, g.start)
	if inward = len(goals) > 0 || len(sources) == 0; inward {
		sources = orMarked(goals, g.goal)
	}
	if len(sources) == 0 || len(starts) > 0 && len(goals) > 0 {
		err = frontier.Invalidf("a field needs cells in from or in to, but not both")
	}
	return sources, inward, err
}

func orMarked(cells []image.Point, marked *image.Point) []image.Point {
	if len(cells) == 0 && marked != nil {
		return []image.Point{*marked}
	}
	return cells
}
