package osm

import (
	"context"
	"io"

	"github.com/astar/astar/road"
)

// Decode reads the network that a profile can use. It tells PBF from XML, which
// may be compressed with gzip or bzip2, by the content of r, and reads r from
// its start. It calls progress, unless that is nil, as done rises to total.
//
// Its errors are astar.ErrInvalid, or astar.ErrCanceled when ctx ends.
func Decode(ctx context.Context, r io.ReadSeeker, profile road.Profile, progress func(done, total int)) (*road.Network, error) {
	var b *road.Builder
	m := &meter{report: progress}
	err := read(ctx, r, m, func() (_ builder, err error) {
		b, err = road.NewBuilder(profile)
		return b, err
	})
	if err != nil {
		return nil, err
	}
	network, err := b.Build(ctx)
	if err == nil {
		m.reach(1)
	}
	return network, err
}
