package grid

import (
	"maps"
	"slices"

	"github.com/astar/astar/internal/archive"
	"github.com/astar/astar/internal/frontier"
)

// The kinds of index, as they are stored.
const (
	storedNothing = iota
	storedHubs
	storedCorners
	storedLandmarks
)

// AppendBinary appends the whole grid, with every index that it has, for [Load].
// The length of data must be a multiple of eight. The bytes have no version or
// checksum of their own.
func (g *Grid) AppendBinary(data []byte) ([]byte, error) {
	if len(data)%8 != 0 {
		return data, frontier.Invalidf("a grid must be appended at a multiple of eight bytes, not at %d", len(data))
	}
	prepared := slices.DeleteFunc(slices.Clone(g.views.all()), (*view).unprepared)
	data = archive.AppendInts(data, g.width, g.height, len(prepared))
	data = archive.Append(data, g.floor)
	data = archive.Append(data, g.ground.list())
	data = archive.Append(data, g.terrains)
	data = g.appendIndexes(appendCosts(data, g.defaults))
	for _, v := range prepared {
		data = appendCosts(archive.AppendInts(data, v.size), v.costs)
		data = v.grid.peek().appendIndexes(data)
	}
	return data, nil
}

// Load returns the grid that [Grid.AppendBinary] wrote, which gives the same
// paths. Its indexes share the memory of data, which must not change afterwards.
func Load(data []byte) (*Grid, error) {
	r := archive.NewReader(data)
	var width, height, views int
	r.Ints(&width, &height, &views)
	floor, costs, terrains := archive.Next[uint8](r), archive.Next[float64](r), archive.Next[Terrain](r)
	defaults := readCosts(r)
	r.Require(CheckSize(width, height) == nil && len(floor) >= (height+2)*(width+1), "size")
	r.Require(len(costs) == 1 || len(costs) == len(floor), "list of costs")
	if !r.Require(terrains == nil || len(terrains) == width*height, "list of terrains") {
		return nil, r.Close()
	}
	g, err := fromRowCosts(width, height, func(y int, row []float64) {
		for x := range row {
			cell := (y+1)*(width+1) + x + 1
			if row[x] = Wall; floor[cell] != 0 {
				row[x] = costs[min(cell, len(costs)-1)]
			}
		}
	})
	if err != nil {
		return nil, err
	}
	g.terrains, g.defaults = slices.Clone(terrains), defaults
	sound := g.readIndexes(r)
	for ; sound && views > 0; views-- {
		sound = g.readView(r)
	}
	if err := r.Close(); err != nil {
		return nil, err
	}
	return g, nil
}

func appendCosts(data []byte, costs Costs) []byte {
	terrains := slices.Sorted(maps.Keys(costs))
	values := make([]float64, len(terrains))
	for i, terrain := range terrains {
		values[i] = costs[terrain]
	}
	return archive.Append(archive.Append(data, terrains), values)
}

func readCosts(r *archive.Reader) Costs {
	terrains, values := archive.Next[Terrain](r), archive.Next[float64](r)
	if !r.Require(len(terrains) == len(values), "table of terrains") || len(terrains) == 0 {
		return nil
	}
	costs := Costs{}
	for i, terrain := range terrains {
		costs[terrain] = values[i]
	}
	r.Require(costs.check() == nil, "table of terrains")
	return costs
}

func (g *Grid) readView(r *archive.Reader) (sound bool) {
	var size int
	r.Ints(&size)
	costs := readCosts(r)
	if !r.Require(1 <= size && size <= MaxUnitSize, "unit") {
		return false
	}
	seen, err := g.viewFor(size, costs)
	return r.Require(err == nil, "unit") && seen.readIndexes(r)
}

func (g *Grid) appendIndexes(data []byte) []byte {
	data = archive.AppendInts(data, len(g.indexes))
	for _, x := range g.indexes {
		unitDiagonals := 0
		if x.unitDiagonals {
			unitDiagonals = 1
		}
		data = archive.AppendInts(data, x.rule.index, unitDiagonals)
		switch h, l := x.hubs, x.landmarks; {
		case h != nil:
			data = archive.AppendInts(archive.AppendInts(data, storedHubs), h.hubs)
			data = archive.Append(archive.Append(data, h.gates.starts), h.gates.list)
			data = archive.Append(archive.Append(data, h.ports), h.entries)
			data = archive.Append(archive.Append(data, h.trails), h.marks)
		case x.corners != nil:
			data = g.appendCorners(archive.AppendInts(data, storedCorners), x.corners)
		case l != nil:
			data = archive.AppendInts(data, storedLandmarks)
			data = archive.Append(archive.AppendInts(data, int(l.coarseBits)), l.costs)
		default:
			data = archive.AppendInts(data, storedNothing)
		}
	}
	return data
}

