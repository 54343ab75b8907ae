package query

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// Vertex is a vertex as a file gives it.
type Vertex interface{ string | int }

// Graph is the [Space] of a graph.
type Graph[V Vertex] struct {
	Graph *graph.Graph[V]
	// Estimates, if set, is the heuristic unless the settings name another.
	Estimates *graph.Estimates[V]
	Mistake   graph.Mistake

	extra         func(graph.Edge[V]) float64 // see Change
	original      *Graph[V]                   // if this is a request's copy of it
	warm          bool                        // whether landmarks are the default
	landmarksOnce sync.Once
	landmarks     *graph.Landmarks
}

const (
	landmarksName = "landmarks"
	// queriesForLandmarks is about how many queries repay placing them.
	queriesForLandmarks = 200
)

// SetEstimates makes a table, which names vertices as [graph.Graph.Lookup] does, the heuristic.
func (g *Graph[V]) SetEstimates(byName map[string]float64) error {
	table := make(map[V]float64, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		v, err := g.Graph.Lookup(name)
		if err != nil {
			return err
		}
		if other, given := table[v]; given && other != byName[name] {
			return frontier.Invalidf("vertex %s has two estimates, under different names", g.Name(v))
		}
		table[v] = byName[name]
	}
	g.Estimates = graph.Table(table)
	return nil
}

// Name returns the vertex's label, or else its name.
func (g *Graph[V]) Name(v V) string {
	name := g.Graph.Label(v)
	if name == "" {
		name = fmt.Sprint(v)
	}
	return Printable(name)
}

// Printable returns text as it is, or quoted if it could steer a terminal.
func Printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

// AppendJSON appends the vertex as a string or a number, as its file has it.
func (g *Graph[V]) AppendJSON(buffer []byte, v V) []byte {
	if number, ok := any(v).(int); ok {
		return appendInt(buffer, number)
	}
	return appendString(buffer, any(v).(string))
}

// AddDetails adds the path's edges and, if it has any, its labels.
func (g *Graph[V]) AddDetails(o Object, result *graph.Result[V]) Object {
	if slices.ContainsFunc(result.Path, func(v V) bool { return g.Graph.Label(v) != "" }) {
		o = List(o, "labels", result.Path, func(buffer []byte, v V) []byte { return appendString(buffer, g.Graph.Label(v)) })
	}
	return List(o, "edges", result.Edges, appendInt)
}

// ParseRequest reads two vertices with a tab between them, and ignores any
// further columns. A comma, a semicolon or a space will do in a line without tabs.
func (g *Graph[V]) ParseRequest(line string, first bool) (request Request[V], err error) {
	fields := splitQuery(line)
	if len(fields) < 2 {
		return request, frontier.Invalidf("%s is not a query: write two vertices with a tab between them", textfile.Quote([]byte(line)))
	}
	request.From, err = g.Graph.Lookup(unquote(fields[0]))
	var toErr error
	request.To, toErr = g.Graph.Lookup(unquote(fields[1]))
	if first && err != nil && toErr != nil {
		if fromColumn.MatchString(fields[0]) && toColumn.MatchString(fields[1]) {
			return request, ErrNoRequest
		}
		err = fmt.Errorf("%w (if this is a header: the start must be the first column, and the goal the second)", err)
	}
	return request, cmp.Or(err, toErr)
}

// splitQuery splits at tabs. Other separators count only where they leave no
// doubt, since a name may hold them.
func splitQuery(line string) []string {
	if strings.Contains(line, "\t") {
		return strings.Split(line, "\t")
	}
	for _, fields := range [][]string{strings.Split(line, ";"), strings.Split(line, ","), strings.Fields(line)} {
		if len(fields) == 2 {
			return fields
		}
	}
	return nil
}

func unquote(field string) string {
	field = strings.TrimSpace(field)
	if len(field) >= 2 && field[0] == '"' && field[len(field)-1] == '"' {
		return strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
	}
	return field
}

// Heuristic returns the heuristic that the settings ask for.
func (g *Graph[V]) Heuristic(s Settings) graph.Heuristic {
	switch informed := s.Algorithm != astar.Dijkstra && s.Algorithm != astar.BreadthFirst; {
	case s.Heuristic == landmarksName:
		return g.placeLandmarks()
	case s.Heuristic != "":
		return graph.Builtin(s.Heuristic)
	case g.Estimates != nil && informed:
		return g.Estimates
	case g.warm && s.automatic():
		return g.placeLandmarks()
	}
	return nil
}

func (g *Graph[V]) placeLandmarks() *graph.Landmarks {
	g = cmp.Or(g.original, g)
	g.landmarksOnce.Do(func() {
		g.landmarks, _ = g.Graph.Landmarks(graph.DefaultLandmarks) // only the count can be wrong
	})
	return g.landmarks
}

// Warm places landmarks if the method is ours to choose, and they will pay.
func (g *Graph[V]) Warm(_ context.Context, s Settings, queries int) error {
	if queries >= queriesForLandmarks && s.automatic() && g.Estimates == nil && !g.Graph.Prepared() {
		g.placeLandmarks()
		g.warm = true
	}
	return nil
}

func (s Settings) automatic() bool {
	return (s.Algorithm == "" || s.Algorithm == astar.Auto) && s.Heuristic == ""
}

// NewSolver returns a solver with a searcher of its own.
func (g *Graph[V]) NewSolver(s Settings) (Solver[V], error) {
	return g.SolverOn(g.Graph.NewSearcher(), s)
}

// SolverOn is NewSolver for a caller that wants to look at the searcher afterwards.
func (g *Graph[V]) SolverOn(searcher *graph.Searcher[V], s Settings) (Solver[V], error) {
	options := graph.Options[V]{Algorithm: s.Algorithm, Heuristic: g.Heuristic(s), Weight: s.Weight, Limits: s.Limits, Mistake: g.Mistake}
	g.applyChanges(&options)
	return func(ctx context.Context, request Request[V]) (Solution[V], error) {
		options.Trace = request.Trace
		searcher.StartAny(request.From, append([]V{request.To}, request.OtherGoals...), options)
		searcher.Step(ctx, math.MaxInt)
		result, err := searcher.Result()
		return Solution[V]{Result: result}, err
	}, g.Graph.Check(options)
}

// AddAudit adds the verdict on a heuristic.
func (g *Graph[V]) AddAudit(o Object, audit *graph.Audit[V]) Object {
	vertex := func(o Object, name string, v V) Object { return g.AppendJSON(o.Key(name), v) }
	o = append(o.Key("audit"), '{')
	o = o.Bool("admissible", audit.Admissible()).Bool("consistent", audit.Consistent()).Float("tightness", audit.Tightness)
	o = List(o, "overestimates", audit.Overestimates, func(buffer []byte, over graph.Overestimate[V]) []byte {
		return append(vertex(NewObject(buffer), "vertex", over.Vertex).Float("h", over.H).Float("rest", over.Rest), '}')
	})
	o = List(o, "inconsistencies", audit.Inconsistencies, func(buffer []byte, e graph.Inconsistency[V]) []byte {
		edge := vertex(vertex(NewObject(buffer).Int("edge", e.ID), "from", e.From), "to", e.To)
		return append(edge.Float("cost", e.Cost).Float("from_h", e.FromH).Float("to_h", e.ToH), '}')
	})
	return append(o, '}')
}
