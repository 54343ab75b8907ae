package main

import (
	"math"
	"text/tabwriter"

	"github.com/astar/astar/internal/query"
)

// printTable prints the cost from each source to each target.
func (s *session[S]) printTable(answer query.TableAnswer, sources, targets []S) error {
	if answer.Err != nil {
		return answer.Err
	}
	if s.flags.json {
		s.printf("%s", answer.AddTo(query.NewObject(nil)).Line())
		return s.conclude(query.Found)
	}
	table := tabwriter.NewWriter(s.out, 0, 0, 3, ' ', 0)
	printf(table, "\t%s\n", joinEach(targets, "\t", s.space.Name))
	for i, row := range answer.Costs {
		printf(table, "%s\t%s\n", s.space.Name(sources[i]), joinEach(row, "\t", func(cost float64) string {
			if math.IsInf(cost, 1) {
				return query.NoPath.String()
			}
			return formatCost(cost)
		}))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return s.conclude(query.Found)
}
