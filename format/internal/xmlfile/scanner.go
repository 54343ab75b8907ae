package xmlfile

// Finding the tags in a stream of text.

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
	// line is that of the byte at counted.
	line, counted int
	// joined holds text that comments or CDATA sections interrupt.
	joined []byte

	// The last tag: <name attributes> opens, </name> closes and <name/> does both.
	// These last until the next scan.
	text, name, attributes []byte // text is what came before it
	opens, closes          bool
}

// Line returns the line in which the present tag begins.
func (s *scanner) Line() int {
	s.line, s.counted = s.line+bytes.Count(s.buffer[s.counted:s.start], []byte{'\n'}), s.start
	return s.line
}

// unread returns what is buffered after the last tag.
func (s *scanner) unread() []byte { return s.buffer[s.end:] }

// scan moves to the next tag, past comments and declarations. It returns io.EOF
// if no whole tag is left.
func (s *scanner) scan() error {
	for s.joined = s.joined[:0]; ; {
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
		inside := s.buffer[s.start+1 : s.end-1]
		if len(inside) == 0 || inside[0] != '!' && inside[0] != '?' {
			if len(s.joined) > 0 {
				s.text = append(s.joined, s.text...) //nolint:gocritic // joined is spent
			}
			s.takeApart(inside)
			return nil
		}
		if err := s.passOver(inside); err != nil {
			return err
		}
	}
}

// passOver keeps the text before and in markup that is no tag.
func (s *scanner) passOver(inside []byte) error {
	if len(s.joined) > 0 || len(trimLeft(s.text)) > 0 {
		s.joined = append(s.joined, s.text...)
	}
	if data, ok := bytes.CutPrefix(inside, []byte("![CDATA[")); ok {
		s.joined = append(s.joined, bytes.ReplaceAll(bytes.TrimSuffix(data, []byte("]]")), []byte("&"), []byte("&amp;"))...)
	} else if inside[0] == '!' && !bytes.HasPrefix(inside, []byte("!--")) && bytes.Contains(inside, []byte("!ENTITY")) {
		return errors.New("the file declares entities of its own, which are not expanded: write their text out")
	}
	if len(s.joined) > maxMarkup {
		return errLongMarkup
	}
	return nil
}

func (s *scanner) takeApart(inside []byte) {
	inside, isEnd := bytes.CutPrefix(inside, []byte("/"))
	inside, isEmpty := bytes.CutSuffix(inside, []byte("/"))
	s.opens, s.closes = !isEnd, isEnd || isEmpty
	length := 0
	for length < len(inside) && inside[length] > ' ' {
		length++
	}
	s.name, s.attributes = lower(inside[:length]), inside[length:]
}

// lower changes a name in place. Readers skip what they do not know, so an
// <Edge> typed by hand would otherwise be lost in silence.
func lower(name []byte) []byte {
	for i, c := range name {
		if 'A' <= c && c <= 'Z' {
			name[i] = c - 'A' + 'a'
		}
	}
	return name
}

// markupLength returns the length of the tag or comment that begins data, or 0
// if its end is not in sight.
func markupLength(data []byte) int {
	if len(data) > 1 && (data[1] == '!' || data[1] == '?') {
		for _, marks := range [...][2]string{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}} {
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
	s.start = s.end
	s.line, s.counted = s.Line(), 0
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
