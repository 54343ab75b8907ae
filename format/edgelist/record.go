package edgelist

import (
	"bytes"
	"fmt"
	"strconv"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// A record is the values of one row. The next row overwrites it.
type record [][]byte

func (r record) field(c column.Column) []byte {
	if c.Number < 1 || c.Number > len(r) {
		return nil
	}
	return r[c.Number-1]
}

// name returns the vertex that column c names.
func (r record) name(c column.Column) (string, error) {
	field := r.field(c)
	if len(field) == 0 {
		return "", fmt.Errorf("column %s names no vertex", c)
	}
	return textfile.Name(string(field))
}

func (r record) strings() []string {
	values := make([]string, len(r))
	for i, field := range r {
		values[i] = norm.NFC.String(string(field))
	}
	return values
}

// numbers reads one column of numbers.
type numbers struct {
	column   column.Column
	meaning  string // for messages
	splitter *textfile.Splitter
	// decimalMark is known once the column has shown a value such as 2,5. It
	// settles that 1,250 in the same column is a fraction too.
	decimalMark byte
	errorf      func(format string, args ...any) error
}

func (t *table) numbers(c column.Column, meaning string) *numbers {
	n := &numbers{column: c, meaning: meaning, splitter: &t.splitter, errorf: fmt.Errorf}
	for _, r := range t.sample {
		value := []byte(r.field(c))
		if i := bytes.IndexAny(value, ".,"); i >= 0 && isNumber(r.field(c)) && t.splitter.CheckMark(bytes.TrimLeft(value, "+-")) == nil {
			n.decimalMark = value[i]
		}
	}
	return n
}

func (n *numbers) read(r record) (float64, error) {
	field := r.field(n.column)
	if len(field) == 0 {
		return 0, fmt.Errorf("the %s in column %s is missing", n.meaning, n.column)
	}
	if n.decimalMark == 0 || bytes.IndexByte(field, n.decimalMark) < 0 {
		if err := n.splitter.CheckMark(field); err != nil {
			return 0, err
		}
	}
	value, err := strconv.ParseFloat(string(n.splitter.WithPoint(field)), 64)
	if err != nil {
		return 0, n.errorf("the %s %s in column %s is not a number", n.meaning, textfile.Quote(field), n.column)
	}
	return value, nil
}
