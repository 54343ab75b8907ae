package dot

import (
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
	// budget is how many more edges and attributes may be handed out. Without it
	// a short "{...} -> {...}" could stand for more edges than memory holds.
	budget int
}

// An edgeName identifies an edge that a later statement can add attributes to.
type edgeName struct {
	tail, head int
	key        string
}

// spareBudget is what a file may expand to, beyond one item for each of its bytes.
const spareBudget = 1 << 20

func newModel(fileSize int) model {
	return model{vertices: map[string]int{}, edges: map[edgeName]int{}, budget: fileSize + spareBudget}
}

func (m *model) spend(elements int, attributes attributed.Attributes) error {
	if each := 1 + len(attributes); elements <= m.budget/each {
		m.budget -= elements * each
		return nil
	}
	return errors.New("the statement expands to too many edges or attributes for a file of this size; write them out")
}

// mention returns the vertex with this ID. A new one takes the defaults of s.
func (m *model) mention(s *scope, id string, line int) int {
	v, known := m.vertices[id]
	if !known {
		v = len(m.graph.Vertices)
		m.vertices[id] = v
		m.graph.AddVertex(attributed.Vertex{ID: id, Element: attributed.Element{Line: line, Defaults: s.vertexDefaults.all}})
	}
	s.include(v)
	return v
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
			m.addEdge(tail, head, e)
		}
	}
	return nil
}

// addEdge adds an edge, unless it repeats one in a strict graph or under the same key.
func (m *model) addEdge(tail, head int, e attributed.Element) {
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
			return
		}
		m.edges[name] = len(m.graph.Edges)
	}
	from, to := m.graph.Vertices[tail].ID, m.graph.Vertices[head].ID
	m.graph.AddEdge(attributed.Edge{From: from, To: to, Undirected: m.undirected, Element: e})
}
