package road_test

// An inspector holds routes against the raw tags of real extracts. It sees only
// a route's geometry, and takes nothing from package road's profiles or rules.

import (
	"errors"
	"flag"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/astar/astar"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/osmtest"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/road"
)

var temptations = flag.Int("legal", 100, "how many random routes to inspect for each extract and profile, and as many tempting ones")

type right int

const (
	mayPass right = iota
	mayVisit
	mayNot
)

// A law is what the OpenStreetMap wiki says of one traveller.
type law struct {
	keys []string // from the most specific
	// These highways are barred, and these barriers stop the traveller, unless a tag says otherwise.
	barred, stops string
}

var laws = map[string]law{
	"car": {
		[]string{"motorcar", "motor_vehicle", "vehicle", "access"}, "footway path cycleway steps pedestrian bridleway corridor platform busway",
		"bollard block cycle_barrier chain stile turnstile kissing_gate jersey_barrier bus_trap log wall fence",
	},
	"bike": {[]string{"bicycle", "vehicle", "access"}, "motorway motorway_link footway steps pedestrian", "stile turnstile wall fence"},
	"foot": {[]string{"foot", "access"}, "motorway motorway_link", "wall fence"},
}

func among(word, words string) bool {
	return word != "" && slices.Contains(strings.Fields(words), word)
}

// signed returns what the most specific access tag grants, and that tag's key.
func (l law) signed(tags road.Tags, direction string) (right, string) {
	for _, key := range l.keys {
		for _, value := range []string{tags.Get(key + ":" + direction), tags.Get(key), tags.Get("access:" + key)} {
			switch {
			case among(value, "no agricultural forestry agricultural;forestry"):
				return mayNot, key
			case among(value, "private destination customers delivery permit employees"):
				return mayVisit, key
			case value != "":
				return mayPass, key
			}
		}
	}
	return mayPass, ""
}

func (l law) onWay(tags road.Tags, direction string) right {
	highway := tags.Get("highway")
	granted, key := l.signed(tags, direction)
	if among(highway, "construction proposed abandoned raceway") || among(highway, l.barred) && (key == "" || key == "access") {
		return mayNot
	}
	return granted
}

func (l law) atNode(tags road.Tags) right {
	granted, key := l.signed(tags, "")
	switch barrier := tags.Get("barrier"); {
	case barrier == "":
		return mayPass
	case key == "" && among(barrier, l.stops):
		return mayNot
	}
	return granted
}

func (l law) againstOneway(tags road.Tags, direction string) bool {
	oneway := tags.Get("oneway")
	if oneway == "" && (tags.Get("junction") == "roundabout" || tags.Get("highway") == "motorway") {
		oneway = "yes"
	}
	mode := l.keys[0]
	contraflow := slices.ContainsFunc(tags, func(t road.Tag) bool {
		return strings.HasPrefix(t.Key, "cycleway") &&
			(strings.HasPrefix(t.Value, "opposite") || strings.HasSuffix(t.Key, ":oneway") && among(t.Value, "-1 no"))
	})
	if mode == "foot" || mode == "bicycle" && contraflow || tags.Get(mode+":"+direction) != "" {
		oneway = "no"
	}
	for _, key := range slices.Backward(l.keys) {
		if own := tags.Get("oneway:" + key); own != "" {
			oneway = own
		}
	}
	return direction == "backward" && among(oneway, "yes true 1") || direction == "forward" && oneway == "-1"
}

func (l law) restriction(tags road.Tags) string {
	mode := l.keys[0]
	if own := tags.Get("restriction:" + mode); own != "" || mode == "foot" {
		return own
	}
	if !among(tags.Get("type"), "restriction restriction:"+mode) || strings.Contains(tags.Get("except"), mode) {
		return ""
	}
	return tags.Get("restriction")
}

// A hop goes along a way from one node to the next.
type hop struct {
	way       *road.Way
	from, to  *road.Node
	direction string
}

// A turnRule is a restriction relation with one from and one to.
type turnRule struct {
	id, from, to, viaNode int64
	viaWays               []int64
	value                 string
}

type inspector struct {
	law
	hops    []hop
	between map[[2]road.Point][]hop
	onWayID map[int64][]hop
	rules   map[int64][]turnRule // by their from way
	public  *simple.DirectedGraph
	// district numbers the large parts within which public streets lead everywhere and back.
	district map[int64]int
}

