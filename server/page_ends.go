package server

// Choosing the ends for a map whose file marks none, so that the page has a search to show.

import (
	"context"
	"image"
	"net/http"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
)

// chooseEnds returns the ends that a file marks. For those that it does not, it
// picks cells that are far apart and have a path between them.
func chooseEnds(ctx context.Context, file query.GridFile) (from, to image.Point, err error) {
	s := survey{file.Grid.NewSearcher(), file}
	switch {
	case file.Start != nil && file.Goal != nil:
		return *file.Start, *file.Goal, nil
	case file.Goal != nil:
		_, from, err = s.spread(ctx, *file.Goal)
		return from, *file.Goal, err
	case file.Start != nil:
		from = *file.Start
	default:
		from, err = s.outInLargestPart(ctx)
	}
	if err == nil {
		_, to, err = s.spread(ctx, from)
	}
	return from, to, err
}

type survey struct {
	searcher *grid.Searcher
	query.GridFile
}

// spread returns the cells that a source reaches, and one that is nine tenths of
// the way to the farthest, which would itself be in some corner.
func (s survey) spread(ctx context.Context, source image.Point) (field *grid.Field, far image.Point, err error) {
	s.searcher.StartFieldFrom([]image.Point{source}, grid.Options{Moves: s.Moves})
	s.searcher.Step(ctx, grid.MaxCells)
	if field, err = s.searcher.Field(); err != nil {
		return nil, source, err
	}
	var greatest float64
	for _, cost := range field.Cells() {
		greatest = max(greatest, cost)
	}
	least := greatest
	for p, cost := range field.Cells() {
		if cost >= 0.9*greatest && cost <= least {
			far, least = p, cost
		}
	}
	return field, far, nil
}

// mostParts bounds the search for the largest, since each costs a pass over the map.
const mostParts = 16

// outInLargestPart returns an outlying cell of the largest part of the floor that
// holds together. It tries cells all over the map, so it is likely to meet that early.
func (s survey) outInLargestPart(ctx context.Context) (best image.Point, err error) {
	width := s.Grid.Bounds().Dx()
	unseen, left := make([]bool, width*s.Grid.Bounds().Dy()), 0
	for i := range unseen {
		if unseen[i] = s.Grid.Cost(image.Pt(i%width, i/width)) != grid.Wall; unseen[i] {
			left++
		}
	}
	if left == 0 {
		return best, refuse(http.StatusBadRequest, "the map is all walls")
	}
	const stride = 1_000_000_007 // a prime, so that it comes to every cell
	// Once a part outnumbers the floor that is left, no other can be larger.
	for i, parts, most := 0, 0, 0; most < left && parts < mostParts; i = (i + stride) % len(unseen) {
		if !unseen[i] {
			continue
		}
		field, far, err := s.spread(ctx, image.Pt(i%width, i/width))
		if err != nil {
			return best, err
		}
		count := 0
		for p := range field.Cells() {
			unseen[p.Y*width+p.X], count = false, count+1
		}
		if left, parts = left-count, parts+1; count > most {
			best, most = far, count
		}
	}
	return best, nil
}
