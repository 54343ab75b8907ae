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
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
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
	maps     []*Map
	limits   Limits
	access   access
	gate     gate
	meter    meter
	logger   *slog.Logger
	mux      http.ServeMux
	patterns []string // that the mux has
	calls    sync.Pool
}

// New returns a server for the maps, which must not be edited while it runs.
func New(options Options, maps ...*Map) (*Server, error) {
	s := &Server{maps: maps, logger: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	var limitsErr, accessErr error
	s.limits, limitsErr = options.Limits.complete()
	s.access, accessErr = newAccess(options.AllowedHosts, options.AllowedOrigins)
	if err := cmp.Or(limitsErr, accessErr, warmMaps(maps)); err != nil {
		return nil, frontier.Invalid(err)
	}
	s.gate.open(s.limits)
	s.meter.watch(&s.gate)
	s.handleLight("GET /health", http.HandlerFunc(health))
	s.handleLight("GET /metrics", &s.meter)
	s.handleLight(anyRoute, http.HandlerFunc(s.notFound))
	s.addAPIRoutes()
	s.addOSRMRoutes()
	s.addPageRoutes()
	return s, nil
}

// ServeHTTP answers a request, unless it is for a foreign host or from a foreign site.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, start := &recorder{ResponseWriter: w, status: http.StatusOK}, time.Now()
	r = new(*r) // routing writes to it
	r.Pattern = ""
	defer func() {
		if fault := recover(); fault != nil {
			s.logger.Error("panic", "error", fmt.Sprint(fault), "stack", string(debug.Stack()))
			writeError(answer, refuse(http.StatusInternalServerError, "the server has a fault, which is in its log"))
		}
		s.record(answer, r, time.Since(start))
	}()

	w.Header()["X-Content-Type-Options"] = noSniffing
	switch err := s.access.check(w.Header(), r); {
	case err != nil:
		writeError(answer, err)
	case r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != "":
		allowPreflight(answer)
	default:
		s.mux.ServeHTTP(answer, r)
	}
}

// anyRoute matches what no other route does.
const anyRoute = "/"

func (s *Server) notFound(w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != anyRoute {
			w.Header().Set("Allow", method)
			writeError(w, refuse(http.StatusMethodNotAllowed, "use %s here", method))
			return
		}
	}
	if !refuseOSRM(w, r) {
		writeError(w, refuse(http.StatusNotFound, "there is nothing at %s: /api/openapi.json lists what there is", textfile.Quote(r.URL.Path)))
	}
}

// handleLight adds a route that does no work worth limiting, such as a file of the page.
func (s *Server) handleLight(pattern string, h http.Handler) {
	s.mux.Handle(pattern, h)
	s.patterns = append(s.patterns, pattern)
}

func health(w http.ResponseWriter, _ *http.Request) {
	send(w, http.StatusOK, []byte(`{"status":"ok"}`+"\n"))
}
