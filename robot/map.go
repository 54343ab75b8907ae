package robot

import (
	"image"

	"github.com/astar/astar/internal/frontier"
)

// The occupancy of a cell is a percentage, or one of these.
const (
	Free     = 0
	Occupied = 100
	Unknown  = -1
)

// Map is an occupancy grid, laid out as ROS's nav_msgs/OccupancyGrid.
type Map struct {
	Frame
	// Occupancy holds the cells row by row, from y = 0.
	Occupancy []int8
}

// At returns the occupancy at a position. Off the map it is [Unknown].
func (m *Map) At(world Pose) int8 {
	if cell, ok := m.Cell(world); ok {
		return m.Occupancy[cell.Y*m.Width+cell.X]
	}
	return Unknown
}

// costOf is the cost of a cell before inflation, as in Nav2's static layer.
func costOf(occupancy int8) uint8 {
	if occupancy == Unknown {
		return UnknownCost
	}
	return uint8(int(occupancy) * LethalCost / Occupied)
}

func checkOccupancy(area image.Rectangle, occupancy []int8) error {
	for i, v := range occupancy {
		if v < Unknown || v > Occupied {
			return frontier.Invalidf("the cell (x %d, y %d) has the occupancy %d: it must be from 0 to 100, or -1 for unknown",
				area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx(), v)
		}
	}
	return nil
}

func (m *Map) check() error {
	if m == nil {
		return frontier.Invalidf("there is no map")
	}
	if err := m.checkCells(len(m.Occupancy)); err != nil {
		return err
	}
	return checkOccupancy(m.Bounds(), m.Occupancy)
}
