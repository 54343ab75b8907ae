package server

import (
	"context"
	"slices"
	"strings"
)

// APIRoutes returns the patterns of the routes, without the page's.
func (s *Server) APIRoutes() []string {
	page := new(Server)
	page.addPageRoutes()
	return slices.DeleteFunc(slices.Clone(s.patterns), func(pattern string) bool {
		return slices.Contains(page.patterns, pattern) || !strings.Contains(pattern, " ")
	})
}

// HandleWork adds a guarded route whose work a test controls.
func (s *Server) HandleWork(pattern string, work func(context.Context) ([]byte, error)) {
	s.handle(pattern, func(c *call) (err error) {
		c.out, err = work(c.ctx)
		return err
	})
}

// InFlight returns how many requests are in flight.
func (s *Server) InFlight() int { return int(s.gate.inFlight.Load()) }
