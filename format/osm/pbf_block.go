package osm

// The elements in one PBF block.

import (
	"fmt"
	"slices"

	"github.com/astar/astar/road"
)

// Field numbers, from osmformat.proto.
const (
	blockStrings     = 1
	blockGroup       = 2
	blockGranularity = 17
	blockLatOffset   = 19
	blockLonOffset   = 20

	groupNode     = 1
	groupDense    = 2
	groupWay      = 3
	groupRelation = 4

	elementID     = 1
	elementKeys   = 2
	elementValues = 3

	nodeLat   = 8
	nodeLon   = 9
	denseTags = 10

	wayNodes = 8
	wayLats  = 9
	wayLons  = 10

	memberRoles = 8
	memberIDs   = 9
	memberTypes = 10
)

// maxElementSize is room for [maxParts] of a relation's members.
const maxElementSize = 1 << 20

var errLargeElement = fmt.Errorf("an element is larger than the limit of %d MiB", maxElementSize>>20)

// The types of a member.
const nodeMember, wayMember = 0, 1

// A block is a PrimitiveBlock, and the elements that were chosen from it.
type block struct {
	wire
	hasNodes bool
	hasWays  bool // or relations

	groups                            [][]byte
	table                             []byte
	strings                           []string
	granularity, latOffset, lonOffset int64 // in nanodegrees

	nodes     []road.Node
	ways      []road.Way
	relations []road.Relation

	// The elements' lists are cut from these.
	tags            road.Tags
	ids, lats, lons []int64
}

// open empties the block, and finds out what kinds of element content has.
func (b *block) open(content []byte) error {
	*b = block{
		granularity: 100,
		groups:      b.groups[:0], strings: b.strings[:0], tags: b.tags[:0],
		nodes: b.nodes[:0], ways: b.ways[:0], ids: b.ids[:0], lats: b.lats, lons: b.lons,
	}
	for f := range b.fields(content) {
		switch f.number {
		case blockStrings:
			b.table = f.bytes
		case blockGroup:
			b.groups = append(b.groups, f.bytes)
		case blockGranularity:
			b.granularity = int64(f.value)
		case blockLatOffset:
			b.latOffset = int64(f.value)
		case blockLonOffset:
			b.lonOffset = int64(f.value)
		}
	}
	if b.granularity <= 0 {
		b.fail(errDamaged)
	}
	for _, group := range b.groups {
		for f := range b.fields(group) {
			b.hasNodes = b.hasNodes || f.number == groupNode || f.number == groupDense
			b.hasWays = b.hasWays || f.number == groupWay || f.number == groupRelation
		}
	}
	return b.err
}

// eachElement calls decode on the elements of two kinds.
func (b *block) eachElement(kinds [2]int, decode func(kind int, r *record)) {
	var r record
	for _, group := range b.groups {
		for f := range b.fields(group) {
			if kind := int(f.number); slices.Contains(kinds[:], kind) {
				if kind != groupDense && len(f.bytes) > maxElementSize {
					b.fail(errLargeElement)
					return
				}
				b.split(f.bytes, &r)
				decode(kind, &r)
			}
		}
	}
}

// decodeWays keeps the wanted ways and the turn restrictions.
func (b *block) decodeWays(wants func(road.Tags) bool) {
	b.eachElement([2]int{groupWay, groupRelation}, func(kind int, r *record) {
		id, tags := int64(b.unsigned(&r[elementID])), b.tagsOf(r)
		switch {
		case kind == groupWay && wants(tags):
			b.addWay(id, tags, r)
		case kind == groupRelation && isRestriction(tags):
			b.relations = append(b.relations, road.Relation{ID: id, Members: b.membersOf(r), Tags: tags})
		default:
			b.tags = b.tags[:len(b.tags)-len(tags)]
		}
	})
}

