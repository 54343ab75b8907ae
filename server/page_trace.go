package server

// A search of the page's grid, recorded so compactly that a million steps take
// about 15 MB. See page/grid/replay.js for the reader.

import (
	"image"

	"github.com/astar/astar"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
)

type traceRequest struct {
	mapHeader
	UnitDiagonals bool            `json:"unit_diagonals"`
	AnyAngle      bool            `json:"any_angle"`
	Algorithm     astar.Algorithm `json:"algorithm"`
	Heuristic     string          `json:"heuristic"`
	Weight        float64         `json:"weight"`
}

// A recording holds the steps of a search, and the entries that they put on the
// open list. The first entry is the start.
type recording struct {
	width    int
	informed bool
	// By step: the cell that it expanded, and how many entries that added.
	expanded []int32
	added    []uint8
	// By entry. A heading is the cell's place in the 3×3 cells around its parent.
	headings []uint8
	g, h     []float32
}

func (r *recording) cell(p image.Point) int32 { return int32(p.Y*r.width + p.X) }

func (r *recording) add(e grid.Event) {
	switch e.Kind {
	case astar.EventExpand:
		r.expanded, r.added = append(r.expanded, r.cell(e.State)), append(r.added, 0)
	case astar.EventOpen, astar.EventImprove, astar.EventReopen:
		if len(r.added) > 0 {
			r.added[len(r.added)-1]++
		}
		step := e.State.Sub(e.Parent)
		r.headings, r.g = append(r.headings, uint8(3*(step.Y+1)+step.X+1)), append(r.g, float32(e.G))
		if r.informed {
			r.h = append(r.h, float32(e.H))
		}
	case astar.EventSkip, astar.EventGoal: // neither changes a cell
	}
}

func (s *Server) traceGrid(c *call) error {
	var asked traceRequest
	cells, err := c.decodePacket(&asked)
	if err != nil {
		return err
	}
	space := query.Grid{Options: grid.Options{Moves: asked.Moves, UnitDiagonals: asked.UnitDiagonals, AnyAngle: asked.AnyAngle}}
	if space.Map, err = s.decodeGrid(&asked.mapHeader, cells); err != nil {
		return err
	}
	searcher := space.Map.NewSearcher()
	solve, err := space.SolverOn(searcher, query.Settings{
		Algorithm: asked.Algorithm, Heuristic: asked.Heuristic, Weight: asked.Weight, Limits: astar.Limits{Expansions: &s.limits.Items},
	})
	if err != nil {
		return err
	}

	r := recording{width: asked.Width, informed: asked.Algorithm == astar.AStar}
	request := query.Request[image.Point]{From: image.Pt(asked.From[0], asked.From[1]), To: image.Pt(asked.To[0], asked.To[1])}
	// A trace would turn the fastest engines into plain A*. They show only the cells that they expanded.
	traced := asked.Algorithm != "" && asked.Algorithm != astar.Auto
	if traced {
		request.Trace = r.add
	}
	answer := solve.Ask(c.ctx, request, 0)
	if query.StatusOf(answer.Err) == query.Invalid || c.ctx.Err() != nil && answer.Err != nil {
		return answer.Err
	}
	if !traced {
		for p := range searcher.Explored() {
			r.expanded = append(r.expanded, r.cell(p))
		}
	}

	header := answer.AddTo(query.NewObject(nil), &request, &space).Bool("traced", traced).Int("start", int(r.cell(request.From)))
	c.beginPacket(header)
	addSection(c, r.expanded)
	addSection(c, r.added)
	addSection(c, r.headings)
	addSection(c, r.g)
	addSection(c, r.h)
	return nil
}
