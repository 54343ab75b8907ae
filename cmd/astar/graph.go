package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/picture"
)

type graphCommand struct {
	searchFlags
	reading        query.GraphOptions
	estimates      string
	audit          bool
	table          bool
	closed, slowed []string
	mistake        graph.Mistake
}

func newGraphCommand() *cobra.Command {
	c := new(graphCommand)
	cmd := &cobra.Command{
		Use:   "graph FILE",
		Short: "Find a path in a weighted graph",
		Long: `Find a path in a weighted graph.

FILE is an edge list (from,to,cost in CSV, TSV or spaces), DIMACS .gr, Graphviz
DOT, GraphML or node-link JSON, and may be gzipped. An edge list is directed.
Estimates of your own are checked first, and refused if they overestimate.`,
		Example: `  astar graph examples/samples/worked.csv --from S --to G --estimates examples/samples/worked.estimates.csv --trace
  astar graph roads.csv --estimates h.csv --to Rome --audit
  astar graph links.csv --vertices stations.csv --cost-column time --undirected --from Bank --to Angel
  astar graph NY.gr.gz --queries pairs.tsv --json`,
		Args: oneFile("graph file"),
		RunE: c.run,
	}
	c.addEnds(cmd, "NAME")
	flags := cmd.Flags()
	flags.StringVar(&c.estimates, "estimates", "", "take the heuristic from `FILE`, with vertex,h on each line")
	flags.BoolVar(&c.audit, "audit", false, "do not search: say whether the heuristic is admissible and consistent for --to")
	addChoice(cmd, &c.mistake, "mistake", "get A* wrong on purpose, for teaching", "no-reopening", "first-sight")
	flags.StringArrayVar(&c.closed, "close", nil, "close the edges `FROM,TO`; may be repeated")
	flags.StringArrayVar(&c.slowed, "slow", nil, "add to the cost of edges, as `FROM,TO=EXTRA`; may be repeated")
	flags.BoolVar(&c.table, "table", false, "give the cost from each --from to each --to")
	c.addReadingFlags(cmd)
	c.addMethod(cmd, storingAlgorithms, "coordinates", "landmarks", "zero")
	c.addCommon(cmd)
	return cmd
}

func (c *graphCommand) addReadingFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&c.reading.Undirected, "undirected", false, "let every edge run both ways")
	flags.StringVar(&c.reading.Vertices, "vertices", "", "take an edge list's labels and coordinates from `FILE`")
	flags.StringVar(&c.reading.FromColumn, "from-column", "", "the `NAME` or number of the column where edges start")
	flags.StringVar(&c.reading.ToColumn, "to-column", "", "the `NAME` or number of the column where edges end")
	flags.StringVar(&c.reading.CostColumn, "cost-column", "", "the `NAME` or number of the column, or the attribute, that holds the cost")
}

func (c *graphCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.check(cmd, args[0]); err != nil {
		return err
	}
	file, err := query.OpenGraph(args[0], c.reading)
	if err != nil {
		return err
	}
	if file.Numbered != nil {
		return runGraph(cmd, c, file.Numbered, args[0])
	}
	warnOfLookAlikes(cmd, args[0], file.Named)
	return runGraph(cmd, c, file.Named, args[0])
}

// warnOfLookAlikes only warns, since a and A may well be two vertices. An index had its warning when it was prepared.
func warnOfLookAlikes(cmd *cobra.Command, file string, g *graph.Graph[string]) {
	if g == nil || g.Prepared() {
		return
	}
	if a, b, found := query.LookAlikes(g); found {
		complain(cmd.ErrOrStderr(), textfile.InFile(file,
			fmt.Errorf("%s and %s are read as two vertices; if they are one, spell them alike", textfile.Quote(a), textfile.Quote(b))))
	}
}

func (c *graphCommand) check(cmd *cobra.Command, file string) error {
	switch {
	case c.queries == "" && len(c.to) == 0:
		return errors.New("give --to NAME, or --queries FILE")
	case c.queries == "" && len(c.from) == 0 && !c.audit, len(c.from) > 1 && !c.table:
		return errors.New("give one --from NAME")
	}
	return cmp.Or(
		c.finish(cmd),
		refuseTogether(cmd, "estimates", "prepare"),
		refuseTogether(cmd, "table", "queries", "trace", "compare", "picture", "mistake", "algorithm", "weight", "heuristic",
			"estimates", "audit", "close", "slow", "max-expansions", "max-cost"),
		refuseTogether(cmd, "mistake", "compare"),
		refuseTogether(cmd, "audit", "queries", "trace", "compare", "picture", "mistake", "algorithm", "weight", "close", "slow", "prepare",
			"max-expansions", "max-cost", "timeout"),
		checkPicture(c.picture, []string{file}, ".svg", ".dot", ".gv"),
	)
}

func runGraph[V query.Vertex](cmd *cobra.Command, c *graphCommand, g *graph.Graph[V], file string) (err error) {
	if c.prepare {
		if g, err = g.Prepare(cmd.Context(), preparingProgress(cmd)); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	space := &query.Graph[V]{Graph: g, Mistake: c.mistake}
	if err := space.Change(c.closed, c.slowed); err != nil {
		return textfile.InFile(file, err)
	}
	if c.estimates != "" {
		table, err := query.OpenEstimates(c.estimates)
		if err != nil {
			return err
		}
		if err := cmp.Or(space.SetEstimates(table), space.Check(c.Settings)); err != nil {
			return textfile.InFile(c.estimates, err)
		}
	}
	// Once the ends are found, only the estimates can be at fault.
	s := newSession(cmd, &c.searchFlags, space, cmp.Or(c.estimates, file))
	s.writeTrace = writeTraceTable[V]
	if c.mistake != "" {
		s.caveat = "not optimal in general: --mistake breaks a rule of A*"
	}
	if c.queries != "" {
		return s.batch()
	}

	ends, err := query.Vertices(space, slices.Concat(c.from, c.to)...)
	if err != nil {
		return textfile.InFile(file, err)
	}
	goals := ends[len(c.from):]
	request := query.Request[V]{From: ends[0], To: goals[0], OtherGoals: goals[1:]}
	switch {
	case c.table:
		return s.printTable(space.AskTable(cmd.Context(), ends[:len(c.from)], goals, c.Timeout), ends[:len(c.from)], goals)
	case c.audit:
		return audit(s, space, goals)
	case c.compare:
		return s.compare(request)
	}
	searcher := g.NewSearcher()
	solver, err := space.SolverOn(searcher, c.Settings)
	if err != nil {
		return err
	}
	return s.single(solver, request, func(_ io.Writer, result *query.Solution[V]) error {
		if c.picture == "" {
			return nil
		}
		p := picture.Graph[V]{
			Graph: g, Path: result.Path, Edges: result.Edges, Explored: slices.Collect(searcher.Explored()), From: request.From, To: request.To,
		}
		if len(goals) > 1 && len(result.Path) > 0 {
			p.To = result.Path[len(result.Path)-1]
		}
		return savePicture(c.picture, map[string]func(io.Writer) error{".svg": p.SVG, ".dot": p.DOT, ".gv": p.DOT})
	})
}
