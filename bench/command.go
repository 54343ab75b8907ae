package main

// The command as a whole process: starting, reading, searching and printing.

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// buildCommand compiles astar into a folder, and returns its path.
func buildCommand(folder string) string {
	program := filepath.Join(folder, "astar")
	check(exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/astar").Run())
	return program
}

func benchCommand() {
	folder := must(os.MkdirTemp("", "bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	program := buildCommand(folder)
	places := strings.NewReplacer("SAMPLES", "../examples/samples", "DATA", dataPath("."), "SCRATCH", folder)
	job := func(line string, times int) func() {
		args := strings.Fields(line)
		for i := range args {
			args[i] = places.Replace(args[i])
		}
		return func() {
			for range times {
				check(exec.Command(program, args...).Run())
			}
		}
	}
	table := func(title string, times int, rows [][2]string) {
		t := newTable(title, "ms")
		for _, row := range rows {
			if wanted(row[0]) {
				t.row(row[0], medians(job(row[1], times))[0]/1e3/float64(times))
			}
		}
	}

	const town = "road SAMPLES/town.osm --from 54.7018,2.1036 --to 54.707,2.1235"
	table("One query on a sample file", 20, [][2]string{
		{"starting alone", "--version"},
		{"grid", "grid SAMPLES/dungeon.txt"},
		{"graph", "graph SAMPLES/worked.csv --from S --to G"},
		{"road", town},
		{"robot", "robot SAMPLES/office.yaml --from -4,-2 --to 5,3 --radius 0.22"},
		{"the hardest 8-puzzle", "tiles 8 6 7 2 5 4 3 _ 1"},
		{"Sokoban", "sokoban SAMPLES/warehouse.xsb --level 1"},
		{"grid, with an SVG", "grid SAMPLES/dungeon.txt --picture SCRATCH/p.svg"},
		{"grid, with a PNG", "grid SAMPLES/dungeon.txt --picture SCRATCH/p.png"},
		{"road, with an SVG", town + " --picture SCRATCH/p.svg"},
		{"road, with a PNG", town + " --picture SCRATCH/p.png"},
	})

	job("prepare DATA/graph/NY-d.gr.gz -o SCRATCH/ny.astar", 1)()
	job("prepare DATA/osm/liechtenstein.osm.pbf -o SCRATCH/li.astar", 1)()
	const berlin, acrossBerlin = "grid DATA/grid/Berlin_0_1024.map", " --from 19,3 --to 1005,1002"
	const scenarios = " --queries DATA/grid/Berlin_0_1024.map.scen --jobs 1"
	const acrossNY, upTheRhine = " --from 107239 --to 11165", " --from 47.141,9.521 --to 47.066,9.502"
	table("Larger jobs", 1, [][2]string{
		{"Berlin_0_1024, one query", berlin + acrossBerlin},
		{"Berlin_0_1024, with a PNG", berlin + acrossBerlin + " --picture SCRATCH/p.png"},
		{"Berlin_0_1024, 3,850 queries on one core", berlin + scenarios},
		{"Berlin_0_1024, the same with every cell as JSON", berlin + scenarios + " --json"},
		{"NY-d from gzip, one query", "graph DATA/graph/NY-d.gr.gz" + acrossNY},
		{"NY-d's index, one query", "graph SCRATCH/ny.astar" + acrossNY},
		{"NY-d's index, 1,000 queries as JSON on one core", "graph SCRATCH/ny.astar --queries DATA/graph/NY-d.pairs.tsv --jobs 1 --json"},
		{"Liechtenstein's index, one route", "road SCRATCH/li.astar" + upTheRhine},
		{"Liechtenstein's index, with an SVG", "road SCRATCH/li.astar" + upTheRhine + " --picture SCRATCH/p.svg"},
	})
}
