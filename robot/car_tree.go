package robot

import (
	"context"
	"math"

	"github.com/astar/astar/internal/curve"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/intern"
)

// A carTree is Hybrid A* (Dolgov, Thrun, Montemerlo and Diebel, 2008) from one
// end. It drives short arcs from exact poses, and of the poses that fall into
// one bin of position and heading it keeps the cheapest.
//
// Coarse bins cross a hall quickly, and only fine ones find a tight way. So the
// tree has a lattice for each resolution, with an open list of its own, and
// every pose that one expands is offered to the others. The finer lattices join
// in, with equal shares of the work, only while the tree gets no nearer.
type carTree struct {
	*carSearch
	backward bool // it grows from the goals, against the car's motion
	guide    carGuide
	nodes    []carNode
	shared   []int32 // the roots, and then the nodes in the order of their first expansion
	steps    []carStep
	lattices []*lattice // from coarse to fine; any beyond levels are spare memory
	levels   int
	nearest  int32 // the expanded node with the least estimate
	stalled  int   // expansions since the tree got notably nearer
	record   float64
}

type carNode struct {
	pose     curve.Pose
	yaw      float64 // the heading, not wrapped
	g, h     float64
	parent   int32
	step     uint8 // the index of that from the parent
	gear     gear
	expanded bool
}

// A carStep is one arc that a lattice tries from every pose.
type carStep struct {
	arc   curve.Arc // as the tree grows
	move  curve.Pose
	ruler ruler
	rate  float64
	gear  gear // of the car
}

type lattice struct {
	open        frontier.Frontier[float64] // over bins
	bins        intern.Table[uint64]
	holders     []int32 // the node in each bin
	perCell     float64 // bins
	headings    int
	first, last int // its steps
	offered     int // how many of the tree's shared nodes it has seen
}

const (
	widestTurn = math.Pi / 8 // of a step
	// A tree has up to usualLevels lattices, with steps down to usualFinest cells.
	usualLevels, usualFinest = 5, 0.5
	// One that runs out of poses while under smallTree nodes can afford steps down to finest.
	smallTree, finest = 1024, 0.125
	// greed inflates the estimate. Shortening the path wins back what that loses.
	greed = 1.15
	// patience is how many fruitless expansions call in the first finer lattice.
	patience = 256
	// shareOfWork is how many expansions a lattice makes in its turn.
	shareOfWork = 32
)

// plant starts the tree at its roots, towards the targets.
func (t *carTree) plant(ctx context.Context, guide carGuide, roots, targets []curve.Pose) {
	t.guide = guide
	t.guide.aim(targets)
	for t.levels < usualLevels && t.nextStride() >= usualFinest {
		t.addLattice()
	}
	for _, root := range roots {
		if h, ok := t.guide.estimate(ctx, root); ok {
			t.shared = append(t.shared, int32(len(t.nodes)))
			t.nodes = append(t.nodes, carNode{pose: root, yaw: root.Yaw(), h: h, parent: frontier.None, expanded: true})
		}
	}
}

// fell empties the tree, and keeps its memory.
func (t *carTree) fell() {
	t.guide.release()
	*t = carTree{
		carSearch: t.carSearch, backward: t.backward, nearest: frontier.None, record: math.Inf(1),
		nodes: t.nodes[:0], shared: t.shared[:0], steps: t.steps[:0], lattices: t.lattices,
	}
}

// nextStride returns the length of a straight step in the next finer lattice.
func (t *carTree) nextStride() float64 { return math.Ldexp(t.car.stride(), -t.levels) }

// addLattice adds that lattice. Each of its steps leaves its bin.
func (t *carTree) addLattice() {
	if t.levels == len(t.lattices) {
		t.lattices = append(t.lattices, new(lattice))
	}
	l, car, length := t.lattices[t.levels], t.car, t.nextStride()
	t.levels++
	l.open.Reset(0, frontier.Config{Weight: greed}, nil)
	l.bins.Reset()
	l.holders, l.offered, l.perCell = l.holders[:0], 0, math.Sqrt2/length
	l.headings = int(math.Ceil(2*math.Pi/min(length/car.radius, widestTurn*length/car.stride()) - rounding))
	bend := car.radius * 2 * math.Pi / float64(l.headings)
	l.first = len(t.steps)
	for _, driven := range car.steerings(length, bend) {
		arc := driven
		if t.backward {
			arc = arc.Part(-1)
		}
		t.steps = append(t.steps, carStep{arc, arc.Move(), newRuler(arc), car.rate(driven), gearOf(driven)})
	}
	l.last = len(t.steps)
}

