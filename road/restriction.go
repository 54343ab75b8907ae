package road

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A restriction is a relation that forbids a turn, or all turns but one. Its members are ids.
type restriction struct {
	only                        bool
	turn                        string // such as left_turn
	from, to, viaNodes, viaWays []int64
}

// These bound the work that one relation can cause, far above any real one.
const mostMembers, mostViaLinks = 64, 1024

func newRestriction(value string, members []Member) (r restriction, ok bool) {
	kind, turn, _ := strings.Cut(value, "_")
	// A ban on turning at a red light leaves the turn open at a green one.
	if kind != "no" && kind != "only" || strings.HasSuffix(turn, "_on_red") || len(members) > mostMembers {
		return r, false
	}
	r.only, r.turn = kind == "only", strings.Clone(turn)
	for _, m := range members {
		switch {
		case m.Role == "from" && m.IsWay:
			r.from = append(r.from, m.ID)
		case m.Role == "to" && m.IsWay:
			r.to = append(r.to, m.ID)
		case m.Role == "via" && m.IsWay:
			r.viaWays = append(r.viaWays, m.ID)
		case m.Role == "via":
			r.viaNodes = append(r.viaNodes, m.ID)
		}
	}
	return r, len(r.from) > 0 && len(r.to) > 0
}

// forbiddenSequences returns the runs of links that no route may hold.
func (l *layout) forbiddenSequences(restrictions []restriction) (forbidden [][]link) {
	for _, r := range restrictions {
		for _, from := range r.from {
			var named [][]link
			for _, to := range r.to {
				named = append(named, l.sequences(&r, from, to)...)
			}
			if r.only {
				named = l.departuresFrom(named)
			}
			forbidden = append(forbidden, named...)
		}
	}
	return forbidden
}

// sequences returns the runs of links that lead from one way, through the via members, on to another.
func (l *layout) sequences(r *restriction, from, to int64) (found [][]link) {
	budget := mostViaLinks
	var extend func(run []link)
	extend = func(run []link) {
		last := run[len(run)-1]
		arrived := l.hasPassed(r, run)
		for _, next := range l.exitsOf(l.head(last)) {
			id, turnsRound := l.wayOf(next).id, next == last.reverse()
			switch {
			case l.access(next) == Closed:
			case arrived && id == to && (from != to || len(r.viaWays) > 0 || turnsRound == (r.turn == "u_turn")):
				found = append(found, slices.Concat(run, []link{next}))
			case slices.Contains(r.viaWays, id) && !turnsRound && budget > 0 && !slices.Contains(run, next):
				budget--
				extend(append(run, next))
			}
		}
	}
	for _, first := range l.linksOf(from) {
		if l.access(first) != Closed {
			extend([]link{first})
		}
	}
	// Ways ought to end at the via member. If one runs through it, only the name of the turn tells which half is meant.
	if len(found) > 1 && from != to {
		found = slices.DeleteFunc(found, func(run []link) bool { return !l.suits(r.turn, run) })
	}
	return found
}

// hasPassed reports whether a run has been through all the via members.
func (l *layout) hasPassed(r *restriction, run []link) bool {
	if len(r.viaWays) == 0 {
		return len(r.viaNodes) == 0 || slices.Contains(r.viaNodes, l.junctions[l.head(run[0])].id)
	}
	return !slices.ContainsFunc(r.viaWays, func(id int64) bool {
		return !slices.ContainsFunc(run[1:], func(via link) bool { return l.wayOf(via).id == id })
	})
}

// suits reports whether a run bends as the name of a turn says.
func (l *layout) suits(turn string, run []link) bool {
	switch angle := l.turnAngle(run[0], run[len(run)-1]); turn {
	case "left_turn":
		return angle < -20
	case "right_turn":
		return angle > 20
	case "straight_on":
		return math.Abs(angle) < 60
	case "u_turn":
		return math.Abs(angle) > 120
	}
	return true
}

func (l *layout) linksOf(wayID int64) (links []link) {
	if w, usable := l.findWay(wayID); usable {
		first, _ := slices.BinarySearchFunc(l.segments, int32(w), func(s segment, w int32) int { return cmp.Compare(s.way, w) })
		for next := link(2 * first); int(next) < l.links() && l.wayOf(next).id == wayID; next++ {
			links = append(links, next)
		}
	}
	return links
}

// departuresFrom returns every way of beginning one of the required runs and then leaving them all.
func (l *layout) departuresFrom(required [][]link) (departures [][]link) {
	for _, run := range required {
		for i := 1; i < len(run); i++ {
			for _, next := range l.exitsOf(l.head(run[i-1])) {
				begun := slices.Concat(run[:i], []link{next})
				if !slices.ContainsFunc(required, func(other []link) bool { return len(other) > i && slices.Equal(other[:i+1], begun) }) {
					departures = append(departures, begun)
				}
			}
		}
	}
	return departures
}
