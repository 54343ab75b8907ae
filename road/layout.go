package road

import (
	"slices"

	"github.com/astar/astar/internal/frontier"
)

// layout is the streets, with what only building them needs.
type layout struct {
	*streets
	junctions []junction
}

type junction struct {
	id     int64 // of its node
	access Access
	public [2]bool // by flow: whether public streets join it to the core
	// restricted means that some turn is forbidden here.
	restricted bool
}

const (
	// mostExits bounds the turns at a junction, which grow with the square of its streets.
	mostExits = 128
	// leastMeters keeps every link from being free, even between nodes in one place.
	leastMeters = 0.001
)

// layOut cuts the ways into segments: where they meet, at barriers, and where nodes are missing.
func (b *Builder) layOut() (*layout, error) {
	nodes, uses := make([]int32, len(b.refs)), make([]uint8, len(b.ids))
	for _, d := range b.drafts {
		for i := d.first; i < d.end; i++ {
			if nodes[i], _ = b.findNode(b.refs[i]); i == d.first || nodes[i] != nodes[i-1] {
				uses[nodes[i]] = min(uses[nodes[i]]+1, 2)
			}
		}
	}
	b.refs = nil

	l := &layout{streets: &streets{
		profile: b.rules.Name, uTurn: b.rules.UTurn, texts: b.texts,
		pointStarts: []int32{0}, points: make([]coord, 0, len(nodes)+len(nodes)/4),
	}}
	junctions := slices.Repeat([]int32{frontier.None}, len(b.ids)) // by node
	junctionAt := func(node int32) int32 {
		if junctions[node] == frontier.None {
			junctions[node], l.junctions = int32(len(l.junctions)), append(frontier.WithRoom(l.junctions), junction{id: b.ids[node], access: b.passes[node]})
		}
		return junctions[node]
	}
	for _, d := range b.drafts {
		line, firstSegment, whole := slices.Compact(nodes[d.first:d.end]), len(l.segments), true
		for start, i := 0, 0; i < len(line); i++ {
			node := line[i]
			if b.coords[node] == missing {
				start, whole = i+1, false
				continue
			}
			cut := uses[node] > 1 || b.passes[node] != Open || i == len(line)-1 || b.coords[line[i+1]] == missing
			if cut && i > start {
				for _, node := range line[start : i+1] {
					l.points = append(l.points, b.coords[node])
				}
				l.addSegment(d.access, junctionAt(line[start]), junctionAt(node))
				start = i
			}
		}
		if len(l.segments) > firstSegment {
			l.addWay(d, l.segments[firstSegment:], whole)
		}
	}
	if len(l.segments) == 0 {
		return nil, frontier.Invalidf("there are no streets for the %s profile", l.profile)
	}
	return l, l.listExits()
}

// addSegment adds the segment whose points are the latest, for the way that comes next.
func (l *layout) addSegment(access [2]Access, from, to int32) {
	l.pointStarts = append(frontier.WithRoom(l.pointStarts), int32(len(l.points)))
	meters := max(lineMeters(l.pointsOf(int32(len(l.segments)))), leastMeters)
	l.segments = append(frontier.WithRoom(l.segments),
		segment{way: int32(len(l.ways)), junctions: [2]int32{from, to}, meters: float32(meters), access: access})
}

func (l *layout) addWay(d draft, segments []segment, whole bool) {
	if d.seconds > 0 && whole {
		var meters float64
		for _, s := range segments {
			meters += float64(s.meters)
		}
		if speed := meters * 3.6 / d.seconds; validSpeed(speed) {
			d.speeds = [2]float32{float32(speed), float32(speed)}
		}
	}
	l.ways, l.present = append(frontier.WithRoom(l.ways), d.way), l.present|d.traits
}

func (l *layout) listExits() error {
	starts := make([]int32, len(l.junctions)+2)
	for exit := range link(l.links()) {
		starts[l.tail(exit)+2]++
	}
	for i, j := range l.junctions {
		if starts[i+2] > mostExits {
			return frontier.Invalidf("%d streets meet at node %d, and the limit is %d", starts[i+2], j.id, mostExits)
		}
		starts[i+2] += starts[i+1]
	}
	l.exits = make([]link, l.links())
	for exit := range link(l.links()) {
		l.exits[starts[l.tail(exit)+1]] = exit
		starts[l.tail(exit)+1]++
	}
	l.exitStarts = starts[:len(l.junctions)+1]
	return nil
}
