package robot

import (
	"context"
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// DefaultMargin keeps a path that costs up to a tenth more than the best. With
// none, a robot may turn back and forth between two routes that cost about the same.
const DefaultMargin = 0.1

// EngineKept is the Engine of a result whose path is the rest of [Options.Previous].
const EngineKept = "previous"

// Kept reports whether the path is the rest of [Options.Previous].
func (r Result) Kept() bool { return r.Engine == EngineKept }

// keep returns the rest of the previous path, if it still leads where the best
// path does, is open, and is not clearly worse. If the search for the best was
// cut short, any open path will do.
func (c *Costmap) keep(ctx context.Context, from, to Pose, o *Options, best *Result, outcome error) (kept Result, ok bool) {
	end := o.Previous[len(o.Previous)-1]
	endCell, _ := c.frame.Cell(end)
	goalCell, _ := c.frame.Cell(to)
	arrives := endCell == goalCell
	if !arrives && (!best.Partial || end.Distance(to) > o.Tolerance) {
		return kept, false
	}
	kept.Path = c.rejoin(ctx, from, o)
	if arrives && len(kept.Path) > 0 && end != to {
		kept.Path = append(kept.Path, to)
	}
	cost, err := c.Validate(kept.Path, *o)
	margin := DefaultMargin
	if o.Margin != nil {
		margin = *o.Margin
	}
	if err != nil || outcome == nil && frontier.Below(best.Cost*(1+margin), cost) || o.Limits.Cost != nil && cost > *o.Limits.Cost {
		return kept, false
	}
	kept.Cost, kept.Length, kept.Partial, kept.Engine, kept.Counts = cost, Length(kept.Path), !arrives, EngineKept, best.Counts
	kept.Optimal = best.Optimal && !frontier.Below(best.Cost, cost)
	return kept, true
}

// rejoin returns the way from the robot onto the previous path, and on along that.
func (c *Costmap) rejoin(ctx context.Context, from Pose, o *Options) []Pose {
	rest := o.Previous[nextPose(o.Previous, from):]
	if _, err := c.Validate([]Pose{from, rest[0]}, *o); err == nil {
		return slices.Concat([]Pose{from}, rest)
	}
	link, err := c.findRound(ctx, from, rest[0], &Options{Escape: o.Escape, Smooth: o.Smooth, Limits: o.Limits})
	if err != nil {
		return nil
	}
	return append(link.Path, rest[1:]...)
}

// nextPose returns the index of the pose that ends the leg nearest to the robot.
// Of two legs that are as near it takes the later, so a pose that is reached is behind.
func nextPose(path []Pose, robot Pose) (next int) {
	least := math.Inf(1)
	for i := 1; i < len(path); i++ {
		if distance := robot.distanceToLeg(path[i-1], path[i]); distance <= least+1e-9 {
			next, least = i, min(least, distance)
		}
	}
	return next
}

func (p Pose) distanceToLeg(a, b Pose) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	share := 0.0
	if squared := float64(dx*dx) + float64(dy*dy); squared > 0 {
		share = min(max((float64((p.X-a.X)*dx)+float64((p.Y-a.Y)*dy))/squared, 0), 1)
	}
	return p.Distance(Pose{X: a.X + float64(share*dx), Y: a.Y + float64(share*dy)})
}
