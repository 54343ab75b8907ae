// Package robot plans paths for mobile robots on occupancy maps, as ROS keeps them.
//
// A [Costmap] is a [Map] whose obstacles are inflated for one robot, by the
// rules of Nav2. Positions are in metres and headings in radians, in the world.
//
// Any number of goroutines may search one costmap at once. An update needs the
// costmap to itself.
package robot

import (
	"image"
	"slices"
	"sync"

	"github.com/astar/astar/internal/frontier"
)

// The cost of a cell is 0 in the open, up to MaxPassableCost near obstacles, or one of the others.
const (
	MaxPassableCost = 252
	// InscribedCost is a cell within the robot's radius of an obstacle.
	InscribedCost = 253
	// LethalCost is an obstacle, or a cell of a keep-out zone.
	LethalCost = 254
	// UnknownCost is a cell that no sensor has seen.
	UnknownCost = 255
)

// Config says how obstacles become costs. The zero value is a robot of no size
// that may graze walls; [Round] gives the usual settings.
type Config struct {
	// Radius is that of the robot, in metres; of a polygon, the largest circle inside it.
	Radius float64
	// InflationRadius is how far from an obstacle cells cost extra, in metres.
	InflationRadius float64
	// CostScaling is how fast that extra falls: 252·exp(−CostScaling·(distance − Radius)).
	CostScaling float64
	// AllowUnknown lets paths cross unknown cells, at the highest cost.
	AllowUnknown bool
	// KeepOut holds masks, each in a frame of its own. Their occupied cells are
	// obstacles that no update clears; a lower occupancy is a cost.
	KeepOut []*Map
}

// Round returns Nav2's usual settings for a round robot: costs fall by e³ a
// metre, out to 0.7 m, or for a large robot to 0.3 m beyond its radius.
func Round(radius float64) Config {
	return Config{Radius: radius, InflationRadius: max(0.7, radius+0.3), CostScaling: 3}
}

// Costmap is a map inflated for one robot. It holds no search state.
type Costmap struct {
	frame   Frame
	config  Config
	falloff falloff
	bare    []uint8 // the costs before inflation, with the keep-out zones
	keepOut []uint8 // nil without masks
	costs   []uint8

	edits int // how many updates have changed a cost

	// Searches build these when they first need them.
	distances func() []uint32 // squared, in cells
	floor     floor
	cars      carCache
}

// New inflates a map. It keeps no reference to the map or the masks.
func New(m *Map, config Config) (*Costmap, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	bare := make([]uint8, len(m.Occupancy))
	for i, occupancy := range m.Occupancy {
		bare[i] = costOf(occupancy)
	}
	return newCostmap(m.Frame, bare, config)
}

// FromCosts is [New] for cells that hold costs already, row by row from y = 0,
// as in a nav2_msgs/Costmap. Inflation lowers none of them.
func FromCosts(frame Frame, costs []uint8, config Config) (*Costmap, error) {
	if err := frame.checkCells(len(costs)); err != nil {
		return nil, err
	}
	return newCostmap(frame, slices.Clone(costs), config)
}

func newCostmap(frame Frame, bare []uint8, config Config) (c *Costmap, err error) {
	c = &Costmap{frame: frame, config: config, bare: bare, costs: make([]uint8, len(bare))}
	if c.falloff, err = newFalloff(config, frame.Resolution); err != nil {
		return nil, err
	}
	for i, mask := range config.KeepOut {
		if err := mask.check(); err != nil {
			return nil, frontier.Invalidf("keep-out mask %d: %w", i+1, err)
		}
		c.addKeepOut(mask)
	}
	c.config.KeepOut = nil
	c.inflate(frame.Bounds())
	c.forgetDistances()
	return c, nil
}

// Frame returns where the cells lie in the world.
func (c *Costmap) Frame() Frame { return c.frame }

// Config returns the settings that the costmap was made with, without the masks.
func (c *Costmap) Config() Config { return c.config }

// Costs returns the cells row by row, from y = 0. Do not change them.
func (c *Costmap) Costs() []uint8 { return c.costs }

// Cost returns the cost of a cell. Off the map it is [LethalCost].
func (c *Costmap) Cost(cell image.Point) uint8 {
	if uint(cell.X) >= uint(c.frame.Width) || uint(cell.Y) >= uint(c.frame.Height) {
		return LethalCost
	}
	return c.costs[c.index(cell)]
}

// KeptOut reports whether a cell is in a keep-out zone.
func (c *Costmap) KeptOut(cell image.Point) bool {
	return c.keepOut != nil && cell.In(c.frame.Bounds()) && c.keepOut[c.index(cell)] == LethalCost
}

func (c *Costmap) index(cell image.Point) int { return cell.Y*c.frame.Width + cell.X }

// passable reports whether the robot's centre may be in a cell of this cost.
func (c *Costmap) passable(cost uint8) bool {
	return cost <= MaxPassableCost || cost == UnknownCost && c.config.AllowUnknown
}

// weight is what a metre costs across a cell, as in Nav2's Smac planners.
func weight(cost uint8) float64 { return 1 + float64(cost)/MaxPassableCost }

func (c *Costmap) forgetDistances() { c.distances = sync.OnceValue(c.measureDistances) }
