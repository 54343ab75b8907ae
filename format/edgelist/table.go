package edgelist

import (
	"fmt"
	"slices"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// A table is rows split into columns, less the title and the header.
type table struct {
	rows      *rows
	splitter  textfile.Splitter
	columns   []column.Column // none if the file is empty
	width     int             // counting columns that have no name in the header
	firstLine int             // of the header, or else of the first record
	sample    []sampleRow     // the first records
}

// newTable learns the shape of a table from its head. A row for which isHeader
// is true is a header even if no numbers below set it apart.
func newTable(rs *rows, isHeader func([]column.Column) bool) (*table, error) {
	t := &table{rows: rs}
	t.splitter.Separator = rs.takeSeparator()
	if err := t.takeSample(); err != nil || len(t.sample) == 0 {
		return t, err
	}
	at, hasHeader := findHeader(t.sample, isHeader)
	first := t.sample[at]
	t.width, t.firstLine, t.columns = len(first.fields), first.line, first.asColumns()
	if hasHeader {
		t.sample = t.sample[at+1:]
		rs.head = slices.DeleteFunc(rs.head, func(r row) bool { return r.line <= first.line })
		t.columns = column.Filter(t.columns, func(c column.Column) bool { return c.Name != "" }) // such as pandas' index
	}
	for i := range t.columns {
		c := &t.columns[i]
		c.Numeric = slices.ContainsFunc(t.sample, func(r sampleRow) bool { return column.StartsLikeNumber(r.field(*c)) })
		if !hasHeader {
			c.Name = ""
		}
	}
	for !hasHeader && t.isEmpty(t.columns[0]) { // the left margin of a spreadsheet
		t.columns = t.columns[1:]
	}
	return t, nil
}

func (t *table) isEmpty(c column.Column) bool {
	return !slices.ContainsFunc(t.sample, func(r sampleRow) bool { return r.field(c) != "" })
}

// takeSeparator returns the separator that the file declares, or else the one
// that most rows of the head use. Later rows win a tie, since a title is prose.
func (rs *rows) takeSeparator() byte {
	var votes [256]int
	winner := byte(' ')
	for i, r := range rs.head {
		if declared, ok := textfile.DeclaredSeparator(r.text); ok && i == 0 {
			rs.head = rs.head[1:]
			return declared
		}
		if !startsLikeComment(r.text) {
			separator := textfile.SeparatorOf(withoutRemark(r.text))
			if votes[separator]++; votes[separator] >= votes[winner] {
				winner = separator
			}
		}
	}
	return winner
}

func (t *table) takeSample() error {
	for _, r := range t.rows.head {
		if startsLikeComment(r.text) {
			continue
		}
		fields, err := t.split(r.text)
		if err != nil && len(t.sample) > 0 {
			return textfile.Errorf(r.line, "%w", err)
		}
		if err != nil {
			fields = record{r.text} // it may be a title; if not, it fails again as a record
		}
		if len(fields) > 0 {
			t.sample = append(t.sample, sampleRow{fields.strings(), r.line})
		}
	}
	return nil
}

func (t *table) split(text []byte) (record, error) {
	// Between commas, "Gate # 4" is more likely a name.
	if t.splitter.Separator == ' ' || t.splitter.Separator == '\t' {
		text = withoutRemark(text)
	}
	return t.splitter.Split(text)
}

// each visits the records, and adds the line to an error.
func (t *table) each(visit func(record) error) error {
	return t.rows.each(func(r row) error {
		fields, err := t.split(r.text)
		switch {
		case startsLikeComment(r.text):
			return t.checkComment(fields)
		case err != nil || len(fields) == 0:
			return err
		case !t.splitter.Fits(len(fields), t.width):
			return fmt.Errorf("the row has %d values, but line %d has %d", len(fields), t.firstLine, t.width)
		}
		return visit(fields)
	})
}

// checkComment refuses a comment that would also be a sound record.
func (t *table) checkComment(fields record) error {
	if len(t.sample) == 0 || len(fields) != t.width {
		return nil
	}
	values := fields.strings()
	for i, model := range t.sample[0].fields {
		if i > 0 && i < len(values) && isNumber(model) && !isNumber(values[i]) {
			return nil
		}
	}
	return fmt.Errorf("%s could start a comment or be a name; put a space after the mark, or quote the name", textfile.Quote(fields[0]))
}
