package query

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/graph"
)

// LookAlikes returns two vertices that a reader would take for one, such as Bern and BERN.
func LookAlikes(g *graph.Graph[string]) (a, b string, found bool) {
	// A map of the folded names would take several times as long as reading the file.
	seed, hashes := maphash.MakeSeed(), make([]uint64, 0, g.Len())
	var folded []byte
	anyChanged := false
	for name := range g.Vertices() {
		folded = foldName(folded, name)
		hashes, anyChanged = append(hashes, maphash.Bytes(seed, folded)), anyChanged || string(folded) != name
	}
	if !anyChanged {
		return "", "", false
	}
	sorted := slices.Clone(hashes)
	if slices.Sort(sorted); len(slices.Compact(sorted)) == len(hashes) {
		return "", "", false
	}
	// The first pair in the file's order, so that every run names the same.
	names, seen := slices.Collect(g.Vertices()), map[uint64]int{}
	for i, hash := range hashes {
		if first, found := seen[hash]; found {
			return names[first], names[i], true
		}
		seen[hash] = i
	}
	return "", "", false
}

// foldName overwrites buffer with name, less letter case and width, invisible characters and a final full stop.
func foldName(buffer []byte, name string) []byte {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		name = norm.NFKC.String(name)
	}
	buffer = buffer[:0]
	for _, r := range name {
		if r <= unicode.MaxASCII || !unicode.Is(unicode.Cf, r) {
			buffer = utf8.AppendRune(buffer, unicode.ToLower(r))
		}
	}
	return bytes.TrimSuffix(buffer, []byte("."))
}
