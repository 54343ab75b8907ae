package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/astar/astar/internal/shared"
)

func worked(t *testing.T, flags ...string) outcome {
	return execute(t, "", append([]string{
		"graph", samples + "worked.csv", "--estimates", samples + "worked.estimates.csv", "--from", "S", "--to", "G",
	}, flags...)...)
}

func TestWorkedExample(t *testing.T) {
	worked(t, "--trace").expect(t, 0, `| step | event | open | g | closed |
|---|---|---|---|---|
| 0 | start | (0,0,S) | S 0 | |
| 1 | expand S | (3,3,A) (5,1,B) | S 0, A 3, B 1 | S |
| 2 | expand A; G seen at 6, but the least f is 5: go on | (5,1,B) (6,6,G) | S 0, A 3, B 1, G 6 | S A |
| 3 | expand B; reopen A | (2,2,A) (6,6,G) | S 0, A 2, B 1, G 6 | S B |
| 4 | expand A; G falls to 5 | (5,5,G) (6,6,G†) | S 0, A 2, B 1, G 5 | S B A |
| 5 | take G (it counts as expanded) | (6,6,G†) | the same | S B A G |
`)
	worked(t, "--json").expect(t, 0, `{"status":"found","cost":5,"path":["S","B","A","G"],"optimal":true,"edges":[1,2,3],"expanded":5,`)
	worked(t, "--mistake", "no-reopening").expect(t, 0, "cost 6 (not optimal")
	worked(t, "--mistake", "first-sight", "--trace").expect(t, 0, "G seen at 6: stop", "cost 6 (not optimal")
	worked(t, "--weight", "2", "--max-cost", "5").expect(t, 0, "cost 5 ")
	worked(t, "--audit").expect(t, 0, "admissible: yes", "consistent: no", "B → A", "4 > 1 + 0")
	worked(t, "--audit", "--json").expect(t, 0, `"inconsistencies":[{"edge":2,"from":"B","to":"A","cost":1,"from_h":4,"to_h":0}]`)
	worked(t, "--to", "GG").expect(t, 2, `did you mean "G"`)
	execute(t, "", "graph", samples+"worked.csv", "--from", "S", "--to", "G", "--to", "A").expect(t, 0, "path S → B → A\n")
	if rows := worked(t, "--compare", "--json").answers(t); len(rows) != 5 || rows[0].Cost != 6 || rows[0].Optimal || rows[4].Cost != 5 {
		t.Errorf("%+v", rows)
	}
	drawing := filepath.Join(t.TempDir(), "path.dot")
	if worked(t, "--picture", drawing).expect(t, 0); !strings.Contains(read(t, drawing), "digraph") {
		t.Error("no DOT picture")
	}
}

func TestNamesCannotSteerTheTerminal(t *testing.T) {
	file := write(t, "names.csv", "from,to,cost\na,\x1b[2Jb,1\n\x1b[2Jb,c,1\n")
	got := execute(t, "", "graph", file, "--from", "a", "--to", "c", "--trace")
	if got.expect(t, 0, `\x1b[2Jb`); strings.Contains(got.stdout, "\x1b") {
		t.Fatalf("%q", got.stdout)
	}
}

func TestSharedGraphCases(t *testing.T) {
	for _, c := range shared.Cases[string](t, "graph") {
		t.Run(c.Name, func(t *testing.T) {
			edges := joinEach(c.Edges, "\n", func(e shared.Edge) string { return fmt.Sprintf("%s,%s,%v", e.From, e.To, e.Cost) })
			args := []string{"graph", write(t, "edges.csv", edges), "--from", c.From, "--to", c.To, "--json"}
			if c.H != nil {
				var estimates strings.Builder
				for vertex, h := range c.H {
					printf(&estimates, "%s,%v\n", vertex, h)
				}
				args = append(args, "--estimates", write(t, "h.csv", estimates.String()))
			}
			got := execute(t, "", args...)
			got.expect(t, map[string]int{"no-path": 1, "invalid-input": 2}[c.Expect.Error])
			if cost := got.answers(t)[0].Cost; !shared.Close(cost, c.Expect.Cost) {
				t.Fatalf("cost %v, want %v", cost, c.Expect.Cost)
			}
		})
	}
}

func TestReopeningFamilies(t *testing.T) {
	for _, c := range []struct {
		name, from, to string
		cost           float64
		expansions     int
	}{{"martelli-30", "n30", "n0", 536_870_969, 1000}, {"mero-1000", "S", "b999", 2000, 50_000}} {
		file := shared.Path(t, "graph/"+c.name)
		got := execute(t, "", "graph", file+".csv", "--estimates", file+".estimates.csv", "--from", c.from, "--to", c.to, "--algorithm", "astar", "--json")
		if a := got.answers(t)[0]; a.Cost != c.cost || !a.Optimal || a.Expanded > c.expansions {
			t.Errorf("%s: %+v", c.name, a)
		}
	}
}

func TestPublishedDistances(t *testing.T) {
	if testing.Short() {
		t.Skip("searches whole road networks")
	}
	for name, file := range map[string]string{"NY-d": "NY-d.gr.gz", "bremen_time": "bremen_time.gr.gz", "rome99": "rome99.gr"} {
		pairs := shared.Path(t, "graph/"+name+".pairs.tsv")
		rows := strings.Fields(read(t, pairs))
		plain := map[bool]string{true: "--heuristic=coordinates", false: "--heuristic=zero"}[name == "NY-d"]
		for _, method := range []string{plain, "--heuristic=landmarks", "--prepare"} {
			answers := execute(t, "", "graph", shared.Path(t, "graph/"+file), "--queries", pairs, "--json", method).answers(t)
			if len(answers) != 1000 {
				t.Fatalf("%s: %d answers", name, len(answers))
			}
			for i, a := range answers {
				if got := strconv.FormatFloat(a.Cost, 'f', -1, 64); got != rows[3*i+2] && (a.Status != "no-path" || rows[3*i+2] != "-1") {
					t.Fatalf("%s with %q, pair %d: %s at %s, want %s", name, method, i, a.Status, got, rows[3*i+2])
				}
			}
		}
	}
}
