package sokoban_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/puzzle/sokoban"
)

// fewest returns the least pushes or moves that solve a rectangular level, or
// -1. It is a plain breadth-first search over single steps, and prunes nothing.
func fewest(rows []string, objective sokoban.Objective) int {
	type state struct {
		player int16
		boxes  [6]int16 // sorted
	}
	squares, width := strings.Join(rows, ""), int16(len(rows[0]))
	var start state
	var goals [6]int16
	count, goalCount := 0, 0
	for i, symbol := range squares {
		if strings.ContainsRune("@+", symbol) {
			start.player = int16(i)
		}
		if strings.ContainsRune("$*", symbol) {
			start.boxes[count], count = int16(i), count+1
		}
		if strings.ContainsRune(".*+", symbol) {
			goals[goalCount], goalCount = int16(i), goalCount+1
		}
	}
	seen := map[state]bool{}
	for cost, layer := 0, []state{start}; len(layer) > 0; cost++ {
		var dearer []state
		for i := 0; i < len(layer); i++ {
			s := layer[i]
			if s.boxes == goals {
				return cost
			}
			if seen[s] {
				continue
			}
			seen[s] = true
			for _, step := range []int16{-1, 1, -width, width} {
				next := state{s.player + step, s.boxes}
				box, beyond := slices.Index(s.boxes[:count], next.player), next.player+step
				switch {
				case squares[next.player] == '#':
				case box < 0 && objective != sokoban.Moves:
					layer = append(layer, next)
				case box < 0:
					dearer = append(dearer, next)
				case squares[beyond] != '#' && !slices.Contains(s.boxes[:count], beyond):
					next.boxes[box] = beyond
					slices.Sort(next.boxes[:count])
					dearer = append(dearer, next)
				}
			}
		}
		layer = dearer
	}
	return -1
}

// randomLevel pulls boxes off their goals, which leaves a level that can be
// solved, and then often moves a box or the player, which may not.
func randomLevel(r *rand.Rand) []string {
	// A corridor shifts the room, so that it lies across the solver's tiles.
	left, top := 1+r.IntN(2)*r.IntN(8), 1+r.IntN(2)*r.IntN(8)
	width, height := left+4+r.IntN(4), top+4+r.IntN(3)
	floor, boxes, goals := map[int]bool{}, map[int]bool{}, map[int]bool{}
	var room []int
	for i := range width * height {
		x, y := i%width, i/width
		inRoom := x >= left && y >= top && x < width-1 && y < height-1
		floor[i] = inRoom && r.IntN(7) > 0 || x == left && y >= 1 && y <= top || y == top && x >= 1 && x <= left
		if inRoom && floor[i] {
			room = append(room, i)
		}
	}
	if len(room) < 7 {
		return randomLevel(r)
	}
	r.Shuffle(len(room), func(i, j int) { room[i], room[j] = room[j], room[i] })
	player := room[0]
	for _, i := range room[1 : 2+r.IntN(5)] {
		boxes[i], goals[i] = true, true
	}
	for range 300 {
		step := []int{-1, 1, -width, width}[r.IntN(4)]
		if floor[player+step] && !boxes[player+step] {
			if boxes[player-step] && r.IntN(3) > 0 {
				boxes[player-step], boxes[player] = false, true
			}
			player += step
		}
	}
	if from, to := room[r.IntN(len(room))], room[r.IntN(len(room))]; !boxes[to] && to != player && r.IntN(3) > 0 {
		if boxes[from] {
			boxes[from], boxes[to] = false, true
		} else {
			player = to
		}
	}
	return draw(width, height, player, floor, boxes, goals)
}

