package road_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/road"
)

// A town is a random grid of one-block ways, with oneways and forbidden runs of nodes.
type town struct {
	side      int
	ways      map[[2]int]int64 // by the nodes of each direction that is open
	forbidden [][]int
}

func (t *town) at(node int) road.Point {
	return road.Point{Lat: float64(480_000+10*(node/t.side)+node%3) / 1e4, Lon: float64(110_000+15*(node%t.side)+node%4) / 1e4}
}

func newTown(random *rand.Rand) (*town, *road.Builder) {
	t := &town{side: 3 + random.IntN(3), ways: map[[2]int]int64{}}
	profile := road.Car()
	profile.Shortest, profile.UTurn.Meters = true, 70
	b := must(road.NewBuilder(profile))
	for a := range t.side * t.side {
		for _, c := range []int{a + 1, a + t.side} {
			if c >= t.side*t.side || c == a+1 && c%t.side == 0 || random.IntN(8) == 0 {
				continue
			}
			id, oneway := int64(100*a+c), []string{"no", "no", "no", "yes", "-1"}[random.IntN(5)]
			b.AddWay(road.Way{ID: id, Nodes: []int64{int64(a), int64(c)}, Tags: road.Tags{{"highway", "residential"}, {"oneway", oneway}}})
			if oneway != "-1" {
				t.ways[[2]int{a, c}] = id
			}
			if oneway != "yes" {
				t.ways[[2]int{c, a}] = id
			}
		}
	}
	for range 3 * t.side {
		run := []int{random.IntN(t.side * t.side)}
		for length := 3 + random.IntN(3); len(run) < length; {
			next := slices.DeleteFunc(t.neighbors(run[len(run)-1]), func(node int) bool { return slices.Contains(run, node) })
			if len(next) == 0 {
				break
			}
			run = append(run, next[random.IntN(len(next))])
		}
		if len(run) < 3 {
			continue
		}
		var members []road.Member
		for i := range len(run) - 1 {
			members = append(members, road.Member{ID: t.ways[[2]int(run[i:])], IsWay: true, Role: "via"})
		}
		members[0].Role, members[len(members)-1].Role = "from", "to"
		if len(run) == 3 {
			members = append(members, road.Member{ID: int64(run[1]), Role: "via"})
		}
		b.AddRelation(road.Relation{Members: members, Tags: road.Tags{{"type", "restriction"}, {"restriction", "no_entry"}}})
		t.forbidden = append(t.forbidden, run)
	}
	for node := range t.side * t.side {
		b.AddNode(road.Node{ID: int64(node), Point: t.at(node)})
	}
	return t, b
}

func (t *town) neighbors(node int) []int {
	return slices.DeleteFunc([]int{node - t.side, node - 1, node + 1, node + t.side}, func(next int) bool { return t.ways[[2]int{node, next}] == 0 })
}

// cost is Bellman-Ford over the last four nodes of a route, which is as far back as any rule looks.
func (t *town) cost(from, to int, avoided int64) float64 {
	type tail = [4]int
	best, least := map[tail]float64{{-1, -1, -1, from}: 0}, math.Inf(1)
	for queue := []tail{{-1, -1, -1, from}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at[3] == to {
			least = min(least, best[at])
		}
		legal := slices.DeleteFunc(t.neighbors(at[3]), func(next int) bool {
			route := slices.Concat(at[:], []int{next})
			return slices.ContainsFunc(t.forbidden, func(run []int) bool { return slices.Equal(run, route[5-len(run):]) })
		})
		for _, next := range legal {
			cost, then := best[at]+t.at(at[3]).Distance(t.at(next)), tail{at[1], at[2], at[3], next}
			if next == at[2] {
				cost += 70
			}
			if old, seen := best[then]; (next != at[2] || len(legal) == 1) && t.ways[[2]int{at[3], next}] != avoided && (!seen || cost < old) {
				best[then], queue = cost, append(queue, then)
			}
		}
	}
	return least
}

func TestTownsAgainstAPlainSearch(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 7))
		town, builder := newTown(random)
		plain := must(builder.Build(t.Context()))
		stored := must(road.Load(must(must(plain.Prepare(t.Context(), nil)).AppendBinary(nil))))
		for range 10 {
			from, to, closed := random.IntN(town.side*town.side), random.IntN(town.side*town.side), random.IntN(town.side*town.side)
			options, avoided := road.Options{MaxSnap: new(1.0)}, town.ways[[2]int{closed, closed + 1}]
			if avoided != 0 {
				options.AvoidWays = []int64{avoided}
			}
			want := town.cost(from, to, avoided)
			for _, n := range []*road.Network{plain, stored} {
				route, err := n.FindWith(t.Context(), town.at(from), town.at(to), options)
				if _, far := errors.AsType[*road.FarError](err); far && (from == to || math.IsInf(want, 1)) {
					continue
				}
				if got := costOrInf(route, err); got != want && !(math.Abs(got-want) < 1e-3) {
					t.Fatalf("seed %d, %d to %d without way %d: got %v, %v; want %v", seed, from, to, avoided, got, err, want)
				}
			}
		}
	}
}

