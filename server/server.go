// Package server answers path queries over HTTP, and holds the web page that
// shows a search at work. A [Server] is an [http.Handler]:
//
//	s, err := server.New(server.Options{}, server.Grid("level", g))
//	...
//	http.Handle("/paths/", http.StripPrefix("/paths", s))
//
// It describes its own API at /api/openapi.json.
package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"sync"

	"github.com/astar/astar/internal/frontier"
)

// Options adjust a server. The zero value suits a server for this machine alone.
type Options struct {
	Limits Limits
	// AllowedHosts are the names by which clients may call the server, such as
	// "routes.example.org", or "*" for any. Loopback names, and the address at
	// which a request arrives, are always allowed.
	AllowedHosts []string
	// AllowedOrigins are the other sites whose pages may call the server, such as
	// "https://example.org", or "*" for any.
	AllowedOrigins []string
	// Logger, if set, gets a record of each request.
	Logger *slog.Logger
}

// Server serves a fixed set of maps, and keeps nothing from one request to the next.
type Server struct {
	maps   []*Map
	limits Limits
	access access
	gate   gate
	logger *slog.Logger
	mux    http.ServeMux
	calls  sync.Pool
}

// New returns a server for the maps, which must not be edited while it runs.
func New(options Options, maps ...*Map) (*Server, error) {
	s := &Server{maps: maps, logger: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	var limitsErr, accessErr error
	s.limits, limitsErr = options.Limits.complete()
	s.access, accessErr = newAccess(options.AllowedHosts, options.AllowedOrigins)
	if err := cmp.Or(limitsErr, accessErr, checkMaps(maps)); err != nil {
		return nil, frontier.Invalidf("%v", err)
	}
	s.gate.open(s.limits)
	s.handleLight("GET /health", http.HandlerFunc(health))
	s.handle("GET /api/maps", s.listMaps)
	s.addPageRoutes()
	return s, nil
}

// ServeHTTP answers a request, unless it is for a foreign host or from a foreign site.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header()["X-Content-Type-Options"] = noSniffing
	if err := s.access.check(w.Header(), r); err != nil {
		writeError(w, err)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// handleLight adds a route that does no work worth limiting, such as a file of the page.
func (s *Server) handleLight(pattern string, h http.Handler) { s.mux.Handle(pattern, h) }

func health(w http.ResponseWriter, _ *http.Request) {
	send(w, http.StatusOK, []byte(`{"status":"ok"}`+"\n"))
}
