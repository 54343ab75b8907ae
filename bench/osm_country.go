package main

// An invented country, as a PBF extract of any size. It is a jittered lattice
// with a main road on every eighth line. Between those, lanes branch like trees
// in the countryside and form loops in towns. As in a real extract, four nodes
// in five belong to buildings and land, and neighbours in the file are
// neighbours on the ground only in short runs. There are no versions or timestamps.

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"

	"github.com/astar/astar/internal/osmtest"
	"github.com/astar/astar/road"
)

const (
	cellDegrees  = 0.0018 // 200 m
	bends        = 6      // nodes between two junctions
	houses       = 6      // in a cell, with four corners each
	fieldCorners = 12
	nodesPerCell = 45 // on average
	stripLength  = 16 // cells with consecutive ids
	blockLength  = 8000
)

// The slots number the nodes of a cell.
const (
	junctionSlot = 0
	bendSlots    = 1
	houseSlots   = bendSlots + 2*bends
	fieldSlots   = houseSlots + 4*houses
)

type cell struct{ x, y int }

// An axis is a street's direction: each junction may have one to the west and one to the south.
type axis int

const westward, southward axis = 0, 1

func (at cell) next(a axis) cell { return cell{at.x - 1 + int(a), at.y - int(a)} }

// chance returns a number from 0 to 1 that depends only on the cell and the question.
func (at cell) chance(question int) float64 {
	return float64(rand.NewPCG(uint64(at.x)<<32|uint64(at.y), uint64(question)*0x9e3779b97f4a7c15).Uint64()>>11) / (1 << 53)
}

const (
	askTown = 1000 + iota
	askParent
	askLoop
	askKind
	askBarrier
	askTurn
)

type country struct {
	side          int
	strips, ranks []int // in the file's order, and the reverse
}

func newCountry(nodes int) country {
	side := max(int(math.Round(math.Sqrt(float64(nodes)/nodesPerCell)/stripLength)), 2) * stripLength
	c := country{side: side, strips: rand.New(rand.NewPCG(5, 5)).Perm(side * side / stripLength)}
	c.ranks = make([]int, len(c.strips))
	for rank, strip := range c.strips {
		c.ranks[strip] = rank
	}
	return c
}

// id numbers nodes and ways, with gaps.
func (c country) id(at cell, slot int) int64 {
	index := at.y*c.side + at.x
	return 1 + int64(c.ranks[index/stripLength]*stripLength+index%stripLength)*9000 + int64(slot)
}

func (c country) place(x, y float64) road.Point {
	return road.Point{Lat: 46 + y*cellDegrees, Lon: 10 + x*cellDegrees*1.45}
}

func (c country) junction(at cell) road.Point {
	return c.place(float64(at.x)+0.5*at.chance(-1), float64(at.y)+0.5*at.chance(-2))
}

func tagged(pairs ...string) (tags road.Tags) {
	for i := 0; i < len(pairs); i += 2 {
		tags = append(tags, road.Tag{Key: pairs[i], Value: pairs[i+1]})
	}
	return tags
}

// street returns the tags of the street from a junction, or nil.
func (c country) street(at cell, a axis) road.Tags {
	if to := at.next(a); to.x < 0 || to.y < 0 {
		return nil
	}
	line := [2]int{at.y, at.x}[a]
	ref := fmt.Sprint("EN"[a:a+1], line)
	switch {
	case line%128 == 64:
		return tagged("highway", "trunk", "ref", ref, "maxspeed", "110", "lanes", "4", "surface", "asphalt")
	case line%32 == 0:
		return tagged("highway", "primary", "ref", ref, "maxspeed", "80", "lanes", "2", "surface", "asphalt")
	case line%16 == 0:
		return tagged("highway", "secondary", "ref", ref, "maxspeed", "70", "surface", "asphalt")
	case line%8 == 0:
		return tagged("highway", "tertiary", "ref", ref)
	}
	// Every junction has one street that leads towards a main road.
	isParent := at.x%8 != 0 && at.y%8 != 0 && (at.chance(askParent) < 0.5) == (a == westward)
	name, kind := fmt.Sprintf("Street %d of district %d", line%97, at.x/64+at.y/64*64), at.chance(askKind)
	switch inTown := (cell{at.x / 8, at.y / 8}).chance(askTown) < 0.25; {
	case isParent && inTown:
		return tagged("highway", "residential", "name", name, "maxspeed", "30")
	case isParent && kind < 0.5:
		return tagged("highway", "unclassified", "name", name)
	case isParent:
		return tagged("highway", "service")
	case inTown && kind < 0.15:
		return tagged("highway", "residential", "name", name, "oneway", "yes")
	case inTown && kind < 0.4:
		return tagged("highway", "residential", "name", name)
	case inTown && kind < 0.6:
		return tagged("highway", "footway")
	case at.chance(askLoop) < 0.1:
		return tagged("highway", "track", "tracktype", "grade3", "motor_vehicle", "agricultural")
	}
	return nil
}