func costOrInf(route road.Result, err error) float64 {
	if errors.Is(err, astar.ErrNoPath) {
		return math.Inf(1)
	}
	if err != nil {
		return math.NaN()
	}
	return route.Cost
}

func openNetwork(t testing.TB, name string, profile road.Profile) *road.Network {
	t.Helper()
	file := must(os.Open(name))
	defer func() { _ = file.Close() }()
	return must(osm.Decode(t.Context(), file, profile, nil))
}

// scatter returns points near streets, some of them at junctions, and the ids of those streets.
func scatter(n *road.Network, random *rand.Rand, count int) (points []road.Point, ways []int64) {
	var all []road.Street
	for street := range n.Streets(n.Bounds()) {
		street.Points = slices.Clone(street.Points)
		all = append(all, street)
	}
	for range count {
		street := all[random.IntN(len(all))]
		p := street.Points[random.IntN(len(street.Points))]
		if random.IntN(3) > 0 {
			p.Lat, p.Lon = p.Lat+random.NormFloat64()/5e3, p.Lon+random.NormFloat64()/5e3
		}
		points, ways = append(points, p), append(ways, street.Way)
	}
	return points, ways
}

func diamond(p road.Point, degrees float64) road.Polygon {
	return road.Polygon{{{p.Lat - degrees, p.Lon}, {p.Lat, p.Lon + degrees}, {p.Lat + degrees, p.Lon}, {p.Lat, p.Lon - degrees}}}
}

// checkRoute returns what is wrong with a route's own figures, and with its distance from a diamond.
func checkRoute(route road.Result, centre road.Point, degrees float64) error {
	var meters float64
	for i, p := range route.Path[1:] {
		q := route.Path[i]
		meters += p.Distance(q)
		for t := 0.0; t <= 1; t += 0.125 {
			if math.Abs(p.Lat+t*(q.Lat-p.Lat)-centre.Lat)+math.Abs(p.Lon+t*(q.Lon-p.Lon)-centre.Lon) < degrees-1e-6 {
				return fmt.Errorf("it enters the avoided area near %v", p)
			}
		}
	}
	if math.Abs(meters-route.Meters) > 0.5 {
		return fmt.Errorf("its line is %v m, and it claims %v", meters, route.Meters)
	}
	for i, part := range route.Ways {
		if meters -= part.Meters; i > 0 && part.ID == route.Ways[i-1].ID {
			return fmt.Errorf("it lists way %d twice in a row", part.ID)
		}
	}
	if math.Abs(meters) > 0.5 {
		return fmt.Errorf("its ways leave out %v m", meters)
	}
	at := 0
	for _, leg := range route.Legs {
		if route.Path[at] != leg.From.Point {
			return fmt.Errorf("a leg begins at %v, not %v", route.Path[at], leg.From.Point)
		}
		for _, step := range leg.Steps {
			if step.First != at {
				return fmt.Errorf("the step %+v should begin at %d", step, at)
			}
			at = step.Last
		}
		if route.Path[at] != leg.To.Point {
			return fmt.Errorf("a leg ends at %v, not %v", route.Path[at], leg.To.Point)
		}
	}
	return nil
}

func checkEnginesAgree(t *testing.T, plain *road.Network, trials int) {
	t.Helper()
	prepared, random := must(plain.Prepare(t.Context(), nil)), rand.New(rand.NewPCG(1, 2))
	box := plain.Bounds()
	for range trials {
		points, ways := scatter(plain, random, 40)
		var options road.Options
		var degrees float64
		centre := points[3]
		if first, err := prepared.Find(t.Context(), points[0], points[1]); err == nil {
			centre = first.Path[len(first.Path)/2]
			ways = append(ways, must(plain.Nearest(centre, 1, road.Options{}))[0].Way)
		}
		switch random.IntN(6) {
		case 0, 1:
			degrees = random.Float64() * (box.NorthEast.Lat - box.SouthWest.Lat) / 60
			options.Avoid = must(road.NewArea(diamond(centre, degrees)))
		case 2:
			options.AvoidWays, options.AvoidMotorways = ways[30:], true
		case 3:
			options.Slow = map[int64]float64{ways[0]: 3, ways[1]: 2, ways[len(ways)-1]: 10}
		}
		table, tableErr := prepared.CostTable(t.Context(), points[:1], points[1:2], options)
		if random.IntN(3) == 0 {
			options.Via, options.KeepHeading, table = points[4:5+random.IntN(2)], random.IntN(2) == 0, nil
		}

		dijkstra := options
		dijkstra.Algorithm = astar.Dijkstra
		want := costOrInf(plain.FindWith(t.Context(), points[0], points[1], dijkstra))
		agrees := func(cost float64) bool { return cost == want || math.Abs(cost-want) <= 1e-9*want }
		if table != nil && tableErr == nil && !agrees(table[0][0]) {
			t.Fatalf("%v to %v with %+v: the table has %v; want %v", points[0], points[1], options, table, want)
		}
		for _, n := range []*road.Network{plain, prepared} {
			route, err := n.FindWith(t.Context(), points[0], points[1], options)
			if !agrees(costOrInf(route, err)) || err == nil && !route.Optimal {
				t.Fatalf("%v to %v with %+v: %s has %v, %v; want %v", points[0], points[1], options, route.Engine, route.Cost, err, want)
			}
			if err == nil {
				if err := checkRoute(route, centre, degrees); err != nil {
					t.Fatalf("%v to %v with %+v: %v", points[0], points[1], options, err)
				}
			}
		}
	}
}

