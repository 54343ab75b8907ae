package query

import (
	"context"
	"fmt"

	"github.com/astar/astar"
)

// comparedWeight is that of the weighted contestant, unless the settings give another.
const comparedWeight = 2

// A Contestant is an algorithm with its answer.
type Contestant[S any] struct {
	Name string
	Answer[S]
}

// Compare answers one request by each algorithm.
func Compare[S any](ctx context.Context, space Space[S], given Settings, request Request[S]) (contestants []Contestant[S], err error) {
	weight := given.Weight
	if weight == 1 {
		weight = comparedWeight
	}
	for _, c := range []struct {
		name string
		Settings
	}{
		{"bfs", Settings{Algorithm: astar.BreadthFirst, Weight: 1}},
		{"dijkstra", Settings{Algorithm: astar.Dijkstra, Weight: 1}},
		{"astar", Settings{Algorithm: astar.AStar, Heuristic: given.Heuristic, Weight: 1}},
		{fmt.Sprintf("astar, weight %v", weight), Settings{Algorithm: astar.AStar, Heuristic: given.Heuristic, Weight: weight}},
		{"auto", Settings{Algorithm: astar.Auto, Weight: 1}},
	} {
		c.Limits, c.Timeout = given.Limits, given.Timeout
		answer := askWarm(ctx, space, c.Settings, request)
		if StatusOf(answer.Err) == Invalid {
			return nil, answer.Err
		}
		contestants = append(contestants, Contestant[S]{c.name, answer})
	}
	return contestants, nil
}

// askWarm asks twice, so that no algorithm's time includes getting its memory.
func askWarm[S any](ctx context.Context, space Space[S], s Settings, request Request[S]) Answer[S] {
	solver, err := space.NewSolver(s)
	if err == nil {
		err = space.Warm(ctx, s, 1)
	}
	if err != nil {
		return Answer[S]{Err: err}
	}
	if answer := solver.Ask(ctx, request, s.Timeout); StatusOf(answer.Err) >= Invalid {
		return answer
	}
	return solver.Ask(ctx, request, s.Timeout)
}

// AddTo adds the name of the algorithm, and the fields of its answer.
func (c *Contestant[S]) AddTo(o Object, request *Request[S], notation Notation[S]) Object {
	return c.Answer.AddTo(o.Text("algorithm", c.Name), request, notation)
}
