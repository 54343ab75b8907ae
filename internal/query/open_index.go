package query

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// isIndex reports whether a file is an index, by its name or by how it begins.
func isIndex(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".astar") || BeginsAsIndex(name)
}

// BeginsAsIndex reports whether a file has an index's first bytes.
func BeginsAsIndex(name string) bool {
	if !isRegular(name) {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // only read from
	head, _ := io.ReadAll(io.LimitReader(file, int64(len(index.Magic))))
	return string(head) == index.Magic
}

// isRegular reports whether a file may be looked into, which would use up a pipe.
func isRegular(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// openIndex reads an index in place of a source of the wanted kind.
func openIndex(name string, want Kind, hasReadingOptions bool) (index.Index, error) {
	x, err := index.Open(name)
	switch {
	case err != nil:
		return x, err
	case hasReadingOptions:
		err = frontier.Invalidf("this is an index, so flags for reading its source belong with astar prepare")
	case KindOfIndex(x) != want:
		err = frontier.Invalidf("this is a %s index: use astar %[1]s", KindOfIndex(x))
	default:
		return x, nil
	}
	return x, textfile.InFile(name, err)
}

// KindOfIndex returns the kind of map that an index holds.
func KindOfIndex(x index.Index) Kind {
	switch {
	case x.Grid != nil:
		return GridKind
	case x.Road != nil:
		return RoadKind
	}
	return GraphKind
}
