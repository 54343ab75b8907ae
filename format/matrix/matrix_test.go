package matrix_test

import (
	"fmt"
	"image"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/matrix"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

func ExampleDecode() {
	g, err := matrix.Decode(strings.NewReader(`
		maze = [[0, 1, 0],  # 1 is a wall
		        [0, 0, 0]]
	`), matrix.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Bounds().Size(), g.Cost(image.Pt(1, 0)) == grid.Wall)
	// Output: (3,2) true
}

func TestNotations(t *testing.T) {
	for _, text := range []string{
		"0,1,0\n0,0,1\n",
		"0, 1, 0,\r\r\n0, 0, 1,\r\r\n",
		"0,\t1,\t0\n0,\t0,\t1\n",
		"\ufeff0;1;0;;\n;;;;\n0;0;1;;\n",
		"sep=;\n0;1;0\n0;0;1\n",
		"0\t1\t0\n0\t0\t1",
		`"0","1","0"` + "\n" + `"0","0","1"`,
		"# A maze\n#\n 0  1  0 // top\n 0  0  1 # bottom\n",
		"0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n",
		"010\n001\n",
		"[[0,1,0],[0,0,1]]",
		"[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]\n",
		`[["0","1","0"],["0","0","1"]]`,
		"[0, 1, 0]\n[0, 0, 1]\n",
		"grid: list[list[int]] = [\n  # 0  1  2\n  [0, 1, 0,],\n  [0, 0, 1],  # 1\n]\n",
		"import numpy as np\n\ngrid = np.array([(0, 1, 0), (0, 0, 1)], dtype=np.uint8)\n",
		"array([[0, 1, 0],\n       [0, 0, 1]])",
		"[[0. 1.\n  0.]\n [0. 0. 1.]]",
		"int grid[2][3] = {{0, 1, 0}, {0, 0, 1}};",
	} {
		g, err := matrix.Decode(strings.NewReader(text), matrix.Options{})
		formattest.WantGrid(t, text, g, err, "1 0 1/1 1 0")
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		text  string
		cells grid.Cells
		want  string
	}{
		{"1,2,3\n4,5,60\n", grid.CellsAuto, "1 2 3/4 5 60"},
		{"1,5;2\n0,125;1\n", grid.CellsAuto, "1.5 2/0.125 1"},
		{"1,5\t2\n3\t1\n", grid.CellsAuto, "1.5 2/3 1"},
		{`"1,5",2` + "\n3,1.125\n", grid.CellsAuto, "1.5 2/3 1.125"},
		{"2\n3.5\n", grid.CellsAuto, "2/3.5"},
		{"0 5\n1 0\n", grid.CellsCosts, "0 5/1 0"},
		{"0 5\n1 0\n", grid.CellsWalls, "1 0/0 1"},
		{"[0,1,2]\n[1,1,1]\n", grid.CellsCosts, "0 1 2/1 1 1"},
	} {
		g, err := matrix.Decode(strings.NewReader(c.text), matrix.Options{Cells: c.cells})
		formattest.WantGrid(t, c.text, g, err, c.want)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"# only words\n":            "the file holds no matrix",
		"\n0,1\n0\n":                "line 3: the row is 1 wide, but the first row (line 2) is 2 wide",
		"0,,1\n":                    "line 1: value 2 is empty",
		"a,b\n0,1\n":                `line 1: value 1: "a" is not a number; a matrix holds only numbers`,
		"0,1\n0,-1\n":               `line 2: value 2: "-1" is negative or infinite`,
		"0,1\n0,nan\n":              `line 2: value 2: "nan" is not a number`,
		"0,1\n#N/A,1\n":             `line 2: value 1: "#N/A" is not a number`,
		"0 0\n# 0\n":                `line 2: value 1: "#" is not a number`,
		"0\n0,1\n":                  `line 2: value 1: "0,1" is not a number`,
		"1;1,250\n":                 `line 1: value 2: "1,250" could be a fraction or thousands`,
		"12\n34\n":                  `line 1: "12" could be one cell or several`,
		",0,1\n0,0,1\n1,1,0\n":      "line 1: value 1 is empty, as above a column of labels",
		"0,1,2\n0,1,0\n":            "line 1: the first row counts up like labels",
		"1,2,3\n0,1,0\n":            "line 1: the first row counts up like labels",
		"0,0\n1,0\n2,1\n":           "line 1: the first column counts up like labels",
		"[[0,1],\n[1,0]\n":          `line 2: the file ends before the closing "]"`,
		"[[0,1)]":                   `line 1: ")" matches no open bracket`,
		"[[0,1],[]]":                "line 1: a list is empty",
		"[[0,,1]]":                  `line 1: before "1": want one comma`,
		"[[1,5 2,5]]":               `line 1: before "2": want one comma`,
		"[[0,1],1]":                 `line 1: "1" is outside the rows`,
		"[[[0],[1]],[[1],[0]]]":     "line 1: another list follows the matrix",
		"[[0,1]]\nstart = (0,0)\n":  `line 2: "start" is outside the rows`,
		"[[0]*5]":                   `line 1: "*5" is outside the rows`,
		"[0 1; 1 0]":                `line 1: found ";" inside brackets`,
		"[[0 1 ... 0]]":             `line 1: value 3: "..." stands for values that were not printed`,
		`{"grid":[[0,1]]}`:          "line 1: found an object",
		strings.Repeat("0,", 3<<20): "line 1: the row is longer than the limit of 4 MiB",
	} {
		_, err := matrix.Decode(strings.NewReader(text), matrix.Options{Cells: grid.CellsWalls})
		formattest.WantInvalid(t, text[:min(len(text), 80)], err, want)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := matrix.Decode(strings.NewReader(text), matrix.Options{})
		return err
	}, "1,5;\"2\"\n3;1 # note\n", "01\n10\n", "a = np.array([[0, 1], (1, 0)], dtype=int)")
}
