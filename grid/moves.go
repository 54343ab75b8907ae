package grid

import (
	"image"
	"slices"
	"sync"

	"github.com/astar/astar/internal/frontier"
)

// Moves is a rule for which steps are allowed.
type Moves string

const (
	// Moves4 allows no diagonals.
	Moves4 Moves = "4"
	// Moves8, the default, allows a diagonal if both cells beside it are floor.
	Moves8 Moves = "8"
	// Moves8Cut allows a diagonal if one cell beside it is floor.
	Moves8Cut Moves = "8-cut"
	// Moves8Any allows every diagonal, even between two walls.
	Moves8Any Moves = "8-any"

	// MovesHex makes the cells hexagons, with the odd rows shifted right by half a
	// cell. Every step is 1 long.
	MovesHex Moves = "hex"
	// MovesHexEvenRows shifts the even rows right.
	MovesHexEvenRows Moves = "hex-even-rows"
	// MovesHexOddColumns shifts the odd columns down.
	MovesHexOddColumns Moves = "hex-odd-columns"
	// MovesHexEvenColumns shifts the even columns down.
	MovesHexEvenColumns Moves = "hex-even-columns"
)

// ruleNames are in order of how many floor cells a diagonal needs beside it
// (4 moves need three of the two), and then in the order of staggers.
var ruleNames = [...]Moves{Moves8Any, Moves8Cut, Moves8, Moves4, MovesHex, MovesHexEvenRows, MovesHexOddColumns, MovesHexEvenColumns}

const rules, squareRules, defaultRule = len(ruleNames), 4, 2

func (m Moves) index() int {
	if m == "" {
		return defaultRule
	}
	return slices.Index(ruleNames[:], m)
}

func (m Moves) rule() (*rule, error) {
	if i := m.index(); i >= 0 {
		return ruleTable[i](), nil
	}
	return nil, frontier.Invalidf("unknown moves %q: use one of %v", string(m), ruleNames)
}

var ruleTable = func() (table [rules]func() *rule) {
	for i := range table {
		table[i] = sync.OnceValue(func() *rule { return newRule(i) })
	}
	return table
}()

// A rule tabulates the moves from a cell, for each set of floor cells around it.
//
// On smooth ground many paths are the same but for the order of their steps.
// The canonical one (Harabor and Grastien, 2011) sweeps first, diagonally or
// with 4 moves sideways, and then branches off straight. It turns in any other
// way only at a corner, where a wall forces it to. Every engine but the
// textbook one follows canonical paths alone, and all learn them from here.
type rule struct {
	stagger
	lanes        [2]dirSet // see stagger.lanes
	index        int
	straightOnly bool
	sweeps       dirSet
	natural      [directions]dirSet // what may follow a step in the open
	// next holds the canonical moves after a step; after noDirection, all legal moves.
	next [directions + 1][256]dirSet
	// onward holds the moves that turn by at most a right angle. A sharper turn
	// ends beside the previous cell, so it is a detour whatever the costs.
	onward [directions + 1]dirSet
	// flanked holds the straight directions, and the diagonals with floor on both sides.
	flanked [256]dirSet
	// turns holds the steps after which a wall forces a turn. A cell with any is a corner.
	turns [256]dirSet
}

func (r *rule) hasDiagonals() bool { return !r.straightOnly }

func (r *rule) legal(around dirSet) dirSet { return r.next[noDirection][around] }

// moves is legal for any rule: on a hex grid the place matters too.
func (r *rule) moves(p image.Point, around dirSet) dirSet { return r.legal(around) & r.lane(p) }

func (r *rule) lane(p image.Point) dirSet {
	if r.columns {
		return r.lanes[p.X&1]
	}
	return r.lanes[p.Y&1]
}

// branches returns the two straight directions that leave a sweep.
func (r *rule) branches(sweep direction) (a, b direction) {
	set := r.natural[sweep] &^ sweep.set()
	return first(set) & 3, first(set&(set-1)) & 3
}

// bend returns where the canonical path from a to b, in the open, stops sweeping.
func (r *rule) bend(a, b image.Point) image.Point {
	if !r.hasDiagonals() {
		return image.Pt(b.X, a.Y)
	}
	d := b.Sub(a)
	n := min(abs(d.X), abs(d.Y))
	return a.Add(image.Pt(n*sign(d.X), n*sign(d.Y)))
}

