// Package matrix reads grids written as matrices of numbers: as a table,
//
//	0,0,1      0;0;1      0 0 1      001
//	1,0,0      1;0;0      1 0 0      100
//
// or as a list of lists, copied from JSON, from source code or from NumPy:
//
//	grid = [[0, 0, 1],      [[0. 0. 1.]
//	        [1, 0, 0]]       [1. 0. 0.]]
//
// Comments start with # or //. Text that could mean two different grids is
// refused, with a message that says how to settle it.
package matrix

import (
	"bytes"
	"io"
	"regexp"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Options say how to read a matrix. The zero value suits most.
type Options struct {
	// Cells says what the numbers mean; see [grid.FromMatrix].
	Cells grid.Cells
}

// Decode reads a matrix. Every error is an astar.ErrInvalid, and one in the text
// names its line.
func Decode(r io.Reader, o Options) (*grid.Grid, error) {
	lines := textfile.NewLines(r)
	m := new(builder)
	var form notation
	for lines.Scan() {
		line := withoutComment(lines.Bytes())
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if form == nil {
			form = notationOf(line, m, o.Cells)
		}
		m.line = lines.Number()
		if err := form.readLine(line); err != nil {
			return nil, lines.Errorf("%w", err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if form != nil {
		if err := form.finish(); err != nil {
			return nil, err
		}
	}
	if len(m.rows) == 0 {
		return nil, frontier.Invalidf("the file holds no matrix")
	}
	return grid.FromMatrix(m.rows, o.Cells)
}

// A notation is a way to write a matrix down. It feeds what it reads to a builder.
type notation interface {
	// readLine reads a line that is not blank. The caller adds the line to an error.
	readLine(line []byte) error
	// finish checks what only the whole matrix can show.
	finish() error
}

func notationOf(firstLine []byte, m *builder, cells grid.Cells) notation {
	_, declaresSeparator := textfile.DeclaredSeparator(firstLine)
	if !declaresSeparator && (bytes.ContainsAny(firstLine, openers+"=") || importLine.Match(firstLine)) {
		return &lists{matrix: m}
	}
	return &table{matrix: m, cells: cells}
}

// comment wants words after a #. Without them the # may stand for a cell, as in
// "# 0 0" or a spreadsheet's "#N/A", and to drop it would change the map.
var comment = regexp.MustCompile(`//|^\s*#\s*$|#.*\p{Ll}|# .*\pL\pL`)

func withoutComment(line []byte) []byte {
	if bytes.IndexByte(line, '#') < 0 && bytes.IndexByte(line, '/') < 0 {
		return line
	}
	if match := comment.FindIndex(line); match != nil {
		return line[:match[0]]
	}
	return line
}
