package sokoban_test

import (
	"image"
	"strings"
	"testing"

	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/puzzle/sokoban"
)

func TestFromRowsRefuses(t *testing.T) {
	for rows, want := range map[string]string{
		"":                       "the level has 0 players",
		"######|#@$.@#|######":   "the level has 2 players",
		"######|#@$$.#|######":   "boxes and goals must match in number: the level has 2 and 1",
		"###|#@#|###":            "the level has no boxes",
		"#####|#@$.#|## ##":      "the walls do not enclose the player, who can leave at row 3, column 3",
		"#####|#@$.#|###":        "the walls do not enclose the player",
		"#####|#@$x#|#####":      "row 2, column 4: 'x' is not a square",
		"#####|#@$?#|#####":      "row 2, column 4: '?' is not a square",
		"#####|#@$é#|#####":      "row 2, column 4: 'é' is not a square",
		strings.Repeat("#", 257): "the level is 257×1: the limit is 256×256",
	} {
		_, err := sokoban.FromRows(strings.Split(rows, "|")...)
		formattest.WantInvalid(t, rows, err, want)
	}
}

func TestDecorationIsKeptButNotPlayed(t *testing.T) {
	l := mustLevel(t, "$_#####", "--#@$.# .  ", "*$#####")
	if got, want := l.String(), "$ #####\n  #@$.# .\n*$#####"; got != want {
		t.Errorf("drawn as\n%s\nwant\n%s", got, want)
	}
	if l.Boxes() != 1 || l.Inside(image.Pt(0, 1)) || !l.Inside(image.Pt(5, 1)) || l.Bounds().Size() != image.Pt(9, 3) {
		t.Errorf("%d boxes in %v, or the inside is wrong", l.Boxes(), l.Bounds())
	}
	checkCost(t, l, sokoban.Pushes, 1)
}

func TestMove(t *testing.T) {
	l := mustLevel(t, "######", "#+$ *#", "######")
	if next, err := l.Play("r"); err != nil || next.Rows()[1] != "#.@$*#" || l.Rows()[1] != "#+$ *#" {
		t.Errorf("got %v, %v from %v", next, err, l)
	}
	for moves, want := range map[string]string{
		"U":  "move 1, 'U' from row 2, column 2, walks into a wall",
		"RR": "move 2, 'R' from row 2, column 3, pushes a box that is blocked",
		"x":  "move 1, 'x' from row 2, column 2, is not one of",
	} {
		_, err := l.Play(moves)
		formattest.WantInvalid(t, moves, err, want)
	}
}
