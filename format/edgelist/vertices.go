package edgelist

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

var idNames = column.Vocabulary{Prefixes: column.VertexWords + " osm", Words: "id"}

// DecodeVertices reads a table of vertices, as a graph without edges for
// [Options.Vertices]. Its header says what the columns hold:
//
//	id,name,latitude,longitude      id,x,y
//
// The vertex is in the column named id, or else in the first. Labels and
// coordinates are optional. Without a header, a row is a vertex and its label.
func DecodeVertices(r io.Reader) (*graph.Graph[string], error) {
	t, err := readTable(r, "vertices", func(row []column.Column) bool {
		return len(idNames.In(row)) > 0 || len(row) > 1 && len(column.Label.In(row)) > 0
	})
	if err != nil {
		return nil, err
	}
	columns, err := chooseVertexColumns(t)
	if err != nil {
		return nil, textfile.Errorf(t.firstLine, "%w", err)
	}
	b := new(graph.Builder[string])
	if err := t.each(func(r record) error { return columns.add(b, r) }); err != nil {
		return nil, err
	}
	return b.Build()
}

// readTable is [newTable] for a file that must hold something.
func readTable(r io.Reader, content string, isHeader func([]column.Column) bool) (*table, error) {
	rows, err := readRows(r)
	if err != nil {
		return nil, err
	}
	t, err := newTable(rows, isHeader)
	if err == nil && len(t.columns) == 0 {
		err = frontier.Invalidf("the file holds no %s", content)
	}
	return t, err
}

// vertexColumns says where a row has the parts of a vertex.
type vertexColumns struct {
	id, label column.Column // label may be zero
	layout    graph.Layout
	x, y      *numbers
}

func chooseVertexColumns(t *table) (c vertexColumns, err error) {
	c.id = t.columns[0]
	if c.id.Name == "" {
		if len(t.columns) > 2 {
			return c, errors.New("the columns are ambiguous; add a header such as id,name,lat,lon or id,x,y")
		}
		c.label = t.columns[len(t.columns)-1]
		return c, nil
	}
	if ids := idNames.In(t.columns); len(ids) > 1 {
		return c, fmt.Errorf("the column of vertices is ambiguous: the candidates are %s; rename the others", column.List(ids))
	} else if len(ids) == 1 {
		c.id = ids[0]
	}
	if labels := column.Label.In(without(t.columns, c.id)); len(labels) > 0 {
		c.label = labels[0]
	} else if len(t.columns) == 2 {
		c.label = without(t.columns, c.id)[0]
	}
	for _, kind := range []struct {
		layout graph.Layout
		x, y   column.Vocabulary
	}{{graph.Geographic, column.Longitude, column.Latitude}, {graph.Plane, column.X, column.Y}} {
		switch x, y := kind.x.In(t.columns), kind.y.In(t.columns); {
		case len(x)+len(y) == 0:
		case len(x) != 1 || len(y) != 1:
			return c, fmt.Errorf("want one pair of coordinates, found %s", column.List(append(x, y...)))
		case c.id == x[0] || c.id == y[0]:
			return c, errors.New(`no column names the vertices; call it "id"`)
		default:
			c.layout, c.x, c.y = kind.layout, t.numbers(x[0], "coordinate"), t.numbers(y[0], "coordinate")
			return c, nil
		}
	}
	if c.label.Number == 0 && len(t.columns) > 1 {
		return c, fmt.Errorf("none of the columns %s is a name, lat and lon, or x and y", column.List(t.columns))
	}
	return c, nil
}

func (c vertexColumns) add(b *graph.Builder[string], r record) error {
	id, err := r.name(c.id)
	if err != nil {
		return err
	}
	if b.Has(id) {
		return attributed.Repeated(id)
	}
	b.AddVertex(id)
	if len(r.field(c.label)) > 0 && c.label != c.id {
		label, err := r.name(c.label)
		if err != nil {
			return err
		}
		b.SetLabel(id, label)
	}
	if c.layout != graph.NoLayout {
		x, xErr := c.x.read(r)
		y, yErr := c.y.read(r)
		if err := cmp.Or(xErr, yErr); err != nil {
			return err
		}
		place(b, id, c.layout, x, y)
	}
	return b.Err()
}

func place(b *graph.Builder[string], v string, layout graph.Layout, x, y float64) {
	if layout == graph.Geographic {
		b.SetLatLon(v, y, x)
	} else {
		b.SetPosition(v, x, y)
	}
}

// builderWith returns a builder that holds the vertices of g, which may be nil.
func builderWith(g *graph.Graph[string]) *graph.Builder[string] {
	b := new(graph.Builder[string])
	if g == nil {
		return b
	}
	for v := range g.Vertices() {
		b.AddVertex(v)
		if label := g.Label(v); label != "" {
			b.SetLabel(v, label)
		}
		if g.Layout() != graph.NoLayout {
			x, y := g.Position(v)
			place(b, v, g.Layout(), x, y)
		}
	}
	return b
}
