package tiled

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/astar/astar/internal/textfile"
)

// maxLibraryBytes bounds all of a map's tileset and template files together.
const maxLibraryBytes = 64 << 20

// An Opener opens a tileset or a template by its path, which has forward
// slashes, is usually relative to the map, and may start with "../".
type Opener func(source string) (io.ReadCloser, error)

// Dir opens the files of a map that is in the directory dir. They may be
// anywhere on the disk; for a map from a stranger, use [FS].
func Dir(dir string) Opener {
	return func(source string) (io.ReadCloser, error) {
		name, err := textfile.Resolve(dir, source)
		if err != nil {
			return nil, err
		}
		return os.Open(name)
	}
}

// FS opens the files of a map that is in the directory dir of files.
func FS(files fs.FS, dir string) Opener {
	return func(source string) (io.ReadCloser, error) { return files.Open(path.Join(dir, source)) }
}

// A library reads the files that a map refers to, each of them once.
type library struct {
	open      Opener
	budget    io.LimitedReader
	tilesets  map[string]*tileset
	templates map[string]*object
}

func newLibrary(open Opener) *library {
	return &library{open, io.LimitedReader{N: maxLibraryBytes}, map[string]*tileset{}, map[string]*object{}}
}

func (files *library) tileset(source string) (*tileset, error) {
	if set, ok := files.tilesets[source]; ok {
		return set, nil
	}
	set, err := readFile[tileset](files, source, "embed the tileset in the map", ".tsx", ".tsj")
	if err != nil {
		return nil, err
	}
	if set.kind() != "tileset" {
		return nil, errors.New("not a Tiled tileset")
	}
	set.prepare()
	files.tilesets[source] = set
	return set, nil
}

// template returns the object in a template file.
func (files *library) template(source string) (*object, error) {
	if o, ok := files.templates[source]; ok {
		return o, nil
	}
	t, err := readFile[template](files, source, "detach the object from its template", ".tx", ".tj")
	if err != nil {
		return nil, err
	}
	if t.Object == nil {
		return nil, errors.New("not a Tiled template")
	}
	var sets tilesets
	if set := t.Tileset; set != nil {
		if set.Source != "" && !path.IsAbs(set.Source) && !filepath.IsAbs(set.Source) {
			set.Source = path.Join(path.Dir(source), set.Source)
		}
		if sets, err = loadTilesets(tilesets{*set}, files); err != nil {
			return nil, err
		}
	}
	if err := t.Object.prepare(sets); err != nil {
		return nil, err
	}
	files.templates[source] = t.Object
	return t.Object, nil
}

// readFile suggests the remedy if there is no way to open files.
func readFile[T tileset | template](files *library, source, remedy, xmlSuffix, jsonSuffix string) (*T, error) {
	if !slices.Contains([]string{xmlSuffix, jsonSuffix, ".xml", ".json"}, strings.ToLower(path.Ext(source))) {
		return nil, fmt.Errorf("the name must end in %s, %s, .xml or .json", xmlSuffix, jsonSuffix)
	}
	if files.open == nil {
		return nil, fmt.Errorf("other files cannot be read here; %s", remedy)
	}
	file, err := files.open(source)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	files.budget.R = file
	v, err := unmarshal[T](&files.budget)
	if files.budget.N == 0 {
		return nil, fmt.Errorf("the tilesets and templates are larger than the limit of %d MiB", maxLibraryBytes>>20)
	}
	return v, err
}
