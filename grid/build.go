package grid

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// The largest grid has MaxCells cells (16,384 × 16,384) and no side over MaxSide.
const (
	MaxCells = 1 << 28
	MaxSide  = 1 << 20
)

// CheckSize returns an error if no grid can have this size.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return frontier.Invalidf("a %d×%d grid has no cells", width, height)
	case width > MaxSide || height > MaxSide || width > MaxCells/height:
		return frontier.Invalidf("a %d×%d grid is too large: the limit is %d cells (16384×16384), and %d a side",
			width, height, MaxCells, MaxSide)
	}
	return nil
}

// New returns a grid without walls, in which every cell costs 1.
func New(width, height int) (*Grid, error) {
	return FromFunc(width, height, func(int, int) float64 { return 1 })
}

// FromFunc returns a grid whose cells cost what the function says: [Wall], or
// a positive number. It asks once for each cell, row by row.
func FromFunc(width, height int, cost func(x, y int) float64) (*Grid, error) {
	return fromRowCosts(width, height, func(y int, row []float64) {
		for x := range row {
			row[x] = cost(x, y)
		}
	})
}

func fromRowCosts(width, height int, fill func(y int, row []float64)) (*Grid, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	costs := make([]float64, width)
	g := &Grid{width: width, height: height, stride: int32(width + 1)}
	for d, step := range steps {
		g.offsets[d] = int32(step.Y)*g.stride + int32(step.X)
	}
	const slack = 8 // for reading eight cells at a time
	g.floor = make([]uint8, (height+2)*(width+1)+1+slack)
	for y := range height {
		first := g.cell(image.Pt(0, y))
		row := g.floor[first:][:width]
		fill(y, costs)
		for x, c := range costs {
			if c == Wall {
				continue
			}
			if c != g.ground.usual { // which every cell has to begin with
				if err := checkCost(image.Pt(x, y), c); err != nil {
					return nil, err
				}
				g.storeCost(first+int32(x), c)
			}
			row[x] = 1
		}
	}
	g.findNeighbors()
	g.findSlopes()
	return g, nil
}

// FromRows returns the grid that the rows draw, in the symbols of [CellCost].
// Each symbol is a [Terrain].
func FromRows(rows ...string) (*Grid, error) {
	width := 0
	for y, row := range rows {
		for x := range len(row) {
			if _, ok := CellCost(row[x]); !ok {
				symbol, _ := utf8.DecodeRuneInString(row[x:])
				return nil, frontier.Invalidf("row %d, column %d: unknown symbol %q: use . for floor, # for a wall or 1-9 for a cost", y, x, symbol)
			}
		}
		if width = len(rows[0]); len(row) != width {
			return nil, raggedError(y, len(row), width)
		}
	}
	costs := Costs{}
	for _, symbol := range []byte(".#123456789") {
		costs[Terrain(symbol)], _ = CellCost(symbol)
	}
	return FromTerrain(width, len(rows), costs, func(x, y int) Terrain {
		if symbol := rows[y][x]; symbol != 'S' && symbol != 'G' {
			return Terrain(symbol)
		}
		return '.'
	})
}

// CellCost returns what a symbol in a drawn grid means: . is floor, # a wall,
// 1 to 9 a cost, and S and G are floor that marks the ends of a path.
func CellCost(symbol byte) (cost float64, ok bool) {
	switch {
	case symbol == '.' || symbol == 'S' || symbol == 'G':
		return 1, true
	case symbol >= '1' && symbol <= '9':
		return float64(symbol - '0'), true
	}
	return Wall, symbol == '#'
}

// Cells says what the numbers in a matrix mean.
type Cells string

const (
	// CellsAuto takes a matrix of 0s and 1s for walls, as textbooks do, and one
	// with no 0 and a value above 1 for costs. Any other is [ErrAmbiguous].
	CellsAuto Cells = ""
	// CellsWalls takes 0 for floor and any other number for a wall.
	CellsWalls Cells = "walls"
	// CellsCosts takes 0 for a wall and any other number for a cost.
	CellsCosts Cells = "costs"
)

// ErrAmbiguous is the [astar.ErrInvalid] for a matrix that [CellsAuto] cannot read.
var ErrAmbiguous = frontier.Invalidf("the matrix is ambiguous: its numbers could mark walls (0 is floor) or be costs (0 is a wall)")

// FromMatrix returns the grid whose cell (x,y) is matrix[y][x].
func FromMatrix[T astar.Cost](matrix [][]T, cells Cells) (*Grid, error) {
	width := 0
	binary, hasZero, aboveOne := true, false, false
	for y, row := range matrix {
		if width = len(matrix[0]); len(row) != width {
			return nil, raggedError(y, len(row), width)
		}
		if x := slices.IndexFunc(row, func(v T) bool { return !frontier.Valid(v) }); x >= 0 {
			return nil, checkCost(image.Pt(x, y), float64(row[x]))
		}
		for _, v := range row {
			binary, hasZero, aboveOne = binary && (v == 0 || v == 1), hasZero || v == 0, aboveOne || v > 1
		}
	}
	switch {
	case cells == CellsWalls, cells == CellsAuto && binary:
		return FromFunc(width, len(matrix), func(x, y int) float64 {
			if matrix[y][x] != 0 {
				return Wall
			}
			return 1
		})
	case cells == CellsCosts, cells == CellsAuto && !hasZero && aboveOne:
		return FromFunc(width, len(matrix), func(x, y int) float64 { return float64(matrix[y][x]) })
	case cells == CellsAuto:
		return nil, ErrAmbiguous
	}
	return nil, frontier.Invalidf("unknown kind of cells %q: use walls or costs", string(cells))
}

func raggedError(y, length, width int) error {
	return frontier.Invalidf("row %d has %d cells, but row 0 has %d", y, length, width)
}

func checkCost(p image.Point, cost float64) error {
	if !frontier.Valid(cost) {
		return frontier.Invalidf("the cell (x %d, y %d) is %v: a cost must be finite and not negative", p.X, p.Y, cost)
	}
	return nil
}
