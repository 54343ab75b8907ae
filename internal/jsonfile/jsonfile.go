// Package jsonfile walks through JSON files value by value, and says in which line a fault is.
package jsonfile

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/astar/astar/internal/textfile"
)

// A Reader stands before a value. The strings that it returns share the memory of its text.
type Reader struct {
	decoder      *jsontext.Decoder
	text         string
	offset, line int // as far as lines have been counted
}

// NewReader returns a reader of text.
func NewReader(text string) *Reader {
	return &Reader{decoder: jsontext.NewDecoder(strings.NewReader(text)), text: text, line: 1}
}

// Kind returns the first character of the next value, with '0' for any number.
func (r *Reader) Kind() jsontext.Kind { return r.decoder.PeekKind() }

// AtEnd reports whether nothing is left.
func (r *Reader) AtEnd() bool { return strings.TrimSpace(r.text[r.decoder.InputOffset():]) == "" }

// Line returns the line of what was read last.
func (r *Reader) Line() int {
	end := int(r.decoder.InputOffset())
	r.offset, r.line = end, r.line+strings.Count(r.text[r.offset:end], "\n")
	return r.line
}

// Members calls read before each value of an object, which read must use up.
// want describes the object, for the error if something else comes next.
func (r *Reader) Members(want string, read func(name string) error) error {
	return r.each('{', '}', want, func() error {
		name, err := r.Text()
		if err != nil {
			return err
		}
		return read(name)
	})
}

// Items is [Reader.Members] for a list.
func (r *Reader) Items(want string, read func() error) error { return r.each('[', ']', want, read) }

func (r *Reader) each(opener, closer jsontext.Kind, want string, read func() error) error {
	if token, err := r.decoder.ReadToken(); err != nil {
		return err
	} else if token.Kind() != opener {
		return fmt.Errorf("want %s", want)
	}
	for r.Kind() != closer {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := r.decoder.ReadToken()
	return err
}

// Raw returns the next value as the file has it.
func (r *Reader) Raw() (string, error) {
	value, err := r.decoder.ReadValue()
	end := int(r.decoder.InputOffset())
	return r.text[end-len(value) : end], err
}

// Skip passes over the next value.
func (r *Reader) Skip() error { return r.decoder.SkipValue() }

// Text returns a string as a [textfile.Name], null as "", and any other value as its JSON without spaces.
func (r *Reader) Text() (string, error) {
	raw, err := r.Raw()
	switch {
	case err != nil, raw == "null":
		return "", err
	case raw[0] == '[', raw[0] == '{':
		value := jsontext.Value(raw)
		err = value.Compact()
		raw = string(value)
	case raw[0] != '"':
		return raw, nil
	case strings.IndexByte(raw, '\\') < 0:
		raw = raw[1 : len(raw)-1]
	default:
		var unquoted []byte
		unquoted, err = jsontext.AppendUnquote(nil, raw)
		raw = string(unquoted)
	}
	if err != nil {
		return "", err
	}
	return textfile.Name(raw)
}

// Unmarshal reads a whole file into v, with names in any letter case. Its error names
// the line; misfit gives the cause where sound JSON does not suit v.
func Unmarshal[T any](text []byte, v *T, misfit func(*json.SemanticError) error) error {
	err := json.Unmarshal(text, v, json.MatchCaseInsensitiveNames(true))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return explain(text, semantic.ByteOffset, misfit(semantic))
	} else if err != nil {
		return explain(text, 0, err)
	}
	return nil
}

// Explain returns an error met while reading as an ErrInvalid that names its line.
func (r *Reader) Explain(err error) error { return explain(r.text, r.decoder.InputOffset(), err) }

// explain returns an error at an offset of text as an ErrInvalid that names its line.
func explain[T string | []byte](text T, offset int64, err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset, err = syntax.ByteOffset, Cause(syntax)
	}
	switch {
	case errors.Is(err, io.EOF):
		err = errors.New("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the file is cut short")
	}
	return textfile.Errorf(1+strings.Count(string(text[:min(offset, int64(len(text)))]), "\n"), "%w", err)
}

// Cause says what is wrong with a JSON text, but not where.
func Cause(syntax *jsontext.SyntacticError) error {
	if errors.Is(syntax, jsontext.ErrDuplicateName) {
		return fmt.Errorf("%s is given twice", textfile.Quote(syntax.JSONPointer.LastToken()))
	}
	return fmt.Errorf("not valid JSON: %w", syntax.Err)
}
