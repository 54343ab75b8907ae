package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const samples = "../../examples/samples/"

type outcome struct {
	status         int
	stdout, stderr string
}

func execute(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// expect fails unless the command had this status and printed each of the texts.
func (o outcome) expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	for _, text := range append(texts, "") {
		if o.status != status || !strings.Contains(o.stdout+o.stderr, text) {
			t.Fatalf("want status %d and %q; got status %d:\n%.2000s%s", status, text, o.status, o.stdout, o.stderr)
		}
	}
}

// answer is a line of --json output.
type answer struct {
	Status, Error, Algorithm string
	Cost                     float64
	Path                     json.RawMessage
	Labels                   []string
	Optimal                  bool
	Expanded                 int
	Trace                    []struct{ Event string }
}

func (o outcome) answers(t *testing.T) (answers []answer) {
	t.Helper()
	for line := range strings.Lines(o.stdout) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		answers = append(answers, a)
	}
	return answers
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestUsage(t *testing.T) {
	execute(t, "", "maze").expect(t, 2, "unknown command")
	execute(t, "", "grid").expect(t, 2, "takes one map file")
	execute(t, "", "grid", "--speed").expect(t, 2, "unknown flag")
	execute(t, "", "help", "maze").expect(t, 2, "unknown command")
	execute(t, "", "help", "grid", "maze").expect(t, 2, "unknown command")
	execute(t, "", "help").expect(t, 0, "sokoban")
	execute(t, "", "help", "road").expect(t, 0, "--avoid-tolls")
	execute(t, "", "--version").expect(t, 0, "astar version ")
	execute(t, "", "completion", "foo").expect(t, 2, "unknown command")
	execute(t, "", "completion", "bash").expect(t, 0, "astar")
	execute(t, "", "__complete", "grid", "--moves", "").expect(t, 0, "8-cut")
}
