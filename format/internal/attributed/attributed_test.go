package attributed

import (
	"errors"
	"testing"
)

func TestElementsAreBounded(t *testing.T) {
	g := Graph{Vertices: make([]Vertex, maxElements-1)} // untouched pages take no memory
	if err := g.AddEdge(Edge{}); err != nil {
		t.Fatal(err)
	}
	if edgeErr, vertexErr := g.AddEdge(Edge{}), g.AddVertex(Vertex{}); !errors.Is(edgeErr, errTooMany) || !errors.Is(vertexErr, errTooMany) {
		t.Errorf("past the limit, an edge gives %v and a vertex %v", edgeErr, vertexErr)
	}
}
