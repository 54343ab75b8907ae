package robot_test

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/robot"
)

func TestEachFaultOfAnEndIsNamed(t *testing.T) {
	mask := drawn("#")
	mask.Origin = robot.Pose{X: 11, Y: 0}
	costmap := inflated(t, drawn("..#...?....."), robot.Config{Radius: 1, KeepOut: []*robot.Map{mask}})
	for x, want := range map[int]error{-1: robot.ErrOffMap, 12: robot.ErrOffMap, 2: robot.ErrInObstacle, 3: robot.ErrTooNear, 6: robot.ErrUnknown, 11: robot.ErrKeepOut} {
		for end, poses := range map[string][2]robot.Pose{"start": {at(x, 0), at(8, 0)}, "goal": {at(8, 0), at(x, 0)}} {
			_, err := costmap.Find(t.Context(), poses[0], poses[1])
			if !errors.Is(err, want) || !errors.Is(err, astar.ErrInvalid) || !strings.HasPrefix(err.Error(), "the "+end) {
				t.Errorf("the %s at %d gives %v, want %v", end, x, err, want)
			}
		}
	}
}

func TestNoRobotSlipsThroughADiagonalWall(t *testing.T) {
	wall := drawn("....#", "...#.", "..#..", ".#...", "#....")
	for _, radius := range []float64{0, 0.5, 1} {
		costmap := inflated(t, wall, robot.Config{Radius: radius})
		if _, err := costmap.Find(t.Context(), at(0, 4), at(4, 0)); !errors.Is(err, astar.ErrNoPath) {
			t.Errorf("with a radius of %v the outcome is %v", radius, err)
		}
		if _, err := costmap.Validate([]robot.Pose{at(0, 3), at(3, 0)}, robot.Options{}); !errors.Is(err, astar.ErrNoPath) {
			t.Errorf("with a radius of %v a line through the wall gives %v", radius, err)
		}
	}
}

func TestTheOriginsYawTurnsTheMap(t *testing.T) {
	frame := robot.Frame{Width: 4, Height: 2, Resolution: 0.05, Origin: robot.Pose{X: 1, Y: 2, Yaw: math.Pi / 2}}
	if got := frame.Center(image.Pt(3, 0)); got.Distance(robot.Pose{X: 0.975, Y: 2.175}) > 1e-12 || got.Yaw != math.Pi/2 {
		t.Errorf("the centre is %v", got)
	}
	if cell, ok := frame.Cell(robot.Pose{X: 0.95, Y: 2.15}); !ok || cell != image.Pt(3, 1) {
		t.Errorf("a corner is in the cell %v", cell)
	}
}

func TestMasksInOtherFramesLeaveNoHoles(t *testing.T) {
	room := drawn("......", "......", "......", "......")
	coarse := drawn(".#", ".#")
	coarse.Resolution = 2
	thin := drawn("####################") // a fifth of a cell wide, and upright
	thin.Resolution, thin.Origin = 0.2, robot.Pose{X: 3, Yaw: math.Pi / 2}
	for _, mask := range []*robot.Map{coarse, thin} {
		costmap := inflated(t, room, robot.Config{KeepOut: []*robot.Map{mask}})
		if err := costmap.Update(room.Bounds(), room.Occupancy); err != nil {
			t.Fatal(err)
		}
		if _, err := costmap.Find(t.Context(), at(0, 0), at(5, 3)); !errors.Is(err, astar.ErrNoPath) {
			t.Errorf("a mask of resolution %v gives %v", mask.Resolution, err)
		}
	}
}

func TestEscapeTakesTheExitThatLeadsOn(t *testing.T) {
	costmap := inflated(t, drawn(
		"....#......",
		"....###....",
		"...........",
		"....###....",
		"....#......",
	), robot.Config{Radius: 1})
	for _, goal := range []robot.Pose{at(0, 2), at(10, 2)} {
		result, err := costmap.FindWith(t.Context(), at(4, 2), goal, robot.Options{Escape: true})
		if err != nil || result.Meters != goal.Distance(at(4, 2)) {
			t.Errorf("to %v: %v, %v", goal, result.Path, err)
		}
	}
	// The goal is in the wall, so only the tolerance says which way to go.
	for goal, want := range map[robot.Pose]robot.Pose{at(4, 0): at(2, 0), at(6, 1): at(7, 2)} {
		result, err := costmap.FindWith(t.Context(), at(5, 2), goal, robot.Options{Escape: true, Tolerance: 2})
		if err != nil || !result.Partial || result.Path[len(result.Path)-1].Distance(goal) != want.Distance(goal) {
			t.Errorf("near to %v: %v, %v", goal, result.Path, err)
		}
	}
	through := []robot.Pose{at(4, 2), at(0, 2), at(10, 2)}
	if _, err := costmap.Validate(through, robot.Options{Escape: true}); !errors.Is(err, astar.ErrNoPath) {
		t.Errorf("going back into the gap gives %v", err)
	}
}

