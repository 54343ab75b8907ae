package robot_test

import (
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/astar/astar/robot"
)

// A world is a map and a robot, worked out by brute force.
type world struct {
	*robot.Map
	robot.Config
	obstacles []image.Point
	costs     map[image.Point]int
}

func randomWorld(random *rand.Rand) *world {
	frame := robot.Frame{
		Width: 1 + random.IntN(36), Height: 1 + random.IntN(36), Resolution: []float64{0.05, 0.1, 0.03}[random.IntN(3)],
		Origin: robot.Pose{X: 20*random.Float64() - 10, Y: 20*random.Float64() - 10, Yaw: float64(random.IntN(3)) * random.NormFloat64()},
	}
	w := &world{Map: &robot.Map{Frame: frame, Occupancy: make([]int8, frame.Width*frame.Height)}}
	for range random.IntN(2 + len(w.Occupancy)/60) { // thin lines, diagonal ones too
		at, step := w.randomCell(random), image.Pt(random.IntN(3)-1, random.IntN(3)-1)
		value := []int8{100, 100, 100, -1, 40}[random.IntN(5)]
		for n := random.IntN(14); n >= 0 && at.In(w.Bounds()); n, at = n-1, at.Add(step) {
			w.Occupancy[at.Y*w.Width+at.X] = value
		}
	}
	w.Radius = frame.Resolution * []float64{0, 0, 0.6, 1.01, 1.5, 2.3, 3.1}[random.IntN(7)]
	w.InflationRadius, w.CostScaling = frame.Resolution*float64(random.IntN(8)), 10*random.Float64()
	w.AllowUnknown = random.IntN(2) == 0
	w.inflate()
	return w
}

func (w *world) randomCell(random *rand.Rand) image.Point {
	return image.Pt(random.IntN(w.Width), random.IntN(w.Height))
}

func (w *world) randomPose(random *rand.Rand) (robot.Pose, image.Point) {
	cell, within := w.randomCell(random), complex(0.01+0.98*random.Float64(), 0.01+0.98*random.Float64())
	if random.IntN(2) == 0 {
		within = 0.5 + 0.5i
	}
	at := (complex(float64(cell.X), float64(cell.Y))+within)*cmplx.Rect(w.Resolution, w.Origin.Yaw) + complex(w.Origin.X, w.Origin.Y)
	return robot.Pose{X: real(at), Y: imag(at), Yaw: random.Float64()}, cell
}

// inCells returns a position as seen from the map's origin.
func (w *world) inCells(p robot.Pose) complex128 {
	return complex(p.X-w.Origin.X, p.Y-w.Origin.Y) / cmplx.Rect(w.Resolution, w.Origin.Yaw)
}

func middle(cell image.Point) complex128 { return complex(float64(cell.X)+0.5, float64(cell.Y)+0.5) }

// clearance is in cells, to the nearest centre of an obstacle.
func (w *world) clearance(at complex128) float64 {
	least := math.Inf(1)
	for _, obstacle := range w.obstacles {
		d := at - middle(obstacle)
		least = min(least, real(d)*real(d)+imag(d)*imag(d))
	}
	return math.Sqrt(least)
}

func (w *world) inflate() {
	w.obstacles, w.costs = nil, map[image.Point]int{}
	for i, occupancy := range w.Occupancy {
		if occupancy == 100 {
			w.obstacles = append(w.obstacles, image.Pt(i%w.Width, i/w.Width))
		}
	}
	for i, occupancy := range w.Occupancy {
		cell := image.Pt(i%w.Width, i/w.Width)
		distance, cost := w.clearance(middle(cell))*w.Resolution, int(occupancy)*254/100
		switch {
		case distance == 0:
		case distance <= w.Radius:
			cost = 253
		case occupancy == -1:
			cost = 255
		case distance <= w.InflationRadius+1e-9:
			cost = max(cost, int(252*math.Exp(-w.CostScaling*(distance-w.Radius))))
		}
		w.costs[cell] = cost
	}
}

func (w *world) open(cell image.Point) bool {
	cost, onMap := w.costs[cell]
	return onMap && (cost < 253 || cost == 255 && w.AllowUnknown)
}

// costsFrom relaxes steps until none improves. Costs are in metres.
func (w *world) costsFrom(start image.Point) map[image.Point]float64 {
	best := map[image.Point]float64{start: 0}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for i := range 9 {
			to := from.Add(image.Pt(i%3-1, i/3-1))
			squeezes := !w.open(image.Pt(from.X, to.Y)) || !w.open(image.Pt(to.X, from.Y))
			if !w.open(to) || squeezes && w.Radius < w.Resolution {
				continue
			}
			cost := best[from] + cmplx.Abs(middle(to)-middle(from))*w.Resolution*(1+float64(w.costs[to])/252)
			if old, seen := best[to]; !seen || cost < old-1e-12 {
				best[to], queue = cost, append(queue, to)
			}
		}
	}
	return best
}

// checkMotion samples a path finely. No point may touch an obstacle's cell, lie
// inside a blocked cell unless escaping, or be nearer to an obstacle than least.
func (w *world) checkMotion(t *testing.T, path []robot.Pose, least float64, escaping bool) {
	t.Helper()
	for i := 1; i < len(path); i++ {
		a, b := w.inCells(path[i-1]), w.inCells(path[i])
		for s, samples := 0, 2*int(4*cmplx.Abs(b-a)+1); s <= samples; s++ {
			at := a + (b-a)*complex(float64(s)/float64(samples), 0)
			anyOpen := false
			for _, nudge := range []complex128{1 + 1i, 1 - 1i, -1 + 1i, -1 - 1i} {
				near := at + nudge*3e-4
				cell := image.Pt(int(math.Floor(real(near))), int(math.Floor(imag(near))))
				if anyOpen = anyOpen || w.open(cell); w.costs[cell] == 254 && cmplx.Abs(at-a) > 0.02 && s%(samples/2) == 0 {
					t.Fatalf("leg %d touches the obstacle %v at %v", i, cell, at)
				}
			}
			if !anyOpen && !escaping || w.clearance(at) < least-1e-6 {
				t.Fatalf("leg %d of %v is blocked at %v, %v cells from an obstacle", i, path, at, w.clearance(at))
			}
		}
	}
}

// drawn returns a map of 1 m cells: # is occupied, ? unknown. The last row is y = 0.
func drawn(rows ...string) *robot.Map {
	m := &robot.Map{Width: len(rows[0]), Height: len(rows), Resolution: 1}
	for y := range rows {
		for _, symbol := range rows[len(rows)-1-y] {
			m.Occupancy = append(m.Occupancy, []int8{robot.Free, robot.Occupied, robot.Unknown}[strings.IndexRune(".#?", symbol)])
		}
	}
	return m
}

func inflated(t testing.TB, m *robot.Map, config robot.Config) *robot.Costmap {
	t.Helper()
	costmap, err := robot.New(m, config)
	if err != nil {
		t.Fatal(err)
	}
	return costmap
}

// at returns the centre of a cell of a drawn map.
func at(x, y int) robot.Pose { return robot.Pose{X: float64(x) + 0.5, Y: float64(y) + 0.5} }
