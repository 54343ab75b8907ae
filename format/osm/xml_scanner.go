package osm

// A scanner for the little of XML that OpenStreetMap uses. It allocates nothing
// and parses attributes only on demand, which encoding/xml cannot do.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	scanBuffer = 128 << 10
	// maxMarkup bounds a tag or a comment, with the text before it.
	maxMarkup = 4 << 20
)

var errLongMarkup = fmt.Errorf("no tag ends within %d MiB", maxMarkup>>20)

type scanner struct {
	source io.Reader
	err    error // from source, for when the buffer runs out
	buffer []byte
	// The last tag lies between start and end, and what follows is unread.
	start, end int
	linesGone  int

	// The last tag: <name attributes> opens, </name> closes and <name/> does both.
	// These last until the next scan.
	text, name, attributes []byte // text is what came before it
	opens, closes          bool
}

func newScanner(source io.Reader) *scanner {
	return &scanner{source: source, buffer: make([]byte, 0, scanBuffer)}
}

func (s *scanner) line() int { return 1 + s.linesGone + bytes.Count(s.buffer[:s.start], []byte{'\n'}) }

// unread returns what is buffered after the last tag.
func (s *scanner) unread() []byte { return s.buffer[s.end:] }

// scan moves to the next tag, past comments and declarations. It returns io.EOF
// if no whole tag is left.
func (s *scanner) scan() error {
	for {
		rest := s.unread()
		skipped, length := bytes.IndexByte(rest, '<'), 0
		if skipped >= 0 {
			length = markupLength(rest[skipped:])
		}
		if length == 0 {
			if err := s.fill(); err != nil {
				return err
			}
			continue
		}
		s.text, s.start = rest[:skipped], s.end+skipped
		s.end = s.start + length
		if inside := s.buffer[s.start+1 : s.end-1]; len(inside) == 0 || inside[0] != '!' && inside[0] != '?' {
			s.takeApart(inside)
			return nil
		}
	}
}

func (s *scanner) takeApart(inside []byte) {
	inside, isEnd := bytes.CutPrefix(inside, []byte("/"))
	inside, isEmpty := bytes.CutSuffix(inside, []byte("/"))
	s.opens, s.closes = !isEnd, isEnd || isEmpty
	length := 0
	for length < len(inside) && inside[length] > ' ' {
		length++
	}
	s.name, s.attributes = inside[:length], inside[length:]
}

// markupLength returns the length of the tag or comment that begins data, or 0
// if its end is not in sight.
func markupLength(data []byte) int {
	if len(data) > 1 && data[1] == '!' {
		for _, marks := range [...][2]string{{"<!--", "-->"}, {"<![CDATA[", "]]>"}} {
			if inside, ok := bytes.CutPrefix(data, []byte(marks[0])); ok {
				if _, after, ok := bytes.Cut(inside, []byte(marks[1])); ok {
					return len(data) - len(after)
				}
				return 0
			}
		}
	}
	// A value may hold a '>'. It cannot be the first one if the quotes before
	// that are of one kind, and paired.
	length := bytes.IndexByte(data, '>') + 1
	double, single := bytes.Count(data[:length], []byte{'"'}), bytes.Count(data[:length], []byte{'\''})
	if min(double, single) == 0 && (double+single)%2 == 0 {
		return length
	}
	var quote byte
	for i, c := range data {
		switch {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '>':
			return i + 1
		}
	}
	return 0
}

// fill drops what has been scanned, and reads on.
func (s *scanner) fill() error {
	rest := s.unread()
	switch {
	case s.err != nil:
		return s.err
	case len(rest) >= maxMarkup:
		return errLongMarkup
	}
	s.linesGone += bytes.Count(s.buffer[:s.end], []byte{'\n'})
	if len(rest) == cap(s.buffer) {
		s.buffer = make([]byte, 0, 2*len(rest))
	}
	s.buffer, s.start, s.end = append(s.buffer[:0], rest...), 0, 0
	for s.err == nil && len(s.buffer) < cap(s.buffer) {
		var n int
		n, s.err = s.source.Read(s.buffer[len(s.buffer):cap(s.buffer)])
		s.buffer = s.buffer[:len(s.buffer)+n]
	}
	return nil
}

var errAttribute = errors.New(`not well-formed XML: an attribute must read name="value"`)

// eachAttribute passes the last tag's attributes to take, still escaped, until
// that returns false.
func (s *scanner) eachAttribute(take func(name, value []byte) bool) error {
	for rest := trimLeft(s.attributes); len(rest) > 0; {
		equals := bytes.IndexByte(rest, '=')
		quoted := trimLeft(rest[equals+1:])
		if equals < 0 || len(quoted) == 0 || quoted[0] != '"' && quoted[0] != '\'' {
			return errAttribute
		}
		length := bytes.IndexByte(quoted[1:], quoted[0])
		if length < 0 {
			return errAttribute
		}
		if !take(bytes.TrimSpace(rest[:equals]), quoted[1:1+length]) {
			break
		}
		rest = trimLeft(quoted[length+2:])
	}
	return nil
}

func trimLeft(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}
