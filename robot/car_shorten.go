package robot

import (
	"context"

	"github.com/astar/astar/internal/curve"
)

// shorten replaces stretches of a path by clear curves that cost less, from long
// stretches down to short ones. That takes out the weaving of the lattice.
// It works in the memory of both slices, and returns the spare one too.
func (m *carModel) shorten(ctx context.Context, path, spare []motion) (shorter, unused []motion) {
	const rounds = 2
	for range rounds {
		for span := len(path); span >= 2 && ctx.Err() == nil; span = span * 3 / 5 {
			path, spare = m.appendShortcuts(spare[:0], path, span), path
		}
	}
	return path, spare
}

// appendShortcuts appends the path, with curves for stretches of span motions.
func (m *carModel) appendShortcuts(shorter, path []motion, span int) []motion {
	for len(path) > 0 {
		stretch, rest := path[:min(span, len(path))], path[min(span, len(path)):]
		last := stretch[len(stretch)-1]
		from, to := junction{Pose: stretch[0].from}, junction{Pose: last.from.Drive(last.arc)}
		if len(shorter) > 0 {
			from.gear = gearOf(shorter[len(shorter)-1].arc)
		}
		if len(rest) > 0 {
			to.gear = gearOf(rest[0].arc)
		}
		budget := m.costOf(from.gear, stretch) + m.shift(gearOf(last.arc), to.gear) - leastGain
		ok := curve.Norm(to.At-from.At) < budget
		if ok {
			shorter, _, ok = m.connect(shorter, from, to, budget, 2)
		}
		if !ok {
			kept := (len(stretch) + 2) / 3
			shorter, rest = append(shorter, path[:kept]...), path[kept:]
		}
		path = rest
	}
	return shorter
}

// costOf returns the cost of motions that follow one in the given gear.
func (m *carModel) costOf(before gear, path []motion) (cost float64) {
	for i := range path {
		cost, before = cost+path[i].cost+m.shift(before, gearOf(path[i].arc)), gearOf(path[i].arc)
	}
	return cost
}
