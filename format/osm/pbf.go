package osm

// A PBF file is a row of separately compressed blocks, which are decoded on
// all cores and handed over in the file's order.
// See https://wiki.openstreetmap.org/wiki/PBF_Format.

import (
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/astar/astar/internal/textfile"
)

const (
	// The format's own limits.
	maxHeaderSize = 64 << 10
	maxBlockSize  = 32 << 20

	maxDecoders = 32
)

var errUnsorted = errors.New("ways come before nodes")

// A span is the place of a block in the file.
type span struct {
	offset int64
	size   int
}

func (s span) explain(err error) error { return fmt.Errorf("the block at byte %d: %w", s.offset, err) }

type pbfFile struct {
	*input
	blocks   []span
	decoders []decoder
	// allowance is how many more bytes the present pass may inflate.
	allowance atomic.Int64
}

// readPBF bets that nodes come first, as they nearly always do, so that each
// block is inflated only once. Not every sorted file says that it is.
func (in *input) readPBF(c *collector) error {
	f := &pbfFile{input: in, decoders: make([]decoder, min(2*runtime.GOMAXPROCS(0), maxDecoders))}
	if err := f.listBlocks(); err != nil {
		return err
	}
	if in.unsorted {
		return f.collect(c, 0)
	}
	return f.collect(c, f.firstWayBlock())
}

// listBlocks skips through the file, and checks its header on the way.
func (f *pbfFile) listBlocks() error {
	f.renewAllowance()
	for offset := int64(0); offset < f.size; {
		kind, s, err := f.frameAt(offset)
		switch {
		case err != nil:
		case kind == "OSMHeader":
			err = f.checkHeader(s)
		case offset == 0:
			err = errors.New("the file does not begin with an OSMHeader")
		case kind == "OSMData":
			f.blocks = append(f.blocks, s)
		}
		if err != nil {
			return span{offset: offset}.explain(err)
		}
		offset = s.offset + int64(s.size)
	}
	return nil
}

// frameAt reads the BlobHeader at an offset.
func (f *pbfFile) frameAt(offset int64) (kind string, s span, err error) {
	const lengthSize, typeField, sizeField = 4, 1, 3
	if err := f.ctx.Err(); err != nil {
		return "", s, err
	}
	d := &f.decoders[0]
	if err := f.load(d, span{offset, lengthSize}); err != nil {
		return "", s, err
	}
	length := binary.BigEndian.Uint32(d.blob)
	if length == 0 || length > maxHeaderSize {
		return "", s, errDamaged
	}
	if err := f.load(d, span{offset + lengthSize, int(length)}); err != nil {
		return "", s, err
	}
	s.offset = offset + lengthSize + int64(length)
	var w wire
	for field := range w.fields(d.blob) {
		switch field.number {
		case typeField:
			kind = string(field.bytes)
		case sizeField:
			s.size = int(min(field.value, maxBlockSize+1))
		}
	}
	if s.size > maxBlockSize {
		return "", s, errLargeBlock
	}
	if w.err == nil && s.offset+int64(s.size) > f.size {
		return "", s, errCutShort
	}
	return kind, s, w.err
}

// load reads a span into a decoder's blob.
func (f *pbfFile) load(d *decoder, s span) error {
	if s.offset+int64(s.size) > f.size {
		return errCutShort
	}
	d.blob = slices.Grow(d.blob[:0], s.size)[:s.size]
	return f.readAt(d.blob, s.offset)
}

func (f *pbfFile) contentOf(s span) ([]byte, error) {
	d := &f.decoders[0]
	if err := f.load(d, s); err != nil {
		return nil, err
	}
	return d.inflate(d.blob, &f.allowance)
}

func (f *pbfFile) checkHeader(s span) error {
	const requiredFeatureField = 4
	header, err := f.contentOf(s)
	if err != nil {
		return err
	}
	var w wire
	for field := range w.fields(header) {
		if field.number != requiredFeatureField {
			continue
		}
		switch string(field.bytes) {
		case "OsmSchema-V0.6", "DenseNodes", "LocationsOnWays":
		case "HistoricalInformation":
			return errHistory
		default:
			return fmt.Errorf("the file needs the feature %.60q, which is not supported", field.bytes)
		}
	}
	return w.err
}

// firstWayBlock returns where the nodes end, if the file is sorted. A block that
// cannot be read is left for the passes to report.
func (f *pbfFile) firstWayBlock() int {
	return sort.Search(len(f.blocks), func(i int) bool {
		var b block
		content, err := f.contentOf(f.blocks[i])
		return err != nil || b.open(content) != nil || b.hasWays
	})
}

// collect takes the ways and relations from the blocks from firstWays on, and
// then the nodes. It fails with errUnsorted if an earlier block has ways.
func (f *pbfFile) collect(c *collector, firstWays int) error {
	nodeBlocks, wayBlocks := slices.Clone(f.blocks[:firstWays]), f.blocks[firstWays:]
	var bytesRead int64
	advance := func(s span) {
		bytesRead += int64(s.size)
		f.progress.reach(readingShare * min(float64(bytesRead)/float64(f.size), 1))
	}

	err := f.decodeAll(wayBlocks, func(b *block) { b.decodeWays(c.Wants) }, func(s span, b *block) error {
		for _, way := range b.ways {
			c.AddWay(way)
		}
		for _, relation := range b.relations {
			c.AddRelation(relation)
		}
		c.onWays = append(c.onWays, b.nodes...)
		if b.hasNodes {
			nodeBlocks = append(nodeBlocks, s)
		} else {
			advance(s)
		}
		return nil
	})
	if err != nil {
		return err
	}

	c.endWays()
	needed := c.needed
	err = f.decodeAll(nodeBlocks, func(b *block) { b.decodeNodes(needed) }, func(s span, b *block) error {
		if b.hasWays && (len(wayBlocks) == 0 || s.offset < wayBlocks[0].offset) {
			return errUnsorted
		}
		for _, node := range b.nodes {
			c.addNode(node)
		}
		advance(s)
		return nil
	})
	c.endNodes()
	return err
}

// A decoder works on one block at a time, and keeps its buffers for the next.
type decoder struct {
	inflater
	blob  []byte
	block block
	busy  sync.WaitGroup
	err   error
}

// decodeAll calls decode on many blocks at once, and use on one after another.
func (f *pbfFile) decodeAll(spans []span, decode func(*block), use func(span, *block) error) error {
	f.renewAllowance()
	defer func() {
		for i := range f.decoders {
			f.decoders[i].busy.Wait()
		}
	}()
	started := 0
	for i, s := range spans {
		for ; started < min(i+len(f.decoders), len(spans)); started++ {
			f.start(&f.decoders[started%len(f.decoders)], spans[started], decode)
		}
		d := &f.decoders[i%len(f.decoders)]
		if d.busy.Wait(); d.err != nil {
			return s.explain(d.err)
		}
		if err := errors.Join(f.ctx.Err(), use(s, &d.block)); err != nil {
			return err
		}
	}
	return nil
}

func (f *pbfFile) start(d *decoder, s span, decode func(*block)) {
	if d.err = f.load(d, s); d.err != nil {
		return
	}
	d.busy.Go(func() {
		var content []byte
		if content, d.err = d.inflate(d.blob, &f.allowance); d.err != nil {
			return
		}
		if d.block.open(content) == nil {
			decode(&d.block)
		}
		d.err = d.block.err
	})
}

func (f *pbfFile) renewAllowance() { f.allowance.Store(textfile.MostInflated(f.size)) }
