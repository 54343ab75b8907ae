package dot_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/dot"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/textfile/formattest"
)

func ExampleDecode() {
	g, err := dot.Decode(strings.NewReader(`digraph { a -> b [km=7.5, time=12] }`), dot.Options{Cost: "time"})
	if err != nil {
		log.Fatal(err)
	}
	for e := range g.Edges() {
		fmt.Println(e.From, e.To, e.Cost)
	}
	// Output: a b 12
}

func decode(text string) (*graph.Graph[string], error) {
	return dot.Decode(strings.NewReader(text), dot.Options{})
}

func TestEdges(t *testing.T) {
	for text, want := range map[string]string{
		`digraph G { a -> b -> c [weight=2]; rankdir=LR }`:                   "a>b 2, b>c 2",
		"# cpp\nGRAPH { /* x */ a:p:n -- b // y\n}// z":                      "a-b 1",
		`graph { a -- b [label=3, penwidth=2, color=red] }`:                  "a-b 3",
		`graph { a -- b [label=9][distance="1.5"] }`:                         "a-b 1.5",
		`graph { a -- b [w=1e-3] }`:                                          "a-b 0.001",
		`digraph { {a b} -> subgraph {c; {d}} }`:                             "a>c 1, a>d 1, b>c 1, b>d 1",
		`digraph { a, b -> c }`:                                              "a>c 1, b>c 1",
		`digraph { subgraph s {a} -> subgraph s {b} }`:                       "a>a 1, a>b 1, b>a 1, b>b 1",
		`digraph { edge [w=2] a->b {edge [w=3] b->c} c->d }`:                 "a>b 2, b>c 3, c>d 2",
		`digraph { subgraph s {edge [w=3] a} subgraph s {b->b} -> c [w=4] }`: "b>b 3, a>c 4, b>c 4",
		`strict graph { a -- b [w=2] b -- a [w=3] a -- b }`:                  "a-b 3",
		`digraph { a->b [key=0, w=1] a->b [key=1, w=2] a->b [key=0, w=3] }`:  "a>b 3, a>b 2",
		`digraph { a->b [Dir=Both] }`:                                        "a-b 1",
		`digraph { a->b [dir=both] b->c [dir=back] c->d [dir=none] }`:        "a-b 1, c>b 1, c-d 1",
		"digraph { \"a \\\"\" + \"b\\\nc\" -> Zürich -> -1.5 -> \"node\" }":  `a "bc>Zürich 1, Zürich>-1.5 1, -1.5>node 1`,
	} {
		g, err := decode(text)
		formattest.WantEdges(t, text, g, err, want)
	}
}

func TestVertices(t *testing.T) {
	for text, want := range map[string]string{
		`graph { a [pos="1,2!", xlabel=A] b [pos="3,4"] }`:   "a=A(1,2) b(3,4)",
		`graph { a [pos="1,2", latitude=50, longitude=-3] }`: "a[-3,50]",
		`graph { a [pos="1,2"] b }`:                          "a b",
		`graph { a node [label="\N\n&amp;\\"] b }`:           `a b=b &\`,
		`graph { node [label="\N"] a b [label=<<b>B</b>>] }`: "a b=B",
	} {
		g, err := decode(text)
		formattest.WantVertices(t, text, g, err, want)
	}
}

func TestDecodeRefuses(t *testing.T) {
	many := func(pattern string, n int) (text string) {
		for i := range n {
			text += fmt.Sprintf(pattern, i)
		}
		return text
	}
	for text, want := range map[string]string{
		"":                                 `line 1: want "graph" or "digraph"`,
		"graph {\na -> b }":                `line 2: found "->" in a graph`,
		"graph {\na -- b":                  `line 2: want "}", found the end of the file`,
		"graph { a -- }":                   `line 1: want a name or a subgraph, found "}"`,
		"graph {}\ngraph {}":               "line 2: want the end of the file after one graph",
		"graph { \"a }":                    "line 1: a quote is never closed",
		"graph {\n/* a }":                  "line 2: a comment is never closed",
		"graph { 5th }":                    `line 1: "5th" starts as a number`,
		"graph { a--b [weight=1, len=2] }": `the cost is ambiguous: the candidates are "len", "weight"`,
		"graph { a--b [w=1]\nb--c }":       `line 2: the edge from "b" to "c" has no "w"`,
		`graph { a--b [label="5 km"] }`:    `line 1: the cost "5 km" in "label" is not a number`,
		"graph {\n\na--b [w=-1] }":         `line 3: the edge from "a" to "b" costs -1`,
		"graph" + strings.Repeat("{", 1e6): "line 1: subgraphs are nested deeper",
		"graph { a" + strings.Repeat("--a", 1<<20+1) + "}":                         "line 1: the statement has more arrows",
		"graph" + strings.Repeat("{", 99) + many("b%d ", 12_000):                   "line 1: the statement expands",
		"graph { node [" + many("a%d=1,", 128) + "]" + many("node[a0=%d]", 10_000): "line 1: the statement expands",
		"graph { edge [" + many("a%d=1,", 200) + "] }":                             "line 1: more attributes have defaults",
		"graph { " + many("b%d,", 2000) + "b [" + many("a%d=1,", 2000) + "] }":     "line 1: the statement expands",
	} {
		_, err := decode(text)
		formattest.WantInvalid(t, text[:min(len(text), 80)], err, want)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := decode(text)
		return err
	}, `strict digraph g { node [label="\N"] a:n, b -> subgraph s { c [pos="1,2"] } -> <d<b/>> [w="1"+"2"] /* */ }`)
}
