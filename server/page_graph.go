package server

// A search of the page's small graph, with its trace and the audit of its estimates.

import (
	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/query"
)

// mostPageEdges is more than can be read in a diagram, and keeps the trace short.
const mostPageEdges = 200

type pageGraph struct {
	Edges []struct {
		From string  `json:"from"`
		To   string  `json:"to"`
		Cost float64 `json:"cost"`
	} `json:"edges"`
	Estimates map[string]float64 `json:"estimates"`
	From      string             `json:"from"`
	To        string             `json:"to"`
	Algorithm astar.Algorithm    `json:"algorithm"`
	Mistake   graph.Mistake      `json:"mistake"`
}

// traceGraph also gives the least cost, by Dijkstra's algorithm, to hold the
// answer against. A search that is refused is an answer too, as the audit shows why.
func (s *Server) traceGraph(c *call) error {
	var asked pageGraph
	if err := c.decode(&asked); err != nil {
		return err
	}
	if len(asked.Edges) > mostPageEdges {
		return tooMuch("the page's graph takes at most %d edges", mostPageEdges)
	}
	var builder graph.Builder[string]
	builder.AddVertex(asked.From)
	builder.AddVertex(asked.To)
	for _, e := range asked.Edges {
		builder.AddEdge(e.From, e.To, e.Cost)
	}
	g, err := builder.Build()
	if err != nil {
		return err
	}
	estimates := graph.EstimatesOf(asked.Estimates)
	audit, err := g.Audit(estimates, asked.To)
	if err != nil {
		return err
	}
	space := query.Graph[string]{Graph: g, Mistake: asked.Mistake}
	if asked.Algorithm == astar.AStar {
		space.Estimates = estimates
	}
	solve, err := space.NewSolver(query.Settings{Algorithm: asked.Algorithm, Limits: astar.Limits{Expansions: &s.limits.Items}})
	if err != nil {
		return err
	}
	var events []graph.Event[string]
	request := query.Request[string]{From: asked.From, To: asked.To, Trace: func(e graph.Event[string]) { events = append(events, e) }}
	answer := solve.Ask(c.ctx, request, 0)

	o := space.AddAudit(query.AddTrace(answer.AddTo(query.NewObject(c.out), &request, &space), events, &space), &audit)
	if best, err := g.FindWith(c.ctx, asked.From, asked.To, graph.Options[string]{Algorithm: astar.Dijkstra}); err == nil {
		o = query.List(o.Float("least_cost", best.Cost), "cheapest_path", best.Path, space.AppendJSON)
	}
	c.out = o.Line()
	return nil
}
