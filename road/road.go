// Package road finds legal routes on the streets of OpenStreetMap.
//
// A [Network] holds the streets that one [Profile] may use. Package format/osm
// reads one from an extract. It is immutable, so any number of goroutines may
// search it.
//
// Its graph has a vertex for each direction of each street, and an edge for each
// turn that may be taken. So a forbidden turn is simply absent, and every engine
// of package graph, with its index, obeys the rules without knowing of them.
package road

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/boxtree"
	"github.com/astar/astar/internal/frontier"
)

// Network is the streets of an extract, for one way of travelling.
type Network struct {
	*streets
	shortest  bool
	graph     *graph.Graph[int]
	measures  measures
	searchers sync.Pool
}

// streets is a network without its costs.
type streets struct {
	profile     string
	uTurn       UTurnCost
	texts       []string
	ways        []way // by id
	segments    []segment
	pointStarts []int32 // by segment
	points      []coord
	exitStarts  []int32 // by junction
	exits       []link  // closed ones too, so that their reverses are the ways in
	// A link's own vertex has its number. It has more, further on, if what may follow it depends on what came before.
	copies   []linkCopy // by vertex, after the links' own
	nextCopy []int32    // by vertex; None after the last of its link
	chunks   []chunk    // the leaves of the tree
	tree     boxtree.Tree
	present  traits // those that any way has
}

type way struct {
	id              int64
	name, ref, kind int32      // in texts
	speeds          [2]float32 // in km/h, forwards and backwards
	access          [2]Access
	traits          traits
}

type traits uint16

const (
	motorway traits = 1 << iota
	toll
	ferry
	roundabout
	ramp
	tunnel
	minor // a service road, a track or a path
)

func (t traits) onlyIf(holds bool) traits {
	if holds {
		return t
	}
	return 0
}

// is reports whether the way has any of the traits.
func (w *way) is(t traits) bool { return w.traits&t != 0 }

type linkCopy struct {
	link link
	// fresh is the vertex from which a route goes on if it calls here: as bound by turn restrictions, but free to leave a private way.
	fresh int32
}

// A segment is the stretch of a way between two junctions.
type segment struct {
	way       int32
	junctions [2]int32
	meters    float32
	component int32 // no route joins two with different numbers
	access    [2]Access
	marks     marks
}

type marks uint16

const (
	cannotLeave  marks = 1 << iota // for the main network
	cannotArrive                   // from it
	// publicTail, and the next bit for the head, says that a route has no need of private ways to leave or reach the junction.
	publicTail

	island = cannotLeave | cannotArrive
)

// A link is a segment in one direction: its number doubled, plus one if backwards.
type link int32

func (l link) segment() int32 { return int32(l >> 1) }
func (l link) direction() int { return int(l & 1) }
func (l link) reverse() link  { return l ^ 1 }

func (s *streets) links() int           { return 2 * len(s.segments) }
func (s *streets) wayOf(l link) *way    { return &s.ways[s.segments[l.segment()].way] }
func (s *streets) access(l link) Access { return s.segments[l.segment()].access[l.direction()] }
func (s *streets) tail(l link) int32    { return s.segments[l.segment()].junctions[l.direction()] }
func (s *streets) head(l link) int32    { return s.tail(l.reverse()) }
func (s *streets) meters(l link) float64 {
	return float64(s.segments[l.segment()].meters)
}

func (s *streets) seconds(l link) float64 {
	return s.meters(l) * 3.6 / float64(s.wayOf(l).speeds[l.direction()])
}

func (s *streets) exitsOf(junction int32) []link {
	return s.exits[s.exitStarts[junction]:s.exitStarts[junction+1]]
}

func (s *streets) pointsOf(segment int32) []coord {
	return s.points[s.pointStarts[segment]:s.pointStarts[segment+1]]
}

func (s *streets) linkOf(vertex int) link {
	if vertex < s.links() {
		return link(vertex)
	}
	return s.copies[vertex-s.links()].link
}