func (l *lattice) bin(at complex128, yaw float64) uint64 {
	// The odd offset keeps round headings off the borders, where rounding would pick their bins.
	turns := yaw/(2*math.Pi) + 0.0123
	cell := cellAt(complex(real(at)*l.perCell, imag(at)*l.perCell))
	const mask = 1<<20 - 1
	return uint64((turns-math.Floor(turns))*float64(l.headings))<<40 | uint64(cell.X&mask)<<20 | uint64(cell.Y&mask)
}

// wants reports whether a bin would take a node of this cost.
func (l *lattice) wants(bin uint64, g float64) bool {
	id, ok := l.bins.Find(bin)
	return !ok || !l.open.Closed(id) && l.open.Improves(id, g)
}

// open puts a node into a bin that wants it.
func (t *carTree) open(l *lattice, bin uint64, node int32) {
	id, added := l.bins.Add(bin)
	if added {
		l.open.Grow()
		l.holders = append(l.holders, node)
		t.Store()
	}
	l.holders[id] = node
	l.open.G = 0 // the node need not descend from the last one taken
	l.open.Push(id, t.nodes[node].g, t.nodes[node].h)
	t.Generated++
}

// grow gives each lattice that is needed a turn. It returns false if all are exhausted.
func (t *carTree) grow(ctx context.Context) (grew bool) {
	for level, l := range t.lattices[:t.levels] {
		if grew && t.stalled < patience<<level/2 {
			break
		}
		for ; l.offered < len(t.shared); l.offered++ {
			n := &t.nodes[t.shared[l.offered]]
			if bin := l.bin(n.pose.At, n.yaw); l.wants(bin, n.g) {
				t.open(l, bin, t.shared[l.offered])
			}
		}
		for turn := 0; turn < shareOfWork && !t.Paused() && l.open.Take(); turn++ {
			grew = true
			t.Expanded++
			node := l.holders[l.open.ID]
			t.visit(node)
			if turn&(1<<level-1) == 0 {
				t.reachOut(t, node)
			}
			t.expand(ctx, l, node)
		}
	}
	if !grew && len(t.nodes) < smallTree && t.nextStride() >= finest {
		t.addLattice()
		return true
	}
	return grew || t.Paused()
}

// visit shares a node, and notes whether it is progress.
func (t *carTree) visit(node int32) {
	n := &t.nodes[node]
	if !n.expanded {
		n.expanded, t.shared = true, append(t.shared, node)
	}
	if t.nearest == frontier.None || n.h < t.nodes[t.nearest].h {
		t.nearest = node
	}
	if t.stalled++; n.h < t.record-t.car.stride() {
		t.stalled, t.record = 0, n.h
	}
}

func (t *carTree) expand(ctx context.Context, l *lattice, parent int32) {
	from, car := t.nodes[parent], t.car
	for i := l.first; i < l.last; i++ {
		step := &t.steps[i]
		pose, yaw := from.pose.Then(step.move), from.yaw+step.arc.Curvature*step.arc.Length
		g := from.g + car.shift(from.gear, step.gear) + step.rate*step.ruler.weigh(car.costmap, from.pose)
		bin := l.bin(pose.At, yaw)
		if !l.wants(bin, g) {
			continue
		}
		if _, hit := car.sweep(from.pose, step.arc); hit {
			continue
		}
		if h, ok := t.guide.estimate(ctx, pose); ok && t.affords(g, h) {
			t.nodes = append(frontier.WithRoom(t.nodes), carNode{pose, yaw, g, h, parent, uint8(i), step.gear, false})
			t.open(l, bin, int32(len(t.nodes)-1))
		}
	}
}

// holder returns a node near a pose, and facing its way.
func (t *carTree) holder(pose curve.Pose, yaw float64) (node int32, ok bool) {
	for level := t.levels - 1; level >= 0; level-- {
		l := t.lattices[level]
		if id, ok := l.bins.Find(l.bin(pose.At, yaw)); ok {
			return l.holders[id], true
		}
	}
	return frontier.None, false
}

// gapTo returns the distance from a point to the nearest node.
func (t *carTree) gapTo(point complex128) float64 {
	gap := math.Inf(1)
	for i := range t.nodes {
		gap = min(gap, curve.Norm(t.nodes[i].pose.At-point))
	}
	return gap
}

// appendBranch appends the car's motions between a node and its root, beginning at the node.
func (t *carTree) appendBranch(path []motion, node int32) []motion {
	for n := &t.nodes[node]; n.parent != frontier.None; n = &t.nodes[n.parent] {
		if arc := t.steps[n.step].arc; t.backward {
			path = append(path, t.car.motion(n.pose, arc.Part(-1)))
		} else {
			path = append(path, t.car.motion(t.nodes[n.parent].pose, arc))
		}
	}
	return path
}
