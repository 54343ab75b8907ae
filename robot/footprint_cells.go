package robot

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
)

// solidCells marks, a bit each, the cells that a footprint must not touch. A
// ring of them surrounds the map.
type solidCells struct {
	bounds image.Rectangle // of the map
	stride int
	bits   []byte
}

// solidRun is how many cells of a row one load yields.
const solidRun = 56

func newSolidCells(c *Costmap, solid func(cost uint8) bool) *solidCells {
	var bitOf [256]byte
	for cost := range bitOf {
		if solid(uint8(cost)) {
			bitOf[cost] = 1
		}
	}
	width, height := c.frame.Width, c.frame.Height
	s := &solidCells{bounds: c.frame.Bounds(), stride: (width+2)/8 + 1}
	s.bits = make([]byte, s.stride*(height+2)+8)
	costs := make([]uint8, 8*s.stride)
	for y := -1; y <= height; y++ {
		for x := range costs {
			costs[x] = LethalCost
		}
		if y >= 0 && y < height {
			copy(costs[1:], c.costs[y*width:][:width])
		}
		row := s.bits[(y+1)*s.stride:][:s.stride]
		for i := range row {
			v := costs[8*i:][:8]
			row[i] = bitOf[v[0]] | bitOf[v[1]]<<1 | bitOf[v[2]]<<2 | bitOf[v[3]]<<3 |
				bitOf[v[4]]<<4 | bitOf[v[5]]<<5 | bitOf[v[6]]<<6 | bitOf[v[7]]<<7
		}
	}
	return s
}

// run returns n cells of a row, up to solidRun, with that at x in the lowest bit.
func (s *solidCells) run(x, y, n int) uint64 {
	return binary.LittleEndian.Uint64(s.bits[(y+1)*s.stride+(x+1)>>3:]) >> ((x + 1) & 7) & (1<<(n&63) - 1)
}

func (s *solidCells) has(cell image.Point) bool { return s.run(cell.X, cell.Y, 1) != 0 }

// cellAt returns the cell that holds a point, which must not be absurdly far off the map.
func cellAt(p complex128) image.Point {
	return image.Pt(int(math.Floor(real(p))), int(math.Floor(imag(p))))
}

// around returns the cells, of the map and its ring, that come within reach of a point.
func (s *solidCells) around(p complex128, reach float64) image.Rectangle {
	corner := complex(reach, reach)
	return image.Rectangle{Min: cellAt(p - corner), Max: cellAt(p + corner + 1 + 1i)}.Intersect(s.bounds.Inset(-1))
}

// any reports whether an area holds a solid cell.
func (s *solidCells) any(area image.Rectangle) bool {
	var found uint64
	for x := area.Min.X; x < area.Max.X; x += solidRun {
		n := min(solidRun, area.Max.X-x)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			found |= s.run(x, y, n)
		}
	}
	return found != 0
}

// clearance returns the distance from a point to the nearest solid cell, which
// it names, or 1 if there is none so near.
func (s *solidCells) clearance(p complex128) (distance float64, nearest image.Point) {
	cell := cellAt(p)
	if !cell.In(s.bounds) {
		return 0, cell
	}
	x, y := real(p)-float64(cell.X), imag(p)-float64(cell.Y)
	gapsX, gapsY := [3]float64{x, 0, 1 - x}, [3]float64{y, 0, 1 - y}
	least := 1.0
	for row, gapY := range gapsY {
		for run := s.run(cell.X-1, cell.Y-1+row, 3); run != 0; run &= run - 1 {
			column := bits.TrailingZeros64(run)
			if squared := gapsX[column]*gapsX[column] + gapY*gapY; squared < least {
				least, nearest = squared, cell.Add(image.Pt(column-1, row-1))
			}
		}
	}
	return math.Sqrt(least), nearest
}

// appendCorners appends the points within an area at which a solid cell juts
// out: the two cells beside it there are free.
func (s *solidCells) appendCorners(corners []complex128, area image.Rectangle) []complex128 {
	for x := area.Min.X; x < area.Max.X-1; x += solidRun - 1 {
		n := min(solidRun, area.Max.X-x)
		below := s.run(x, area.Min.Y, n)
		for y := area.Min.Y + 1; y < area.Max.Y; y++ {
			above := s.run(x, y, n)
			rising, falling := below|above>>1, above|below>>1 // the two diagonals of each four cells
			for jutting := (rising ^ falling) & (1<<(n-1) - 1); jutting != 0; jutting &= jutting - 1 {
				corners = append(corners, complex(float64(x+1+bits.TrailingZeros64(jutting)), float64(y)))
			}
			below = above
		}
	}
	return corners
}

// cellAtCorner returns a solid cell that has this corner.
func (s *solidCells) cellAtCorner(corner complex128) image.Point {
	_, cell := s.clearance(corner)
	return cell
}
