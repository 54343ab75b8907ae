package tiles

// IDA* (Korf 1985) searches depth first under a bound on g + h that rises until
// a solution fits. On the way it may take up better heuristics.

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/frontier"
)

const (
	// growth is about how much larger each iteration is than the last.
	growth = 6
	// maxWeight is where a greater weight gives longer answers, and hardly sooner.
	maxWeight = 3
)

// An iteration is what the walkers under one bound share.
type iteration struct {
	guide
	ctx    context.Context
	board  Board
	target [byteValues]uint8 // the cell where each move takes the blank
	// bound is the most that g + ⌊weight×h⌋ may be.
	bound       int
	weight      float64
	maxDepth    int
	maxExpanded int
	// stopAt is the count of expansions at which a walker breaks off.
	stopAt int
	// solvedBranch is the first branch known to hold a solution.
	solvedBranch atomic.Int32
}

func newIteration(ctx context.Context, board Board, o *Options) *iteration {
	it := &iteration{
		ctx: ctx, board: board, weight: min(max(o.Weight, 1), maxWeight),
		maxDepth: frontier.MaxCost[int](o.config().Limits), maxExpanded: math.MaxInt, stopAt: math.MaxInt,
	}
	if o.Limits.States != nil {
		it.maxDepth = min(it.maxDepth, *o.Limits.States-1)
	}
	if o.Limits.Expansions != nil {
		it.maxExpanded = *o.Limits.Expansions
	}
	for cell := range uint8(board.cells()) {
		for direction := range len(directions) {
			it.target[moveFrom(cell, direction)] = cell + uint8(board.offset(direction))
		}
	}
	it.solvedBranch.Store(math.MaxInt32)
	return it
}

// maxH returns the greatest estimate that is within the bound at a depth.
func (it *iteration) maxH(depth int) int {
	return min(int(math.Ceil(float64(it.bound-depth+1)/it.weight))-1, it.maxDepth-depth)
}

// nextBound uses that all solutions are even, or all odd. A weight hides that.
func (it *iteration) nextBound() int { return it.bound + 1 + oneIf(it.weight == 1) }

func searchIDA(ctx context.Context, board Board, o *Options) (Result, error) {
	w := newWalker(newIteration(ctx, board, o), trail{})
	defer walkers.Put(w)
	err := w.deepen(o)
	return Result{Engine: string(astar.IDA), Counts: w.Counts, Moves: w.nearest.moves}, err
}

// deepen runs iterations until w.nearest is a solution, or says why it is not.
func (w *walker) deepen(o *Options) error {
	var (
		ladder   = newLadder(o)
		current  *rung
		root     node
		expected int // of the next iteration
	)
	for {
		if ladder = ladder.forWork(w.Expanded+expected, o); ladder[0] != current {
			current = ladder[0]
			if err := w.takeUp(current, &root, o); err != nil {
				return err
			}
		}
		w.Reopened, w.stopAt = w.Expanded, w.maxExpanded
		w.clearLevel(0)
		w.levels[0] = append(w.levels[0], root)
		switch {
		case w.nearest.h == 0:
		// Under a weight, the last iteration says little about the size of the next.
		case o.weighted() && len(ladder) > 1:
			w.stopAt = min(w.stopAt, ladder[1].price)
			if w.walk(0); w.nearest.h > 0 && w.Expanded == ladder[1].price {
				continue // with the same bound, on the next rung
			}
		// Under a weight solutions differ in length, and which is met first depends
		// on how the search is split. So it is split even for one job.
		case expected >= minShared && !o.limited() && (o.Jobs > 1 || o.weighted()):
			w.share(o.Jobs, expected)
		default:
			w.walk(0)
		}
		if done, err := w.outcome(); done {
			return err
		}
		w.bound, expected = w.nextBound(), growth*(w.Expanded-w.Reopened)
	}
}

// takeUp changes to a rung's heuristic, and estimates the root and w.nearest anew.
func (w *walker) takeUp(r *rung, root *node, o *Options) (err error) {
	if w.guide, err = r.guide(w.ctx, o); err != nil {
		return err
	}
	if w.nearest.moves != "" {
		path, _ := w.board.replay(w.nearest.moves)
		w.nearest.h = w.set(root, path[len(path)-1], o.Goal)
	}
	h := w.set(root, w.board, o.Goal)
	if w.nearest.moves == "" {
		w.nearest.h = h
	}
	w.bound = max(w.bound, int(w.weight*float64(h)))
	return nil
}

// outcome reports whether the iteration just made was the last, and how it ended.
func (w *walker) outcome() (done bool, err error) {
	switch {
	case w.ctx.Err() != nil:
		return true, canceled(w.ctx)
	case w.nearest.h == 0:
		return true, nil
	case w.Expanded >= w.maxExpanded:
		return true, fmt.Errorf("%w: %d expansions", astar.ErrLimit, w.maxExpanded)
	case float64(w.nextBound()) > w.weight*float64(w.maxDepth):
		return true, fmt.Errorf("%w: no solution of up to %d moves", astar.ErrLimit, max(w.maxDepth, 0))
	}
	return false, nil
}

func canceled(ctx context.Context) error {
	return fmt.Errorf("%w: %w", astar.ErrCanceled, ctx.Err())
}
