package main

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"math"
	"time"

	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/robot"
)

// robotMaps names each benchmark costmap's source.
var robotMaps = []struct{ name, file string }{
	{"smac20", "smac/100by100_20.yaml"}, {"warehouse", "nav2/warehouse.yaml"}, {"depot", "nav2/depot.yaml"},
}

// A robotQuery has the optimal cost in cells, or -1 for no path.
type robotQuery struct {
	from, to image.Point
	cost     float64
}

// inflateAsNav2 loads a map with the settings that the peers had.
func inflateAsNav2(file string) *robot.Costmap {
	config := robot.Round(0.22)
	config.AllowUnknown = true
	return must(robot.New(must(rosmap.Open(dataPath("robot/"+file))), config))
}

func readRobotQueries(r io.Reader) (queries []robotQuery, _ error) {
	lines := bufio.NewScanner(r)
	for lines.Scan(); lines.Scan(); { // the first is a header
		var q robotQuery
		must(fmt.Sscan(lines.Text(), &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.cost))
		queries = append(queries, q)
	}
	return queries, lines.Err()
}

func planOn(costmap *robot.Costmap, queries []robotQuery) contender {
	frame := costmap.Frame()
	return func(i int) float64 {
		result, err := costmap.Find(context.Background(), frame.Center(queries[i].from), frame.Center(queries[i].to))
		if err != nil {
			return -1
		}
		return result.Cost / frame.Resolution
	}
}

func benchRobot() {
	t := newTable("Costmaps, 100 queries each, µs a query",
		"Smac 2D", "ours", "×", "NavFn A*", "ours, prepared", "×", "prepare, s", "load and inflate, ms", "first search's tables, ms")
	for _, m := range robotMaps {
		if !wanted(m.name) {
			continue
		}
		var plain *robot.Costmap
		setUp := medians(func() { plain = inflateAsNav2(m.file) }, func() { plain.Warm() })
		prepared, start := plain.Clone(), time.Now()
		check(prepared.Prepare(context.Background(), nil))
		seconds := time.Since(start).Seconds()

		queries := readData("robot/costmaps/"+m.name+".txt", readRobotQueries)
		right := func(i int, cost float64) bool { return math.Abs(cost-queries[i].cost) <= 1e-5 }
		ours := race(len(queries), right, planOn(plain, queries), planOn(prepared, queries))
		smac, navFn := anchor(m.name, "smac-2d"), anchor(m.name, "navfn-astar")
		t.row(m.name, smac, ours[0], smac/ours[0], navFn, ours[1], navFn/ours[1], seconds, setUp[0]/1e3, setUp[1]/1e3)
	}
	t.geometricMean()
}
