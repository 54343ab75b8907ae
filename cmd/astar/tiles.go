package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/picture"
	"github.com/astar/astar/puzzle/tiles"
)

type tilesCommand struct {
	searchFlags
	space query.Tiles
	size  string
}

func newTilesCommand() *cobra.Command {
	c := new(tilesCommand)
	cmd := &cobra.Command{
		Use:   "tiles BOARD",
		Short: "Solve a sliding-tile puzzle in the fewest moves",
		Long: `Solve a sliding-tile puzzle, from 2×2 to 5×5, in the fewest moves.

BOARD is the tiles row by row, with 0, _ or . for the blank; or a file that holds
them, or - for standard input. Part the rows with / if the board is not square.
Each letter of the answer is the way that the blank goes.`,
		Example: `  astar tiles 8 6 7 2 5 4 3 _ 1
  astar tiles "1 2 3 4 / 5 _ 7 8 / 9 6 10 11" --play
  astar tiles --queries boards.txt --goal blank-first --heuristic large-patterns --json`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.space.Goal, "goal", "blank-last", "blank-last, blank-first or a `BOARD`")
	flags.StringVar(&c.size, "size", "", "the board's columns and rows, as `WxH`")
	c.addQueries(cmd)
	c.addMethod(cmd, []string{"auto", "astar", "dijkstra", "bfs", "ida"}, "manhattan", "linear-conflict", "patterns", "large-patterns")
	c.addCommon(cmd)
	c.addPlay(cmd)
	return cmd
}

func (c *tilesCommand) run(cmd *cobra.Command, args []string) error {
	if (len(args) == 0) == (c.queries == "") {
		return errors.New("give either a board or --queries FILE; see astar tiles --help")
	}
	if err := cmp.Or(c.finish(cmd), checkPicture(c.picture, args, ".gif"), c.parseSize()); err != nil {
		return err
	}
	c.space.Options.Jobs, c.space.Options.Progress = c.jobs, buildProgress(cmd.ErrOrStderr(), "building tables")
	s := newSession(cmd, &c.searchFlags, &c.space, "")
	if c.queries != "" {
		c.space.Options.Jobs = 1 // the jobs take a board each
		return s.batch()
	}

	request, err := c.readBoard(cmd.InOrStdin(), args)
	if err != nil {
		return err
	}
	if c.compare {
		return s.compare(request)
	}
	return s.puzzle(request, func(moves string) (picture.Animation, error) { return picture.Tiles(request.From, request.To, moves) })
}

func (c *tilesCommand) parseSize() error {
	if c.size == "" {
		return nil
	}
	size := &c.space.Size
	if _, err := fmt.Sscanf(strings.NewReplacer("X", "x", "×", "x").Replace(c.size)+"\n", "%dx%d\n", &size.X, &size.Y); err != nil ||
		tiles.BlankLast(size.X, size.Y) == (tiles.Board{}) {
		return fmt.Errorf("--size is %q: write columns x rows, from 2x2 to 5x5", c.size)
	}
	return nil
}

// readBoard returns the request for the board that the arguments are, or name.
func (c *tilesCommand) readBoard(stdin io.Reader, args []string) (query.Request[tiles.Board], error) {
	read := func(r io.Reader) (query.Request[tiles.Board], error) {
		text, err := query.ReadBoard(r)
		if err != nil {
			return query.Request[tiles.Board]{}, err
		}
		return c.space.ParseBoard(text)
	}
	_, notABoard := tiles.Parse(args[0])
	_, notAFile := os.Stat(args[0])
	switch {
	case len(args) == 1 && args[0] == standardInput:
		return read(stdin)
	case len(args) > 1, notABoard == nil, notAFile != nil && !strings.ContainsFunc(args[0], unicode.IsLetter):
		return c.space.ParseBoard(strings.Join(args, " "))
	}
	return textfile.DecodeFile(args[0], read)
}
