package osm

// Reading protocol buffers in place, without generated types.

import (
	"errors"
	"iter"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

var errDamaged = errors.New("the data is damaged")

// A wire reads messages and keeps the first fault, so that loops need not check.
type wire struct{ err error }

func (w *wire) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// A field has bytes or a value, by its type.
type field struct {
	number protowire.Number
	value  uint64
	// bytes hold a number in its encoded form, so that a lone one reads as a packed list.
	bytes []byte
}

func (w *wire) fields(message []byte) iter.Seq[field] {
	return func(yield func(field) bool) {
		for rest := message; len(rest) > 0; {
			var f field
			if f, rest = w.nextField(rest); w.err != nil || !yield(f) {
				return
			}
		}
	}
}

func (w *wire) nextField(message []byte) (f field, rest []byte) {
	number, kind, n := protowire.ConsumeTag(message)
	if n >= 0 {
		f.number, message = number, message[n:]
		switch kind {
		case protowire.BytesType:
			f.bytes, n = protowire.ConsumeBytes(message)
		case protowire.VarintType:
			f.value, n = protowire.ConsumeVarint(message)
			f.bytes = message[:max(n, 0)]
		default:
			n = protowire.ConsumeFieldValue(number, kind, message)
		}
	}
	if n < 0 {
		w.fail(errDamaged)
		return f, nil
	}
	return f, message[n:]
}

// A record is a message's fields by their number. Those of a node, a way and a
// relation all fit.
type record [11][]byte

func (w *wire) split(message []byte, r *record) {
	*r = record{}
	for f := range w.fields(message) {
		if int(f.number) >= len(r) {
			continue
		}
		if r[f.number] != nil { // a list may come in parts
			r[f.number] = append(r[f.number], f.bytes...)
		} else {
			r[f.number] = slices.Clip(f.bytes) // so that appending copies
		}
	}
}

// unsigned takes the first number off a packed list.
func (w *wire) unsigned(list *[]byte) uint64 {
	value, n := protowire.ConsumeVarint(*list)
	if n < 0 {
		w.fail(errDamaged)
		n = len(*list)
	}
	*list = (*list)[n:]
	return value
}

func (w *wire) signed(list *[]byte) int64 { return protowire.DecodeZigZag(w.unsigned(list)) }

// appendSums appends the running sums of a packed list of signed differences.
func (w *wire) appendSums(sums []int64, list []byte) []int64 {
	var sum int64
	for len(list) > 0 {
		value, n := uint64(list[0]), 1
		if value >= 0x80 { // ConsumeVarint does not inline
			if value, n = protowire.ConsumeVarint(list); n < 0 {
				w.fail(errDamaged)
				break
			}
		}
		sum += protowire.DecodeZigZag(value)
		sums, list = append(sums, sum), list[n:]
	}
	return sums
}
