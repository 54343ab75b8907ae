package robot_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/robot"
)

// carYard returns a costmap of 5 cm cells, with walls at the centres for which wall says so.
func carYard(t *testing.T, width, height float64, config robot.Config, wall func(x, y float64) bool) *robot.Costmap {
	t.Helper()
	m := &robot.Map{Width: int(width * 20), Height: int(height * 20), Resolution: 0.05}
	m.Occupancy = make([]int8, m.Width*m.Height)
	for i := range m.Occupancy {
		if p := m.Center(image.Pt(i%m.Width, i/m.Width)); wall(p.X, p.Y) {
			m.Occupancy[i] = robot.Occupied
		}
	}
	return inflated(t, m, config)
}

func openCarYard(t *testing.T) *robot.Costmap {
	return carYard(t, 10, 10, robot.Round(0.2), func(_, _ float64) bool { return false })
}

func carAt(x, y, yaw float64) robot.Pose { return robot.Pose{X: x, Y: y, Yaw: yaw} }

// mustDrive returns a path that the oracle has passed.
func mustDrive(t *testing.T, costmap *robot.Costmap, from, to robot.Pose, options robot.Options) robot.Result {
	t.Helper()
	result, err := costmap.FindWith(t.Context(), from, to, options)
	if err != nil {
		t.Fatalf("%v, after %d expansions", err, result.Expanded)
	}
	if err := (carOracle{costmap: costmap, car: options.Car, samples: 4}).check(result); err != nil {
		t.Fatal(err)
	}
	t.Logf("%.3f m, %d cusps, %d expansions", result.Meters, len(result.Cusps()), result.Expanded)
	return result
}

func TestCarInTheOpen(t *testing.T) {
	costmap, from := openCarYard(t), carAt(5, 5, 0)
	for name, c := range map[string]struct {
		car    robot.Car
		to     robot.Pose
		length float64
		cusps  int
	}{
		"there already":   {robot.Car{}, from, 0, 0},
		"straight on":     {robot.Car{}, carAt(8, 5, 0), 3, 0},
		"half a circle":   {robot.Car{}, carAt(5, 7, math.Pi), math.Pi, 0},
		"round to behind": {robot.Car{}, carAt(4, 5, 0), 2*math.Pi + 1, 0},
		"backs up":        {robot.Car{Reverse: true}, carAt(4, 5, 0), 1, 0},
		"dear reversing":  {robot.Car{Reverse: true, Penalties: &robot.Penalties{Reverse: 100}}, carAt(4, 5, 0), 2*math.Pi + 1, 0},
		"three points":    {robot.Car{Reverse: true, Penalties: &robot.Penalties{}}, carAt(5, 5, math.Pi), math.Pi, 2},
		"dear cusps":      {robot.Car{Reverse: true, Penalties: &robot.Penalties{Cusp: 100}}, carAt(5, 5, math.Pi), 7 * math.Pi / 3, 0},
		"any heading":     {robot.Car{YawTolerance: math.Pi}, carAt(8, 5, math.Pi), 3, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c.car.TurningRadius = 1
			result := mustDrive(t, costmap, from, c.to, robot.Options{Car: &c.car})
			if math.Abs(result.Meters-c.length) > 1e-6 || len(result.Cusps()) != c.cusps {
				t.Errorf("%v m with cusps at %v, want %v m with %d", result.Meters, result.Cusps(), c.length, c.cusps)
			}
		})
	}
}

// Each passage leaves about a cell on either side, and lies at an angle to the cells and to both ends.
func TestCarFindsNarrowPassages(t *testing.T) {
	for i, angle := range []float64{0, 0.2, 0.47, math.Pi / 4, 1.1, 1.45}[:shared.Rounds(6)] {
		for name, car := range map[string]robot.Car{
			"round":         {TurningRadius: 0.8},
			"box":           {TurningRadius: 0.8, Footprint: carBox(0.15, 0.65, 0.2)},
			"box reversing": {TurningRadius: 0.8, Footprint: carBox(0.15, 0.65, 0.2), Reverse: true},
		} {
			t.Run(fmt.Sprint(name, i), func(t *testing.T) {
				passage := robot.Frame{Resolution: 1, Origin: carAt(5, 5, angle)}
				costmap := carYard(t, 10, 10, robot.Round(0.2), func(x, y float64) bool {
					p := passage.ToMap(carAt(x, y, 0))
					return math.Abs(p.X) < 1 && math.Abs(p.Y) > 0.27
				})
				mustDrive(t, costmap, passage.ToWorld(carAt(-3.5, 1.3, 0.3)), passage.ToWorld(carAt(3.5, -1, 1)), robot.Options{Car: &car})
			})
		}
	}
}

