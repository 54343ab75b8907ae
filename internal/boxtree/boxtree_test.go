package boxtree

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAgainstLookingAtEveryBox(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	box := func() Box {
		x, y := random.Int32N(2e9)-1e9, random.Int32N(2e9)-1e9
		return Box{x, y, x + random.Int32N(2e8), y + random.Int32N(2e8)}
	}
	for _, size := range []int{1, 2, 8, 9, 64, 65, 700} {
		boxes := make([]Box, size)
		for i := range boxes {
			boxes[i] = box()
		}
		tree := New(boxes, func(b Box) Box { return b })
		for range 50 {
			area := box()
			squared := func(leaf int) float64 {
				dx := float64(area.MinX-max(boxes[leaf].MinX, min(area.MinX, boxes[leaf].MaxX))) / 2
				dy := float64(area.MinY - max(boxes[leaf].MinY, min(area.MinY, boxes[leaf].MaxY)))
				return float64(dx*dx) + float64(dy*dy)
			}
			var meeting []int
			least := math.Inf(1)
			for leaf, b := range boxes {
				if least = min(least, squared(leaf)); b.Meets(area) {
					meeting = append(meeting, leaf)
				}
			}
			probe := Probe{area.MinX, area.MinY, 0.5, math.Inf(1)}
			tree.Near(&probe, func(leaf int) { probe.Reach = min(probe.Reach, squared(leaf)) })
			if got := slices.Collect(tree.Within(area)); !slices.Equal(got, meeting) || probe.Reach != least {
				t.Fatalf("%d boxes, %v: got %v and %v; want %v and %v", size, area, got, probe.Reach, meeting, least)
			}
		}
	}
}

func TestTheCurveMovesOneCellAtATime(t *testing.T) {
	var cells [256][2]int
	for i := range uint32(256) {
		cells[hilbert(i%16, i/16)] = [2]int{int(i % 16), int(i / 16)}
	}
	for i, c := range cells[1:] {
		if dx, dy := c[0]-cells[i][0], c[1]-cells[i][1]; dx*dx+dy*dy != 1 {
			t.Fatalf("step %d goes from %v to %v", i, cells[i], c)
		}
	}
}
