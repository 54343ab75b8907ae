package tiles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/frontier"
)

const (
	minSide  = 2
	maxSide  = 5
	maxCells = maxSide * maxSide
)

// directions are the ways the blank can go, in the order they are tried.
const directions = "LURD"

const (
	left = iota
	up
	right
	down
)

// Board is an arrangement of tiles with 2 to 5 rows and columns. It is an
// immutable value, and == tells whether two are the same.
type Board struct {
	tiles [maxCells]uint8 // by cell, row by row
	blank uint8           // the cell that holds 0
	shape
}

// New returns the board with the given tiles, row by row. 0 is the blank.
func New(width, height int, tiles []int) (Board, error) {
	s, err := newShape(width, height)
	if err != nil {
		return Board{}, err
	}
	if len(tiles) != s.cells() {
		return Board{}, frontier.Invalidf("a %s board has %d cells, counting the blank, and this has %d", s.size(), s.cells(), len(tiles))
	}
	b := Board{shape: s}
	var copies [maxCells]int
	for cell, tile := range tiles {
		if tile < 0 || tile >= len(tiles) {
			return Board{}, frontier.Invalidf("a %s board has no tile %d: use 1 to %d, and 0 for the blank", s.size(), tile, len(tiles)-1)
		}
		copies[tile]++
		b.tiles[cell] = uint8(tile)
		if tile == 0 {
			b.blank = uint8(cell)
		}
	}
	if missing := slices.Index(copies[:len(tiles)], 0); missing >= 0 {
		repeated := slices.IndexFunc(copies[:], func(n int) bool { return n > 1 })
		return Board{}, frontier.Invalidf("%s appears more than once, and %s is missing", tileName(repeated), tileName(missing))
	}
	return b, nil
}

func tileName(tile int) string {
	if tile == 0 {
		return "the blank"
	}
	return "tile " + strconv.Itoa(tile)
}

// BlankLast returns the usual goal: the tiles in order, then the blank. For a
// size that no board has it returns the zero Board.
func BlankLast(width, height int) Board { return inOrder(width, height, 1) }

// BlankFirst is like [BlankLast], with the blank before the tiles, as in most
// research papers.
func BlankFirst(width, height int) Board { return inOrder(width, height, 0) }

func inOrder(width, height, first int) Board {
	s, err := newShape(width, height)
	if err != nil {
		return Board{}
	}
	b := Board{shape: s, blank: uint8(first * (s.cells() - 1))}
	for cell := range s.cells() {
		b.tiles[cell] = uint8((first + cell) % s.cells())
	}
	return b
}

// Width returns the number of columns.
func (b Board) Width() int { return int(b.width) }

// Height returns the number of rows.
func (b Board) Height() int { return int(b.height) }

// Tile returns the tile in column x of row y, counted from the top left: 0 for
// the blank, and -1 outside the board.
func (b Board) Tile(x, y int) int {
	if !b.holds(x, y) {
		return -1
	}
	return int(b.tiles[b.cell(x, y)])
}

// String returns the board on one line, as in "1 2 3 / 4 5 0". [Parse] reads it back.
func (b Board) String() string {
	var text strings.Builder
	for cell, tile := range b.tiles[:b.cells()] {
		switch {
		case cell%b.Width() > 0:
			text.WriteString(" ")
		case cell > 0:
			text.WriteString(" / ")
		}
		text.WriteString(strconv.Itoa(int(tile)))
	}
	return text.String()
}

// Play returns the board after some moves, such as a solution: L, U, R or D, the
// way the blank goes. A move that is not possible is an astar.ErrInvalid.
func (b Board) Play(moves string) (Board, error) {
	for i := range len(moves) {
		var ok bool
		if b, ok = b.move(moves[i]); !ok {
			return Board{}, frontier.Invalidf("move %d, %q, is not possible", i+1, moves[i])
		}
	}
	return b, nil
}

// move returns b and false if there is no such move.
func (b Board) move(m byte) (Board, bool) {
	direction := strings.IndexByte(directions, m)
	if direction < 0 || b == (Board{}) {
		return b, false
	}
	return b.slide(direction)
}

func (b Board) slide(direction int) (Board, bool) {
	to, ok := b.neighbor(int(b.blank), direction)
	if ok {
		b.tiles[b.blank], b.tiles[to], b.blank = b.tiles[to], 0, uint8(to)
	}
	return b, ok
}

// neighbors visits the boards that are one move away, as astar.Problem asks.
func (b Board) neighbors(visit func(next Board, cost int)) {
	for direction := range len(directions) {
		if next, ok := b.slide(direction); ok {
			visit(next, 1)
		}
	}
}

// replay returns the boards that moves lead through, and which visit of neighbors
// each move is. If one is illegal it returns nil.
func (b Board) replay(moves string) (path []Board, edges []int) {
	path, edges = append(make([]Board, 0, len(moves)+1), b), make([]int, len(moves))
	for i := range len(moves) {
		next, ok := path[i].move(moves[i])
		if !ok {
			return nil, nil
		}
		for earlier := range strings.IndexByte(directions, moves[i]) {
			_, visited := b.neighbor(int(path[i].blank), earlier)
			edges[i] += oneIf(visited)
		}
		path = append(path, next)
	}
	return path, edges
}

// homes returns, for each cell, the cell where goal has its tile. Searches see
// only this, so all goals with the blank in the same cell are alike to them.
func (b Board) homes(goal Board) (homes [maxCells]uint8) {
	var homeOf [maxCells]uint8
	for cell, tile := range goal.tiles[:goal.cells()] {
		homeOf[tile] = uint8(cell)
	}
	for cell, tile := range b.tiles[:b.cells()] {
		homes[cell] = homeOf[tile]
	}
	return homes
}

// Reaches reports whether some moves turn b into goal.
//
// A move swaps two cells and takes the blank one step, so the parities of the
// permutation and of the blank's distance change together. Every board on which
// they agree can be solved (Johnson and Story 1879).
func (b Board) Reaches(goal Board) bool {
	if b.shape != goal.shape || b == (Board{}) {
		return false
	}
	homes, swaps := b.homes(goal), 0
	for cell := range uint8(b.cells()) {
		for home := homes[cell]; home != cell; home = homes[cell] {
			homes[cell], homes[home] = homes[home], home
			swaps++
		}
	}
	return swaps%2 == b.distance(int(b.blank), int(goal.blank))%2
}
