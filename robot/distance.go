package robot

import (
	"image"
	"math"
	"slices"
)

// The exact Euclidean distance transform of Meijster, Roerdink and Hesselink
// (2000), in time linear in the cells: first the distance to an obstacle within
// each column, and then along each row the lower envelope of the parabolas
// (x − column)² + distance².

// noObstacle is the squared distance where there is no obstacle to measure to.
const noObstacle = math.MaxUint32

// Clearance returns the distance in metres from the centre of a cell to that of
// the nearest [LethalCost] cell: +Inf if there is none, and 0 off the map. The
// first call after an update measures the whole map.
func (c *Costmap) Clearance(cell image.Point) float64 {
	if !cell.In(c.frame.Bounds()) {
		return 0
	}
	if squared := c.distances()[c.index(cell)]; squared != noObstacle {
		return math.Sqrt(float64(squared)) * c.frame.Resolution
	}
	return math.Inf(1)
}

func (c *Costmap) measureDistances() []uint32 {
	all := make([]uint32, len(c.bare))
	c.transform(c.frame.Bounds(), MaxSide, func(y int, squared []uint32) { copy(all[y*c.frame.Width:], squared) })
	return all
}

// transform visits each row of a window with the squared distances to the
// obstacles in that window. Those over the horizon may come out too high.
func (c *Costmap) transform(window image.Rectangle, horizon int, visit func(y int, squared []uint32)) {
	width, far := window.Dx(), uint16(horizon+1)
	columns := make([]uint16, width*(window.Dy()+1))
	below := columns[:width]
	for x := range below {
		below[x] = far
	}
	for y := range window.Dy() {
		row, bare := columns[(y+1)*width:][:len(below)], c.bare[c.index(window.Min.Add(image.Pt(0, y))):][:len(below)]
		for x, previous := range below {
			distance := min(previous+1, far)
			if bare[x] == LethalCost {
				distance = 0
			}
			row[x] = distance
		}
		below = row
	}
	envelope, squared, above := make([]parabola, 0, width), make([]uint32, width), below
	for y := window.Dy() - 1; y >= 0; y-- {
		row := columns[(y+1)*width:][:len(above)]
		for x, previous := range above {
			row[x] = min(row[x], previous+1)
		}
		above = row
		measureRow(squared, lowerEnvelope(envelope, row, far))
		visit(window.Min.Y+y, squared)
	}
}

// A parabola is the squared distance from each cell of a row to one obstacle.
type parabola struct {
	column int
	height int // at that column
	from   int // the first cell at which it is the lowest
}

func (p parabola) at(x int) int { return (x-p.column)*(x-p.column) + p.height }

// lowerEnvelope appends the parabolas that are the lowest somewhere, from left to right.
func lowerEnvelope(envelope []parabola, columns []uint16, far uint16) []parabola {
	for x, distance := range columns {
		if distance == far {
			continue
		}
		next := parabola{column: x, height: int(distance) * int(distance)}
		for len(envelope) > 0 {
			last := envelope[len(envelope)-1]
			if lead := next.at(last.from) - last.at(last.from); lead >= 0 {
				next.from = last.from + 1 + int(uint32(lead)/uint32(2*(x-last.column)))
				break
			}
			envelope = envelope[:len(envelope)-1]
		}
		if next.from < len(columns) {
			envelope = append(envelope, next)
		}
	}
	return envelope
}

func measureRow(squared []uint32, envelope []parabola) {
	end := len(squared)
	for _, p := range slices.Backward(envelope) {
		for x := p.from; x < end; x++ {
			squared[x] = uint32(p.at(x))
		}
		end = p.from
	}
	for x := range end {
		squared[x] = noObstacle
	}
}
