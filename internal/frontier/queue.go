package frontier

// chunks is the memory of many queues, so that what one has finished with serves the next.
type chunks struct {
	ids  []int32 // the first chunk is never used
	free int32
}

// A chunk is a run of ids, whose last place links to the next chunk.
const chunkSize, chunkLink = 32, 31

// A fifo is a chain of chunks: the places of its first entry, and of the one
// after its last. Both are 0 if it is empty.
type fifo struct{ head, tail int32 }

func (c *chunks) reset() { c.ids, c.free = append(c.ids[:0], make([]int32, chunkSize)...), 0 }

func (c *chunks) take() int32 {
	chunk := c.free
	if chunk == 0 {
		c.ids = append(WithRoom(c.ids), make([]int32, chunkSize)...)
		return int32(len(c.ids) - chunkSize)
	}
	c.free = c.ids[chunk]
	return chunk
}

func (c *chunks) release(place int32) {
	chunk := place &^ chunkLink
	c.ids[chunk], c.free = c.free, chunk
}

func (c *chunks) enqueue(q *fifo, id int32) {
	if q.tail == 0 {
		q.head = c.take()
		q.tail = q.head
	}
	c.ids[q.tail] = id
	if q.tail++; q.tail&chunkLink == chunkLink {
		chunk := c.take()
		c.ids[q.tail], q.tail = chunk, chunk
	}
}

func (c *chunks) dequeue(q *fifo) int32 {
	id := c.ids[q.head]
	if q.head++; q.head&chunkLink == chunkLink {
		link := q.head
		q.head = c.ids[link]
		c.release(link)
	}
	if q.head == q.tail {
		c.release(q.head)
		*q = fifo{}
	}
	return id
}

// front returns the entries in a queue's first chunk.
func (c *chunks) front(q fifo) []int32 {
	if q.head|chunkLink == q.tail|chunkLink {
		return c.ids[q.head:q.tail]
	}
	return c.ids[q.head : q.head|chunkLink]
}