// carStreet has a bay of 1.25 m in either kerb, for a car of 0.8 m.
func carStreet(t *testing.T) (costmap *robot.Costmap, bay, otherBay robot.Pose) {
	return carYard(t, 12, 3, robot.Round(0.2), func(x, y float64) bool {
		return y < 0.55 && (x < 2 || x > 3.25) || y > 2.45 && (x < 9 || x > 10.25)
	}), carAt(2.35, 0.27, 0), carAt(9.35, 2.73, 0)
}

func TestCarParks(t *testing.T) {
	costmap, bay, otherBay := carStreet(t)
	car := robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2), Reverse: true}
	for _, from := range []robot.Pose{carAt(7, 1.5, 0), otherBay} {
		if result := mustDrive(t, costmap, from, bay, robot.Options{Car: &car}); !slices.Contains(result.Reverse, true) {
			t.Error("the car parks without reversing")
		}
	}
	car.Reverse = false
	for _, ends := range [][2]robot.Pose{{carAt(0.5, 1.5, 0), otherBay}, {bay, carAt(7, 1.5, 0)}} {
		result, err := costmap.FindWith(t.Context(), ends[0], ends[1], robot.Options{Car: &car})
		if !errors.Is(err, astar.ErrNoPath) || result.Expanded > 20_000 {
			t.Errorf("forwards only: %v after %d expansions, want no path, and soon", err, result.Expanded)
		}
	}
}

func TestCarDoesNotPassWhereItCannot(t *testing.T) {
	car := &robot.Car{TurningRadius: 0.5, Footprint: carBox(0.15, 0.65, 0.2), Reverse: true}
	for name, c := range map[string]struct {
		wall func(x, y float64) bool
		want error
	}{
		"a diagonal wall of one cell": {func(x, y float64) bool { return math.Abs(x+y-6) < 0.01 }, astar.ErrNoPath},
		"a door too narrow":           {func(x, y float64) bool { return math.Abs(x-3) < 0.03 && math.Abs(y-3) > 0.15 }, astar.ErrNoPath},
		// A disc as wide as the car gets round the bend, so only the search can tell.
		"a bend too tight": {func(x, y float64) bool {
			return math.Abs(x-3) < 1 && math.Abs(y-math.Copysign(0.7, x-3)-3) > 0.25 && (math.Abs(x-3) > 0.25 || math.Abs(y-3) > 0.9)
		}, astar.ErrLimit},
	} {
		options := robot.Options{Car: car, Limits: astar.Limits{States: new(30_000)}}
		if _, err := carYard(t, 6, 6, robot.Round(0.2), c.wall).FindWith(t.Context(), carAt(1, 1, 0), carAt(5, 5, 0), options); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}

// The guide's blocks take the slit for a door, and lead the search astray.
func TestCarGoesRoundAGapThatIsJustTooNarrow(t *testing.T) {
	costmap := carYard(t, 20, 20, robot.Round(0.22), func(x, y float64) bool { return x > 10 && x < 10.05 && math.Abs(y-2) > 0.2 && y < 18 })
	result := mustDrive(t, costmap, carAt(8, 2, 0), carAt(12, 2, 0), robot.Options{Car: &robot.Car{TurningRadius: 0.4, Reverse: true}})
	if result.Meters > 35 || result.Expanded > 5000 {
		t.Errorf("%v m after %d expansions", result.Meters, result.Expanded)
	}
}

func TestCarTolerance(t *testing.T) {
	costmap := carYard(t, 8, 6, robot.Round(0.2), func(x, _ float64) bool { return x > 5 && x < 5.5 })
	car := &robot.Car{TurningRadius: 0.5}
	for _, c := range []struct {
		to      robot.Pose
		miss    float64
		refusal error
	}{
		{carAt(5.1, 3, 0), 0.3, robot.ErrInObstacle},
		{carAt(4.9, 3, 0), 0.1, robot.ErrTooNear},
		{carAt(5.8, 3, 0), 1, astar.ErrNoPath},
		{carAt(4.6, 3, math.Pi), 0.3, astar.ErrNoPath}, // no room to turn round
	} {
		if testing.Short() && c.to.Yaw != 0 {
			continue
		}
		if _, err := costmap.FindWith(t.Context(), carAt(1, 1, 0), c.to, robot.Options{Car: car, Tolerance: c.miss * 0.9}); !errors.Is(err, c.refusal) {
			t.Errorf("%v with too little tolerance: %v, want %v", c.to, err, c.refusal)
		}
		result := mustDrive(t, costmap, carAt(1, 1, 0), c.to, robot.Options{Car: car, Tolerance: 2})
		if miss := result.Path[len(result.Path)-1].Distance(c.to); !result.Partial || miss > 1.25*c.miss+0.06 {
			t.Errorf("%v: partial is %v at %v m, want about %v m", c.to, result.Partial, miss, c.miss)
		}
	}
	if to := carAt(4, 3, 1); mustDrive(t, costmap, carAt(1, 1, 0), to, robot.Options{Car: car, Tolerance: 2}).Partial {
		t.Error("the path stops short of a goal that it can reach")
	}
}

func TestCarSaysWhatItsFootprintTouches(t *testing.T) {
	costmap := carYard(t, 6, 6, robot.Round(0.2), func(_, y float64) bool { return y > 5 })
	options := robot.Options{Car: &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2)}}
	for to, want := range map[robot.Pose]string{
		carAt(5.5, 3, 0):         "the goal (5.5, 3) is partly off the map",
		carAt(3, 4.5, math.Pi/2): "the goal (3, 4.5) is too near an obstacle",
		carAt(3, 5.5, 0):         "the goal (3, 5.5) is in an obstacle",
	} {
		if _, err := costmap.FindWith(t.Context(), carAt(1, 1, 0), to, options); err == nil || err.Error() != want {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestCarThatIsTrappedTriesNoOtherGoals(t *testing.T) {
	costmap, bay, _ := carStreet(t)
	options := robot.Options{Car: &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2)}}
	exact, _ := costmap.FindWith(t.Context(), bay, carAt(7, 1.5, 0), options)
	options.Tolerance = 2
	if result, err := costmap.FindWith(t.Context(), bay, carAt(7, 1.5, 0), options); !errors.Is(err, astar.ErrNoPath) || result.Counts != exact.Counts {
		t.Errorf("%v after %d expansions, want no path after %d", err, result.Expanded, exact.Expanded)
	}
}

