// Package archive lays flat arrays end to end in bytes, and finds them again
// without copying. Each is its length in eight bytes, and then its elements as a
// little-endian processor holds them, padded to a multiple of eight bytes.
//
// An element type must be made of fixed-size numbers, with no pointers and no
// padding between or after its fields.
package archive

import (
	"encoding/binary"
	"slices"
	"strings"
	"unsafe"

	"github.com/astar/astar/internal/frontier"
)

// Alignment is what an archive's place in its bytes must be a multiple of.
const Alignment = 8

// Append adds an array. The archive must begin at the start of data, or at a multiple of eight bytes.
func Append[T any](data []byte, array []T) []byte {
	var element T
	if size := len(array)*int(unsafe.Sizeof(element)) + 2*Alignment; size > cap(data)-len(data) {
		data = slices.Grow(data, size+2*len(data)) // append would copy a large archive again for every array
	}
	data = binary.LittleEndian.AppendUint64(data, uint64(len(array)))
	data = append(data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(array))), len(array)*int(unsafe.Sizeof(element)))...)
	return append(data, make([]byte, -len(data)&(Alignment-1))...)
}

// AppendInts adds a few numbers, as an array of int64.
func AppendInts(data []byte, numbers ...int) []byte {
	wide := make([]int64, len(numbers))
	for i, n := range numbers {
		wide[i] = int64(n)
	}
	return Append(data, wide)
}

// AppendStrings adds the lengths, and then the bytes.
func AppendStrings(data []byte, texts []string) []byte {
	lengths := make([]uint32, len(texts))
	for i, text := range texts {
		lengths[i] = uint32(len(text))
	}
	return Append(Append(data, lengths), []byte(strings.Join(texts, "")))
}

// Reader takes arrays in the order in which they were added. After its first
// fault it returns empty ones, so callers need check only before they index.
type Reader struct {
	rest []byte
	err  error
}

// NewReader returns a reader whose arrays share the memory of data.
func NewReader(data []byte) *Reader {
	if uintptr(unsafe.Pointer(unsafe.SliceData(data)))%Alignment != 0 {
		data = append(make([]byte, 0, len(data)+Alignment), data...)
	}
	r := &Reader{rest: data}
	r.Require(binary.NativeEndian.Uint16([]byte{1, 0}) == 1, "byte order, which this processor lacks")
	return r
}

// Next returns the next array.
func Next[T any](r *Reader) []T {
	var element T
	size := uint64(unsafe.Sizeof(element))
	if !r.Require(len(r.rest) >= Alignment, "length") {
		return nil
	}
	count, body := binary.LittleEndian.Uint64(r.rest), r.rest[Alignment:]
	if !r.Require(count <= uint64(len(body)&^(Alignment-1))/size, "length") {
		return nil
	}
	r.rest = body[(count*size+Alignment-1)&^(Alignment-1):]
	if count == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&body[0])), count)
}

// NextStrings reads what AppendStrings added.
func NextStrings(r *Reader) []string {
	lengths, rest := Next[uint32](r), string(Next[byte](r))
	texts := make([]string, len(lengths))
	for i, length := range lengths {
		if r.Require(uint64(length) <= uint64(len(rest)), "list of names") {
			texts[i], rest = rest[:length], rest[length:]
		}
	}
	return texts
}

// Rest returns all that is left, for another reader.
func (r *Reader) Rest() (rest []byte) {
	rest, r.rest = r.rest, nil
	return rest
}

// Ints reads what AppendInts added.
func (r *Reader) Ints(into ...*int) {
	if wide := Next[int64](r); r.Require(len(wide) == len(into), "header") {
		for i, n := range wide {
			*into[i] = int(n)
		}
	}
}

// Require notes a fault in the named part unless sound is true, and reports whether all is well so far.
func (r *Reader) Require(sound bool, part string) bool {
	if !sound && r.err == nil {
		r.err = frontier.Invalidf("the index has an unsound %s", part)
	}
	return r.err == nil
}

// RequireStarts checks offsets that cut total elements into so many lists.
func (r *Reader) RequireStarts(starts []int32, lists, total int, part string) bool {
	sound := len(starts) == lists+1 && lists >= 0 && starts[0] == 0 && int(starts[lists]) == total
	for i := 0; sound && i < lists; i++ {
		sound = starts[i] <= starts[i+1]
	}
	return r.Require(sound, part)
}

// RequireBelow checks that every index is from 0 up to limit.
func (r *Reader) RequireBelow(indexes []int32, limit int, part string) bool {
	var highest uint32
	for _, i := range indexes {
		highest = max(highest, uint32(i))
	}
	return r.Require(len(indexes) == 0 || int64(highest) < int64(limit), part)
}

// Close returns the first fault, which may be that something is left over.
func (r *Reader) Close() error {
	r.Require(len(r.rest) == 0, "end")
	return r.err
}
