package server

// Grids travel to the page and back whole, so the server keeps nothing between
// requests, and drawing never touches a served map.

import (
	"encoding/binary"
	"image"
	"net/http"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
)

// mostPageCells is 2048×2048 by default.
func (s *Server) mostPageCells() int {
	const cellsPerItem = 4
	return cellsPerItem * min(s.limits.Items, grid.MaxCells/cellsPerItem)
}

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
	if width*height > s.mostPageCells() {
		return tooMuch("the map is %d×%d, and the page takes at most %d cells", width, height, s.mostPageCells())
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
	kinds, kind := map[float64]uint32{}, uint32(0)
	narrow, wide := make([]uint8, 0, size.X*size.Y), make([]uint32, 0, size.X*size.Y)
	for y := range size.Y {
		for x := range size.X {
			// A cell is nearly always like the one before it.
			if cost := file.Grid.Cost(image.Pt(x, y)); h.Costs == nil || cost != h.Costs[kind] {
				if _, known := kinds[cost]; !known {
					kinds[cost], h.Costs = uint32(len(h.Costs)), append(h.Costs, cost)
				}
				kind = kinds[cost]
			}
			narrow, wide = append(narrow, uint8(kind)), append(wide, kind)
		}
	}
	if c.beginPacket(h.object()); h.cellBytes() == 1 {
		addSection(c, narrow)
	} else {
		addSection(c, wide)
	}
	return nil
}
