package robot_test

import (
	"errors"
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/robot"
)

func (w *world) checkCosts(t *testing.T, costmap *robot.Costmap) {
	t.Helper()
	for cell, want := range w.costs {
		if got := costmap.Cost(cell); int(got) != want {
			t.Fatalf("%v costs %d, want %d, with %+v", cell, got, want, w.Config)
		}
		if got, want := costmap.Clearance(cell), w.clearance(middle(cell))*w.Resolution; got != want {
			t.Fatalf("%v is %v from an obstacle, want %v", cell, got, want)
		}
	}
}

// update repaints a random area of both the world and its costmap.
func (w *world) update(t *testing.T, random *rand.Rand, costmap *robot.Costmap) {
	t.Helper()
	corner := w.randomCell(random)
	area := image.Rect(0, 0, 1+random.IntN(6), 1+random.IntN(6)).Add(corner).Intersect(w.Bounds())
	patch := make([]int8, area.Dx()*area.Dy())
	for i := range patch {
		patch[i] = []int8{0, 0, 0, 0, 0, 100, -1, 70}[random.IntN(8)]
		w.Occupancy[(corner.Y+i/area.Dx())*w.Width+corner.X+i%area.Dx()] = patch[i]
	}
	if err := costmap.Update(area, patch); err != nil {
		t.Fatal(err)
	}
	w.inflate()
}

// leastClearance is in cells. A diagonal between two cells outside the radius may bulge a little into it.
func (w *world) leastClearance() float64 {
	radius := w.Radius / w.Resolution
	return math.Sqrt(max(radius*radius-0.5, 0.25))
}

func TestPathsAreCheapestAndClear(t *testing.T) {
	found := 0
	for seed := range shared.Rounds(300) {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		w := randomWorld(random)
		costmap := inflated(t, w.Map, w.Config)
		for round := range 3 {
			if seed%3 == round {
				if err := costmap.Prepare(t.Context(), nil); err != nil {
					t.Fatal(err)
				}
			}
			w.checkCosts(t, costmap)
			found += w.checkQueries(t, random, costmap)
			w.update(t, random, costmap)
		}
	}
	if found < shared.Rounds(1500) {
		t.Errorf("only %d queries had a path", found)
	}
}

func (w *world) checkQueries(t *testing.T, random *rand.Rand, costmap *robot.Costmap) (found int) {
	t.Helper()
	from, start := w.randomPose(random)
	best := w.costsFrom(start)
	for range 4 {
		to, goal := w.randomPose(random)
		result, err := costmap.Find(t.Context(), from, to)
		want, reachable := best[goal]
		end, _ := errors.AsType[*robot.EndError](err)
		switch {
		case !w.open(start):
			if end == nil || end.End != "start" {
				t.Fatalf("a blocked start gives %v", err)
			}
			w.checkEscape(t, costmap, from, to, start)
			continue
		case !w.open(goal) && (end == nil || end.End != "goal"), w.open(goal) && !reachable && !errors.Is(err, astar.ErrNoPath):
			t.Fatalf("a goal out of reach gives %v", err)
		case !reachable:
			w.checkTolerance(t, costmap, from, to, goal, best)
			continue
		case err != nil || !result.Optimal || math.Abs(result.Cost-want) > 1e-9:
			t.Fatalf("%v to %v costs %v (%v), want %v", start, goal, result.Cost, err, want)
		}
		smooth, err := costmap.FindWith(t.Context(), from, to, robot.Options{Smooth: true})
		if err != nil || smooth.Cost > want+1e-9 || smooth.Meters > result.Meters+1e-9 {
			t.Fatalf("smoothing gives the cost %v for %v: %v", smooth.Cost, want, err)
		}
		if p, n := result.Path, len(result.Path); n > 3 && (turnsBack(p[0], p[1], p[2]) || turnsBack(p[n-3], p[n-2], p[n-1])) {
			t.Fatalf("%v has a hook at an end", p)
		}
		for _, r := range []robot.Result{result, smooth} {
			meters := 0.0
			for i, p := range r.Path[1:] {
				meters += math.Hypot(p.X-r.Path[i].X, p.Y-r.Path[i].Y)
			}
			if r.Path[0] != from || r.Path[len(r.Path)-1] != to || math.Abs(r.Meters-meters) > 1e-9 {
				t.Fatalf("%v, of length %v, does not run from %v to %v", r.Path, r.Meters, from, to)
			}
			if valid, err := costmap.Validate(r.Path, robot.Options{}); err != nil || math.Abs(valid.Cost-r.Cost) > 1e-9 {
				t.Fatalf("a path of cost %v validates as %v, %v", r.Cost, valid.Cost, err)
			}
			w.checkMotion(t, r.Path, min(w.leastClearance(), w.clearance(w.inCells(from))-0.5, w.clearance(w.inCells(to))-0.5), false)
		}
		found++
	}
	return found
}

