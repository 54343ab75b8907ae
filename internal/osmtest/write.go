package osmtest

// Writing PBF, a block at a time.

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/astar/astar/road"
)

// Message is a protocol buffer in the making.
type Message []byte

// Bytes appends a string, a message or a packed list.
func (m Message) Bytes(number protowire.Number, value []byte) Message {
	return protowire.AppendBytes(protowire.AppendTag(m, number, protowire.BytesType), value)
}

// Number appends a plain integer.
func (m Message) Number(number protowire.Number, value int64) Message {
	return protowire.AppendVarint(protowire.AppendTag(m, number, protowire.VarintType), uint64(value))
}

func (m Message) signed(number protowire.Number, value int64) Message {
	return m.Number(number, int64(protowire.EncodeZigZag(value)))
}

func (m Message) differences(number protowire.Number, values []int64) Message {
	var list []byte
	var last int64
	for _, value := range values {
		list, last = protowire.AppendVarint(list, protowire.EncodeZigZag(value-last)), value
	}
	return m.Bytes(number, list)
}

// Frame returns a blob as it stands in a file.
func Frame(kind string, blob Message) []byte {
	header := Message{}.Bytes(1, []byte(kind)).Number(3, int64(len(blob)))
	return append(append(binary.BigEndian.AppendUint32(nil, uint32(len(header))), header...), blob...)
}

// PBF is a manner of writing. The zero value is the usual one.
type PBF struct {
	Raw, Zstd                         bool // in place of zlib
	PlainNodes                        bool
	Granularity, LatOffset, LonOffset int64 // in nanodegrees
	// Places, if any, are written with each way.
	Places map[int64]road.Point
}

// Blob compresses content.
func (p PBF) Blob(content []byte) Message {
	sized := Message{}.Number(2, int64(len(content)))
	switch {
	case p.Raw:
		return Message{}.Bytes(1, content)
	case p.Zstd:
		return sized.Bytes(7, zstd.EncodeTo(nil, content))
	}
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	must(z.Write(content))
	must(0, z.Close())
	return sized.Bytes(3, packed.Bytes())
}

// Header returns the start of a file that requires these features besides the usual.
func (p PBF) Header(features ...string) []byte {
	var header Message
	for _, feature := range append([]string{"OsmSchema-V0.6", "DenseNodes"}, features...) {
		header = header.Bytes(4, []byte(feature))
	}
	return Frame("OSMHeader", p.Blob(header))
}

// Block returns all of m as one block of a file.
func (p PBF) Block(m Map) []byte {
	p.Granularity = cmp.Or(p.Granularity, 100)
	e := encoder{PBF: p, index: map[string]uint64{}}
	e.text(nil, "") // index 0 is kept free
	var block Message
	for _, group := range []Message{e.nodes(m.Nodes), e.ways(m.Ways), e.relations(m.Relations)} {
		if len(group) > 0 {
			block = block.Bytes(2, group)
		}
	}
	block = append(Message{}.Bytes(1, e.table), block...).Number(17, p.Granularity).Number(19, p.LatOffset).Number(20, p.LonOffset)
	return Frame("OSMData", p.Blob(block))
}

type encoder struct {
	PBF
	table Message
	index map[string]uint64
}

// text appends a string's index to a packed list.
func (e *encoder) text(list []byte, s string) []byte {
	index, ok := e.index[s]
	if !ok {
		index = uint64(len(e.index))
		e.index[s], e.table = index, e.table.Bytes(1, []byte(s))
	}
	return protowire.AppendVarint(list, index)
}

func (e *encoder) tagged(m Message, tags road.Tags) Message {
	var keys, values []byte
	for _, tag := range tags {
		keys, values = e.text(keys, tag.Key), e.text(values, tag.Value)
	}
	return m.Bytes(2, keys).Bytes(3, values)
}

func (e *encoder) appendPlace(lats, lons []int64, p road.Point) (_, _ []int64) {
	units := func(degrees float64, offset int64) int64 {
		return (int64(math.Round(degrees*1e9)) - offset) / e.Granularity
	}
	return append(lats, units(p.Lat, e.LatOffset)), append(lons, units(p.Lon, e.LonOffset))
}

func (e *encoder) nodes(nodes []road.Node) (group Message) {
	var ids, lats, lons []int64
	var pairs []byte
	for i, n := range nodes {
		ids = append(ids, n.ID)
		lats, lons = e.appendPlace(lats, lons, n.Point)
		if e.PlainNodes {
			group = group.Bytes(1, e.tagged(Message{}.signed(1, n.ID), n.Tags).signed(8, lats[i]).signed(9, lons[i]))
		}
		for _, tag := range n.Tags {
			pairs = e.text(e.text(pairs, tag.Key), tag.Value)
		}
		pairs = append(pairs, 0)
	}
	if e.PlainNodes || len(nodes) == 0 {
		return group
	}
	dense := Message{}.differences(1, ids).differences(8, lats).differences(9, lons)
	if len(pairs) > len(nodes) { // some have tags
		dense = dense.Bytes(10, pairs)
	}
	return group.Bytes(2, dense)
}

func (e *encoder) ways(ways []road.Way) (group Message) {
	for _, w := range ways {
		way := e.tagged(Message{}.Number(1, w.ID), w.Tags).differences(8, w.Nodes)
		if e.Places != nil {
			var lats, lons []int64
			for _, id := range w.Nodes {
				lats, lons = e.appendPlace(lats, lons, e.Places[id])
			}
			way = way.differences(9, lats).differences(10, lons)
		}
		group = group.Bytes(3, way)
	}
	return group
}

func (e *encoder) relations(relations []road.Relation) (group Message) {
	for _, r := range relations {
		var roles, kinds []byte
		var ids []int64
		for _, member := range r.Members {
			roles, ids = e.text(roles, member.Role), append(ids, member.ID)
			kinds = protowire.AppendVarint(kinds, protowire.EncodeBool(member.IsWay))
		}
		group = group.Bytes(4, e.tagged(Message{}.Number(1, r.ID), r.Tags).Bytes(8, roles).differences(9, ids).Bytes(10, kinds))
	}
	return group
}
