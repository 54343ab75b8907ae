package query

import (
	"context"
	"fmt"
	"time"

	"github.com/astar/astar"
)

// ErrLongTrace is the [astar.ErrLimit] that ends a search whose trace is full.
var ErrLongTrace = fmt.Errorf("%w: a trace", astar.ErrLimit)

// AskTraced is [Solver.Ask] with the steps of the search, of which there may be so many.
func (solve Solver[S]) AskTraced(ctx context.Context, request Request[S], timeout time.Duration, most int) (Answer[S], []astar.Event[S, float64]) {
	var events []astar.Event[S, float64]
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	full := false
	request.Trace = func(e astar.Event[S, float64]) {
		if full = len(events) == most; full {
			stop()
		} else {
			events = append(events, e)
		}
	}
	answer := solve.Ask(ctx, request, timeout)
	if full && StatusOf(answer.Err) != Invalid {
		answer.Err, answer.Optimal, answer.Partial = fmt.Errorf("%w of %d events", ErrLongTrace, most), false, false
	}
	return answer, events
}
