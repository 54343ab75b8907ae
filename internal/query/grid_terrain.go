package query

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
)

// Use takes the map, and what its file says about it, into the space. Each of
// costs reads TERRAIN=COST.
func (g *Grid) Use(file GridFile, costs []string) error {
	g.Map, g.origin, g.start, g.goal = file.Grid, file.Origin, file.Start, file.Goal
	if moves := g.Options.Moves; file.Moves != "" {
		if moves != "" && moves != grid.MovesHex && moves != file.Moves {
			return frontier.Invalidf("the map's moves are %s, so they cannot be %s", file.Moves, moves)
		}
		g.Options.Moves = file.Moves
	}
	legend := file.Terrains
	if legend == nil {
		legend = map[string]grid.Terrain{}
		for terrain := range g.Map.Costs() {
			legend[string(rune(terrain))] = terrain
		}
	}
	for _, pair := range costs {
		name, value, _ := strings.Cut(pair, "=")
		terrain, known := legend[norm.NFC.String(strings.TrimSpace(name))]
		cost, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
		if strings.EqualFold(strings.TrimSpace(value), "wall") {
			cost, err = grid.Wall, nil
		}
		switch {
		case err != nil:
			return frontier.Invalidf("%q is not TERRAIN=COST, such as W=2.5 or W=wall", pair)
		case !known:
			return frontier.Invalidf("the map has no terrain %q; it has %q", name, slices.Sorted(maps.Keys(legend)))
		case g.Options.Costs == nil:
			g.Options.Costs = grid.Costs{}
		}
		g.Options.Costs[terrain] = cost
	}
	return nil
}