// onGrid rounds to OpenStreetMap's seven decimals.
func onGrid(p road.Point) road.Point {
	return road.Point{Lat: math.Round(p.Lat * 1e7), Lon: math.Round(p.Lon * 1e7)}
}

func newInspector(m osmtest.Map, l law) *inspector {
	in := &inspector{l, nil, map[[2]road.Point][]hop{}, map[int64][]hop{}, map[int64][]turnRule{}, simple.NewDirectedGraph(), map[int64]int{}}
	nodes := map[int64]*road.Node{}
	for i, n := range m.Nodes {
		nodes[n.ID] = &m.Nodes[i]
	}
	for i, w := range m.Ways {
		if w.Tags.Get("highway")+w.Tags.Get("route") == "" && w.Tags.Get("railway") != "platform" && w.Tags.Get("man_made") != "pier" {
			continue
		}
		for j := 1; j < len(w.Nodes); j++ {
			if a, b := nodes[w.Nodes[j-1]], nodes[w.Nodes[j]]; a != nil && b != nil {
				in.addHop(hop{&m.Ways[i], a, b, "forward"})
				in.addHop(hop{&m.Ways[i], b, a, "backward"})
			}
		}
	}
	for i, part := range topo.TarjanSCC(in.public) {
		for _, node := range part {
			// A small one is a yard behind a private way, and private itself.
			if len(part) > 100 {
				in.district[node.ID()] = i + 1
			}
		}
	}
	for _, r := range m.Relations {
		rule := turnRule{id: r.ID, value: l.restriction(r.Tags)}
		for _, member := range r.Members {
			switch {
			case member.Role == "from":
				rule.from = member.ID
			case member.Role == "to":
				rule.to = member.ID
			case member.Role == "via" && member.IsWay:
				rule.viaWays = append(rule.viaWays, member.ID)
			case member.Role == "via":
				rule.viaNode = member.ID
			}
		}
		// An order to turn into a closed way is meant for others, such as buses.
		canObey := slices.ContainsFunc(in.onWayID[rule.to], func(h hop) bool { return in.along(h) != mayNot })
		if rule.value != "" && in.onWayID[rule.from] != nil && canObey {
			in.rules[rule.from] = append(in.rules[rule.from], rule)
		}
	}
	return in
}

func (in *inspector) addHop(h hop) {
	ends := [2]road.Point{onGrid(h.from.Point), onGrid(h.to.Point)}
	in.hops, in.between[ends], in.onWayID[h.way.ID] = append(in.hops, h), append(in.between[ends], h), append(in.onWayID[h.way.ID], h)
	// Tracks and paths are often not public in fact, though no tag says so.
	open := max(in.along(h), in.atNode(h.from.Tags), in.atNode(h.to.Tags)) == mayPass
	if open && h.from != h.to && !among(h.way.Tags.Get("highway"), "track path") {
		in.public.SetEdge(simple.Edge{F: simple.Node(h.from.ID), T: simple.Node(h.to.ID)})
	}
}

// holds reports whether the line from a to b lies on the hop, and runs its way.
func (h hop) holds(a, b road.Point) bool {
	from, to := onGrid(h.from.Point), onGrid(h.to.Point)
	distance := func(p, q road.Point) float64 { return math.Hypot(p.Lat-q.Lat, p.Lon-q.Lon) }
	return distance(from, a)+distance(a, b)+distance(b, to) < distance(from, to)+3
}

