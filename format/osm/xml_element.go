package osm

// One node, way or relation in XML.

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/astar/astar/format/internal/xmlfile"
	"github.com/astar/astar/road"
)

// maxParts is twice the members that OpenStreetMap allows a relation, and far
// more than the nodes of a way.
const maxParts = 64_000

type element struct {
	kind, version string
	id            int64
	deleted       bool
	tags          road.Tags
	nodes         []int64
	members       []road.Member
	// places hold a node's own, or those that a way gives for its nodes.
	places []road.Node
}

// attributes are those that matter, of all kinds of tag.
type attributes struct {
	id, ref, lat, lon, version, action, visible, key, value, kind, role []byte
}

func (d *document) readAttributes(a *attributes) error {
	return d.Attributes(func(name, value []byte) bool {
		switch string(name) {
		case "id":
			a.id = value
		case "ref":
			a.ref = value
		case "lat":
			a.lat = value
		case "lon":
			a.lon = value
		case "version":
			a.version = value
		case "action":
			a.action = value
		case "visible":
			a.visible = value
		case "k":
			a.key = value
		case "v":
			a.value = value
		case "type":
			a.kind = value
		case "role":
			a.role = value
		}
		return true
	})
}

// id reads the id of the present tag, and no attribute after it.
func (d *document) id() (int64, error) {
	id, err := d.Attribute("id")
	if err != nil {
		return 0, err
	}
	return d.parseID("id", id)
}

func (d *document) parseID(name string, value []byte) (int64, error) {
	id, err := strconv.ParseInt(string(value), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the %s of <%s> is %.40q, not a whole number", name, d.Name(), value)
	}
	return id, nil
}

// readElement reads the present child of <osm> into d.element.
func (d *document) readElement() error {
	var a attributes
	if err := d.readAttributes(&a); err != nil {
		return err
	}
	id, err := d.parseID("id", a.id)
	if err != nil {
		return err
	}
	e := &d.element
	if e.kind == d.kind && e.id == id && e.version != "" && len(a.version) > 0 && e.version != string(a.version) {
		return errHistory
	}
	*e = element{
		kind: d.kind, version: string(a.version), id: id,
		deleted: string(a.action) == "delete" || string(a.visible) == "false",
		tags:    e.tags[:0], nodes: e.nodes[:0], members: e.members[:0], places: e.places[:0],
	}
	if err := e.addPlace(id, &a); err != nil {
		return err
	}
	return d.Children(d.readPart)
}

func (d *document) readPart() error {
	var a attributes
	if err := d.readAttributes(&a); err != nil {
		return err
	}
	e := &d.element
	if len(e.tags)+len(e.nodes)+len(e.members) >= maxParts {
		return fmt.Errorf("%s %d has more than %d parts", e.kind, e.id, maxParts)
	}
	switch string(d.Name()) {
	case "tag":
		key, keyErr := xmlfile.Unescape(a.key)
		value, err := xmlfile.Unescape(a.value)
		e.tags = append(e.tags, road.Tag{Key: key, Value: value})
		return cmp.Or(keyErr, err)
	case "nd":
		id, err := d.parseID("ref", a.ref)
		if err != nil {
			return err
		}
		e.nodes = append(e.nodes, id)
		return e.addPlace(id, &a)
	case "member":
		id, err := d.parseID("ref", a.ref)
		if kind := string(a.kind); kind == "node" || kind == "way" {
			e.members = append(e.members, road.Member{ID: id, IsWay: kind == "way", Role: string(a.role)})
		}
		return err
	case "node", "way", "relation":
		return fmt.Errorf("not well-formed XML: %s %d is not closed", e.kind, e.id)
	}
	return nil
}

func (e *element) addPlace(id int64, a *attributes) error {
	if len(a.lat) == 0 && len(a.lon) == 0 {
		return nil
	}
	lat, latErr := strconv.ParseFloat(string(a.lat), 64)
	lon, lonErr := strconv.ParseFloat(string(a.lon), 64)
	if latErr != nil || lonErr != nil {
		return fmt.Errorf("node %d has lat=%.40q and lon=%.40q, which must be numbers such as 47.14", id, a.lat, a.lon)
	}
	node := road.Node{ID: id, Lat: lat, Lon: lon}
	e.places = append(e.places, node)
	return checkPlace(node)
}
