package grid

import (
	"image"
	"math/bits"
)

// direction is one of the eight steps from a cell. Opposites are neighbours in
// the list, and sweeping directions come late: they are pushed last, so a
// stack of ties follows them first, and heads straight for the goal.
type direction uint8

const (
	north direction = iota
	south
	west
	east
	northWest
	southEast
	northEast
	southWest
	noDirection // how the start is reached

	directions = 8
	straights  = 4
)

var steps = [directions]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}

// dirSet has a bit for each direction.
type dirSet = uint8

const allDirections, diagonals dirSet = 0xff, 0xf0

// sidesOf holds, for each diagonal in turn, the straight directions that flank it.
var sidesOf = [straights][2]direction{{north, west}, {south, east}, {north, east}, {south, west}}

// eachByte, times a byte, repeats it for eight cells or sets at once.
const eachByte = 0x0101010101010101

func (d direction) opposite() direction { return d ^ 1 }
func (d direction) set() dirSet         { return 1 << d }
func (d direction) in(set dirSet) bool  { return set>>d&1 != 0 }

// setIf is a condition without a branch.
func (d direction) setIf(condition bool) (set dirSet) {
	if condition {
		set = 1
	}
	return set << d
}

// first returns the lowest direction in a set that is not empty.
func first(set dirSet) direction { return direction(bits.TrailingZeros8(set)) & 7 }

// heading returns the direction whose signs are those of p.
func heading(p image.Point) direction { return headings[sign(p.Y)+1][sign(p.X)+1] }

var headings = [3][3]direction{
	{northWest, north, northEast},
	{west, noDirection, east},
	{southWest, south, southEast},
}

func sign(n int) int { return max(-1, min(n, 1)) }
func abs(n int) int  { return max(n, -n) }

// span returns the number of king's moves that cover p.
func span(p image.Point) int { return max(abs(p.X), abs(p.Y)) }
