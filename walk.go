package astar

import (
	"context"
	"fmt"
	"math"

	"github.com/astar/astar/internal/frontier"
)

// Walk is an IDA* search (Korf, 1985) as an [InPlace] space sees it: the current
// path of a depth-first round, under a bound on f that rises from round to round.
//
// The space calls the walk, not the other way round, so that the test which
// turns most moves away is inlined in the space's own loop.
type Walk[M any, C Cost] struct {
	g      C // of the current path
	peak   C // the greatest f along it
	bound  C // on f, in this round
	beyond C // the least f seen above it
	path   []M

	progress frontier.Progress
	ctx      context.Context
	space    InPlace[M, C]
	weight   float64 // 0 for none
	maxCost  C
	maxDepth int
	floor    C   // no path is cheaper
	dropped  int // moves in this round that cost too much for any
	cut      error

	best   Plan[M, C] // to a goal or, short of one, to the least estimate
	bestH  C
	solved bool
}

// Path returns the moves that have led to the current state.
func (w *Walk[M, C]) Path() []M { return w.path }

// Allows reports whether this round wants a move with this cost, after which
// the heuristic has this value. If so, make it, call Descend, and take it back.
func (w *Walk[M, C]) Allows(cost, estimate C) bool {
	w.progress.Generated++
	f := w.g + cost + estimate
	if f <= w.bound {
		return true
	}
	w.beyond = min(w.beyond, f)
	return false
}

// Descend searches on from the state that an allowed move has led to.
func (w *Walk[M, C]) Descend(move M, cost, estimate C) {
	from, peak := w.g, w.peak
	g := from + cost
	f := g + estimate
	usual := g >= from && f >= g && f <= w.maxCost && !w.progress.Paused()
	if !usual && !w.admits(move, cost, estimate) {
		return
	}
	w.progress.Expanded++
	w.g, w.peak = g, max(peak, f)
	w.path = append(w.path, move) // on its own, this stores only the length
	if estimate > w.bestH || !w.atGoal(estimate) {
		w.space.Expand(w)
	}
	w.g, w.peak = from, peak
	w.path = w.path[:len(w.path)-1]
}

// admits holds the checks that few moves need.
func (w *Walk[M, C]) admits(move M, cost, estimate C) bool {
	g := w.g + cost
	switch f := g + estimate; {
	case !frontier.Valid(cost) || !frontier.Valid(estimate):
		w.progress.End(frontier.Invalidf("the move %v costs %v, with an estimate of %v: both must be finite and not negative", move, cost, estimate))
	case g < w.g || f < g || f > w.maxCost:
		w.cut = frontier.Dropped(w.maxCost)
		w.dropped++
	case w.rank(g, estimate) > w.bound:
		w.beyond = min(w.beyond, w.rank(g, estimate))
	case len(w.path) >= w.maxDepth:
		w.progress.End(fmt.Errorf("%w: a path of %d moves", ErrLimit, w.maxDepth))
	default:
		return w.progress.Resume(w.ctx, w.unchecked())
	}
	return false
}

// unchecked returns how many moves may be made before admits must see another.
func (w *Walk[M, C]) unchecked() int {
	const pollStride = 256
	if w.weight != 0 {
		return 1
	}
	return min(pollStride, w.maxDepth-len(w.path))
}

// rank is the weighted f.
func (w *Walk[M, C]) rank(g, h C) C {
	if w.weight == 0 {
		return g + h
	}
	if f := float64(g) + float64(w.weight*float64(h)); f < float64(frontier.Largest[C]()) {
		return C(f)
	}
	return frontier.Largest[C]()
}

// atGoal reports whether the current state is a goal, and keeps its path if that is the best so far.
func (w *Walk[M, C]) atGoal(estimate C) bool {
	goal := estimate == 0 && w.space.Goal()
	if goal && (!w.solved || w.g < w.best.Cost) || estimate < w.bestH && len(w.path) > 0 {
		w.best.Moves, w.best.Cost, w.bestH = append(w.best.Moves[:0], w.path...), w.g, estimate
		if goal {
			w.solved, w.bound = true, w.g
			w.best.Optimal = w.weight == 0 && !frontier.Below(w.g, w.peak)
		}
	}
	if goal && !frontier.Below(w.floor, w.g) {
		w.progress.End(nil)
	}
	return goal
}

// run makes the rounds. Raising the bound to the least f beyond it can add one
// state a round, if costs vary freely. So when a round fails to double the work
// the bound starts to leap, and a round that finds a goal looks on for a cheaper one.
func (w *Walk[M, C]) run(ctx context.Context, space InPlace[M, C], config frontier.Config) (Plan[M, C], error) {
	w.begin(ctx, space, config)
	p, largest := &w.progress, frontier.Largest[C]()
	var leap C
	for work := 0; p.Resume(ctx, 1); {
		p.Reopened, w.dropped, w.beyond = p.Expanded, 0, largest
		generated := p.Generated
		if p.Expanded++; !w.atGoal(space.Estimate) {
			space.Expand(w)
		}
		switch {
		case !frontier.Valid(w.beyond):
			p.End(frontier.Invalidf("a move's cost or estimate is not a number"))
		case w.solved:
			p.End(nil)
		case p.Generated-generated == p.Expanded-p.Reopened-1+w.dropped: // no move was left for a later round
			p.End(w.cut)
		case w.bound == largest, w.weight == 0 && w.beyond > w.maxCost:
			p.End(frontier.Dropped(w.maxCost))
		}
		last, room := work, largest-w.beyond
		if work = p.Expanded - p.Reopened; work < 2*last {
			leap = min(max(leap, w.beyond-w.bound), room/2) * 2
		} else {
			leap = min(leap/2, room)
		}
		w.floor, w.bound = w.beyond, w.beyond+leap
	}
	if w.best.Optimal = w.best.Optimal && p.Err() == nil; !frontier.HasPath(p.Err()) {
		w.best = Plan[M, C]{}
	}
	w.best.Counts = Counts(p.Counts)
	return w.best, p.Err()
}

func (w *Walk[M, C]) begin(ctx context.Context, space InPlace[M, C], config frontier.Config) {
	*w = Walk[M, C]{
		ctx: ctx, space: space, maxCost: frontier.MaxCost[C](config.Limits), maxDepth: maxWalkDepth,
		peak: space.Estimate, bestH: space.Estimate, cut: ErrNoPath,
	}
	if config.Weighted() {
		w.weight = config.Weight
	}
	if config.Limits.States != nil {
		w.maxDepth = min(*config.Limits.States, maxWalkDepth)
	}
	if config.Limits.Expansions == nil {
		config.Limits.Expansions = new(int(min(DefaultMaxDeepening, math.MaxInt)))
	}
	w.progress.Begin(config.Limits)
	w.floor = w.rank(0, space.Estimate)
	w.bound = w.floor
}