// contents returns the nodes, ways and restrictions of a cell, in the order of their ids.
func (c country) contents(at cell) (m osmtest.Map) {
	node := func(slot int, p road.Point) int64 {
		m.Nodes = append(m.Nodes, road.Node{ID: c.id(at, slot), Point: p})
		return c.id(at, slot)
	}
	here := c.junction(at)
	node(junctionSlot, here)
	for _, a := range []axis{westward, southward} {
		tags := c.street(at, a)
		if tags == nil {
			continue
		}
		there, nodes := c.junction(at.next(a)), []int64{c.id(at, junctionSlot)}
		for i := range bends {
			slot, share := bendSlots+int(a)*bends+i, float64(i+1)/(bends+1)
			sway := (at.chance(slot) - 0.5) * cellDegrees / 12
			nodes = append(nodes, node(slot, road.Point{Lat: here.Lat + share*(there.Lat-here.Lat) + sway, Lon: here.Lon + share*(there.Lon-here.Lon) + sway}))
		}
		if tags.Get("highway") == "service" && at.chance(askBarrier) < 0.05 {
			m.Nodes[len(m.Nodes)-1].Tags = tagged("barrier", "gate")
		}
		m.Ways = append(m.Ways, road.Way{ID: c.id(at, int(a)), Nodes: append(nodes, c.id(at.next(a), junctionSlot)), Tags: tags})
	}

	outline := func(first, corners int, radius float64, tags road.Tags) {
		way := road.Way{ID: c.id(at, first), Tags: tags}
		x, y := float64(at.x)+at.chance(first), float64(at.y)+at.chance(first+1)
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + at.chance(first+2)) / float64(corners))
			way.Nodes = append(way.Nodes, node(first+i, c.place(x+radius*cos, y+radius*sin)))
		}
		way.Nodes = append(way.Nodes, way.Nodes[0])
		m.Ways = append(m.Ways, way)
	}
	for i := range houses {
		tags := tagged("building", "yes")
		if i%2 == 0 {
			tags = tagged("building", "house", "addr:housenumber", fmt.Sprint(at.x%40*houses+i), "addr:street", fmt.Sprint("Street ", at.y%97))
		}
		outline(houseSlots+4*i, 4, 0.04, tags)
	}
	outline(fieldSlots, fieldCorners, 0.3, tagged("landuse", "farmland"))

	if at.x%8 == 0 && at.y%8 == 0 && min(at.x, at.y) > 0 && at.chance(askTurn) < 0.4 {
		m.Relations = []road.Relation{{ID: c.id(at, 0), Tags: tagged("type", "restriction", "restriction", "no_right_turn"), Members: []road.Member{
			{ID: c.id(at, int(westward)), IsWay: true, Role: "from"}, {ID: c.id(at, junctionSlot), Role: "via"}, {ID: c.id(at, int(southward)), IsWay: true, Role: "to"},
		}}}
	}
	return m
}

// write makes the country once for each kind of element, so that it never has to hold it.
func (c country) write(name string) {
	file := must(os.Create(name + ".part"))
	out, format := bufio.NewWriter(file), osmtest.PBF{}
	must(out.Write(format.Header()))
	for _, gather := range []func(block *osmtest.Map, m osmtest.Map){
		func(block *osmtest.Map, m osmtest.Map) { block.Nodes = append(block.Nodes, m.Nodes...) },
		func(block *osmtest.Map, m osmtest.Map) { block.Ways = append(block.Ways, m.Ways...) },
		func(block *osmtest.Map, m osmtest.Map) { block.Relations = append(block.Relations, m.Relations...) },
	} {
		var block osmtest.Map
		for _, strip := range c.strips {
			if len(block.Nodes)+len(block.Ways)+len(block.Relations) >= blockLength {
				must(out.Write(format.Block(block)))
				block = osmtest.Map{}
			}
			for index := strip * stripLength; index < (strip+1)*stripLength; index++ {
				gather(&block, c.contents(cell{index % c.side, index / c.side}))
			}
		}
		must(out.Write(format.Block(block)))
	}
	check(out.Flush())
	check(file.Close())
	check(os.Rename(file.Name(), name))
}
