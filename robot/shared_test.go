package robot_test

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

func readCostmapData(t *testing.T, name string) []byte {
	t.Helper()
	file, err := textfile.Open(shared.Path(t, "robot/costmaps/"+name))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestNav2sCostmapsAndTheirAnswers(t *testing.T) {
	for name, source := range map[string]string{"depot": "nav2/depot", "warehouse": "nav2/warehouse", "smac20": "smac/100by100_20"} {
		if testing.Short() && name != "depot" {
			continue
		}
		m, err := rosmap.Open(shared.Path(t, "robot/"+source+".yaml"))
		if err != nil {
			t.Fatal(err)
		}
		config := robot.Round(0.22)
		config.AllowUnknown = true
		costmap, pgm := inflated(t, m, config), readCostmapData(t, name+".costmap.pgm.gz")
		costs := pgm[len(pgm)-len(m.Occupancy):]
		ready, err := robot.FromCosts(m.Frame, costs, robot.Config{Radius: 0.22, AllowUnknown: true})
		if err != nil || !slices.Equal(costmap.Costs(), costs) || !slices.Equal(ready.Costs(), costs) {
			t.Errorf("%s is inflated to other costs: %v", name, err)
		}
		rows := strings.Split(strings.TrimSpace(string(readCostmapData(t, name+".txt"))), "\n")[1:]
		for _, row := range rows {
			var from, to image.Point
			var want float64
			if _, err := fmt.Sscan(row, &from.X, &from.Y, &to.X, &to.Y, &want); err != nil || len(rows) != 100 {
				t.Fatal(err, len(rows))
			}
			result, err := costmap.Find(t.Context(), m.Center(from), m.Center(to))
			if want < 0 && !errors.Is(err, astar.ErrNoPath) || want >= 0 && math.Abs(result.Cost/m.Resolution-want) > 1e-6 {
				t.Errorf("%s: %s: the cost is %v, %v", name, row, result.Cost/m.Resolution, err)
			}
		}
	}
}
