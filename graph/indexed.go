package graph

import (
	"math"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/hierarchy"
)

const hierarchyEngine = "hierarchy"

// indexed answers from the index alone, with no queue and no heuristic. It wins
// whenever the graph is prepared and the query changes no edge of the best route.
type indexed struct {
	query    hierarchy.Query
	progress *frontier.Progress
	outcome  error
	start    int32
	arcs     []int32
	// sinceCost has the places in arcs of the vertices that were reached at no further cost.
	sinceCost map[int32]int
}

// answer is the whole search: it is too short to need pausing.
func (x *indexed) answer(n *network, progress *frontier.Progress, starts, goals []hierarchy.End) {
	progress.Begin(frontier.Limits{})
	x.progress, x.arcs, x.outcome = progress, x.arcs[:0], nil
	cost := x.query.Cost(n.index, starts, goals)
	if progress.Expanded = x.query.Scanned; math.IsInf(cost, 1) {
		x.outcome = frontier.ErrNoPath
		return
	}
	arcs, start := x.query.AppendPath(x.arcs)
	if x.arcs, x.start = arcs, starts[start].Vertex; n.free >= 0 {
		x.cutLoops(n.out.arcs, n.free)
	}
}

// expand only hands the answer over, once the context has had its say.
func (x *indexed) expand() { x.progress.End(x.outcome) }

// cutLoops takes out the loops of free arcs that shortcuts can bring into a path.
func (x *indexed) cutLoops(arcs []arc, free float64) {
	if x.sinceCost == nil {
		x.sinceCost = map[int32]int{}
	}
	clear(x.sinceCost)
	kept, at := x.arcs[:0], x.start
	for _, i := range x.arcs {
		a := arcs[i]
		if a.cost > free && len(x.sinceCost) > 0 {
			clear(x.sinceCost)
		} else if a.cost <= free {
			x.sinceCost[at] = len(kept)
		}
		kept, at = append(kept, i), a.to
		if place, seen := x.sinceCost[at]; seen {
			for _, dropped := range kept[place:] {
				delete(x.sinceCost, arcs[dropped].to)
			}
			kept = kept[:place]
		}
	}
	x.arcs = kept
}
