package dot

import (
	"cmp"
	"errors"
	"slices"

	"github.com/astar/astar/format/internal/attributed"
)

// A model is the graph that the statements so far describe. It refers to
// vertices by their index.
type model struct {
	graph              attributed.Graph
	strict, undirected bool
	vertices           map[string]int
	edges              map[edgeName]int
	// budget is how many more edges, attributes and places in subgraphs may be handed
	// out. Without it a short "{...} -> {...}" could stand for more than memory holds.
	budget int
}

// An edgeName identifies an edge that a later statement can add attributes to.
type edgeName struct {
	tail, head int
	key        string
}

// A file may expand to one item for each of its bytes and spareBudget more, up to maxBudget.
const spareBudget, maxBudget = 1 << 20, 1 << 25

func newModel(fileSize int) model {
	return model{vertices: map[string]int{}, edges: map[edgeName]int{}, budget: min(fileSize+spareBudget, maxBudget)}
}

func (m *model) spend(elements int, attributes attributed.Attributes) error {
	if each := 1 + len(attributes); elements <= m.budget/each {
		m.budget -= elements * each
		return nil
	}
	return errors.New("the statement expands to too many edges, attributes or members of subgraphs for a file of this size; write a plain edge list")
}

// mention returns the vertex with this ID. A new one takes the defaults of s.
func (m *model) mention(s *scope, id string, line int) (v int, err error) {
	v, known := m.vertices[id]
	if !known {
		v = len(m.graph.Vertices)
		m.vertices[id] = v
		err = m.graph.AddVertex(attributed.Vertex{ID: id, Line: line, Defaults: s.vertexDefaults.all})
	}
	return v, cmp.Or(err, m.spend(s.include(v), nil))
}

func (m *model) describe(vertices []int, attributes attributed.Attributes) error {
	if err := m.spend(len(vertices), attributes); err != nil {
		return err
	}
	for _, v := range vertices {
		m.graph.Vertices[v].Own = append(m.graph.Vertices[v].Own, attributes...)
	}
	return nil
}

// connect joins every tail to every head.
func (m *model) connect(tails, heads []int, e attributed.Element) error {
	if len(heads) == 0 {
		return nil
	}
	e.Own = slices.Clip(e.Own) // these edges share it, and may each be added to
	for _, tail := range tails {
		if err := m.spend(len(heads), e.Own); err != nil {
			return err
		}
		for _, head := range heads {
			if err := m.addEdge(tail, head, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// addEdge adds an edge, unless it repeats one in a strict graph or under the same key.
func (m *model) addEdge(tail, head int, e attributed.Element) error {
	if key, keyed := e.Own.Lookup("key"); keyed || m.strict {
		name := edgeName{tail, head, key}
		if m.undirected {
			name.tail, name.head = min(tail, head), max(tail, head)
		}
		if m.strict {
			name.key = ""
		}
		if i, ok := m.edges[name]; ok {
			m.graph.Edges[i].Own = append(m.graph.Edges[i].Own, e.Own...)
			return nil
		}
		m.edges[name] = len(m.graph.Edges)
	}
	from, to := m.graph.Vertices[tail].ID, m.graph.Vertices[head].ID
	return m.graph.AddEdge(attributed.Edge{From: from, To: to, Undirected: m.undirected, Element: e})
}
