package road_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/road"
)

// From s to g, the way amb is direct, and acdb is a detour.
const bypass = `
s a m b g
  c   d`

const direct, detour = "sambg", "sacdbg"

func withShortcut(shortcut string, more ...string) sketch {
	return sketch{bypass, append([]string{"amb " + shortcut, "sa", "bg", "acdb"}, more...)}
}

// expect checks the route between the first and last of some letters, with and without an index. A lone "-" between them is no route.
func expect(t *testing.T, s sketch, profile string, want string, options road.Options) {
	t.Helper()
	rules := must(road.ProfileNamed(profile))
	rules.Shortest = true
	n := s.network(t, rules)
	for _, n := range []*road.Network{n, must(n.Prepare(t.Context(), nil))} {
		route, err := n.FindWith(t.Context(), s.at(rune(want[0])), s.at(rune(want[len(want)-1])), options)
		got := s.spell(route.Path)
		if errors.Is(err, astar.ErrNoPath) {
			got, err = want[:1]+"-"+want[len(want)-1:], nil
		}
		if got != want || err != nil {
			t.Errorf("%s on %q: got %s, %v; want %s", profile, s.elements, got, err, want)
		}
	}
}

func reversed(letters string) string {
	runes := []rune(letters)
	slices.Reverse(runes)
	return string(runes)
}

func TestWhoMayTakeAWay(t *testing.T) {
	// For car, bike and foot: = both directions, > forwards, < backwards, x neither.
	for tags, who := range map[string]string{
		"":                      "===",
		"access=no":             "xxx",
		"access=no foot=yes":    "xx=",
		"access=no vehicle=yes": "==x",
		"access=yes vehicle=no bicycle=designated":                       "x==",
		"vehicle=yes motor_vehicle=no":                                   "x==",
		"access=no motor_vehicle=no motorcar=yes":                        "=xx",
		"motor_vehicle=agricultural;forestry":                            "x==",
		"motor_vehicle=agricultural;~yes":                                "===",
		"access=no motorcar=unknown":                                     "xxx",
		"hgv=no motorcycle=no":                                           "===",
		"access=private":                                                 "xxx",
		"motor_vehicle=destination":                                      "x==",
		"access=customers foot=permissive":                               "xx=",
		"bicycle=use_sidepath":                                           "=x=",
		"bicycle=use_sidepath oneway=yes":                                ">x=",
		"bicycle:backward=use_sidepath oneway=yes":                       ">>=",
		"access=employees":                                               "xxx",
		"access:motor_vehicle=no":                                        "x==",
		"construction=yes motor_vehicle=yes bicycle=designated foot=yes": "xxx",
		"oneway=yes cycleway:left=separate cycleway:left:oneway=no":      ">>=",
		"oneway=-1 cycleway:right:oneway=-1":                             "<<=",
		"bicycle=dismount":                                               "===",
		"motor_vehicle:backward=no":                                      ">==",
		"vehicle:forward=destination":                                    "<<=",
		"oneway=yes":                                                     ">>=",
		"oneway=-1":                                                      "<<=",
		"oneway=reversible":                                              "xx=",
		"oneway=alternating":                                             "===",
		"oneway=yes oneway:bicycle=no":                                   ">==",
		"oneway=-1 cycleway=opposite_lane":                               "<==",
		"oneway=yes cycleway:left:oneway=-1":                             ">==",
		"oneway=yes bicycle:backward=yes":                                ">==",
		"oneway=yes bicycle=yes motor_vehicle=yes":                       ">>=",
		"oneway:motor_vehicle=yes":                                       ">==",
		"oneway:foot=yes":                                                "==>",
		"junction=roundabout":                                            ">>=",
		"junction=circular oneway=no":                                    "===",
		"highway=motorway":                                               ">xx",
		"highway=motorway_link":                                          ">xx",
		"highway=motorway oneway=no access=yes":                          "=xx",
		"highway=motorway bicycle=yes":                                   ">>x",
		"highway=trunk motorroad=yes":                                    "=xx",
		"highway=footway":                                                "xx=",
		"highway=footway access=yes":                                     "xx=",
		"highway=footway bicycle=yes":                                    "x==",
		"highway=pedestrian motor_vehicle=yes":                           "=x=",
		"highway=cycleway":                                               "x==",
		"highway=cycleway foot=no":                                       "x=x",
		"highway=path":                                                   "x==",
		"highway=track":                                                  "x==",
		"highway=track motorcar=yes":                                     "===",
		"highway=steps":                                                  "xx=",
		"highway=construction construction=primary":                      "xxx",
		"highway=construction man_made=pier":                             "xxx",
		"highway=proposed":                                               "xxx",
		"highway=primary construction=yes":                               "xxx",
		"highway=primary construction=minor":                             "===",
		"highway=service service=emergency_access":                       "x==",
		"route=ferry":                                                    "===",
		"route=ferry foot=yes":                                           "x==",
		"route=ferry foot=yes motorcar=yes":                              "===",
		"route=ferry motor_vehicle=no bicycle=no":                        "xx=",
	} {
		for i, profile := range []string{"car", "bike", "foot"} {
			takes := map[bool]string{true: direct, false: detour}
			expect(t, withShortcut(tags), profile, takes[strings.ContainsRune("=>", rune(who[i]))], road.Options{})
			expect(t, withShortcut(tags), profile, reversed(takes[strings.ContainsRune("=<", rune(who[i]))]), road.Options{})
		}
	}
}

