package anyangle_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/astar/astar/internal/shared"
)

func TestWalkable(t *testing.T) {
	m := drawn(
		"..#.",
		".#..",
		"....",
	).build()
	for name, c := range map[string]struct {
		path []image.Point
		want bool
	}{
		"empty":                 {nil, false},
		"one point":             {[]image.Point{{0, 0}}, true},
		"a repeated point":      {[]image.Point{{0, 0}, {0, 0}}, true},
		"ends on a wall":        {[]image.Point{{0, 0}, {1, 1}}, false},
		"leaves the map":        {[]image.Point{{0, 0}, {-1, 0}, {0, 0}}, false},
		"along the far edges":   {[]image.Point{{0, 0}, {0, 3}, {4, 3}, {4, 0}, {3, 0}}, true},
		"bends through a pinch": {[]image.Point{{0, 0}, {2, 1}, {3, 2}}, false},
		"bounces off a pinch":   {[]image.Point{{0, 0}, {2, 1}, {1, 0}}, true},
		"ends behind a pinch":   {[]image.Point{{0, 0}, {2, 1}}, false},
	} {
		if got := m.Walkable(c.path); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestWalkableAgainstOracle(t *testing.T) {
	for seed := range shared.Rounds(2000) {
		r := rand.New(rand.NewPCG(uint64(seed), 2))
		p := randomPlan(r)
		m := p.build()
		for range 50 {
			a, b := p.anyCell(r), p.anyCell(r)
			want := !p.wall(a.X, a.Y) && !p.wall(b.X, b.Y) && p.leaves(a, b) && p.leaves(b, a) && p.sees(a, b)
			if got := m.Walkable([]image.Point{a, b}); got != want {
				t.Fatalf("%v to %v: %v%v", a, b, got, p)
			}
		}
	}
}
