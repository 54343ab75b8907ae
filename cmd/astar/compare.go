package main

import (
	"text/tabwriter"

	"github.com/astar/astar/internal/query"
)

// compare answers one query by each algorithm.
func (s *session[S]) compare(request query.Request[S]) error {
	contestants, err := query.Compare(s.cmd.Context(), s.space, s.flags.Settings, request)
	if err != nil {
		return s.blame(err)
	}
	table := tabwriter.NewWriter(s.out, 0, 0, 3, ' ', 0)
	if !s.flags.json {
		printf(table, "algorithm\tcost\toptimal\texpanded\ttime\n")
	}
	worst := query.Found
	for _, c := range contestants {
		worst = max(worst, query.StatusOf(c.Err))
		if s.flags.json {
			s.printf("%s", c.AddTo(query.NewObject(nil), &request, s.space).Line())
			continue
		}
		optimal := "proved"
		if !c.Optimal {
			optimal = "not proved"
		}
		printf(table, "%s\t%s\t%s\t%d\t%s\n", c.Name, costOrStatus(&c.Answer), optimal, c.Expanded, formatTime(c.Elapsed))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return s.conclude(worst)
}

func costOrStatus[S any](answer *query.Answer[S]) string {
	if answer.Err != nil {
		return query.StatusOf(answer.Err).String()
	}
	if answer.Partial {
		return formatCost(answer.Cost) + " partial"
	}
	return formatCost(answer.Cost)
}
