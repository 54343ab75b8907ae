package main

import (
	"net"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/server"
)

type serveCommand struct {
	options server.Options
	listen  string
}

func newServeCommand() *cobra.Command {
	c := new(serveCommand)
	cmd := &cobra.Command{
		Use:   "serve [FILE...]",
		Short: "Watch the search in a browser, and call it over HTTP",
		RunE:  c.run,
	}
	cmd.Flags().StringVar(&c.listen, "listen", "127.0.0.1:8080", "listen at `HOST:PORT`; port 0 takes any that is free")
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, args []string) error {
	var maps []*server.Map
	for _, file := range args {
		x, err := query.OpenGridOrGraph(file, query.KindOf(file), query.GridOptions{}, query.GraphOptions{})
		if err != nil {
			return err
		}
		name, _, _ := strings.Cut(filepath.Base(file), ".")
		maps = append(maps, server.Index(name, x))
	}
	s, err := server.New(c.options, maps...)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.listen)
	if err != nil {
		return err
	}
	printf(cmd.OutOrStdout(), "http://%s/\n", listener.Addr())
	return http.Serve(listener, s)
}
