package server

// Grids travel to the page and back whole, so the server keeps nothing between
// requests, and drawing never touches a served map.

import (
	"context"
	"encoding/binary"
	"image"
	"net/http"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
)

// cellsPerItem sets the page's largest map by [Limits.Items]: 2048×2048 by default.
const cellsPerItem = 4

// A mapHeader heads a packet of cells, row by row. A cell is an index into
// Costs: one byte if that will do, and else four.
type mapHeader struct {
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Costs  []float64  `json:"costs"`
	From   [2]int     `json:"from"`
	To     [2]int     `json:"to"`
	Origin [2]int     `json:"origin"`
	Moves  grid.Moves `json:"moves"`
}

func (h *mapHeader) cellBytes() int {
	if len(h.Costs) <= 1<<8 {
		return 1
	}
	return 4
}

func (h *mapHeader) object() query.Object {
	o := query.NewObject(nil).Int("width", h.Width).Int("height", h.Height).Text("moves", string(h.Moves)).Floats("costs", h.Costs)
	return o.Ints("from", h.From[:]).Ints("to", h.To[:]).Ints("origin", h.Origin[:])
}

func pairOf(p image.Point) [2]int { return [2]int{p.X, p.Y} }

func (s *Server) checkPageSize(width, height int) error {
	if err := grid.CheckSize(width, height); err != nil {
		return err
	}
	if (width*height-1)/cellsPerItem >= s.limits.Items {
		return tooMuch("the map is %d×%d, and the page takes at most %d cells", width, height, cellsPerItem*s.limits.Items)
	}
	return nil
}

func (s *Server) decodeGrid(h *mapHeader, cells []byte) (*grid.Grid, error) {
	if err := s.checkPageSize(h.Width, h.Height); err != nil {
		return nil, err
	}
	size := h.cellBytes()
	sound := len(cells) == h.Width*h.Height*size
	g, err := grid.FromFunc(h.Width, h.Height, func(x, y int) float64 {
		if !sound {
			return grid.Wall
		}
		cell := cells[(y*h.Width+x)*size:]
		kind := uint32(cell[0])
		if size > 1 {
			kind = binary.LittleEndian.Uint32(cell)
		}
		if sound = kind < uint32(len(h.Costs)); !sound {
			return grid.Wall
		}
		return h.Costs[kind]
	})
	if !sound {
		return nil, refuse(http.StatusBadRequest, "the cells do not fit a %d×%d map of %d costs", h.Width, h.Height, len(h.Costs))
	}
	return g, err
}

func (s *Server) sendServedGrid(c *call) error {
	m, err := s.mapFor(c, query.GridKind)
	if err != nil {
		return err
	}
	return s.sendGrid(c, m.grid)
}

func (s *Server) sendGrid(c *call, file query.GridFile) error {
	size := file.Grid.Bounds().Size()
	if err := s.checkPageSize(size.X, size.Y); err != nil {
		return err
	}
	from, to, err := chooseEnds(c.ctx, file)
	if err != nil {
		return err
	}
	h := mapHeader{Width: size.X, Height: size.Y, From: pairOf(from), To: pairOf(to), Origin: pairOf(file.Origin), Moves: file.Moves}
	kinds := map[float64]uint32{}
	narrow, wide := make([]uint8, size.X*size.Y), make([]uint32, size.X*size.Y)
	for i := range wide {
		cost := file.Grid.Cost(image.Pt(i%size.X, i/size.X))
		kind, known := kinds[cost]
		if !known {
			kind = uint32(len(h.Costs))
			kinds[cost], h.Costs = kind, append(h.Costs, cost)
		}
		narrow[i], wide[i] = uint8(kind), kind
	}
	if c.beginPacket(h.object()); h.cellBytes() == 1 {
		addSection(c, narrow)
	} else {
		addSection(c, wide)
	}
	return nil
}

// chooseEnds returns the ends that a file marks. For those that it does not, it
// picks cells that are far apart and have a path between them.
func chooseEnds(ctx context.Context, file query.GridFile) (from, to image.Point, err error) {
	switch {
	case file.Start != nil && file.Goal != nil:
		return *file.Start, *file.Goal, nil
	case file.Goal != nil:
		from, err = farFrom(ctx, file, *file.Goal)
		return from, *file.Goal, err
	case file.Start != nil:
		from = *file.Start
	default:
		if from, err = inLargestPart(ctx, file); err == nil {
			from, err = farFrom(ctx, file, from)
		}
	}
	if err == nil {
		to, err = farFrom(ctx, file, from)
	}
	return from, to, err
}

// farFrom returns a cell nine tenths of the way to the farthest, which would
// itself be in some corner.
func farFrom(ctx context.Context, file query.GridFile, source image.Point) (image.Point, error) {
	field, err := file.Grid.FieldFrom(ctx, []image.Point{source}, grid.Options{Moves: file.Moves})
	if err != nil {
		return source, err
	}
	var greatest float64
	for _, cost := range field.Cells() {
		greatest = max(greatest, cost)
	}
	far, least := source, greatest
	for p, cost := range field.Cells() {
		if cost >= 0.9*greatest && cost <= least {
			far, least = p, cost
		}
	}
	return far, nil
}

// inLargestPart returns a cell of the largest part of the floor that holds together.
func inLargestPart(ctx context.Context, file query.GridFile) (image.Point, error) {
	size := file.Grid.Bounds().Size()
	seen := make([]bool, size.X*size.Y)
	searcher := file.Grid.NewSearcher()
	best, most := image.Point{}, 0
	// Once a part outnumbers the cells that are left, no other can be larger.
	for i := 0; most < len(seen)-i; i++ {
		seed := image.Pt(i%size.X, i/size.X)
		if seen[i] || file.Grid.Cost(seed) == grid.Wall {
			continue
		}
		searcher.StartFieldFrom([]image.Point{seed}, grid.Options{Moves: file.Moves})
		searcher.Step(ctx, len(seen)+1)
		field, err := searcher.Field()
		if err != nil {
			return best, err
		}
		count := 0
		for p := range field.Cells() {
			seen[p.Y*size.X+p.X] = true
			count++
		}
		if count > most {
			best, most = seed, count
		}
	}
	if most == 0 {
		return best, refuse(http.StatusBadRequest, "the map is all walls")
	}
	return best, nil
}
