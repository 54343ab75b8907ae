package main

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
)

// maxJobs bounds --jobs, since each job has a searcher's memory.
const maxJobs = 1024

// searchFlags are the flags that mean the same in every command.
type searchFlags struct {
	query.Settings
	from, to      []string
	queries       string
	jobs          int
	trace         bool
	compare       bool
	picture       string
	prepare       bool
	play          bool
	json          bool
	maxExpansions int
	maxCost       float64
}

// addEnds declares the ways to ask for paths between places, which are written as shown.
func (f *searchFlags) addEnds(cmd *cobra.Command, place string) {
	cmd.Flags().StringArrayVar(&f.from, "from", nil, "the start, as `"+place+"`")
	cmd.Flags().StringArrayVar(&f.to, "to", nil, "the goal, as `"+place+"`; repeat it for the nearest of several")
	f.addQueries(cmd)
	cmd.Flags().BoolVar(&f.prepare, "prepare", false, "build an index in memory first, as astar prepare does")
}

func (f *searchFlags) addQueries(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.queries, "queries", "", "answer the queries in `FILE`, in order; - is standard input")
}

var storingAlgorithms = []string{"auto", "astar", "dijkstra", "bfs"}

// addMethod declares the flags that choose an algorithm, or look inside it.
func (f *searchFlags) addMethod(cmd *cobra.Command, algorithms []string, heuristics ...string) {
	addChoice(cmd, &f.Algorithm, "algorithm", "auto, the default, is the fastest exact method", algorithms...)
	if len(heuristics) > 0 {
		addChoice(cmd, &f.Heuristic, "heuristic", "the default never overestimates", heuristics...)
	}
	cmd.Flags().Float64Var(&f.Weight, "weight", 1, "weighted search: quicker, at up to `W` times the least cost")
	cmd.Flags().BoolVar(&f.trace, "trace", false, "show each step of the search")
	cmd.Flags().BoolVar(&f.compare, "compare", false, "run the algorithms side by side")
}

// addCommon declares the flags that every command has.
func (f *searchFlags) addCommon(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.maxExpansions, "max-expansions", 0, "give up on a query after `N` expansions")
	flags.Float64Var(&f.maxCost, "max-cost", 0, "give up on paths that cost more than `C`")
	flags.DurationVar(&f.Timeout, "timeout", 0, "give up on a query after `D`, such as 50ms")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "use `N` cores")
	flags.StringVar(&f.picture, "picture", "", "draw the result in `FILE`; its extension gives the format")
	flags.BoolVar(&f.json, "json", false, "print one JSON object for each query")
}

func (f *searchFlags) addPlay(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.play, "play", false, "play the solution in the terminal")
}

// addChoice declares a flag that takes one of a few names. The library checks the name.
func addChoice[T ~string](cmd *cobra.Command, value *T, name, usage string, choices ...string) {
	cmd.Flags().Func(name, fmt.Sprintf("one `NAME` of %v; %s", choices, usage), func(choice string) error {
		*value = T(choice)
		return nil
	})
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

// finish checks the flags against each other, and completes the settings.
func (f *searchFlags) finish(cmd *cobra.Command) error {
	if err := cmp.Or(
		refuseTogether(cmd, "queries", "from", "to", "trace", "compare", "picture", "play"),
		refuseTogether(cmd, "compare", "algorithm", "trace", "picture", "play"),
		refuseTogether(cmd, "play", "json"),
		refuseTogether(cmd, "prepare", "heuristic"),
	); err != nil {
		return err
	}
	switch {
	case f.jobs < 1 || f.jobs > maxJobs:
		return fmt.Errorf("--jobs is %d: it must be from 1 to %d", f.jobs, maxJobs)
	case f.prepare && f.Algorithm != "" && f.Algorithm != astar.Auto:
		return fmt.Errorf("--prepare builds an index, and %s uses none", f.Algorithm)
	}
	var err error
	f.Settings, err = query.NewSettings(
		query.Method{Algorithm: f.Algorithm, Heuristic: f.Heuristic, Weight: ifGiven(cmd, "weight", f.Weight)},
		query.Bounds{
			MaxExpansions: ifGiven(cmd, "max-expansions", f.maxExpansions), MaxCost: ifGiven(cmd, "max-cost", f.maxCost),
			Timeout: ifGiven(cmd, "timeout", query.Duration(f.Timeout)),
		})
	return err
}

// ifGiven returns a flag's value, or nil if it is not on the command line.
func ifGiven[T any](cmd *cobra.Command, flag string, value T) *T {
	if cmd.Flags().Changed(flag) {
		return &value
	}
	return nil
}

// refuseTogether returns an error if flag is given along with any of the others.
func refuseTogether(cmd *cobra.Command, flag string, others ...string) error {
	for _, other := range others {
		if cmd.Flags().Changed(flag) && cmd.Flags().Changed(other) {
			return fmt.Errorf("--%s and --%s cannot be used together", flag, other)
		}
	}
	return nil
}
