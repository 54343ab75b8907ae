package query

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// A Row is a query or a place from a file.
type Row struct {
	// Text is the row as a file without a header would have it.
	Text string
	Line int
	// Err, if set, is why the row does not fit the header.
	Err error
}

// maxRow bounds the memory of the rows that wait for a worker.
const maxRow = 64 << 10

// Rows reads a file of queries or places. It passes over blank rows, comments and
// titles, and picks the columns that a header names.
type Rows struct {
	lines   *textfile.Lines
	header  Header
	accepts func(text string) bool
	// titleRows is how many rows may wait to be found a title.
	titleRows int
	err       error

	splitter textfile.Splitter
	declared byte   // the separator, if a line has declared it
	names    string // the header's line
	width    int
	chosen   choice // nil without a header
}

// NewRows returns the rows of r. accepts says whether a row's text is sound, and so
// neither a title nor a header. If the rows are live, whoever writes them may be
// waiting for an answer: none is held back, so a title counts as a bad row.
func NewRows(r io.Reader, header Header, accepts func(text string) bool, live bool) *Rows {
	rs := &Rows{lines: textfile.NewLines(r), header: header, accepts: accepts}
	if !live {
		rs.titleRows = column.MaxTitleRows
	}
	return rs
}

// Err returns the ErrInvalid that ended the rows early, if one did.
func (rs *Rows) Err() error {
	if rs.err != nil {
		return rs.err
	}
	return rs.lines.Err()
}

// All yields the rows as they arrive.
func (rs *Rows) All(yield func(Row) bool) {
	if !rs.readHead(yield) {
		return
	}
	for rs.lines.Scan() {
		// Files that were joined repeat their header.
		if line := string(rs.lines.Bytes()); !isBlank(line) && !isComment(line) && line != rs.names && !yield(rs.rowOf(line)) {
			return
		}
	}
}

// readHead reads up to the first sound row. What comes before a header is its title.
func (rs *Rows) readHead(yield func(Row) bool) (more bool) {
	var held []Row
	var unclear error // about a row that is meant as a header
	release := func() bool {
		if rs.err = unclear; unclear != nil {
			return false
		}
		for _, row := range held {
			if !yield(row) {
				return false
			}
		}
		held = nil
		return true
	}
	for bad := 0; bad <= column.MaxTitleRows && rs.lines.Scan(); {
		line := string(rs.lines.Bytes())
		if separator, ok := textfile.DeclaredSeparator(rs.lines.Bytes()); ok {
			rs.declared = separator
			continue
		}
		if isBlank(line) || line == rs.names {
			continue
		}
		row := rs.rowOf(line)
		if !isComment(line) && row.Err == nil && rs.accepts(row.Text) {
			return release() && yield(row)
		}
		switch found, err := rs.takeHeader(line); {
		case found:
			held, unclear = nil, nil
		case isComment(line):
		default:
			if held, bad = append(held, row), bad+1; err != nil {
				unclear = err
			}
			if len(held) > rs.titleRows && !release() {
				return false
			}
		}
	}
	return release()
}

// takeHeader reads the rows below by this line, if it is a header. The error is
// for one whose columns cannot be told apart, since any order would be a guess.
func (rs *Rows) takeHeader(line string) (found bool, err error) {
	if len(line) > maxRow {
		return false, nil
	}
	text := []byte(line)
	if isComment(line) {
		text = bytes.TrimLeft(text, "# ")
	}
	splitter := textfile.Splitter{Separator: cmp.Or(rs.declared, textfile.SeparatorOf(text))}
	fields, _ := splitter.Split(text) // a row that cannot be split names nothing
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = string(field)
	}
	switch chosen, mentions := rs.header.choose(names); {
	case isComment(line) && !chosen.reorders(len(names)): // NumPy writes its header as a comment
	case chosen != nil:
		rs.splitter, rs.names, rs.width, rs.chosen = splitter, line, len(names), chosen
		return true, nil
	case mentions >= 2:
		return false, rs.lines.Errorf("the columns of %s are not clear: name them as in %s", textfile.Quote(line), rs.header.example)
	}
	return false, nil
}

func (rs *Rows) rowOf(line string) Row {
	row := Row{Text: line, Line: rs.lines.Number()}
	if len(line) > maxRow {
		row.Text, row.Err = "", frontier.Invalidf("the row is longer than the limit of %d KiB", maxRow>>10)
	} else if rs.chosen != nil {
		if row.Text, row.Err = rs.pick(rs.lines.Bytes()); row.Err != nil {
			row.Err = frontier.Invalid(row.Err)
		}
	}
	return row
}

// pick returns the chosen values, with tabs between places and commas between their numbers.
func (rs *Rows) pick(line []byte) (string, error) {
	fields, err := rs.splitter.Split(line)
	if err != nil {
		return "", err
	}
	if !rs.splitter.Fits(len(fields), rs.width) {
		return "", fmt.Errorf("the row has %d values, but the header has %d", len(fields), rs.width)
	}
	var text []byte
	for _, place := range rs.chosen {
		for i, c := range place {
			var value []byte
			if c.Number <= len(fields) {
				value = fields[c.Number-1]
			}
			if len(value) == 0 && len(place) > 1 && rs.header.axes[i].optional {
				continue
			}
			if text, err = rs.appendValue(text, value, len(place) > 1); err != nil {
				return "", fmt.Errorf("column %s %w", c, err)
			}
		}
		text[len(text)-1] = '\t'
	}
	return string(text[:len(text)-1]), nil
}

// appendValue appends a number or a whole place, and a comma.
func (rs *Rows) appendValue(text, value []byte, isNumber bool) ([]byte, error) {
	switch {
	case len(value) == 0:
		return nil, errors.New("is empty")
	case isNumber:
		number := rs.splitter.WithPoint(value)
		if _, err := strconv.ParseFloat(string(number), 64); err != nil {
			return nil, fmt.Errorf("has %s, which is not a number", textfile.Quote(value))
		}
		value = number
	case bytes.ContainsAny(value, "\t\""):
		value = []byte(`"` + strings.ReplaceAll(string(value), `"`, `""`) + `"`)
	}
	return append(append(text, value...), ','), nil
}

// isBlank is true of a spreadsheet's empty row too.
func isBlank(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool { return r != ',' && r != ';' && r != '"' && !unicode.IsSpace(r) })
}

// isComment wants a space after the mark, since "#a" may be a name, and "#N/A" a lost value.
func isComment(line string) bool {
	rest := strings.TrimLeft(line, "#")
	return len(rest) < len(line) && (rest == "" || rest[0] == ' ')
}

// maxPlaces bounds a file of points or poses.
const maxPlaces = 1_000_000

// readPlaces returns the places of a file that has one in each row.
func readPlaces[S any](r io.Reader, header Header, parse func(string) (S, error)) (places []S, err error) {
	rows := NewRows(r, header, func(text string) bool { _, err := parse(text); return err == nil }, false)
	for row := range rows.All {
		place, err := parse(row.Text)
		if err = cmp.Or(row.Err, err); err != nil {
			return nil, textfile.Errorf(row.Line, "%w", err)
		}
		if places = append(places, place); len(places) > maxPlaces {
			return nil, textfile.Errorf(row.Line, "the file has more rows than the limit of %d", maxPlaces)
		}
	}
	return places, rows.Err()
}
