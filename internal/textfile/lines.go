package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/astar/astar/internal/frontier"
)

// MaxLine bounds the length of a line in bytes, its ending included.
const MaxLine = 64 << 20

// Lines reads text line by line, through [NewReader]. A line ends in LF, CRLF
// or CR, and is handed over as soon as its first ending byte has arrived.
// Reading a line allocates nothing.
type Lines struct {
	scanner  *bufio.Scanner
	number   int
	done     bool // a Scanner that has stopped would call split afresh
	afterCR  bool // the last line ended in CR, so an LF that follows belongs to it
	searched int  // how many pending bytes are known to hold no line ending
}

// NewLines returns the lines of r.
func NewLines(r io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(NewReader(r))}
	l.scanner.Buffer(nil, MaxLine)
	l.scanner.Split(l.split)
	return l
}

// Scan moves to the next line. It returns false at the end or on an error.
func (l *Lines) Scan() bool {
	if l.done = l.done || !l.scanner.Scan(); l.done {
		return false
	}
	l.number++
	return true
}

// Bytes returns the current line without its ending. The next Scan overwrites it.
func (l *Lines) Bytes() []byte { return l.scanner.Bytes() }

// Number returns the number of the current line, counted from 1.
func (l *Lines) Number() int { return l.number }

// Err returns the ErrInvalid that stopped Scan, or nil at the end of the input.
func (l *Lines) Err() error {
	if err := l.scanner.Err(); err != nil {
		return ReadError(l.number+1, err)
	}
	return nil
}

// ReadError returns the ErrInvalid for a read that failed in the given line.
func ReadError(line int, cause error) error {
	switch {
	case errors.Is(cause, bufio.ErrTooLong):
		return Errorf(line, "the line is longer than the limit of %d MiB", MaxLine>>20)
	case errors.Is(cause, io.ErrUnexpectedEOF):
		return Errorf(line, "the file is cut short")
	}
	return Errorf(line, "%w", cause)
}

// ReadAll returns up to [MaxDocument] bytes of text with LF for every line
// ending, for the formats whose syntax runs across lines.
func ReadAll(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(NewReader(Limit(r, MaxDocument)))
	if err != nil {
		return nil, ReadError(bytes.Count(text, []byte("\n"))+1, err)
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, nil
}

// Errorf is [Errorf] for the current line.
func (l *Lines) Errorf(format string, args ...any) error { return Errorf(l.number, format, args...) }

// Errorf returns an ErrInvalid that reads "line N: cause".
func Errorf(line int, format string, args ...any) error {
	return frontier.Invalidf("line %d: %w", line, fmt.Errorf(format, args...))
}

// Quote returns the start of text in quotes, short enough for a message.
func Quote[T string | []byte](text T) string {
	const shown = 40
	if utf8.RuneCountInString(string(text)) > shown {
		return fmt.Sprintf("%.*q...", shown, text)
	}
	return fmt.Sprintf("%q", text)
}

// QuoteSymbol returns the first character of text in quotes.
func QuoteSymbol(text []byte) string { return fmt.Sprintf("%.1q", text) }

// split is a [bufio.SplitFunc].
func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	from := max(start, l.searched)
	if i := indexEnding(data[from:]); i >= 0 {
		end := from + i
		l.afterCR, l.searched = data[end] == '\r', 0
		return end + 1, data[start:end], nil
	}
	// A line cut off by a read error could pass for a whole one, so it is withheld.
	if atEOF && len(data) > start && l.scanner.Err() == nil {
		l.searched = 0
		return len(data), data[start:], nil
	}
	l.searched = len(data)
	return 0, nil, nil
}

// indexEnding is bytes.IndexAny(data, "\r\n"), by two vectorised searches.
func indexEnding(data []byte) int {
	lf := bytes.IndexByte(data, '\n')
	if lf >= 0 {
		data = data[:lf]
	}
	if cr := bytes.IndexByte(data, '\r'); cr >= 0 {
		return cr
	}
	return lf
}