// offence returns what is wrong with a route, or "". Where ways overlap, the
// route gets the benefit of the doubt.
func (in *inspector) offence(route road.Result) string {
	var path []road.Point
	for _, p := range route.Path {
		path = append(path, onGrid(p))
	}
	path = slices.Compact(path)
	var hops []hop
	for i := 1; i < len(path); i++ {
		choices := in.between[[2]road.Point{path[i-1], path[i]}]
		for last, end := range []road.Snap{route.Legs[0].From, route.Legs[0].To} {
			if i == []int{1, len(path) - 1}[last] {
				onEnd := slices.DeleteFunc(slices.Clone(in.onWayID[end.Way]), func(h hop) bool { return !h.holds(path[i-1], path[i]) })
				choices = slices.Concat(choices, onEnd)
			}
		}
		if len(choices) == 0 {
			return fmt.Sprintf("no way: nothing joins %v to %v", path[i-1], path[i])
		}
		hops = append(hops, slices.MinFunc(choices, func(a, b hop) int { return int(in.along(a) - in.along(b)) }))
	}
	for i, h := range hops {
		switch {
		case in.onWay(h.way.Tags, h.direction) == mayNot:
			return fmt.Sprintf("closed: way %d %v", h.way.ID, h.way.Tags)
		case in.againstOneway(h.way.Tags, h.direction):
			return fmt.Sprintf("oneway: way %d %v", h.way.ID, h.way.Tags)
		case i > 0 && in.atNode(h.from.Tags) == mayNot && hops[i-1].from != h.to:
			return fmt.Sprintf("barrier: node %d %v", h.from.ID, h.from.Tags)
		}
		for _, rule := range in.rules[h.way.ID] {
			if rule.brokenBy(hops[i:]) {
				return fmt.Sprintf("turn: relation %d, %s", rule.id, rule.value)
			}
		}
	}
	return in.trespass(hops)
}

func (in *inspector) along(h hop) right {
	if in.againstOneway(h.way.Tags, h.direction) {
		return mayNot
	}
	return in.onWay(h.way.Tags, h.direction)
}

// trespass finds a route that leaves public streets for a private one, and comes back to them.
func (in *inspector) trespass(hops []hop) string {
	left := map[int]string{} // why the route left each district
	var visited []int
	for i, h := range hops[:max(len(hops)-1, 0)] {
		var reason string
		if i > 0 && in.along(h) == mayVisit {
			reason = fmt.Sprintf("private: way %d %v", h.way.ID, h.way.Tags)
		} else if i > 0 && in.atNode(h.from.Tags) == mayVisit && hops[i-1].from != h.to {
			reason = fmt.Sprintf("private: node %d %v", h.from.ID, h.from.Tags)
		}
		for ; reason != "" && len(visited) > 0; visited = visited[1:] {
			left[visited[0]] = reason
		}
		if district := in.district[h.to.ID]; in.along(h) == mayPass && district != 0 && district == in.district[h.from.ID] {
			if left[district] != "" {
				return left[district]
			}
			visited = append(visited, district)
		}
	}
	return ""
}

// brokenBy judges the hops from one on the rule's from way.
func (r turnRule) brokenBy(hops []hop) bool {
	if len(hops) < 2 || len(r.viaWays) == 0 && hops[0].to.ID != r.viaNode {
		return false
	}
	next, passed := 1, map[int64]bool{}
	for ; next < len(hops) && slices.Contains(r.viaWays, hops[next].way.ID); next++ {
		passed[hops[next].way.ID] = true
	}
	if next == len(hops) || len(r.viaWays) > 0 && next == 1 {
		return false
	}
	named := len(passed) == len(r.viaWays) && hops[next].way.ID == r.to
	if r.from == r.to && len(r.viaWays) == 0 {
		named = named && (hops[1].to == hops[0].from) == strings.HasSuffix(r.value, "u_turn")
	}
	return named == strings.HasPrefix(r.value, "no_")
}

func (h hop) middle() road.Point {
	return road.Point{Lat: (h.from.Lat + h.to.Lat) / 2, Lon: (h.from.Lon + h.to.Lon) / 2}
}

// temptations returns the ends of routes: random ones, and short ones for which
// breaking a rule would pay.
func (in *inspector) temptations(count int) (pairs [][2]road.Point) {
	random := rand.New(rand.NewPCG(7, 7))
	anywhere := func(hops []hop) road.Point { return hops[random.IntN(len(hops))].middle() }
	for _, from := range slices.Sorted(maps.Keys(in.rules)) {
		for _, rule := range in.rules[from] {
			pairs = append(pairs,
				[2]road.Point{anywhere(in.onWayID[from]), anywhere(in.onWayID[rule.to])},
				[2]road.Point{anywhere(in.onWayID[from]), anywhere(in.hops)})
		}
	}
	var barred []hop
	for _, h := range in.hops {
		if in.along(h) != mayPass && !among(h.way.Tags.Get("highway"), in.barred) || in.atNode(h.to.Tags) != mayPass {
			barred = append(barred, h)
		}
	}
	for range count {
		h := barred[random.IntN(len(barred))]
		beyond := func(from, to *road.Node) road.Point { // by up to three hops' lengths
			reach := 3 * random.Float64()
			return road.Point{Lat: to.Lat + reach*(to.Lat-from.Lat), Lon: to.Lon + reach*(to.Lon-from.Lon)}
		}
		pairs = append(pairs, [2]road.Point{beyond(h.to, h.from), beyond(h.from, h.to)}, [2]road.Point{anywhere(in.hops), anywhere(in.hops)})
	}
	return pairs
}

