package frontier

import (
	"math"
	"math/bits"
)

const ringSize = 4096

// Ring is a frontier for fixed-point costs and a consistent heuristic, which
// must keep every f below 2^60. It sorts f into a ring of narrow buckets, each
// a stack, so that every operation takes constant time and ties run deep first.
//
// Order within a bucket is loose, so a closed state may be reopened, and the
// search goes on until no open f is below the goal's cost. Entries beyond the
// ring wait in a heap. If reopening piles up, the heap takes over altogether.
type Ring struct {
	Progress
	ID  int32  // the state that Next took
	G   int64  // its cost from the start
	Via uint32 // how it was reached, in the space's own terms
	// Hold says that the space has successors that it has not pushed yet. At the
	// end of the current bucket, Next then clears it and returns false.
	Hold bool

	// A state's label is base + 2g, plus one while it is open. Raising base
	// forgets them all: older labels wrap round to huge costs.
	labels  []uint64
	vias    []uint32
	base    uint64
	dearest int64 // the greatest g pushed

	items    []item // items[0] ends every list
	free     int32
	heads    [ringSize]int32
	occupied [ringSize / 64]uint64
	shift    uint  // a bucket is 1<<shift wide
	current  int64 // the bucket being emptied, not wrapped
	span     int64 // how many buckets are in use: all, or none
	beyond   heap

	bound    int64 // a greater f is of no use
	accepted bool
	nearest  int32 // the goal or, short of one, the expanded state with the least h
	nearestH int64
}

type item struct {
	f, g int64
	id   int32
	via  uint32
	next int32
}

// RingSetup describes one search.
type RingSetup struct {
	Size    int   // ids are below this
	Shift   uint  // a bucket is 1<<Shift wide
	Floor   int64 // no f is lower
	MaxCost int64
	Limits  Limits // all but its Cost, which MaxCost gives in fixed point
}

// Reset begins a search.
func (r *Ring) Reset(setup RingSetup) {
	r.Begin(setup.Limits)
	r.base += 2*uint64(r.dearest) + 2
	if len(r.labels) < setup.Size {
		r.labels, r.vias = make([]uint64, setup.Size), make([]uint32, setup.Size)
	} else if r.base > 1<<62 {
		clear(r.labels)
		r.base = 2
	}
	for i, word := range &r.occupied {
		for ; word != 0; word &= word - 1 {
			r.heads[i*64+bits.TrailingZeros64(word)] = 0
		}
	}
	clear(r.occupied[:])
	r.items, r.free, r.beyond = append(r.items[:0], item{}), 0, r.beyond[:0]
	r.shift, r.current, r.span = setup.Shift, setup.Floor>>setup.Shift, ringSize
	r.dearest, r.bound, r.accepted = 0, setup.MaxCost, false
	r.nearest, r.nearestH, r.Hold = None, math.MaxInt64, false
}

// Improves reports whether g is the best cost yet for id.
func (r *Ring) Improves(id int32, g int64) bool {
	return uint64(2*g+1) < r.labels[id]-r.base
}

// Push opens id at cost g, which must improve on its last.
func (r *Ring) Push(id int32, via uint32, g, h int64) {
	f := g + h
	if f > r.bound {
		r.cut = ErrCostLimit
		return
	}
	old := r.labels[id] - r.base
	unseen := old >> 63
	r.stored += int(unseen)
	r.Reopened += int(^old &^ unseen & 1)
	r.Generated++
	r.labels[id] = r.base + uint64(2*g+1)
	r.dearest = max(r.dearest, g)

	i := r.free
	if i == 0 {
		i = int32(len(r.items))
		r.items = append(r.items, item{})
	}
	it := &r.items[i]
	r.free = it.next
	it.f, it.g, it.id, it.via = f, g, id, via
	if bucket := f >> (r.shift & 63); bucket-r.current < r.span {
		r.link(it, i, bucket)
	} else {
		r.postpone(i)
	}
}

// Pass closes id at cost g, which must improve on its last, without opening it.
// The space must go on to its successors itself, and never name id as a parent.
func (r *Ring) Pass(id int32, g int64) {
	r.stored += int((r.labels[id] - r.base) >> 63)
	r.labels[id] = r.base + uint64(2*g)
	r.dearest = max(r.dearest, g)
}