func TestReplanningDoesNotFlip(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 41)}, 21)
	for y := 3; y < 18; y++ {
		rows[y] = rows[y][:20] + "#" + rows[y][21:]
	}
	costmap, goal := inflated(t, drawn(rows...), robot.Config{}), at(40, 10)
	above, _ := costmap.Find(t.Context(), at(0, 11), goal)
	isAbove := func(options robot.Options) bool {
		t.Helper()
		options.Previous = above.Path
		result, err := costmap.FindWith(t.Context(), at(0, 9), goal, options)
		if err != nil || result.Kept() && result.Optimal {
			t.Fatal(result, err)
		}
		return result.Kept() && slices.ContainsFunc(result.Path, func(p robot.Pose) bool { return p.Y > 18 })
	}
	if !isAbove(robot.Options{}) || !isAbove(robot.Options{Limits: astar.Limits{Expansions: new(3)}}) {
		t.Error("a route that is a little dearer was not kept")
	}
	if isAbove(robot.Options{Margin: new(0.0)}) {
		t.Error("it was kept without a margin")
	}
	if err := costmap.AddObstacle(at(20, 19), 2); err != nil || isAbove(robot.Options{}) {
		t.Errorf("it was kept though it is blocked: %v", err)
	}
}

func TestACarKeepsItsPath(t *testing.T) {
	costmap, goal := inflated(t, hall(), robot.Round(0.2)), robot.Pose{X: 5.3, Y: 2, Yaw: math.Pi}
	options := robot.Options{Car: &robot.Car{TurningRadius: 0.5, Reverse: true}}
	first, err := costmap.FindWith(t.Context(), robot.Pose{X: 0.7, Y: 2, Yaw: math.Pi}, goal, options)
	if err != nil {
		t.Fatal(err)
	}
	options.Previous, options.Margin = first.Path, new(0.5)
	for i, pose := range first.Path[:len(first.Path)-1] {
		again, err := costmap.FindWith(t.Context(), pose, goal, options)
		if err != nil || !again.Kept() || !slices.Equal(again.Path, first.Path[i:]) || !slices.Equal(again.Reverse, first.Reverse[i:]) {
			t.Fatalf("from pose %d of %d: %+v, %v", i, len(first.Path), again, err)
		}
	}
	strayed := first.Path[25]
	strayed.Y += 0.05
	again, err := costmap.FindWith(t.Context(), strayed, goal, options)
	if _, invalid := costmap.Validate(again.Path, options); err != nil || invalid != nil || !again.Kept() || again.Path[0] != strayed {
		t.Errorf("beside the path: %+v, %v, %v", again, err, invalid)
	}
	goal.Yaw = 0
	if again, err := costmap.FindWith(t.Context(), first.Path[0], goal, options); err != nil || again.Kept() {
		t.Errorf("for another heading at the goal: kept %v, %v", again.Kept(), err)
	}
}

func TestLimitsGiveAPartialPath(t *testing.T) {
	m := drawn(".....#....", ".....#....", "..........")
	m.Resolution = 0.5
	costmap, from, to := inflated(t, m, robot.Round(0)), m.Center(image.Pt(0, 2)), m.Center(image.Pt(9, 2))
	whole, _ := costmap.Find(t.Context(), from, to)
	for _, limits := range []astar.Limits{{Expansions: new(4)}, {Cost: new(whole.Cost - 0.01)}} {
		result, err := costmap.FindWith(t.Context(), from, to, robot.Options{Limits: limits})
		if !errors.Is(err, astar.ErrLimit) || len(result.Path) < 2 || result.Optimal || slices.Contains(result.Path, to) {
			t.Errorf("%v, %v", result, err)
		}
	}
	if _, err := costmap.FindWith(t.Context(), from, to, robot.Options{Limits: astar.Limits{Cost: &whole.Cost}}); err != nil {
		t.Errorf("a limit of the very cost gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := costmap.Find(ctx, from, to); !errors.Is(err, astar.ErrCanceled) {
		t.Errorf("a canceled search gives %v", err)
	}
}

func TestGoroutinesShareACostmapAndClonesAreApart(t *testing.T) {
	costmap := inflated(t, drawn(".....", "..#..", "....."), robot.Round(0))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			clone := costmap.Clone()
			_ = clone.AddObstacle(at(2, 1), 1)
			_, blocked := clone.Find(t.Context(), at(0, 1), at(4, 1))
			if _, err := costmap.Find(t.Context(), at(0, 1), at(4, 1)); err != nil || blocked == nil || costmap.Clearance(image.Pt(0, 1)) != 2 {
				t.Errorf("the original gives %v, and its clone %v", err, blocked)
			}
		})
	}
	group.Wait()
}

