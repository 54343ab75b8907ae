package main

import (
	"math"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/robot"
)

// describe tells a person the outline of a path: its poses are too many to read.
func (c *robotCommand) describe(s *session[robot.Pose], answer query.Answer[robot.Pose]) {
	if answer.HasPath() {
		s.printf("length %.2f m\n", answer.Plan.Meters)
	}
	if answer.Path = turnsOf(answer.Path); answer.HasPath() && c.space.Options.Car != nil {
		c.describeGears(s, answer.Plan)
		answer.Path = nil
	}
	s.describe(&answer)
}

// describeGears gives a line to each stretch that a car drives without stopping.
func (c *robotCommand) describeGears(s *session[robot.Pose], plan *robot.Result) {
	first := 0
	for _, last := range append(plan.Cusps(), len(plan.Path)-1) {
		if last == first {
			return // it is at its goal
		}
		gear := "forward"
		if plan.Reverse[first] {
			gear = "reverse"
		}
		stretch, _ := c.space.Validate(plan.Path[first : last+1]) // the whole has passed
		s.printf("  %s %6.2f m to %s\n", gear, stretch.Meters, c.space.Name(plan.Path[last]))
		first = last
	}
}

// turnsOf returns the ends of a path, and the poses at which it changes direction.
func turnsOf(path []robot.Pose) (turns []robot.Pose) {
	const rounding = 1e-9
	for i, pose := range path {
		if i == 0 || i == len(path)-1 || math.Abs(path[i-1].Distance(pose)+pose.Distance(path[i+1])-path[i-1].Distance(path[i+1])) > rounding {
			turns = append(turns, pose)
		}
	}
	return turns
}