func TestWhoMayPassABarrier(t *testing.T) {
	for tags, who := range map[string]string{
		"barrier=bollard":                      "x==",
		"barrier=bollard motor_vehicle=yes":    "===",
		"barrier=bollard bicycle=no":           "xx=",
		"barrier=gate":                         "===",
		"barrier=gate access=no foot=yes":      "xx=",
		"barrier=gate access=private":          "xxx",
		"barrier=gate locked=yes":              "xxx",
		"barrier=lift_gate motorcar=no":        "x==",
		"barrier=toll_booth":                   "===",
		"barrier=stile":                        "xx=",
		"barrier=wall":                         "xxx",
		"barrier=something_new":                "x==",
		"highway=crossing bicycle=no foot=yes": "===",
	} {
		for i, profile := range []string{"car", "bike", "foot"} {
			expect(t, withShortcut("", "m "+tags), profile, map[byte]string{'=': direct, 'x': detour}[who[i]], road.Options{})
		}
	}
}

func TestPrivateWaysServeOnlyTheEnds(t *testing.T) {
	for _, tags := range []string{"access=private", "motor_vehicle=destination"} {
		for _, want := range []string{"sam", "mbg", detour} {
			expect(t, withShortcut(tags), "car", want, road.Options{})
		}
		expect(t, withShortcut(tags), "car", "s-g", road.Options{AvoidWays: []int64{4}})
		expect(t, withShortcut(tags), "car", direct, road.Options{Via: []road.Point{withShortcut("").at('m')}})
	}
	// The public street xy lies behind a private drive, or a private gate.
	const estate = `
s         a         g
          b
          x
          y`
	for _, entrance := range [][]string{{"ab", "bx access=private"}, {"abx", "b barrier=gate access=private"}} {
		s := sketch{estate, append([]string{"sag", "xy"}, entrance...)}
		expect(t, s, "car", "sabxy", road.Options{})
		expect(t, s, "car", "yxbag", road.Options{})
	}
}

func TestAStopBesideAPrivateWayDoesNotOpenIt(t *testing.T) {
	for _, tags := range []string{"access=private", "highway=track"} {
		s := withShortcut(tags)
		for _, want := range []string{"acdbg", "sacdb", "acdb"} {
			expect(t, s, "car", want, road.Options{})
		}
		expect(t, s, "car", detour, road.Options{Via: []road.Point{s.at('a'), s.at('b')}})
	}
}

func TestAPrivateWayEndsAtAPublicStreet(t *testing.T) {
	// The private way smbg crosses the public street at m and at b.
	s := sketch{`
s m b g
  c d
  e         f`, []string{"smbg access=private", "mcdb", "cef"}}
	expect(t, s, "car", "smcdbg", road.Options{})
}

func TestPublicStreetsThatOnlyAPrivateWayLeaves(t *testing.T) {
	s := sketch{`
s         a    b         g
          x  m y`, []string{"sabg", "ax oneway=yes", "xmy", "yb access=private"}}
	expect(t, s, "car", "xmybas", road.Options{})
	expect(t, s, "car", "saxm", road.Options{})
}

func TestTheWayToAFerryIsPublic(t *testing.T) {
	s := sketch{"s         a b     c d         g", []string{"sa", "ab access=customers", "bc route=ferry", "cd access=customers", "dg"}}
	expect(t, s, "car", "sabcdg", road.Options{})
	expect(t, s, "car", "gdcbas", road.Options{})
}

