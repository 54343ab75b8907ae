package picture

// Laying out a street map, for PNG and SVG alike.

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/road"
)

const (
	routeWidth    = 6
	stopRadius    = 9
	arrowSpacing  = 110
	legendInset   = 16
	maxScaleWidth = 160
	osmCredit     = "© OpenStreetMap contributors"
)

// A plan is a street map, in the order of drawing.
type plan struct {
	size    image.Point
	areas   [][]point // holes run anticlockwise
	layers  []layer
	markers []polygon
	labels  []label
}

// A layer is a number of lines that one pen draws.
type layer struct {
	stroke
	dashed bool
	lines  [][]point
}

// dashes returns the length of a dash, and of a dash with its gap.
func (l layer) dashes() (dash, period float32) { return 2 + l.width, 4 + 3*l.width }

func areaColor() color.RGBA { return mix(landColor, goalColor, 0.16) }

func (p Road) plan(streets streetSource) *plan {
	s := newSheet(p.extent(streets))
	m, names := &plan{size: s.size}, newSignage(s.size)
	classes := gatherStreets(s, streets)
	m.addStreets(classes, s.metersPerPixel)
	m.addAreas(s, p.Avoid)
	m.addLegend(s.metersPerPixel, names)
	m.addRoute(simplify(s.line(p.path()), lineTolerance), names)
	m.addStops(s, p.stops(), names)

	if p.Route != nil {
		for _, leg := range p.Route.Legs {
			for _, step := range leg.Steps {
				stretch := s.line(p.Route.Path[step.First : step.Last+1])
				names.addStreet(caption{text: printable.Caption(step.Name), size: nameSize, bold: true, color: wallColor}, stretch)
			}
		}
	}
	for _, line := range slices.Concat(classes...) {
		names.addStreet(caption{text: printable.Caption(line.name), size: costSize, color: streetNameColor}, line.points)
	}
	m.labels = names.labels
	return m
}

// addStreets puts all kerbs below all fills, so that junctions are open.
func (m *plan) addStreets(classes [][]namedLine, metersPerPixel float64) {
	zoom := float32(min(max(math.Pow(metersPerPixel, -0.55), 0.1), 1.4))
	var fills []layer
	for i, named := range slices.Backward(classes) {
		class, lines := streetStyles[i], make([][]point, len(named))
		for j, line := range named {
			lines[j] = line.points
		}
		switch width := class.width * zoom; {
		case len(lines) == 0:
		case class.dashed:
			m.layers = append(m.layers, layer{stroke{max(width, 0.8), class.fill}, true, lines})
		case width < 1.6: // too narrow to show a fill
			m.layers = append(m.layers, layer{stroke{0.5 + 0.7*width, class.kerb}, false, lines})
		default:
			m.layers = append(m.layers, layer{stroke{width + 1.8, class.kerb}, false, lines})
			fills = append(fills, layer{stroke{width, class.fill}, false, lines})
		}
	}
	m.layers = append(m.layers, fills...)
}

func (m *plan) addAreas(s sheet, areas []road.Polygon) {
	for _, area := range areas {
		for i, corners := range area {
			if ring := simplify(s.ring(corners), lineTolerance); len(ring) > 1 {
				m.areas = append(m.areas, clockwise(ring, i == 0))
			}
		}
	}
	if len(m.areas) > 0 {
		m.layers = append(m.layers, layer{stroke{2, goalColor}, true, m.areas})
	}
}

func (m *plan) addRoute(line []point, names *signage) {
	if len(line) < 2 {
		return
	}
	var arrows [][]point
	for at, direction := range stations(line, arrowSpacing/2, arrowSpacing) {
		back := at.step(direction, -1.5)
		arrows = append(arrows, []point{back.step(direction.left(), 2), at.step(direction, 1.5), back.step(direction.left(), -2)})
	}
	m.layers = append(m.layers,
		layer{stroke{routeWidth + 2*haloWidth, haloColor}, false, [][]point{line}},
		layer{stroke{routeWidth, pathColor}, false, [][]point{line}},
		layer{stroke{1.4, haloColor}, false, arrows})
	for at := range stations(line, 0, signCell/2) {
		names.keepClear(at, routeWidth/2)
	}
}

// addStops marks the start last, as on a round trip it lies on the goal's wider diamond.
func (m *plan) addStops(s sheet, stops []road.Point, names *signage) {
	for i, stop := range slices.Backward(stops) {
		for _, at := range s.line([]road.Point{stop}) {
			mark := marker{at, disc, startColor}
			switch {
			case i == 0:
			case i == len(stops)-1:
				mark = marker{at, diamond, goalColor}
			default:
				mark.color = wallColor
				names.add(label{caption: caption{strconv.Itoa(i), costSize, true, haloColor, at}, bare: true})
			}
			m.markers = append(m.markers, mark.onHalo(stopRadius)...)
			names.keepClear(at, 1.5*stopRadius)
		}
	}
}

// addLegend puts the scale bar in one bottom corner and the credit in the other.
func (m *plan) addLegend(metersPerPixel float64, names *signage) {
	meters := roundDown(maxScaleWidth * metersPerPixel)
	length := caption{text: fmt.Sprintf("%.0f m", meters), size: nameSize, color: wallColor}
	if meters >= 1000 {
		length.text = fmt.Sprintf("%.0f km", meters/1000)
	}
	left, right, y := float32(legendInset), legendInset+float32(meters/metersPerPixel), float32(m.size.Y-legendInset)
	length.centre = point{(left + right) / 2, y - nameSize}
	ruler := []point{{left, y - 6}, {left, y}, {right, y}, {right, y - 6}}
	m.layers = append(m.layers,
		layer{stroke{5, landColor}, false, [][]point{ruler}},
		layer{stroke{1.5, wallColor}, false, [][]point{ruler}})
	for at := range stations(ruler, 0, signCell) {
		names.keepClear(at, signCell)
	}

	credit := caption{text: osmCredit, size: costSize, color: wallColor}
	credit.centre = point{float32(m.size.X) - credit.reach().x - 4, y + 2}
	names.add(label{caption: length})
	names.add(label{caption: credit})
}

// roundDown returns 1, 2 or 5 times a power of ten.
func roundDown(value float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(value))))
	for _, digit := range []float64{5, 2} {
		if digit*power <= value {
			return digit * power
		}
	}
	return power
}
