package road

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/astar/astar/internal/streetclass"
)

// rules reads the tags of ways, barriers and restrictions as a profile's traveller must.
type rules struct {
	Profile
	kinds    map[Tag]string // the keys of Ways
	kindKeys []string
	slowedBy map[Tag]float64
	modes    []modeKeys
}

// modeKeys are the keys that speak of one mode. Those of "access" name no mode.
type modeKeys struct {
	general                   bool
	access, longAccess        string
	directed                  [2]string
	oneway, toll, restriction string
}

func newRules(p Profile) *rules {
	r := &rules{Profile: p, kinds: map[Tag]string{}, slowedBy: map[Tag]float64{}}
	for _, text := range slices.Sorted(maps.Keys(p.Ways)) {
		tag := parseTag(text)
		r.kinds[tag], r.kindKeys = text, append(r.kindKeys, tag.Key)
	}
	r.kindKeys = slices.Compact(r.kindKeys)
	for text, speed := range p.SlowedBy {
		r.slowedBy[parseTag(text)] = speed
	}
	for _, mode := range p.Modes {
		suffix := ":" + mode
		if mode == "access" {
			suffix = ""
		}
		r.modes = append(r.modes, modeKeys{
			suffix == "", mode, "access" + suffix, [2]string{mode + ":forward", mode + ":backward"}, "oneway" + suffix, "toll" + suffix, "restriction" + suffix,
		})
	}
	return r
}

func parseTag(text string) Tag {
	key, value, _ := strings.Cut(text, "=")
	return Tag{key, value}
}

// kind returns the key in Ways of a way with these tags, or "".
func (r *rules) kind(tags Tags) string {
	for _, key := range r.kindKeys {
		if value := tags.Get(key); value != "" {
			// Whatever else a highway is, that tag rules it: a pier under construction is closed.
			if kind := r.kinds[Tag{key, value}]; kind != "" || key == "highway" {
				return kind
			}
		}
	}
	return ""
}

// wayAccess returns who may go forwards and backwards.
func (r *rules) wayAccess(kind Kind, tags Tags) (access [2]Access) {
	if tags.hasAny(r.Impassable) {
		return [2]Access{Closed, Closed}
	}
	if tags.hasAny(r.ClosedBy) || tags.hasAny(kind.ClosedBy) {
		kind.Access = Closed
	}
	against := r.oneway(tags)
	for direction := range access {
		access[direction] = kind.Access
		for _, mode := range r.modes {
			if mode.general && kind.Access == Closed {
				continue
			}
			if given, ok := r.value(tags.Get(mode.directed[direction])); ok {
				// bicycle:backward=yes is one way to write an exception to a oneway.
				access[direction], against[direction] = given, against[direction] && (mode.general || given != Open)
				break
			}
			if given, ok := r.signed(mode, tags); ok {
				access[direction] = given
				break
			}
		}
		if against[direction] {
			access[direction] = Closed
		}
	}
	return access
}

// signed returns what the tags allow a mode, which mappers write as bicycle=no or access:bicycle=no.
func (r *rules) signed(mode modeKeys, tags Tags) (Access, bool) {
	return r.value(cmp.Or(tags.Get(mode.access), tags.Get(mode.longAccess)))
}

// value returns the most that any value in a list allows, or false if none is known.
func (r *rules) value(list string) (access Access, known bool) {
	if list == "" {
		return Closed, false
	}
	access = Closed
	for value := range strings.SplitSeq(list, ";") {
		if given, ok := r.Values[strings.TrimSpace(value)]; ok {
			access, known = min(access, given), true
		}
	}
	return access, known
}

// oneway returns the directions that go against the traffic.
func (r *rules) oneway(tags Tags) (against [2]bool) {
	for _, mode := range r.modes {
		if mode.general && (!r.Vehicle || r.hasContraflow(tags)) {
			return against
		}
		switch tags.Get(mode.oneway) {
		case "yes", "true", "1":
			return [2]bool{false, true}
		case "-1", "reverse":
			return [2]bool{true, false}
		case "no", "false", "0", "alternating":
			return against
		case "reversible": // it depends on the hour, so neither direction is sure
			return [2]bool{true, true}
		}
	}
	return [2]bool{false, r.Vehicle && (isRoundabout(tags) || isMotorway(tags))}
}

func (r *rules) hasContraflow(tags Tags) bool {
	return slices.ContainsFunc(r.Contraflow, func(text string) bool {
		tag := parseTag(text)
		if tags.Get(tag.Key) != tag.Value {
			return false
		}
		// The direction of a lane says nothing if the lane is elsewhere, or runs with the traffic.
		lane, directed := strings.CutSuffix(tag.Key, ":oneway")
		return !directed || tags.Get(lane) != "separate" && tags.Get(lane) != "no" && tags.Get("oneway") != tag.Value
	})
}

func isRoundabout(tags Tags) bool {
	junction := tags.Get("junction")
	return junction == "roundabout" || junction == "circular"
}

func isMotorway(tags Tags) bool { return strings.HasPrefix(tags.Get("highway"), "motorway") }

func (r *rules) traits(kind string, tags Tags) traits {
	route, covering := tags.Get("route"), tags.Get("tunnel")
	return toll.onlyIf(r.paysToll(tags)) |
		motorway.onlyIf(isMotorway(tags)) |
		roundabout.onlyIf(isRoundabout(tags)) |
		ferry.onlyIf(route == "ferry" || route == "shuttle_train") |
		ramp.onlyIf(strings.HasSuffix(kind, "_link")) |
		tunnel.onlyIf(covering != "" && covering != "no" && covering != "building_passage") |
		minor.onlyIf(streetclass.Of(kind) >= streetclass.Service)
}

func (r *rules) paysToll(tags Tags) bool {
	for _, mode := range r.modes {
		if value := tags.Get(mode.toll); value != "" {
			return value != "no"
		}
	}
	return false
}

// nodeAccess returns who may pass a node. Its access tags count only at a barrier:
// on a crossing or a door they speak of the way across or in.
func (r *rules) nodeAccess(tags Tags) Access {
	barrier := tags.Get("barrier")
	if barrier == "" {
		return Open
	}
	if tags.hasAny(r.Impassable) {
		return Closed
	}
	for _, mode := range r.modes {
		if mode.general && tags.hasAny(r.ClosedBy) {
			return Closed
		}
		if given, ok := r.signed(mode, tags); ok {
			return given
		}
	}
	if access, listed := r.Barriers[barrier]; listed {
		return access
	}
	return r.Barriers[""]
}

// restriction returns the value, such as no_left_turn, that binds the traveller, or "".
func (r *rules) restriction(tags Tags) string {
	for exempt := range strings.SplitSeq(tags.Get("except"), ";") {
		if slices.Contains(r.Modes, strings.TrimSpace(exempt)) {
			return ""
		}
	}
	relation := tags.Get("type")
	for _, mode := range r.modes {
		if value := tags.Get(mode.restriction); value != "" && !mode.general {
			return value
		}
		if relation == mode.restriction && (r.Vehicle || !mode.general) {
			return tags.Get("restriction")
		}
	}
	return ""
}
