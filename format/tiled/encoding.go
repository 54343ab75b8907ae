package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/astar/astar/internal/textfile"
)

// A tileID numbers the tiles of all of a map's tilesets; 0 is no tile.
type tileID uint32

const (
	idSize = 4 // bytes
	// flipBits of an ID in a layer say how the tile is mirrored and turned.
	flipBits tileID = 0xf << 28
)

// decode returns a chunk's tiles, row by row.
func (c content) decode(part chunk) (ids []tileID, err error) {
	want := int(part.Width * part.Height)
	switch c.Encoding {
	case "base64":
		ids, err = decodeBase64(string(part.Data), c.Compression, want)
	case "csv", "":
		ids, err = decodeCSV(string(part.Data), want)
		for _, e := range part.Elements {
			ids = append(ids, e.ID)
		}
	default:
		err = fmt.Errorf("unknown encoding %.40q: want csv or base64", c.Encoding)
	}
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded), len(ids) > want:
		return nil, fmt.Errorf("there are more tiles than %d×%d", part.Width, part.Height)
	case err == nil && len(ids) < want:
		return nil, fmt.Errorf("there are %d tiles, want %d×%d", len(ids), part.Width, part.Height)
	}
	return ids, err
}

// decodeCSV stops one tile after the wanted number.
func decodeCSV(data string, want int) ([]tileID, error) {
	separates := func(c byte) bool { return c == ',' || c <= ' ' }
	ids := make([]tileID, 0, min(want, len(data)/2)+1)
	for start := 0; start < len(data) && len(ids) <= want; start++ {
		if separates(data[start]) {
			continue
		}
		var id uint64
		end := start
		for ; end < len(data) && data[end]-'0' <= 9 && id <= math.MaxUint32; end++ {
			id = 10*id + uint64(data[end]-'0')
		}
		if id > math.MaxUint32 || end < len(data) && !separates(data[end]) {
			field, _, _ := strings.Cut(data[start:], ",")
			return nil, fmt.Errorf("%s is not the number of a tile", textfile.Quote(strings.TrimSpace(field)))
		}
		ids, start = append(ids, tileID(id)), end
	}
	return ids, nil
}

// decodeBase64 stops one tile after the wanted number, whatever the data would expand to.
func decodeBase64(data, compression string, want int) ([]tileID, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.ReplaceAll(strings.ReplaceAll(data, " ", ""), "\t", "")) // it skips line breaks itself
	if err != nil {
		return nil, err
	}
	raw, err := decompress(packed, compression, idSize*(want+1))
	if err != nil {
		return nil, fmt.Errorf("the tiles cannot be decompressed: %w", err)
	}
	if len(raw)%idSize != 0 {
		return nil, fmt.Errorf("the tiles take %d bytes, want %d each", len(raw), idSize)
	}
	ids := make([]tileID, len(raw)/idSize)
	for i := range ids {
		ids[i] = tileID(binary.LittleEndian.Uint32(raw[idSize*i:]))
	}
	return ids, nil
}

func decompress(packed []byte, compression string, limit int) (raw []byte, err error) {
	var r io.Reader
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		r, err = gzip.NewReader(bytes.NewReader(packed))
	case "zlib":
		r, err = zlib.NewReader(bytes.NewReader(packed))
	case "zstd":
		decoder, err := zstdDecoder()
		if err != nil {
			return nil, err
		}
		return decoder.DecodeAll(packed, make([]byte, 0, limit))
	default:
		err = fmt.Errorf("unknown compression %.40q: want gzip, zlib or zstd", compression)
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, int64(limit)))
}

// zstdDecoder is made on first use, which most programs never come to. It
// fills no more than the buffer that it is given.
var zstdDecoder = sync.OnceValues(func() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true))
})
