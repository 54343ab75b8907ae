package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

// servedRoads answer the questions for an extract. There is one for each profile.
type servedRoads []*servedNetwork

type servedNetwork struct {
	*road.Network
	searchers pool[*road.Searcher]
	// reweighted is for the shortest routes if this is for the fastest, and the other way round.
	reweighted func() (*servedNetwork, error)
}

// Road returns the streets of an extract to serve, as a network for each profile.
// The first is the default. They answer far sooner after [road.Network.Prepare].
func Road(name string, networks ...*road.Network) *Map {
	if len(networks) == 0 || slices.Contains(networks, nil) {
		return nil
	}
	var r servedRoads
	for _, network := range networks {
		r = append(r, &servedNetwork{Network: network, reweighted: sync.OnceValues(func() (*servedNetwork, error) {
			other, err := network.Reweight(context.Background(), !network.Shortest()) // for all requests, so none may cancel it
			return &servedNetwork{Network: other}, err
		})})
	}
	a := asker[road.Point, query.LonLat]{view: r.view, lacks: []string{"heuristic"}}
	return &Map{
		name: name, kind: query.RoadKind, roads: r, summarize: r.summarize, warm: r.check,
		answers: map[string]handler{"route": a.path, "batch": a.batch, "compare": a.compare, "table": r.table, "nearest": r.nearest},
	}
}

func (r servedRoads) check() error {
	for _, n := range r {
		if r.find(n.Profile()) != n {
			return fmt.Errorf("two networks are for the profile %q", n.Profile())
		}
	}
	return nil
}

func (r servedRoads) find(profile string) *servedNetwork {
	for _, n := range r {
		if n.Profile() == profile {
			return n
		}
	}
	return nil
}

func (r servedRoads) profiles() (names []string) {
	for _, n := range r {
		names = append(names, n.Profile())
	}
	return names
}

func (r servedRoads) summarize(o query.Object) query.Object {
	box := r[0].Bounds()
	return query.List(o.Texts("profiles", r.profiles()), "bounds", []road.Point{box.SouthWest, box.NorthEast}, query.AppendLonLat)
}

func (r servedRoads) choose(travel query.Travel) (*servedNetwork, error) {
	switch n := r.find(cmp.Or(travel.Profile, r[0].Profile())); {
	case n == nil:
		return nil, refuse(http.StatusBadRequest, "the profile %.40q is not served: use one of %q", travel.Profile, r.profiles())
	case travel.Shortest != nil && *travel.Shortest != n.Shortest():
		return n.reweighted()
	default:
		return n, nil
	}
}

// roadFields are those of which each question takes some.
type roadFields struct {
	query.Travel
	query.RoadUse
	query.RoadDelays
	query.RoadStops
}

// open decodes a call into the groups, of which some are parts of f.
func (r servedRoads) open(c *call, f *roadFields, groups ...any) (*query.Road, *servedNetwork, error) {
	err := c.decode(groups...)
	if err := cmp.Or(err, c.checkPlaces(len(f.Via)+len(f.AvoidWays)+len(f.Slow))); err != nil {
		return nil, nil, err
	}
	network, err := r.choose(f.Travel)
	if err != nil {
		return nil, nil, err
	}
	space, err := query.NewRoad(network.Network, f.RoadUse, f.RoadDelays, f.RoadStops)
	if err == nil {
		c.warnings = space.Warnings()
	}
	return space, network, err
}

func (r servedRoads) view(c *call, groups ...any) (v view[road.Point, query.LonLat], err error) {
	var f roadFields
	space, network, err := r.open(c, &f, append(groups, &f)...)
	if err != nil {
		return v, err
	}
	v.Space, v.request = space, space.Request
	v.solver = func(s query.Settings) (query.Solver[road.Point], error) {
		return space.SolverOn(network.searchers.borrow(c, network.NewSearcher), s)
	}
	return v, nil
}

func (r servedRoads) table(c *call) error {
	var f roadFields
	var table struct {
		query.Ends[query.LonLat]
		Points []query.LonLat `json:"points"`
		query.Deadline
	}
	space, _, err := r.open(c, &f, &table, &f.Travel, &f.RoadUse, &f.RoadDelays)
	if table.Points != nil {
		if table.From != nil || table.To != nil {
			return refuse(http.StatusBadRequest, "give points, or from and to, but not both")
		}
		table.From, table.To = table.Points, table.Points
	}
	settings, settingsErr := query.NewSettings(query.Method{}, query.Bounds{Deadline: table.Deadline})
	if err := cmp.Or(err, settingsErr, c.checkTable(len(table.From), len(table.To))); err != nil {
		return err
	}
	answer := space.AskTable(c.ctx, query.Points(table.From), query.Points(table.To), settings.Timeout)
	return c.reply(answer.AddTo(c.object()), answer.Err)
}

func (r servedRoads) nearest(c *call) error {
	var f roadFields
	near := struct {
		To    *query.LonLat `json:"to"`
		Count int           `json:"count"`
	}{Count: 1}
	space, _, err := r.open(c, &f, &near, query.Field{Name: "profile", Into: &f.Profile}, &f.RoadUse)
	switch {
	case err != nil:
		return err
	case near.To == nil:
		return refuse(http.StatusBadRequest, "give a point in to")
	}
	snaps, err := space.Network.Nearest(road.Point(*near.To), near.Count, space.Options)
	return c.reply(query.List(c.object().Outcome(err), "places", snaps, query.AppendSnap), err)
}
