package road

import (
	"fmt"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

// DefaultMaxSnap is how many metres a point may be from a usable street.
const DefaultMaxSnap = 1000

// In metres:
const (
	networkNear = 500 // how much further a point on an island may be moved, to the main network
	surfaceNear = 100 // and a point above a tunnel, to a street in the open
	onTheLine   = 1
)

// MaxNearest is the most places that [Network.Nearest] returns.
const MaxNearest = 1000

// FarError is the [astar.ErrInvalid] of a point that has no usable street near it.
type FarError struct {
	Point Point
	// Meters is the distance to the nearest street, and Limit the most that was allowed.
	Meters, Limit float64
	// Swapped reports that there is a street near the point with its latitude and longitude exchanged.
	Swapped bool
	profile string
}

func (e *FarError) Error() string {
	place := fmt.Sprintf("latitude %v, longitude %v", e.Point.Lat, e.Point.Lon) // callers write them in either order
	text := fmt.Sprintf("%s is %s from the nearest street for the %s profile, and the limit is %s",
		place, FormatMeters(e.Meters), e.profile, FormatMeters(e.Limit))
	if e.Meters <= e.Limit {
		text = fmt.Sprintf("every street within %s of %s is avoided", FormatMeters(e.Limit), place)
	}
	if e.Swapped {
		text += swappedHint
	}
	return text
}

// Unwrap returns [astar.ErrInvalid].
func (e *FarError) Unwrap() error { return astar.ErrInvalid }

const swappedHint = "; latitude and longitude look swapped"

// FormatMeters writes a distance for a person.
func FormatMeters(meters float64) string {
	if meters < 999.5 {
		return fmt.Sprintf("%.0f m", meters)
	}
	return fmt.Sprintf("%.1f km", meters/1000)
}

// A stop is where a route begins, calls or ends.
type stop struct {
	Snap
	// spots has one spot or, at a junction, one for each street there.
	spots []spot
}

// locate moves a stop to the nearest usable spot.
func (s *Searcher) locate(to *stop, p Point) error {
	if err := s.checkPoint(p); err != nil {
		return err
	}
	if !s.snap(to, p, s.maxSnap, s.usable) {
		return s.farError(p)
	}
	return nil
}

// leaveIsland moves a stop that is cut off in any of these ways to the main network, and reports whether that is near.
func (s *Searcher) leaveIsland(to *stop, p Point, cut marks) bool {
	return s.isCutOff(to, cut) && s.snap(to, p, min(s.maxSnap, to.Meters+networkNear), s.usableOnMainland)
}

func (s *streets) isCutOff(at *stop, cut marks) bool {
	for _, p := range at.spots {
		cut &= s.segments[p.segment].marks
	}
	return cut != 0 && len(at.spots) > 0
}

func (s *Searcher) snap(to *stop, p Point, meters float64, usable func(spot) bool) bool {
	var room [1]sighting
	found := s.nearest(room[:0], p.coord(), meters, usable)
	if len(found) == 0 {
		return false
	}
	at := found[0].spot
	// A point that is near a tunnel, but not on its very line, most likely stands above it.
	if s.wayAt(at).is(tunnel) && p.Distance(at.at.point()) > onTheLine {
		reach := min(meters, p.Distance(at.at.point())+surfaceNear)
		if found = s.nearest(found, p.coord(), reach, func(p spot) bool { return !s.wayAt(p).is(tunnel) && usable(p) }); len(found) > 0 {
			at = found[0].spot
		}
	}
	at = s.measure(at)
	to.Snap, to.spots = s.describe(at, p), append(to.spots[:0], at)
	if at.share == 0 || at.share == 1 {
		to.spots = to.spots[:0]
		for _, exit := range s.exitsOf(s.tail(at.links()[int(at.share)])) {
			if next := s.spotAtTail(exit); usable(next) {
				to.spots = append(to.spots, next)
			}
		}
	}
	return true
}

func (s *streets) describe(at spot, asked Point) Snap {
	w := s.wayAt(at)
	return Snap{Point: at.at.point(), Meters: asked.Distance(at.at.point()), Way: w.id, Name: s.texts[w.name]}
}

// ashore reports whether a spot is not on a ferry that is under way.
func (s *streets) ashore(p spot) bool {
	if s.present&ferry == 0 || !s.wayAt(p).is(ferry) {
		return true
	}
	points := s.pointsOf(p.segment)
	return p.at == points[0] || p.at == points[len(points)-1]
}

func (s *Searcher) usable(p spot) bool {
	return s.ashore(p) && (!s.adjusts || s.allowsWay(s.wayAt(p)) && !s.options.Avoid.holds(p.at))
}

func (s *Searcher) usableOnMainland(p spot) bool {
	return s.segments[p.segment].marks&island == 0 && s.usable(p)
}

func (s *Searcher) checkPoint(p Point) error {
	switch {
	case !p.onEarth() && s.looksSwapped(p):
		return frontier.Invalidf("latitude %v, longitude %v is not on the Earth%s", p.Lat, p.Lon, swappedHint)
	case !p.onEarth():
		return frontier.Invalidf("latitude %v, longitude %v is not on the Earth", p.Lat, p.Lon)
	case s.options.Avoid.holds(p.coord()):
		return fmt.Errorf("%w: %v is in the avoided area", astar.ErrNoPath, p)
	}
	return nil
}

func (s *Searcher) farError(p Point) error {
	return &FarError{Point: p, Meters: s.metersToStreet(p), Limit: s.maxSnap, Swapped: s.looksSwapped(p), profile: s.profile}
}

func (s *streets) metersToStreet(p Point) float64 {
	found := s.nearest(make([]sighting, 1), p.coord(), math.Inf(1), s.ashore)
	if len(found) == 0 {
		return math.Inf(1)
	}
	return p.Distance(found[0].at.point())
}

func (s *streets) looksSwapped(p Point) bool {
	const near = 10 * DefaultMaxSnap
	swapped := Point{p.Lon, p.Lat}
	return swapped.onEarth() && s.metersToStreet(swapped) < near && (!p.onEarth() || s.metersToStreet(p) > near)
}

// Nearest returns the nearest places to a point on up to count different streets,
// from the nearest outwards. It leaves out small islands if the main network is near.
// Of the options, those that avoid streets and MaxSnap apply.
func (n *Network) Nearest(p Point, count int, options Options) ([]Snap, error) {
	s := n.borrowSearcher()
	defer n.searchers.Put(s)
	if count < 1 || count > MaxNearest {
		return nil, frontier.Invalidf("the number of places is %d: it must be from 1 to %d", count, MaxNearest)
	}
	if err := s.adopt(options); err != nil {
		return nil, err
	}
	var first stop
	if err := s.locate(&first, p); err != nil {
		return nil, err
	}
	usable := s.usable
	if !s.isCutOff(&first, island) || s.leaveIsland(&first, p, island) {
		usable = s.usableOnMainland
	}
	var snaps []Snap
	for _, found := range n.nearest(make([]sighting, count), p.coord(), s.maxSnap, usable) {
		snaps = append(snaps, n.describe(n.measure(found.spot), p))
	}
	return snaps, nil
}
