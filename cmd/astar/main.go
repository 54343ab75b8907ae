// Astar finds cheapest paths. Run "astar help" for its commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// reported is the error of a command that has already told its outcome.
type reported query.Status

func (r reported) Error() string { return query.Status(r).String() }

// run carries out a command line, and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand(stdin, stdout, stderr)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if status, ok := errors.AsType[reported](err); ok {
		return int(status)
	}
	if err != nil {
		err = withRightCommand(cmd, err)
		complain(stderr, err)
		if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
			_, _ = stdout.Write(query.NewObject(nil).Outcome(err).Line()) // the status tells the same
		}
	}
	return int(query.StatusOf(err))
}

func newRootCommand(stdin io.Reader, stdout, stderr io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "astar",
		Short: "Find cheapest paths",
		Long: `Find cheapest paths.

Exit status: 0 a path, 1 no path, 2 invalid input or usage, 3 a limit or timeout.`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		root.Version = cmp.Or(build.Main.Version, "(devel)")
	}
	root.AddCommand(newGridCommand(), newGraphCommand(), newRoadCommand(), newRobotCommand(),
		newTilesCommand(), newSokobanCommand(), newPrepareCommand(), newServeCommand())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Left to itself, cobra lets an unknown shell or help topic pass with status 0.
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, builtIn := range root.Commands() {
		switch builtIn.Name() {
		case "completion":
			builtIn.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		case "help":
			builtIn.Args = func(_ *cobra.Command, topic []string) error {
				found, rest, err := root.Find(topic)
				return cmp.Or(err, cobra.NoArgs(found, rest))
			}
		}
	}
	return root
}

// withRightCommand adds to an error which command the file is for, if that is another.
func withRightCommand(cmd *cobra.Command, err error) error {
	// The commands without --picture, such as prepare and serve, take files of many kinds.
	if cmd.Flags().NArg() != 1 || cmd.Flags().Lookup("picture") == nil || query.StatusOf(err) != query.Invalid {
		return err
	}
	if use, ok := query.UseOf(cmd.Flags().Arg(0)); ok && use.Command != cmd.CommandPath() {
		return fmt.Errorf("%w\nthe file looks like %s: use %s", err, use.What, use.Command)
	}
	return err
}

func complain(stderr io.Writer, err error) {
	_, _ = fmt.Fprintln(stderr, "astar:", printable.Message(err.Error())) // there is nowhere else to say it
}

// oneFile accepts exactly one argument, and names it when it is missing.
func oneFile(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s, and got %d arguments; see %[1]s --help", cmd.CommandPath(), what, len(args))
		}
		return nil
	}
}
