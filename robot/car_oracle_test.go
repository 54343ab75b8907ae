package robot_test

import (
	"fmt"
	"image"
	"math"

	"github.com/astar/astar/robot"
)

// carOracle checks a car's path by brute force, with none of the planner's geometry.
type carOracle struct {
	costmap *robot.Costmap
	car     *robot.Car
	// fatten grows each cell by this share of its side, all round.
	fatten float64
	// samples is how many poses are tried for each cell that the robot moves.
	samples float64
}

// carArc returns the length, negative in reverse, of the arc between two poses, and how far it turns.
func carArc(a, b robot.Pose) (length, turn float64) {
	turn, length = math.Remainder(b.Yaw-a.Yaw, 2*math.Pi), math.Hypot(b.X-a.X, b.Y-a.Y)
	if turn != 0 {
		length *= turn / 2 / math.Sin(turn/2)
	}
	if (b.X-a.X)*math.Cos(a.Yaw)+(b.Y-a.Y)*math.Sin(a.Yaw) < 0 {
		length = -length
	}
	return length, turn
}

func carDrive(p robot.Pose, length, turn float64) robot.Pose {
	if math.Abs(turn) < 1e-7 {
		return robot.Pose{X: p.X + length*math.Cos(p.Yaw), Y: p.Y + length*math.Sin(p.Yaw), Yaw: p.Yaw + turn}
	}
	radius, yaw := length/turn, p.Yaw+turn
	return robot.Pose{X: p.X + radius*(math.Sin(yaw)-math.Sin(p.Yaw)), Y: p.Y - radius*(math.Cos(yaw)-math.Cos(p.Yaw)), Yaw: yaw}
}

func (o carOracle) check(result robot.Result) error {
	if result.Optimal || len(result.Reverse) != len(result.Path)-1 {
		return fmt.Errorf("optimal is %v, and %d poses have %d gears", result.Optimal, len(result.Path), len(result.Reverse))
	}
	total, cell := 0.0, o.costmap.Frame().Resolution
	for i, to := range result.Path[1:] {
		from := result.Path[i]
		length, turn := carArc(from, to)
		switch total += math.Abs(length); {
		case carDrive(from, length, turn).Distance(to) > 2e-4*cell:
			return fmt.Errorf("step %d slides sideways", i)
		case math.Abs(turn) > (math.Abs(length)+2e-4*cell)/o.car.TurningRadius:
			return fmt.Errorf("step %d turns on a radius of %v", i, length/turn)
		case length < -2e-4*cell && !o.car.Reverse, math.Abs(length) > 2e-3*cell && result.Reverse[i] != (length < 0):
			return fmt.Errorf("step %d is in the wrong gear", i)
		case math.Abs(length) > 1.001*cell:
			return fmt.Errorf("step %d is longer than a cell", i)
		case o.hitsOn(from, length, turn):
			return fmt.Errorf("step %d, from %v, collides", i, from)
		}
	}
	if math.Abs(total-result.Meters) > 1e-6 || result.Cost < total-1e-6 {
		return fmt.Errorf("the length is %v, but the result says %v at a cost of %v", total, result.Meters, result.Cost)
	}
	return nil
}

func (o carOracle) hitsOn(from robot.Pose, length, turn float64) bool {
	way := math.Abs(length)
	for _, p := range o.car.Footprint {
		way = max(way, math.Abs(length)+math.Abs(turn)*math.Hypot(p.X, p.Y))
	}
	steps := math.Ceil(way/o.costmap.Frame().Resolution*o.samples) + 1
	for step := 0.0; step <= steps; step++ {
		if o.hits(carDrive(from, length*step/steps, turn*step/steps)) {
			return true
		}
	}
	return false
}

func (o carOracle) hits(pose robot.Pose) bool {
	frame, points := o.costmap.Frame(), o.car.Footprint
	if points == nil {
		points = []robot.Point{{X: -1e-6}, {X: 1e-6}, {Y: 1e-6}}
	}
	polygon, box := make([][2]float64, len(points)), image.Rectangle{}
	sin, cos := math.Sincos(pose.Yaw)
	mapSin, mapCos := math.Sincos(frame.Origin.Yaw)
	for i, p := range points {
		x, y := pose.X+cos*p.X-sin*p.Y-frame.Origin.X, pose.Y+sin*p.X+cos*p.Y-frame.Origin.Y
		x, y = (mapCos*x+mapSin*y)/frame.Resolution, (mapCos*y-mapSin*x)/frame.Resolution
		polygon[i], box = [2]float64{x, y}, box.Union(image.Rect(int(x)-2, int(y)-2, int(x)+2, int(y)+2))
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cost := o.costmap.Cost(image.Pt(x, y))
			solid := cost == robot.LethalCost || cost == robot.InscribedCost && o.car.Footprint == nil || cost == robot.UnknownCost && !o.costmap.Config().AllowUnknown
			if solid && areaInSquare(polygon, [2]float64{float64(x) + 0.5, float64(y) + 0.5}, 0.5+o.fatten) > 1e-12 {
				return true
			}
		}
	}
	return false
}

// areaInSquare clips the polygon to each side in turn, as Sutherland and Hodgman do.
func areaInSquare(polygon [][2]float64, center [2]float64, half float64) (area float64) {
	var buffers [2][32][2]float64
	for side := range 4 {
		axis, sign := side/2, float64(side%2*2-1)
		clipped := buffers[side%2][:0]
		for i, a := range polygon {
			b := polygon[(i+1)%len(polygon)]
			outA, outB := sign*(a[axis]-center[axis])-half, sign*(b[axis]-center[axis])-half
			if outA <= 0 {
				clipped = append(clipped, a)
			}
			if share := outA / (outA - outB); outA*outB < 0 {
				clipped = append(clipped, [2]float64{a[0] + share*(b[0]-a[0]), a[1] + share*(b[1]-a[1])})
			}
		}
		polygon = clipped
	}
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		area += (a[0]-polygon[0][0])*(b[1]-polygon[0][1]) - (a[1]-polygon[0][1])*(b[0]-polygon[0][0])
	}
	return math.Abs(area) / 2
}
