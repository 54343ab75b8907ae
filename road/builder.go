package road

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/astar/astar/internal/frontier"
)

// maxPoints is the most nodes, counted once for each way, that the usable ways may have.
const maxPoints = 1 << 29

// Builder makes a network from the elements of OpenStreetMap. It takes all the
// ways first, so that it need keep only the nodes that they use. It copies what
// it keeps. The first fault is kept for [Builder.Build] to return.
type Builder struct {
	rules        *rules
	texts        []string
	textIDs      map[string]int32
	drafts       []draft
	refs         []int64 // the ways' nodes, end to end
	restrictions []restriction

	// The needed nodes, once they are known.
	ids    []int64
	coords []coord
	passes []Access
	cursor int // in ids: the last one looked up
	err    error
}

// A draft is a way before its nodes are placed.
type draft struct {
	way
	first, end int32   // in refs
	seconds    float64 // of a ferry's crossing; 0 if unknown
}

var missing = coord{lat: math.MinInt32}

// NewBuilder returns a builder for a profile.
func NewBuilder(profile Profile) (*Builder, error) {
	if err := profile.check(); err != nil {
		return nil, err
	}
	return &Builder{rules: newRules(profile), texts: []string{""}, textIDs: map[string]int32{"": 0}}, nil
}

// Wants reports whether a way with these tags may be of use. Unlike the other
// methods, it may be called from many goroutines.
func (b *Builder) Wants(tags Tags) bool { return b.rules.kind(tags) != "" }

// AddWay adds a way, if the profile can use it.
func (b *Builder) AddWay(w Way) {
	name := b.rules.kind(w.Tags)
	if name == "" || len(w.Nodes) < 2 {
		return
	}
	kind := b.rules.Ways[name]
	access := b.rules.wayAccess(kind, w.Tags)
	switch {
	case access == [2]Access{Closed, Closed}:
		return
	case b.ids != nil:
		b.fail("way %d comes after the nodes: add all ways first", w.ID)
		return
	case len(b.refs)+len(w.Nodes) > maxPoints:
		b.fail("the streets have more points than the limit of %d", maxPoints)
		return
	}
	d := draft{
		id: w.ID, name: b.text(w.Tags.Get("name")), ref: b.text(w.Tags.Get("ref")), kind: b.text(name),
		speeds: b.rules.speeds(kind, w.Tags), access: access, traits: b.rules.traits(name, w.Tags),
		first: int32(len(b.refs)), end: int32(len(b.refs) + len(w.Nodes)),
	}
	if d.is(ferry) {
		d.seconds = parseDuration(w.Tags.Get("duration"))
	}
	b.drafts, b.refs = append(frontier.WithRoom(b.drafts), d), append(frontier.WithRoom(b.refs), w.Nodes...)
}

func (b *Builder) text(text string) int32 {
	id, known := b.textIDs[text]
	if !known {
		id = int32(len(b.texts))
		b.textIDs[strings.Clone(text)], b.texts = id, append(b.texts, strings.Clone(strings.ToValidUTF8(text, "\uFFFD")))
	}
	return id
}

// AddRelation adds a relation, if it is a turn restriction that binds the profile.
func (b *Builder) AddRelation(r Relation) {
	if restriction, ok := newRestriction(b.rules.restriction(r.Tags), r.Members); ok {
		b.restrictions = append(b.restrictions, restriction)
	}
}

// NeededNodes returns the ids, in order, of the nodes of the ways. No more ways may then be added.
func (b *Builder) NeededNodes() []int64 {
	if b.ids == nil {
		b.ids = append([]int64{}, b.refs...)
		slices.Sort(b.ids)
		b.ids = slices.Compact(b.ids)
		b.coords, b.passes = slices.Repeat([]coord{missing}, len(b.ids)), make([]Access, len(b.ids))
	}
	return b.ids
}

// AddNode adds a node, if a way needs it. A way is broken where its nodes are missing.
func (b *Builder) AddNode(n Node) {
	b.NeededNodes()
	switch i, needed := b.findNode(n.ID); {
	case needed && n.onEarth():
		b.coords[i], b.passes[i] = n.coord(), b.rules.nodeAccess(n.Tags)
	case needed:
		b.fail("node %d is at latitude %v, longitude %v, which is not on the Earth", n.ID, n.Lat, n.Lon)
	}
}

// findNode looks first near the last node found, as ids mostly come in runs.
func (b *Builder) findNode(id int64) (int32, bool) {
	const near = 8
	low, high := max(b.cursor-near, 0), min(b.cursor+near, len(b.ids))
	if high == 0 || id < b.ids[low] || id > b.ids[high-1] {
		low, high = 0, len(b.ids)
	}
	i, found := slices.BinarySearch(b.ids[low:high], id)
	b.cursor = low + i
	return int32(b.cursor), found
}

func (b *Builder) fail(format string, args ...any) {
	if b.err == nil {
		b.err = frontier.Invalidf(format, args...)
	}
}

// Build returns the network, and uses the builder up.
func (b *Builder) Build(ctx context.Context) (*Network, error) {
	if b.err != nil {
		return nil, b.err
	}
	b.NeededNodes()
	// Extracts that were joined may hold a way twice.
	slices.SortStableFunc(b.drafts, func(a, b draft) int { return cmp.Compare(a.id, b.id) })
	b.drafts = slices.CompactFunc(b.drafts, func(a, b draft) bool { return a.id == b.id })
	l, err := b.layOut()
	if err != nil {
		return nil, err
	}
	forbidden, shortest := l.forbiddenSequences(b.restrictions), b.rules.Shortest
	*b = Builder{rules: b.rules, ids: []int64{}, err: frontier.Invalidf("the builder has been used")}
	if ctx.Err() != nil {
		return nil, frontier.Canceled(ctx.Err())
	}

	n := &Network{streets: l.streets, shortest: shortest}
	l.findComponents()
	l.findPublic()
	var group sync.WaitGroup
	group.Go(l.plantTree)
	defer group.Wait()
	turns := l.findTurns(forbidden)
	var islands []marks
	group.Go(func() { islands = l.findIslands(turns) })
	if n.graph, err = n.buildGraph(turns); err != nil {
		return nil, err
	}
	group.Wait()
	for i, cut := range islands {
		n.segments[i].marks |= cut
	}
	return n, nil
}
