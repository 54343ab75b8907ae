package query

import (
	"bufio"
	"context"
	"io"
	"sync"
	"time"
)

// A Worker appends its answer to a row to out. Each has a goroutine to itself.
type Worker func(out []byte, row Row) []byte

const (
	// Workers take rows in chunks of about this much work: enough that handing
	// them over costs nothing, and little enough to share slow queries out.
	chunkTime    = 300 * time.Microsecond
	maxChunkRows = 256
	// These bound the memory of a batch, however long it is.
	rowsAhead, chunksAhead = 4096, 64
)

type chunk struct {
	rows []Row
	out  []byte
	done chan struct{}
}

// Batch hands the rows to the workers, and writes their answers to w in the order
// of the rows. It answers each row without waiting for the next, so another
// program can converse with it. progress hears of each row written.
func Batch(ctx context.Context, rows *Rows, w io.Writer, workers []Worker, progress func(rows int)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b := &batch{rows: make(chan Row, rowsAhead), ordered: make(chan *chunk, chunksAhead)}
	go b.read(ctx, rows)
	var group sync.WaitGroup
	for _, worker := range workers {
		group.Go(func() { b.work(ctx, worker) })
	}
	go func() {
		group.Wait()
		close(b.ordered)
	}()

	out := bufio.NewWriterSize(w, 64<<10)
	for c := range b.ordered {
		select {
		case <-c.done:
		case <-time.After(chunkTime * 10):
			_ = out.Flush() // nobody should wait on a slow query for earlier answers; the error returns below
			<-c.done
		}
		_, err := out.Write(c.out)
		if err == nil && len(b.ordered) == 0 {
			err = out.Flush()
		}
		if err != nil {
			return err
		}
		progress(len(c.rows))
		b.spare.Put(c)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return b.readErr
}

type batch struct {
	rows    chan Row
	readErr error // set before rows is closed
	taking  sync.Mutex
	ordered chan *chunk
	spare   sync.Pool
}

func (b *batch) read(ctx context.Context, rows *Rows) {
	defer close(b.rows)
	for row := range rows.All {
		select {
		case b.rows <- row:
		case <-ctx.Done():
			return
		}
	}
	b.readErr = rows.Err()
}

func (b *batch) work(ctx context.Context, answer Worker) {
	for size := 1; ; {
		c := b.take(ctx, size)
		if c == nil {
			return
		}
		start := time.Now()
		for _, row := range c.rows {
			c.out = answer(c.out, row)
		}
		fitting := int(chunkTime * time.Duration(len(c.rows)) / (time.Since(start) + 1))
		size = max(1, min(fitting, 2*size, maxChunkRows))
		c.done <- struct{}{}
	}
}

// take waits for a row, adds up to size-1 that have arrived, and books the
// chunk's place in the output. It returns nil when there are no more.
func (b *batch) take(ctx context.Context, size int) *chunk {
	b.taking.Lock()
	defer b.taking.Unlock()
	c, ok := b.spare.Get().(*chunk)
	if !ok {
		c = &chunk{done: make(chan struct{}, 1)}
	}
	c.rows, c.out = c.rows[:0], c.out[:0]
	for len(c.rows) == 0 || len(c.rows) < size && len(b.rows) > 0 {
		row, more := <-b.rows
		if !more {
			return nil
		}
		c.rows = append(c.rows, row)
	}
	select {
	case b.ordered <- c:
		return c
	case <-ctx.Done():
		return nil
	}
}
