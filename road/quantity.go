package road

import (
	"sync"

	"github.com/astar/astar/graph"
)

// A quantity is what a table sums along its routes, beside their costs.
type quantity int

const (
	nothing quantity = iota
	length
	duration
)

// measures keeps a network's measure of each quantity from when it is first needed.
type measures [duration + 1]struct {
	sync.Once
	*graph.Measure[int]
}

func (s *Searcher) measureOf(q quantity) *graph.Measure[int] {
	measure := func() *graph.Measure[int] {
		return s.network.graph.NewMeasure(func(e graph.Edge[int]) float64 {
			return s.amountAfter(q, s.linkOf(e.From), new(s.whole(s.linkOf(e.To))))
		})
	}
	switch {
	case q == nothing:
		return nil
	case q == duration && len(s.options.Slow) > 0: // which holds for this search alone
		return measure()
	}
	kept := &s.network.measures[q]
	kept.Do(func() { kept.Measure = measure() })
	return kept.Measure
}

func (s *Searcher) amount(q quantity, p *stretch) float64 {
	meters, seconds := s.measureStretch(p)
	if q == length {
		return meters
	}
	return seconds
}

// amountAfter includes the turn from the previous link.
func (s *Searcher) amountAfter(q quantity, previous link, p *stretch) float64 {
	if q == duration && p.link == previous.reverse() {
		return s.uTurn.Seconds + s.amount(q, p)
	}
	return s.amount(q, p)
}
