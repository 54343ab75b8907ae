package nodelink

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/jsonfile"
)

// A document is read a node or an edge at a time, so that each knows its line.
type document struct {
	json               *jsonfile.Reader
	graph              attributed.Graph
	directed           bool
	hasNodes, hasEdges bool
	attributes         attributed.Attributes // of the present node or edge
}

func parse(text string) (*attributed.Graph, error) {
	d := document{json: jsonfile.NewReader(text)}
	err := d.json.Members(`an object with "nodes" and "edges"`, d.readMember)
	switch {
	case err != nil:
		return nil, d.json.Explain(err)
	case !d.json.AtEnd():
		return nil, d.json.Explain(errors.New("more follows the object; a file holds one graph"))
	case !d.hasEdges:
		return nil, frontier.Invalidf(`the object has no "edges" or "links"; write it with networkx's node_link_data`)
	}
	for i := range d.graph.Edges {
		d.graph.Edges[i].Undirected = !d.directed
	}
	d.graph.ImplicitEnds = !d.hasNodes
	return &d.graph, nil
}

func (d *document) readMember(name string) error {
	switch name = strings.ToLower(name); {
	case name == "directed":
		value, err := d.json.Raw()
		if d.directed = value == "true"; err == nil && !d.directed && value != "false" {
			return errors.New(`want true or false for "directed"`)
		}
		return err
	case name == "nodes":
		d.hasNodes = true
		return d.json.Items("a list of nodes", d.readVertex)
	case name == "edges", name == "links":
		if d.hasEdges {
			return errors.New(`want one list of "edges" or "links", found two`)
		}
		d.hasEdges = true
		return d.json.Items("a list of edges", d.readEdge)
	case name == "graph" && d.json.Kind() == '{': // early networkx wrote a list
		_, err := d.readElement("an object", field{"crs", &d.graph.CRS})
		return err
	}
	return d.json.Skip()
}

func (d *document) readVertex() (err error) {
	var v attributed.Vertex
	v.Element, err = d.readElement(`an object such as {"id": "a"} for each node`, field{"id", &v.ID})
	if v.ID == "" {
		v.ID = strconv.Itoa(len(d.graph.Vertices))
	}
	return cmp.Or(err, d.graph.AddVertex(v))
}

func (d *document) readEdge() (err error) {
	const want = `an object with a "source" and a "target" for each edge`
	var e attributed.Edge
	e.Element, err = d.readElement(want, field{"source", &e.From}, field{"target", &e.To})
	if err == nil && (e.From == "" || e.To == "") {
		return errors.New("want " + want)
	}
	return cmp.Or(err, d.graph.AddEdge(e))
}

// A field is a member that is no attribute, and where its text goes.
type field struct {
	name string
	text *string
}

func (d *document) readElement(want string, fields ...field) (e attributed.Element, err error) {
	d.attributes = d.attributes[:0]
	err = d.json.Members(want, func(name string) error {
		if e.Line == 0 {
			e.Line = d.json.Line()
		}
		value, err := d.json.Text()
		// Beside "id", "ID" is an attribute of the user's.
		if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name || *f.text == "" && strings.EqualFold(f.name, name) }); i >= 0 {
			*fields[i].text = value
		} else {
			d.attributes = append(d.attributes, attributed.Attribute{Name: name, Value: value})
		}
		return err
	})
	if e.Own = slices.Clone(d.attributes); e.Line == 0 {
		e.Line = d.json.Line()
	}
	return e, err
}