func newRule(index int) *rule {
	r := &rule{index: index, stagger: ruleNames[index].stagger(), straightOnly: ruleNames[index] == Moves4, sweeps: diagonals}
	r.lanes = r.stagger.lanes()
	if r.straightOnly {
		r.sweeps = west.set() | east.set()
	}
	if r.hex {
		r.pruneNothing()
		return r
	}
	for around := 255; around >= 0; around-- { // open ground first, for natural
		w := newWindow(dirSet(around), index)
		r.next[noDirection][around] = w.moves
		r.flanked[around] = ^diagonals
		for i, sides := range sidesOf {
			r.flanked[around] |= direction(straights + i).setIf(sides[0].in(dirSet(around)) && sides[1].in(dirSet(around)))
		}
		for arrival := range direction(directions) {
			if !arrival.opposite().in(w.moves) {
				continue
			}
			r.next[arrival][around] = w.canonical(arrival, r.sweeps)
			if around == 255 {
				r.natural[arrival] = r.next[arrival][around]
			}
			if r.next[arrival][around]&^r.natural[arrival] != 0 {
				r.turns[around] |= arrival.set()
			}
		}
	}
	for arrival := range r.onward {
		for d, step := range steps {
			last := steps[arrival&7]
			if direction(arrival) == noDirection || step.X*last.X+step.Y*last.Y >= 0 {
				r.onward[arrival] |= direction(d).set()
			}
		}
	}
	return r
}

// unpruned returns a table like next that holds all legal moves after any step.
func (r *rule) unpruned() *[directions + 1][256]dirSet {
	next := r.next
	for arrival := range directions {
		next[arrival] = next[noDirection]
	}
	return &next
}

// pruneNothing makes every step to a floor cell legal and canonical.
func (r *rule) pruneNothing() {
	for arrival := range r.next {
		for around := range 256 {
			r.next[arrival][around] = dirSet(around)
		}
		r.onward[arrival] = allDirections
	}
}

// A window is a floor cell at (0,0), and the eight around it.
type window struct {
	moves dirSet
	// bypass holds the length of the step between two of the eight, or 0 for none.
	bypass [directions][directions]int
}

// Any two lengths with straight < diagonal < 2×straight give the same tables.
const roughStraight, roughDiagonal = 2, 3

func newWindow(around dirSet, sidesNeeded int) *window {
	floor := func(p image.Point) int { return int((uint(around) | 1<<noDirection) >> heading(p) & 1) }
	length := func(a, b image.Point) int {
		switch {
		case span(b.Sub(a)) != 1 || floor(a)+floor(b) < 2:
			return 0
		case a.X == b.X || a.Y == b.Y:
			return roughStraight
		case floor(image.Pt(a.X, b.Y))+floor(image.Pt(b.X, a.Y)) < sidesNeeded:
			return 0
		}
		return roughDiagonal
	}
	w := new(window)
	for i, a := range steps {
		if length(image.Point{}, a) > 0 {
			w.moves |= direction(i).set()
		}
		for j, b := range steps[:i] {
			w.bypass[i][j] = length(a, b)
			w.bypass[j][i] = w.bypass[i][j]
		}
	}
	return w
}

// canonical drops each move whose end the previous cell reaches by a way round
// the centre that is shorter, or is as short and sweeps sooner.
func (w *window) canonical(arrival direction, sweeps dirSet) dirSet {
	lengths := [2]int{roughStraight, roughDiagonal}
	previous := arrival.opposite()
	kept := w.moves &^ previous.set()
	for move := range direction(directions) {
		through := lengths[arrival/straights] + lengths[move/straights]
		if move.in(sweeps) && !arrival.in(sweeps) {
			through++
		}
		beaten := w.bypass[previous][move] > 0
		for middle := range directions {
			a, b := w.bypass[previous][middle], w.bypass[middle][move]
			beaten = beaten || a > 0 && b > 0 && a+b < through
		}
		if beaten {
			kept &^= move.set()
		}
	}
	return kept
}
