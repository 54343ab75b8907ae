//go:build !cgo

// With cgo on, paulmach/osm needs zlib's headers: run CGO_ENABLED=0 go test.

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	peer "github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"
	"github.com/paulmach/osm/osmxml"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

func tagsFromPeer(tags peer.Tags) (ours road.Tags) {
	for _, tag := range tags {
		ours = append(ours, road.Tag(tag))
	}
	return ours
}

// networkFromPeer builds a network from what paulmach/osm reads.
func networkFromPeer(t *testing.T, name string, profile road.Profile) *road.Network {
	file := must(textfile.Open(name))
	defer func() { check(file.Close()) }()
	var scanner peer.Scanner = osmxml.New(t.Context(), file)
	if strings.HasSuffix(name, ".pbf") {
		scanner = osmpbf.New(t.Context(), file, 2)
	}
	b := must(road.NewBuilder(profile))
	var nodes []road.Node
	for scanner.Scan() {
		switch e := scanner.Object().(type) {
		case *peer.Node:
			nodes = append(nodes, road.Node{ID: int64(e.ID), Point: road.Point{Lat: e.Lat, Lon: e.Lon}, Tags: tagsFromPeer(e.Tags)})
		case *peer.Way:
			way := road.Way{ID: int64(e.ID), Tags: tagsFromPeer(e.Tags)}
			for _, node := range e.Nodes {
				way.Nodes = append(way.Nodes, int64(node.ID))
			}
			b.AddWay(way)
		case *peer.Relation:
			relation := road.Relation{ID: int64(e.ID), Tags: tagsFromPeer(e.Tags)}
			for _, m := range e.Members {
				if m.Type != peer.TypeRelation {
					relation.Members = append(relation.Members, road.Member{ID: m.Ref, IsWay: m.Type == peer.TypeWay, Role: m.Role})
				}
			}
			b.AddRelation(relation)
		}
	}
	check(scanner.Err())
	check(scanner.Close())
	for _, node := range nodes {
		b.AddNode(node)
	}
	return must(b.Build(t.Context()))
}

// survey lists a network's streets, and some routes between them.
func survey(t *testing.T, network *road.Network) (lines []string) {
	var starts []road.Point
	for street := range network.Streets(network.Bounds()) {
		lines, starts = append(lines, fmt.Sprint(street)), append(starts, street.Points[0])
	}
	for i := range 100 {
		route, err := network.Find(t.Context(), starts[i*7919%len(starts)], starts[i*104729%len(starts)])
		lines = append(lines, fmt.Sprint(route.Cost, route.Path, err))
	}
	return lines
}

func TestOSMIsReadAsPaulmachReadsIt(t *testing.T) {
	generated := filepath.Join(t.TempDir(), "country.osm.pbf")
	newCountry(200_000).write(generated)
	names := append(must(filepath.Glob(filepath.Join(shared.Dir(), "osm", "*.osm*"))), generated, "../examples/samples/town.osm")
	for _, name := range names {
		for _, profile := range []road.Profile{road.Car(), road.Foot()} {
			file := must(os.Open(name))
			ours := must(osm.Decode(t.Context(), file, profile, nil))
			check(file.Close())
			if !slices.Equal(survey(t, ours), survey(t, networkFromPeer(t, name, profile))) {
				t.Errorf("%s by %s: the networks differ", name, profile.Name)
			}
		}
	}
}
