package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// A meter keeps the figures that Prometheus collects. Its library is the light
// one, since every command pays for its start-up.
type meter struct {
	set    *metrics.Set
	series sync.Map // from a seriesKey to its *series, to spare each request the making of names
}

type seriesKey struct {
	route  string
	status int
}

type series struct {
	requests *metrics.Counter
	seconds  *metrics.PrometheusHistogram
}

var secondsBuckets = []float64{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10}

func (m *meter) watch(g *gate) {
	m.set = metrics.NewSet()
	m.set.NewGauge("astar_requests_in_flight", func() float64 { return float64(g.inFlight.Load()) })
	m.set.NewGauge("astar_searches_running", func() float64 { return float64(len(g.turns)) })
}

func (m *meter) count(route string, status int, elapsed time.Duration) {
	found, ok := m.series.Load(seriesKey{route, status})
	if !ok {
		found, _ = m.series.LoadOrStore(seriesKey{route, status}, &series{
			m.set.GetOrCreateCounter(fmt.Sprintf(`astar_requests_total{route=%q,code="%d"}`, route, status)),
			m.set.GetOrCreatePrometheusHistogramExt(fmt.Sprintf(`astar_request_duration_seconds{route=%q}`, route), secondsBuckets),
		})
	}
	s := found.(*series)
	s.requests.Inc()
	s.seconds.Update(elapsed.Seconds())
}

func (m *meter) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.set.WritePrometheus(w)
	metrics.WriteProcessMetrics(w)
}

// A recorder notes what an answer was.
type recorder struct {
	http.ResponseWriter
	status, bytes int
	cause         error
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Write(p []byte) (int, error) {
	r.bytes += len(p)
	return r.ResponseWriter.Write(p)
}

// Unwrap lets an [http.ResponseController] through.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// mostLoggedRunes keeps a long name in a request from filling the log.
const mostLoggedRunes = 500

// record counts a request, and logs it. Both know it by its route, since the
// rest of a URL can say where somebody is going, and has endless forms.
func (s *Server) record(answer *recorder, r *http.Request, elapsed time.Duration) {
	_, route, matched := strings.Cut(r.Pattern, " ")
	if !matched {
		route = "other"
	}
	s.meter.count(route, answer.status, elapsed)

	level := slog.LevelInfo
	switch {
	case answer.status >= http.StatusInternalServerError:
		level = slog.LevelError
	case answer.status >= http.StatusBadRequest:
		level = slog.LevelWarn
	case route == "/health" || route == "/metrics":
		level = slog.LevelDebug
	}
	if !s.logger.Enabled(r.Context(), level) {
		return
	}
	entry := slog.NewRecord(time.Now(), level, "request", 0) // LogAttrs would walk the stack for a source line
	entry.AddAttrs(slog.String("method", r.Method), slog.String("route", route), slog.Int("status", answer.status),
		slog.Int("bytes", answer.bytes), slog.Int64("micros", elapsed.Microseconds()), slog.String("client", r.RemoteAddr))
	if name := r.PathValue("name"); name != "" && level < slog.LevelWarn {
		entry.AddAttrs(slog.String("map", name))
	}
	if answer.cause != nil {
		entry.AddAttrs(slog.String("error", fmt.Sprintf("%.*s", mostLoggedRunes, answer.cause)))
	}
	_ = s.logger.Handler().Handle(r.Context(), entry) // there is nowhere else to say it
}
