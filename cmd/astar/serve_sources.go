package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/server"
)

// serveSources are the flags that say how to read the files to serve. Each
// applies to every file of its kind.
type serveSources struct {
	as      query.Kind
	prepare bool
	grid    query.GridOptions
	graph   graphCommand
	keepOut []string
	opened  []query.Kind
}

var serveSourceFlags = map[query.Kind][]string{
	query.GridKind:  {"cells", "layer"},
	query.GraphKind: graphSourceFlags,
	query.RobotKind: {"keep-out"},
}

func (s *serveSources) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&s.prepare, "prepare", false, "build an index of each grid and graph first, as astar prepare does")
	addChoice(cmd, &s.as, "as", "what a file holds, if its extension does not say", "grid", "graph")
	addChoice(cmd, &s.grid.Cells, "cells", "what the numbers in a matrix mean", "walls", "costs")
	flags.StringVar(&s.grid.Layer, "layer", "", "the tiles or objects of this layer of a Tiled map, by `NAME`, are walls")
	s.graph.addReadingFlags(cmd)
	flags.StringArrayVar(&s.keepOut, "keep-out", nil, "robots stay out of the zones that are occupied in `MASK.yaml`; may be repeated")
}

func (s *serveSources) check() error {
	if s.as != "" && s.as != query.GridKind && s.as != query.GraphKind {
		return fmt.Errorf("--as is %q: use grid or graph", s.as)
	}
	return nil
}

func (s *serveSources) open(ctx context.Context, cmd *cobra.Command, args []string) (maps []*server.Map, err error) {
	var names []string
	for _, arg := range args {
		name, file := nameAndFile(arg)
		if slices.Contains(names, name) {
			return nil, fmt.Errorf("two files would be served as %q: write NAME=%s", name, file)
		}
		m, err := s.openFile(ctx, cmd, name, file)
		if err != nil {
			return nil, err
		}
		names, maps = append(names, name), append(maps, m)
	}
	for kind, flags := range serveSourceFlags {
		if i := slices.IndexFunc(flags, cmd.Flags().Changed); i >= 0 && !slices.Contains(s.opened, kind) {
			return nil, fmt.Errorf("--%s says how to read a %s file, and none is given", flags[i], kind)
		}
	}
	return maps, nil
}

// nameAndFile reads NAME=FILE, or a file that is named after itself.
func nameAndFile(arg string) (name, file string) {
	if _, err := os.Stat(arg); err != nil {
		if name, file, named := strings.Cut(arg, "="); named {
			return name, file
		}
	}
	name, _, _ = strings.Cut(strings.TrimLeft(filepath.Base(arg), "."), ".")
	return name, arg
}

func (s *serveSources) openFile(ctx context.Context, cmd *cobra.Command, name, file string) (*server.Map, error) {
	switch query.KindOf(file) {
	case query.RobotKind:
		s.opened = append(s.opened, query.RobotKind)
		opened, err := query.OpenRobot(file, s.keepOut...)
		return server.Robot(name, opened.Map, opened.KeepOut...), err
	}
	return s.openGridOrGraph(ctx, cmd, name, file)
}

func (s *serveSources) openGridOrGraph(ctx context.Context, cmd *cobra.Command, name, file string) (*server.Map, error) {
	x, err := query.OpenGridOrGraph(file, cmp.Or(query.KindOf(file), s.as), s.grid, s.graph.reading)
	if err != nil {
		return nil, err
	}
	if x.Grid != nil {
		s.opened = append(s.opened, query.GridKind)
	} else {
		s.opened = append(s.opened, query.GraphKind)
	}
	if s.prepare {
		var preparer prepareCommand
		preparer.grid.space.Options.Moves = x.Notes.Moves
		if err := preparer.prepare(ctx, &x, preparingProgress(cmd)); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return server.Index(name, x), nil
}
