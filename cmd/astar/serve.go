package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/astar/astar/server"
)

type serveCommand struct {
	server.Options
	listen  string
	sources serveSources
	logs    serveLogs
}

func newServeCommand() *cobra.Command {
	c := new(serveCommand)
	cmd := &cobra.Command{
		Use:   "serve [[NAME=]FILE...]",
		Short: "Watch the search in a browser, and call it over HTTP",
		Long: `Watch the search in a browser, and call it over HTTP.

Each FILE is a grid, a graph, a robot's map, an OpenStreetMap extract or an index,
and is served under its name up to the first dot. The page is at /, and the API is
described at /api/openapi.json. Streets also answer OSRM's route, table and nearest
calls. SIGTERM or Ctrl-C finishes the requests that have arrived, and exits with 0.`,
		Example: `  astar serve
  astar serve examples/samples/dungeon.txt lesson=examples/samples/worked.csv
  astar serve city.astar --listen 0.0.0.0:5000 --allow-host routes.example.org`,
		RunE: c.run,
	}
	flags, limits, usual := cmd.Flags(), &c.Limits, server.DefaultLimits()
	flags.SortFlags = false
	flags.StringVar(&c.listen, "listen", "127.0.0.1:8080", "listen at `HOST:PORT`; port 0 takes any that is free")
	flags.StringSliceVar(&c.AllowedHosts, "allow-host", nil, "also answer to this host `NAME`, or * for any")
	flags.StringSliceVar(&c.AllowedOrigins, "allow-origin", nil, "let pages from `ORIGIN`, such as https://example.org or *, call the server")
	flags.Int64Var(&limits.BodyBytes, "max-body", usual.BodyBytes, "refuse a body of over `N` bytes")
	flags.DurationVar(&limits.Timeout, "timeout", usual.Timeout, "refuse a request that needs over `D` of work")
	flags.IntVar(&limits.Places, "max-places", usual.Places, "refuse a request that names over `N` places")
	flags.IntVar(&limits.Items, "max-items", usual.Items, "refuse an answer of over `N` table entries, field cells, trace events or places on paths")
	flags.IntVar(&limits.Jobs, "jobs", usual.Jobs, "work on `N` requests at once")
	flags.IntVar(&limits.InFlight, "max-in-flight", usual.InFlight, "refuse a request while `N` are in flight")
	flags.DurationVar(&limits.Wait, "max-wait", usual.Wait, "refuse a request that has waited `D` for its turn")
	c.logs.addFlags(cmd)
	c.sources.addFlags(cmd)
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, args []string) (err error) {
	if err := cmp.Or(c.check(cmd), c.sources.check()); err != nil {
		return err
	}
	var flush func()
	if c.Logger, flush, err = c.logs.open(cmd.ErrOrStderr()); err != nil {
		return err
	}
	defer flush()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	cmd.SetContext(ctx)
	maps, err := c.sources.open(cmd, args)
	if ctx.Err() != nil {
		return nil //nolint:nilerr // asked to stop, and stopped
	} else if err != nil {
		return err
	}
	s, err := server.New(c.Options, maps...)
	if err != nil {
		return err
	}
	// Only now, so that a load balancer sends nothing to a server that is not ready.
	listener, err := net.Listen("tcp", c.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	printf(cmd.OutOrStdout(), "http://%s/\n", listener.Addr())
	return s.Serve(ctx, listener)
}

// check finds what it can before the maps take their time to load.
func (c *serveCommand) check(cmd *cobra.Command) error {
	for _, name := range []string{"max-body", "timeout", "max-places", "max-items", "jobs", "max-in-flight", "max-wait"} {
		if value := cmd.Flags().Lookup(name).Value.String(); value == "0" || value == "0s" || value[0] == '-' {
			return fmt.Errorf("--%s is %s: it must be more than 0", name, value)
		}
	}
	if _, _, err := net.SplitHostPort(c.listen); err != nil {
		return fmt.Errorf("--listen is %q: write HOST:PORT, such as 127.0.0.1:8080", c.listen)
	}
	_, err := server.New(c.Options)
	return err
}