func TestCarEscapes(t *testing.T) {
	costmap := carYard(t, 8, 6, robot.Round(0.3), func(x, _ float64) bool { return x > 5 })
	for _, c := range []struct {
		yaw     float64
		reverse bool
		want    error
	}{{math.Pi / 2, false, nil}, {math.Pi, false, nil}, {0, true, nil}, {0, false, astar.ErrNoPath}} {
		from, to, options := carAt(4.87, 3, c.yaw), carAt(1, 1, 2), robot.Options{Car: &robot.Car{TurningRadius: 0.5, Reverse: c.reverse}}
		if _, err := costmap.FindWith(t.Context(), from, to, options); !errors.Is(err, robot.ErrTooNear) {
			t.Errorf("without Escape: %v", err)
		}
		options.Escape = true
		result, err := costmap.FindWith(t.Context(), from, to, options)
		if !errors.Is(err, c.want) || slices.ContainsFunc(result.Path, func(p robot.Pose) bool { return p.X >= 4.9 }) {
			t.Errorf("%+v: error %v, or the path comes nearer to the wall", c, err)
		}
		if _, err := costmap.Validate(result.Path, options); c.want == nil && (err != nil || result.Path[len(result.Path)-1] != to) {
			t.Errorf("%+v: the path does not arrive, or is refused: %v", c, err)
		}
	}
}

