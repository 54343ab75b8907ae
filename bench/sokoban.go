package main

import (
	"context"
	"errors"
	"io"
	"log"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/astar/astar"
	"github.com/astar/astar/format/slc"
	"github.com/astar/astar/format/xsb"
	"github.com/astar/astar/puzzle/sokoban"
)

// benchSokoban counts the levels solved within a timeout each. That takes over a
// minute, so it runs once, whatever the number of rounds.
func benchSokoban() {
	t := newTable("Sokoban, on one core", "levels", "timeout, s", "solved", "s for those", "slowest, s")
	for _, run := range []sokobanRun{
		{"Microban, pushes (YASS: 150)", "Microban_155.xsb", sokoban.Pushes, time.Second, true},
		{"Microban, moves", "Microban_155.xsb", sokoban.Moves, 5 * time.Second, true},
		{"Microban III, pushes", "Microban_III.slc", sokoban.Pushes, time.Second, false},
		{"Boxoban, pushes", "boxoban_hard_000.txt", sokoban.Pushes, time.Second, true},
		{"Boxoban, moves", "boxoban_hard_000.txt", sokoban.Moves, time.Second, true},
		{"Sasquatch, any (Festival: 25)", "Sasquatch_50.xsb", sokoban.Any, time.Second, false},
	} {
		if wanted(run.name) {
			run.report(t)
		}
	}
}

type sokobanRun struct {
	name, file string
	objective  sokoban.Objective
	timeout    time.Duration
	hasOptima  bool
}

func (r sokobanRun) report(t *table) {
	decode := xsb.Decode
	if path.Ext(r.file) == ".slc" {
		decode = slc.Decode
	}
	entries, optima := readData("puzzle/"+r.file, decode), r.optima()
	var solved float64
	var total, slowest time.Duration
	for _, e := range entries {
		check(e.Err)
		ctx, cancel := context.WithTimeout(context.Background(), r.timeout)
		start := time.Now()
		res, err := sokoban.SolveWith(ctx, e.Level, sokoban.Options{Objective: r.objective})
		took := time.Since(start)
		cancel()
		if errors.Is(err, astar.ErrCanceled) || errors.Is(err, astar.ErrLimit) {
			continue
		}
		check(err)
		if least, known := optima[e.Number]; known && res.Cost != least || !must(e.Level.Play(res.Moves)).Solved() {
			log.Fatalf("%s: level %d is wrong: %+v", r.name, e.Number, res)
		}
		solved, total, slowest = solved+1, total+took, max(slowest, took)
	}
	t.row(r.name, float64(len(entries)), r.timeout.Seconds(), solved, total.Seconds(), slowest.Seconds())
}

// optima returns the proved costs by level number.
func (r sokobanRun) optima() map[int]int {
	if !r.hasOptima {
		return nil
	}
	text := readData("puzzle/"+strings.TrimSuffix(r.file, path.Ext(r.file))+"_optimal.tsv", io.ReadAll)
	column := map[sokoban.Objective]int{sokoban.Pushes: 1, sokoban.Moves: 2}[r.objective]
	optima := map[int]int{}
	for number, row := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		if cost, err := strconv.Atoi(strings.Fields(row)[column]); err == nil {
			optima[number] = cost
		}
	}
	return optima
}
