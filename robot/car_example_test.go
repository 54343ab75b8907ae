package robot_test

import (
	"context"
	"fmt"
	"log"
	"math"

	"github.com/astar/astar/robot"
)

// A car turns round in a lane that is narrower than its turning circle.
func ExampleCar() {
	car := &robot.Car{
		TurningRadius: 1,
		Reverse:       true,
		Footprint:     []robot.Point{{X: -0.15, Y: -0.2}, {X: 0.65, Y: -0.2}, {X: 0.65, Y: 0.2}, {X: -0.15, Y: 0.2}},
	}
	lane := &robot.Map{Width: 120, Height: 40, Resolution: 0.05, Occupancy: make([]int8, 120*40)}
	costmap, err := robot.New(lane, robot.Round(car.InscribedRadius()))
	if err != nil {
		log.Fatal(err)
	}
	from, to := robot.Pose{X: 2, Y: 0.4}, robot.Pose{X: 2, Y: 1.6, Yaw: math.Pi}
	result, err := costmap.FindWith(context.Background(), from, to, robot.Options{Car: car})
	if err != nil {
		log.Fatal(err)
	}
	for _, i := range result.Cusps() {
		fmt.Printf("stop, and then reverse: %v\n", result.Reverse[i])
	}
	// Output:
	// stop, and then reverse: true
	// stop, and then reverse: false
}
