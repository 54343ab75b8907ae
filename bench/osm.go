package main

// Importing OpenStreetMap extracts, beside Routino's planetsplitter. Every import
// runs in a process of its own, so that its start and its peak memory count.

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/road"
)

var (
	countryFile  = flag.String("country", "", "keep the generated extract in this `file`, and reuse it if it is there")
	countryNodes = flag.Int("nodes", 50_000_000, "about how many `nodes` the generated extract has")
)

// importChild names the variable that turns bench into one import and one route.
const importChild = "ASTAR_BENCH_IMPORT"

func init() {
	if os.Getenv(importChild) == "" {
		return
	}
	var from, to road.Point
	must(fmt.Sscan(os.Args[3], &from.Lat, &from.Lon, &to.Lat, &to.Lon))
	ctx := context.Background()
	network := must(osm.Decode(ctx, must(os.Open(os.Args[1])), must(road.ProfileNamed(os.Args[2])), nil))
	start := time.Now()
	route := must(network.Find(ctx, from, to))
	search := time.Since(start)
	status, _ := os.ReadFile("/proc/self/status") // elsewhere than Linux, the peak is 0
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	fmt.Println(route.Meters, search.Seconds(), strings.Fields(peak + " 0")[0])
	os.Exit(0)
}

type firstRoute struct{ meters, searchSeconds, peakMB float64 }

func routeFromFile(file, profile string, from, to road.Point) (r firstRoute) {
	child := exec.Command(must(os.Executable()), file, profile, fmt.Sprint(from.Lat, from.Lon, to.Lat, to.Lon))
	child.Env, child.Stderr = append(os.Environ(), importChild+"=1"), os.Stderr
	must(fmt.Sscan(string(must(child.Output())), &r.meters, &r.searchSeconds, &r.peakMB))
	r.peakMB *= 1024 / 1e6
	return r
}

// splitter returns a job that imports a file into Routino, by its rules for one
// way of travelling and without its optional pruning, or nil if it is not installed.
func splitter(file, travel, folder string) func() {
	program, err := exec.LookPath("planetsplitter")
	if err != nil {
		return nil
	}
	rules := filepath.Join(filepath.Dir(must(filepath.EvalSymlinks(program))), "..", "share", "routino", "tagging-"+travel+".xml")
	return func() {
		check(exec.Command(program, "--dir="+folder, "--tagging="+rules, "--prune-none", "--loggable", file).Run())
	}
}

func benchOSM() {
	file, folder := filepath.Join(shared.Dir(), "osm", "liechtenstein.osm.pbf"), must(os.MkdirTemp("", "bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	columns := []string{"peak MB", "ours, ms", "planetsplitter, ms", "×"}
	if splitter(file, "drive", folder) == nil {
		fmt.Println("\nRoutino's planetsplitter is not installed, so it is left out.")
		columns = columns[:2]
	}
	t := newTable("Liechtenstein, from the file to the first route", columns...)
	for _, mode := range [][2]string{{"car", "drive"}, {"bike", "ride"}, {"foot", "walk"}} {
		var route firstRoute
		ours := func() {
			route = routeFromFile(file, mode[0], road.Point{Lat: 47.141, Lon: 9.521}, road.Point{Lat: 47.066, Lon: 9.502})
		}
		if peer := splitter(file, mode[1], folder); peer != nil {
			micros := medians(ours, peer)
			t.row(mode[0], route.peakMB, micros[0]/1e3, micros[1]/1e3, micros[1]/micros[0])
		} else {
			micros := medians(ours)
			t.row(mode[0], route.peakMB, micros[0]/1e3)
		}
	}
}

// benchCountry runs once, whatever the number of rounds.
func benchCountry() {
	c, file := newCountry(*countryNodes), *countryFile
	if file == "" {
		folder := must(os.MkdirTemp("", "bench"))
		defer func() { check(os.RemoveAll(folder)) }()
		file = filepath.Join(folder, "country.osm.pbf")
	}
	if _, err := os.Stat(file); err != nil {
		c.write(file)
	}
	title := fmt.Sprintf("A generated country of %.3g million nodes in %.0f MB, from the file to a route across it",
		float64(*countryNodes)/1e6, float64(must(os.Stat(file)).Size())/1e6)
	t := newTable(title, "seconds", "of which the search", "peak MB", "route, km")
	for _, profile := range []string{"car", "foot"} {
		if start := time.Now(); wanted(profile) {
			route := routeFromFile(file, profile, c.junction(cell{8, 8}), c.junction(cell{c.side - 9, c.side - 9}))
			t.row(profile, time.Since(start).Seconds(), route.searchSeconds, route.peakMB, route.meters/1e3)
		}
	}
}
