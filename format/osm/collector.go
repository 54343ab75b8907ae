package osm

// What PBF and XML share: choosing the elements that a builder gets.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/astar/astar/road"
)

// A collector passes elements on to a builder.
type collector struct {
	builder
	// onWays are the nodes whose places came with a way, as in Overpass's
	// "out geom". They may appear nowhere else in the file.
	onWays []road.Node
	needed idSet
	placed []bool // by the order of needed
}

func (c *collector) endWays() {
	c.needed = idSet{ids: c.NeededNodes()}
	c.placed = make([]bool, len(c.needed.ids))
}

// addNode drops a node that nobody needs, and a bare copy of one that is known:
// Overpass repeats nodes without their tags.
func (c *collector) addNode(n road.Node) {
	if i, ok := c.needed.find(n.ID); ok && (!c.placed[i] || len(n.Tags) > 0) {
		c.placed[i] = true
		c.AddNode(n)
	}
}

func (c *collector) endNodes() {
	for _, n := range c.onWays {
		c.addNode(n)
	}
}

// checkHasNodes tells a file without places from a clipped one, which lacks only some.
func (c *collector) checkHasNodes() error {
	if len(c.placed) > 0 && !slices.Contains(c.placed, true) {
		return errNoNodes
	}
	return nil
}

// An idSet is a sorted list that is quickest to ask in ascending order. Each
// goroutine needs its own copy.
type idSet struct {
	ids  []int64
	next int // where the last search ended
}

func (s *idSet) find(id int64) (index int, ok bool) {
	const near = 8
	ids, i := s.ids, s.next
	if i > 0 && id <= ids[i-1] || i+near < len(ids) && ids[i+near] < id {
		i, _ = slices.BinarySearch(ids, id)
	}
	for i < len(ids) && ids[i] < id {
		i++
	}
	s.next = i
	return i, i < len(ids) && ids[i] == id
}

func isRestriction(tags road.Tags) bool { return strings.HasPrefix(tags.Get("type"), "restriction") }

func onEarth(p road.Point) bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 180 }

func checkPlace(n road.Node) error {
	if !onEarth(n.Point) {
		return fmt.Errorf("node %d is not on the Earth: its latitude is %v and its longitude %v", n.ID, n.Lat, n.Lon)
	}
	return nil
}
