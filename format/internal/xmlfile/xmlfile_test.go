package xmlfile

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// tags lists the names of the start tags, and "/" for each end.
func tags(text string) (found []string, err error) {
	r := NewReader(strings.NewReader(text))
	var read func() error
	read = func() error {
		found = append(found, string(r.Name()))
		_, err := r.Content(read)
		found = append(found, "/")
		return err
	}
	for err == nil {
		if err = r.Next(); err == nil {
			err = read()
		}
	}
	return found, err
}

func standardTags(text string) (found []string, err error) {
	for d := xml.NewDecoder(strings.NewReader(text)); ; {
		token, err := d.Token()
		switch token := token.(type) {
		case xml.StartElement:
			found = append(found, string(lower([]byte(token.Name.Local))))
		case xml.EndElement:
			found = append(found, "/")
		case xml.Directive:
			return nil, errors.New("declarations may differ")
		}
		if err != nil {
			return found, err
		}
	}
}

// FuzzAgreesWithTheStandardLibrary holds for sound XML; the reader lets more pass.
func FuzzAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add(`<?xml version="1.0"?><a b='>"' c="'"><!-- <d> --><e/>text<![CDATA[<f>]]><g h = "i" ></g ></a>`)
	f.Add(`<?note it's <b> ?><a/>`)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := tags(text)
		want, wantErr := standardTags(text)
		if errors.Is(wantErr, io.EOF) && !strings.ContainsAny(text, ":\x00") && utf8.ValidString(text) && (!errors.Is(err, io.EOF) || !slices.Equal(got, want)) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
