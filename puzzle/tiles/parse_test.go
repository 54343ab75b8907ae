package tiles

import (
	"errors"
	"strings"
	"testing"

	"github.com/astar/astar"
)

func TestParse(t *testing.T) {
	for want, texts := range map[Board][]string{
		BlankLast(3, 3): {
			"1 2 3 4 5 6 7 8 0", "123456780", "12345678_", "123/456/78.", "123 456 780", "123,456,78_", "1,2,3;4,5,6;7,8,_",
			"[[1, 2, 3], [4, 5, 6], [7, 8, 0]]", "(1,2,3,4,5,6,7,8,0)", "\ufeff 1 2 3\r\n4\t5 6\r\n\r\n7 8 .\r\n",
			"| 1 2 3 |\n| 4 5 6 |\n| 7 8 _ |", "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n| 7 | 8 | _ |",
		},
		BlankLast(2, 3):  {"1 2|3 4|5 0"},
		BlankFirst(5, 2): {"01234\n56789"},
		BlankFirst(4, 4): {"__ 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15"},
	} {
		for _, text := range append(texts, want.String()) {
			if got, err := Parse(text); got != want {
				t.Errorf("%q: got %v, %v", text, got, err)
			}
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "empty",
		"1 2 3 4 5 0":               "ambiguous, 3x2 or 2x3",
		"1 2 3 4 5 6 7 8 9 10 0":    "has 11 cells",
		"1 2 3 / 4 0":               "row 2 has 2",
		"1 2 x 0":                   `"x" is not a tile`,
		"1 2 4 0":                   "no tile 4",
		"1 2 -3 0":                  "no tile -3",
		"1 2 2 0":                   "tile 2 appears more than once, and tile 3 is missing",
		"1 0 3 0":                   "the blank appears more",
		"1 2 3 4 5 6/7 8 9 10 11 0": "6x2",
	} {
		if _, err := Parse(text); !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestParseSized(t *testing.T) {
	for text, valid := range map[string]bool{"1 2 3 4 5 0": true, "12/34/50": true, "123/450": false, "1 2 3 0": false} {
		if got, err := ParseSized(text, 2, 3); (got == BlankLast(2, 3)) != valid || (err == nil) != valid {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestBoardEdges(t *testing.T) {
	b := BlankLast(3, 2)
	for _, m := range []byte("RDx") {
		if next, ok := b.move(m); ok || next != b {
			t.Errorf("move %c gives %v", m, next)
		}
	}
	if back, err := b.Play("LURDLURDLURD"); err != nil || back != b {
		t.Errorf("three rounds give %v, %v", back, err)
	}
	if _, err := b.Play("LLL"); err == nil || !strings.Contains(err.Error(), "move 3") {
		t.Errorf("a move off the board gives %v", err)
	}
	if b.Tile(1, 1) != 5 || b.Tile(3, 0) != -1 || b.Reaches(BlankLast(2, 3)) {
		t.Error("the board is wrong about its size")
	}
	none := BlankLast(6, 1)
	if _, ok := none.move('R'); ok || none != (Board{}) || none.String() != "" || none.Reaches(none) {
		t.Error("the zero board is not empty")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1 2 3/4 5 _")
	f.Add("[[3,1],[2,0]]")
	f.Fuzz(func(t *testing.T, text string) {
		if board, err := Parse(text); err == nil && must(Parse(board.String())) != board {
			t.Errorf("%v does not read back", board)
		}
	})
}