func TestCarLimitsAndCancellation(t *testing.T) {
	costmap, bay, otherBay := carStreet(t)
	options := robot.Options{Car: &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2), Reverse: true}}
	whole := mustDrive(t, costmap, otherBay, bay, options)
	for _, limits := range []astar.Limits{
		{Expansions: new(0)}, {Expansions: new(100)}, {States: new(0)}, {States: new(100)},
		{Cost: new(0.0)}, {Cost: new(1.0)}, {Cost: new(whole.Cost * 0.9)},
	} {
		options.Limits = limits
		result, err := costmap.FindWith(t.Context(), otherBay, bay, options)
		if !errors.Is(err, astar.ErrLimit) || limits.Expansions != nil && result.Expanded != *limits.Expansions || limits.Cost != nil && result.Cost > *limits.Cost {
			t.Fatalf("%v after %d expansions, at a cost of %v", err, result.Expanded, result.Cost)
		}
		if err := (carOracle{costmap: costmap, car: options.Car, samples: 4}).check(result); err != nil {
			t.Error(err)
		}
	}
	options.Limits = astar.Limits{Cost: &whole.Cost}
	mustDrive(t, costmap, otherBay, bay, options)

	// Wherever the context ends, that is never taken for the lack of a path.
	for looks := range shared.Rounds(40) {
		result, err := costmap.FindWith(&carFuse{t.Context(), looks}, otherBay, bay, options)
		if err != nil && !errors.Is(err, astar.ErrCanceled) || looks < 10 && err == nil || result.Path[0] != otherBay {
			t.Fatalf("cancelled at look %d: %v", looks, err)
		}
	}
}

// carFuse is a context that ends after it has been looked at so often.
type carFuse struct {
	context.Context
	looks int
}

func (f *carFuse) Err() error {
	if f.looks--; f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCarReplans(t *testing.T) {
	costmap, to := openCarYard(t), carAt(9, 5, 0)
	options := robot.Options{Car: &robot.Car{TurningRadius: 0.5}}
	block := func(at robot.Pose) {
		if err := costmap.AddObstacle(at, 0.5); err != nil {
			t.Fatal(err)
		}
	}
	mustDrive(t, costmap, carAt(1, 5, 0), to, options)
	block(carAt(5, 5, 0))
	first := mustDrive(t, costmap, carAt(1, 5, 0), to, options).Path
	options.Previous = first
	astray := carAt(first[20].X, first[20].Y+0.03, first[20].Yaw-0.1)
	for _, from := range []robot.Pose{first[20], astray} {
		result := mustDrive(t, costmap, from, to, options)
		if !result.Kept() || result.Path[0] != from || !slices.Equal(result.Path[len(result.Path)-80:], first[len(first)-80:]) {
			t.Errorf("from %v the path is not kept", from)
		}
	}
	if mustDrive(t, costmap, astray, carAt(9, 5, 1), options).Kept() {
		t.Error("the path is kept for another final heading")
	}
	if block(first[100]); mustDrive(t, costmap, astray, to, options).Kept() {
		t.Error("a blocked path is kept")
	}
}

func TestCarValidatorNamesTheFault(t *testing.T) {
	costmap := carYard(t, 10, 10, robot.Config{}, func(x, y float64) bool { return math.Hypot(x-6.025, y-5.125) < 0.01 })
	options := robot.Options{Car: &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2)}}
	for to, want := range map[robot.Pose]error{
		carAt(6, 4, -math.Pi/2):     nil,
		carAt(5.5, 4.5, -math.Pi/2): robot.ErrTooSharp,
		carAt(5, 5, 1):              robot.ErrTooSharp,
		carAt(5.1, 5.1, 0):          robot.ErrSideways,
		carAt(4, 5, 0):              robot.ErrReversing,
		carAt(7, 5, 0):              robot.ErrInObstacle, // a pole between the poses, and between the corners
	} {
		_, err := costmap.Validate([]robot.Pose{carAt(5, 5, 0), to}, options)
		if collision, _ := errors.AsType[*robot.CollisionError](err); want == nil && err != nil || want != nil && (collision == nil || collision.Index != 1 || !errors.Is(collision.Reason, want)) {
			t.Errorf("to %v: %v, want %v", to, err, want)
		}
	}
}