func (s *streets) fresh(vertex int) int {
	if vertex < s.links() {
		return vertex
	}
	return int(s.copies[vertex-s.links()].fresh)
}

func (s *streets) hasPublicTail(l link) bool {
	return s.segments[l.segment()].marks&(publicTail<<l.direction()) != 0
}

// verticesOf yields the vertices of a link, unless it is closed.
func (s *streets) verticesOf(l link) iter.Seq[int] {
	return func(yield func(int) bool) {
		for v := int32(l); s.access(l) != Closed && v != frontier.None && yield(int(v)); {
			v = s.nextCopy[v]
		}
	}
}

func (n *Network) costOf(meters, seconds float64) float64 {
	if n.shortest {
		return meters
	}
	return seconds
}

// turnCost returns what it costs to go from one link on to the next.
func (n *Network) turnCost(from, to link) float64 {
	if to != from.reverse() {
		return 0
	}
	return n.costOf(n.uTurn.Meters, n.uTurn.Seconds)
}

func (n *Network) edgeCost(fromVertex, toVertex int) float64 {
	to := n.linkOf(toVertex)
	return n.turnCost(n.linkOf(fromVertex), to) + n.costOf(n.meters(to), n.seconds(to))
}

// Profile returns the name of the profile that the network was built for.
func (n *Network) Profile() string { return n.profile }

// Shortest reports whether costs are metres. Otherwise they are seconds.
func (n *Network) Shortest() bool { return n.shortest }

// Prepared reports whether the network has an index.
func (n *Network) Prepared() bool { return n.graph.Prepared() }

// Prepare returns the network with an index, which searches then use by
// themselves: see [graph.Graph.Prepare]. progress may be nil.
func (n *Network) Prepare(ctx context.Context, progress func(done, total int)) (*Network, error) {
	g, err := n.graph.Prepare(ctx, progress)
	if err != nil {
		return nil, err
	}
	return &Network{streets: n.streets, shortest: n.shortest, graph: g}, nil
}

// Reweight returns the same streets for the shortest routes, or else for the
// fastest. A prepared network stays so, in a small part of the time that it took to prepare.
func (n *Network) Reweight(ctx context.Context, shortest bool) (_ *Network, err error) {
	if shortest == n.shortest {
		return n, nil
	}
	other := &Network{streets: n.streets, shortest: shortest}
	if other.graph, err = n.graph.Reweight(ctx, func(e graph.Edge[int]) float64 { return other.edgeCost(e.From, e.To) }); err != nil {
		return nil, err
	}
	return other, nil
}

// HasWay reports whether the profile can use any of the way with that id.
func (n *Network) HasWay(id int64) bool {
	_, found := n.findWay(id)
	return found
}

func (s *streets) findWay(id int64) (int, bool) {
	return slices.BinarySearchFunc(s.ways, id, func(w way, id int64) int { return cmp.Compare(w.id, id) })
}

// Bounds returns the box around all streets.
func (n *Network) Bounds() Box { return boxOf(n.tree.Bounds()) }

// Streets yields the streets that may pass through a box, each once. Their
// Points are valid until the next is yielded.
func (n *Network) Streets(box Box) iter.Seq[Street] {
	return func(yield func(Street) bool) {
		var segments []int32
		for leaf := range n.tree.Within(boxAround(box.SouthWest.clamped().coord(), box.NorthEast.clamped().coord())) {
			segments = append(segments, n.chunks[leaf].segment)
		}
		slices.Sort(segments)
		var points []Point
		for _, segment := range slices.Compact(segments) {
			points = points[:0]
			for _, c := range n.pointsOf(segment) {
				points = append(points, c.point())
			}
			w := n.wayOf(link(2 * segment))
			if !yield(Street{Way: w.id, Name: n.texts[w.name], Kind: n.texts[w.kind], Points: points}) {
				return
			}
		}
	}
}
