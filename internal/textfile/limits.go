package textfile

import (
	"fmt"
	"image"
	"io"

	"github.com/astar/astar/internal/frontier"
)

const (
	// MaxSize is the most bytes read from one input, counted after decompression.
	MaxSize int64 = 2 << 30
	// MaxDocument is the most bytes of a file that is held in memory whole.
	MaxDocument = 512 << 20
)

// Compressed data may inflate to freeInflation bytes plus maxInflation times its
// size. Streets come to 2.3 times in PBF, and 12 times in XML with bzip2.
const freeInflation, maxInflation = 32 << 20, 100

// ErrBomb says that data inflates to more than [MostInflated].
var ErrBomb = frontier.Invalidf("the file inflates to over %d times its size, which is the limit; if it is sound, unpack it first", maxInflation)

// MostInflated returns how many bytes so many compressed ones may stand for.
func MostInflated(compressed int64) int64 { return freeInflation + maxInflation*compressed }

// Inflate returns r decompressed. Reading fails with [ErrBomb] as soon as the
// part read so far has inflated too much.
func Inflate(r io.Reader, decompress func(io.Reader) (io.Reader, error)) (io.Reader, error) {
	compressed := &counted{source: r, check: func(int64) error { return nil }}
	content, err := decompress(compressed)
	return &counted{source: content, check: func(size int64) error {
		if size > MostInflated(compressed.size) {
			return ErrBomb
		}
		return nil
	}}, err
}

// Limit returns a reader that fails with an ErrInvalid once r has given more
// than limit bytes. [io.LimitReader] would pass that off as the end.
func Limit(r io.Reader, limit int64) io.Reader {
	return &counted{source: r, check: func(size int64) error {
		if size > limit {
			return tooLarge(limit)
		}
		return nil
	}}
}

func tooLarge(limit int64) error {
	units := []string{"bytes", "KiB", "MiB", "GiB"}
	for ; limit%1024 == 0 && len(units) > 1; units = units[1:] {
		limit /= 1024
	}
	return frontier.Invalidf("the input is larger than the limit of %d %s", limit, units[0])
}

// counted checks, after each read, how much its source has given.
type counted struct {
	source io.Reader
	size   int64
	check  func(size int64) error
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.source.Read(p)
	c.size += int64(n)
	if excess := c.check(c.size); excess != nil {
		return 0, excess
	}
	return n, err
}

// CheckCells returns an ErrLimit if a map has more cells than a caller's own limit, which is 0 for none.
func CheckCells(size image.Point, maxCells int) error {
	if maxCells > 0 && size.X*size.Y > maxCells {
		return fmt.Errorf("%w: a %d×%d map has over %d cells", frontier.ErrLimit, size.X, size.Y, maxCells)
	}
	return nil
}
