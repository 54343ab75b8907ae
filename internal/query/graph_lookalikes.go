package query

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/graph"
)

// LookAlikes returns two vertices that a reader would take for one, such as Bern and BERN.
func LookAlikes(g *graph.Graph[string]) (a, b string, found bool) {
	// Only the names that folding changes are stored, so a graph of numbers costs no memory.
	byFolded := map[string]string{}
	for name := range g.Vertices() {
		if folded := foldName(name); folded != name {
			if other, found := byFolded[folded]; found {
				return other, name, true
			}
			byFolded[folded] = name
		}
	}
	for name := range g.Vertices() {
		if other, found := byFolded[name]; found {
			return other, name, true
		}
	}
	return "", "", false
}

// foldName drops letter case and width, invisible characters, and a final full stop.
func foldName(name string) string {
	return strings.TrimSuffix(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name)), ".")
}
