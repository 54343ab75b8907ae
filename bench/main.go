// Bench prints our times beside those of Go and C++ peers, as Markdown tables.
// Every answer that it times is also checked.
//
//	go run . [flags] [suite...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/pprof"
	"slices"
)

var (
	rounds   = flag.Int("rounds", 5, "how many `times` to run everything; the median counts")
	only     = flag.String("only", "", "run only the rows whose names hold this `text`")
	measured = flag.String("peers", "", "a `file` like anchors.tsv of C++ times from this machine, to use in place of scaled anchors")
	profile  = flag.String("profile", "", "write a CPU profile to this `file`")
)

type suite struct {
	name string
	run  func()
}

var suites = []suite{
	{"find", benchFind},
	{"astar", benchAStar},
	{"tables", benchTables},
	{"four", benchFourMoves},
	{"weighted", benchWeighted},
	{"short", benchShort},
	{"jobs", benchJobs},
	{"game", benchGame},
	{"edits", benchEdits},
	{"any-angle", benchAnyAngle},
	{"fields", benchFields},
	{"generic", benchGeneric},
	{"graph", benchGraph},
	{"prepared-grids", benchPreparedGrids},
	{"prepared-graph", benchPreparedGraph},
	{"growth", benchGraphGrowth},
	{"osm", benchOSM},
	{"roads", benchRoads},
	{"country", benchCountry},
	{"robot", benchRobot},
	{"car", benchCar},
	{"command", benchCommand},
	{"http", benchHTTP},
	{"korf", benchKorf},
	{"tiles", benchTiles},
	{"sokoban", benchSokoban},
	{"reading", benchReading},
}

func main() {
	log.SetFlags(0)
	if os.Getenv(korfChild) != "" {
		runKorfChild()
		return
	}
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, "usage: go run . [flags] [suite...]\nsuites:")
		for _, s := range suites {
			fmt.Fprint(os.Stderr, " ", s.name)
		}
		fmt.Fprintln(os.Stderr)
		flag.PrintDefaults()
	}
	flag.Parse()
	chosen := slices.DeleteFunc(slices.Clone(suites), func(s suite) bool {
		return flag.NArg() > 0 && !slices.Contains(flag.Args(), s.name)
	})
	if len(chosen) < flag.NArg() {
		flag.Usage()
		os.Exit(2)
	}
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	for _, s := range chosen {
		s.run()
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
