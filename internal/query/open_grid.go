package query

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"

	"github.com/astar/astar/format/gridimage"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/format/matrix"
	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/format/textgrid"
	"github.com/astar/astar/format/tiled"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile"
)

// A GridFile is a grid and what else its file says about it.
type GridFile struct {
	Grid *grid.Grid
	index.Notes
}

// GridOptions settle what a file leaves open. Cells and Layer each suit one
// format, and are an error with any other.
type GridOptions struct {
	// Cells says what the numbers of a matrix mean.
	Cells grid.Cells
	// Layer names the layer of a Tiled map whose tiles are walls.
	Layer string
	// MaxCells, unless 0, bounds a compressed grid before it is expanded, with an ErrLimit.
	MaxCells int
}

// OpenGrid reads the grid in the named file, in any format, and gzipped or not.
// An error is an ErrInvalid that reads "FILE: line N: cause".
func OpenGrid(name string, o GridOptions) (GridFile, error) {
	if isIndex(name) {
		x, err := openIndex(name, GridKind, o != GridOptions{MaxCells: o.MaxCells})
		return GridFile{x.Grid, x.Notes}, err
	}
	file, err := textfile.Open(name)
	if err != nil {
		return GridFile{}, err
	}
	defer func() { _ = file.Close() }() // only read from
	return readGrid(name, file, o, tiled.Dir(filepath.Dir(name)))
}

// ReadGrid is [OpenGrid] for content that is already open and decompressed.
// The name serves to choose the format, and in messages. No file is opened, so
// a Tiled map has to embed its tilesets.
func ReadGrid(name string, r io.Reader, o GridOptions) (GridFile, error) {
	return readGrid(name, r, o, nil)
}

func readGrid(name string, r io.Reader, o GridOptions, files tiled.Opener) (GridFile, error) {
	content, head, err := withHead(r, gridHeadSize)
	if err != nil {
		return GridFile{}, textfile.InFile(name, err)
	}
	file, err := gridFormatOf(name, head, o.Cells).decode(content, o, files)
	switch {
	case errors.Is(err, grid.ErrAmbiguous):
		err = fmt.Errorf("%w; use --cells walls or --cells costs", err)
	case errors.Is(err, tiled.ErrAmbiguous):
		err = fmt.Errorf("%w; use --layer NAME for the one whose tiles or objects are walls, or --layer none", err)
	}
	if err != nil {
		return GridFile{}, textfile.InFile(name, err)
	}
	return file, nil
}

// A gridFormat is named as messages name it.
type gridFormat string

const (
	movingAIFormat gridFormat = "Moving AI map"
	textGridFormat gridFormat = "text grid"
	matrixFormat   gridFormat = "matrix"
	imageFormat    gridFormat = "PNG image"
	tiledFormat    gridFormat = "Tiled map"
)

func (f gridFormat) decode(r io.Reader, o GridOptions, files tiled.Opener) (file GridFile, err error) {
	if o.Layer != "" && f != tiledFormat {
		return file, fmt.Errorf("--layer applies to a Tiled map, and this is a %s", f)
	}
	if o.Cells != grid.CellsAuto && f != matrixFormat {
		return file, fmt.Errorf("--cells applies to a matrix of numbers, and this is a %s", f)
	}
	switch f {
	case movingAIFormat:
		file.Grid, err = movingai.Decode(r, movingai.Options{})
	case matrixFormat:
		file.Grid, err = matrix.Decode(r, matrix.Options{Cells: o.Cells})
	case imageFormat:
		file.Grid, err = gridimage.Decode(r, gridimage.Options{MaxCells: o.MaxCells})
	case textGridFormat:
		var m *textgrid.Map
		if m, err = textgrid.Decode(r); err == nil {
			file = GridFile{m.Grid, index.Notes{Start: m.Start, Goal: m.Goal}}
		}
	case tiledFormat:
		var m *tiled.Map
		if m, err = tiled.Decode(r, tiled.Options{Layer: o.Layer, Files: files, MaxCells: o.MaxCells}); err == nil {
			file = GridFile{m.Grid, index.Notes{Moves: m.Moves, Origin: m.Origin, Terrains: m.Terrains}}
		}
	}
	return file, err
}

// gridHeadSize is how much of a file decides its format: enough to see past a
// border of walls around the widest square map.
const gridHeadSize = 256 << 10

func gridFormatOf(name string, head []byte, cells grid.Cells) gridFormat {
	switch textfile.Ext(name) {
	case ".png":
		return imageFormat
	case ".tmx", ".tmj", ".tsx", ".tsj": // the decoder says that a tileset is no map
		return tiledFormat
	case ".csv", ".tsv", ".py":
		return matrixFormat
	}
	if startsWith(head, tiledStart) {
		return tiledFormat
	}
	if textfile.Ext(name) == ".json" {
		return matrixFormat
	}
	if bytes.HasPrefix(head, []byte("\x89PNG")) {
		return imageFormat
	}
	return textFormatOf(head, cells)
}

// tiledStart matches XML, or a JSON object with a key that a Tiled map has
// before its tiles, whether its keys are sorted or not.
const tiledStart = `(?s)\s*(<(\?xml|map\s|!)|\{.*"(layers|tilesets|orientation)"\s*:)`

// What a trimmed line says about its file.
var (
	movingAILine = regexp.MustCompile(`(?i)^(type|height|width)\s`)
	// costDigitsLine is a sound row of both a text grid and a matrix.
	costDigitsLine = regexp.MustCompile(`^([1-9]*|[1-9]( [1-9])*)$`)
	commentLine    = regexp.MustCompile(`^//|^#.*\pL\p{Ll}`)
	matrixLine     = regexp.MustCompile(`[,;\[{]|^(0|"|import\s|from\s)|^\d+$|^-?\d[-+.\deE]*(\s+-?\d[-+.\deE]*)+$`)
)

// textFormatOf goes by the first line that only one format could hold.
func textFormatOf(head []byte, cells grid.Cells) gridFormat {
	undecided := textGridFormat
	if cells != grid.CellsAuto {
		undecided = matrixFormat
	}
	for lines := textfile.NewLines(bytes.NewReader(head)); lines.Scan(); {
		switch line := bytes.TrimSpace(lines.Bytes()); {
		case costDigitsLine.Match(line):
		case commentLine.Match(line):
			undecided = matrixFormat // a text grid has no comments
		case movingAILine.Match(line):
			return movingAIFormat
		case matrixLine.Match(line):
			return matrixFormat
		default:
			return textGridFormat
		}
	}
	return undecided
}
