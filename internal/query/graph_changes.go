package query

import (
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/astar/astar"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
)

// A change adds to the cost of the edges between two vertices. +Inf closes them.
type change[V Vertex] struct {
	way   [2]V
	extra float64
}

// Change closes the ways named "FROM,TO", and adds to the cost of those named
// "FROM,TO=EXTRA", for every query. An undirected edge changes in both directions.
func (g *Graph[V]) Change(closed, slowed []string) error {
	var changes []change[V]
	add := func(way string, extra float64) error {
		request, err := g.ParseRequest(way)
		changes = append(changes, change[V]{[2]V{request.From, request.To}, extra})
		return err
	}
	for _, way := range closed {
		if err := add(way, math.Inf(1)); err != nil {
			return err
		}
	}
	for _, text := range slowed {
		way, value, _ := strings.CutLast(text, "=")
		extra, err := strconv.ParseFloat(value, 64)
		if err != nil || !frontier.Valid(extra) {
			return frontier.Invalidf("%q is not FROM,TO=EXTRA with an extra cost of 0 or more", text)
		}
		if err := add(way, extra); err != nil {
			return err
		}
	}
	return g.change(changes)
}

func (g *Graph[V]) change(changes []change[V]) error {
	extras := map[[2]V]float64{}
	var total float64
	for _, c := range changes {
		if extras[c.way] += c.extra; !math.IsInf(c.extra, 1) {
			total += c.extra
		}
	}
	if !frontier.Valid(total) {
		return astar.ErrOverflow // or a way would pass for closed
	}
	if len(extras) == 0 {
		return nil
	}
	g.extra = func(e graph.Edge[V]) float64 {
		if e.Undirected && e.From != e.To {
			return extras[[2]V{e.From, e.To}] + extras[[2]V{e.To, e.From}]
		}
		return extras[[2]V{e.From, e.To}]
	}
	return g.checkWaysExist(maps.Clone(extras))
}

func (g *Graph[V]) checkWaysExist(missing map[[2]V]float64) error {
	for e := range g.Graph.Edges() {
		if delete(missing, [2]V{e.From, e.To}); e.Undirected {
			delete(missing, [2]V{e.To, e.From})
		}
	}
	for way := range missing {
		return frontier.Invalidf("there is no edge from %s to %s", g.Name(way[0]), g.Name(way[1]))
	}
	return nil
}

// applyChanges puts the changes into a query's options.
func (g *Graph[V]) applyChanges(o *graph.Options[V]) {
	if g.extra != nil {
		o.Allow, o.Surcharge = func(e graph.Edge[V]) bool { return !math.IsInf(g.extra(e), 1) }, g.extra
	}
}
