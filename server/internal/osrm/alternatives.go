package osrm

// Alternative routes, by the penalty method (Bader et al. 2011): slow the ways of
// the routes so far, and see where a search goes then.

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/road"
)

const (
	mostAlternatives = 3
	penalty          = 1.5
	// An alternative costs at most so many times the best route, and shares at most so much of its length with earlier ones.
	mostStretch, mostShared = 1.3, 0.75
)

// withAlternatives returns the best route, and then those that are worth offering, from the cheapest.
func (a answerer) withAlternatives(ctx context.Context, best road.Result, options road.Options) ([]road.Result, error) {
	if a.alternatives == 0 || len(a.points) > 2 { // OSRM offers none with via points either
		return []road.Result{best}, nil
	}
	routes, used := []road.Result{best.Clone()}, metersByWay(&best)
	for range a.alternatives {
		route, err := a.awayFrom(ctx, used, options)
		if errors.Is(err, astar.ErrNoPath) {
			break
		} else if err != nil {
			return nil, err
		}
		ways, shared := metersByWay(&route), 0.0
		for way, meters := range ways {
			shared += min(meters, used[way])
		}
		if route.Cost > mostStretch*best.Cost || shared >= mostShared*route.Meters || !sameEnds(&route, &routes[0]) {
			break
		}
		routes = append(routes, route.Clone())
		for way, meters := range ways {
			used[way] = max(used[way], meters)
		}
	}
	slices.SortStableFunc(routes[1:], func(x, y road.Result) int { return cmp.Compare(x.Cost, y.Cost) })
	return routes, nil
}

// awayFrom returns a route that has little liking for the used ways.
func (a answerer) awayFrom(ctx context.Context, used map[int64]float64, options road.Options) (road.Result, error) {
	slowed := options
	slowed.Slow = map[int64]float64{}
	for way := range used {
		slowed.Slow[way] = penalty
	}
	route, err := a.searcher.Find(ctx, a.points[0], a.points[1], slowed)
	if err != nil {
		return route, err
	}
	// Its times hold the penalty. Closing the ways that it has left gives the like with true ones.
	kept := metersByWay(&route)
	options.AvoidWays = slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(way int64) bool { return kept[way] > 0 })
	return a.searcher.Find(ctx, a.points[0], a.points[1], options)
}

func metersByWay(route *road.Result) map[int64]float64 {
	meters := make(map[int64]float64, len(route.Ways))
	for _, part := range route.Ways {
		meters[part.ID] += part.Meters
	}
	return meters
}

func sameEnds(x, y *road.Result) bool {
	return x.Legs[0].From.Point == y.Legs[0].From.Point && x.Legs[0].To.Point == y.Legs[0].To.Point
}
