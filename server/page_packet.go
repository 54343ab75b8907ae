package server

// A packet carries what would be too bulky as JSON. It is a JSON header and then
// arrays of numbers, each section after its length in four bytes. All is
// little-endian, so the page reads the arrays as they are.

import (
	"encoding/binary"
	"net/http"
	"slices"

	"github.com/astar/astar/internal/query"
)

const sectionPrefix = 4

// beginPacket makes the answer a packet with this header.
func (c *call) beginPacket(header query.Object) {
	c.header.Set("Content-Type", "application/octet-stream")
	addSection(c, header.End())
}

func addSection[T uint8 | int32 | uint32 | float32](c *call, numbers []T) {
	size := binary.Size(numbers)
	c.out = binary.LittleEndian.AppendUint32(slices.Grow(c.out, sectionPrefix+size), uint32(size))
	c.out, _ = binary.Append(c.out, binary.LittleEndian, numbers) // which fails only for other types
}

// decodePacket reads a body that is a header and one array.
func (c *call) decodePacket(header any) (array []byte, err error) {
	text, rest, hasHeader := cutSection(c.body)
	array, rest, hasArray := cutSection(rest)
	if !hasHeader || !hasArray || len(rest) > 0 {
		return nil, refuse(http.StatusBadRequest, "the body is not a packet of a header and one array")
	}
	return array, query.Decode(text, header)
}

func cutSection(packet []byte) (section, rest []byte, ok bool) {
	if len(packet) < sectionPrefix {
		return nil, nil, false
	}
	size, rest := binary.LittleEndian.Uint32(packet), packet[sectionPrefix:]
	if uint64(size) > uint64(len(rest)) {
		return nil, nil, false
	}
	return rest[:size], rest[size:], true
}
