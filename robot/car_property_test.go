package robot_test

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/robot"
)

func carBox(back, front, halfWidth float64) []robot.Point {
	return []robot.Point{{X: -back, Y: -halfWidth}, {X: front, Y: -halfWidth}, {X: front, Y: halfWidth}, {X: -back, Y: halfWidth}}
}

// randomCarWorld has blocks, thin walls, lone cells and unknown patches, in a frame at any angle.
func randomCarWorld(t *testing.T, random *rand.Rand) (*robot.Costmap, *robot.Car) {
	t.Helper()
	cell := 0.02 + 0.2*random.Float64()
	m := &robot.Map{
		Width: 40 + random.IntN(50), Height: 40 + random.IntN(50), Resolution: cell,
		Origin: robot.Pose{X: 50 * random.NormFloat64(), Y: 50 * random.NormFloat64(), Yaw: 7 * random.Float64()},
	}
	m.Occupancy = make([]int8, m.Width*m.Height)
	for range 4 + random.IntN(14) {
		size := [][2]int{{1, 1}, {1, 1}, {1, 30}, {30, 1}, {10, 10}}[random.IntN(5)]
		left, bottom, kind := random.IntN(m.Width), random.IntN(m.Height), []int8{robot.Occupied, robot.Occupied, robot.Unknown, 50}[random.IntN(4)]
		for y, top := bottom, min(bottom+1+random.IntN(size[1]), m.Height); y < top; y++ {
			for x := left; x < min(left+size[0], m.Width); x++ {
				m.Occupancy[y*m.Width+x] = kind
			}
		}
	}
	car := &robot.Car{TurningRadius: cell * math.Exp(3.5*random.Float64()-0.7), Reverse: random.IntN(2) == 0}
	config := robot.Config{Radius: 3 * cell * random.Float64(), InflationRadius: 5 * cell, CostScaling: 1 / cell, AllowUnknown: random.IntN(2) == 0}
	switch random.IntN(3) {
	case 0:
		car.Footprint = carBox(cell*max(0, 4*random.Float64()-1), cell*(2+6*random.Float64()), cell*(0.2+3*random.Float64()))
	case 1: // a star, seldom convex, and in either direction
		points, direction := 3+random.IntN(6), float64(random.IntN(2)*2-1)
		for i := range points {
			sin, cos := math.Sincos(direction * 2 * math.Pi * float64(i) / float64(points))
			reach := cell * (0.5 + 5*random.Float64())
			car.Footprint = append(car.Footprint, robot.Point{X: reach * cos, Y: reach * sin})
		}
	}
	return inflated(t, m, config), car
}

func randomCarPose(random *rand.Rand, frame robot.Frame) robot.Pose {
	local := robot.Pose{X: float64(frame.Width) * random.Float64(), Y: float64(frame.Height) * random.Float64(), Yaw: 7 * random.Float64()}
	if random.IntN(3) == 0 { // through the corners of cells, where rounding decides
		local = robot.Pose{X: math.Floor(local.X) + 0.5, Y: math.Floor(local.Y) + 0.5, Yaw: math.Floor(local.Yaw) * math.Pi / 4}
	}
	return frame.ToWorld(local)
}