func TestTurnRestrictions(t *testing.T) {
	const crossing = `
    n  p
w   x  e

    s`
	streets := []string{"wx", "xe", "sx", "xn", "np", "pe"}
	for _, c := range []struct {
		restriction, profile string
		routes               []string
	}{
		{"sx>x>xe restriction=no_right_turn", "car", []string{"sxnpe", "sxw", "sxn", "exs", "wxe"}},
		{"sx>x>xe restriction=no_right_turn", "bike", []string{"sxnpe"}},
		{"sx>x>xe restriction=no_right_turn", "foot", []string{"sxe"}},
		{"sx>x>xe restriction=no_right_turn except=psv;bicycle", "bike", []string{"sxe"}},
		{"sx>x>xe restriction=no_right_turn except=psv;bicycle", "car", []string{"sxnpe"}},
		{"sx>x>xe restriction=no_right_turn except=motorcar", "car", []string{"sxe"}},
		{"sx>x>xe restriction:hgv=no_right_turn", "car", []string{"sxe"}},
		{"sx>x>xe type=restriction:hgv restriction=no_right_turn", "car", []string{"sxe"}},
		{"sx>x>xe type=restriction:motorcar restriction=no_right_turn", "car", []string{"sxnpe"}},
		{"sx>x>xe restriction:bicycle=no_right_turn", "bike", []string{"sxnpe"}},
		{"sx>x>xe restriction:bicycle=no_right_turn", "car", []string{"sxe"}},
		{"sx>x>xe restriction=no_right_turn_on_red", "car", []string{"sxe"}},
		{"sx>x>xn restriction=only_straight_on", "car", []string{"sxn", "sxnpe", "sxnpexw", "wxe"}},
		{"sx>x>gone restriction=only_straight_on", "car", []string{"sxe"}},
		{"sx>xn>np restriction=no_right_turn", "car", []string{"sxep", "sxn", "wxn"}},
		{"sx>xn>np>pe restriction=only_right_turn", "car", []string{"sxnpe", "sxnpexw"}},
		{"sx>np>xn>pe restriction=only_right_turn", "car", []string{"sxnpe"}},
	} {
		for _, want := range c.routes {
			expect(t, sketch{crossing, append(slices.Clone(streets), c.restriction)}, c.profile, want, road.Options{})
		}
	}

	// The restriction binds only those who come from its first way.
	const ladder = `
s a b g
  t u
      v`
	s := sketch{ladder, []string{"sa", "ab", "bg", "ta", "bu", "uvg", "sa>ab>bg restriction=no_straight_on"}}
	expect(t, s, "car", "sabuvg", road.Options{})
	expect(t, s, "car", "tabg", road.Options{})
	between := road.Point{Lat: s.at('a').Lat, Lon: (s.at('a').Lon + s.at('b').Lon) / 2}
	expect(t, s, "car", "sa?buvg", road.Options{Via: []road.Point{between}, KeepHeading: true})
	expect(t, s, "car", "sabuvg", road.Options{Via: []road.Point{s.at('b')}, KeepHeading: true})

	// The way wxe was not split at the junction, so the name of the turn tells which half is meant.
	unsplit := sketch{crossing, []string{"wxe", "sx", "xn", "np", "pe", "sx>x>wxe restriction=no_right_turn"}}
	expect(t, unsplit, "car", "sxnpe", road.Options{})
	expect(t, unsplit, "car", "sxw", road.Options{})
}

func TestNoNeedlessUTurns(t *testing.T) {
	// With the left turn at x forbidden, turning round at k would be shortest.
	const block = `
      n  p
      k
w     x  e
      s`
	streets := []string{"wx", "xe", "sx", "xk", "kn", "sx>x>wx restriction=no_left_turn", "sx>x>xe restriction=no_right_turn"}
	expect(t, sketch{block, append(slices.Clone(streets), "npe")}, "car", "sxknpexw", road.Options{})
	expect(t, sketch{block, streets}, "car", "sxknkxw", road.Options{})
	expect(t, sketch{block, append(slices.Clone(streets), "kn>n>kn restriction=no_u_turn")}, "car", "s-w", road.Options{MaxSnap: new(10.0)})

	s := withShortcut("")
	expect(t, s, "car", "amac", road.Options{Via: []road.Point{s.at('m')}})
	expect(t, s, "car", "ambdc", road.Options{Via: []road.Point{s.at('m')}, KeepHeading: true})
}

