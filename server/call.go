package server

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/astar/astar/internal/query"
)

// A call is a request whose body has arrived, and whose turn it is. Its answer is
// sent once the turn is over, so a slow client holds up no search.
type call struct {
	// ctx ends when the client leaves, or at the limit on time.
	ctx     context.Context
	request *http.Request
	body    []byte
	// header is the answer's. Its Content-Type is JSON unless a handler sets another.
	header http.Header
	out    []byte
}

// A handler leaves its answer in the call, or returns an error: see [statusOf].
type handler func(*call) error

// keptBytes is the size of the largest buffer that is kept for another call.
const keptBytes = 1 << 20

// Write adds to the answer.
func (c *call) Write(p []byte) (int, error) {
	c.out = append(c.out, p...)
	return len(p), nil
}

// decode reads the body as JSON, and refuses fields that into does not have.
func (c *call) decode(into any) error { return query.Decode(c.body, into) }

// handle adds a route that works within the server's limits.
func (s *Server) handle(pattern string, h handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		c, ok := s.calls.Get().(*call)
		if !ok {
			c = new(call)
		}
		c.request, c.header = r, w.Header()
		defer s.gate.leave()
		err := s.gate.enter()
		if err == nil {
			err = s.work(w, c, h)
		}
		if err != nil {
			delete(c.header, "Content-Type")
			writeError(w, err)
		} else {
			send(w, http.StatusOK, c.out)
		}
		if *c = (call{body: c.body[:0], out: c.out[:0]}); cap(c.body)+cap(c.out) <= keptBytes {
			s.calls.Put(c)
		}
	})
}

func (s *Server) work(w http.ResponseWriter, c *call, h handler) error {
	if err := s.readBody(w, c); err != nil {
		return err
	}
	if err := s.gate.takeTurn(c.request.Context()); err != nil {
		return err
	}
	defer s.gate.endTurn()
	ctx, cancel := context.WithTimeout(c.request.Context(), s.limits.Time)
	defer cancel()
	c.ctx = ctx
	err := h(c)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return tooMuch("the request needs more than the server's limit of %v of work", s.limits.Time)
	}
	return err
}

func (s *Server) readBody(w http.ResponseWriter, c *call) error {
	tooLarge := c.request.ContentLength > s.limits.BodyBytes
	var err error
	if !tooLarge && c.request.ContentLength != 0 {
		body := bytes.NewBuffer(c.body)
		_, err = body.ReadFrom(http.MaxBytesReader(w, c.request.Body, s.limits.BodyBytes))
		c.body = body.Bytes()
		_, tooLarge = errors.AsType[*http.MaxBytesError](err)
	}
	switch {
	case tooLarge:
		return tooMuch("the body is over the server's limit of %d bytes", s.limits.BodyBytes)
	case err != nil:
		return refuse(http.StatusBadRequest, "the body could not be read: %v", err)
	}
	return nil
}

// Header values that every answer shares, to spare it the allocations.
var (
	jsonType   = []string{"application/json"}
	noSniffing = []string{"nosniff"}
)

func send(w http.ResponseWriter, status int, body []byte) {
	header := w.Header()
	if header["Content-Type"] == nil {
		header["Content-Type"] = jsonType
	}
	header["Content-Length"] = []string{strconv.Itoa(len(body))}
	if status == http.StatusTooManyRequests {
		header.Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has left needs no telling
}
