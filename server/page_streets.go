package server

// The streets in view, for the page to draw. See page/streets/sheet.js for the reader.

import (
	"cmp"
	"fmt"
	"math"
	"net/http"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/streetclass"
	"github.com/astar/astar/road"
)

// itemsPerPoint sets the most points in view by [Limits.Items]: 131,072 by default.
const itemsPerPoint = 8

// A layer holds the lines of one class of streets.
type layer struct {
	names   []string
	lengths []int32
	// degrees has each point's longitude and latitude, in ten-millionths.
	degrees []int32

	lastWay   int64
	lastPoint road.Point
}

// add leaves out the points that are within a pixel of the one before. It joins
// the stretches of a way, which gives a name more room.
func (l *layer) add(street road.Street, pixel road.Point) {
	keep := func(p road.Point) {
		l.degrees, l.lastPoint = append(l.degrees, int32(math.Round(p.Lon*1e7)), int32(math.Round(p.Lat*1e7))), p
		l.lengths[len(l.lengths)-1]++
	}
	if len(l.names) == 0 || street.Way != l.lastWay || street.Points[0] != l.lastPoint {
		l.names, l.lengths, l.lastWay = append(l.names, street.Name), append(l.lengths, 0), street.Way
		keep(street.Points[0])
	}
	for i, p := range street.Points[1:] {
		if i+2 == len(street.Points) || math.Abs(p.Lon-l.lastPoint.Lon) > pixel.Lon || math.Abs(p.Lat-l.lastPoint.Lat) > pixel.Lat {
			keep(p)
		}
	}
}

func (s *Server) sendStreets(c *call) error {
	m, err := s.mapFor(c, query.RoadKind)
	if err != nil {
		return err
	}
	given := c.request.URL.Query()
	network, profileErr := m.roads.choose(query.Travel{Profile: given.Get("profile")})
	box, pixel, viewErr := parseView(given.Get("box"), given.Get("pixels"))
	if err := cmp.Or(profileErr, viewErr); err != nil {
		return err
	}

	layers, points := make([]layer, streetclass.Trail+1), 0
	for street := range network.Streets(box) {
		if err := c.ctx.Err(); err != nil {
			return err
		}
		if class := int(streetclass.Of(street.Kind)); class < len(layers) {
			l := &layers[class]
			before := len(l.degrees)
			l.add(street, pixel)
			points += (len(l.degrees) - before) / 2
		}
		// The least important go first, until the view is closer.
		for points > s.limits.Items/itemsPerPoint {
			points -= len(layers[len(layers)-1].degrees) / 2
			layers = layers[:len(layers)-1]
		}
	}

	c.beginPacket(query.List(query.NewObject(nil), "classes", layers, func(buffer []byte, l layer) []byte {
		return query.NewObject(buffer).Texts("names", l.names).End()
	}))
	for _, l := range layers {
		addSection(c, l.lengths)
		addSection(c, l.degrees)
	}
	return nil
}

// parseView returns the box, and the degrees that a pixel spans when it is so many wide.
func parseView(sides, width string) (box road.Box, pixel road.Point, err error) {
	var pixels int
	low, high := &box.SouthWest, &box.NorthEast
	if _, err := fmt.Sscanf(sides+" "+width, "%g,%g,%g,%g %d", &low.Lon, &low.Lat, &high.Lon, &high.Lat, &pixels); err != nil ||
		!(low.Lon <= high.Lon && low.Lat <= high.Lat) || pixels < 1 {
		return box, pixel, refuse(http.StatusBadRequest, "give a box as WEST,SOUTH,EAST,NORTH, and its width in pixels")
	}
	pixel.Lon = (high.Lon - low.Lon) / float64(pixels)
	pixel.Lat = pixel.Lon * math.Cos((low.Lat+high.Lat)/2*math.Pi/180)
	return box, pixel, nil
}