func turnsBack(a, b, c robot.Pose) bool {
	return (b.X-a.X)*(c.X-b.X)+(b.Y-a.Y)*(c.Y-b.Y) < -0.75*a.Distance(b)*b.Distance(c)
}

func (w *world) checkTolerance(t *testing.T, costmap *robot.Costmap, from, to robot.Pose, goal image.Point, best map[image.Point]float64) {
	t.Helper()
	least := math.Inf(1)
	for cell := range best {
		least = min(least, cmplx.Abs(middle(cell)-w.inCells(to))*w.Resolution)
	}
	if _, err := costmap.FindWith(t.Context(), from, to, robot.Options{Tolerance: least * 0.999}); err == nil {
		t.Fatalf("%v is reached, though no place is within %v", goal, least)
	}
	result, err := costmap.FindWith(t.Context(), from, to, robot.Options{Tolerance: least * 1.001})
	if err != nil || !result.Partial || result.Path[len(result.Path)-1].Distance(to) > least*1.001 {
		t.Fatalf("a place is within %v of %v, but the result is %v, %v", least, goal, result, err)
	}
	w.checkMotion(t, result.Path, 0.5, false)
}

func (w *world) checkEscape(t *testing.T, costmap *robot.Costmap, from, to robot.Pose, start image.Point) {
	t.Helper()
	options := robot.Options{Escape: true, Smooth: start.X%2 == 0}
	result, err := costmap.FindWith(t.Context(), from, to, options)
	if err != nil {
		return
	}
	if valid, err := costmap.Validate(result.Path, options); err != nil || w.costs[start] != 253 || result.Optimal || math.Abs(valid.Cost-result.Cost) > 1e-9 {
		t.Fatalf("the escape %+v validates as %v, %v", result, valid.Cost, err)
	}
	w.checkMotion(t, result.Path, w.clearance(middle(start))-0.71, true)
}

func TestValidateMissesNoCollision(t *testing.T) {
	passed := 0
	for seed := range shared.Rounds(200) {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		w := randomWorld(random)
		costmap := inflated(t, w.Map, w.Config)
		for range 30 {
			a, _ := w.randomPose(random)
			b, _ := w.randomPose(random)
			_, err := costmap.Validate([]robot.Pose{a, b}, robot.Options{})
			if hit, ok := errors.AsType[*robot.CollisionError](err); ok {
				if cell, _ := w.Cell(hit.Pose); w.open(cell) {
					t.Fatalf("%v: but that cell is open", err)
				}
				continue
			}
			w.checkMotion(t, []robot.Pose{a, b}, 0.5, false)
			passed++
		}
	}
	if passed < shared.Rounds(1000) {
		t.Errorf("only %d lines were clear", passed)
	}
}

func TestReplanningKeepsOnlyWhatIsClearAndCheap(t *testing.T) {
	kept := 0
	for seed := range shared.Rounds(400) {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		w := randomWorld(random)
		costmap := inflated(t, w.Map, w.Config)
		from, _ := w.randomPose(random)
		to, goal := w.randomPose(random)
		plan, err := costmap.FindWith(t.Context(), from, to, robot.Options{Smooth: seed%2 == 0})
		for err == nil && len(plan.Path) > 2 {
			w.update(t, random, costmap)
			from = plan.Path[1+random.IntN(len(plan.Path)/2)]
			start, _ := w.Cell(from)
			want, reachable := w.costsFrom(start)[goal]
			plan, err = costmap.FindWith(t.Context(), from, to, robot.Options{Previous: plan.Path})
			if (err == nil) != (reachable && w.open(start)) || err == nil && plan.Cost > 1.1*want+1e-9 {
				t.Fatalf("seed %d: replanning costs %v (%v), and the best %v", seed, plan.Cost, err, want)
			}
			if w.checkMotion(t, plan.Path, 0.5, false); plan.Kept() {
				kept++
			}
		}
	}
	if kept < shared.Rounds(200) {
		t.Errorf("only %d paths were kept", kept)
	}
}
