package query

import (
	"io"
	"regexp"
	"strings"

	"github.com/astar/astar/internal/textfile"
)

var boardNumber = regexp.MustCompile(`\d[\d.eE+]*\d`)

// ReadBoard returns the text of the one sliding-tile board in a file, which may be a spreadsheet's.
func ReadBoard(r io.Reader) (string, error) {
	var lines []string
	rows := NewRows(textfile.Limit(r, maxRow), Header{}, func(string) bool { return true }, false)
	for row := range rows.All {
		lines = append(lines, strings.ReplaceAll(row.Text, `"`, ""))
	}
	text := strings.Join(lines, "\n")
	if len(lines) > 1 { // on one line, semicolons part the rows
		text = strings.ReplaceAll(text, ";", " ")
	}
	return boardNumber.ReplaceAllStringFunc(text, wholeNumber), rows.Err()
}
