package dot

import (
	"strings"
	"unicode/utf8"

	"github.com/astar/astar/internal/textfile"
)

// A token's kind is a symbol, a keyword in lower case, or one of these.
const (
	idToken  = "a name"
	endToken = "the end of the file"
)

var keywords = []string{"strict", "graph", "digraph", "subgraph", "node", "edge"}

type token struct {
	kind string
	text string // of an ID, without its quotes
	line int
}

// A lexer holds one token of the text at a time. After a fault it gives only
// endToken, so the parser winds down without checking at every step.
type lexer struct {
	token token
	rest  string
	line  int
	err   error
}

// failf keeps the first fault.
func (l *lexer) failf(format string, args ...any) {
	if l.err == nil {
		l.err = textfile.Errorf(l.token.line, format, args...)
	}
	l.token.kind, l.rest = endToken, ""
}

// advance moves to the next token.
func (l *lexer) advance() {
	l.skipSpace()
	l.token = token{kind: idToken, line: l.line}
	switch rest := l.rest; {
	case rest == "":
		l.token.kind = endToken
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "--"):
		l.token.kind = l.take(2)
		return
	case isSymbol(rest[0]):
		l.token.kind = l.take(1)
		return
	case rest[0] == '"':
		l.token.text = l.quotedStrings()
	case rest[0] == '<':
		l.token.text = l.htmlString()
	default:
		l.word()
	}
	var err error
	if l.token.text, err = textfile.Name(l.token.text); err != nil {
		l.failf("%w", err)
	}
}

// take moves past text within one line.
func (l *lexer) take(length int) (taken string) {
	taken, l.rest = l.rest[:length], l.rest[length:]
	return taken
}

// takeLines moves past text that may span lines.
func (l *lexer) takeLines(length int) { l.line += strings.Count(l.take(length), "\n") }

func (l *lexer) skipSpace() {
	for l.rest != "" {
		switch c := l.rest[0]; {
		case c == ' ', c == '\t':
			l.take(1)
		case c == '\n':
			l.rest, l.line = l.rest[1:], l.line+1
		case c == '#', strings.HasPrefix(l.rest, "//"):
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.take(len(comment))
		case strings.HasPrefix(l.rest, "/*"):
			comment, _, closed := strings.Cut(l.rest[len("/*"):], "*/")
			if !closed {
				l.token.line = l.line
				l.failf("a comment is never closed")
				return
			}
			l.takeLines(len("/*") + len(comment) + len("*/"))
		default:
			return
		}
	}
}

// word reads a name, a keyword or a numeral. A numeral may have an exponent,
// which Graphviz lacks but scripts print.
func (l *lexer) word() {
	length := span(l.rest, isNameByte)
	if first := l.rest[0]; isDigit(first) || first == '-' || first == '.' {
		length = numeralLength(l.rest)
		if rest := l.rest[length:]; length > 0 && rest != "" && (isNameByte(rest[0]) || rest[0] == '.') {
			l.failf("%s starts as a number; put it in quotes", textfile.Quote(l.rest[:length+1+span(rest[1:], isNameByte)]))
			return
		}
	}
	if length == 0 {
		l.failf("unexpected %s", textfile.Quote(l.rest[:1]))
		return
	}
	l.token.text = l.take(length)
	for _, keyword := range keywords {
		if len(keyword) == length && strings.EqualFold(keyword, l.token.text) {
			l.token.kind = keyword
		}
	}
}

// numeralLength returns the length of the numeral that begins text, or 0.
func numeralLength(text string) int {
	rest := strings.TrimPrefix(text, "-")
	whole := span(rest, isDigit)
	rest = strings.TrimPrefix(rest[whole:], ".")
	fraction := span(rest, isDigit)
	if rest = rest[fraction:]; whole+fraction == 0 {
		return 0
	}
	if len(rest) > 1 && (rest[0] == 'e' || rest[0] == 'E') {
		exponent := rest[1:]
		if exponent[0] == '-' || exponent[0] == '+' {
			exponent = exponent[1:]
		}
		if digits := span(exponent, isDigit); digits > 0 {
			rest = exponent[digits:]
		}
	}
	return len(text) - len(rest)
}

// quotedStrings reads a string, and any that + joins to it.
func (l *lexer) quotedStrings() string {
	var text strings.Builder
	for {
		l.quotedString(&text)
		if l.skipSpace(); !strings.HasPrefix(l.rest, "+") {
			return text.String()
		}
		l.take(1)
		if l.skipSpace(); !strings.HasPrefix(l.rest, `"`) {
			l.failf(`want a quoted string after "+"`)
			return ""
		}
	}
}

// quotedString undoes only \" and a backslash that continues a line. Any other
// escape is for the attribute to interpret.
func (l *lexer) quotedString(text *strings.Builder) {
	for i := 1; i < len(l.rest); i++ {
		switch c := l.rest[i]; {
		case c == '"':
			l.takeLines(i + 1)
			return
		case c != '\\' || i+1 == len(l.rest):
			text.WriteByte(c)
		default:
			i++
			if escaped := l.rest[i]; escaped == '"' {
				text.WriteByte(escaped)
			} else if escaped != '\n' {
				text.WriteString(l.rest[i-1 : i+1])
			}
		}
	}
	l.failf("a quote is never closed")
}

// htmlString reads <text with <b>tags</b>>, and returns the text alone.
func (l *lexer) htmlString() string {
	var text strings.Builder
	for i, depth := 0, 0; i < len(l.rest); i++ {
		switch c := l.rest[i]; {
		case c == '<':
			depth++
		case c == '>' && depth == 1:
			l.takeLines(i + 1)
			return strings.Join(strings.Fields(text.String()), " ")
		case c == '>':
			depth--
			text.WriteByte(' ') // or the cells 1 and 2 of a table would read as 12
		case depth == 1:
			text.WriteByte(c)
		}
	}
	l.failf(`a "<" is never closed`)
	return ""
}

// span returns how many bytes at the start of text belong.
func span(text string, belongs func(byte) bool) (length int) {
	for length < len(text) && belongs(text[length]) {
		length++
	}
	return length
}

func isSymbol(c byte) bool {
	return c == '{' || c == '}' || c == '[' || c == ']' || c == '=' || c == ';' || c == ',' || c == ':'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return isDigit(c) || c == '_' || c >= utf8.RuneSelf || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
