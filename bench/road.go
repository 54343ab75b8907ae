package main

// Routes on prepared extracts, each with its snapping, geometry and steps.

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/astar/astar"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/road"
)

func benchRoads() {
	t := newTable("Routes between 1,000 random pairs of points near streets",
		"prepare, ms", "unprepared, µs", "prepared, µs", "avoiding, µs", "a table's pair, µs")
	for _, name := range []string{"liechtenstein", "helsinki", "baltimore"} {
		for _, profile := range []road.Profile{road.Car(), road.Bike(), road.Foot()} {
			if wanted(name + ", " + profile.Name) {
				file := must(os.Open(filepath.Join(shared.Dir(), "osm", name+".osm.pbf")))
				t.row(name+", "+profile.Name, timeRoutes(must(osm.Decode(context.Background(), file, profile, nil)))...)
				check(file.Close())
			}
		}
	}
}

func timeRoutes(plain *road.Network) []float64 {
	const pairs, tableSide = 1000, 300
	ctx := context.Background()
	var prepared *road.Network
	preparing := medians(func() { prepared = must(plain.Prepare(ctx, nil)) })[0]

	random, points, all := rand.New(rand.NewPCG(7, 7)), make([]road.Point, 2*pairs), []road.Point{}
	for street := range plain.Streets(plain.Bounds()) {
		all = append(all, street.Points[len(street.Points)/2])
	}
	for i := range points {
		p := all[random.IntN(len(all))]
		points[i] = road.Point{Lat: p.Lat + random.NormFloat64()/5e3, Lon: p.Lon + random.NormFloat64()/5e3}
	}
	// Each query avoids a square of 200 m on the middle of its own best route, so none is spared a search.
	areas := make([]*road.Area, pairs)
	for i := range areas {
		if route, err := prepared.Find(ctx, points[2*i], points[2*i+1]); err == nil {
			p := route.Path[len(route.Path)/2]
			north := 100 / 111_195.0
			east := north / math.Cos(p.Lat*math.Pi/180)
			areas[i] = must(road.NewArea(road.Polygon{{
				{Lat: p.Lat - north, Lon: p.Lon - east}, {Lat: p.Lat - north, Lon: p.Lon + east},
				{Lat: p.Lat + north, Lon: p.Lon + east}, {Lat: p.Lat + north, Lon: p.Lon - east},
			}}))
		}
	}
	on := func(n *road.Network, algorithm astar.Algorithm, areas []*road.Area) contender {
		searcher := n.NewSearcher()
		return func(i int) float64 {
			route, err := searcher.Find(ctx, points[2*i], points[2*i+1], road.Options{Algorithm: algorithm, Avoid: areas[i]})
			if !errors.Is(err, astar.ErrNoPath) {
				check(err)
			}
			return route.Cost
		}
	}
	none := make([]*road.Area, pairs)
	free := race(pairs, agreesWith(on(plain, astar.Dijkstra, none), 1e-9), on(plain, astar.Auto, none), on(prepared, astar.Auto, none))
	avoiding := race(pairs, agreesWith(on(plain, astar.Dijkstra, areas), 1e-9), on(prepared, astar.Auto, areas))
	table := medians(func() {
		must(prepared.CostTable(ctx, points[:tableSide], points[tableSide:2*tableSide], road.Options{}))
	})
	return []float64{preparing / 1e3, free[0], free[1], avoiding[0], table[0] / (tableSide * tableSide)}
}
