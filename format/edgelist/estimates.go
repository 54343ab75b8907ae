package edgelist

import (
	"fmt"
	"io"
	"math"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

var (
	estimateNames = column.Vocabulary{Words: "h estimate heuristic", Suffixes: "value"}
	vertexNames   = column.Vocabulary{Words: "id name state " + column.VertexWords, Suffixes: "id name"}
)

// DecodeEstimates reads a heuristic as rows of a vertex and its estimate, with
// an optional header. A wider table needs a header with "vertex" and "h". A
// vertex may be repeated only with the same estimate.
func DecodeEstimates(r io.Reader) (map[string]float64, error) {
	t, err := readTable(r, "estimates", func(row []column.Column) bool {
		return len(vertexNames.In(row)) > 0 && len(estimateNames.In(row)) > 0
	})
	if err != nil {
		return nil, err
	}
	vertexColumn, estimateColumn, err := chooseEstimateColumns(t.columns)
	if err != nil {
		return nil, textfile.Errorf(t.firstLine, "%w", err)
	}
	values, estimates := t.numbers(estimateColumn, "estimate"), map[string]float64{}
	err = t.each(func(r record) error {
		vertex, err := r.name(vertexColumn)
		if err != nil {
			return err
		}
		h, err := values.read(r)
		if err != nil {
			return err
		}
		if h < 0 || math.IsNaN(h) || math.IsInf(h, 0) {
			return fmt.Errorf("the estimate of %s is %v; it must be finite and not negative", textfile.Quote(vertex), h)
		}
		if earlier, ok := estimates[vertex]; ok && earlier != h {
			return fmt.Errorf("%s has two estimates, %v and %v", textfile.Quote(vertex), earlier, h)
		}
		estimates[vertex] = h
		return nil
	})
	if err != nil {
		return nil, err
	}
	return estimates, nil
}

func chooseEstimateColumns(columns []column.Column) (vertex, estimate column.Column, err error) {
	vertices, estimates := vertexNames.In(columns), estimateNames.In(columns)
	switch {
	case len(vertices) == 1 && len(estimates) == 1:
		return vertices[0], estimates[0], nil
	case len(columns) == 2:
		return columns[0], columns[1], nil
	}
	return vertex, estimate, fmt.Errorf(`want two columns, or a header with "vertex" and "h"; the columns are %s`, column.List(columns))
}