func TestRouteTablesAgreeWithRoutes(t *testing.T) {
	for i, profile := range []road.Profile{road.Car(), road.Car(), road.Bike(), road.Foot()} {
		profile.Shortest = i == 1
		plain := openNetwork(t, sampleTown, profile)
		points, ways := scatter(plain, rand.New(rand.NewPCG(uint64(i), 3)), 12)
		points = append(points, points[0], road.Point{Lat: points[1].Lat + 1e-4, Lon: points[1].Lon})
		for _, n := range []*road.Network{plain, must(plain.Prepare(t.Context(), nil))} {
			for _, options := range []road.Options{{Slow: map[int64]float64{ways[0]: 3, ways[1]: 2}}, {}, {AvoidWays: ways[8:]}} {
				meters, seconds, err := n.RouteTable(t.Context(), points, points, options)
				if err != nil {
					t.Fatal(err)
				}
				for pair := range len(points) * len(points) {
					from, to := pair/len(points), pair%len(points)
					want, err := plain.FindWith(t.Context(), points[from], points[to], options)
					if err != nil {
						want.Meters, want.Seconds = math.Inf(1), math.Inf(1)
					}
					if m, s := meters[from][to], seconds[from][to]; math.Abs(m-want.Meters) > 1e-6 || math.Abs(s-want.Seconds) > 1e-6 {
						t.Fatalf("%s, %v to %v with %+v: %v m and %v s, want %v and %v", profile.Name, points[from], points[to], options, m, s, want.Meters, want.Seconds)
					}
				}
			}
		}
	}
}

const sampleTown = "../examples/samples/town.osm"

func TestEnginesAgreeWithDijkstra(t *testing.T) {
	for _, profile := range []road.Profile{road.Car(), road.Bike(), road.Foot()} {
		t.Run(profile.Name, func(t *testing.T) {
			profile.Shortest = profile.Name == "bike"
			checkEnginesAgree(t, openNetwork(t, sampleTown, profile), 300)
			if !testing.Short() {
				checkEnginesAgree(t, openNetwork(t, shared.Path(t, "osm/liechtenstein.osm.pbf"), profile), 100)
			}
		})
	}
}

func TestLimitsGiveAPartialRoute(t *testing.T) {
	s := withShortcut("")
	n := s.network(t, road.Car())
	for _, limits := range []astar.Limits{{Expansions: new(1)}, {Cost: new(20.0)}} {
		route, err := n.FindWith(t.Context(), s.at('s'), s.at('g'), road.Options{Limits: limits})
		if !errors.Is(err, astar.ErrLimit) || route.Optimal || len(route.Path) > 2 {
			t.Errorf("got %+v, %v", route, err)
		}
	}
}

func TestWarmSearcherAllocatesNothing(t *testing.T) {
	n := must(openNetwork(t, sampleTown, road.Car()).Prepare(t.Context(), nil))
	points, _ := scatter(n, rand.New(rand.NewPCG(3, 4)), 3)
	searcher, options := n.NewSearcher(), road.Options{Via: points[2:]}
	want := must(n.FindWith(t.Context(), points[0], points[1], options))
	var got road.Result
	if allocations := testing.AllocsPerRun(5, func() { got = must(searcher.Find(t.Context(), points[0], points[1], options)) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

// FuzzLoad gives the loader what a checksum would otherwise keep from it.
func FuzzLoad(f *testing.F) {
	s := withShortcut("access=private", "sa>acdb>bg restriction=no_left_turn")
	f.Add(must(must(s.network(f, road.Car()).Prepare(f.Context(), nil)).AppendBinary(nil)))
	f.Fuzz(func(t *testing.T, data []byte) {
		n, err := road.Load(slices.Clone(data))
		if err != nil {
			if !errors.Is(err, astar.ErrInvalid) {
				t.Fatal(err)
			}
			return
		}
		for _, options := range []road.Options{{}, {Via: []road.Point{s.at('m')}, AvoidWays: []int64{4}}} {
			_, _ = n.FindWith(t.Context(), s.at('s'), s.at('g'), options)
		}
		_, _ = n.CostTable(t.Context(), []road.Point{s.at('m')}, []road.Point{s.at('g')}, road.Options{})
	})
}
