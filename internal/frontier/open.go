package frontier

// smallKeys bounds the ranks and estimates that have a bucket.
const smallKeys = 1024

// openList yields ids in exact order: least rank, then least h, then first
// come. Small integer keys, the rule in puzzles, index buckets directly, at
// four bytes an entry and constant time. Everything else is in a heap.
type openList struct {
	levels   []level // by rank
	lowest   int     // no level below this has entries
	chunks   chunks
	bucketed int
	heap     heap
	// spent is 1 if the heap's top has been handed out, else 0. The next push
	// takes its place, which is cheaper than a pop and then a push.
	spent    int
	arrivals uint32
}

// A level holds the entries of one rank.
type level struct {
	byH    []fifo
	lowest int // no queue below this has entries
	size   int
}

func (o *openList) size() int   { return o.bucketed + len(o.heap) - o.spent }
func (o *openList) empty() bool { return o.size() == 0 }

// top returns the heap's first entry.
func (o *openList) top() *entry {
	if o.spent == 1 {
		o.heap.pop()
		o.spent = 0
	}
	return &o.heap[0]
}

// push adds an entry, whose h must be small if its rank is.
func (o *openList) push(rank, h uint64, id int32) {
	if rank >= smallKeys {
		o.arrivals++
		if e := (entry{rank, h, uint64(o.arrivals)<<32 | uint64(id)}); o.spent == 1 {
			o.heap.replaceTop(e)
			o.spent = 0
		} else {
			o.heap.push(e)
		}
		return
	}
	for int(rank) >= len(o.levels) {
		o.levels = append(o.levels, level{})
	}
	l := &o.levels[rank]
	for int(h) >= len(l.byH) {
		l.byH = append(l.byH, fifo{})
	}
	if l.size == 0 || int(h) < l.lowest {
		l.lowest = int(h)
	}
	o.chunks.enqueue(&l.byH[h], id)
	l.size++
	o.bucketed++
	o.lowest = min(o.lowest, int(rank))
}

func (o *openList) pop() (rank, h uint64, id int32) {
	if o.bucketed == 0 {
		e := o.top()
		o.spent = 1
		return e.rank, e.h, e.id()
	}
	for o.levels[o.lowest].size == 0 {
		o.lowest++
	}
	l := &o.levels[o.lowest]
	for l.byH[l.lowest].tail == 0 {
		l.lowest++
	}
	id = o.chunks.dequeue(&l.byH[l.lowest])
	l.size--
	o.bucketed--
	return uint64(o.lowest), uint64(l.lowest), id
}

// appendUpcoming looks only at the queue that the last pop took from, or at the top of the heap.
func (o *openList) appendUpcoming(ids []int32, n int) []int32 {
	if o.bucketed > 0 {
		l := &o.levels[o.lowest]
		front := o.chunks.front(l.byH[l.lowest])
		return append(ids, front[:min(n, len(front))]...)
	}
	for _, e := range o.heap[:min(n, len(o.heap))] {
		ids = append(ids, e.id())
	}
	return ids
}

func (o *openList) reset() {
	for rank := o.lowest; o.bucketed > 0; rank++ {
		if l := &o.levels[rank]; l.size > 0 {
			clear(l.byH)
			o.bucketed, l.size = o.bucketed-l.size, 0
		}
	}
	o.chunks.reset()
	o.lowest, o.heap, o.spent, o.arrivals = smallKeys, o.heap[:0], 0, 0
}
