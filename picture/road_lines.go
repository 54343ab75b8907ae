package picture

// The geometry of lines in pixels.

import (
	"iter"
	"math"
	"slices"
)

// simplify drops the points that move a line by less than tolerance (Douglas and Peucker).
func simplify(line []point, tolerance float32) []point {
	if len(line) < 3 {
		return line
	}
	return append(appendCorners(nil, line, tolerance), line[len(line)-1])
}

// appendCorners leaves out the line's last point.
func appendCorners(corners, line []point, tolerance float32) []point {
	const longest = 1000 // a longer line is halved, since the worst case is quadratic
	last := len(line) - 1
	split, farthest := 0, tolerance
	if last > longest {
		split = last / 2
	} else {
		for i := 1; i < last; i++ {
			if d := line[i].distanceToLeg(line[0], line[last]); d > farthest {
				split, farthest = i, d
			}
		}
	}
	if split == 0 {
		return append(corners, line[0])
	}
	return appendCorners(appendCorners(corners, line[:split+1], tolerance), line[split:], tolerance)
}

func (p point) distanceToLeg(from, to point) float32 {
	direction := from.towards(to)
	along := float32((p.x-from.x)*direction.x) + float32((p.y-from.y)*direction.y)
	return p.distance(from.step(direction, min(max(along, 0), from.distance(to))))
}

func lineLength(line []point) (length float32) {
	for i := 1; i < len(line); i++ {
		length += line[i-1].distance(line[i])
	}
	return length
}

// stations yields evenly spaced places on a line, with its direction there.
func stations(line []point, first, spacing float32) iter.Seq2[point, point] {
	return func(yield func(at, direction point) bool) {
		ahead := first
		for i := 1; i < len(line); i++ {
			direction, length := line[i-1].towards(line[i]), line[i-1].distance(line[i])
			for ; ahead < length; ahead += spacing {
				if !yield(line[i-1].step(direction, ahead), direction) {
					return
				}
			}
			ahead -= length
		}
	}
}

// clockwise returns a ring that runs the way that is asked for, on the screen.
func clockwise(ring []point, wanted bool) []point {
	var area float64
	for i := 1; i < len(ring); i++ {
		area += float64(ring[i-1].x*ring[i].y) - float64(ring[i].x*ring[i-1].y)
	}
	if area > 0 != wanted {
		slices.Reverse(ring)
	}
	return ring
}

func (p point) degrees() float64 { return math.Atan2(float64(p.y), float64(p.x)) * 180 / math.Pi }
