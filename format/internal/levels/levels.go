// Package levels is the common half of the formats of Sokoban collections: it
// turns rows into levels, and bounds how many a file may hold.
package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/puzzle/sokoban"
)

// Run lengths let a few bytes stand for a large level, so the size of a file is not the only limit.
const (
	// MaxSize is the most bytes of a collection.
	MaxSize   = 32 << 20
	maxLevels = 100_000
	maxCells  = 1 << 25 // in all levels together
)

// A Collection counts the levels of one file.
type Collection struct{ levels, cells int }

// Read returns the level with these rows, which the file has under this number
// and from this line on. The error is an ErrInvalid that reads "level N (line L): cause".
func (c *Collection) Read(encoded []string, number, line int) (level *sokoban.Level, err error) {
	rows, err := decodeRows(encoded)
	if c.levels++; errors.Is(err, errTooLarge) {
		c.cells += maxDecoded
	}
	if len(rows) > 0 {
		c.cells += len(rows) * len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
	}
	if err == nil {
		level, err = sokoban.FromRows(rows...)
	}
	if err != nil {
		return nil, frontier.Invalidf("level %d (line %d): %w", number, line, err)
	}
	return level, nil
}

// Err returns an error once the levels have passed a limit.
func (c *Collection) Err() error {
	if c.levels > maxLevels || c.cells > maxCells {
		return fmt.Errorf("the collection is larger than the limit of %d levels and %d cells", maxLevels, maxCells)
	}
	return nil
}

// standard undoes the letters that .sok files allow, and the no-break spaces of
// levels copied from web pages.
var standard = strings.NewReplacer("p", "@", "P", "+", "b", "$", "B", "*", "\u00a0", " ")

// maxDecoded bounds a level's text, which nested counts could blow up.
const maxDecoded = (sokoban.MaxSide + 1) * sokoban.MaxSide

var errTooLarge = fmt.Errorf("the level is larger than the limit of %d×%[1]d", sokoban.MaxSide)

// decodeRows undoes run lengths, and splits rows at |.
func decodeRows(encoded []string) ([]string, error) {
	var rows []string
	size := 0
	for _, line := range encoded {
		if len(line) > 2*maxDecoded { // a no-break space takes two bytes
			return nil, errTooLarge
		}
		line, err := expand(standard.Replace(line))
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", len(rows)+1, err)
		}
		rows, size = append(rows, strings.Split(strings.TrimSuffix(line, "|"), "|")...), size+len(line)
		if len(rows) > sokoban.MaxSide || size > maxDecoded {
			return nil, errTooLarge
		}
	}
	return rows, nil
}

// expand turns 3# into ### and 2(#-) into #-#-.
func expand(line string) (string, error) {
	type run struct{ start, count int }
	var (
		text   []byte
		groups []run
		count  int
	)
	for _, symbol := range []byte(line) {
		r := run{len(text), max(count, 1)}
		switch {
		case symbol == '0' && count == 0:
			return "", errors.New("a count begins with 0")
		case '0' <= symbol && symbol <= '9':
			count = min(10*count+int(symbol-'0'), maxDecoded+1)
			continue
		case symbol == '(':
			groups, count = append(groups, r), 0
			continue
		case symbol != ')':
			text = append(text, symbol)
		case len(groups) == 0 || count > 0:
			return "", errors.New("a ) is out of place")
		default:
			r, groups = groups[len(groups)-1], groups[:len(groups)-1]
		}
		if len(text)-r.start > (maxDecoded-r.start)/r.count {
			return "", errTooLarge
		}
		if count = 0; r.count > 1 {
			text = append(text, strings.Repeat(string(text[r.start:]), r.count-1)...)
		}
	}
	if count > 0 || len(groups) > 0 {
		return "", errors.New("a count or a ( is left unfinished")
	}
	return string(text), nil
}
