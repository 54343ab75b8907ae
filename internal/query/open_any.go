package query

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/internal/textfile"
)

// Kind is a kind of map, named as its command is.
type Kind string

// The kinds of map.
const (
	GridKind  Kind = "grid"
	GraphKind Kind = "graph"
	RoadKind  Kind = "road"
	RobotKind Kind = "robot"
)

// OpenGridOrGraph reads a file as the given kind or, if that is "", as the only one that it can be.
func OpenGridOrGraph(name string, kind Kind, asGrid GridOptions, asGraph GraphOptions) (index.Index, error) {
	switch kind {
	case GridKind:
		file, err := OpenGrid(name, asGrid)
		return index.Index{Grid: file.Grid, Notes: file.Notes}, err
	case GraphKind:
		file, err := OpenGraph(name, asGraph)
		return index.Index{Named: file.Named, Numbered: file.Numbered}, err
	}
	grid, gridErr := OpenGridOrGraph(name, GridKind, asGrid, asGraph)
	graph, graphErr := OpenGridOrGraph(name, GraphKind, asGrid, asGraph)
	switch {
	case gridErr == nil && graphErr == nil:
		return index.Index{}, fmt.Errorf("%s could be a grid or a graph: give --as grid or --as graph", name)
	case gridErr == nil:
		return grid, nil
	case graphErr == nil || graphErr.Error() == gridErr.Error():
		return graph, graphErr
	}
	return index.Index{}, fmt.Errorf("as a grid, %w; as a graph, %w", gridErr, graphErr)
}

// withHead returns the first bytes of r, as text, and a reader that still has them.
func withHead(r io.Reader, size int) (content io.Reader, head []byte, err error) {
	buffered := bufio.NewReaderSize(r, size)
	if head, err = buffered.Peek(size); err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, err
	}
	head, err = textfile.ReadAll(bytes.NewReader(head))
	return buffered, head, err
}

// startsWith compiles its pattern only now, so that a file with a telling name does not pay for it.
func startsWith(head []byte, pattern string) bool {
	return regexp.MustCompile("^" + pattern).Match(head)
}