func (b *block) addWay(id int64, tags road.Tags, r *record) {
	first := len(b.ids)
	b.ids = b.appendSums(b.ids, r[wayNodes])
	nodes := b.ids[first:]
	b.ways = append(b.ways, road.Way{ID: id, Nodes: nodes, Tags: tags})

	if len(r[wayLats]) == 0 || !b.readPlaces(r[wayLats], r[wayLons], len(nodes)) {
		return
	}
	for i, id := range nodes {
		if p := b.point(b.lats[i], b.lons[i]); onEarth(p) { // a missing node is placed off it
			b.nodes = append(b.nodes, road.Node{ID: id, Point: p})
		}
	}
}

func (b *block) membersOf(r *record) (members []road.Member) {
	for _, id := range b.appendSums(nil, r[memberIDs]) {
		role, kind := b.text(b.unsigned(&r[memberRoles])), b.unsigned(&r[memberTypes])
		if kind == nodeMember || kind == wayMember {
			members = append(members, road.Member{ID: id, IsWay: kind == wayMember, Role: role})
		}
	}
	return members
}

// decodeNodes keeps the needed nodes.
func (b *block) decodeNodes(needed idSet) {
	b.eachElement([2]int{groupNode, groupDense}, func(kind int, r *record) {
		if kind == groupDense {
			b.decodeDense(r, &needed)
			return
		}
		id := b.signed(&r[elementID])
		if _, ok := needed.find(id); ok {
			b.addNode(id, b.signed(&r[nodeLat]), b.signed(&r[nodeLon]), b.tagsOf(r))
		}
	})
}

// decodeDense reads nodes that are stored by column. Their tags are one list of
// keys and values, with a 0 after each node's.
func (b *block) decodeDense(r *record, needed *idSet) {
	b.ids = b.appendSums(b.ids[:0], r[elementID])
	if !b.readPlaces(r[nodeLat], r[nodeLon], len(b.ids)) {
		return
	}
	pairs := r[denseTags]
	for i, id := range b.ids {
		_, keep := needed.find(id)
		first := len(b.tags)
		for len(pairs) > 0 && pairs[0] != 0 {
			if key, value := b.unsigned(&pairs), b.unsigned(&pairs); keep {
				b.addTag(key, value)
			}
		}
		pairs = pairs[min(1, len(pairs)):]
		if keep {
			b.addNode(id, b.lats[i], b.lons[i], b.tags[first:])
		}
	}
}

func (b *block) readPlaces(lats, lons []byte, count int) (ok bool) {
	b.lats, b.lons = b.appendSums(b.lats[:0], lats), b.appendSums(b.lons[:0], lons)
	if len(b.lats) != count || len(b.lons) != count {
		b.fail(errDamaged)
	}
	return b.err == nil
}

func (b *block) addNode(id, lat, lon int64, tags road.Tags) {
	node := road.Node{ID: id, Point: b.point(lat, lon), Tags: tags}
	b.fail(checkPlace(node))
	b.nodes = append(b.nodes, node)
}

// point divides, as multiplying by 1e-9 would not give the float that XML does.
func (b *block) point(lat, lon int64) road.Point {
	return road.Point{
		Lat: float64(b.latOffset+b.granularity*lat) / 1e9,
		Lon: float64(b.lonOffset+b.granularity*lon) / 1e9,
	}
}

func (b *block) tagsOf(r *record) road.Tags {
	first := len(b.tags)
	for keys, values := r[elementKeys], r[elementValues]; len(keys) > 0 || len(values) > 0; {
		b.addTag(b.unsigned(&keys), b.unsigned(&values))
	}
	return b.tags[first:]
}

func (b *block) addTag(key, value uint64) {
	b.tags = append(b.tags, road.Tag{Key: b.text(key), Value: b.text(value)})
}

func (b *block) text(index uint64) string {
	if len(b.strings) == 0 && b.err == nil {
		b.readStrings()
	}
	if index >= uint64(len(b.strings)) {
		b.fail(errDamaged)
		return ""
	}
	return b.strings[index]
}

// readStrings cuts all strings from one copy of the table.
func (b *block) readStrings() {
	whole := string(b.table)
	for rest := b.table; len(rest) > 0 && b.err == nil; {
		var f field
		f, rest = b.nextField(rest)
		end := len(whole) - len(rest)
		b.strings = append(b.strings, whole[end-len(f.bytes):end])
	}
}
