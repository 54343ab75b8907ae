package column

import (
	"slices"
	"strings"
)

// A Vocabulary is the well-known names for one kind of column: a word, with an
// optional prefix and optional suffixes. Each list is separated by spaces.
type Vocabulary struct{ Prefixes, Words, Suffixes string }

// VertexWords are what people call a vertex.
const VertexWords = "node vertex station stop city airport"

// The names that more than one format knows.
var (
	Starts    = Vocabulary{Prefixes: VertexWords, Words: "from source src origin start pickup tail u", Suffixes: "id name " + VertexWords}
	Goals     = Vocabulary{Prefixes: VertexWords, Words: "to target dst dest destination end goal dropoff head v", Suffixes: Starts.Suffixes}
	Latitude  = Vocabulary{Prefixes: "node stop", Words: "latitude lat", Suffixes: "deg"}
	Longitude = Vocabulary{Prefixes: "node stop", Words: "longitude lon lng long", Suffixes: "deg"}
	X         = Vocabulary{Prefixes: "pos", Words: "x", Suffixes: "coord"}
	Y         = Vocabulary{Prefixes: "pos", Words: "y", Suffixes: "coord"}
	Label     = Vocabulary{Prefixes: "node vertex station stop city", Words: "name label xlabel"}
)

// Has reports whether name, in its [Plain] form, is in the vocabulary.
func (v Vocabulary) Has(name string) bool {
	name = Plain(name)
	for word := range strings.FieldsSeq(v.Words) {
		prefix, suffix, found := strings.Cut(name, word)
		if found && (prefix == "" || slices.Contains(strings.Fields(v.Prefixes), prefix)) && v.onlySuffixes(suffix, maxSuffixes) {
			return true
		}
	}
	return false
}

const maxSuffixes = 2 // from-node-id, time-in-minutes

func (v Vocabulary) onlySuffixes(text string, allowed int) bool {
	if text == "" || allowed == 0 {
		return text == ""
	}
	for suffix := range strings.FieldsSeq(v.Suffixes) {
		if rest, ok := strings.CutPrefix(text, suffix); ok && v.onlySuffixes(rest, allowed-1) {
			return true
		}
	}
	return false
}

// In returns the columns whose names are in the vocabulary.
func (v Vocabulary) In(columns []Column) []Column {
	return Filter(columns, func(c Column) bool { return v.Has(c.Name) })
}