func TestCarPathsAreDrivable(t *testing.T) {
	found, worlds := 0, shared.Rounds(400)
	for seed := range worlds {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		costmap, car := randomCarWorld(t, random)
		frame, oracle := costmap.Frame(), carOracle{costmap: costmap, car: car, samples: 8}
		for query := range 3 {
			from, to := randomCarPose(random, frame), randomCarPose(random, frame)
			options := robot.Options{Car: car, Limits: astar.Limits{Expansions: new(4000)}}
			if query == 2 {
				car.YawTolerance, options.Tolerance = 4*random.Float64(), 8*frame.Resolution*random.Float64()
			}
			result, err := costmap.FindWith(t.Context(), from, to, options)
			if end, ok := errors.AsType[*robot.EndError](err); ok {
				if !(carOracle{costmap: costmap, car: car, fatten: 0.02}).hits(end.Pose) {
					t.Fatalf("seed %d: %v, but the car fits there", seed, err)
				}
				continue
			} else if errors.Is(err, astar.ErrNoPath) {
				continue
			} else if err != nil && !errors.Is(err, astar.ErrLimit) {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if fault := oracle.check(result); fault != nil {
				t.Fatalf("seed %d, query %d: %v", seed, query, fault)
			}
			if valid, fault := costmap.Validate(result.Path, options); fault != nil || valid.Cost != result.Cost || result.Path[0] != from {
				t.Fatalf("seed %d: the path from %v costs %v, but validates at %v, %v", seed, result.Path[0], result.Cost, valid.Cost, fault)
			}
			if err != nil {
				continue
			}
			found++
			end, allowed := result.Path[len(result.Path)-1], 1e-6
			if result.Partial {
				allowed += options.Tolerance
			}
			if end.Distance(to) > allowed || math.Abs(math.Remainder(end.Yaw-to.Yaw, 2*math.Pi)) > car.YawTolerance+1e-6 {
				t.Fatalf("seed %d, query %d: the path ends at %v, not %v", seed, query, end, to)
			}
		}
	}
	if found < worlds {
		t.Errorf("only %d of %d queries have a path", found, 3*worlds)
	}
}

func TestCarEscapesComeNoNearer(t *testing.T) {
	escapes := 0
	for seed := range shared.Rounds(200) {
		random := rand.New(rand.NewPCG(uint64(seed), 4))
		costmap, car := randomCarWorld(t, random)
		car.Footprint = nil
		frame, options := costmap.Frame(), robot.Options{Car: car, Escape: true, Limits: astar.Limits{Expansions: new(500)}}
		cellAt := func(pose robot.Pose) image.Point { cell, _ := frame.Cell(pose); return cell }
		for range 20 {
			from := randomCarPose(random, frame)
			if costmap.Cost(cellAt(from)) != robot.InscribedCost {
				continue
			}
			result, err := costmap.FindWith(t.Context(), from, randomCarPose(random, frame), options)
			if errors.Is(err, astar.ErrNoPath) || errors.Is(err, astar.ErrInvalid) || errors.Is(err, astar.ErrLimit) {
				continue
			} else if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			escapes++
			out := slices.IndexFunc(result.Path, func(pose robot.Pose) bool { return !carOracle{costmap: costmap, car: car, fatten: 0.01}.hits(pose) })
			for i, pose := range result.Path[1:] {
				length, turn := carArc(result.Path[i], pose)
				if costmap.Clearance(cellAt(pose)) < costmap.Clearance(cellAt(from)) ||
					i >= out && (carOracle{costmap: costmap, car: car, samples: 8}).hitsOn(result.Path[i], length, turn) {
					t.Fatalf("seed %d: step %d comes too near an obstacle", seed, i)
				}
			}
		}
	}
	if escapes < shared.Rounds(20) {
		t.Errorf("only %d cars escape", escapes)
	}
}

// The validator must refuse every arc that touches, and none that clears by a fiftieth of a cell.
func TestCarSweepIsSafeAndTight(t *testing.T) {
	var verdicts [2]int
	for seed := range shared.Rounds(200) {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		costmap, car := randomCarWorld(t, random)
		car.Reverse = true
		for range 20 {
			from, length := randomCarPose(random, costmap.Frame()), costmap.Frame().Resolution*(30*random.Float64()-15)
			length = min(max(length, -3*car.TurningRadius), 3*car.TurningRadius)
			turn := length / car.TurningRadius * []float64{-1, 0, 1, random.Float64()}[random.IntN(4)]
			_, err := costmap.Validate([]robot.Pose{from, carDrive(from, length, turn)}, robot.Options{Car: car})
			oracle, verdict := carOracle{costmap: costmap, car: car, samples: 16}, 0
			if err != nil {
				oracle.fatten, oracle.samples, verdict = 0.02, 40, 1
			}
			if verdicts[verdict]++; oracle.hitsOn(from, length, turn) != (err != nil) {
				t.Fatalf("seed %d: the oracle disagrees with %v on %v m from %v", seed, err, length, from)
			}
		}
	}
	if min(verdicts[0], verdicts[1]) < shared.Rounds(400) {
		t.Errorf("%d arcs are clear and %d are not, which tests too little", verdicts[0], verdicts[1])
	}
}

// carTunnel drives a box at random, and returns a map that is solid but for
// the cells that came within slack cells of it. So a path exists, and barely.
func carTunnel(t *testing.T, random *rand.Rand, slack float64) (costmap *robot.Costmap, car *robot.Car, from, to robot.Pose) {
	t.Helper()
	back, front, halfWidth := 1+3*random.Float64(), 6+10*random.Float64(), 2+3*random.Float64()
	car = &robot.Car{TurningRadius: 6 + 20*random.Float64(), Reverse: random.IntN(2) == 0, Footprint: carBox(back, front, halfWidth)}
	m := &robot.Map{Width: 300, Height: 300, Resolution: 1, Occupancy: slices.Repeat([]int8{robot.Occupied}, 300*300)}
	from = carAt(150+random.Float64(), 150+random.Float64(), 7*random.Float64())
	to = from
	for range 5 {
		step, bend := 0.25, 2*random.Float64()-1
		if car.Reverse && random.IntN(3) == 0 {
			step = -step
		}
		for i := range 20 + random.IntN(80) {
			if i > 0 {
				to = carDrive(to, step, step*bend/car.TurningRadius)
			}
			sin, cos := math.Sincos(to.Yaw)
			grown := slack + (math.Abs(sin)+math.Abs(cos))/2 // by half a cell, as the box sees it
			for y := int(to.Y) - 21; y <= int(to.Y)+21; y++ {
				for x := int(to.X) - 21; x <= int(to.X)+21; x++ {
					dx, dy := float64(x)+0.5-to.X, float64(y)+0.5-to.Y
					if ahead := cos*dx + sin*dy; ahead > -back-grown && ahead < front+grown && math.Abs(cos*dy-sin*dx) < halfWidth+grown {
						m.Occupancy[y*m.Width+x] = robot.Free
					}
				}
			}
		}
	}
	return inflated(t, m, robot.Config{}), car, from, to
}

func TestCarFindsTheOnlyWay(t *testing.T) {
	for seed := 380; seed < 380+shared.Rounds(40); seed++ { // 382 needs steps of under half a cell
		costmap, car, from, to := carTunnel(t, rand.New(rand.NewPCG(uint64(seed), 3)), 0.5)
		t.Run(strconv.Itoa(seed), func(t *testing.T) { mustDrive(t, costmap, from, to, robot.Options{Car: car}) })
	}
}
