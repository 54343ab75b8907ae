// Package index reads and writes index files: a grid, a graph or streets, with all that
// preparing it has built, in one self-contained file that loads without rebuilding.
//
// Every later release opens the files of every earlier one. A file that is cut
// short, altered or from a newer release is refused, with an astar.ErrInvalid
// that says which.
package index

import (
	"bytes"
	"encoding"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"image"
	"io"
	"os"
	"slices"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/archive"
	"github.com/astar/astar/internal/atomicfile"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

// Magic begins every index file. Its first byte and line ending show a transfer as text.
const Magic = "\x89ASTAR\r\n"

// Version is the newest version of the format, which is the one written.
const Version = 1

// Index is the content of a file. Exactly one of Grid, Named, Numbered and Road is set.
type Index struct {
	Grid     *grid.Grid
	Named    *graph.Graph[string]
	Numbered *graph.Graph[int]
	Road     *road.Network
	Notes    Notes
}

// Notes are what a map's source said beyond its cells.
type Notes struct {
	// Start and Goal are the ends that it marks, if it marks any.
	Start, Goal *image.Point
	// Moves is set only for a hexagonal map.
	Moves grid.Moves
	// Origin is where cell (0,0) lies in the map's own coordinates.
	Origin image.Point
	// Terrains names the classes of terrain, unless their symbols are their names.
	Terrains map[string]grid.Terrain
}

// header is little-endian. The notes follow as JSON, padded with spaces to a
// multiple of eight bytes, and then the map's own bytes.
type header struct {
	Magic     [len(Magic)]byte
	Version   uint32
	Checksum  uint32 // CRC-32C of everything after it
	Length    uint64 // of the file
	Kind      uint32
	NotesSize uint32
}

const headerSize, checksummedFrom = 32, 16

const (
	gridKind = iota + 1
	namedKind
	numberedKind
	roadKind
)

func checksum(data []byte) uint32 {
	return crc32.Checksum(data[checksummedFrom:], crc32.MakeTable(crc32.Castagnoli))
}

// Encode returns the bytes of an index file.
func Encode(x Index) ([]byte, error) {
	notes, err := json.Marshal(x.Notes)
	if err != nil {
		return nil, err
	}
	notes = append(notes, bytes.Repeat([]byte{' '}, -len(notes)&(archive.Alignment-1))...)
	h := header{Magic: [len(Magic)]byte([]byte(Magic)), Version: Version, NotesSize: uint32(len(notes))}
	data := append(make([]byte, headerSize), notes...)
	var content encoding.BinaryAppender
	if h.Kind, content = x.content(); content == nil {
		return nil, frontier.Invalidf("an index holds one grid, one graph or one network of streets")
	}
	data, err = content.AppendBinary(data)
	if err != nil {
		return nil, err
	}
	h.Length = uint64(len(data))
	_, err = binary.Encode(data, binary.LittleEndian, h)
	binary.LittleEndian.PutUint32(data[checksummedFrom-4:], checksum(data))
	return data, err
}

// content returns the one map in the index, or nil.
func (x *Index) content() (kind uint32, content encoding.BinaryAppender) {
	maps := []encoding.BinaryAppender{gridKind: x.Grid, namedKind: x.Named, numberedKind: x.Numbered, roadKind: x.Road}
	set := []bool{gridKind: x.Grid != nil, namedKind: x.Named != nil, numberedKind: x.Numbered != nil, roadKind: x.Road != nil}
	first := slices.Index(set, true)
	if first < 0 || slices.Contains(set[first+1:], true) {
		return 0, nil
	}
	return uint32(first), maps[first]
}

// Decode reads the bytes of an index file. The index takes them over.
func Decode(data []byte) (x Index, err error) {
	h, err := checkedHeader(data)
	if err != nil {
		return x, err
	}
	if err := json.Unmarshal(data[headerSize:][:h.NotesSize], &x.Notes); err != nil {
		return x, frontier.Invalidf("the index has unsound notes: %w", err)
	}
	switch body := data[headerSize:][h.NotesSize:]; h.Kind {
	case gridKind:
		x.Grid, err = grid.Load(body)
	case namedKind:
		x.Named, err = graph.Load[string](body)
	case numberedKind:
		x.Numbered, err = graph.Load[int](body)
	case roadKind:
		x.Road, err = road.Load(body)
	default:
		err = frontier.Invalidf("the index holds a kind of map that this release does not know: upgrade astar")
	}
	return x, err
}

func checkedHeader(data []byte) (h header, err error) {
	_, short := binary.Decode(data, binary.LittleEndian, &h)
	switch {
	case len(data) == 0 || !bytes.HasPrefix(data, []byte(Magic)[:min(len(data), len(Magic))]):
		err = frontier.Invalidf("this is not an index file")
	case short != nil:
		err = frontier.Invalidf("the index is cut short: it has only %d bytes", len(data))
	case h.Version > Version:
		err = frontier.Invalidf("the index has format version %d, and this release reads up to %d: upgrade astar, or prepare it again", h.Version, Version)
	case uint64(len(data)) < h.Length:
		err = frontier.Invalidf("the index is cut short: it has %d of its %d bytes", len(data), h.Length)
	case h.Version == 0 || uint64(len(data)) > h.Length || h.Checksum != checksum(data) || uint64(h.NotesSize) > h.Length-headerSize:
		err = frontier.Invalidf("the index has been altered or damaged: its checksum does not match; prepare it again")
	}
	return h, err
}

// Open reads an index file. Its errors read "NAME: cause".
func Open(name string) (x Index, err error) {
	data, err := os.ReadFile(name)
	if err == nil {
		x, err = Decode(data)
	}
	if err != nil {
		return Index{}, textfile.InFile(name, err)
	}
	return x, nil
}

// Save writes an index file in one step: an older file stays whole until the new one is.
func Save(name string, x Index) error {
	data, err := Encode(x)
	if err != nil {
		return err
	}
	return atomicfile.Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