func TestCarRefusesNonsense(t *testing.T) {
	costmap, nan := openCarYard(t), math.NaN()
	for _, car := range []robot.Car{
		{}, {TurningRadius: -1}, {TurningRadius: nan}, {TurningRadius: math.Inf(1)}, {TurningRadius: 1e-9}, {TurningRadius: 1e9},
		{TurningRadius: 1, YawTolerance: -1}, {TurningRadius: 1, YawTolerance: nan},
		{TurningRadius: 1, Footprint: make([]robot.Point, 2)}, {TurningRadius: 1, Footprint: make([]robot.Point, 4)},
		{TurningRadius: 1, Footprint: carBox(1, 1, 0)}, {TurningRadius: 1, Footprint: carBox(1, nan, 1)}, {TurningRadius: 1, Footprint: carBox(1, 1e300, 1)},
		{TurningRadius: 1, Footprint: carBox(-0.1, 1, 1)}, {TurningRadius: 1, Footprint: []robot.Point{{X: -1, Y: -1}, {X: 2, Y: 2}, {X: 2, Y: -2}, {X: -1, Y: 1}}},
		{TurningRadius: 1, Penalties: &robot.Penalties{Cusp: -1}}, {TurningRadius: 1, Penalties: &robot.Penalties{Turn: nan}},
	} {
		if _, err := costmap.FindWith(t.Context(), carAt(5, 5, 0), carAt(6, 5, 0), robot.Options{Car: &car}); !errors.Is(err, astar.ErrInvalid) {
			t.Errorf("%+v: %v", car, err)
		}
	}
	car := &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2)}
	for _, end := range []robot.Pose{carAt(nan, 5, 0), carAt(5, 5, nan), carAt(1e300, 5, 0), carAt(9.5, 5, 0)} {
		for _, ends := range [][2]robot.Pose{{end, carAt(5, 5, 0)}, {carAt(5, 5, 0), end}} {
			if _, err := costmap.FindWith(t.Context(), ends[0], ends[1], robot.Options{Car: car}); !errors.Is(err, astar.ErrInvalid) {
				t.Errorf("%v: %v", ends, err)
			}
		}
	}
	if _, err := costmap.FindWith(t.Context(), carAt(5, 5, 0), carAt(6, 5, 0), robot.Options{Car: car, Smooth: true}); !errors.Is(err, astar.ErrInvalid) {
		t.Errorf("smoothing: %v", err)
	}
}

func TestCarsShareACostmap(t *testing.T) {
	costmap, bay, _ := carStreet(t)
	options := robot.Options{Car: &robot.Car{TurningRadius: 1, Footprint: carBox(0.15, 0.65, 0.2), Reverse: true}}
	var results [4]robot.Result
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = costmap.FindWith(t.Context(), carAt(7, 1.5, 0), bay, options) })
	}
	group.Wait()
	want := mustDrive(t, costmap, carAt(7, 1.5, 0), bay, options)
	for _, result := range results {
		if !slices.Equal(result.Path, want.Path) {
			t.Error("the same query gives different paths")
		}
	}
}

func TestCarDrivesNoLoopForAHeadingThatItMayMiss(t *testing.T) {
	costmap, from := openCarYard(t), carAt(5, 5, 1)
	for _, tolerance := range []float64{math.Pi, 0.5} {
		for _, way := range []float64{0, 0.02, 0.1, 0.3} {
			for _, bend := range []float64{0, 0.4, -0.4} {
				bearing := from.Yaw + bend*way
				to := carAt(from.X+way*math.Cos(bearing), from.Y+way*math.Sin(bearing), 0.9)
				result := mustDrive(t, costmap, from, to, robot.Options{Car: &robot.Car{TurningRadius: 1, YawTolerance: tolerance}})
				if result.Meters > 1.01*way {
					t.Errorf("%v m to %v, which is %v m ahead", result.Meters, to, way)
				}
			}
		}
	}
}

func TestCarKeepsAPathThatItsSearchWouldMiss(t *testing.T) {
	// The lane leaves less room than a search wants, but the car touches nothing.
	costmap := carYard(t, 6, 2, robot.Config{}, func(x, y float64) bool { return x > 2 && x < 4 && math.Abs(y-1) > 0.2 })
	const side = 0.2 - 0.0005
	car := &robot.Car{TurningRadius: 0.5, Footprint: []robot.Point{{X: 0.4, Y: side}, {X: -0.1, Y: side}, {X: -0.1, Y: -side}, {X: 0.4, Y: -side}}}
	previous := []robot.Pose{carAt(1, 1, 0), carAt(5, 1, 0)}
	for _, x := range []float64{1, 3} {
		for _, tolerance := range []float64{0, 4} {
			result, err := costmap.FindWith(t.Context(), carAt(x, 1, 0), previous[1], robot.Options{Car: car, Previous: previous, Tolerance: tolerance})
			if err != nil || !result.Kept() || result.Partial {
				t.Errorf("from %v with a tolerance of %v: %+v, %v", x, tolerance, result, err)
			}
		}
	}
}
