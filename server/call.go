package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/astar/astar/internal/query"
)

// A call is a request whose body has arrived, and whose turn it is. Its answer is
// sent once the turn is over, so a slow client holds up no search; but a large one
// keeps the turn, so that few of them take up memory at once.
type call struct {
	// ctx ends when the client leaves, or at the limit on time.
	ctx     context.Context
	request *http.Request
	body    []byte
	// header is the answer's. Its Content-Type is JSON unless a handler sets another.
	header http.Header
	out    []byte

	warnings []string // for [call.reply] to add
	limits   *Limits
	hasTurn  bool
	giveBack []func()
}

// A handler leaves its answer in the call, or returns an error: see [statusOf].
type handler func(*call) error

// smallBytes is the size of the largest answer whose memory needs no watching.
const smallBytes = 1 << 20

// decode reads the body as JSON into pointers to structs, and refuses fields that none of them has.
func (c *call) decode(groups ...any) error { return query.Decode(c.body, groups...) }

// A pool keeps the memory of searches from one call to the next.
type pool[T any] struct{ spare sync.Pool }

// borrow returns something that is the call's until its work is done.
func (p *pool[T]) borrow(c *call, create func() T) T {
	item, ok := p.spare.Get().(T)
	if !ok {
		item = create()
	}
	c.giveBack = append(c.giveBack, func() { p.spare.Put(item) })
	return item
}

// handle adds a route that works within the server's limits.
func (s *Server) handle(pattern string, h handler) { s.handleWith(pattern, h, writeError) }

// handleWith is handle for a route whose errors have a form of their own.
func (s *Server) handleWith(pattern string, h handler, writeError func(http.ResponseWriter, error)) {
	s.handleLight(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, ok := s.calls.Get().(*call)
		if !ok {
			c = new(call)
		}
		c.request, c.header, c.limits = r, w.Header(), &s.limits
		defer s.finish(c)
		err := s.gate.enter()
		if err == nil {
			err = s.work(c, h)
		}
		if err != nil || len(c.out) <= smallBytes {
			s.endTurn(c)
		}
		if err != nil {
			delete(c.header, "Content-Type")
			writeError(w, err)
		} else {
			send(w, http.StatusOK, c.out)
		}
	}))
}

func (s *Server) work(c *call, h handler) error {
	if err := s.readBody(c); err != nil {
		return err
	}
	if err := s.gate.takeTurn(c.request.Context()); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(c.request.Context(), s.limits.Timeout)
	defer cancel()
	c.ctx, c.hasTurn = ctx, true
	err := h(c)
	for _, giveBack := range c.giveBack {
		giveBack()
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return tooMuch("the request needs more than the server's limit of %v of work", s.limits.Timeout)
	}
	return err
}

func (s *Server) endTurn(c *call) {
	if c.hasTurn {
		c.hasTurn = false
		s.gate.endTurn()
	}
}

func (s *Server) finish(c *call) {
	s.endTurn(c)
	s.gate.leave()
	if *c = (call{body: c.body[:0], out: c.out[:0]}); cap(c.body)+cap(c.out) <= smallBytes {
		s.calls.Put(c)
	}
}

// mostDrained is how many times [Limits.BodyBytes] of a refused body are read and
// dropped. Many clients read no answer until they have sent it all.
const mostDrained = 8

func (s *Server) readBody(c *call) error {
	r, most := c.request, s.limits.BodyBytes
	if r.ContentLength == 0 {
		return nil
	}
	if r.ContentLength <= most { // or unknown
		body := bytes.NewBuffer(c.body)
		size, err := body.ReadFrom(io.LimitReader(r.Body, most+1))
		if c.body = body.Bytes(); err != nil {
			return refuse(http.StatusBadRequest, "the body could not be read: %v", err)
		} else if size <= most {
			return nil
		}
	}
	if r.ContentLength <= mostDrained*most && r.Header.Get("Expect") == "" {
		_, _ = io.CopyN(io.Discard, r.Body, mostDrained*most) // it is refused either way
	}
	return tooMuch("the body is over the server's limit of %d bytes", most)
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