// patrol yields a verdict on each route that it finds: an offence, or "".
func (in *inspector) patrol(t *testing.T, network *road.Network, count int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, pair := range in.temptations(count) {
			route, err := network.Find(t.Context(), pair[0], pair[1])
			if _, far := errors.AsType[*road.FarError](err); far || errors.Is(err, astar.ErrNoPath) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			offence := in.offence(route)
			if offence != "" {
				offence += fmt.Sprintf(", from %v to %v", pair[0], pair[1])
			}
			if !yield(offence) {
				return
			}
		}
	}
}

func decodeExtract(t *testing.T, name string, profile road.Profile) *road.Network {
	t.Helper()
	file, err := os.Open(shared.Path(t, "osm/"+name))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // only read from
	network, err := osm.Decode(t.Context(), file, profile, nil)
	if err != nil {
		t.Fatal(err)
	}
	return network
}

func TestRoutesOnRealMapsAreLegal(t *testing.T) {
	names := []string{"bautzen.osm", "helsinki.osm.pbf", "baltimore.osm.pbf", "north-bayreuth.osm.gz", "liechtenstein.osm.pbf"}
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			raw := osmtest.Read(shared.Path(t, "osm/"+name))
			for _, profile := range []road.Profile{road.Car(), road.Bike(), road.Foot()} {
				verdicts := slices.Collect(newInspector(raw, laws[profile.Name]).patrol(t, decodeExtract(t, name, profile), *temptations))
				routes, offences := len(verdicts), slices.DeleteFunc(verdicts, func(v string) bool { return v == "" })
				t.Logf("%s: %d routes", profile.Name, routes)
				if len(offences) > 0 || routes < *temptations {
					t.Errorf("%s: %d offences on %d routes\n%s", profile.Name, len(offences), routes, strings.Join(offences[:min(len(offences), 5)], "\n"))
				}
			}
		})
	}
}

// The inspector must catch a driver from whom one kind of rule was kept.
func TestInspectorCatchesEachOffence(t *testing.T) {
	if testing.Short() {
		t.Skip("reads a large extract")
	}
	raw := osmtest.Read(shared.Path(t, "osm/liechtenstein.osm.pbf"))
	in := newInspector(raw, laws["car"])
	for _, c := range []struct{ hidden, offence string }{
		{"oneway", "oneway"}, {"barrier", "barrier"}, {"no", "closed"}, {"private destination", "private"}, {"via-node", "turn"}, {"via-way", "turn"},
	} {
		hide := func(tags road.Tags) road.Tags {
			return slices.DeleteFunc(slices.Clone(tags), func(t road.Tag) bool { return t.Key == c.hidden || among(t.Value, c.hidden) })
		}
		b, err := road.NewBuilder(road.Car())
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range raw.Ways {
			if b.Wants(w.Tags) {
				b.AddWay(road.Way{ID: w.ID, Nodes: w.Nodes, Tags: hide(w.Tags)})
			}
		}
		for _, r := range raw.Relations {
			viaWay := slices.ContainsFunc(r.Members, func(m road.Member) bool { return m.Role == "via" && m.IsWay })
			if viaWay && c.hidden != "via-way" || !viaWay && c.hidden != "via-node" {
				b.AddRelation(r)
			}
		}
		for _, n := range raw.Nodes {
			b.AddNode(road.Node{ID: n.ID, Point: n.Point, Tags: hide(n.Tags)})
		}
		network, err := b.Build(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		caught := false
		for verdict := range in.patrol(t, network, 150) {
			if caught = strings.HasPrefix(verdict, c.offence); caught {
				break
			}
		}
		if !caught {
			t.Errorf("with %s hidden, the inspector finds no such offence", c.hidden)
		}
	}
}