func TestMissingNodesBreakAWay(t *testing.T) {
	expect(t, sketch{bypass, []string{"sazbg", "acdb"}}, "car", detour, road.Options{})
	expect(t, sketch{bypass, []string{"ysambgz"}}, "car", direct, road.Options{})
}

func TestSpeeds(t *testing.T) {
	for _, c := range []struct {
		profile, tags   string
		forth, backward float64
	}{
		{"car", "highway=primary", 65, 65},
		{"car", "highway=primary maxspeed=30", 30, 30},
		{"car", "highway=primary maxspeed=30~mph", 48.28032, 48.28032},
		{"car", "maxspeed=10~knots", 18.52, 18.52},
		{"car", "highway=primary maxspeed=70;50", 50, 50},
		{"car", "highway=primary maxspeed=DE:zone:30", 30, 30},
		{"car", "highway=primary maxspeed=RO:urban", 50, 50},
		{"car", "maxspeed=walk", 7, 7},
		{"car", "highway=primary maxspeed=none", 130, 130},
		{"car", "maxspeed=signals", 25, 25},
		{"car", "maxspeed=0", 25, 25},
		{"car", "highway=primary maxspeed=80 maxspeed:backward=60", 80, 60},
		{"car", "highway=primary maxspeed:forward=40", 40, 65},
		{"car", "maxspeed=100", 40, 40}, // a lane is no faster for want of a sign
		{"car", "highway=primary maxspeed=80 surface=gravel", 40, 40},
		{"bike", "maxspeed=80", 16, 16},
		{"bike", "maxspeed=10", 10, 10},
		{"bike", "bicycle=dismount", 5, 5},
		{"foot", "highway=steps", 2.5, 2.5},
	} {
		s := sketch{"a b", []string{"ab " + c.tags}}
		n := s.network(t, must(road.ProfileNamed(c.profile)))
		for ends, want := range map[[2]rune]float64{{'a', 'b'}: c.forth, {'b', 'a'}: c.backward} {
			if route := must(n.Find(t.Context(), s.at(ends[0]), s.at(ends[1]))); math.Abs(route.Meters/route.Seconds*3.6-want) > 1e-4 {
				t.Errorf("%+v, %c: got %v km/h", c, ends, route.Meters/route.Seconds*3.6)
			}
		}
	}
	for duration, want := range map[string]float64{"20": 1200, "01:15": 4500, "00:02:30": 150, "PT1H5M": 3900} {
		s := sketch{"a  b  c\n   d", []string{"abc route=ferry duration=" + duration, "bd"}}
		if route := must(s.network(t, road.Car()).Find(t.Context(), s.at('a'), s.at('c'))); math.Abs(route.Seconds-want) > 0.01 {
			t.Errorf("a ferry of %s takes %v s", duration, route.Seconds)
		}
	}
}

func TestFastestIsNotShortest(t *testing.T) {
	s := withShortcut("maxspeed=5")
	n := s.network(t, road.Car())
	fastest := must(n.Find(t.Context(), s.at('s'), s.at('g')))
	shortest := must(must(n.Reweight(t.Context(), true)).Find(t.Context(), s.at('s'), s.at('g')))
	if s.spell(fastest.Path) != detour || fastest.Cost != fastest.Seconds || s.spell(shortest.Path) != direct || shortest.Cost != shortest.Meters {
		t.Errorf("fastest %+v, shortest %+v", fastest, shortest)
	}
}

