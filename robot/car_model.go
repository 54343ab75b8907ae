package robot

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
)

// carModel is a [Car] on one costmap: what it can drive, and at what cost. It
// measures in cells, in the map's frame, and serves one goroutine.
type carModel struct {
	footprint
	costmap      *Costmap
	radius       float64
	reverses     bool
	yawTolerance float64
	penalties    Penalties

	curves []curve.Curve // scratch
	bids   []curveBid
}

// A motion is an arc at its place on the map. Its cost leaves out changes of gear.
type motion struct {
	from curve.Pose
	arc  curve.Arc
	cost float64
}

// A gear is 1 forwards, -1 in reverse, and 0 at rest at either end of a path.
type gear int8

func gearOf(arc curve.Arc) gear { return gear(cmp.Compare(arc.Length, 0)) }

func (c *Costmap) newCarModel(car *Car) *carModel {
	resolution := c.frame.Resolution
	m := &carModel{
		outline: car.outline(resolution), margin: planningMargin,
		costmap: c, radius: car.TurningRadius / resolution, reverses: car.Reverse,
		yawTolerance: min(car.YawTolerance, math.Pi), penalties: car.penalties(),
	}
	m.penalties.Cusp /= resolution
	m.center, m.reach = m.outline.enclosingCircle()
	m.solid = c.cars.solidCells(c, m.round())
	return m
}

func (c *Costmap) carPose(world Pose) curve.Pose {
	local := c.frame.ToMap(world)
	return curve.NewPose(local.X, local.Y, local.Yaw)
}

func (c *Costmap) worldPose(local curve.Pose) Pose {
	return c.frame.ToWorld(Pose{real(local.At), imag(local.At), local.Yaw()})
}

// checkEnd returns an error if the car cannot stand at the "start" or the "goal".
func (m *carModel) checkEnd(end string, pose Pose) error {
	c := m.costmap
	cell, err := c.checkEnd(end, pose)
	if !pose.finite() || !cell.In(c.frame.Bounds()) {
		return err
	}
	touched, hit := m.overlap(c.carPose(pose))
	switch {
	case !hit:
		return nil
	case m.solid.has(cell):
		return err
	case c.Cost(touched) == LethalCost && touched.In(c.frame.Bounds()) && !c.KeptOut(touched):
		return &EndError{end, pose, ErrTooNear}
	}
	if m.round() { // it stands on the edge of that cell
		return &EndError{end, pose, c.obstruction(touched)}
	}
	return &EndError{end, pose, fmt.Errorf("partly %w", c.obstruction(touched))}
}

// maxCost returns the limit on cost, in cells.
func (m *carModel) maxCost(limits astar.Limits) float64 {
	return frontier.MaxCost[float64](frontier.Limits(limits)) / m.costmap.frame.Resolution
}

// rate returns the cost of an arc on open ground.
func (m *carModel) rate(arc curve.Arc) float64 {
	cost := math.Abs(arc.Length) * (1 + m.penalties.Turn*math.Abs(arc.Curvature)*m.radius)
	if arc.Length < 0 {
		cost *= 1 + m.penalties.Reverse
	}
	return cost
}

// shift returns the cost of driving in one gear after another.
func (m *carModel) shift(before, after gear) float64 {
	if before*after < 0 {
		return m.penalties.Cusp
	}
	return 0
}

// A ruler measures the mean weight of the cells along an arc, in the middle of each cell's length.
type ruler struct {
	first, next curve.Pose
	marks       int
}

func newRuler(arc curve.Arc) ruler {
	marks := max(1, math.Ceil(math.Abs(arc.Length)-rounding))
	first := arc.Part(0.5 / marks).Move()
	return ruler{first, first.Then(first), int(marks)}
}

func (r *ruler) weigh(c *Costmap, from curve.Pose) float64 {
	sum, at := 0, from.Then(r.first)
	for range r.marks {
		sum += int(c.Cost(cellAt(at.At)))
		at = at.Then(r.next)
	}
	return 1 + float64(sum)/float64(r.marks*MaxPassableCost)
}

