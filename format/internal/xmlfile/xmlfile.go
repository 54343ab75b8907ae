// Package xmlfile walks through XML files that may be very large, several times
// as fast as encoding/xml: it allocates nothing, and parses attributes only on demand.
package xmlfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"

	"golang.org/x/text/encoding/charmap"

	"github.com/astar/astar/internal/textfile"
)

const maxDepth = 1000

// A Reader stands at one tag of a file. What it hands out lasts until it moves.
// The names of tags and attributes come in lower case.
// Its errors do not name the line; see [Reader.Line].
type Reader struct {
	scanner
	names []byte // of the open elements, end to end
	open  []int  // where each begins in names
}

var declaresLatin = regexp.MustCompile(`(?i)^\s*<\?xml[^>]*encoding\s*=\s*["'](iso-8859-1|latin-?1|windows-1252|cp1252)`)

// NewReader returns a reader of text as [textfile.NewReader] takes it, or in
// the Latin-1 that it declares. Other encodings would add a megabyte of tables
// to every program.
func NewReader(r io.Reader) *Reader {
	const longestDeclaration = 200
	text := bufio.NewReader(textfile.NewReader(r))
	head, err := text.Peek(longestDeclaration)
	if r = text; err != nil { // Peek hands an error out only once
		r = io.MultiReader(bytes.NewReader(head), failing{err})
	}
	if declaresLatin.Match(head) {
		r = charmap.Windows1252.NewDecoder().Reader(r)
	}
	return &Reader{source: r, buffer: make([]byte, 0, scanBuffer), line: 1}
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// Next moves to the next tag. It returns io.EOF if there is none and no element is open.
func (r *Reader) Next() error {
	switch err := r.scan(); {
	case err != nil && len(r.open) > 0 && errors.Is(err, io.EOF):
		return io.ErrUnexpectedEOF
	case err != nil:
		return err
	case !r.closes && len(r.open) == maxDepth:
		return fmt.Errorf("elements are nested deeper than the limit of %d", maxDepth)
	case !r.closes && len(r.names)+len(r.name) > maxMarkup:
		return errLongMarkup
	case !r.closes:
		r.open, r.names = append(r.open, len(r.names)), append(r.names, r.name...)
	case r.opens:
	case len(r.open) == 0:
		return fmt.Errorf("not well-formed XML: %.40q closes nothing", "</"+string(r.name)+">")
	default:
		last := r.open[len(r.open)-1]
		if !bytes.Equal(r.names[last:], r.name) {
			return fmt.Errorf("not well-formed XML: %.40q is closed by %.40q", "<"+string(r.names[last:])+">", "</"+string(r.name)+">")
		}
		r.open, r.names = r.open[:len(r.open)-1], r.names[:last]
	}
	return nil
}

// Children moves from the start of an element to its end, and calls visit at the
// start of each child. It skips what visit leaves. At an end it does nothing.
func (r *Reader) Children(visit func() error) error {
	if r.closes {
		return nil
	}
	for depth := len(r.open); len(r.open) >= depth; {
		isChild := len(r.open) == depth
		if err := r.Next(); err != nil {
			return err
		}
		if isChild && r.opens {
			if err := visit(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Content moves from the start of an element to its end, and returns the text
// before its first child. visit is as for [Reader.Children], or nil.
func (r *Reader) Content(visit func() error) (content string, err error) {
	var first []byte
	taken := r.closes
	err = r.Children(func() error {
		if !taken {
			first, taken = bytes.Clone(r.text), true
		}
		if visit == nil {
			return nil
		}
		return visit()
	})
	if err != nil {
		return "", err
	}
	if !taken {
		first = r.text
	}
	return Unescape(first)
}

// Name returns the name of the present tag, without the prefix of its namespace.
func (r *Reader) Name() []byte { return r.name[bytes.IndexByte(r.name, ':')+1:] }

// Head returns the beginning of the file, as long as that is still at hand.
func (r *Reader) Head() []byte { return r.buffer }

var errAttribute = errors.New(`not well-formed XML: an attribute must read name="value"`)

// Attributes passes the present tag's attributes to take, still escaped, until that returns false.
func (r *Reader) Attributes(take func(name, value []byte) bool) error {
	for rest := trimLeft(r.attributes); len(rest) > 0; {
		equals := bytes.IndexByte(rest, '=')
		quoted := trimLeft(rest[equals+1:])
		if equals < 0 || len(quoted) == 0 || quoted[0] != '"' && quoted[0] != '\'' {
			return errAttribute
		}
		length := bytes.IndexByte(quoted[1:], quoted[0])
		if length < 0 {
			return errAttribute
		}
		if !take(lower(bytes.TrimSpace(rest[:equals])), quoted[1:1+length]) {
			break
		}
		rest = trimLeft(quoted[length+2:])
	}
	return nil
}

// Attribute returns one attribute, still escaped, and reads none after it. It is nil if absent.
func (r *Reader) Attribute(wanted string) (found []byte, err error) {
	err = r.Attributes(func(name, value []byte) bool {
		if string(name) == wanted {
			found = value
		}
		return found == nil
	})
	return found, err
}

// Unescape returns a value as a [textfile.Name]. It can use HTML's entities, as XML's are among them.
func Unescape(value []byte) (string, error) { return textfile.Name(html.UnescapeString(string(value))) }

func trimLeft(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}
