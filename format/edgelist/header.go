package edgelist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/textfile/column"
)

// A sampleRow is a row from the head of a table.
type sampleRow struct {
	fields []string
	line   int
}

func (r sampleRow) field(c column.Column) string {
	if c.Number > len(r.fields) {
		return ""
	}
	return r.fields[c.Number-1]
}

func (r sampleRow) asColumns() []column.Column {
	columns := make([]column.Column, len(r.fields))
	for i, name := range r.fields {
		columns[i] = column.Column{Name: name, Number: i + 1}
	}
	return columns
}

// findHeader returns the index of the header, or 0 if there is none. A header
// has well-known names, or has words where the rows below have numbers. To take a
// record for a header or a title would lose it, so a row in doubt is a record.
func findHeader(sample []sampleRow, isHeader func([]column.Column) bool) (at int, found bool) {
	for at, r := range sample[:min(len(sample), column.MaxTitleRows+1)] {
		above, below := sample[:at], sample[at+1:]
		named := isHeader(r.asColumns())
		switch {
		case len(below) == 0:
			return 0, named && at == 0 && !slices.ContainsFunc(r.fields, isNumber)
		case slices.ContainsFunc(above, below[0].isLike):
			return 0, false
		case named && (r.headsNumbers(below[:1]) || !r.recursIn(below)):
			return at, true
		case r.headsNumbers(below) && !r.recursIn(below) && !slices.ContainsFunc(above, r.fitsIn):
			return at, true
		}
	}
	return 0, false
}

// headsNumbers reports whether r is all words, with only numbers under one of them.
func (r sampleRow) headsNumbers(below []sampleRow) bool {
	if len(r.fields) < max(2, len(below[0].fields)) || slices.ContainsFunc(r.fields, mayBeNumber) {
		return false
	}
	return slices.ContainsFunc(r.asColumns(), func(c column.Column) bool {
		return !slices.ContainsFunc(below, func(other sampleRow) bool { return !mayBeNumber(other.field(c)) })
	})
}

// fitsIn reports whether other is at least as wide as r.
func (r sampleRow) fitsIn(other sampleRow) bool { return len(r.fields) <= len(other.fields) }

// recursIn reports whether one of r's values comes up again, as a vertex would.
func (r sampleRow) recursIn(below []sampleRow) bool {
	values := map[string]bool{}
	for _, value := range r.fields {
		values[value] = value != ""
	}
	return slices.ContainsFunc(below, func(other sampleRow) bool {
		return !slices.Equal(r.fields, other.fields) && slices.ContainsFunc(other.fields, func(value string) bool { return values[value] })
	})
}

// isLike reports whether two rows are equally wide and have numbers in the same places.
func (r sampleRow) isLike(other sampleRow) bool {
	return slices.EqualFunc(r.fields, other.fields, func(a, b string) bool { return isNumber(a) == isNumber(b) })
}

// isNumber is true of "1.5" and "1,5", and not of "Nan" or "inf", which may be names.
func isNumber(value string) bool {
	_, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64)
	return err == nil && column.StartsLikeNumber(value)
}

// mayBeNumber is also true of a number that will be refused, such as "5 km" or "inf".
func mayBeNumber(value string) bool {
	_, err := strconv.ParseFloat(value, 64)
	return err == nil || column.StartsLikeNumber(value)
}
