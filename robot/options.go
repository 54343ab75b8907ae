package robot

import "github.com/astar/astar"

// Options adjust a search. The zero value finds the cheapest path for a round
// robot that turns on the spot.
type Options struct {
	// Tolerance lets the path end up to this many metres from a goal that cannot
	// be reached, as near to it as possible. The result is then Partial.
	Tolerance float64
	// Escape leads out from a start that is too near an obstacle, which is otherwise an error.
	Escape bool
	// Smooth cuts the path down to waypoints that lines of any angle join.
	Smooth bool
	// Limits count expansions as the engine does, and cost as the Result does.
	Limits astar.Limits
}

// Result is a path of poses in the world. Its Cost is in metres, each weighted
// by 1 + the cost of its cell / 252.
type Result struct {
	astar.Result[Pose, float64]
	// Length is that of the path, in metres.
	Length float64
}
