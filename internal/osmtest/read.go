// Package osmtest reads and writes OpenStreetMap files for tests and benchmarks.
// It is plain and slow, trusts its input, and shares no code with format/osm.
package osmtest

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"encoding/xml"
	"io"
	"os"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/astar/astar/road"
)

// Map is all that a file holds, but for members that are relations.
type Map struct {
	Nodes     []road.Node
	Ways      []road.Way
	Relations []road.Relation
}

// Read reads a .osm or .osm.gz file, or a .pbf of the usual kind: zlib, dense
// nodes and the default granularity. It panics on any fault.
func Read(name string) Map {
	data := must(os.ReadFile(name))
	switch {
	case strings.HasSuffix(name, ".pbf"):
		return readPBF(data)
	case strings.HasSuffix(name, ".gz"):
		data = must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(data)))))
	}
	return readXML(data)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type xmlElement struct {
	XMLName  xml.Name
	ID       int64        `xml:"id,attr"`
	Ref      int64        `xml:"ref,attr"`
	Lat      float64      `xml:"lat,attr"`
	Lon      float64      `xml:"lon,attr"`
	Key      string       `xml:"k,attr"`
	Value    string       `xml:"v,attr"`
	Type     string       `xml:"type,attr"`
	Role     string       `xml:"role,attr"`
	Children []xmlElement `xml:",any"`
}

func readXML(data []byte) (m Map) {
	var root xmlElement
	must(0, xml.Unmarshal(data, &root))
	for _, e := range root.Children {
		var tags road.Tags
		var nodes []int64
		var members []road.Member
		for _, part := range e.Children {
			switch name := part.XMLName.Local; {
			case name == "tag":
				tags = append(tags, road.Tag{Key: part.Key, Value: part.Value})
			case name == "nd":
				nodes = append(nodes, part.Ref)
			case name == "member" && part.Type != "relation":
				members = append(members, road.Member{ID: part.Ref, IsWay: part.Type == "way", Role: part.Role})
			}
		}
		switch e.XMLName.Local {
		case "node":
			m.Nodes = append(m.Nodes, road.Node{ID: e.ID, Lat: e.Lat, Lon: e.Lon, Tags: tags})
		case "way":
			m.Ways = append(m.Ways, road.Way{ID: e.ID, Nodes: nodes, Tags: tags})
		case "relation":
			m.Relations = append(m.Relations, road.Relation{ID: e.ID, Members: members, Tags: tags})
		}
	}
	return m
}

// fields are a protocol buffer's, by number.
type fields map[protowire.Number][][]byte

func parse(data []byte) fields {
	f := fields{}
	for len(data) > 0 {
		number, kind, n := protowire.ConsumeTag(data)
		value := data[n : n+protowire.ConsumeFieldValue(number, kind, data[n:])]
		data = data[n+len(value):]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		f[number] = append(f[number], value)
	}
	return f
}

func (f fields) numbers(number protowire.Number) (values []int64) {
	for data := bytes.Join(f[number], nil); len(data) > 0; {
		value, n := protowire.ConsumeVarint(data)
		values, data = append(values, int64(value)), data[n:]
	}
	return values
}

func (f fields) sums(number protowire.Number) []int64 {
	values, sum := f.numbers(number), int64(0)
	for i, difference := range values {
		sum += protowire.DecodeZigZag(uint64(difference))
		values[i] = sum
	}
	return values
}

func readPBF(data []byte) (m Map) {
	for len(data) > 0 {
		start := 4 + int64(binary.BigEndian.Uint32(data))
		header := parse(data[4:start])
		end := start + header.numbers(3)[0]
		blob := parse(data[start:end])
		if data = data[end:]; string(header[1][0]) == "OSMData" {
			block := parse(must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(blob[3][0]))))))
			for _, group := range block[2] {
				m.readGroup(parse(group), parse(block[1][0])[1])
			}
		}
	}
	return m
}

func (m *Map) readGroup(group fields, table [][]byte) {
	tag := func(key, value int64) road.Tag { return road.Tag{Key: string(table[key]), Value: string(table[value])} }
	tagsOf := func(element fields) (tags road.Tags) {
		values := element.numbers(3)
		for i, key := range element.numbers(2) {
			tags = append(tags, tag(key, values[i]))
		}
		return tags
	}
	for _, data := range group[2] {
		dense := parse(data)
		lats, lons, pairs := dense.sums(8), dense.sums(9), dense.numbers(10)
		for i, id := range dense.sums(1) {
			node := road.Node{ID: id, Lat: float64(lats[i]) / 1e7, Lon: float64(lons[i]) / 1e7}
			for ; len(pairs) > 0 && pairs[0] != 0; pairs = pairs[2:] {
				node.Tags = append(node.Tags, tag(pairs[0], pairs[1]))
			}
			m.Nodes, pairs = append(m.Nodes, node), pairs[min(1, len(pairs)):]
		}
	}
	for _, data := range group[3] {
		way := parse(data)
		m.Ways = append(m.Ways, road.Way{ID: way.numbers(1)[0], Nodes: way.sums(8), Tags: tagsOf(way)})
	}
	for _, data := range group[4] {
		element := parse(data)
		relation := road.Relation{ID: element.numbers(1)[0], Tags: tagsOf(element)}
		roles, kinds := element.numbers(8), element.numbers(10)
		for i, id := range element.sums(9) {
			if kinds[i] != 2 {
				relation.Members = append(relation.Members, road.Member{ID: id, IsWay: kinds[i] == 1, Role: string(table[roles[i]])})
			}
		}
		m.Relations = append(m.Relations, relation)
	}
}
