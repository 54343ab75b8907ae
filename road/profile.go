package road

import (
	"maps"
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// Profile is the rules of one way of travelling. Start from [Car], [Bike] or
// [Foot], and change what you need. Tags are written as KEY=VALUE, and speeds are in km/h.
type Profile struct {
	Name string
	// Shortest asks for the fewest metres, in place of the fewest seconds.
	Shortest bool
	// Modes are the access keys that cover the traveller, from the most specific.
	Modes []string
	// Vehicle binds the traveller by the oneway and restriction tags that name no mode.
	Vehicle bool
	// Values says what each value of an access key allows. Others count as no tag.
	Values map[string]Access
	// Ways lists the kinds of way that can be used at all.
	Ways map[string]Kind
	// ClosedBy lists the tags that close a way or a barrier, unless it names the traveller's mode.
	ClosedBy []string
	// Impassable lists those that close it whatever it says.
	Impassable []string
	// Contraflow lists the tags that let the traveller go against a oneway.
	Contraflow []string
	// Barriers says which barriers can be passed when they have no access tag. "" stands for all others.
	Barriers map[string]Access
	// SlowedBy gives the top speed on ways with certain tags.
	SlowedBy map[string]float64
	// TopSpeed, if set, is the traveller's on any way.
	TopSpeed float64
	// UTurn is the price of turning round, which a route does only where it cannot go on.
	UTurn UTurnCost
}

// UTurnCost is what keeps a route from dodging a restriction by way of a dead end.
type UTurnCost struct {
	// Seconds count in a route's time.
	Seconds float64
	// Meters count in the cost of a shortest route, but not in its length.
	Meters float64
}

func (u UTurnCost) valid() bool {
	return min(u.Seconds, u.Meters) >= 0 && max(u.Seconds, u.Meters) <= 1e9
}

// Kind is how a kind of way is travelled when its tags say no more.
type Kind struct {
	Speed float64
	// Gain is the share of what a maxspeed allows above Speed that the traveller can use:
	// 1 on an open road, and little in a lane. A lower maxspeed holds in full.
	Gain float64
	// Access that is [Closed] is opened only by a tag that names a mode, not by access=yes.
	Access Access
	// ClosedBy is [Profile.ClosedBy] for this kind alone.
	ClosedBy []string
}

// Access is who may pass. A greater one is stricter.
type Access uint8

const (
	// Open is for all traffic.
	Open Access = iota
	// EndsOnly is for leaving a route's start or reaching its goal, and never for passing through.
	EndsOnly
	// Closed is for no traffic.
	Closed
)

// ProfileNamed returns the profile called car, bike or foot.
func ProfileNamed(name string) (Profile, error) {
	for _, profile := range []func() Profile{Car, Bike, Foot} {
		if p := profile(); p.Name == name {
			return p, nil
		}
	}
	return Profile{}, frontier.Invalidf("unknown profile %q: use car, bike or foot", name)
}

// Speeds are from minSpeed to maxSpeed.
const minSpeed, maxSpeed = 0.01, 1000

func validSpeed(speed float64) bool { return speed >= minSpeed && speed <= maxSpeed }

func (p *Profile) check() error {
	speeds := maps.Collect(maps.All(p.SlowedBy))
	for tag, kind := range p.Ways {
		if speeds[tag] = kind.Speed; !(kind.Gain >= 0 && kind.Gain <= 1) {
			return frontier.Invalidf("the profile's gain for %s is %v: it must be from 0 to 1", tag, kind.Gain)
		}
	}
	if p.TopSpeed != 0 {
		speeds["TopSpeed"] = p.TopSpeed
	}
	for _, tag := range slices.Sorted(maps.Keys(speeds)) {
		if !validSpeed(speeds[tag]) {
			return frontier.Invalidf("the profile's speed for %s is %v: it must be from %v to %v km/h", tag, speeds[tag], minSpeed, maxSpeed)
		}
	}
	switch {
	case len(p.Ways) == 0 || len(p.Modes) == 0:
		return frontier.Invalidf("the profile has no ways or no modes: start from road.Car, road.Bike or road.Foot")
	case !p.UTurn.valid():
		return frontier.Invalidf("the profile's U-turn costs %+v: each must be from 0 to a billion", p.UTurn)
	}
	return nil
}
