package grid

import (
	"context"
	"errors"

	"github.com/astar/astar/internal/frontier"
)

// An index is what Prepare builds for one way of moving. It holds one of its
// three kinds, or none if the usual engines cannot be bettered within the limits.
type index struct {
	rule          *rule
	unitDiagonals bool
	hubs          *hubLabels
	corners       *cornerGraph
	landmarks     *cellLandmarks
}

var noIndex = new(index)

func (g *Grid) indexFor(s *settings) *index {
	for _, x := range g.indexes {
		if x.rule == s.rule && x.unitDiagonals == s.UnitDiagonals {
			return x
		}
	}
	return noIndex
}

// Prepare spends up to some seconds on an index for searches with these Moves,
// UnitDiagonals, Size and Costs. Find and Start then use it by themselves for
// paths to one goal, until an edit drops it. Uniform ground gets hub labels or, if
// those would be too large, a corner graph. Weighted, hexagonal or finely
// cluttered ground gets landmarks. A map of over 4096 × 4096 cells keeps the usual engines.
//
// Like an edit, Prepare needs the grid to itself. If ctx ends first, the error is
// [astar.ErrCanceled] and the grid is as it was. progress may be nil.
func (g *Grid) Prepare(ctx context.Context, options Options, progress func(done, total int)) error {
	p := &preparation{ctx: ctx, progress: progress, labelBytes: labelBytes}
	return p.run(g, options)
}

// A preparation is a run of Prepare.
type preparation struct {
	query
	ctx        context.Context
	progress   func(done, total int)
	percent    int
	labelBytes int // for a million cells; tests lower it
}

func (p *preparation) run(g *Grid, options Options) error {
	if err := g.Check(options); err != nil {
		return err
	}
	unit := Options{Moves: options.Moves, UnitDiagonals: options.UnitDiagonals, Size: options.Size, Costs: options.Costs}
	if err := p.configure(g, &unit); err != nil {
		return err
	}
	if p.index == noIndex {
		// Edits can leave the spread loose, and the metric must be the one that Load will find.
		p.grid.ground.spread.replace(nil)
		if err := p.configure(g, &unit); err != nil {
			return err
		}
		x, err := p.build()
		if err != nil {
			return err
		}
		p.grid.indexes = append(p.grid.indexes, x)
	}
	p.report(1)
	return nil
}

// errTooLarge gives up hub labels for a cheaper index.
var errTooLarge = errors.New("the index would outgrow its limits")

// Past these limits, a build would take too long.
const (
	maxPreparedCells   = 4096 * 4096
	maxPreparedCorners = 1 << 20
	preparedCornerWork = 1 << 30 // about a second
)

// mostJumpsInClutter is for each corner. Short jumps cost a cache miss each, and beyond this steps are faster.
const mostJumpsInClutter = 8

// build returns the best index that fits.
func (p *preparation) build() (x *index, err error) {
	g := p.grid
	x = &index{rule: p.rule, unitDiagonals: p.UnitDiagonals}
	if err = p.canceled(); err != nil || !p.fixedPoint || g.width*g.height > maxPreparedCells {
		return x, err
	}
	g.refreshComponents(p.rule)
	room := landmarkBytes
	if p.canJump() && p.countCorners() <= maxPreparedCorners {
		if x.hubs, err = p.labelCorners(); !errors.Is(err, errTooLarge) {
			return x, err
		}
		graph, _ := newCornerGraph(p.ctx, &p.query, g.stopsFor(p.rule), preparedCornerWork)
		if graph.usable() && (!p.cluttered() || len(graph.jumps) <= mostJumpsInClutter*graph.size()) {
			x.corners = graph
		}
		if x.corners != nil || !p.cluttered() { // long jumps beat steps, however well those are guided
			return x, p.canceled()
		}
		room = labelBytes
	}
	x.landmarks, err = p.placeLandmarks(room)
	return x, err
}

func (p *preparation) countCorners() (count int) {
	for cell, around := range p.grid.around {
		count += int(min(p.rule.turns[around], p.grid.floor[cell]))
	}
	return count
}

func (p *preparation) canceled() error {
	if err := p.ctx.Err(); err != nil {
		return frontier.Canceled(err)
	}
	return nil
}

// report passes on the share of the work that is done. It never goes back.
func (p *preparation) report(share float64) {
	if percent := int(100 * share); percent > p.percent && p.progress != nil {
		p.percent = percent
		p.progress(percent, 100)
	}
}
