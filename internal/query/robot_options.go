package query

import (
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/robot"
)

// RobotOptions are what a user says about a robot and its task. Lengths are in
// metres, and nil stands for the default.
type RobotOptions struct {
	// These shape the costmap; see [RobotOptions.Inflation].
	Radius                       float64
	InflationRadius, CostScaling *float64
	AllowUnknown                 bool

	CarOptions

	// Obstacles have appeared since the map was made.
	Obstacles []Obstacle

	Tolerance      float64
	Escape, Smooth bool
	Previous       []robot.Pose
	Margin         *float64
}

// An Obstacle is a disc.
type Obstacle struct{ X, Y, Radius float64 }

// Inflation is all that a costmap depends on besides its file, so it can key a cache.
type Inflation struct {
	Radius, InflationRadius, CostScaling float64
	AllowUnknown                         bool
}

// Inflation fills in the defaults.
func (o *RobotOptions) Inflation() Inflation {
	usual := robot.Round(o.Radius)
	if car, err := o.car(); err == nil && len(o.Footprint) > 0 { // NewRobot reports an error
		usual = robot.Round(car.InscribedRadius())
	}
	return Inflation{usual.Radius, valueOr(o.InflationRadius, usual.InflationRadius), valueOr(o.CostScaling, usual.CostScaling), o.AllowUnknown}
}

// Inflate returns a costmap of the file.
func (f RobotFile) Inflate(i Inflation) (*robot.Costmap, error) {
	return robot.New(f.Map, robot.Config{
		Radius: i.Radius, InflationRadius: i.InflationRadius, CostScaling: i.CostScaling, AllowUnknown: i.AllowUnknown, KeepOut: f.KeepOut,
	})
}

// NewRobot returns the space for a costmap that has the options' Inflation. It
// leaves that costmap as it is: obstacles go on a copy.
func NewRobot(costmap *robot.Costmap, o RobotOptions) (*Robot, error) {
	car, err := o.car()
	switch {
	case err != nil:
		return nil, err
	case o.Radius != 0 && len(o.Footprint) > 0:
		return nil, frontier.Invalidf("a robot has a radius or a footprint, not both")
	case o.Margin != nil && len(o.Previous) == 0:
		return nil, frontier.Invalidf("a margin is for keeping a previous path, and there is none")
	}
	r := &Robot{Map: costmap, Options: robot.Options{
		Car: car, Tolerance: o.Tolerance, Escape: o.Escape, Smooth: o.Smooth, Previous: withHeadings(o.Previous), Margin: o.Margin,
	}}
	if len(o.Obstacles) > 0 {
		r.Map = costmap.Clone()
	}
	for _, obstacle := range o.Obstacles {
		if err := r.Map.AddObstacle(robot.Pose{X: obstacle.X, Y: obstacle.Y}, obstacle.Radius); err != nil {
			return nil, err
		}
	}
	return r, costmap.Check(r.Options)
}
