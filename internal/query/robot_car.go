package query

import (
	"math"
	"strings"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// CarOptions describe a robot that cannot turn on the spot. All but the
// TurningRadius need that one.
type CarOptions struct {
	TurningRadius *float64
	Reverse       bool
	// Footprint replaces the radius.
	Footprint                                []robot.Point
	YawTolerance                             float64
	ReversePenalty, TurnPenalty, CuspPenalty *float64
}

// car returns nil for a robot that turns on the spot.
func (o *CarOptions) car() (*robot.Car, error) {
	shifts := o.ReversePenalty != nil || o.CuspPenalty != nil
	switch {
	case o.TurningRadius == nil && (o.Reverse || len(o.Footprint) > 0 || o.YawTolerance != 0 || shifts || o.TurnPenalty != nil):
		return nil, frontier.Invalidf("reversing, a footprint, a yaw tolerance and penalties are for a robot with a turning radius")
	case o.TurningRadius == nil:
		return nil, nil
	case shifts && !o.Reverse:
		return nil, frontier.Invalidf("the penalties for reversing and for cusps are for a robot that may reverse")
	}
	car := &robot.Car{TurningRadius: *o.TurningRadius, Reverse: o.Reverse, Footprint: o.Footprint, YawTolerance: o.YawTolerance}
	usual := car.DefaultPenalties()
	car.Penalties = &robot.Penalties{
		Reverse: valueOr(o.ReversePenalty, usual.Reverse), Turn: valueOr(o.TurnPenalty, usual.Turn), Cusp: valueOr(o.CuspPenalty, usual.Cusp),
	}
	return car, checkRadians("yaw tolerance", o.YawTolerance)
}

func valueOr[T any](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}

// ParseFootprint reads the corners of a polygon, as Nav2 writes them or with no brackets.
func ParseFootprint(text string) (corners []robot.Point, err error) {
	numbers := numbersOf(strings.NewReplacer(";", " ", "\t", " ").Replace(text))
	if len(numbers) == 0 || len(numbers)%2 != 0 {
		return nil, frontier.Invalidf("%s is not a footprint: write its corners in metres, such as [[0.4,0.2],[-0.1,0.2],[-0.1,-0.2],[0.4,-0.2]]", textfile.Quote(text))
	}
	for ; len(numbers) > 0; numbers = numbers[2:] {
		corners = append(corners, robot.Point{X: numbers[0], Y: numbers[1]})
	}
	return corners, nil
}

// forEnds returns the options for one query: a car needs a heading to start
// with, and takes any at a goal that has none.
func forEnds(options robot.Options, from, to robot.Pose) (robot.Options, error) {
	switch {
	case options.Car == nil:
	case math.IsNaN(from.Yaw):
		return options, frontier.Invalidf("a robot with a turning radius needs a heading at its start: give X,Y,YAW")
	case math.IsNaN(to.Yaw):
		options.Car = new(*options.Car)
		options.Car.YawTolerance = math.Pi
	}
	return options, nil
}

// gears reports for each leg of a plan whether it is driven backwards. It is nil if the robot never does that.
func (r *Robot) gears(plan *robot.Result) []bool {
	if car := r.Options.Car; car == nil || !car.Reverse {
		return nil
	}
	return plan.Reverse
}
