package sokoban

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/astar/astar/internal/frontier"
)

// The largest level that [FromRows] accepts.
const (
	MaxSide  = 256 // rows, and squares in a row
	MaxBoxes = 8192
)

// A Level is a warehouse with its boxes and player: a puzzle, or any position
// on the way to solving one. It never changes, so goroutines may share it.
type Level struct {
	width   int
	squares []square // row after row
	player  int
}

// A square is a set of flags.
type square uint8

const (
	boxSquare square = 1 << iota
	goalSquare
	playerSquare // only while reading and writing symbols
	wallSquare
	innerSquare // the player could walk here if there were no boxes
	outerSquare // beyond the walls, where boxes and goals are decoration
)

// symbols is indexed by a square's first four flags.
const symbols = " $.*@?+?#"

func (s square) is(flags square) bool { return s&flags != 0 }

// A direction indexes "lurd".
type direction uint8

const (
	left direction = iota
	up
	right
	down
	directions
)

const walkLetters, pushLetters = "lurd", "LURD"

func (d direction) opposite() direction { return d ^ 2 }

// FromRows returns the level that the rows draw: # is a wall, @ the player,
// $ a box, . a goal, * a box on a goal, + the player on a goal, and a space,
// - or _ is floor. Rows may differ in length.
//
// A level has one player, walls all round, and as many goals as boxes; those
// outside the walls are decoration. Anything else is an astar.ErrInvalid.
func FromRows(rows ...string) (*Level, error) {
	l := &Level{}
	for _, row := range rows {
		l.width = max(l.width, len(strings.TrimRight(row, " ")))
	}
	if l.width > MaxSide || len(rows) > MaxSide {
		return nil, frontier.Invalidf("the level is %d×%d: the limit is %d×%[3]d", l.width, len(rows), MaxSide)
	}
	if err := l.read(rows); err != nil {
		return nil, err
	}
	if err := l.markRegions(); err != nil {
		return nil, err
	}
	if err := l.checkBoxes(); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Level) read(rows []string) error {
	l.squares = make([]square, l.width*len(rows))
	players := 0
	for y, row := range rows {
		for x, symbol := range row {
			if symbol == ' ' || symbol == '-' || symbol == '_' {
				continue
			}
			flags, i := strings.IndexRune(symbols, symbol), y*l.width+x
			if flags < 0 || symbol == '?' {
				return frontier.Invalidf("%s: %q is not a square: use # @ + $ * . and a space, - or _", l.place(i), symbol)
			}
			l.squares[i] = square(flags) &^ playerSquare
			if square(flags).is(playerSquare) {
				l.player = i
				players++
			}
		}
	}
	if players != 1 {
		return frontier.Invalidf("the level has %d players (@ or +): it needs one", players)
	}
	return nil
}

func (l *Level) markRegions() error {
	l.fill(l.player, innerSquare)
	for i, s := range l.squares {
		if p := l.point(i); p.In(l.Bounds().Inset(1)) || s.is(wallSquare) {
			continue
		}
		if s.is(innerSquare) {
			return frontier.Invalidf("the walls do not enclose the player, who can leave at %s", l.place(i))
		}
		l.fill(i, outerSquare)
	}
	return nil
}

// fill marks the squares that no wall parts from start.
func (l *Level) fill(start int, mark square) {
	for pending := []int{start}; len(pending) > 0; {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if l.squares[i].is(wallSquare | mark) {
			continue
		}
		l.squares[i] |= mark
		for d := range directions {
			if l.point(i).Add(steps[d]).In(l.Bounds()) {
				pending = append(pending, l.beside(i, d))
			}
		}
	}
}

func (l *Level) checkBoxes() error {
	switch boxes, goals := l.count(boxSquare), l.count(goalSquare); {
	case boxes != goals:
		return frontier.Invalidf("boxes and goals must match in number: the level has %d and %d", boxes, goals)
	case boxes == 0:
		return frontier.Invalidf("the level has no boxes")
	case boxes > MaxBoxes:
		return frontier.Invalidf("the level has %d boxes: the limit is %d", boxes, MaxBoxes)
	}
	return nil
}

// count returns how many squares within the walls have all the flags.
func (l *Level) count(flags square) int {
	n := 0
	for _, s := range l.squares {
		if s&(flags|outerSquare) == flags {
			n++
		}
	}
	return n
}

var steps = [directions]image.Point{left: {-1, 0}, up: {0, -1}, right: {1, 0}, down: {0, 1}}

func (l *Level) point(i int) image.Point       { return image.Pt(i%l.width, i/l.width) }
func (l *Level) beside(i int, d direction) int { return i + steps[d].X + steps[d].Y*l.width }

// place names a square for a message.
func (l *Level) place(i int) string {
	return fmt.Sprintf("row %d, column %d", l.point(i).Y+1, l.point(i).X+1)
}

// Bounds returns the level's size. (0,0) is the first square of the first row.
func (l *Level) Bounds() image.Rectangle {
	return image.Rect(0, 0, l.width, len(l.squares)/max(l.width, 1))
}

// Inside reports whether the player could walk to p if there were no boxes.
// That tells the warehouse's floor from the space around it.
func (l *Level) Inside(p image.Point) bool {
	return p.In(l.Bounds()) && l.squares[p.Y*l.width+p.X].is(innerSquare)
}

// Boxes returns the number of boxes, without those outside the walls.
func (l *Level) Boxes() int { return l.count(boxSquare) }

// Solved reports whether every box is on a goal.
func (l *Level) Solved() bool { return l.Boxes() == l.count(boxSquare|goalSquare) }

// Rows draws the level in the standard symbols, with a space for floor and
// none at the end of a row.
func (l *Level) Rows() []string {
	drawn := make([]byte, len(l.squares))
	for i, s := range l.squares {
		if i == l.player {
			s |= playerSquare
		}
		drawn[i] = symbols[s&^(innerSquare|outerSquare)]
	}
	var rows []string
	for row := range slices.Chunk(drawn, max(l.width, 1)) {
		rows = append(rows, string(bytes.TrimRight(row, " ")))
	}
	return rows
}

// String returns the [Level.Rows], one a line.
func (l *Level) String() string { return strings.Join(l.Rows(), "\n") }

// Play returns the position after some moves, such as a solution: l, u, r or d,
// in either case. A move that the rules forbid is an astar.ErrInvalid.
func (l *Level) Play(moves string) (*Level, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	after := &Level{l.width, slices.Clone(l.squares), l.player}
	for i := range len(moves) {
		if complaint := after.step(moves[i]); complaint != "" {
			return nil, frontier.Invalidf("move %d, %q from %s, %s", i+1, moves[i], after.place(after.player), complaint)
		}
	}
	return after, nil
}

// step makes a move in place, or says what is wrong with it.
func (l *Level) step(letter byte) (complaint string) {
	index := strings.IndexByte(walkLetters+pushLetters, letter)
	if index < 0 {
		return "is not one of l, u, r and d"
	}
	d := direction(index) % directions
	to := l.beside(l.player, d)
	if l.squares[to].is(wallSquare) {
		return "walks into a wall"
	}
	if l.squares[to].is(boxSquare) {
		beyond := l.beside(to, d)
		if l.squares[beyond].is(wallSquare | boxSquare) {
			return "pushes a box that is blocked"
		}
		l.squares[to] &^= boxSquare
		l.squares[beyond] |= boxSquare
	}
	l.player = to
	return ""
}

func (l *Level) check() error {
	if l == nil || l.width == 0 {
		return frontier.Invalidf("there is no level: make one with FromRows")
	}
	return nil
}
