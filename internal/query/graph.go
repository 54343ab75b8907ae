package query

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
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
		v, err := g.lookup(name)
		if err != nil {
			return err
		}
		if other, given := table[v]; given && other != byName[name] {
			return frontier.Invalidf("vertex %s has two estimates, under different names", g.Name(v))
		}
		table[v] = byName[name]
	}
	g.Estimates = graph.EstimatesOf(table)
	return nil
}

// Name returns the vertex's label, or else its name.
func (g *Graph[V]) Name(v V) string {
	name := g.Graph.Label(v)
	if name == "" {
		name = fmt.Sprint(v)
	}
	return printable.Text(name)
}

// AppendJSON appends the vertex as a string or a number, as its file has it.
func (g *Graph[V]) AppendJSON(buffer []byte, v V) []byte {
	if number, ok := any(v).(int); ok {
		return appendInt(buffer, number)
	}
	return appendString(buffer, any(v).(string))
}

// AddDetails adds the path's edges and, if it has any, its labels.
func (g *Graph[V]) AddDetails(o Object, result *Solution[V]) Object {
	if slices.ContainsFunc(result.Path, func(v V) bool { return g.Graph.Label(v) != "" }) {
		o = List(o, "labels", result.Path, func(buffer []byte, v V) []byte { return appendString(buffer, g.Graph.Label(v)) })
	}
	return List(o, "edges", result.Edges, appendInt)
}

// Header knows the names of an edge list's ends, unless a vertex has one of them.
func (g *Graph[V]) Header() Header {
	return Header{places: 2, example: "from,to", isPlace: func(name string) bool {
		_, err := g.lookup(name)
		return err == nil
	}}
}

// ParseRequest reads two vertices with a tab between them, and ignores any
// further columns. A comma, a semicolon or a space will do in a line without tabs.
func (g *Graph[V]) ParseRequest(line string) (request Request[V], err error) {
	from, to, ok := splitQuery(line)
	if !ok {
		return request, frontier.Invalidf("%s is not a query: write two vertices with a tab between them", textfile.Quote(line))
	}
	if request.From, err = g.lookup(from); err == nil {
		request.To, err = g.lookup(to)
	}
	return request, err
}

// splitQuery splits at tabs. Other separators count only where they leave no
// doubt, since a name may hold them.
func splitQuery(line string) (from, to string, ok bool) {
	separators := ";, "
	if strings.Contains(line, "\t") {
		separators = "\t"
	}
	for _, separator := range []byte(separators) {
		splitter := textfile.Splitter{Separator: separator}
		fields, err := splitter.Split([]byte(line))
		if err != nil { // the quote is a part of a name
			fields = bytes.Split([]byte(line), []byte{separator})
		}
		if len(fields) == 2 || len(fields) > 2 && separator == '\t' {
			return string(bytes.TrimSpace(fields[0])), string(bytes.TrimSpace(fields[1])), true
		}
	}
	return "", "", false
}

// lookup is [graph.Graph.Lookup] in either Unicode form. Files are read in NFC,
// but a graph that a program built may have its names in NFD.
func (g *Graph[V]) lookup(name string) (V, error) {
	composed := norm.NFC.String(name)
	v, err := g.Graph.Lookup(composed)
	if decomposed := norm.NFD.String(name); err != nil && decomposed != composed {
		if other, otherErr := g.Graph.Lookup(decomposed); otherErr == nil {
			return other, nil
		}
	}
	return v, err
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