func TestAvoiding(t *testing.T) {
	around := func(p road.Point, degrees float64) []road.Point {
		return []road.Point{{p.Lat - degrees, p.Lon - degrees}, {p.Lat - degrees, p.Lon + degrees}, {p.Lat + degrees, p.Lon + degrees}, {p.Lat + degrees, p.Lon - degrees}}
	}
	s := withShortcut("")
	m := s.at('m')
	offNode := road.Point{Lat: m.Lat, Lon: m.Lon + 0.0005}
	for want, polygons := range map[string][]road.Polygon{
		detour:           {{around(m, 0.0001)}},
		reversed(detour): {{around(offNode, 0.00001)}},
		"sam":            {{around(offNode, 0.00001)}},
		"gbdcam":         {{around(offNode, 0.00001)}},
		direct:           {{around(m, 0.1), around(m, 0.01)}},
		"s-g":            {{around(m, 0.1)}, {around(m, 0.01)}},
		"g-s":            {{around(s.at('a'), 0.0001)}},
	} {
		expect(t, s, "car", want, road.Options{Avoid: must(road.NewArea(polygons...))})
	}
	for tags, options := range map[string]road.Options{
		"":                 {AvoidWays: []int64{1, 999}},
		"highway=motorway": {AvoidMotorways: true},
		"toll=yes":         {AvoidTolls: true},
		"route=ferry":      {AvoidFerries: true},
	} {
		expect(t, withShortcut(tags), "car", detour, options)
	}
	expect(t, withShortcut("toll=yes toll:motorcar=no"), "car", direct, road.Options{AvoidTolls: true, AvoidFerries: true, AvoidMotorways: true})

	n := s.network(t, road.Car())
	for factor, want := range map[float64]string{1.5: direct, 3: detour} {
		if route := must(n.FindWith(t.Context(), s.at('s'), s.at('g'), road.Options{Slow: map[int64]float64{1: factor}})); s.spell(route.Path) != want {
			t.Errorf("slowed by %v: got %s", factor, s.spell(route.Path))
		}
	}
}

func TestSnapping(t *testing.T) {
	s := sketch{`
a                   b
          x y
          p

          i j`, []string{"ab", "xy"}}
	n := s.network(t, road.Car())
	if route := must(n.Find(t.Context(), s.at('p'), s.at('b'))); s.spell(route.Path) != "?b" || math.Abs(route.Legs[0].From.Meters-222.4) > 0.1 {
		t.Errorf("from beside an island: %+v", route)
	}
	expect(t, s, "car", "xy", road.Options{})
	if snaps := must(n.Nearest(s.at('p'), 5, road.Options{})); len(snaps) != 1 || snaps[0].Way != 1 {
		t.Errorf("nearest: %+v", snaps)
	}

	for p, want := range map[road.Point]string{
		{10.05, 20}:     "latitude 10.05, longitude 20 is 5.7 km from the nearest street for the car profile, and the limit is 1.0 km",
		{20, 10}:        "latitude and longitude look swapped",
		{120, 10}:       "not on the Earth",
		{math.NaN(), 0}: "not on the Earth",
	} {
		if _, err := n.Find(t.Context(), p, s.at('b')); !errors.Is(err, astar.ErrInvalid) || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%v: got %v", p, err)
		}
	}
}

func TestSnappingPrefersStreetsThatOneCanStepOnto(t *testing.T) {
	const drawing = `
a         b
c         d`
	for _, tags := range []string{"route=ferry", "tunnel=yes"} {
		s := sketch{drawing, []string{"ab " + tags, "acdb"}}
		p := road.Point{Lat: s.at('a').Lat - 0.0002, Lon: (s.at('a').Lon + s.at('b').Lon) / 2}
		if route := must(s.network(t, road.Car()).Find(t.Context(), p, s.at('d'))); route.Legs[0].From.Way != 2 {
			t.Errorf("from beside %s: got %+v", tags, route.Legs[0].From)
		}
	}
}

func TestPointsAtAnAvoidedArea(t *testing.T) {
	s := sketch{`
a     m     b
      p`, []string{"ab"}}
	m, p, b := s.at('m'), s.at('p'), s.at('b')
	options := road.Options{Avoid: must(road.NewArea(road.Polygon{{
		{m.Lat - 0.0005, m.Lon - 0.001}, {m.Lat - 0.0005, m.Lon + 0.0005}, {m.Lat + 0.0005, m.Lon + 0.0005}, {m.Lat + 0.0005, m.Lon - 0.001},
	}}))}
	n := s.network(t, road.Car())
	route := must(n.FindWith(t.Context(), p, b, options))
	if gap := route.Path[0].Distance(road.Point{Lat: m.Lat, Lon: m.Lon + 0.0005}); gap > 1 {
		t.Errorf("the route begins %v m from the edge of the area", gap)
	}
	table := must(n.CostTable(t.Context(), []road.Point{p, m}, []road.Point{b}, options))
	if math.Abs(table[0][0]-route.Cost) > 1e-9 || !math.IsInf(table[1][0], 1) {
		t.Errorf("the table is %v, and the route costs %v", table, route.Cost)
	}
}
