package robot_test

import (
	"context"
	"fmt"
	"image"

	"github.com/astar/astar/robot"
)

// hall returns a map of 6 m by 4 m, with a pillar of 1 m in its middle.
func hall() *robot.Map {
	m := &robot.Map{Width: 60, Height: 40, Resolution: 0.1, Occupancy: make([]int8, 60*40)}
	for y := 15; y < 25; y++ {
		for x := 25; x < 35; x++ {
			m.Occupancy[y*m.Width+x] = robot.Occupied
		}
	}
	return m
}

func ExampleCostmap_Find() {
	costmap, _ := robot.New(hall(), robot.Round(0.22))
	result, _ := costmap.Find(context.Background(), robot.Pose{X: 0.5, Y: 2}, robot.Pose{X: 5.5, Y: 2})
	fmt.Printf("%.1f m, optimal: %v\n", result.Meters, result.Optimal)

	_, err := costmap.Find(context.Background(), robot.Pose{X: 0.5, Y: 2}, robot.Pose{X: 2.4, Y: 2})
	fmt.Println(err)
	// Output:
	// 6.0 m, optimal: true
	// the goal (2.4, 2) is too near an obstacle
}

func ExampleCostmap_FindWith() {
	costmap, _ := robot.New(hall(), robot.Round(0.22))
	// The start is too near the pillar, and the goal is inside it.
	options := robot.Options{Escape: true, Tolerance: 0.5, Smooth: true}
	result, _ := costmap.FindWith(context.Background(), robot.Pose{X: 2.35, Y: 2.05}, robot.Pose{X: 3.45, Y: 2.05}, options)
	end := result.Path[len(result.Path)-1]
	fmt.Printf("ends at %.2f, %.2f; partial: %v\n", end.X, end.Y, result.Partial)
	// Output: ends at 3.75, 2.05; partial: true
}

func ExampleCostmap_Update() {
	ctx, from, to := context.Background(), robot.Pose{X: 0.5, Y: 2.2}, robot.Pose{X: 5.5, Y: 2.2}
	costmap, _ := robot.New(hall(), robot.Round(0.22))
	plan, _ := costmap.Find(ctx, from, to)

	_ = costmap.Update(image.Rect(30, 2, 32, 3), []int8{robot.Occupied, robot.Occupied}) // far from the path
	plan, _ = costmap.FindWith(ctx, plan.Path[5], to, robot.Options{Previous: plan.Path})
	fmt.Println("kept:", plan.Kept())

	_ = costmap.AddObstacle(robot.Pose{X: 3, Y: 3.2}, 0.3) // on it
	_, err := costmap.Validate(plan.Path, robot.Options{})
	fmt.Println(err)
	plan, _ = costmap.FindWith(ctx, plan.Path[0], to, robot.Options{Previous: plan.Path})
	fmt.Println("kept:", plan.Kept())
	// Output:
	// kept: true
	// the path is blocked before its pose 15: (2.55, 3.25) is too near an obstacle
	// kept: false
}

func ExampleConfig_keepOut() {
	zone := &robot.Map{Width: 1, Height: 1, Resolution: 2, Origin: robot.Pose{X: 4, Y: 1}, Occupancy: []int8{robot.Occupied}}
	config := robot.Round(0.22)
	config.KeepOut = []*robot.Map{zone}
	costmap, _ := robot.New(hall(), config)
	_, err := costmap.Find(context.Background(), robot.Pose{X: 0.5, Y: 2}, robot.Pose{X: 5.5, Y: 2})
	fmt.Println(err)
	// Output: the goal (5.5, 2) is in a keep-out zone
}
