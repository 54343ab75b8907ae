// Package printable keeps the names in users' files from steering whatever shows
// them: a terminal, a picture or a spreadsheet.
package printable

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Steers reports whether r is an order and not text: a control character, a line
// break, a change of the writing direction, or what XML cannot hold. The joiners
// that Persian, Indic scripts and emoji need are text.
func Steers(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && (r == 0xfffe || r == 0xffff || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp))
}

// Text returns text with Go's escapes, such as \x1b, for whatever steers or is not UTF-8.
func Text(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, Steers) {
		return text
	}
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		piece := text[:size]
		if Steers(r) || r == utf8.RuneError && size == 1 {
			piece = strings.Trim(strconv.QuoteToASCII(piece), `"`)
		}
		safe.WriteString(piece)
		text = text[size:]
	}
	return safe.String()
}

// Message is [Text] for a text that has lines and tabs of its own.
func Message(text string) string {
	var safe strings.Builder
	for {
		end := strings.IndexAny(text, "\n\t")
		if end < 0 {
			return safe.String() + Text(text)
		}
		safe.WriteString(Text(text[:end]) + text[end:end+1])
		text = text[end+1:]
	}
}

// Caption returns text for a picture, with a space for whatever steers.
func Caption(text string) string {
	return strings.Map(func(r rune) rune {
		if Steers(r) {
			return ' '
		}
		return r
	}, text)
}

// Cell returns text with an apostrophe before it if a spreadsheet would take it
// for a formula. Without a letter, as in -4,2, a formula can call nothing.
func Cell(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, `" `), "=+-@") == 0 && strings.ContainsFunc(text, unicode.IsLetter) {
		return "'" + text
	}
	return text
}

// JSON escapes what steers and encoding/json leaves as it is. The value stays the same.
func JSON(encoded []byte) []byte { return escapeFromDelete(encoded, `\u%04x`) }

// XML is [JSON] for what encoding/xml has written.
func XML(encoded []byte) []byte { return escapeFromDelete(encoded, "&#x%x;") }

func escapeFromDelete(encoded []byte, format string) []byte {
	var safe []byte
	for {
		i := bytes.IndexFunc(encoded, func(r rune) bool { return r >= unicode.MaxASCII && Steers(r) })
		if i < 0 && safe == nil {
			return encoded
		} else if i < 0 {
			return append(safe, encoded...)
		}
		r, size := utf8.DecodeRune(encoded[i:])
		safe, encoded = fmt.Appendf(append(safe, encoded[:i]...), format, r), encoded[i+size:]
	}
}
