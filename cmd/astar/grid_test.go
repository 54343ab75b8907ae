package main

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar/internal/shared"
)

const room = "S.#..\n..#.G\n.....\n"

func TestGridOutcomes(t *testing.T) {
	file := write(t, "room.txt", room)
	for flags, want := range map[string]struct {
		status int
		text   string
	}{
		"":                                   {0, "cost 5.828427125 (optimal)"},
		"--moves 4 --waypoints --json":       {0, `"cost":7,"path":[[0,0],[1,0],[1,2],[4,2],[4,1]]`},
		"--diagonal 1 --json":                {0, `"cost":5,`},
		"--row-col --to 2,1 --moves 4":       {0, "path 0,0 → 0,1 → 1,1 → 2,1"},
		"--heuristic manhattan":              {0, "not proved optimal"},
		"--trace":                            {0, "   1  expand 0,0  g=0"},
		"--to 2,0 --nearest --json":          {0, `{"status":"partial","cost":1,"path":[[0,0],[1,0]]`},
		"--to 4,0 --to 0,2 --to 3,0 --json":  {0, `"cost":2,`},
		"--to 2,1 --within 1.5 --json":       {0, `"cost":1,`},
		"--costs #=2 --moves 4 --json":       {0, `"cost":6,`},
		"--costs W=2":                        {2, `no terrain "W"`},
		"--block 2,2":                        {1, "no path"},
		"--size 2 --to 3,0":                  {1, "no path"},
		"--size 2":                           {2, "a 2×2 unit does not fit at the goal"},
		"--any-angle --json":                 {0, `"path":[[0,0],[2,2],[3,2],[4,1]]`},
		"--any-angle --moves 4":              {2, "no moves to choose"},
		"--turn-penalty 10 --moves 4 --json": {0, `"cost":27,`},
		"--moves hex --json":                 {0, `"cost":6,`},
		"--smooth --straight":                {0, "path 0,0 → "},
		"--field --max-cost 1 --json":        {0, `"field":[{"cell":[0,0],"cost":0},{"cell":[1,0],"cost":1,"next":[0,0]},{"cell":[0,1],"cost":1,"next":[0,0]}]`},
		"--field --to 4,1":                   {0, "13 cells, at costs up to 5.828427125"},
		"--field --smooth":                   {2, "a field comes from"},
		"--compare":                          {0, "astar, weight 2"},
		"--max-expansions 2 --trace --json":  {3, `"status":"limit"`},
		"--max-cost 0":                       {3, "found no path within the cost limit"},
		"--timeout 1ns --algorithm dijkstra": {3, "the timeout of 1ns"},
		"--to 2,0":                           {2, "room.txt: the goal (x 2, y 0) is a wall"},
		"--to 9,9 --json":                    {2, `{"status":"invalid","error":`},
		"--to 1.5,2":                         {2, "is not a cell"},
		"--moves 6":                          {2, "unknown moves"},
		"--algorithm bfs --weight 2":         {2, "bfs uses none"},
		"--queries - --trace":                {2, "cannot be used together"},
		"--queries -":                        {2, "holds no queries"},
		"--picture out.jpg":                  {2, "must end in .png or .svg"},
	} {
		t.Run(flags, func(t *testing.T) {
			execute(t, "", append([]string{"grid", file}, strings.Fields(flags)...)...).expect(t, want.status, want.text)
		})
	}
	execute(t, "", "grid", write(t, "split.txt", "S#G")).expect(t, 1, "no path")
	execute(t, "", "grid", write(t, "bad.txt", "S..\n.?G\n")).expect(t, 2, "bad.txt: line 2")
	execute(t, "", "grid", write(t, "huge.map", "type octile\nheight 99999\nwidth 99999\nmap\n")).expect(t, 2, "too large")
}

func TestGridPictureNeverOverwritesTheMap(t *testing.T) {
	image := filepath.Join(t.TempDir(), "map.png")
	execute(t, "", "grid", write(t, "room.txt", room), "--picture", image).expect(t, 0)
	before := read(t, image)
	execute(t, "", "grid", image, "--from", "0,0", "--to", "1,1", "--picture", image).expect(t, 2, "would overwrite")
	if !strings.HasPrefix(before, "\x89PNG") || read(t, image) != before {
		t.Fatal("the picture is missing or has changed")
	}
}

func TestBatchGoesOnPastBadRows(t *testing.T) {
	got := execute(t, "from\tto\n0,0\t4,1\n\n0,0\t2,0\nnonsense 1\n(0, 0)\t(1, 0)\r\n", "grid", write(t, "room.txt", room), "--queries", "-", "--json")
	got.expect(t, 2, "line 4: the goal", "line 5", "4 queries", "2 found, 2 invalid")
	if statuses := joinEach(got.answers(t), " ", func(a answer) string { return a.Status }); statuses != "found invalid invalid found" {
		t.Fatal(statuses)
	}
}

func TestScenarioSummaryCountsWrongLengths(t *testing.T) {
	scenarios := write(t, "room.scen", "version 1\n0\troom\t5\t3\t0\t0\t1\t0\t1\n0\troom\t5\t3\t0\t0\t1\t1\t2\n")
	execute(t, "", "grid", write(t, "room.txt", room), "--queries", scenarios).expect(t, 0, "1 of 2 lengths differ from the file's, the first on line 3")
}

func TestBatchAnswersEachLineAsItArrives(t *testing.T) {
	questions, ask := io.Pipe()
	replies, reply := io.Pipe()
	done := make(chan int)
	file := write(t, "room.txt", room)
	go func() {
		done <- run(t.Context(), []string{"grid", file, "--queries", "-", "--json"}, questions, reply, io.Discard)
	}()
	reader := bufio.NewReader(replies)
	for y := range 3 {
		printf(ask, "0,0\t0,%d\n", y)
		if line, err := reader.ReadString('\n'); err != nil || !strings.Contains(line, fmt.Sprintf(`"cost":%d,`, y)) {
			t.Fatalf("%q, %v", line, err)
		}
	}
	if err := ask.Close(); err != nil || <-done != 0 {
		t.Fatal("the batch did not end well", err)
	}
}

func TestJobsChangeNoAnswer(t *testing.T) {
	file := shared.Path(t, "grid/lak303d.map")
	batch := func(jobs string) []answer {
		got := execute(t, "", "grid", file, "--queries", file+".scen", "--json", "--jobs", jobs)
		got.expect(t, 0, "0 of 1060 lengths differ")
		return got.answers(t)
	}
	if !slices.EqualFunc(batch("1"), batch("5"), func(a, b answer) bool { return slices.Equal(a.Path, b.Path) }) {
		t.Fatal("the paths differ")
	}
}
