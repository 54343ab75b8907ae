package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/picture"
)

type gridCommand struct {
	searchFlags
	reading  query.GridOptions
	space    query.Grid
	diagonal string
	costs    []string
	blocked  []string
	field    bool
}

func newGridCommand() *cobra.Command {
	c := new(gridCommand)
	cmd := &cobra.Command{
		Use:   "grid MAP",
		Short: "Find a path on a grid",
		Long: `Find a path on a grid.

MAP is a text grid (. floor, # wall, 1-9 a cost, S and G the ends), a Moving AI
.map, a matrix of numbers (CSV, spaces, or a list of lists), a PNG image or a
Tiled map, and may be gzipped. 0,0 is the top-left cell, and X is the column.`,
		Example: `  astar grid examples/samples/dungeon.txt
  astar grid maze.png --from 1,1 --to 98,60 --moves 4 --picture path.svg
  astar grid matrix.csv --row-col --from 0,0 --to 4,5 --compare
  astar grid arena.map --queries arena.map.scen --json
  astar grid island.map --from 9,9 --to 80,40 --size 2 --costs S=2,W=4 --nearest --smooth
  astar grid level.tmx --layer Walls --from 3,3 --field --max-cost 6    # movement range`,
		Args: oneFile("map file"),
		RunE: c.run,
	}
	flags, o := cmd.Flags(), &c.space.Options
	c.addEnds(cmd, "X,Y")
	c.addMapFlags(cmd)
	flags.StringArrayVar(&c.blocked, "block", nil, "another unit stands at `X,Y`; may be repeated")
	flags.Float64Var(&o.Within, "within", 0, "stop at a distance of `R` from the goal: 1 is beside it, 1.5 diagonally too")
	flags.BoolVar(&o.Nearest, "nearest", false, "if the goal cannot be reached, go as near as possible")
	flags.BoolVar(&o.Waypoints, "waypoints", false, "give only the ends and the turns of the path")
	flags.BoolVar(&o.Straight, "straight", false, "of equally cheap paths, take one that keeps to straight lines")
	flags.Float64Var(&o.TurnPenalty, "turn-penalty", 0, "add `C` to the cost for each turn")
	flags.BoolVar(&o.Smooth, "smooth", false, "cut the path down to waypoints that lines of any angle join")
	flags.BoolVar(&o.AnyAngle, "any-angle", false, "find the shortest path of any angle, between the top-left corners of cells")
	flags.BoolVar(&c.field, "field", false, "give the cost of every cell from the nearest --from, or to the nearest --to")
	flags.BoolVar(&c.space.RowCol, "row-col", false, "read and print cells as ROW,COLUMN")
	c.addMethod(cmd, storingAlgorithms, "manhattan", "octile", "euclidean", "chebyshev", "zero")
	c.addCommon(cmd)
	return cmd
}

// addMapFlags declares the flags that say how to read the map, and who moves on it.
func (c *gridCommand) addMapFlags(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &c.space.Options
	addChoice(cmd, &o.Moves, "moves", "8, the default, cuts no corner",
		"4", "8", "8-cut", "8-any", "hex", "hex-even-rows", "hex-odd-columns", "hex-even-columns")
	addChoice(cmd, &c.diagonal, "diagonal", "the length of a diagonal step; sqrt2 by default", "sqrt2", "1")
	flags.IntVar(&o.Size, "size", 1, "the unit is `N`×N cells, and its position is its top-left cell")
	flags.StringSliceVar(&c.costs, "costs", nil, "what terrains cost this unit, as `TERRAIN=COST,...`; a cost may be wall")
	addChoice(cmd, &c.reading.Cells, "cells", "what the numbers in a matrix mean", "walls", "costs")
	flags.StringVar(&c.reading.Layer, "layer", "", "the tiles or objects of this layer of a Tiled map, by `NAME`, are walls")
}

// open reads the map into the space, as the flags of addMapFlags say.
func (c *gridCommand) open(name string) (file query.GridFile, err error) {
	if err := c.space.SetUnit(c.diagonal, &c.space.Options.Size); err != nil {
		return file, err
	}
	if file, err = query.OpenGrid(name, c.reading); err != nil {
		return file, err
	}
	if err := c.space.Use(file, c.costs); err != nil {
		return file, textfile.InFile(name, err)
	}
	return file, nil
}

func (c *gridCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(
		c.finish(cmd),
		refuseTogether(cmd, "field", "queries", "compare", "trace", "prepare"),
		refuseTogether(cmd, "prepare", "any-angle"),
		checkPicture(c.picture, args, ".png", ".svg"),
	); err != nil {
		return err
	}
	file, err := c.open(args[0])
	if err != nil {
		return err
	}
	if c.prepare {
		if err := file.Grid.Prepare(cmd.Context(), c.space.Options, preparingProgress(cmd)); err != nil {
			return err
		}
	}
	s := newSession(cmd, &c.searchFlags, &c.space, args[0])
	blocked, blockErr := c.cells("--block", c.blocked)
	starts, startErr := c.cells("--from", c.from)
	goals, goalErr := c.cells("--to", c.to)
	if err := cmp.Or(blockErr, startErr, goalErr); err != nil {
		return err
	}
	c.space.Options.Blocked = blocked
	switch {
	case c.queries != "":
		return s.batch()
	case c.field:
		return c.runField(s, starts, goals)
	}

	request, err := c.space.Request(starts, goals)
	if err != nil {
		return errors.New("give one --from X,Y and at least one --to X,Y, or mark the ends with S and G in a text grid")
	}
	if c.compare {
		return s.compare(request)
	}
	searcher := file.Grid.NewSearcher()
	solver, err := c.space.SolverOn(searcher, c.Settings)
	if err != nil {
		return err
	}
	return s.single(solver, request, func(out io.Writer, solution *query.Solution[image.Point]) error {
		p := picture.Grid{Path: solution.Path, From: request.From, To: request.To, Goals: request.OtherGoals}
		return c.draw(out, s.terminal, p, searcher.Explored())
	})
}

// cells returns the cells that a flag names.
func (c *gridCommand) cells(flag string, values []string) (cells []image.Point, err error) {
	for _, value := range values {
		cell, err := c.space.ParseCell(value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// draw completes a picture with the map and the unit, and shows it wherever it is wanted.
func (c *gridCommand) draw(out io.Writer, t terminal, p picture.Grid, explored iter.Seq[image.Point]) error {
	o := &c.space.Options
	p.Map, p.Moves, p.Size, p.Costs, p.Blocked, p.Corners = c.space.Map, o.Moves, o.Size, o.Costs, o.Blocked, o.AnyAngle
	size := p.Map.Bounds().Size()
	if o.Moves.Hex() {
		size = size.Mul(2) // staggering takes more characters
	}
	onScreen := !c.json && t.fits(size)
	if explored != nil && (onScreen || c.picture != "") {
		p.Explored = slices.Collect(explored)
	}
	if onScreen {
		if err := p.Text(out, t.color); err != nil {
			return err
		}
	}
	return savePicture(c.picture, map[string]func(io.Writer) error{".png": p.PNG, ".svg": p.SVG})
}