func (m *carModel) motion(from curve.Pose, arc curve.Arc) motion {
	r := newRuler(arc)
	return motion{from, arc, m.rate(arc) * r.weigh(m.costmap, from)}
}

// stride returns the length of the search's longest step.
func (m *carModel) stride() float64 { return min(max(m.radius*widestTurn, 4), 32) }

// steerings returns a straight and a tightest turn to either side, in each gear that the car has.
func (m *carModel) steerings(straight, bend float64) []curve.Arc {
	arcs := []curve.Arc{{Length: straight}, {Curvature: 1 / m.radius, Length: bend}, {Curvature: -1 / m.radius, Length: bend}}
	if m.reverses {
		arcs = append(arcs, arcs[0].Part(-1), arcs[1].Part(-1), arcs[2].Part(-1))
	}
	return arcs
}

// A junction is a pose at which a curve joins the rest of a path, and the gear of that rest.
type junction struct {
	curve.Pose
	gear gear
}

// A curveBid is the least that a curve can cost.
type curveBid struct {
	arcs []curve.Arc
	cost float64
}

// same reports whether two bids are for one curve, as happens where families of curves meet.
func (b curveBid) same(other curveBid) bool {
	return math.Abs(b.cost-other.cost) < rounding && slices.EqualFunc(b.arcs, other.arcs, func(x, y curve.Arc) bool {
		return x.Curvature == y.Curvature && gearOf(x) == gearOf(y)
	})
}

// leastGain is what a path must save, in cells, to replace another.
const leastGain = 0.01

// connect looks for a clear curve between two junctions that costs less than
// budget, among the few that are cheapest on open ground. It appends that to
// path, in motions of at most a stride, or else returns path as it was.
func (m *carModel) connect(path []motion, from, to junction, budget float64, tries int) (longer []motion, cost float64, ok bool) {
	// Under penalties a car that can reverse may still prefer a curve that does not.
	if m.curves = curve.Dubins(m.curves[:0], from.Pose, to.Pose, m.radius); m.reverses {
		m.curves = curve.ReedsShepp(m.curves, from.Pose, to.Pose, m.radius)
	}
	m.bids = m.bids[:0]
	for i := range m.curves {
		bid, last := curveBid{arcs: m.curves[i].Arcs()}, from.gear
		for _, arc := range bid.arcs {
			bid.cost, last = bid.cost+m.rate(arc)+m.shift(last, gearOf(arc)), gearOf(arc)
		}
		if bid.cost += m.shift(last, to.gear); bid.cost < budget {
			m.bids = append(m.bids, bid)
		}
	}
	for ; tries > 0 && len(m.bids) > 0; tries-- {
		bid := slices.MinFunc(m.bids, func(a, b curveBid) int { return cmp.Compare(a.cost, b.cost) })
		if longer, cost, ok = m.follow(path, from.Pose, bid, budget); ok {
			return longer, cost, true
		}
		m.bids = slices.DeleteFunc(m.bids, bid.same)
	}
	return path, 0, false
}

// follow is connect for one curve.
func (m *carModel) follow(path []motion, at curve.Pose, bid curveBid, budget float64) (longer []motion, cost float64, ok bool) {
	cost = bid.cost
	for _, whole := range bid.arcs {
		pieces := math.Ceil(math.Abs(whole.Length) / m.stride())
		arc := whole.Part(1 / pieces)
		move, ruler, rate := arc.Move(), newRuler(arc), m.rate(arc)
		for range int(pieces) {
			step := motion{at, arc, rate * ruler.weigh(m.costmap, at)}
			if cost += step.cost - rate; cost >= budget {
				return nil, 0, false
			}
			if _, hit := m.sweep(at, arc); hit {
				return nil, 0, false
			}
			path, at = append(path, step), at.Then(move)
		}
	}
	return path, cost, true
}
