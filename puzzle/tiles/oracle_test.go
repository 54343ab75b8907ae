package tiles

import (
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"testing"
)

// TestMain keeps the tests away from the user's cache.
func TestMain(m *testing.M) {
	home := must(os.MkdirTemp("", "tiles"))
	defer func() { _ = os.RemoveAll(home) }()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		_ = os.Setenv(name, home)
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hurried reports whether to leave out what builds big tables.
func hurried() bool {
	info, ok := debug.ReadBuildInfo()
	return testing.Short() || ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func shuffled(random *rand.Rand, width, height int) Board {
	return must(New(width, height, random.Perm(width*height)))
}

func shuffledFor(random *rand.Rand, goal Board) Board {
	for {
		if board := shuffled(random, goal.Width(), goal.Height()); board.Reaches(goal) {
			return board
		}
	}
}

// wandered returns a board that is at most so many moves from b.
func wandered(random *rand.Rand, b Board, moves int) Board {
	for previous := b; moves > 0; {
		if next, ok := b.move("LURD"[random.IntN(4)]); ok && next != previous {
			previous, b = b, next
			moves--
		}
	}
	return b
}

// distancesTo is breadth-first search over all boards.
func distancesTo(goal Board) map[Board]int {
	distances := map[Board]int{goal: 0}
	for queue := []Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, m := range []byte("LURD") {
			next, _ := queue[0].move(m)
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// firstDescent returns the first of the shortest solutions.
func firstDescent(distances map[Board]int, b Board) string {
	for _, m := range []byte("LURD") {
		if next, _ := b.move(m); distances[next] < distances[b] {
			return string(m) + firstDescent(distances, next)
		}
	}
	return ""
}

// plainIDA returns the first of the shortest solutions too, on boards of any size.
func plainIDA(start, goal Board) string {
	var homeX, homeY [25]int
	for y := range goal.Height() {
		for x := range goal.Width() {
			homeX[goal.Tile(x, y)], homeY[goal.Tile(x, y)] = x, y
		}
	}
	var search func(b, previous Board, moves int) (string, bool)
	search = func(b, previous Board, moves int) (string, bool) {
		h := 0
		for y := range b.Height() {
			for x := range b.Width() {
				if tile := b.Tile(x, y); tile > 0 {
					h += max(x-homeX[tile], homeX[tile]-x) + max(y-homeY[tile], homeY[tile]-y)
				}
			}
		}
		if h == 0 || h > moves {
			return "", h == 0
		}
		for _, m := range []byte("LURD") {
			if next, ok := b.move(m); ok && next != previous {
				if rest, found := search(next, b, moves-1); found {
					return string(m) + rest, true
				}
			}
		}
		return "", false
	}
	for bound := 0; ; bound++ {
		if moves, found := search(start, start, bound); found {
			return moves
		}
	}
}
