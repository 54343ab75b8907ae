package anyangle_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/astar/astar/internal/anyangle"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/shared"
)

func search(s *anyangle.Searcher, m *anyangle.Map, limits frontier.Limits, from image.Point, goals ...image.Point) *frontier.Progress {
	progress := s.Start(m, from, goals, limits)
	progress.Run(context.Background(), math.MaxInt, 1024, s.Expand)
	return progress
}

// randomPlan scatters blocks: single cells on most maps, and on some, long walls
// that outrun a window or an expansion.
func randomPlan(r *rand.Rand) plan {
	size, block := image.Pt(1+r.IntN(14), 1+r.IntN(14)), image.Pt(1, 1)
	blocks := size.X * size.Y * r.IntN(6) / 10
	switch r.IntN(16) {
	case 0:
		size, block, blocks = image.Pt(400, 1+r.IntN(8)), image.Pt(150, 2), r.IntN(12)
	case 1:
		size, block, blocks = image.Pt(1+r.IntN(8), 400), image.Pt(2, 150), r.IntN(12)
	case 2:
		size, block, blocks = image.Pt(30, 30), image.Pt(4, 4), r.IntN(40)
	}
	p := newPlan(size.X, size.Y, func(_, _ int) bool { return true })
	for range blocks {
		at := p.anyCell(r)
		for _, row := range p[at.Y:min(at.Y+1+r.IntN(block.Y), size.Y)] {
			clear(row[at.X:min(at.X+1+r.IntN(block.X), size.X)])
		}
	}
	return p
}

func (p plan) anyCell(r *rand.Rand) image.Point { return image.Pt(r.IntN(len(p[0])), r.IntN(len(p))) }

func (p plan) set(m *anyangle.Map, cell image.Point, floor uint8) {
	p[cell.Y][cell.X] = floor
	m.Set(cell, floor == 1)
}

func TestAgainstOracle(t *testing.T) {
	var s anyangle.Searcher
	var m anyangle.Map
	for seed := range shared.Rounds(5000) {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		p := randomPlan(r)
		m.CopyFrom(p.build())
		for _, goals := range []int{1, 1, 1, 1 + r.IntN(4), 1 + r.IntN(24)} {
			p.set(&m, p.anyCell(r), 0)
			ends := make([]image.Point, 1+goals)
			for i := range ends {
				ends[i] = p.anyCell(r)
				p.set(&m, ends[i], 1)
			}
			checkSearch(t, &s, p, &m, ends[0], ends[1:]...)
		}
	}
}

func checkSearch(t *testing.T, s *anyangle.Searcher, p plan, m *anyangle.Map, from image.Point, goals ...image.Point) {
	t.Helper()
	want := p.shortest(from, goals)
	err := search(s, m, frontier.Limits{}, from, goals...).Err()
	if math.IsInf(want, 1) && errors.Is(err, frontier.ErrNoPath) {
		return
	}
	path := s.Path(nil)
	ok := err == nil && shared.Close(pathLength(path), want) && m.Walkable(path) &&
		path[0] == from && slices.Contains(goals, path[len(path)-1])
	for i := 2; i < len(path); i++ {
		in, out := path[i-1].Sub(path[i-2]), path[i].Sub(path[i-1])
		ok = ok && in.X*out.Y != in.Y*out.X && s.Turned(path[i-1])
	}
	if !ok {
		t.Fatalf("%v to %v: %v of length %v, error %v; want length %v%v", from, goals, path, pathLength(path), err, want, p)
	}
}

func TestEndsAtPinches(t *testing.T) {
	p := drawn(
		".....",
		"..#..",
		".#.#.",
		"....#",
		"#.#..",
	)
	m := p.build()
	var s anyangle.Searcher
	for i := range 25 * 25 {
		from, to := image.Pt(i%5, i/5%5), image.Pt(i/25%5, i/125)
		if !p.wall(from.X, from.Y) && !p.wall(to.X, to.Y) {
			checkSearch(t, &s, p, m, from, to)
		}
	}
}

// The slopes have just enough bits for the longest side: here a wall's corner
// is off the straight line by less than a millionth of a cell.
func TestLongestSide(t *testing.T) {
	if testing.Short() {
		t.Skip("builds maps a million cells long")
	}
	const far = 1<<20 - 1
	var s anyangle.Searcher
	for _, pt := range []func(u, v int) image.Point{image.Pt, func(u, v int) image.Point { return image.Pt(v, u) }} {
		size := pt(far+1, 3)
		p := newPlan(size.X, size.Y, func(_, _ int) bool { return true })
		m := p.build()
		from, to := pt(0, 0), pt(far, 2)
		for _, c := range []struct {
			wall image.Point
			want []image.Point
		}{
			{pt(far/2-1, 1), []image.Point{from, to}},
			{pt(far/2, 1), []image.Point{from, pt(far/2+1, 1), to}},
		} {
			m.Set(c.wall, false)
			progress := search(&s, m, frontier.Limits{}, from, to)
			if path := s.Path(nil); progress.Err() != nil || !slices.Equal(path, c.want) || !m.Walkable(path) {
				t.Errorf("wall at %v: %v, error %v; want %v", c.wall, path, progress.Err(), c.want)
			}
			if progress.Expanded < 100 {
				t.Errorf("%d expansions crossed a million cells: none may take that long", progress.Expanded)
			}
		}
	}
}

