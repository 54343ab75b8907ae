package robot

import (
	"context"
	"errors"
	"image"
	"math"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
)

// Find returns the cheapest path for a round robot that turns on the spot. It
// runs from the start through the centres of cells to the goal, and each pose
// between them heads for the next. If an end is at fault, the error is an [*EndError].
func (c *Costmap) Find(ctx context.Context, from, to Pose) (Result, error) {
	return c.FindWith(ctx, from, to, Options{})
}

// FindWith is [Costmap.Find] with options.
func (c *Costmap) FindWith(ctx context.Context, from, to Pose, options Options) (Result, error) {
	if err := c.Check(options); err != nil {
		return Result{}, err
	}
	best, err := c.find(ctx, from, to, &options)
	// A car's search can miss a way, so its failure says nothing against the previous path.
	if len(options.Previous) > 0 && (frontier.HasPath(err) || options.Car != nil) {
		if kept, ok := c.keep(ctx, from, to, &options, &best, err); ok {
			return kept, nil
		}
	}
	return best, err
}

func (c *Costmap) find(ctx context.Context, from, to Pose, o *Options) (Result, error) {
	if o.Car != nil {
		return c.findCar(ctx, from, to, o)
	}
	return c.findRound(ctx, from, to, o)
}

func (c *Costmap) findRound(ctx context.Context, from, to Pose, o *Options) (Result, error) {
	start, err := c.checkEnd("start", from)
	escapes := o.Escape && errors.Is(err, ErrTooNear)
	if err != nil && !escapes {
		return Result{}, err
	}
	_, goalErr := c.checkEnd("goal", to)
	if _, onMap := c.frame.Cell(to); goalErr != nil && (o.Tolerance == 0 || !onMap) {
		return Result{}, goalErr
	}
	var wayOut []Pose
	if escapes {
		way, err := c.newEscape(start).find(ctx, c.frame.ToMap(to), o.Tolerance/c.frame.Resolution)
		if err != nil {
			return Result{}, err
		}
		wayOut, start = appendCenters(nil, way.Path), way.Path[len(way.Path)-1]
	}
	outCost := c.pathCost(wayOut)
	found, err := c.reach(ctx, start, to, o.Tolerance, c.gridOptions(o, outCost))
	result := Result{Engine: found.Engine, Counts: found.Counts}
	if len(found.Path) == 0 {
		return result, err
	}
	result.Optimal, result.Partial, result.Cost = found.Optimal && !escapes, found.Partial, (outCost+found.Cost)*c.frame.Resolution
	c.shape(&result, from, to, wayOut, found.Path, err == nil && !found.Partial, o.Smooth)
	return result, err
}

// gridOptions are those for the search that goes on after so much cost, in cells.
func (c *Costmap) gridOptions(o *Options, spent float64) grid.Options {
	options := grid.Options{Moves: c.moves(), Limits: o.Limits}
	if o.Limits.Cost != nil {
		options.Limits.Cost = new(min(max(*o.Limits.Cost/c.frame.Resolution-spent, 0), math.MaxFloat64))
	}
	return options
}

// shape makes the result's path of a way out and the cells that go on from its last.
func (c *Costmap) shape(result *Result, from, to Pose, wayOut []Pose, cells []image.Point, arrives, smooth bool) {
	path := append(append(make([]Pose, 0, len(wayOut)+len(cells)+2), c.frame.ToMap(from)), wayOut...)
	out := len(wayOut)                          // where the robot is first in the open
	if !arrives || len(wayOut)+len(cells) > 1 { // within one cell, its centre is a detour
		path = appendCenters(path, cells)
	}
	if arrives {
		path = append(path, c.frame.ToMap(to))
	}
	if unhook(path, arrives); smooth {
		path = path[:out+len(c.smooth(path[out:]))]
		result.Cost = c.pathCost(path) * c.frame.Resolution
	}
	result.Path, result.Meters = c.inWorld(path)
	last := &result.Path[len(result.Path)-1]
	switch {
	case arrives && len(result.Path) == 1 && from != to:
		result.Path = append(result.Path, to) // it only turns
	case arrives:
		*last = to
	case result.Partial:
		last.Yaw = to.Yaw
	}
	result.Path[0] = from
}

// unhook moves the centres of the ends' cells, so that the robot does not go to one only to turn back.
func unhook(path []Pose, arrives bool) {
	last := len(path) - 1
	if last < 2 || arrives && last < 3 {
		return
	}
	first := onTheWay(path[0], path[1], path[2])
	if arrives {
		path[last-1] = onTheWay(path[last], path[last-1], path[last-2])
	}
	path[1] = first
}

// onTheWay returns where an end joins the step from the centre of its cell to the next.
// A diagonal step must still pass through the corner, or it would enter a third cell.
func onTheWay(end, center, next Pose) Pose {
	const inside = 0.49
	dx, dy := next.X-center.X, next.Y-center.Y
	if dx == 0 || dy == 0 {
		return end
	}
	share := (float64(dx*(end.X-center.X)) + float64(dy*(end.Y-center.Y))) / 2
	if math.Abs(float64(dx*(end.X-center.X))-share) < rounding {
		return end
	}
	share = min(max(share, 0), inside)
	return Pose{X: center.X + float64(dx*share), Y: center.Y + float64(dy*share)}
}

func appendCenters(path []Pose, cells []image.Point) []Pose {
	for _, cell := range cells {
		path = append(path, centerOf(cell))
	}
	return path
}

// pathCost is that of positions on the map, in cells.
func (c *Costmap) pathCost(path []Pose) (cost float64) {
	for i := 1; i < len(path); i++ {
		cost += c.legCost(path[i-1], path[i])
	}
	return cost
}

// inWorld turns positions on the map, in place, into poses that each head for
// the next. It drops those that repeat.
func (c *Costmap) inWorld(path []Pose) (poses []Pose, length float64) {
	poses = path[:1]
	var way Pose // of the last leg; most legs repeat it, which spares the trigonometry
	var span float64
	for _, next := range path[1:] {
		last := &poses[len(poses)-1]
		dx, dy := next.X-last.X, next.Y-last.Y
		if math.Abs(dx)+math.Abs(dy) < 10*rounding {
			continue
		}
		if dx != way.X || dy != way.Y {
			way, span = Pose{dx, dy, math.Atan2(dy, dx)}, math.Hypot(dx, dy)
		}
		last.Yaw, next.Yaw, length = way.Yaw, way.Yaw, length+span
		poses = append(poses, next)
	}
	for i, pose := range poses {
		poses[i] = c.frame.ToWorld(pose)
	}
	return poses, length * c.frame.Resolution
}
