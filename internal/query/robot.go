package query

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// Robot is the [Space] of a costmap. A pose whose Yaw is NaN has no heading, and
// neither has the path between two such.
type Robot struct {
	Map *robot.Costmap
	// Options holds those that [Settings] does not.
	Options robot.Options
}

// Name returns "x,y" or "x,y,yaw", to a tenth of a millimetre.
func (r *Robot) Name(p robot.Pose) string { return string(appendPose(nil, p, 1e4)) }

// AppendJSON appends [x,y] or [x,y,yaw].
func (r *Robot) AppendJSON(buffer []byte, p robot.Pose) []byte {
	return append(appendPose(append(buffer, '['), p, exactly), ']')
}

// AddDetails adds the length of the path, which legs a car reverses on, and whether it is the previous path.
func (r *Robot) AddDetails(o Object, s *Solution[robot.Pose]) Object {
	o = o.Float("meters", roundTo(s.Plan.Meters, exactly))
	if reverse := r.gears(s.Plan); reverse != nil {
		o = List(o, "reverse", reverse, strconv.AppendBool)
	}
	if len(r.Options.Previous) > 0 {
		o = o.Bool("kept", s.Plan.Kept())
	}
	return o
}

// Header knows x, y and yaw.
func (*Robot) Header() Header {
	return Header{places: 2, axes: poseHeader.axes, example: "start_x,start_y,start_yaw,goal_x,goal_y,goal_yaw (in radians)"}
}

// ParseRequest reads two poses, or their four or six numbers.
func (r *Robot) ParseRequest(line string) (request Request[robot.Pose], err error) {
	var from, to []float64
	if columns := columnsOf(line); len(columns) == 2 {
		from, to = numbersOf(columns[0]), numbersOf(columns[1])
	} else if numbers := numbersOf(line); len(numbers)%2 == 0 {
		from, to = numbers[:len(numbers)/2], numbers[len(numbers)/2:]
	}
	var fromErr, toErr error
	request.From, fromErr = PoseOf(from)
	if request.To, toErr = PoseOf(to); fromErr != nil || toErr != nil {
		err = frontier.Invalidf("%s is not a query: write the start and the goal with a tab between them, each as X,Y or X,Y,YAW", textfile.Quote(line))
	}
	return request, err
}

// Warm builds the costmap's tables.
func (r *Robot) Warm(context.Context, Settings, int) error {
	if r.Options.Car == nil {
		r.Map.Warm()
	}
	return nil
}

// NewSolver returns a solver, which takes only the limits from the settings.
func (r *Robot) NewSolver(s Settings) (Solver[robot.Pose], error) {
	if s.Algorithm != "" && s.Algorithm != astar.Auto || s.Heuristic != "" || s.Weight != 0 && s.Weight != 1 {
		return nil, frontier.Invalidf("a robot's search takes no algorithm, heuristic or weight")
	}
	options := r.Options
	options.Limits = s.Limits
	return func(ctx context.Context, request Request[robot.Pose]) (Solution[robot.Pose], error) {
		if len(request.OtherGoals) > 0 || request.Trace != nil {
			return Solution[robot.Pose]{}, frontier.Invalidf("a robot's search has one goal, and no trace")
		}
		options, err := forEnds(options, request.From, request.To)
		if err := cmp.Or(checkRadians("start's heading", request.From.Yaw), checkRadians("goal's heading", request.To.Yaw), err); err != nil {
			return Solution[robot.Pose]{}, err
		}
		result, err := r.Map.FindWith(ctx, withHeading(request.From), withHeading(request.To), options)
		if options.Car == nil {
			dropHeadings(result.Path, request.From, request.To)
		}
		return Solution[robot.Pose]{Result: result.Result, Plan: &result}, err
	}, r.Map.Check(options)
}

// Validate measures a path, or says why the robot cannot follow it.
func (r *Robot) Validate(path []robot.Pose) (robot.Result, error) {
	return r.Map.Validate(withHeadings(path), r.Options)
}

// AddVerdict adds the outcome of Validate: "found" for a clear path, or "no-path" and where it is blocked.
func (r *Robot) AddVerdict(o Object, plan *robot.Result, outcome error) Object {
	if o = o.Outcome(outcome); outcome == nil {
		return o.Float("cost", plan.Cost).Float("meters", roundTo(plan.Meters, exactly))
	}
	if hit, ok := errors.AsType[*robot.CollisionError](outcome); ok {
		o = o.Text("reason", hit.Reason.Error()).Int("index", hit.Index)
		o = r.AppendJSON(o.Key("at"), robot.Pose{X: hit.Pose.X, Y: hit.Pose.Y, Yaw: math.NaN()})
	}
	return o
}

// checkRadians refuses an angle of over a full turn, which is far more likely to be in degrees.
func checkRadians(name string, angle float64) error {
	const fullTurn = 6.3 // as people round it
	if math.Abs(angle) > fullTurn {
		return frontier.Invalidf("the %s is %v, which is over a full turn: give it in radians", name, angle)
	}
	return nil
}

func withHeading(p robot.Pose) robot.Pose {
	if math.IsNaN(p.Yaw) {
		p.Yaw = 0
	}
	return p
}

// withHeadings returns a copy in which a pose that had no heading heads for the next.
func withHeadings(path []robot.Pose) []robot.Pose {
	path = slices.Clone(path)
	heading := 0.0
	for i := range path {
		if i+1 < len(path) {
			heading = bearing(path[i], path[i+1], heading)
		}
		if math.IsNaN(path[i].Yaw) {
			path[i].Yaw = heading
		}
	}
	return path
}

// dropHeadings undoes withHeading for the ends of a path. An end without one
// heads along the path, unless neither has one.
func dropHeadings(path []robot.Pose, from, to robot.Pose) {
	switch n := len(path); {
	case math.IsNaN(from.Yaw) && math.IsNaN(to.Yaw):
		for i := range path {
			path[i].Yaw = math.NaN()
		}
	case n > 1 && math.IsNaN(from.Yaw):
		path[0].Yaw = bearing(path[0], path[1], to.Yaw)
	case n > 1 && math.IsNaN(to.Yaw):
		path[n-1].Yaw = bearing(path[n-2], path[n-1], from.Yaw)
	}
}

// bearing returns the direction from one pose to another, or the fallback if they are at one place.
func bearing(from, to robot.Pose, fallback float64) float64 {
	if from.Distance(to) == 0 {
		return fallback
	}
	return math.Atan2(to.Y-from.Y, to.X-from.X)
}