func (r *Ring) link(it *item, i int32, bucket int64) {
	slot := bucket & (ringSize - 1)
	it.next, r.heads[slot] = r.heads[slot], i
	r.occupied[slot>>6] |= 1 << (slot & 63)
}

func (r *Ring) postpone(i int32) {
	it := &r.items[i]
	r.beyond.push(entry{uint64(it.f), uint64(it.f - it.g), uint64(i)})
}

// Next takes an open state from the lowest bucket and closes it. It returns
// false when the search has ended or must pause.
func (r *Ring) Next() bool {
	for {
		head := &r.heads[r.current&(ringSize-1)]
		i := *head
		if i == 0 {
			if r.Hold || !r.advance() {
				r.Hold = false
				return false
			}
			continue
		}
		it := &r.items[i]
		label := &r.labels[it.id]
		live := *label-r.base == uint64(2*it.g+1) && it.f <= r.bound
		if live && (r.Paused() || r.stored > r.maxStates) {
			if r.stored > r.maxStates {
				r.endAtStateLimit()
			}
			return false
		}
		*head, it.next, r.free = it.next, r.free, i
		if !live {
			continue
		}
		*label--
		r.vias[it.id] = it.via
		r.Expanded++
		r.ID, r.G, r.Via = it.id, it.g, it.via
		if h := it.f - it.g; h < r.nearestH {
			r.nearest, r.nearestH = it.id, h
		}
		if r.Reopened > 256+r.stored>>2 && r.span > 0 {
			r.abandonBuckets()
		}
		return true
	}
}

// advance moves on from an empty bucket. It ends the search, and returns
// false, if no entry of any use is left.
func (r *Ring) advance() bool {
	slot := r.current & (ringSize - 1)
	r.occupied[slot>>6] &^= 1 << (slot & 63)
	next := r.nextOccupied()
	if next < 0 && len(r.beyond) > 0 {
		next = int64(r.beyond[0].rank >> r.shift)
	}
	if next < 0 || next > r.bound>>r.shift {
		if r.accepted {
			r.End(nil)
		}
		r.End(r.cut)
		return false
	}
	r.current = next
	for len(r.beyond) > 0 {
		bucket := int64(r.beyond[0].rank >> r.shift)
		if bucket-next >= max(r.span, 1) {
			break
		}
		i := r.beyond.pop().id()
		r.link(&r.items[i], i, bucket)
		if r.span == 0 {
			break // one at a time keeps the heap's exact order
		}
	}
	return true
}

// nextOccupied returns the first bucket in the ring that has entries, or -1.
func (r *Ring) nextOccupied() int64 {
	for bucket := r.current; bucket < r.current+r.span; bucket = (bucket | 63) + 1 {
		slot := bucket & (ringSize - 1)
		if word := r.occupied[slot>>6] >> (slot & 63); word != 0 {
			return bucket + int64(bits.TrailingZeros64(word))
		}
	}
	return -1
}

// abandonBuckets hands every entry to the heap, under whose exact order a
// consistent heuristic soon reopens nothing.
func (r *Ring) abandonBuckets() {
	for _, i := range &r.heads {
		for ; i != 0; i = r.items[i].next {
			r.postpone(i)
		}
	}
	clear(r.heads[:])
	clear(r.occupied[:])
	r.span = 0
}

// Accept takes the current state as a goal. The space must go on calling Next,
// which may yet find a cheaper way.
func (r *Ring) Accept() {
	r.accepted, r.bound = true, r.G-1
	r.nearest, r.nearestH = r.ID, 0
}

// Closed reports whether id has been expanded, and not reopened since.
func (r *Ring) Closed(id int32) bool { return (r.labels[id]-r.base)&(1<<63|1) == 0 }

// Cost returns the best cost known for id, which must have been pushed.
func (r *Ring) Cost(id int32) int64 { return int64((r.labels[id] - r.base) >> 1) }

// Path appends to ids[:0] the path to the goal or, short of one, to the
// expanded state with the least h. parent turns a via back into an id.
func (r *Ring) Path(ids []int32, parent func(id int32, via uint32) int32) ([]int32, error) {
	return r.Restore(ids, r.nearest, func(id int32) int32 { return parent(id, r.vias[id]) })
}
