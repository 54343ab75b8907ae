package query

import (
	"context"
	"strconv"
	"time"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/road"
)

// Road is the [Space] of a network of streets.
type Road struct {
	Network *road.Network
	// Options holds those that [Settings] does not.
	Options road.Options
}

// Name returns "lat,lon".
func (*Road) Name(p road.Point) string { return p.String() }

// AppendJSON appends [lon,lat].
func (*Road) AppendJSON(buffer []byte, p road.Point) []byte { return AppendLonLat(buffer, p) }

// AddDetails adds nothing: a solution's Route has them.
func (*Road) AddDetails(o Object, _ *Solution[road.Point]) Object { return o }

// Warm prepares the network if the method is ours to choose, and that will pay.
func (r *Road) Warm(ctx context.Context, s Settings, queries int) error {
	const queriesForIndex = 200
	if queries < queriesForIndex || !s.automatic() || r.Network.Prepared() {
		return nil
	}
	prepared, err := r.Network.Prepare(ctx, nil)
	if err == nil {
		r.Network = prepared
	}
	return ctx.Err() // a network that is too tangled to prepare can still be searched
}

// NewSolver returns a solver with a searcher of its own.
func (r *Road) NewSolver(s Settings) (Solver[road.Point], error) {
	return r.SolverOn(r.Network.NewSearcher(), s)
}

// SolverOn is NewSolver for a caller that keeps searchers.
func (r *Road) SolverOn(searcher *road.Searcher, s Settings) (Solver[road.Point], error) {
	if s.Heuristic != "" {
		return nil, frontier.Invalidf("a search of streets has no choice of heuristic")
	}
	options := r.Options
	options.Algorithm, options.Weight, options.Limits = s.Algorithm, s.Weight, s.Limits
	var route road.Result
	return func(ctx context.Context, request Request[road.Point]) (_ Solution[road.Point], err error) {
		if len(request.OtherGoals) > 0 {
			return Solution[road.Point]{}, frontier.Invalidf("a route has one goal; a table compares several")
		}
		options.Trace = request.Trace
		route, err = searcher.Find(ctx, request.From, request.To, options)
		return Solution[road.Point]{Result: route.Result, Route: &route}, err
	}, r.Network.Check(options)
}

// AskTable finds the cost from each source to each target.
func (r *Road) AskTable(ctx context.Context, sources, targets []road.Point, timeout time.Duration) (answer TableAnswer) {
	answer.Elapsed, answer.Err = timed(ctx, timeout, func(ctx context.Context) (err error) {
		answer.Costs, err = r.Network.CostTable(ctx, sources, targets, r.Options)
		return err
	})
	return answer
}

// addRoute adds the totals and the steps of a route, and each leg's totals and ends.
func addRoute(o Object, route *road.Result) Object {
	o = List(o.Float("meters", route.Meters).Float("seconds", route.Seconds), "legs", route.Legs, func(buffer []byte, leg road.Leg) []byte {
		o := Object(AppendSnap(NewObject(buffer).Key("from"), leg.From))
		return addTotals(AppendSnap(o.Key("to"), leg.To), leg.Meters, leg.Seconds).End()
	})
	// A leg is never without steps.
	return List(o, "steps", route.Legs, func(buffer []byte, leg road.Leg) []byte {
		for _, step := range leg.Steps {
			buffer = append(appendStep(buffer, &step), ',')
		}
		return buffer[:len(buffer)-1]
	})
}

func appendStep(buffer []byte, step *road.Step) []byte {
	o := NewObject(buffer).Text("turn", string(step.Turn)).Text("name", step.Name)
	if step.Ref != "" {
		o = o.Text("ref", step.Ref)
	}
	if step.Exit > 0 {
		o = o.Int("exit", step.Exit)
	}
	if step.Ferry {
		o = o.Bool("ferry", true)
	}
	return addTotals(o, step.Meters, step.Seconds).Int("first", step.First).Int("last", step.Last).End()
}

// AppendSnap appends the place that stands for a point, and how many metres away it is.
func AppendSnap(buffer []byte, snap road.Snap) []byte {
	o := Object(AppendLonLat(NewObject(buffer).Key("at"), snap.Point)).Fixed("meters", snap.Meters, thousandths)
	return Object(strconv.AppendInt(o.Key("way"), snap.Way, 10)).Text("name", snap.Name).End()
}

const thousandths = 3 // decimals

func addTotals(o Object, meters, seconds float64) Object {
	return o.Fixed("meters", meters, thousandths).Fixed("seconds", seconds, thousandths)
}
