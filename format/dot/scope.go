package dot

import (
	"cmp"

	"github.com/astar/astar/format/internal/attributed"
)

// A scope is the graph or one of its subgraphs. A list of vertices at the end of
// an edge is a scope too, with nothing but members.
type scope struct {
	parent                       *scope
	depth                        int
	named                        map[string]*scope // to name a subgraph again continues it
	vertexDefaults, edgeDefaults defaults
	members                      []int // vertices, here or deeper; not kept for the graph itself
	isMember                     map[int]bool
}

// enter returns the subgraph with this name, or a new one for the name "".
func (s *scope) enter(name string) (*scope, error) {
	child := s.named[name]
	if child == nil {
		child = &scope{parent: s, depth: s.depth + 1, isMember: map[int]bool{}}
	}
	if name != "" {
		if s.named == nil {
			s.named = map[string]*scope{}
		}
		s.named[name] = child
	}
	return child, cmp.Or(child.vertexDefaults.inherit(s.vertexDefaults), child.edgeDefaults.inherit(s.edgeDefaults))
}

// include returns how many subgraphs the vertex is new to.
func (s *scope) include(vertex int) (joined int) {
	for ; s.parent != nil && !s.isMember[vertex]; s = s.parent {
		s.isMember[vertex], s.members = true, append(s.members, vertex)
		joined++
	}
	return joined
}

// defaults are the attributes that a new vertex or edge starts with.
type defaults struct {
	own attributed.Attributes // set in this scope
	all attributed.Attributes // those, over the parent's
}

func (d *defaults) inherit(parent defaults) (err error) {
	d.all, err = parent.all.WithDefaults(d.own...)
	return err
}

func (d *defaults) set(attributes attributed.Attributes) (err error) {
	if d.own, err = d.own.WithDefaults(attributes...); err == nil {
		d.all, err = d.all.WithDefaults(attributes...)
	}
	return err
}
