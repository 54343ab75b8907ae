package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/internal/atomicfile"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
)

type prepareCommand struct {
	output, kind string
	grid         gridCommand
	graph        graphCommand
	road         travelFlags
}

// The flags that only one kind of source has.
var (
	gridSourceFlags  = []string{"moves", "diagonal", "size", "costs", "cells", "layer"}
	graphSourceFlags = []string{"undirected", "vertices", "from-column", "to-column", "cost-column"}
	roadSourceFlags  = []string{"profile", "shortest"}
)

func newPrepareCommand() *cobra.Command {
	c := new(prepareCommand)
	cmd := &cobra.Command{
		Use:   "prepare FILE -o FILE.astar",
		Short: "Build an index of a grid, a graph or an extract, for the fastest queries",
		Long: `Build an index of a grid, a graph or an extract, for the fastest queries.

The index is self-contained: give it to astar grid, graph, road or serve in place
of its source. A grid's index speeds up the moves and the unit that it was built
for; prepare the index itself again to add another. An extract's is for one profile.`,
		Example: `  astar prepare NY.gr.gz -o ny.astar && astar graph ny.astar --from 1 --to 9000
  astar prepare arena.map --moves 4 -o arena.astar
  astar prepare city.osm.pbf --profile bike -o city-bike.astar`,
		Args: oneFile("grid, graph or extract"),
		RunE: c.run,
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "write the index to `FILE`")
	addChoice(cmd, &c.kind, "as", "what FILE holds, if it could be read as either", "grid", "graph", "road")
	c.grid.addMapFlags(cmd)
	c.graph.addReadingFlags(cmd)
	c.road.addTravel(cmd)
	return cmd
}

func (c *prepareCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.checkOutput(); err != nil {
		return err
	}
	start := time.Now()
	x, err := c.open(cmd, args[0])
	if err != nil {
		return err
	}
	warnOfLookAlikes(cmd, args[0], x.Named)
	// From here on a signal ends the work tidily, and waits for a file being written.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := c.prepare(ctx, &x, preparingProgress(cmd)); ctx.Err() != nil {
		return fmt.Errorf("%w; %s is as it was", frontier.Canceled(errors.New("interrupted")), c.output)
	} else if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	if err := index.Save(c.output, x); err != nil {
		return err
	}
	info, err := os.Stat(c.output)
	if err == nil {
		printf(cmd.ErrOrStderr(), "wrote %s: %s in %s\n", printable.Text(c.output), humanize.Bytes(uint64(info.Size())), formatTime(time.Since(start)))
	}
	return err
}

func preparingProgress(cmd *cobra.Command) func(done, total int) {
	return buildProgress(cmd.ErrOrStderr(), "preparing")
}

func (c *prepareCommand) checkOutput() error {
	if c.output == "" {
		return errors.New("give -o FILE.astar, the index to write")
	}
	if info, err := os.Stat(c.output); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) && !query.BeginsAsIndex(c.output) {
		return fmt.Errorf("%s is not an index, so it will not be overwritten: choose another name", c.output)
	}
	return atomicfile.Check(c.output)
}

// open reads the source as the kind of map that the flags or the file show.
func (c *prepareCommand) open(cmd *cobra.Command, name string) (x index.Index, err error) {
	kind, flagsOf := query.Kind(c.kind), map[query.Kind][]string{
		query.GridKind: gridSourceFlags, query.GraphKind: graphSourceFlags, query.RoadKind: roadSourceFlags,
	}
	if kind != "" && flagsOf[kind] == nil {
		return x, fmt.Errorf("--as is %q: use grid, graph or road", c.kind)
	}
	for _, other := range []query.Kind{query.GridKind, query.GraphKind, query.RoadKind} {
		if slices.ContainsFunc(flagsOf[other], cmd.Flags().Changed) {
			if kind = cmp.Or(kind, other); kind != other {
				return x, fmt.Errorf("some of the flags are for a %s, and some for a %s", kind, other)
			}
		}
	}
	switch kind = cmp.Or(kind, query.KindOf(name)); {
	case kind == query.RobotKind:
		return x, errors.New("a robot's costmap depends on its radius, and is prepared in memory: use astar robot --prepare")
	case kind == query.RoadKind:
		x.Road, err = c.road.openRoad(cmd, name)
	case kind == query.GridKind:
		return c.openGrid(name)
	case kind == "" && query.BeginsAsIndex(name):
		x, err = index.Open(name)
	default:
		x, err = query.OpenGridOrGraph(name, kind, query.GridOptions{}, c.graph.reading)
	}
	if x.Grid != nil {
		err = c.grid.space.Use(query.GridFile{Grid: x.Grid, Notes: x.Notes}, nil)
	}
	return x, err
}

func (c *prepareCommand) openGrid(name string) (index.Index, error) {
	file, err := c.grid.open(name)
	return index.Index{Grid: file.Grid, Notes: file.Notes}, err
}

func (c *prepareCommand) prepare(ctx context.Context, x *index.Index, progress func(done, total int)) (err error) {
	switch {
	case x.Grid != nil:
		err = x.Grid.Prepare(ctx, c.grid.space.Options, progress)
	case x.Road != nil:
		x.Road, err = x.Road.Prepare(ctx, progress)
	case x.Named != nil:
		x.Named, err = x.Named.Prepare(ctx, progress)
	default:
		x.Numbered, err = x.Numbered.Prepare(ctx, progress)
	}
	return err
}
