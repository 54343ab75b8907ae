package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/robot"
)

// smacHybridLength is the mean length of Smac Hybrid's paths on smac20.poses.txt, in metres.
const smacHybridLength = 48.8

// A carQuery has its headings in 72nds of a turn.
type carQuery struct {
	from, to       image.Point
	fromYaw, toYaw int
}

func readCarQueries(r io.Reader) (queries []carQuery, _ error) {
	lines := bufio.NewScanner(r)
	for lines.Scan() {
		var q carQuery
		must(fmt.Sscan(lines.Text(), &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.fromYaw, &q.toYaw))
		queries = append(queries, q)
	}
	return queries, lines.Err()
}

// carRun is how one car fares on a list of queries: the mean length of its paths, and the mean time of all searches.
type carRun struct{ asked, solved, length, micros float64 }

// driveAll leaves out the queries at whose ends the car does not fit. Every path is validated as it is found.
func driveAll(costmap *robot.Costmap, car *robot.Car, queries []carQuery) (run carRun) {
	run.micros = medians(func() {
		run = carRun{}
		for _, q := range queries {
			from, to := costmap.Frame().Center(q.from), costmap.Frame().Center(q.to)
			from.Yaw, to.Yaw = float64(q.fromYaw)*math.Pi/36, float64(q.toYaw)*math.Pi/36
			result, err := costmap.FindWith(context.Background(), from, to, robot.Options{Car: car})
			if _, misfit := errors.AsType[*robot.EndError](err); misfit {
				continue
			}
			if run.asked++; !errors.Is(err, astar.ErrNoPath) {
				check(err)
				run.solved, run.length = run.solved+1, run.length+result.Meters
			}
		}
	})[0]
	run.micros, run.length = run.micros/run.asked, run.length/run.solved
	return run
}

func benchCar() {
	small := &robot.Car{TurningRadius: 0.4, Reverse: true}
	if smac20 := robotMaps[0]; wanted(smac20.name) {
		run := driveAll(inflateAsNav2(smac20.file), small, readData("robot/costmaps/smac20.poses.txt", readCarQueries))
		if run.solved != 100 {
			log.Fatalf("only %v of the 100 queries are solved", run.solved)
		}
		smac := anchor(smac20.name, "smac-hybrid")
		newTable("Hybrid A*, 100 queries, µs a query", "Smac Hybrid", "ours", "×", "Smac's mean length, m", "ours").
			row(smac20.name, smac, run.micros, smac/run.micros, smacHybridLength, run.length)
	}

	box := []robot.Point{{X: -0.15, Y: -0.22}, {X: 0.65, Y: -0.22}, {X: 0.65, Y: 0.22}, {X: -0.15, Y: 0.22}}
	cars := []struct {
		name string
		*robot.Car
	}{
		{"round, reversing", small},
		{"round, forwards", &robot.Car{TurningRadius: 0.4}},
		{"box, reversing", &robot.Car{TurningRadius: 1, Footprint: box, Reverse: true}},
		{"box, forwards", &robot.Car{TurningRadius: 1, Footprint: box}},
	}
	t := newTable("Cars on the round robot's queries, with arbitrary headings", "ends fit", "solved", "mean length, m", "µs a query, failures included")
	for _, m := range robotMaps {
		if !wanted(m.name) {
			continue
		}
		var queries []carQuery
		for i, q := range readData("robot/costmaps/"+m.name+".txt", readRobotQueries) {
			queries = append(queries, carQuery{q.from, q.to, 29 * i, 11*i*i + 5})
		}
		costmap := inflateAsNav2(m.file)
		for _, car := range cars {
			run := driveAll(costmap, car.Car, queries)
			t.row(m.name+", "+car.name, run.asked, run.solved, run.length, run.micros)
		}
	}
}
