package picture

// Writing names along streets.

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

const (
	signCell  = 3 // pixels
	maxLabels = 60
	maxBend   = 4 // pixels that a street may stray from its straight name
)

// A label is a caption at an angle.
type label struct {
	caption
	slope point // a direction; zero is level
	bare  bool  // without a halo
}

func (l label) direction() point { return cmp.Or(l.slope, point{1, 0}) }

// cells yields the squares of the page that the label covers.
func (l label) cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		reach, along := l.reach(), l.direction()
		for x := -reach.x - signCell; x <= reach.x+signCell; x += signCell - 1 {
			for y := -reach.y; y <= reach.y; y += signCell - 1 {
				if !yield(signCellOf(l.centre.step(along, x).step(along.left(), y))) {
					return
				}
			}
		}
	}
}

func signCellOf(p point) image.Point { return image.Pt(int(p.x/signCell), int(p.y/signCell)) }

// signage names each street once, where the name covers nothing that matters.
type signage struct {
	page     image.Rectangle // in cells
	occupied map[image.Point]bool
	named    map[string]bool
	labels   []label
}

func newSignage(size image.Point) *signage {
	return &signage{image.Rectangle{Max: size.Div(signCell)}.Inset(1), map[image.Point]bool{}, map[string]bool{"": true}, nil}
}

func (s *signage) keepClear(centre point, radius float32) {
	area := image.Rectangle{signCellOf(centre.step(point{1, 1}, -radius)), signCellOf(centre.step(point{1, 1}, radius)).Add(image.Pt(1, 1))}
	for cell := range cellsOf(area) {
		s.occupied[cell] = true
	}
}

func (s *signage) add(l label) {
	s.labels = append(s.labels, l)
	for cell := range l.cells() {
		s.occupied[cell] = true
	}
}

func (s *signage) fits(l label) bool {
	for cell := range l.cells() {
		if !cell.In(s.page) || s.occupied[cell] {
			return false
		}
	}
	return true
}

// addStreet tries the street's straight parts, longest first: on each, then beside it.
func (s *signage) addStreet(name caption, street []point) {
	if s.named[name.text] || len(s.labels) >= maxLabels {
		return
	}
	var legs [][]point
	corners := simplify(street, maxBend)
	for i := 1; i < len(corners); i++ {
		if leg := corners[i-1 : i+1]; lineLength(leg) >= 1.7*name.reach().x {
			legs = append(legs, leg)
		}
	}
	slices.SortStableFunc(legs, func(a, b []point) int { return cmp.Compare(lineLength(b), lineLength(a)) })
	beside := name.reach().y + routeWidth + 2*signCell
	for _, leg := range legs {
		from, to := leg[0], leg[1]
		if to.x < from.x { // or it would be upside down
			from, to = to, from
		}
		l, spare := label{caption: name, slope: from.towards(to)}, max(from.distance(to)/2-name.reach().x, 0)
		for _, offset := range []float32{0, beside, -beside} {
			for _, shift := range []float32{0, -spare / 2, spare / 2, -spare, spare} {
				if l.centre = from.step(l.slope, from.distance(to)/2+shift).step(l.slope.left(), offset); s.fits(l) {
					s.named[name.text] = true
					s.add(l)
					return
				}
			}
		}
	}
}