func TestShortTripLeavesOpenMapDark(t *testing.T) {
	m := newPlan(2000, 2000, func(_, _ int) bool { return true }).build()
	if progress := search(new(anyangle.Searcher), m, frontier.Limits{}, image.Pt(1000, 1000), image.Pt(990, 1030)); progress.Expanded > 12 {
		t.Errorf("%d expansions", progress.Expanded)
	}
}

var (
	slalom = drawn(
		"..#.......#....",
		"..#...#...#....",
		"..#...#...#.#..",
		"......#.....#..",
	)
	slalomFrom, slalomTo = image.Pt(0, 0), image.Pt(14, 3)
)

func TestLimits(t *testing.T) {
	m := slalom.build()
	var s anyangle.Searcher
	needed := search(&s, m, frontier.Limits{}, slalomFrom, slalomTo).Expanded
	length := pathLength(s.Path(nil))
	for name, c := range map[string]struct {
		limits frontier.Limits
		want   error
	}{
		"enough cost":       {frontier.Limits{Cost: &length}, nil},
		"enough expansions": {frontier.Limits{Expansions: &needed}, nil},
		"enough states":     {frontier.Limits{States: new(100)}, nil},
		"cost":              {frontier.Limits{Cost: new(length - 1e-6)}, frontier.ErrLimit},
		"expansions":        {frontier.Limits{Expansions: new(needed - 1)}, frontier.ErrLimit},
		"states":            {frontier.Limits{States: new(3)}, frontier.ErrLimit},
		"no cost":           {frontier.Limits{Cost: new(0.0)}, frontier.ErrLimit},
		"no expansions":     {frontier.Limits{Expansions: new(0)}, frontier.ErrLimit},
		"no states":         {frontier.Limits{States: new(0)}, frontier.ErrLimit},
	} {
		err := search(&s, m, c.limits, slalomFrom, slalomTo).Err()
		if path := s.Path(nil); !errors.Is(err, c.want) || !m.Walkable(path) || path[0] != slalomFrom {
			t.Errorf("%s: %v, error %v; want %v", name, path, err, c.want)
		}
	}
}

func TestPausing(t *testing.T) {
	m := slalom.build()
	var s anyangle.Searcher
	counts := search(&s, m, frontier.Limits{}, slalomFrom, slalomTo).Counts
	want := s.Path(nil)
	progress := s.Start(m, slalomFrom, []image.Point{slalomTo}, frontier.Limits{})
	for step := 1; !progress.Run(t.Context(), 1, 1, s.Expand); step++ {
		if path := s.Path(nil); progress.Expanded != step || !m.Walkable(path) {
			t.Fatalf("step %d: %d expansions, partial path %v", step, progress.Expanded, path)
		}
	}
	if path := s.Path(nil); !slices.Equal(path, want) || progress.Counts != counts {
		t.Errorf("%v after %v; want %v after %v", path, progress.Counts, want, counts)
	}
}

func TestWarmSearcherAllocatesNothing(t *testing.T) {
	m := slalom.build()
	var s anyangle.Searcher
	var path []image.Point
	if n := testing.AllocsPerRun(10, func() {
		search(&s, m, frontier.Limits{}, slalomFrom, slalomTo)
		path = s.Path(path)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// Among scattered posts countless paths nearly tie, and a loose order of
// expansion would reopen each corner many times.
func TestNearTies(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	p := newPlan(1000, 1000, func(_, _ int) bool { return r.IntN(50) != 0 })
	m := p.build()
	var s anyangle.Searcher
	var total frontier.Counts
	for range shared.Rounds(80) {
		ends := [2]image.Point{p.anyCell(r), p.anyCell(r)}
		p.set(m, ends[0], 1)
		p.set(m, ends[1], 1)
		var lengths [2]float64
		for i := range ends {
			progress := search(&s, m, frontier.Limits{}, ends[i], ends[1-i])
			total.Expanded += progress.Expanded
			total.Reopened += progress.Reopened
			lengths[i] = pathLength(s.Path(nil))
		}
		if !shared.Close(lengths[0], lengths[1]) {
			t.Errorf("between %v: there and back are %v", ends, lengths)
		}
	}
	if total.Reopened > total.Expanded/10 {
		t.Errorf("%+v", total)
	}
}
