package osrm

import (
	"context"
	"fmt"
	"math"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

func (a answerer) table(ctx context.Context, o query.Object) (query.Object, error) {
	var snaps []road.Snap
	places := a.points
	for i := range a.points {
		found, err := a.snap(i, 1)
		if err != nil {
			return o, err
		}
		snaps = append(snaps, found[0])
	}
	meters, seconds, err := a.measure(ctx)
	if err != nil {
		return o, err
	}

	if a.fallbackFromSnaps {
		places = nil
		for _, snap := range snaps {
			places = append(places, snap.Point)
		}
	}
	var estimated [][2]int
	for i, row := range seconds {
		for j := range row {
			if a.fallbackSpeed > 0 && math.IsInf(row[j], 1) {
				straight := places[a.sources[i]].Distance(places[a.destinations[j]])
				if row[j], estimated = straight/a.fallbackSpeed, append(estimated, [2]int{i, j}); meters != nil {
					meters[i][j] = straight
				}
			}
			row[j] *= a.scaleFactor
		}
	}

	tenths := func(buffer []byte, value float64) []byte { return query.AppendFixed(buffer, value, 1) }
	if a.durations {
		o = o.Table("durations", seconds, tenths)
	}
	if a.distances {
		o = o.Table("distances", meters, tenths)
	}
	if a.fallbackSpeed > 0 {
		o = query.List(o, "fallback_speed_cells", estimated, func(buffer []byte, cell [2]int) []byte { return fmt.Appendf(buffer, "[%d,%d]", cell[0], cell[1]) })
	}
	return a.addWaypoints(a.addWaypoints(o, "sources", pick(snaps, a.sources)), "destinations", pick(snaps, a.destinations)), nil
}

// measure returns the times of the best routes and, if they are wanted, their lengths.
func (a answerer) measure(ctx context.Context) (meters, seconds [][]float64, err error) {
	sources, targets, options := pick(a.points, a.sources), pick(a.points, a.destinations), a.searchOptions()
	if a.distances || a.network.Shortest() {
		return a.network.RouteTable(ctx, sources, targets, options)
	}
	seconds, err = a.network.CostTable(ctx, sources, targets, options)
	return nil, seconds, err
}

func pick[T any](items []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = items[index]
	}
	return picked
}
