package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
)

// A Graph is a picture of a search on a graph. Vertices and edges that the graph
// does not have are left out.
type Graph[V comparable] struct {
	Graph    *graph.Graph[V]
	Path     []V   // may be empty
	Edges    []int // the IDs of the path's edges; if empty, the cheapest edge of each step is taken
	Explored []V   // in any order; may be empty
	From, To V
}

var errNoGraph = frontier.Invalidf("the picture has no graph")

// A role is the part that a vertex or an edge had in the search. Later ones are drawn on top.
type role int

const (
	unvisited role = iota
	explored
	onPath
	goal
	start
)

var roleColors = [...]color.RGBA{
	unvisited: mix(cheapestColor, wallColor, 0.4),
	explored:  exploredColor,
	onPath:    pathColor,
	goal:      goalColor,
	start:     startColor,
}

// roles knows the role of everything in a picture.
type roles[V comparable] struct {
	vertices  map[V]role
	pathEdges map[int]bool
}

func (p Graph[V]) roles() roles[V] {
	r := roles[V]{make(map[V]role, len(p.Explored)), map[int]bool{}}
	for part, vertices := range [...][]V{explored: p.Explored, onPath: p.Path, goal: {p.To}, start: {p.From}} {
		for _, v := range vertices {
			r.vertices[v] = role(part)
		}
	}
	for _, id := range p.pathEdges() {
		r.pathEdges[id] = true
	}
	return r
}

func (r roles[V]) ofEdge(e graph.Edge[V]) role {
	if r.pathEdges[e.ID] {
		return onPath
	}
	return min(r.vertices[e.From], r.vertices[e.To], explored)
}

func (p Graph[V]) pathEdges() (ids []int) {
	if len(p.Edges) > 0 || len(p.Path) < 2 {
		return p.Edges
	}
	cheapest := map[[2]V]*graph.Edge[V]{}
	for i, to := range p.Path[1:] {
		cheapest[[2]V{p.Path[i], to}] = nil
	}
	offer := func(step [2]V, e graph.Edge[V]) {
		if best, wanted := cheapest[step]; wanted && (best == nil || e.Cost < best.Cost) {
			cheapest[step] = new(e)
		}
	}
	for e := range p.Graph.Edges() {
		if offer([2]V{e.From, e.To}, e); e.Undirected {
			offer([2]V{e.To, e.From}, e)
		}
	}
	for _, e := range cheapest {
		if e != nil {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// edgesByID returns the edges that pass keep, in the order in which they were added.
func (p Graph[V]) edgesByID(keep func(graph.Edge[V]) bool) (edges []graph.Edge[V]) {
	for e := range p.Graph.Edges() {
		if keep(e) {
			edges = append(edges, e)
		}
	}
	slices.SortFunc(edges, func(a, b graph.Edge[V]) int { return a.ID - b.ID })
	return edges
}

// nameOf returns the label of v or else v itself, as one short line.
func (p Graph[V]) nameOf(v V) string {
	const maxRunes = 40
	name := []rune(printable.Caption(cmp.Or(p.Graph.Label(v), fmt.Sprint(v))))
	if len(name) > maxRunes {
		return string(name[:maxRunes-1]) + "…"
	}
	return string(name)
}

// formatCost keeps whole numbers whole, and others to six digits.
func formatCost(cost float64) string {
	if 1e5 <= cost && cost < 1e15 {
		return strconv.FormatFloat(cost, 'f', 0, 64)
	}
	return strconv.FormatFloat(cost, 'g', 6, 64)
}
