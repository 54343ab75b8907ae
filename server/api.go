package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/query"
)

// questions lists what each kind of map can be asked, at POST /api/KINDs/{name}/QUESTION.
var questions = map[query.Kind][]string{
	query.GridKind:  {"path", "batch", "compare", "field"},
	query.GraphKind: {"path", "batch", "compare", "table", "audit"},
	query.RoadKind:  {"route", "batch", "compare", "table", "nearest"},
	query.RobotKind: {"path", "batch", "validate"},
}

func (s *Server) addAPIRoutes() {
	s.handleLight("GET /api/openapi.json", http.HandlerFunc(describe))
	s.handle("GET /api/maps", s.listMaps)
	for kind, names := range questions {
		for _, question := range names {
			s.handle("POST /api/"+string(kind)+"s/{name}/"+question, func(c *call) error {
				m, err := s.mapFor(c, kind)
				switch {
				case err != nil:
					return err
				case c.request.URL.RawQuery != "":
					return refuse(http.StatusBadRequest, "the options belong in the JSON body, not in the URL")
				}
				return m.answers[question](c)
			})
		}
	}
}

// A view is a map under one request's options. Its places are S, and are written as P.
type view[S, P any] struct {
	query.Space[S]
	request func(query.Ends[P]) (query.Request[S], error)
	// solver borrows its memory for the rest of the call.
	solver func(query.Settings) (query.Solver[S], error)
	// check, if set, refuses settings that the options rule out.
	check func(query.Settings) error
}

// An asker answers the questions that kinds of map have in common.
type asker[S, P any] struct {
	// view decodes a call into the fields of its kind of map, and into the given groups of others.
	view func(c *call, groups ...any) (view[S, P], error)
	// lacks names the choices of method that its kind of map does not have.
	lacks []string
}

// open returns the view and the settings. The call has the question's own fields,
// and the choices of method that neither the map nor the question lacks.
func (a asker[S, P]) open(c *call, own any, trace *bool, lacks ...string) (view[S, P], query.Settings, error) {
	var method query.Method
	var bounds query.Bounds
	groups := []any{own, &bounds}
	for _, f := range [...]query.Field{
		{Name: "algorithm", Into: &method.Algorithm}, {Name: "heuristic", Into: &method.Heuristic},
		{Name: "weight", Into: &method.Weight}, {Name: "trace", Into: trace},
	} {
		if !slices.Contains(a.lacks, f.Name) && !slices.Contains(lacks, f.Name) {
			groups = append(groups, f)
		}
	}
	v, err := a.view(c, groups...)
	settings, settingsErr := query.NewSettings(method, bounds)
	if err = cmp.Or(err, settingsErr); err == nil && v.check != nil {
		err = v.check(settings)
	}
	return v, settings, err
}

func (a asker[S, P]) path(c *call) error {
	var ends query.Ends[P]
	var traced bool
	v, settings, err := a.open(c, &ends, &traced)
	if err := cmp.Or(err, c.checkPlaces(len(ends.From)+len(ends.To))); err != nil {
		return err
	}
	request, requestErr := v.request(ends)
	solver, solverErr := v.solver(settings)
	if err := cmp.Or(requestErr, solverErr); err != nil {
		return err
	}
	if !traced {
		answer := solver.Ask(c.ctx, request, settings.Timeout)
		if err := c.checkItems(len(answer.Path), "places on a path"); err != nil {
			return err
		}
		return c.reply(answer.AddTo(c.object(), &request, v), answer.Err)
	}
	answer, events := solver.AskTraced(c.ctx, request, settings.Timeout, c.limits.Items)
	if errors.Is(answer.Err, query.ErrLongTrace) {
		return tooMuch("the trace is over the server's limit of %d events: set max_expansions", c.limits.Items)
	}
	return c.reply(query.AddTrace(answer.AddTo(c.object(), &request, v), events, v), answer.Err)
}

// batch answers many queries under one set of options, and goes on past a bad one.
func (a asker[S, P]) batch(c *call) error {
	var f struct {
		Queries []query.Ends[P] `json:"queries"`
	}
	v, settings, err := a.open(c, &f, nil, "trace")
	places, items := 0, 0
	for _, ends := range f.Queries {
		places += max(2, len(ends.From)+len(ends.To))
	}
	if err := cmp.Or(err, c.checkPlaces(places)); err != nil {
		return err
	}
	solver, err := v.solver(settings)
	if err != nil {
		return err
	}
	if len(f.Queries) == 0 {
		return refuse(http.StatusBadRequest, "give at least one query in queries")
	}
	o := query.List(c.object(), "answers", f.Queries, func(buffer []byte, ends query.Ends[P]) []byte {
		if err = cmp.Or(err, c.ctx.Err(), c.checkItems(items, "places on paths")); err != nil {
			return buffer
		}
		request, requestErr := v.request(ends)
		answer := query.Answer[S]{Err: requestErr}
		if requestErr == nil {
			answer = solver.Ask(c.ctx, request, settings.Timeout)
		}
		items += len(answer.Path)
		return answer.AddTo(query.NewObject(buffer), &request, v).End()
	})
	return cmp.Or(err, c.ctx.Err(), c.checkItems(items, "places on paths"), c.reply(o, nil))
}

func (a asker[S, P]) compare(c *call) error {
	var ends query.Ends[P]
	v, settings, err := a.open(c, &ends, nil, "algorithm", "trace")
	if err := cmp.Or(err, c.checkPlaces(len(ends.From)+len(ends.To))); err != nil {
		return err
	}
	request, err := v.request(ends)
	if err != nil {
		return err
	}
	contestants, err := query.Compare(c.ctx, v.Space, settings, request)
	if err := cmp.Or(err, c.ctx.Err()); err != nil {
		return err
	}
	return c.reply(query.List(c.object(), "answers", contestants, func(buffer []byte, contestant query.Contestant[S]) []byte {
		return contestant.AddTo(query.NewObject(buffer), &request, v).End()
	}), nil)
}

func (c *call) object() query.Object { return query.NewObject(c.out) }

// reply answers with an object, unless its outcome is a fault of the request or
// the server has cut it short. No path, or a limit that the request set, is an answer.
func (c *call) reply(o query.Object, outcome error) error {
	if c.warnings != nil {
		o = o.Texts("warnings", c.warnings)
	}
	c.out = o.Line()
	switch {
	case query.StatusOf(outcome) == query.Invalid:
		return outcome
	case errors.Is(outcome, astar.ErrLimit), errors.Is(outcome, astar.ErrCanceled):
		return c.ctx.Err()
	}
	return nil
}
