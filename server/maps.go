package server

import (
	"encoding/json"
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
)

// A Map is something to search, under the name that requests know it by.
type Map struct {
	name string
	kind query.Kind
	// The field for its kind is set.
	grid  query.GridFile
	graph query.GraphFile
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
	case x.Grid != nil:
		m.kind, m.grid = query.GridKind, query.GridFile{Grid: x.Grid, Notes: x.Notes}
	case x.Named != nil || x.Numbered != nil:
		m.kind, m.graph = query.GraphKind, query.GraphFile{Named: x.Named, Numbered: x.Numbered}
	}
	return m
}

func checkMaps(maps []*Map) error {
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
	return nil, refuse(http.StatusNotFound, "no %s is named %q: /api/maps lists those that are served", kind, name)
}

// mapSummary is an entry in the list of maps.
type mapSummary struct {
	Name     string     `json:"name"`
	Kind     query.Kind `json:"kind"`
	Width    int        `json:"width,omitempty"`
	Height   int        `json:"height,omitempty"`
	Vertices int        `json:"vertices,omitempty"`
	Edges    int        `json:"edges,omitempty"`
}

func (m *Map) summary() mapSummary {
	s := mapSummary{Name: m.name, Kind: m.kind}
	switch {
	case m.grid.Grid != nil:
		s.Width, s.Height = m.grid.Grid.Bounds().Dx(), m.grid.Grid.Bounds().Dy()
	case m.graph.Named != nil:
		s.Vertices, s.Edges = m.graph.Named.Len(), m.graph.Named.EdgeCount()
	case m.graph.Numbered != nil:
		s.Vertices, s.Edges = m.graph.Numbered.Len(), m.graph.Numbered.EdgeCount()
	}
	return s
}

func (s *Server) listMaps(c *call) error {
	summaries := []mapSummary{}
	for _, m := range s.maps {
		summaries = append(summaries, m.summary())
	}
	return json.NewEncoder(c).Encode(map[string][]mapSummary{"maps": summaries})
}