func (g *Grid) readIndexes(r *archive.Reader) (sound bool) {
	var count, moves, unitDiagonals, kind int
	r.Ints(&count)
	for range count {
		r.Ints(&moves, &unitDiagonals)
		r.Ints(&kind)
		if !r.Require(uint(moves) < uint(rules), "move rule") {
			return false
		}
		x := &index{rule: ruleTable[moves](), unitDiagonals: unitDiagonals != 0}
		switch {
		case kind == storedHubs && !x.rule.hex:
			x.hubs = g.readHubs(r)
		case kind == storedCorners && !x.rule.hex:
			x.corners = g.readCorners(r, x.rule)
		case kind == storedLandmarks:
			x.landmarks = g.readLandmarks(r)
		default:
			r.Require(kind == storedNothing, "kind")
		}
		g.indexes = append(g.indexes, x)
	}
	return r.Require(count >= 0, "header")
}

func (g *Grid) readHubs(r *archive.Reader) *hubLabels {
	h := new(hubLabels)
	r.Ints(&h.hubs)
	h.gates.starts, h.gates.list = archive.Next[int32](r), archive.Next[gate](r)
	h.ports, h.entries = archive.Next[port](r), archive.Next[labelEntry](r)
	h.trails, h.marks = archive.Next[int32](r), archive.Next[mark](r)
	r.RequireStarts(h.gates.starts, g.tiles(), len(h.gates.list), "list of gates")
	sound := uint(h.hubs) <= uint(len(g.floor)) && len(h.trails) == len(h.entries)
	for _, gate := range h.gates.list {
		sound = sound && uint(gate.port) < uint(len(h.ports))
	}
	for _, trail := range h.trails {
		sound = sound && frontier.None <= trail && int(trail) < len(h.marks)
	}
	for _, c := range h.ports {
		sound = sound && g.contains(c.point()) && 0 <= c.start && c.start <= c.end && int(c.end) <= len(h.entries)
	}
	for _, e := range h.entries {
		sound = sound && uint(e.hub) < uint(h.hubs)
	}
	for i := 0; sound && i < len(h.marks); i++ {
		m := h.marks[i]
		sound = frontier.None <= m.next && int(m.next) < i && uint(m.cell) < uint(len(g.floor)) && g.floor[m.cell] == 1
	}
	r.Require(sound, "label")
	return h
}

func (g *Grid) readLandmarks(r *archive.Reader) *cellLandmarks {
	var coarseBits int
	r.Ints(&coarseBits)
	costs := archive.Next[int32](r)
	whole := len(costs)%len(g.floor) == 0 && len(costs)/len(g.floor) >= fewestCellLandmarks
	r.Require(whole && uint(coarseBits) <= maxCoarseBits, "table of landmarks")
	return &cellLandmarks{uint(coarseBits), costs}
}

func (g *Grid) appendCorners(data []byte, c *cornerGraph) []byte {
	starts, landmarks := make([]int32, len(c.corners)), make([]int32, len(c.landmarks))
	for id := range starts {
		starts[id] = c.corners[id].firstJump
	}
	for i := range landmarks {
		landmarks[i], _ = c.at(g.cell(c.landmarks[i].at))
	}
	data = archive.Append(archive.Append(data, starts), c.jumps)
	return archive.Append(archive.Append(data, landmarks), c.distances)
}

func (g *Grid) readCorners(r *archive.Reader, rule *rule) *cornerGraph {
	c := listCorners(g, g.stopsFor(rule))
	starts := archive.Next[int32](r)
	c.jumps = archive.Next[jump](r)
	landmarks := archive.Next[int32](r)
	c.distances = archive.Next[int64](r)
	r.RequireStarts(starts, c.size(), len(c.jumps), "list of jumps")
	r.RequireBelow(landmarks, c.size(), "list of landmarks")
	sound := len(landmarks) <= maxLandmarks && len(c.distances) == len(landmarks)*c.size()
	for _, j := range c.jumps {
		sound = sound && uint(j.to) < uint(c.size()) && 0 < j.cost && j.cost < unreached && j.arrive < directions
	}
	for _, distance := range c.distances {
		sound = sound && uint64(distance) <= unreached
	}
	if !r.Require(sound, "corner graph") {
		return nil
	}
	for id, start := range starts {
		c.corners[id].firstJump = start
	}
	s := scanner{query: &query{grid: g}, stops: c.stops}
	for _, id := range landmarks {
		c.landmarks = append(c.landmarks, s.target(c.corners[id].point()))
	}
	return c
}
