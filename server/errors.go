package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
)

// statusClientLeft is nginx's status for a request that nobody waits for. Only logs and metrics see it.
const statusClientLeft = 499

// A refusal is an error that knows its HTTP status.
type refusal struct {
	status int
	cause  string
}

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

// tooMuch refuses a request that asks for more than the server's limits allow.
func tooMuch(format string, args ...any) error {
	return refuse(http.StatusRequestEntityTooLarge, format, args...)
}

func (r *refusal) Error() string { return r.cause }

func (r *refusal) Unwrap() error {
	if r.status == http.StatusRequestEntityTooLarge || r.status == http.StatusTooManyRequests {
		return astar.ErrLimit
	}
	return astar.ErrInvalid
}

func statusOf(err error) int {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status
	}
	switch {
	case errors.Is(err, context.Canceled):
		return statusClientLeft
	case query.StatusOf(err) == query.Limit:
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusBadRequest
}

// writeError answers with the status and the error, as the command's JSON has them.
func writeError(w http.ResponseWriter, err error) {
	sendError(w, statusOf(err), err, query.NewObject(nil).Text("status", query.StatusOf(err).String()).Text("error", err.Error()))
}

func sendError(w http.ResponseWriter, status int, err error, body query.Object) {
	if r, ok := w.(*recorder); ok {
		r.cause = err
	}
	send(w, status, body.Line())
}
