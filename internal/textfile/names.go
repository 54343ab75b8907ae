package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Name returns text in the one form in which names are compared, Unicode's NFC:
// macOS saves é as e and an accent, and a Korean syllable as its letters. It
// refuses text in another encoding, since nobody could type such names.
func Name(text string) (string, error) {
	for i := range len(text) {
		if c := text[i]; c == 0 || c >= utf8.RuneSelf {
			return nameBeyondASCII(text)
		}
	}
	return text, nil
}

func nameBeyondASCII(text string) (string, error) {
	switch {
	case strings.IndexByte(text, 0) >= 0:
		return "", fmt.Errorf("%s holds a NUL, as UTF-16 without a byte-order mark does; save the file as UTF-8", Quote(text))
	case !utf8.ValidString(text):
		return "", fmt.Errorf("%s is not UTF-8; save the file as UTF-8", Quote(text))
	}
	return norm.NFC.String(text), nil
}
