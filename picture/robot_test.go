package picture_test

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/picture"
	"github.com/astar/astar/robot"
)

// cornerRoom is turned by a quarter, and has an obstacle in its cell (0,0).
func cornerRoom(width, height int) *robot.Costmap {
	m := &robot.Map{Width: width, Height: height, Resolution: 1, Origin: robot.Pose{Yaw: math.Pi / 2}}
	m.Occupancy = make([]int8, width*height)
	m.Occupancy[0] = robot.Occupied
	costmap, _ := robot.New(m, robot.Config{})
	return costmap
}

func TestARobotsMapHasYUpwards(t *testing.T) {
	const margin = 14
	nowhere := robot.Pose{X: math.NaN()}
	for _, width := range []int{4, 4100} { // enlarged, and reduced
		img := picture.Robot{Map: cornerRoom(width, 7), From: nowhere, To: nowhere, Previous: []robot.Pose{nowhere}}.Image()
		area := img.Bounds().Inset(margin)
		light := func(y int) bool { return color.GrayModel.Convert(img.At(margin, y)).(color.Gray).Y > 128 }
		if !light(area.Min.Y) || light(area.Max.Y-1) {
			t.Errorf("on a map %d wide, the obstacle is not at the lower left", width)
		}
	}
	start := picture.Robot{Map: cornerRoom(4, 7), From: robot.Pose{X: -6.5, Y: 3.5}, To: nowhere}.Image()
	if r, _, b, _ := start.At(margin+3*48+24, margin+24).RGBA(); b < 2*r {
		t.Error("the start is not at the upper right")
	}
	if err := (picture.Robot{}).PNG(io.Discard); !errors.Is(err, astar.ErrInvalid) {
		t.Errorf("without a map the error is %v", err)
	}
}

func ExampleRobot() {
	path := []robot.Pose{{X: -0.5, Y: 1.5}, {X: -2.5, Y: 3.5}}
	p := picture.Robot{Map: cornerRoom(4, 3), Path: path, From: path[0], To: path[1]}
	fmt.Println(p.Image().Bounds(), p.SVG(io.Discard))
	// Output: (0,0)-(220,172) <nil>
}
