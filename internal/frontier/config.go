package frontier

import "math"

// Algorithm names an order of expansion. Package astar documents each.
type Algorithm string

// The algorithms that every space offers. The empty name means Auto.
const (
	Auto         Algorithm = "auto"
	AStar        Algorithm = "astar"
	Dijkstra     Algorithm = "dijkstra"
	BreadthFirst Algorithm = "bfs"
)

// IDA has no frontier, so Check refuses it. The spaces that offer it check a config for AStar.
const IDA Algorithm = "ida"

// Limits mirrors astar.Limits.
type Limits struct {
	Expansions *int
	Cost       *float64
	States     *int
}

// Config holds the options that all spaces share.
type Config struct {
	Algorithm Algorithm
	Weight    float64
	Limits    Limits
	// Consistent promises that h reopens no state, so states may always be
	// taken in order of f.
	Consistent bool
	// Overestimates warns that h may, and so rules no path out under a limit on cost.
	Overestimates bool
	// NoReopening breaks the first rule of the search, to show why it is there.
	NoReopening bool
}

// Informed reports whether the algorithm uses a heuristic.
func (c Config) Informed() bool { return c.Algorithm != Dijkstra && c.Algorithm != BreadthFirst }

// Weighted reports whether the heuristic is inflated.
func (c Config) Weighted() bool { return c.Weight > 1 }

// Engine names the textbook search that a Frontier runs under c.
func (c Config) Engine() string {
	if c.Informed() {
		return string(AStar)
	}
	return string(c.Algorithm)
}

// Check refuses options that mean nothing, alone or together.
func (c Config) Check() error {
	switch c.Algorithm {
	case "", Auto, AStar, Dijkstra, BreadthFirst:
	case IDA:
		return Invalidf("ida is for spaces too large to store, and cannot pause: use astar here")
	default:
		return Invalidf("unknown algorithm %q: use auto, astar, dijkstra or bfs", string(c.Algorithm))
	}
	switch limits := c.Limits; {
	case c.Weight != 0 && (c.Weight < 1 || !Valid(c.Weight)):
		return Invalidf("the weight is %v: it must be a finite number of at least 1", c.Weight)
	case c.Weighted() && !c.Informed():
		return Invalidf("a weight scales the heuristic, and %s uses none", string(c.Algorithm))
	case limits.Expansions != nil && *limits.Expansions < 0:
		return Invalidf("the limit on expansions is %d: it must not be negative", *limits.Expansions)
	case limits.States != nil && *limits.States < 0:
		return Invalidf("the limit on stored states is %d: it must not be negative", *limits.States)
	case limits.Cost != nil && (*limits.Cost < 0 || math.IsNaN(*limits.Cost)):
		return Invalidf("the limit on cost is %v: it must be a number, and not negative", *limits.Cost)
	}
	return nil
}

// MaxCost returns the greatest cost that the limits allow.
func MaxCost[C Cost](limits Limits) C {
	largest := Largest[C]()
	if limits.Cost == nil {
		return largest
	}
	limit := *limits.Cost
	if isFloat[C]() {
		limit *= 1 + 1e-12
	}
	if limit >= float64(largest) {
		return largest
	}
	return C(limit)
}

func orUnlimited(limit *int) int {
	if limit == nil {
		return math.MaxInt
	}
	return *limit
}
