package xsb

import (
	"regexp"
	"strings"
)

const (
	floorSymbols = " -_"
	rowSymbols   = floorSymbols + "#@+$*.pPbB0123456789()|"
)

var word = regexp.MustCompile(`\pL{3}`)

// asRow returns a line without its comment, and whether it is a row. A row with
// a stray character must count as one, or its level would be read as two.
func asRow(line string, inLevel bool) (row string, ok bool) {
	row, _, _ = strings.Cut(line, ";")
	row = strings.TrimRight(row, " \t\u00a0")
	drawn := strings.TrimLeft(row, floorSymbols+"\t\u00a0")
	switch sound := strings.Trim(drawn, rowSymbols) == ""; {
	case row == "":
		return "", false
	case !strings.Contains(row, "#"):
		return row, inLevel && strings.Trim(drawn, floorSymbols+"$*.") == ""
	case sound:
		return row, !strings.ContainsAny(row[len(row)-1:], "0123456789") // "# 12" is a title
	}
	opens, closes := drawn[0] == '#', strings.HasSuffix(row, "#")
	if word.MatchString(row) {
		return row, inLevel && opens && closes
	}
	return row, inLevel && opens || closes
}
