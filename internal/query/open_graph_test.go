package query

import (
	"os"
	"strings"
	"testing"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/internal/textfile/formattest"
)

func TestGraphFormatOf(t *testing.T) {
	for _, c := range []struct {
		name, head string
		want       graphFormat
	}{
		{"a.CSV.gz", "graph {", edgeListFormat},
		{"a.gv", "", dotFormat},
		{"a.xml", "\xef\xbb\xbf<?xml version", graphMLFormat},
		{"a", " {\n\"directed\"", nodeLinkFormat},
		{"a.txt", "c roads\r\rp sp 2 1\r", dimacsFormat},
		{"a.txt", "/* a\nb */ // c\nstrict Digraph \"a b\"\n{", dotFormat},
		{"a.txt", "c d 1\np q 2\n", edgeListFormat},
		{"a.txt", "graph tree {'weight': 1}\n", edgeListFormat},
		{"a.txt", "<a> <b> 1\n", edgeListFormat},
	} {
		if got := graphFormatOf(c.name, headOf(t, c.head)); got != c.want {
			t.Errorf("%s with %q is taken for %s, want %s", c.name, c.head, got, c.want)
		}
	}
}

func TestOpenGraphNamesTheFileAndTheFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"two.csv": "from,to,km,time\na,b,1,2\n", "wide.csv": "a,b,1,2\n", "a.dot": "graph {a--b [w=1]}",
		"a.gr": "p sp 1 0\n", "a.co": "p aux sp co 1\nv 2 0 0\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		name    string
		options GraphOptions
		want    string
	}{
		{"two.csv", GraphOptions{}, `two.csv: line 1: the cost is ambiguous: the candidates are "km", "time"; choose with --cost-column`},
		{"wide.csv", GraphOptions{}, "wide.csv: line 1: the ends of the edges are ambiguous: the columns are 1, 2, 3, 4; choose with --from-column"},
		{"two.csv", GraphOptions{Vertices: "wide.csv"}, "wide.csv: line 1: the columns are ambiguous"},
		{"a.dot", GraphOptions{CostColumn: "km"}, `a.dot: nothing is named "km"; the file has "w"; choose with --cost-column`},
		{"a.dot", GraphOptions{ToColumn: "2"}, "a.dot: --from-column and --to-column apply to an edge list, and this is DOT"},
		{"a.dot", GraphOptions{Vertices: "two.csv"}, "a.dot: --vertices does not apply to DOT"},
		{"a.gr", GraphOptions{CostColumn: "3"}, "a.gr: --cost-column does not apply to DIMACS"},
		{"a.gr", GraphOptions{}, "a.co: line 2: there is no vertex 2"},
		{"a.gr", GraphOptions{Vertices: "b.co"}, "b.co: "},
	} {
		_, err := OpenGraph(c.name, c.options)
		formattest.WantInvalid(t, c.name, err, c.want)
	}
	_, err := OpenEstimates("wide.csv")
	formattest.WantInvalid(t, "estimates", err, "wide.csv: line 1: want two columns")
}

type graphSummary struct {
	vertices, edges int
	firstCost       float64
	layout          graph.Layout
}

func summarize[V comparable](g *graph.Graph[V]) graphSummary {
	s := graphSummary{vertices: g.Len(), edges: g.EdgeCount(), layout: g.Layout()}
	for e := range g.Edges() {
		if e.ID == 0 {
			s.firstCost = e.Cost
		}
	}
	return s
}

func TestOpenPublishedGraphs(t *testing.T) {
	for _, c := range []struct {
		name    string
		options GraphOptions
		want    graphSummary
	}{
		{"NY-d.gr.gz", GraphOptions{}, graphSummary{264346, 730100, 803, graph.Geographic}},
		{"rome99.gr", GraphOptions{}, graphSummary{3353, 8870, 535, graph.NoLayout}},
		{"london.connections.csv", GraphOptions{Vertices: shared.Path(t, "graph/london.stations.csv")}, graphSummary{302, 406, 1, graph.Geographic}},
		{"uk-roadmap.dot", GraphOptions{}, graphSummary{70, 137, 61, graph.Geographic}},
		{"osmnx-piedmont.graphml", GraphOptions{}, graphSummary{346, 938, 31.959, graph.Geographic}},
	} {
		file, err := OpenGraph(shared.Path(t, "graph/"+c.name), c.options)
		var got graphSummary
		if file.Named != nil {
			got = summarize(file.Named)
		} else if file.Numbered != nil {
			got = summarize(file.Numbered)
		}
		if got != c.want {
			t.Errorf("%s gives %v, %v; want %v", c.name, got, err, c.want)
		}
	}
}

func headOf(t *testing.T, content string) []byte {
	t.Helper()
	_, head, err := withHead(strings.NewReader(content), graphHeadSize)
	if err != nil {
		t.Fatal(err)
	}
	return head
}
