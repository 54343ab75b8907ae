package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/astar/astar/internal/textfile"
)

// Limits bound what clients can make a server do. A zero field takes its value
// from [DefaultLimits].
type Limits struct {
	// BodyBytes is the size of the largest request body, up to 2 GiB. A larger one gets 413.
	BodyBytes int64
	// Timeout is the longest that the work for one request may take, before it gets 413.
	Timeout time.Duration
	// Places is the most ends, blocked cells or changed edges in one request,
	// and Items the most table entries, field cells, trace events or places on
	// paths in one answer. A request for more gets 413.
	Places, Items int
	// Jobs is how many requests are worked on at once. Each needs a searcher's memory.
	Jobs int
	// InFlight is the most requests that are being read, waiting, worked on or
	// answered. One more gets 429.
	InFlight int
	// Wait is the longest that a request waits for its turn, before it gets 429.
	Wait time.Duration
}

// DefaultLimits returns the limits of a server that sets none.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes: 8 << 20, Timeout: 10 * time.Second, Places: 10_000, Items: 1 << 20,
		// More than the cores, so that quick requests need not wait behind slow ones.
		Jobs: 4 * runtime.GOMAXPROCS(0), InFlight: 256, Wait: time.Second,
	}
}

func (l Limits) complete() (Limits, error) {
	if min(l.BodyBytes, int64(l.Timeout), int64(l.Places), int64(l.Items), int64(l.Jobs), int64(l.InFlight), int64(l.Wait)) < 0 {
		return l, errors.New("a limit is negative")
	}
	d := DefaultLimits()
	return Limits{
		min(cmp.Or(l.BodyBytes, d.BodyBytes), textfile.MaxSize), cmp.Or(l.Timeout, d.Timeout), cmp.Or(l.Places, d.Places), cmp.Or(l.Items, d.Items),
		cmp.Or(l.Jobs, d.Jobs), cmp.Or(l.InFlight, d.InFlight), cmp.Or(l.Wait, d.Wait),
	}, nil
}

func (c *call) checkPlaces(n int) error {
	if n > c.limits.Places {
		return tooMuch("the request names %d places, and the server's limit is %d", n, c.limits.Places)
	}
	return nil
}

func (c *call) checkItems(n int, what string) error {
	if n > c.limits.Items {
		return tooMuch("the answer is over the server's limit of %d %s", c.limits.Items, what)
	}
	return nil
}

func (c *call) checkTable(sources, targets int) error {
	return cmp.Or(c.checkPlaces(sources+targets), c.checkItems(sources*targets, "entries in a table"))
}

// A gate counts the requests in flight, and gives them turns to work in.
type gate struct {
	limits   Limits
	inFlight atomic.Int64
	turns    chan struct{}
}

func (g *gate) open(limits Limits) { g.limits, g.turns = limits, make(chan struct{}, limits.Jobs) }

// enter counts a request, which must leave whether or not there is room for it.
func (g *gate) enter() error {
	if g.inFlight.Add(1) > int64(g.limits.InFlight) {
		return refuse(http.StatusTooManyRequests, "the server is at its limit of %d requests in flight: try again shortly", g.limits.InFlight)
	}
	return nil
}

func (g *gate) leave() { g.inFlight.Add(-1) }

func (g *gate) takeTurn(ctx context.Context) error {
	select {
	case g.turns <- struct{}{}:
		return nil // without the cost of a timer
	default:
	}
	select {
	case g.turns <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(g.limits.Wait):
		return refuse(http.StatusTooManyRequests, "the server is at its limit of %d searches, and none came free in %v: try again shortly",
			g.limits.Jobs, g.limits.Wait)
	}
}

func (g *gate) endTurn() { <-g.turns }
