package grid

import (
	"context"
	"image"
	"math"

	"github.com/astar/astar/internal/frontier"
)

// Find returns a cheapest path between two cells, under [Moves8].
func (g *Grid) Find(ctx context.Context, from, to image.Point) (Result, error) {
	return g.FindWith(ctx, from, to, Options{})
}

// FindWith is [Grid.Find] with options.
func (g *Grid) FindWith(ctx context.Context, from, to image.Point, options Options) (Result, error) {
	return g.FindAny(ctx, from, []image.Point{to}, options)
}

// FindAny returns a cheapest path to the nearest of the goals.
func (g *Grid) FindAny(ctx context.Context, from image.Point, goals []image.Point, options Options) (Result, error) {
	s := g.borrowSearcher()
	defer g.searchers.Put(s)
	s.start(from, goals, &options, true)
	s.Step(ctx, math.MaxInt)
	result, err := s.Result()
	return result.Clone(), err
}

// FieldFrom returns the cost from the nearest source to every cell. With a
// limit on cost it is a unit's movement range, and takes time only for that.
func (g *Grid) FieldFrom(ctx context.Context, sources []image.Point, options Options) (*Field, error) {
	return g.findField(ctx, sources, &options, false)
}

// FieldTo returns the cost from every cell to the nearest goal: a flow field,
// along which any number of units can follow [Field.Next].
func (g *Grid) FieldTo(ctx context.Context, goals []image.Point, options Options) (*Field, error) {
	return g.findField(ctx, goals, &options, true)
}

func (g *Grid) findField(ctx context.Context, sources []image.Point, options *Options, inward bool) (*Field, error) {
	s := g.borrowSearcher()
	defer g.searchers.Put(s)
	s.startField(sources, options, inward)
	s.Step(ctx, math.MaxInt)
	field, err := s.Field()
	s.ownField = nil // the caller keeps it
	return field, err
}

// PathCost walks a path that these options gave, or the rest of one, and returns
// what it costs now. If an edit or another unit is in its way, the error is
// [ErrBlocked]. It takes about ten nanoseconds a cell.
func (g *Grid) PathCost(path []image.Point, options Options) (float64, error) {
	if len(path) == 0 {
		return 0, frontier.Invalidf("the path is empty")
	}
	s := g.borrowSearcher()
	defer g.searchers.Put(s)
	if err := s.configure(g, &options); err != nil {
		return 0, err
	}
	s.starts = append(s.starts[:0], path[0])
	if err := s.block(); err != nil {
		return 0, err
	}
	if s.AnyAngle {
		return s.walkCorners(path)
	}
	return s.walk(path)
}

// Connected reports whether steps of these moves can lead from one cell to
// another. It takes no search, but after an edit that built a wall it labels the map anew.
func (g *Grid) Connected(a, b image.Point, moves Moves) bool {
	r, err := moves.rule()
	if err != nil || g.Cost(a) == Wall || g.Cost(b) == Wall {
		return false
	}
	parts := g.refreshComponents(r)
	return parts.of(a) == parts.of(b)
}

func (g *Grid) borrowSearcher() *Searcher {
	if s, ok := g.searchers.Get().(*Searcher); ok {
		return s
	}
	return g.NewSearcher()
}

// Check returns the error that these options would give in any search of the grid.
func (g *Grid) Check(options Options) error { return new(query).configure(g, &options) }

// Warm builds now the tables that searches with these options would build
// later, which takes up to 50 ms for a million cells. It is never needed for a
// right answer. Call it behind a loading screen, or after an edit if searches
// that run side by side must always pick the same one of equally cheap paths.
func (g *Grid) Warm(options Options) error {
	var q query
	if err := q.configure(g, &options); err != nil {
		return err
	}
	q.grid.refreshComponents(q.rule)
	if q.AnyAngle {
		q.grid.outlineFor()
	} else if q.canJump() {
		q.cornerGraph(true)
	}
	return nil
}
