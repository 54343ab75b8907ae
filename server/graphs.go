package server

import (
	"cmp"
	"context"
	"math"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/query"
)

// A servedGraph answers the questions for a graph.
type servedGraph[V query.Vertex] struct {
	space     query.Graph[V]
	searchers pool[*graph.Searcher[V]]
}

func serveGraph[V query.Vertex](m *Map, network *graph.Graph[V]) {
	g := &servedGraph[V]{space: query.Graph[V]{Graph: network}}
	a := asker[V, query.Word]{view: g.view}
	m.kind = query.GraphKind
	m.answers = map[string]handler{"path": a.path, "batch": a.batch, "compare": a.compare, "table": g.table, "audit": g.audit}
	m.summarize = func(o query.Object) query.Object {
		return o.Int("vertices", network.Len()).Int("edges", network.EdgeCount())
	}
	m.warm = func() error { return g.space.Warm(context.Background(), query.Settings{}, math.MaxInt) }
}

func (g *servedGraph[V]) view(c *call, groups ...any) (v view[V, query.Word], err error) {
	var f struct {
		query.GraphEstimates
		query.GraphChanges
		Mistake graph.Mistake `json:"mistake"`
	}
	if err := c.decode(append(groups, &f)...); err != nil {
		return v, err
	}
	if err := c.checkPlaces(len(f.Close) + len(f.Slow)); err != nil {
		return v, err
	}
	space, err := g.space.With(f.GraphEstimates, f.GraphChanges)
	if err != nil {
		return v, err
	}
	space.Mistake = f.Mistake
	v.Space, v.request, v.check = space, space.Request, space.Check
	v.solver = func(s query.Settings) (query.Solver[V], error) {
		return space.SolverOn(g.searchers.borrow(c, space.Graph.NewSearcher), s)
	}
	return v, nil
}

func (g *servedGraph[V]) table(c *call) error {
	var f struct {
		query.Ends[query.Word]
		query.Deadline
	}
	err := c.decode(&f)
	settings, settingsErr := query.NewSettings(query.Method{}, query.Bounds{Deadline: f.Deadline})
	if err := cmp.Or(err, settingsErr, c.checkTable(len(f.From), len(f.To))); err != nil {
		return err
	}
	sources, targets, err := g.space.Ends(f.Ends)
	if err != nil {
		return err
	}
	answer := g.space.AskTable(c.ctx, sources, targets, settings.Timeout)
	return c.reply(answer.AddTo(c.object()), answer.Err)
}

// boundsPerItem is about how many estimates take as long as writing an item of an answer.
const boundsPerItem = 32

func (g *servedGraph[V]) audit(c *call) error {
	var f struct {
		To        query.Several[query.Word] `json:"to"`
		Heuristic string                    `json:"heuristic"`
		query.GraphEstimates
	}
	if err := c.decode(&f); err != nil {
		return err
	}
	// An audit cannot be stopped, and takes a bound for each goal at each vertex.
	if most := min(c.limits.Places, max(1, boundsPerItem*c.limits.Items/max(1, g.space.Graph.Len()))); len(f.To) > most {
		return tooMuch("the audit has %d goals, and the server's limit for this graph is %d", len(f.To), most)
	}
	space, err := g.space.With(f.GraphEstimates, query.GraphChanges{})
	if err != nil {
		return err
	}
	// Under A* the default is the graph's own heuristic, whether or not it has landmarks.
	settings := query.Settings{Algorithm: astar.AStar, Heuristic: f.Heuristic}
	goals, err := query.Vertices(space, f.To...)
	if err := cmp.Or(err, space.Check(settings)); err != nil {
		return err
	}
	verdict, err := space.Graph.Audit(space.Heuristic(settings), goals...)
	if err := cmp.Or(err, c.checkItems(len(verdict.Overestimates)+len(verdict.Inconsistencies), "faults in an audit")); err != nil {
		return err
	}
	return c.reply(space.AddAudit(c.object(), &verdict), nil)
}
