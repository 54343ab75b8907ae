package road

import (
	"slices"
	"strconv"

	"github.com/astar/astar"
)

// Result is a route. Its Path is its whole geometry, and its Cost is in seconds,
// or in metres under a [Profile] that is Shortest. It has no Edges.
type Result struct {
	astar.Result[Point, float64]
	Meters, Seconds float64
	// Legs run between the stops: one, and one more for each via point.
	Legs []Leg
	// Ways are those of OpenStreetMap that the route follows, in order.
	Ways []WayPart
}

// WayPart is so many metres of the way with that id.
type WayPart struct {
	ID     int64
	Meters float64
}

// Clone returns a copy that shares no memory with a searcher.
func (r Result) Clone() Result {
	r.Result, r.Legs, r.Ways = r.Result.Clone(), slices.Clone(r.Legs), slices.Clone(r.Ways)
	for i := range r.Legs {
		r.Legs[i].Steps = slices.Clone(r.Legs[i].Steps)
	}
	return r
}

// Leg is the part of a route between two stops.
type Leg struct {
	From, To              Snap
	Cost, Meters, Seconds float64
	// Steps begin with [Depart] and end with [Arrive].
	Steps []Step
}

// Snap is the place on a street that stands for a point.
type Snap struct {
	Point
	Meters float64 // from the point
	Way    int64
	Name   string
}

// Step is a manoeuvre and the stretch of one street that follows it.
type Step struct {
	Turn Turn
	// Exit counts the exits of a [Roundabout], from 1.
	Exit int
	// Name and Ref, the road's number, may be empty.
	Name, Ref string
	// Ferry is also set for a train that carries cars.
	Ferry bool
	// First and Last are the places of the stretch's ends in the route's Path.
	First, Last           int
	Cost, Meters, Seconds float64
}

// String returns the instruction in English, such as "Turn left onto High Street (A4)".
func (s Step) String() string {
	street := s.Name + s.Ref
	if s.Name != "" && s.Ref != "" {
		street = s.Name + " (" + s.Ref + ")"
	}
	verb, preposition := "Turn "+string(s.Turn), " onto "
	switch {
	case s.Turn == Arrive:
		verb, preposition = "Arrive", " on "
	case s.Ferry && street == "":
		verb = "Go aboard"
	case s.Ferry:
		verb, preposition = "Board", " "
	case s.Turn == KeepLeft || s.Turn == KeepRight:
		verb = "K" + string(s.Turn[1:])
	case s.Turn == Depart:
		verb, preposition = "Set out", " on "
	case s.Turn == Straight:
		verb = "Go straight"
	case s.Turn == UTurn:
		verb, preposition = "Turn round", " on "
	case s.Turn == Roundabout && s.Exit == 0:
		verb, preposition = "Enter the roundabout", " "
	case s.Turn == Roundabout:
		verb = "At the roundabout, take exit " + strconv.Itoa(s.Exit)
	}
	if street == "" {
		return verb
	}
	return verb + preposition + street
}

// Turn is a manoeuvre.
type Turn string

// The manoeuvres.
const (
	Depart      Turn = "depart"
	Straight    Turn = "straight"
	SlightRight Turn = "slight right"
	Right       Turn = "right"
	SharpRight  Turn = "sharp right"
	UTurn       Turn = "u-turn"
	SharpLeft   Turn = "sharp left"
	Left        Turn = "left"
	SlightLeft  Turn = "slight left"
	KeepLeft    Turn = "keep left" // at a fork, or onto a ramp
	KeepRight   Turn = "keep right"
	Roundabout  Turn = "roundabout"
	Arrive      Turn = "arrive"
)

// Box is the area between two corners.
type Box struct{ SouthWest, NorthEast Point }

// Meets reports whether two boxes share a point.
func (b Box) Meets(c Box) bool {
	return b.SouthWest.Lat <= c.NorthEast.Lat && c.SouthWest.Lat <= b.NorthEast.Lat &&
		b.SouthWest.Lon <= c.NorthEast.Lon && c.SouthWest.Lon <= b.NorthEast.Lon
}

// Street is a stretch of a way between two junctions.
type Street struct {
	Way  int64
	Name string
	// Kind is the tag that made it usable, such as highway=primary or route=ferry.
	Kind   string
	Points []Point
}
