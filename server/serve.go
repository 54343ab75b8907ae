package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// How long a client may take, and how much it may say before the body. OSRM's
// calls have their coordinates in the URL.
const (
	headerTimeout   = 10 * time.Second
	transferTimeout = 30 * time.Second
	idleTimeout     = 2 * time.Minute
	maxHeaderBytes  = 256 << 10
	// stopMargin is how much longer than its limits allow a request gets once the server is stopping.
	stopMargin = 5 * time.Second
)

// Serve answers the listener's connections, with timeouts for slow clients, until
// ctx ends. It then finishes the requests that have arrived, and returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	work := s.limits.Wait + s.limits.Timeout
	web := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.logger.Handler(), slog.LevelError), MaxHeaderBytes: maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: transferTimeout, WriteTimeout: work + 2*transferTimeout, IdleTimeout: idleTimeout,
	}
	s.logger.Info("listening", "address", listener.Addr().String(), "maps", len(s.maps))
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, web.Close())
	case <-ctx.Done():
	}

	s.logger.Info("stopping", "in_flight", s.gate.inFlight.Load())
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), work+stopMargin)
	defer cancel()
	if web.Shutdown(grace) != nil {
		s.logger.Warn("closing the connections of clients that are too slow")
		_ = web.Close() // the listener is closed already
	}
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	s.logger.Info("stopped")
	return nil
}
