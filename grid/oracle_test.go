package grid_test

import (
	"container/heap"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/shared"
)

// world is a plain model of a grid, which shares no code with the real one.
type world struct {
	costs         [][]float64
	moves         grid.Moves
	unitDiagonals bool
	turnPenalty   float64
	inward        bool // steps are taken backwards
}

func (w world) cost(p image.Point) float64 {
	if p.Y < 0 || p.Y >= len(w.costs) || p.X < 0 || p.X >= len(w.costs[0]) {
		return grid.Wall
	}
	return w.costs[p.Y][p.X]
}

// center returns the middle of a cell, as Tiled lays the cells out.
func (w world) center(p image.Point) (x, y float64) {
	x, y = float64(p.X), float64(p.Y)
	switch lineGap := math.Sqrt(3) / 2; w.moves {
	case grid.MovesHex:
		return x + float64(p.Y%2)/2, y * lineGap
	case grid.MovesHexEvenRows:
		return x + float64(1-p.Y%2)/2, y * lineGap
	case grid.MovesHexOddColumns:
		return x * lineGap, y + float64(p.X%2)/2
	case grid.MovesHexEvenColumns:
		return x * lineGap, y + float64(1-p.X%2)/2
	}
	return x, y
}

func (w world) way(a, b image.Point) (dx, dy float64) {
	ax, ay := w.center(a)
	bx, by := w.center(b)
	return bx - ax, by - ay
}

func (w world) distance(a, b image.Point) float64 { return math.Hypot(w.way(a, b)) }

// heading is the way from one cell to another, in whole degrees from 1.
func (w world) heading(a, b image.Point) int {
	dx, dy := w.way(a, b)
	return (int(math.Round(math.Atan2(dy, dx)*180/math.Pi))+360)%360 + 1
}

func (w world) hexSteps(a, b image.Point) float64 {
	along, across := w.way(a, b)
	if w.moves == grid.MovesHexOddColumns || w.moves == grid.MovesHexEvenColumns {
		along, across = across, along
	}
	lines := math.Round(math.Abs(across) / (math.Sqrt(3) / 2))
	return lines + max(0, math.Abs(along)-lines/2)
}

// step returns the cost of a move, or false if it is not allowed.
func (w world) step(from, to image.Point) (float64, bool) {
	cost, length := w.cost(to), w.distance(from, to)
	if cost == grid.Wall {
		return 0, false
	}
	if w.inward {
		cost = w.cost(from)
	}
	if shared.Close(length, 1) || w.moves.Hex() || !shared.Close(length, math.Sqrt2) {
		return cost, shared.Close(length, 1)
	}
	a, b := w.cost(image.Pt(from.X, to.Y)) != grid.Wall, w.cost(image.Pt(to.X, from.Y)) != grid.Wall
	allowed := w.moves == grid.Moves8Any || w.moves == grid.Moves8Cut && (a || b) || w.moves == grid.Moves8 && a && b
	if w.unitDiagonals {
		return cost, allowed
	}
	return math.Sqrt2 * cost, allowed
}

// turn returns the heading of a step, if that matters, and its penalty.
func (w world) turn(last int, from, to image.Point) (heading int, penalty float64) {
	if w.turnPenalty == 0 {
		return 0, 0
	}
	if heading = w.heading(from, to); last != 0 && heading != last {
		penalty = w.turnPenalty
	}
	return heading, penalty
}

type state struct {
	at      image.Point
	heading int
}

type visit struct {
	state
	cost float64
}

type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(x any)        { *v = append(*v, x.(visit)) }
func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}

func neighbor(p image.Point, i int) image.Point { return p.Add(image.Pt(i%3-1, i/3-1)) }

// dijkstra returns the cost of every cell that can be reached.
func (w world) dijkstra(starts ...image.Point) map[image.Point]float64 {
	costs, settled, open := map[image.Point]float64{}, map[state]bool{}, new(visits)
	for _, start := range starts {
		heap.Push(open, visit{at: start})
	}
	for open.Len() > 0 {
		v := heap.Pop(open).(visit)
		if settled[v.state] {
			continue
		}
		settled[v.state] = true
		if _, known := costs[v.at]; !known {
			costs[v.at] = v.cost
		}
		for i := range 9 {
			next := neighbor(v.at, i)
			heading, penalty := w.turn(v.heading, v.at, next)
			if cost, ok := w.step(v.at, next); ok && !settled[state{next, heading}] {
				heap.Push(open, visit{state{next, heading}, v.cost + cost + penalty})
			}
		}
	}
	return costs
}

// walk returns the cost of a path of cells or of waypoints.
func (w world) walk(path []image.Point, waypoints bool) (total float64, err error) {
	var lastLeg, lastStep int
	for i, to := range path[1:] {
		at, leg := path[i], w.heading(path[i], to)
		if at == to || waypoints && leg == lastLeg || !waypoints && w.distance(at, to) > 1.5 {
			return 0, fmt.Errorf("bad leg from %v to %v", at, to)
		}
		for lastLeg = leg; at != to; {
			next := slices.IndexFunc([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, func(i int) bool {
				_, ok := w.step(at, neighbor(at, i))
				return ok && w.heading(at, neighbor(at, i)) == leg
			})
			if next < 0 {
				return 0, fmt.Errorf("no step from %v towards %v", at, to)
			}
			cost, _ := w.step(at, neighbor(at, next))
			heading, penalty := w.turn(lastStep, at, neighbor(at, next))
			at, lastStep, total = neighbor(at, next), heading, total+cost+penalty
		}
	}
	return total, nil
}

// checkSightLines samples the legs of a smoothed path for points inside a wall.
func (w world) checkSightLines(path []image.Point) error {
	const samples = 997 // odd, so that none falls on a corner
	for i, to := range path[1:] {
		dx, dy := w.way(path[i], to)
		for s := range samples {
			x, y := float64(path[i].X)+dx*float64(s)/samples, float64(path[i].Y)+dy*float64(s)/samples
			if w.cost(image.Pt(int(math.Round(x)), int(math.Round(y)))) == grid.Wall {
				return fmt.Errorf("the line from %v to %v crosses a wall", path[i], to)
			}
		}
	}
	return nil
}
