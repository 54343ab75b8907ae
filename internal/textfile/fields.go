package textfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
)

// MaxRow bounds a row that is split into fields, since a field takes far more
// memory than its text.
const MaxRow = 4 << 20

// ErrLongRow says that a row is longer than [MaxRow].
var ErrLongRow = fmt.Errorf("the row is longer than the limit of %d MiB", MaxRow>>20)

var (
	separatorLine = regexp.MustCompile(`^sep=([,;\t|])`)
	quotedField   = regexp.MustCompile(`"[^"]*"`)
	// thousands is a fraction in one country and a whole number in the next.
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
)

// DeclaredSeparator reads the line "sep=;", by which Excel is told the separator.
func DeclaredSeparator(line []byte) (separator byte, ok bool) {
	if match := separatorLine.FindSubmatch(line); match != nil {
		return match[1][0], true
	}
	return 0, false
}

// SeparatorOf returns the separator that a row most likely uses.
func SeparatorOf(row []byte) byte {
	row = bytes.TrimSpace(quotedField.ReplaceAll(row, []byte("0")))
	switch {
	case bytes.ContainsRune(bytes.TrimRight(row, ";"), ';'):
		return ';'
	case bytes.ContainsRune(row, '\t') && !bytes.Contains(row, []byte(",\t")):
		return '\t'
	case bytes.ContainsRune(row, ','):
		return ','
	}
	return ' '
}

// A Splitter splits the rows of a table into fields, quoted or not.
type Splitter struct {
	Separator byte // ' ' stands for any white space

	fields   [][]byte
	quoted   *csv.Reader // reads source; kept because each one allocates a buffer
	source   bytes.Reader
	unquoted []byte // holds the fields of a row with quotes
}

// Split returns the trimmed fields of row, less the empty ones at its end. The
// next Split overwrites them.
func (s *Splitter) Split(row []byte) ([][]byte, error) {
	s.fields = s.fields[:0]
	switch {
	case len(row) > MaxRow:
		return nil, ErrLongRow
	case s.Separator == ' ':
		for field := range bytes.FieldsSeq(row) {
			s.fields = append(s.fields, field)
		}
	default:
		for field := range bytes.SplitSeq(row, []byte{s.Separator}) {
			s.fields = append(s.fields, bytes.TrimSpace(field))
		}
	}
	if bytes.IndexByte(row, '"') >= 0 && !s.unquoteFields() {
		if err := s.splitQuoted(row); err != nil {
			return nil, err
		}
	}
	for len(s.fields) > 0 && len(s.fields[len(s.fields)-1]) == 0 {
		s.fields = s.fields[:len(s.fields)-1]
	}
	return s.fields, nil
}

// unquoteFields takes the quotes off the fields, unless one held a separator or a
// quote. That is the rare case, and twice as slow.
func (s *Splitter) unquoteFields() (ok bool) {
	for i, field := range s.fields {
		if last := len(field) - 1; last > 0 && field[0] == '"' && field[last] == '"' {
			s.fields[i] = bytes.TrimSpace(field[1:last])
		}
		if bytes.IndexByte(s.fields[i], '"') >= 0 {
			return false
		}
	}
	return true
}

func (s *Splitter) splitQuoted(row []byte) error {
	s.fields = s.fields[:0]
	if s.quoted == nil {
		s.quoted = csv.NewReader(&s.source)
		s.quoted.FieldsPerRecord, s.quoted.ReuseRecord = -1, true
	}
	s.quoted.Comma, s.quoted.TrimLeadingSpace = rune(s.Separator), s.Separator != '\t'
	s.source.Reset(bytes.Trim(row, " ")) // a tab at the start ends an empty field
	record, err := s.quoted.Read()
	if err != nil {
		s.quoted = nil // it may still hold the rest of this row
		return errors.New("the quotes do not enclose whole values")
	}
	s.unquoted = s.unquoted[:0]
	for _, field := range record {
		start := len(s.unquoted)
		s.unquoted = append(s.unquoted, field...)
		s.fields = append(s.fields, bytes.TrimSpace(s.unquoted[start:]))
	}
	return nil
}

// Fits reports whether a row of so many fields fits a table. Between spaces, a gap would shift the rest.
func (s *Splitter) Fits(fields, width int) bool {
	return fields == width || fields < width && s.Separator != ' '
}

// CheckMark refuses a number whose comma or point could set off thousands.
func (s *Splitter) CheckMark(number []byte) error {
	if (s.Separator == ';' || bytes.IndexByte(number, ',') >= 0) && thousands.Match(number) {
		return fmt.Errorf("%s could be a fraction or thousands; drop the mark, or add a 0 to the decimals", Quote(number))
	}
	return nil
}

// WithPoint returns number with a point for its decimal comma, if it has one.
func (s *Splitter) WithPoint(number []byte) []byte {
	// Between spaces, a comma more likely means that the rows' separators differ.
	if s.Separator == ' ' || bytes.IndexByte(number, ',') < 0 {
		return number
	}
	return bytes.Replace(number, []byte(","), []byte("."), 1)
}
