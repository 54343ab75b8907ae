package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/picture"
	"github.com/astar/astar/puzzle/sokoban"
)

type sokobanCommand struct {
	searchFlags
	space     query.Sokoban
	level     int
	maxMemory string
}

func newSokobanCommand() *cobra.Command {
	c := new(sokobanCommand)
	cmd := &cobra.Command{
		Use:   "sokoban FILE",
		Short: "Solve Sokoban levels",
		Long: `Solve Sokoban levels: every one in FILE, or the one that --level names.

FILE is an .xsb, .sok, .txt or .slc collection, and may be gzipped. A solution has
a letter of lurd for each step, and a capital for each push.`,
		Example: `  astar sokoban examples/samples/warehouse.xsb
  astar sokoban examples/samples/warehouse.xsb --level 2 --optimal moves --play
  astar sokoban hard.slc --optimal none --timeout 10s --json`,
		Args: oneFile("level file"),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&c.level, "level", 0, "solve only level `N`, counted from 1")
	addChoice(cmd, &c.space.Options.Objective, "optimal", "what to have the fewest of; pushes by default", "pushes", "moves", "none")
	flags.StringVar(&c.maxMemory, "max-memory", humanize.IBytes(sokoban.DefaultMaxMemory), "give up on a level that needs more than `SIZE`")
	c.addCommon(cmd)
	c.addPlay(cmd)
	return cmd
}

func (c *sokobanCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(c.finish(cmd), checkPicture(c.picture, args, ".gif")); err != nil {
		return err
	}
	memory, err := humanize.ParseBytes(c.maxMemory)
	if c.space.Options.MaxMemory = int64(memory); err != nil || c.space.Options.MaxMemory <= 0 {
		return fmt.Errorf("--max-memory is %q: write a size such as 500MB or 2GiB", c.maxMemory)
	}
	// What finished levels leave behind is then collected before it counts.
	const programMemory = 64 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(min(c.space.Options.MaxMemory, 1<<50)*int64(c.jobs) + programMemory))
	if c.space.Levels, err = query.OpenLevels(args[0]); err != nil {
		return err
	}
	s := newSession(cmd, &c.searchFlags, &c.space, args[0])
	if count := len(c.space.Levels); !cmd.Flags().Changed("level") && count > 1 {
		if c.play || c.picture != "" {
			return errors.New("--play and --picture show one level: give --level N")
		}
		var numbers strings.Builder
		for level := range count {
			printf(&numbers, "%d\n", level+1)
		}
		return s.answerAll(strings.NewReader(numbers.String()), "", count)
	} else if !cmd.Flags().Changed("level") {
		c.level = 1
	}

	request, err := c.space.ParseRequest(strconv.Itoa(c.level))
	if err != nil && request.From == 0 {
		return textfile.InFile(args[0], err)
	} else if err != nil {
		return err
	}
	return s.puzzle(request, func(moves string) (picture.Animation, error) {
		return picture.Sokoban(c.space.Levels[c.level-1].Level, moves)
	})
}
