package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/astar/astar"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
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
	// profiles and shortest are for extracts.
	profiles []string
	shortest bool
}

var serveSourceFlags = map[query.Kind][]string{
	query.GridKind:  {"cells", "layer"},
	query.GraphKind: graphSourceFlags,
	query.RoadKind:  roadSourceFlags,
	query.RobotKind: {"keep-out"},
}

func (s *serveSources) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&s.prepare, "prepare", false, "build an index of each grid and graph first, as astar prepare does")
	addChoice(cmd, &s.as, "as", "what a file holds, if its extension does not say", "grid", "graph", "road")
	addChoice(cmd, &s.grid.Cells, "cells", "what the numbers in a matrix mean", "walls", "costs")
	flags.StringVar(&s.grid.Layer, "layer", "", "the tiles or objects of this layer of a Tiled map, by `NAME`, are walls")
	s.graph.addReadingFlags(cmd)
	flags.StringSliceVar(&s.profiles, "profile", []string{"car", "bike", "foot"}, "read an extract for these `PROFILES`; the first is the default")
	flags.BoolVar(&s.shortest, "shortest", false, "routes have the fewest metres, unless a request says otherwise")
	flags.StringArrayVar(&s.keepOut, "keep-out", nil, "robots stay out of the zones that are occupied in `MASK.yaml`; may be repeated")
}

func (s *serveSources) check() error {
	if s.as != "" && s.as != query.GridKind && s.as != query.GraphKind && s.as != query.RoadKind {
		return fmt.Errorf("--as is %q: use grid, graph or road", s.as)
	}
	if len(s.profiles) == 0 {
		return errors.New("--profile is empty: use car, bike or foot")
	}
	for _, profile := range s.profiles {
		if _, err := road.ProfileNamed(profile); err != nil {
			return err
		}
	}
	return nil
}

// A source is an opened file: a map or, for streets, its networks.
type source struct {
	name     string
	kind     query.Kind
	served   *server.Map
	networks []*road.Network
}

func (s *serveSources) open(cmd *cobra.Command, args []string) (maps []*server.Map, err error) {
	var sources []source
	for _, arg := range args {
		name, file := nameAndFile(arg)
		opened, err := s.openFile(cmd, name, file)
		switch i := slices.IndexFunc(sources, func(other source) bool { return other.name == name }); {
		case err != nil:
			return nil, err
		case i < 0:
			sources = append(sources, opened)
		case opened.kind == query.RoadKind && sources[i].kind == query.RoadKind: // an index has only one profile
			sources[i].networks = append(sources[i].networks, opened.networks...)
		default:
			return nil, fmt.Errorf("two files would be served as %q: write NAME=%s", name, file)
		}
	}
	for kind, flags := range serveSourceFlags {
		given := slices.ContainsFunc(sources, func(opened source) bool { return opened.kind == kind })
		if i := slices.IndexFunc(flags, cmd.Flags().Changed); i >= 0 && !given {
			return nil, fmt.Errorf("--%s says how to read a %s file, and none is given", flags[i], kind)
		}
	}
	for _, opened := range sources {
		maps = append(maps, cmp.Or(opened.served, server.Road(opened.name, opened.networks...)))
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

func (s *serveSources) openFile(cmd *cobra.Command, name, file string) (source, error) {
	var x index.Index
	var err error
	switch kind := cmp.Or(query.KindOf(file), s.as); {
	case query.BeginsAsIndex(file):
		x, err = index.Open(file)
	case kind == query.RobotKind:
		opened, err := query.OpenRobot(file, s.keepOut...)
		return source{name: name, kind: kind, served: server.Robot(name, opened.Map, opened.KeepOut...)}, err
	case kind == query.RoadKind:
		return s.openStreets(cmd, name, file)
	default:
		x, err = query.OpenGridOrGraph(file, kind, s.grid, s.graph.reading)
		warnOfLookAlikes(cmd, file, x.Named)
	}
	switch {
	case err != nil:
		return source{}, err
	case x.Road != nil && cmd.Flags().Changed("profile") && !slices.Contains(s.profiles, x.Road.Profile()):
		return source{}, fmt.Errorf("%s holds the streets for the %s profile, which --profile leaves out", file, printable.Text(x.Road.Profile()))
	case x.Road != nil:
		if cmd.Flags().Changed("shortest") {
			x.Road, err = x.Road.Reweight(cmd.Context(), s.shortest)
		}
		return source{name: name, kind: query.RoadKind, networks: []*road.Network{x.Road}}, err
	case s.prepare:
		var preparer prepareCommand
		preparer.grid.space.Options.Moves = x.Notes.Moves
		if err := preparer.prepare(cmd.Context(), &x, preparingProgress(cmd)); err != nil {
			return source{}, fmt.Errorf("%s: %w", file, err)
		}
	}
	return source{name: name, kind: query.KindOfIndex(x), served: server.Index(name, x)}, nil
}

// openStreets always prepares them: a server's queries soon pay for that.
func (s *serveSources) openStreets(cmd *cobra.Command, name, file string) (source, error) {
	opened := source{name: name, kind: query.RoadKind}
	var faults []error
	for _, profile := range s.profiles {
		network, err := (&travelFlags{profile: profile, shortest: s.shortest}).openRoad(cmd, file)
		if errors.Is(err, astar.ErrInvalid) && !cmd.Flags().Changed("profile") {
			faults = append(faults, err) // a park may have no streets for cars
			continue
		} else if err != nil {
			return opened, err
		}
		space := query.Road{Network: network}
		if err := space.Warm(cmd.Context(), query.Settings{}, math.MaxInt); err != nil {
			return opened, err
		}
		opened.networks = append(opened.networks, space.Network)
	}
	if opened.networks == nil {
		return opened, faults[0]
	}
	for _, fault := range faults {
		complain(cmd.ErrOrStderr(), fault)
	}
	return opened, nil
}
