package server

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
)

// A Map is something to search, under the name that requests know it by.
type Map struct {
	name string
	kind query.Kind
	// The page and OSRM's calls use these.
	grid  query.GridFile
	roads servedRoads

	answers   map[string]handler // to its kind's [questions]
	summarize func(query.Object) query.Object
	// warm builds the tables that the first requests would otherwise go without.
	warm func() error
}

// Grid returns a grid to serve.
func Grid(name string, g *grid.Grid) *Map { return Index(name, index.Index{Grid: g}) }

// Graph returns a graph to serve.
func Graph[V string | int](name string, g *graph.Graph[V]) *Map {
	var x index.Index
	x.Named, _ = any(g).(*graph.Graph[string])
	x.Numbered, _ = any(g).(*graph.Graph[int])
	return Index(name, x)
}

// Index returns the content of an index file to serve.
func Index(name string, x index.Index) *Map {
	m := &Map{name: name}
	switch {
	case x.Road != nil:
		return Road(name, x.Road)
	case x.Grid != nil:
		m.serveGrid(query.GridFile{Grid: x.Grid, Notes: x.Notes})
	case x.Named != nil:
		serveGraph(m, x.Named)
	case x.Numbered != nil:
		serveGraph(m, x.Numbered)
	}
	return m
}

func warmMaps(maps []*Map) error {
	taken := map[string]bool{}
	for _, m := range maps {
		switch {
		case m == nil || m.kind == "":
			return errors.New("a map to serve is nil")
		case strings.Trim(m.name, ".") == "" || !utf8.ValidString(m.name) || strings.Contains(m.name, "/") || strings.ContainsFunc(m.name, unicode.IsControl):
			return fmt.Errorf("%q cannot name a map in a URL", m.name)
		case taken[m.name]:
			return fmt.Errorf("two maps are named %q", m.name)
		}
		taken[m.name] = true
		if err := m.warm(); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

// mapFor returns the map that the route's {name} stands for.
func (s *Server) mapFor(c *call, kind query.Kind) (*Map, error) {
	name := c.request.PathValue("name")
	for _, m := range s.maps {
		if m.name == name && m.kind == kind {
			return m, nil
		}
	}
	return nil, refuse(http.StatusNotFound, "no %s is named %s: /api/maps lists those that are served", kind, textfile.Quote(name))
}

func (s *Server) listMaps(c *call) error {
	return c.reply(query.List(c.object(), "maps", s.maps, func(buffer []byte, m *Map) []byte {
		return m.summarize(query.NewObject(buffer).Text("name", m.name).Text("kind", string(m.kind))).End()
	}), nil)
}
