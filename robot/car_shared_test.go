package robot_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/robot"
)

// driveSharedQueries returns the mean length over a file of queries, and how many have no path.
func driveSharedQueries(t *testing.T, source, file string, headings func(row int, last [2]float64) (from, to float64)) (mean float64, failed int) {
	t.Helper()
	m, err := rosmap.Open(shared.Path(t, "robot/"+source+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	config := robot.Round(0.22)
	config.AllowUnknown = true
	costmap, car, solved := inflated(t, m, config), &robot.Car{TurningRadius: 0.4, Reverse: true}, 0
	for i, row := range strings.Split(string(readCostmapData(t, file)), "\n") {
		var start, goal image.Point
		var last [2]float64
		if _, err := fmt.Sscan(row, &start.X, &start.Y, &goal.X, &goal.Y, &last[0], &last[1]); err != nil {
			continue // the header, or the end
		}
		from, to := m.Center(start), m.Center(goal)
		from.Yaw, to.Yaw = headings(i, last)
		result, err := costmap.FindWith(t.Context(), from, to, robot.Options{Car: car})
		if errors.Is(err, astar.ErrNoPath) {
			failed++
			continue
		} else if err != nil || result.Path[len(result.Path)-1] != to {
			t.Fatalf("%s: the path does not arrive: %v", row, err)
		}
		if err := (carOracle{costmap: costmap, car: car, samples: 3}).check(result); err != nil {
			t.Errorf("%s: %v", row, err)
		}
		mean, solved = mean+result.Meters, solved+1
	}
	if solved+failed != 100 {
		t.Fatalf("%s has %d queries", file, solved+failed)
	}
	return mean / float64(solved), failed
}

func TestCarMatchesSmacHybrid(t *testing.T) {
	if testing.Short() {
		t.Skip("the map is large")
	}
	mean, failed := driveSharedQueries(t, "smac/100by100_20", "smac20.poses.txt", func(_ int, steps [2]float64) (from, to float64) {
		return steps[0] * math.Pi / 36, steps[1] * math.Pi / 36
	})
	if failed > 0 || math.Abs(mean/48.8-1) > 0.02 {
		t.Errorf("%d queries fail, and the mean length is %v m against Smac's 48.8", failed, mean)
	}
}

// A small car that can reverse gets wherever a round robot does.
func TestCarOnNav2sOtherMaps(t *testing.T) {
	if testing.Short() {
		t.Skip("the maps are large")
	}
	for name, want := range map[string]int{"depot": 1, "warehouse": 0} {
		_, failed := driveSharedQueries(t, "nav2/"+name, name+".txt", func(row int, _ [2]float64) (from, to float64) {
			return float64(row), float64(row * row)
		})
		if failed != want {
			t.Errorf("%s: %d queries have no path, want %d", name, failed, want)
		}
	}
}
