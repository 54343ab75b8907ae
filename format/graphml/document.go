package graphml

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/astar/astar/format/internal/attributed"
	"github.com/astar/astar/format/internal/xmlfile"
	"github.com/astar/astar/internal/textfile"
)

// A document is read an element at a time, so that only the graph is held in memory.
type document struct {
	xml                          *xmlfile.Reader
	graph                        attributed.Graph
	hasGraph                     bool
	keyNames                     map[string]string // by ID
	vertexDefaults, edgeDefaults attributed.Attributes
}

func (d *document) read() error {
	for {
		switch err := d.xml.Next(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case string(d.xml.Name()) != "graphml":
			return fmt.Errorf("want <graphml>, found <%.40s>", d.xml.Name())
		}
		if err := d.xml.Children(d.readSection); err != nil {
			return err
		}
	}
}

func (d *document) readSection() error {
	switch string(d.xml.Name()) {
	case "key":
		return d.readKey()
	case "graph":
		if d.hasGraph {
			return errors.New("a second <graph> starts; want one in a file")
		}
		d.hasGraph = true
		return d.readGraph()
	}
	return nil
}

// readTag passes the attributes of the present start tag to take.
func (d *document) readTag(take func(name []byte, value string)) (err error) {
	return cmp.Or(d.xml.Attributes(func(name, escaped []byte) bool {
		var value string
		value, err = xmlfile.Unescape(escaped)
		take(name, value)
		return err == nil
	}), err)
}

func (d *document) attribute(name string) (string, error) {
	value, err := d.xml.Attribute(name)
	if err != nil {
		return "", err
	}
	return xmlfile.Unescape(value)
}

func (d *document) content(visit func() error) (string, error) {
	text, err := d.xml.Content(visit)
	return strings.TrimSpace(text), err
}

func (d *document) readKey() error {
	key := map[string]string{}
	if err := d.readTag(func(name []byte, value string) { key[string(name)] = value }); err != nil {
		return err
	}
	fallback := attributed.Attribute{Name: cmp.Or(key["attr.name"], key["id"])}
	d.keyNames[key["id"]] = fallback.Name
	err := d.xml.Children(func() (err error) {
		if string(d.xml.Name()) == "default" {
			fallback.Value, err = d.content(nil)
		}
		return err
	})
	applies := func(domain string) bool {
		return err == nil && fallback.Value != "" && (key["for"] == domain || key["for"] == "all" || key["for"] == "")
	}
	if applies("node") {
		d.vertexDefaults, err = d.vertexDefaults.WithDefaults(fallback)
	}
	if applies("edge") {
		d.edgeDefaults, err = d.edgeDefaults.WithDefaults(fallback)
	}
	return err
}

func (d *document) readGraph() error {
	edgeDefault, err := d.attribute("edgedefault")
	if err != nil {
		return err
	}
	if edgeDefault != "directed" && edgeDefault != "undirected" {
		return fmt.Errorf(`the edgedefault of the <graph> is %s, want "directed" or "undirected"`, textfile.Quote(edgeDefault))
	}
	return d.xml.Children(func() error {
		switch string(d.xml.Name()) {
		case "node":
			return d.readVertex()
		case "edge":
			return d.readEdge(edgeDefault == "directed")
		case "hyperedge":
			return errors.New("found a <hyperedge>, want only edges with two ends")
		case "data":
			a, err := d.readData()
			if a.Name == "crs" {
				d.graph.CRS = a.Value
			}
			return err
		}
		return nil
	})
}

func (d *document) readVertex() (err error) {
	var v attributed.Vertex
	if v.ID, err = d.attribute("id"); err != nil || v.ID == "" {
		return cmp.Or(err, errors.New("the <node> has no id"))
	}
	v.Element, err = d.readContent(d.vertexDefaults)
	return cmp.Or(err, d.graph.AddVertex(v))
}

func (d *document) readEdge(directed bool) error {
	var e attributed.Edge
	var direction string
	var inTag attributed.Attributes
	err := d.readTag(func(name []byte, value string) {
		switch string(name) {
		case "source":
			e.From = value
		case "target":
			e.To = value
		case "directed":
			direction = value
		case "id", "sourceport", "targetport":
		default: // the standard keeps values in <data>, but files written by hand have <edge weight="2">
			inTag = append(inTag, attributed.Attribute{Name: string(name), Value: value})
		}
	})
	if err != nil || e.From == "" || e.To == "" {
		return cmp.Or(err, errors.New("the <edge> needs a source and a target"))
	}
	if direction != "" {
		if directed, err = strconv.ParseBool(direction); err != nil {
			return fmt.Errorf(`directed is %s, want "true" or "false"`, textfile.Quote(direction))
		}
	}
	e.Element, err = d.readContent(d.edgeDefaults)
	e.Undirected, e.Own = !directed, append(e.Own, inTag...)
	return cmp.Or(err, d.graph.AddEdge(e))
}

// readContent reads what is inside a node or an edge.
func (d *document) readContent(defaults attributed.Attributes) (attributed.Element, error) {
	element := attributed.Element{Line: d.xml.Line(), Defaults: defaults}
	err := d.xml.Children(func() error {
		switch string(d.xml.Name()) {
		case "graph":
			return d.readGraph()
		case "data":
			a, err := d.readData()
			element.Own = append(element.Own, a)
			return err
		}
		return nil
	})
	return element, err
}

func (d *document) readData() (a attributed.Attribute, err error) {
	key, err := d.attribute("key")
	if err != nil {
		return a, err
	}
	var label string
	value, err := d.content(func() error { // yEd keeps labels inside the element that describes the shape
		return d.xml.Children(func() (err error) {
			if name := string(d.xml.Name()); label == "" && (name == "nodelabel" || name == "edgelabel") {
				label, err = d.content(nil)
			}
			return err
		})
	})
	if label != "" {
		return attributed.Attribute{Name: "label", Value: label}, err
	}
	return attributed.Attribute{Name: cmp.Or(d.keyNames[key], key), Value: value}, err
}
