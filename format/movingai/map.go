// Package movingai reads the maps (.map) and scenarios (.scen) of the Moving AI
// pathfinding benchmarks (Sturtevant 2012).
//
// Every error is an astar.ErrInvalid that names the line and the cause.
package movingai

import (
	"bytes"
	"io"
	"maps"
	"strconv"
	"strings"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Options say how to read a map. The zero value suits the published ones.
type Options struct {
	// Costs gives symbols, which may be new ones, other default costs.
	// [grid.Wall] makes a symbol a wall.
	Costs grid.Costs
}

// Decode reads a map as a land unit sees it: ground (. and G) and swamp (S)
// cost 1; out of bounds (@ and O), trees (T) and water (W) are walls. Each
// cell has its symbol as its terrain, so a query can give a boat other costs.
func Decode(r io.Reader, o Options) (*grid.Grid, error) {
	costs, err := overLand(o.Costs)
	if err != nil {
		return nil, err
	}
	lines := textfile.NewLines(r)
	size, err := readHeader(lines)
	if err != nil {
		return nil, err
	}
	symbols, err := readRows(lines, size, costs)
	if err != nil {
		return nil, err
	}
	return grid.FromTerrain(size.width, size.height, costs, func(x, y int) grid.Terrain {
		return grid.Terrain(symbols[y*size.width+x])
	})
}

var landCosts = grid.Costs{
	'.': 1, 'G': 1, 'S': 1,
	'@': grid.Wall, 'O': grid.Wall, 'T': grid.Wall, 'W': grid.Wall,
}

// overLand returns the overrides, and a land unit's costs for the other symbols.
func overLand(overrides grid.Costs) (grid.Costs, error) {
	costs := maps.Clone(landCosts)
	for symbol, cost := range overrides {
		if !frontier.Valid(cost) {
			return nil, frontier.Invalidf("terrain %q costs %v: a cost is finite and not negative", byte(symbol), cost)
		}
		costs[symbol] = cost
	}
	return costs, nil
}

type size struct{ width, height int }

// readHeader reads up to and including the line "map".
func readHeader(lines *textfile.Lines) (size, error) {
	var s size
	sides := map[string]*int{"width": &s.width, "height": &s.height}
	for lines.Scan() {
		line := bytes.TrimSpace(lines.Bytes())
		key, value := cutField(line)
		switch name := strings.ToLower(string(key)); name {
		case "", "type": // the caller chooses the move rule
		case "width", "height":
			n, err := strconv.Atoi(string(value))
			if err != nil || n < 1 {
				return s, lines.Errorf("the %s is %s, want a whole number from 1 to %d", name, textfile.Quote(value), grid.MaxSide)
			}
			if *sides[name] != 0 {
				return s, lines.Errorf("the header gives the %s twice", name)
			}
			*sides[name] = n
		case "map":
			if s.width == 0 || s.height == 0 {
				return s, lines.Errorf(`the header needs a height and a width before "map"`)
			}
			if err := grid.CheckSize(s.width, s.height); err != nil {
				return s, lines.Errorf("%w", err)
			}
			return s, nil
		default:
			return s, lines.Errorf("found %s, want a header line: type, height, width or map", textfile.Quote(line))
		}
	}
	return s, endedEarly(lines, `the file ends before the header's last line, "map"`)
}

// readRows returns the map's symbols, row after row. Memory follows the rows
// that are there, not the header's claim.
func readRows(lines *textfile.Lines, s size, costs grid.Costs) ([]byte, error) {
	var known [256]bool
	for symbol := range costs {
		known[symbol] = true
	}
	var symbols bytes.Buffer // doubles as it grows, where append would copy five times as much
	rows := 0
	for lines.Scan() {
		row := bytes.TrimRight(lines.Bytes(), blanks)
		if len(row) == 0 {
			continue // the header's height shows whether a row is missing
		}
		if rows == s.height {
			return nil, lines.Errorf("the map has more rows than the header's height, %d", s.height)
		}
		for x, symbol := range row {
			if !known[symbol] {
				return nil, lines.Errorf("column %d: %s is not a known terrain", x+1, textfile.QuoteSymbol(row[x:]))
			}
		}
		if len(row) != s.width {
			return nil, lines.Errorf("the row is %d wide, but the header's width is %d", len(row), s.width)
		}
		symbols.Write(row)
		rows++
	}
	if rows < s.height {
		return nil, endedEarly(lines, "the file ends after %d of the header's %d rows", rows, s.height)
	}
	return symbols.Bytes(), lines.Err()
}

// endedEarly explains an early end, unless a read error does.
func endedEarly(lines *textfile.Lines, format string, args ...any) error {
	if err := lines.Err(); err != nil {
		return err
	}
	return textfile.Errorf(lines.Number()+1, format, args...)
}