// symmetricLevel scatters walls, boxes and goals alike under a turn or a mirror.
func symmetricLevel(r *rand.Rand) []string {
	side, kind := 6+r.IntN(2), r.IntN(4)
	orbit := func() (squares []int) {
		for x, y := 1+r.IntN(side-2), 1+r.IntN(side-2); !slices.Contains(squares, y*side+x); {
			squares = append(squares, y*side+x)
			x, y = []int{side - 1 - x, y, side - 1 - x, side - 1 - y}[kind], []int{y, x, side - 1 - y, x}[kind]
		}
		return squares
	}
	floor, boxes, goals := map[int]bool{}, map[int]bool{}, map[int]bool{}
	for range 2 * side * side {
		for _, i := range orbit() {
			floor[i] = true
		}
	}
	for range r.IntN(3) {
		for _, i := range orbit() {
			floor[i] = false
		}
	}
	for range 1 + r.IntN(2) {
		for _, set := range []map[int]bool{boxes, goals} {
			for _, i := range orbit() {
				floor[i], set[i] = true, true
			}
		}
	}
	player := orbit()[0]
	corner := func(i int) bool {
		return boxes[i] && (!floor[i-1] || !floor[i+1]) && (!floor[i-side] || !floor[i+side])
	}
	if len(boxes) != len(goals) || len(boxes) > 4 || boxes[player] || !floor[player] || slices.ContainsFunc(slices.Collect(maps.Keys(boxes)), corner) {
		return symmetricLevel(r)
	}
	return draw(side, side, player, floor, boxes, goals)
}

func draw(width, height, player int, floor, boxes, goals map[int]bool) []string {
	rows := make([]string, height)
	for i := range width * height {
		symbols := "  ."
		switch {
		case !floor[i]:
			symbols = " ##"
		case boxes[i]:
			symbols = " $*"
		case i == player:
			symbols = " @+"
		}
		if goals[i] {
			rows[i/width] += symbols[2:]
		} else {
			rows[i/width] += symbols[1:2]
		}
	}
	return rows
}

func TestAgreesWithBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	levels, unsolvable := shared.Rounds(1500), 0
	r := rand.New(rand.NewPCG(1, 2))
	for i := range levels {
		rows := randomLevel(r)
		if i%5 == 0 {
			rows = symmetricLevel(r)
		}
		l := mustLevel(t, rows...)
		pushes := fewest(rows, sokoban.Pushes)
		if pushes < 0 {
			unsolvable++
		}
		checkCost(t, l, sokoban.Any, pushes)
		checkCost(t, l, sokoban.Pushes, pushes)
		checkCost(t, l, sokoban.Moves, fewest(rows, sokoban.Moves))
	}
	if unsolvable < levels/10 || unsolvable > levels*9/10 {
		t.Errorf("%d of %d levels are unsolvable: the test needs plenty of both kinds", unsolvable, levels)
	}
}

// checkCost solves a level whose least cost is known, or is -1 for no solution.
func checkCost(t *testing.T, l *sokoban.Level, objective sokoban.Objective, least int) {
	t.Helper()
	res, err := sokoban.SolveWith(t.Context(), l, sokoban.Options{Objective: objective, Limits: astar.Limits{Expansions: new(3_000_000)}})
	if least < 0 && errors.Is(err, astar.ErrNoPath) {
		return
	}
	if err != nil || least < 0 || res.Cost < least || res.Optimal && res.Cost > least || !res.Optimal && objective != sokoban.Any {
		t.Fatalf("%s: got %+v, %v; the least cost is %d\n%v", objective, res, err, least, l)
	}
	if end := replay(t, l, res); !end.Solved() {
		t.Fatalf("%s: %s does not solve\n%v", objective, res.Moves, l)
	}
}

// replay makes a result's moves, and checks that its capitals are its pushes.
func replay(t *testing.T, l *sokoban.Level, res sokoban.Result) *sokoban.Level {
	t.Helper()
	withoutPlayer := strings.NewReplacer("@", " ", "+", ".")
	pushes := 0
	for _, letter := range []byte(res.Moves) {
		next, err := l.Play(string(letter))
		if err != nil {
			t.Fatal(err)
		}
		pushed := withoutPlayer.Replace(next.String()) != withoutPlayer.Replace(l.String())
		if pushed != (letter < 'a') {
			t.Fatalf("%c in %s is in the wrong case", letter, res.Moves)
		}
		if l = next; pushed {
			pushes++
		}
	}
	if pushes != res.Pushes {
		t.Fatalf("%s has %d pushes, not %d", res.Moves, pushes, res.Pushes)
	}
	return l
}

func mustLevel(t *testing.T, rows ...string) *sokoban.Level {
	t.Helper()
	l, err := sokoban.FromRows(rows...)
	if err != nil {
		t.Fatalf("%v\n%s", err, strings.Join(rows, "\n"))
	}
	return l
}
