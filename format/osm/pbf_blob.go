package osm

// Undoing the compression of one PBF block.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/astar/astar/internal/textfile"
)

// The fields of a Blob.
const (
	blobRaw = 1 + iota
	blobRawSize
	blobZlib
	blobLZMA
	blobBzip2
	blobLZ4
	blobZstd
)

var (
	errLargeBlock = fmt.Errorf("it is larger than the format's limit of %d MiB", maxBlockSize>>20)
	errWrongSize  = errors.New("it does not have the size that it states")
)

// sharedZstd serves all goroutines, and never outgrows the buffer that it is given.
var sharedZstd = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true))
})

type inflater struct {
	zlib    io.ReadCloser
	content []byte
}

// inflate returns a blob's content, which lasts until the next call, and takes
// its size from the allowance.
func (z *inflater) inflate(blob []byte, allowance *atomic.Int64) ([]byte, error) {
	var w wire
	var data field
	var size uint64
	for f := range w.fields(blob) {
		if f.number == blobRawSize {
			size = f.value
		} else if f.number <= blobZstd {
			data = f
		}
	}
	switch {
	case w.err != nil || data.number == 0:
		return nil, errDamaged
	case data.number == blobRaw:
		return data.bytes, nil
	case size > maxBlockSize:
		return nil, errLargeBlock
	case allowance.Add(-int64(size)) < 0:
		return nil, textfile.ErrBomb
	}

	z.content = slices.Grow(z.content[:0], int(size))[:size]
	var err error
	switch data.number {
	case blobZlib:
		err = z.fillFromZlib(data.bytes)
	case blobZstd:
		err = z.fillFromZstd(data.bytes)
	default:
		name := [...]string{blobLZMA: "LZMA", blobBzip2: "bzip2", blobLZ4: "LZ4"}[data.number]
		return nil, fmt.Errorf("%s compression is not read: rewrite the file with osmium cat FILE -o NEW.osm.pbf", name)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return z.content, nil
}

func (z *inflater) fillFromZlib(data []byte) (err error) {
	if used, ok := z.zlib.(zlib.Resetter); ok {
		err = used.Reset(bytes.NewReader(data), nil)
	} else {
		z.zlib, err = zlib.NewReader(bytes.NewReader(data))
	}
	if err != nil {
		return err
	}
	if _, err := io.ReadFull(z.zlib, z.content); err != nil {
		return err
	}
	// Only reading on to the end verifies the checksum.
	extra, err := io.CopyN(io.Discard, z.zlib, 1)
	if extra > 0 {
		return errWrongSize
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (z *inflater) fillFromZstd(data []byte) error {
	decoder, err := sharedZstd()
	if err != nil {
		return err
	}
	content, err := decoder.DecodeAll(data, z.content[:0])
	if err == nil && len(content) != len(z.content) {
		return errWrongSize
	}
	z.content = content
	return err
}
