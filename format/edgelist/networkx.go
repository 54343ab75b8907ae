package edgelist

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// dictionaryRow is a row from networkx's write_edgelist: two names and a Python
// dictionary, as in "a b {'weight': 3}".
var dictionaryRow = regexp.MustCompile(`[\s,;]\{('.*)?\}\s*$`)

func hasDictionaries(rs *rows) bool {
	first := slices.IndexFunc(rs.head, func(r row) bool { return !startsLikeComment(r.text) })
	return first >= 0 && dictionaryRow.Match(rs.head[first].text)
}

func decodeNetworkX(rs *rows, b *graph.Builder[string], o Options) (*graph.Graph[string], error) {
	if o.From != "" || o.To != "" {
		return nil, frontier.Invalidf("the ends cannot be chosen in a networkx edge list: they are the first two values")
	}
	g := attributed.Graph{ImplicitEnds: o.Vertices == nil}
	var splitter textfile.Splitter
	err := rs.each(func(r row) error {
		if startsLikeComment(r.text) {
			return nil // networkx takes it for one too
		}
		e, err := readDictionaryRow(r.text, &splitter)
		e.Line = r.line
		return cmp.Or(err, g.AddEdge(e))
	})
	if err != nil {
		return nil, err
	}
	return g.BuildOn(b, attributed.Options{Cost: o.Cost, Undirected: o.Undirected})
}

func readDictionaryRow(text []byte, splitter *textfile.Splitter) (e attributed.Edge, err error) {
	names, dictionary, _ := bytes.Cut(text, []byte("{"))
	dictionary, closed := bytes.CutSuffix(bytes.TrimSpace(dictionary), []byte("}"))
	if !closed || len(names) == 0 {
		return e, errors.New("want two names and a {dictionary}, as in the first row")
	}
	if splitter.Separator == 0 {
		splitter.Separator = names[len(names)-1]
	}
	var ends record
	if ends, err = splitter.Split(names); err != nil {
		return e, err
	}
	if len(ends) != 2 {
		return e, fmt.Errorf(`%s is not two names; if names hold spaces, write the file with delimiter="\t"`, textfile.Quote(names))
	}
	if e.From, err = ends.name(column.Column{Number: 1}); err != nil {
		return e, err
	}
	if e.To, err = ends.name(column.Column{Number: 2}); err != nil {
		return e, err
	}
	entries, err := textfile.Name(string(dictionary))
	e.Own = readDictionary(entries)
	return e, err
}

// readDictionary reads the entries between the braces of a Python dictionary.
func readDictionary(entries string) (attributes attributed.Attributes) {
	for entries != "" {
		var key, value string
		key, entries = cutOutsideLiterals(entries, ':')
		value, entries = cutOutsideLiterals(entries, ',')
		if strings.HasPrefix(value, "np.") { // NumPy 2 prints 1.5 as np.float64(1.5)
			_, value, _ = strings.Cut(strings.TrimSuffix(value, ")"), "(")
		}
		attributes = append(attributes, attributed.Attribute{Name: strings.Trim(key, `'"`), Value: strings.Trim(value, `'"`)})
	}
	return attributes
}

// cutOutsideLiterals cuts text at the first separator that is in no string and no brackets.
func cutOutsideLiterals(text string, separator byte) (before, after string) {
	var quote byte
	for i, depth := 0, 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == separator && depth == 0:
			return strings.TrimSpace(text[:i]), text[i+1:]
		}
	}
	return strings.TrimSpace(text), ""
}
