package query

// The fields of a request for a robot.

import (
	"cmp"
	"context"
	"fmt"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// A Pose is written [x,y] or [x,y,yaw].
type Pose robot.Pose

// UnmarshalJSON reads either form.
func (p *Pose) UnmarshalJSON(text []byte) error {
	var numbers [3]float64
	pose, err := PoseOf(numbers[:parseNumbers(text, numbers[:], 2)])
	if *p = Pose(pose); err != nil {
		return fmt.Errorf("%s is not a pose: write [x,y] or [x,y,yaw] in metres and radians", textfile.Quote(text))
	}
	return nil
}

// Poses returns the poses that a user means.
func Poses(written []Pose) (poses []robot.Pose) {
	for _, p := range written {
		poses = append(poses, robot.Pose(p))
	}
	return poses
}

// UnmarshalJSON reads [x,y,radius], or [x,y] for a single cell.
func (o *Obstacle) UnmarshalJSON(text []byte) error {
	var n [3]float64
	if parseNumbers(text, n[:], 2) == 0 {
		return fmt.Errorf("%s is not an obstacle: write [x,y] or [x,y,radius] in metres", textfile.Quote(text))
	}
	*o = Obstacle{n[0], n[1], n[2]}
	return nil
}

type corner robot.Point

func (c *corner) UnmarshalJSON(text []byte) error {
	var n [2]float64
	if parseNumbers(text, n[:], 2) == 0 {
		return fmt.Errorf("%s is not a corner: write [x,y] in metres", textfile.Quote(text))
	}
	*c = corner{X: n[0], Y: n[1]}
	return nil
}

// RobotBody describes a robot and its surroundings.
type RobotBody struct {
	Radius          float64           `json:"radius"`
	InflationRadius *float64          `json:"inflation_radius"`
	CostScaling     *float64          `json:"cost_scaling"`
	AllowUnknown    bool              `json:"allow_unknown"`
	Obstacle        Several[Obstacle] `json:"obstacle"`
	Escape          bool              `json:"escape"`
	TurningRadius   *float64          `json:"turning_radius"`
	Reverse         bool              `json:"reverse"`
	Footprint       []corner          `json:"footprint"`
	ReversePenalty  *float64          `json:"reverse_penalty"`
	TurnPenalty     *float64          `json:"turn_penalty"`
	CuspPenalty     *float64          `json:"cusp_penalty"`
}

// RobotTask says what kind of path is wanted.
type RobotTask struct {
	Tolerance    float64  `json:"tolerance"`
	YawTolerance float64  `json:"yaw_tolerance"`
	Smooth       bool     `json:"smooth"`
	Previous     []Pose   `json:"previous"`
	Margin       *float64 `json:"margin"`
}

// Options returns those for the robot at a task.
func (b *RobotBody) Options(task RobotTask) RobotOptions {
	o := RobotOptions{
		Radius: b.Radius, InflationRadius: b.InflationRadius, CostScaling: b.CostScaling, AllowUnknown: b.AllowUnknown, Obstacles: b.Obstacle,
		Escape: b.Escape, Tolerance: task.Tolerance, Smooth: task.Smooth, Previous: Poses(task.Previous), Margin: task.Margin,
		TurningRadius: b.TurningRadius, Reverse: b.Reverse, YawTolerance: task.YawTolerance,
		ReversePenalty: b.ReversePenalty, TurnPenalty: b.TurnPenalty, CuspPenalty: b.CuspPenalty,
	}
	for _, c := range b.Footprint {
		o.Footprint = append(o.Footprint, robot.Point(c))
	}
	return o
}

// NewRobotUntil is [NewRobot], but gives up if ctx ends. One obstacle can take as long as inflating the map.
func NewRobotUntil(ctx context.Context, costmap *robot.Costmap, o RobotOptions) (*Robot, error) {
	later := o.Obstacles[min(1, len(o.Obstacles)):]
	o.Obstacles = o.Obstacles[:len(o.Obstacles)-len(later)] // the first gets the space a costmap of its own
	r, err := NewRobot(costmap, o)
	for i := 0; i < len(later) && err == nil; i++ {
		err = cmp.Or(ctx.Err(), r.Map.AddObstacle(robot.Pose{X: later[i].X, Y: later[i].Y}, later[i].Radius))
	}
	return r, err
}

// Request returns the query between two poses.
func (r *Robot) Request(ends Ends[Pose]) (Request[robot.Pose], error) {
	if len(ends.From) != 1 || len(ends.To) != 1 {
		return Request[robot.Pose]{}, frontier.Invalidf("give one pose in from, and one in to")
	}
	return Request[robot.Pose]{From: robot.Pose(ends.From[0]), To: robot.Pose(ends.To[0])}, nil
}
