package road

import (
	"cmp"
	"math"
	"slices"

	"github.com/astar/astar/internal/boxtree"
)

// A spot is a place on a segment.
type spot struct {
	segment int32
	after   int32 // it lies from this point to the next
	at      coord
	share   float64 // of the segment's length that comes before it
}

// along returns the share of a link that comes before the spot.
func (p spot) along(l link) float64 {
	if l.direction() == 1 {
		return 1 - p.share
	}
	return p.share
}

func (p spot) links() [2]link { return [2]link{link(2 * p.segment), link(2*p.segment + 1)} }

func (s *streets) wayAt(p spot) *way { return s.wayOf(p.links()[0]) }

func (s *streets) spotAtTail(l link) spot {
	first, last := s.pointStarts[l.segment()], s.pointStarts[l.segment()+1]-1
	if l.direction() == 1 {
		return spot{l.segment(), last - 1, s.points[last], 1}
	}
	return spot{l.segment(), first, s.points[first], 0}
}

// A stretch is a part of a link.
type stretch struct {
	link     link
	from, to spot
}

func (s *streets) whole(l link) stretch {
	return stretch{l, s.spotAtTail(l), s.spotAtTail(l.reverse())}
}

func (p *stretch) share() float64 { return p.to.along(p.link) - p.from.along(p.link) }

// inner returns the points between a stretch's ends, in the order of the segment.
func (s *streets) inner(p *stretch) []coord {
	return s.points[min(p.from.after, p.to.after)+1 : max(p.from.after, p.to.after)+1]
}

// A chunk is a few steps of a segment, so that a long one does not have one huge box.
type chunk struct{ segment, first int32 }

const stepsPerChunk = 8

func (s *streets) chunkPoints(c chunk) []coord {
	return s.points[c.first:min(c.first+stepsPerChunk+1, s.pointStarts[c.segment+1])]
}

func (s *streets) plantTree() {
	s.chunks = make([]chunk, 0, len(s.pointStarts)+len(s.points)/stepsPerChunk)
	for segment, end := range s.pointStarts[1:] {
		for first := s.pointStarts[segment]; first < end-1; first += stepsPerChunk {
			s.chunks = append(s.chunks, chunk{int32(segment), first})
		}
	}
	s.tree = boxtree.New(s.chunks, func(c chunk) boxtree.Box { return boxAround(s.chunkPoints(c)...) })
}

// A sighting is the nearest spot of a segment. Its share is not yet known.
type sighting struct {
	spot
	squared float64 // its distance in units
}

// nearest fills sightings, to its capacity, with the nearest spots that are
// within so many metres and usable, from the nearest outwards.
func (s *streets) nearest(sightings []sighting, from coord, meters float64, usable func(spot) bool) []sighting {
	flat, units := planeAt(from), meters/metersPerUnit
	probe := boxtree.Probe{X: from.lon, Y: from.lat, Stretch: float64(flat), Reach: units * units}
	sightings = sightings[:0]
	s.tree.Near(&probe, func(leaf int) {
		c := s.chunks[leaf]
		next := sight(c, s.chunkPoints(c), from, flat)
		if next.squared <= probe.Reach && !usable(next.spot) {
			next = s.sightUsable(c, from, flat, usable)
		}
		if next.squared > probe.Reach || math.IsInf(next.squared, 1) {
			return
		}
		// It takes the place of its segment's last sighting, or of a free one, or of the farthest.
		i := slices.IndexFunc(sightings, func(old sighting) bool { return old.segment == next.segment })
		if i < 0 && len(sightings) < cap(sightings) {
			sightings = append(sightings, next)
		}
		if i < 0 {
			i = len(sightings) - 1
		}
		if compareSightings(next, sightings[i]) < 0 {
			sightings[i] = next
		}
		if slices.SortFunc(sightings, compareSightings); len(sightings) == cap(sightings) {
			probe.Reach = sightings[len(sightings)-1].squared
		}
	})
	return sightings
}

func compareSightings(a, b sighting) int {
	return cmp.Or(cmp.Compare(a.squared, b.squared), cmp.Compare(a.after, b.after))
}

// sight returns the nearest spot on the first points of a chunk.
func sight(c chunk, points []coord, from coord, flat plane) sighting {
	least, step, part := math.Inf(1), 0, 0.0
	for i, next := range points[1:] {
		line, offset, t := flat.between(points[i], next), flat.between(points[i], from), 0.0
		if ahead, length := offset.dot(line), line.dot(line); ahead >= length {
			t = 1
		} else if ahead > 0 {
			t = ahead / length
		}
		gap := vector{offset.east - float64(t*line.east), offset.north - float64(t*line.north)}
		if squared := gap.dot(gap); squared < least {
			least, step, part = squared, i, t
		}
	}
	return sighting{spot{segment: c.segment, after: c.first + int32(step), at: points[step].towards(points[step+1], part)}, least}
}

func (c coord) towards(d coord, share float64) coord {
	between := func(a, b int32) int32 { return int32(int64(a) + int64(math.Round(share*(float64(b)-float64(a))))) }
	return coord{between(c.lat, d.lat), between(c.lon, d.lon)}
}

// sightUsable is for a chunk whose nearest spot is not usable. It closes in on
// that spot from each usable point, and is infinitely far if there is none.
func (s *streets) sightUsable(c chunk, from coord, flat plane, usable func(spot) bool) sighting {
	best, points := sighting{squared: math.Inf(1)}, s.chunkPoints(c)
	for i := range len(points) - 1 {
		nearest := sight(chunk{c.segment, c.first + int32(i)}, points[i:i+2], from, flat).spot
		for _, end := range points[i : i+2] {
			good, bad := nearest, nearest
			if good.at = end; !usable(good) {
				continue
			}
			for middle := good; flat.between(good.at, bad.at).length() > onTheLine/metersPerUnit; {
				if middle.at = good.at.towards(bad.at, 0.5); usable(middle) {
					good = middle
				} else {
					bad = middle
				}
			}
			if gap := flat.between(from, good.at); gap.dot(gap) < best.squared {
				best = sighting{good, gap.dot(gap)}
			}
		}
	}
	return best
}

// measure returns a sighted spot with its share, or the junction's if it is all but there.
func (s *streets) measure(p spot) spot {
	const nearly = 0.25 / metersPerUnit // coordinates of six decimals miss a node by less
	flat, first := planeAt(p.at), s.pointStarts[p.segment]
	var before, total float64
	for i := first; i < s.pointStarts[p.segment+1]-1; i++ {
		if i == p.after {
			before = total + flat.between(s.points[i], p.at).length()
		}
		total += flat.between(s.points[i], s.points[i+1]).length()
	}
	switch {
	case before <= min(nearly, total/2):
		return s.spotAtTail(p.links()[0])
	case total-before <= nearly:
		return s.spotAtTail(p.links()[1])
	}
	p.share = before / total
	return p
}
