package picture

// Choosing the streets of a map, and how each looks.

import (
	"image/color"
	"iter"
	"slices"

	"github.com/astar/astar/internal/streetclass"
	"github.com/astar/astar/road"
)

const (
	// maxStreetPoints keeps an SVG under about half a megabyte.
	maxStreetPoints = 30_000
	lineTolerance   = 0.4 // pixels
)

var (
	landColor       = color.RGBA{0xf1, 0xef, 0xe8, 0xff}
	kerbColor       = color.RGBA{0xc2, 0xbc, 0xae, 0xff}
	trailColor      = color.RGBA{0x9a, 0xa5, 0x8a, 0xff}
	mainRoadColor   = color.RGBA{0xfb, 0xf0, 0xc0, 0xff}
	mainKerbColor   = color.RGBA{0xc9, 0xb0, 0x6a, 0xff}
	motorwayColor   = color.RGBA{0xb9, 0xc4, 0xd6, 0xff}
	motorKerbColor  = color.RGBA{0x84, 0x93, 0xad, 0xff}
	streetNameColor = color.RGBA{0x5b, 0x60, 0x68, 0xff}
)

type streetStyle struct {
	width      float32 // at a metre a pixel
	fill, kerb color.RGBA
	dashed     bool
	// upTo is the most metres a pixel at which the class is worth drawing.
	upTo float64
}

var streetStyles = [...]streetStyle{
	streetclass.Motorway:    {13, motorwayColor, motorKerbColor, false, 1e9},
	streetclass.Ferry:       {2.5, farColor, farColor, true, 1e9},
	streetclass.Primary:     {13, mainRoadColor, mainKerbColor, false, 1e9},
	streetclass.Secondary:   {12, mainRoadColor, mainKerbColor, false, 500},
	streetclass.Tertiary:    {11, haloColor, kerbColor, false, 200},
	streetclass.Residential: {9, haloColor, kerbColor, false, 60},
	streetclass.Service:     {4, haloColor, kerbColor, false, 25},
	streetclass.Trail:       {1.4, trailColor, trailColor, true, 15},
}

type streetSource func(road.Box) iter.Seq[road.Street]

type namedLine struct {
	name   string
	points []point
}

// gatherStreets returns the lines of each class that the sheet has room for.
func gatherStreets(s sheet, streets streetSource) [][]namedLine {
	classes := make([][]namedLine, len(streetStyles))
	for _, area := range s.boxes() {
		for street := range streets(area) {
			if class := streetclass.Of(street.Kind); s.metersPerPixel <= streetStyles[class].upTo {
				if line := simplify(s.line(street.Points), lineTolerance/2); len(line) > 1 {
					classes[class] = append(classes[class], namedLine{street.Name, line})
				}
			}
		}
	}
	points := 0
	for class := range classes {
		classes[class] = joinLines(classes[class])
		before := points
		for _, line := range classes[class] {
			points += len(line.points)
		}
		if points > maxStreetPoints && before > 0 {
			return classes[:class]
		}
	}
	return classes
}

// joinLines makes whole streets of the stretches between junctions, which saves
// points and leaves room for names.
func joinLines(pieces []namedLine) (joined []namedLine) {
	type joint struct {
		name string
		at   point
	}
	meeting := map[joint][]int{}
	for i, piece := range pieces {
		for _, at := range []point{piece.points[0], piece.points[len(piece.points)-1]} {
			meeting[joint{piece.name, at}] = append(meeting[joint{piece.name, at}], i)
		}
	}
	used := make([]bool, len(pieces))
	extend := func(line *namedLine) {
		for {
			tip := joint{line.name, line.points[len(line.points)-1]}
			unused := slices.IndexFunc(meeting[tip], func(i int) bool { return !used[i] })
			if unused < 0 {
				return
			}
			next := meeting[tip][unused]
			if pieces[next].points[0] != tip.at {
				slices.Reverse(pieces[next].points)
			}
			used[next], line.points = true, append(line.points, pieces[next].points[1:]...)
		}
	}
	for i, line := range pieces {
		if used[i] {
			continue
		}
		used[i] = true
		extend(&line)
		slices.Reverse(line.points)
		extend(&line)
		if line.points = simplify(line.points, lineTolerance); lineLength(line.points) >= 1 {
			joined = append(joined, line)
		}
	}
	return joined
}
