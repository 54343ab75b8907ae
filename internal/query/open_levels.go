package query

import (
	"io"

	"github.com/astar/astar/format/slc"
	"github.com/astar/astar/format/xsb"
	"github.com/astar/astar/internal/textfile"
)

// An Entry is one level of a Sokoban collection, or the reason why it is malformed.
type Entry = xsb.Entry

// OpenLevels reads the Sokoban levels in the named file, as text or XML, and
// gzipped or not. The error is an ErrInvalid that reads "FILE: cause", and a
// malformed entry's is one that reads "FILE: level N (line L): cause".
func OpenLevels(name string) ([]Entry, error) {
	entries, err := textfile.DecodeFile(name, func(r io.Reader) ([]Entry, error) {
		content, head, err := withHead(r, 1<<10)
		switch {
		case err != nil:
			return nil, err
		case textfile.Ext(name) == ".slc" || startsWith(head, `\s*<(\?xml|!--|SokobanLevels|Level)`):
			return slc.Decode(content)
		}
		return xsb.Decode(content)
	})
	for i, e := range entries {
		if e.Err != nil {
			entries[i].Err = textfile.InFile(name, e.Err)
		}
	}
	return entries, err
}
