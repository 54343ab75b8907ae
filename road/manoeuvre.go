package road

// What to tell the traveller at a junction.

import (
	"math"
	"slices"
)

// In degrees from straight ahead.
const straightOn, slightTurn = 20, 50

// stepAfter returns the step that goes on from one link to the next: the current one, unless there is something to tell.
func (s *Searcher) stepAfter(step *Step, from, to link) *Step {
	before, after := s.wayOf(from), s.wayOf(to)
	circling := before.is(roundabout) && step.Turn == Roundabout
	switch {
	case to == from.reverse():
		return s.beginStep(UTurn, after)
	case circling && !after.is(roundabout):
		step.Exit, step.Name, step.Ref = step.Exit+1, s.texts[after.name], s.texts[after.ref]
	case circling && s.passesExit(from, to):
		step.Exit++
	case before.is(roundabout) && after.is(roundabout):
	case after.is(roundabout):
		return s.beginStep(Roundabout, after)
	default:
		if turn, worthTelling := s.turnBetween(from, to); worthTelling {
			return s.beginStep(turn, after)
		}
	}
	return step
}

// passesExit reports whether a roundabout has an exit there that a traveller would count, as a private drive is not.
func (s *streets) passesExit(from, to link) bool {
	return slices.ContainsFunc(s.exitsOf(s.head(from)), func(exit link) bool {
		return exit != to && exit != from.reverse() && (s.access(exit) == Open || s.access(exit) == EndsOnly && !s.wayOf(exit).is(minor))
	})
}

// turnBetween is worth telling if the street's name changes, or if the traveller might go another way.
func (s *streets) turnBetween(from, to link) (_ Turn, worthTelling bool) {
	before, after := s.wayOf(from), s.wayOf(to)
	renamed := before.name != after.name || before.name == 0 && before.ref != after.ref || before.is(ferry) != after.is(ferry)
	ontoRamp := after.is(ramp) && !before.is(ramp)
	sameStreet := before == after || !renamed && !ontoRamp && (before.name != 0 || before.ref != 0)
	angle := s.turnAngle(from, to)
	size := math.Abs(angle)
	if sameStreet && size < straightOn {
		return Straight, false
	}
	rival := s.straightestRival(from, to)
	lead := math.Abs(rival) - size
	obvious := lead > straightOn || sameStreet && size < slightTurn && lead > -straightOn
	switch fork := max(size, math.Abs(rival)) < slightTurn && (ontoRamp || !obvious); {
	case fork && angle < rival:
		return KeepLeft, true
	case fork:
		return KeepRight, true
	}
	return turnBy(angle), renamed || !obvious
}

// straightestRival returns the angle of the other way on that could best be mistaken for the one taken, or +Inf.
func (s *streets) straightestRival(from, to link) float64 {
	straightest := math.Inf(1)
	for _, exit := range s.exitsOf(s.head(from)) {
		if exit != to && exit != from.reverse() && s.access(exit) <= s.access(to) && (s.wayOf(to).is(minor) || !s.wayOf(exit).is(minor)) {
			if angle := s.turnAngle(from, exit); math.Abs(angle) < math.Abs(straightest) {
				straightest = angle
			}
		}
	}
	return straightest
}

// turnAngle returns the degrees to the right from the end of one link to the start of another.
func (s *streets) turnAngle(from, to link) float64 {
	flat := planeAt(s.spotAtTail(to).at)
	back, ahead := s.heading(from.reverse(), flat), s.heading(to, flat)
	return math.Atan2(back.cross(ahead), -back.dot(ahead)) / radians
}

// heading returns the direction in which a link sets out. It looks past the first few metres, which often bend.
func (s *streets) heading(l link, flat plane) (v vector) {
	const far = 10 / metersPerUnit
	points, tail := s.pointsOf(l.segment()), s.spotAtTail(l).at
	for i := 1; i < len(points) && v.dot(v) < far*far; i++ {
		if l.direction() == 0 {
			v = flat.between(tail, points[i])
		} else {
			v = flat.between(tail, points[len(points)-1-i])
		}
	}
	return v
}

func turnBy(degreesRight float64) Turn {
	var turns [2]Turn
	switch size := math.Abs(degreesRight); {
	case size < straightOn:
		return Straight
	case size < slightTurn:
		turns = [2]Turn{SlightLeft, SlightRight}
	case size < 130:
		turns = [2]Turn{Left, Right}
	default:
		turns = [2]Turn{SharpLeft, SharpRight}
	}
	if degreesRight < 0 {
		return turns[0]
	}
	return turns[1]
}