func TestBadInputIsRefused(t *testing.T) {
	room, nan := drawn("..", ".."), math.NaN()
	costmap := inflated(t, room, robot.Config{})
	build := func(change func(*robot.Map, *robot.Config)) error {
		m, config := drawn("..", ".."), robot.Config{}
		change(m, &config)
		_, err := robot.New(m, config)
		return err
	}
	find := func(from robot.Pose, options robot.Options) error {
		_, err := costmap.FindWith(t.Context(), from, at(1, 1), options)
		return err
	}
	_, empty := costmap.Validate(nil, robot.Options{})
	_, short := robot.FromCosts(room.Frame, nil, robot.Config{})
	for want, err := range map[string]error{
		"resolution is 0":  build(func(m *robot.Map, _ *robot.Config) { m.Resolution = 0 }),
		"needs 6 cells":    build(func(m *robot.Map, _ *robot.Config) { m.Width = 3 }),
		"too large":        build(func(m *robot.Map, _ *robot.Config) { m.Width = 1 << 16 }),
		"origin":           build(func(m *robot.Map, _ *robot.Config) { m.Origin.Yaw = nan }),
		"(x 1, y 1) has":   build(func(m *robot.Map, _ *robot.Config) { m.Occupancy[3] = 101 }),
		"not negative":     build(func(_ *robot.Map, c *robot.Config) { c.Radius = -1 }),
		"is it in metres?": build(func(_ *robot.Map, c *robot.Config) { c.Radius = 1e9 }),
		"mask 1":           build(func(_ *robot.Map, c *robot.Config) { c.KeepOut = []*robot.Map{nil} }),
		"is not finite":    find(robot.Pose{X: nan}, robot.Options{}),
		"off the map":      find(robot.Pose{X: 1e308, Y: -1e308}, robot.Options{}),
		"tolerance":        find(at(0, 0), robot.Options{Tolerance: -1}),
		"margin":           find(at(0, 0), robot.Options{Margin: &nan}),
		"previous path":    find(at(0, 0), robot.Options{Previous: []robot.Pose{{Y: nan}}}),
		"not within":       costmap.Update(image.Rect(1, 1, 3, 2), []int8{0, 0}),
		"needs 2 cells":    costmap.Update(image.Rect(0, 0, 2, 1), []int8{0}),
		"an obstacle at":   costmap.AddObstacle(at(0, 0), -1),
		"path is empty":    empty,
		"needs 4 cells":    short,
	} {
		if !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an ErrInvalid with %q", err, want)
		}
	}
}

func TestAPathWithinOneCellIsStraight(t *testing.T) {
	costmap, from := inflated(t, drawn("..."), robot.Config{}), robot.Pose{X: 1.25, Y: 0.25}
	for to, poses := range map[robot.Pose]int{from: 1, {X: 1.25, Y: 0.25, Yaw: 1}: 2, {X: 1.75, Y: 0.25}: 2} {
		if result, err := costmap.Find(t.Context(), from, to); err != nil || len(result.Path) != poses || result.Meters != from.Distance(to) {
			t.Errorf("to %v: %v m along %v, %v", to, result.Meters, result.Path, err)
		}
	}
}

func TestValidateNamesTheFirstFault(t *testing.T) {
	costmap := inflated(t, drawn("..#.."), robot.Config{})
	for want, path := range map[error][]robot.Pose{
		robot.ErrInObstacle: {at(0, 0), at(4, 0), at(9, 0)},
		robot.ErrOffMap:     {at(0, 0), at(-1, 0), at(4, 0)},
	} {
		_, err := costmap.Validate(path, robot.Options{})
		if hit, ok := errors.AsType[*robot.CollisionError](err); !ok || hit.Index != 1 || !errors.Is(hit.Reason, want) {
			t.Errorf("%v gives %v", path, err)
		}
	}
}
