package dimacs

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// A fileKind is the syntax of a .gr or a .co file: comments, a header whose last
// count is that of the records, and the records.
type fileKind struct {
	header, record string // as patterns, with capitals for the numbers
	records        string // what the records are called
}

// read hands the header's counts to begin, and each record to add.
func (k fileKind) read(r io.Reader, begin func(counts []int) error, add func(*fields) error) error {
	lines := textfile.NewLines(r)
	promised, found := -1, 0
	f := new(fields)
	for lines.Scan() {
		*f = fields{rest: lines.Bytes(), pattern: k.record}
		var err error
		switch tag := f.next(); {
		case len(tag) == 0 || lower(tag[0]) == 'c' || tag[0] == '#':
		case promised < 0:
			var counts []int
			if counts, err = k.readHeader(lines.Bytes()); err == nil {
				promised, err = counts[len(counts)-1], begin(counts)
			}
		case len(tag) > 1 || lower(tag[0]) != k.record[0]:
			err = mismatch(k.record, lines.Bytes())
		case found == promised:
			err = fmt.Errorf("there are more %s than the %d that the header gives", k.records, promised)
		default:
			found, err = found+1, add(f)
		}
		if err != nil {
			return lines.Errorf("%w", err)
		}
	}
	switch {
	case lines.Err() != nil:
		return lines.Err()
	case promised < 0:
		return frontier.Invalidf("the file has no header %q", k.header)
	case found < promised:
		return lines.Errorf("the file is cut short: it has %d of the %d %s that the header gives", found, promised, k.records)
	}
	return nil
}

func (k fileKind) readHeader(line []byte) (counts []int, err error) {
	f := fields{rest: line}
	for want := range strings.FieldsSeq(k.header) {
		word := string(f.next())
		if want == strings.ToUpper(want) {
			count, err := strconv.Atoi(word)
			if err != nil || count < 0 {
				return nil, mismatch(k.header, line)
			}
			counts = append(counts, count)
		} else if !strings.EqualFold(word, want) {
			return nil, mismatch(k.header, line)
		}
	}
	if len(f.next()) > 0 {
		return nil, mismatch(k.header, line)
	}
	return counts, nil
}

func mismatch(pattern string, found []byte) error {
	return fmt.Errorf("want %q, found %s", pattern, textfile.Quote(bytes.TrimSpace(found)))
}

// lower returns a letter in lower case.
func lower(letter byte) byte { return letter | 0x20 }
