// Package osm reads the streets of an OpenStreetMap extract, in PBF or XML.
//
// Most of an extract is buildings and land, so it is read in two passes: first
// the ways that a profile can use, then only their nodes. The elements may come
// in any order, and nodes may be missing, as they are in a clipped extract.
package osm

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/road"
)

// builder is the part of [road.Builder] that takes elements.
type builder interface {
	Wants(road.Tags) bool
	AddWay(road.Way)
	AddRelation(road.Relation)
	NeededNodes() []int64
	AddNode(road.Node)
}

var (
	errHistory  = errors.New("the file holds the map's history: take its present state with osmium time-filter")
	errCutShort = errors.New("the file is cut short: was its download complete?")
	errPipe     = errors.New("an extract is read twice, so it must be a file and not a pipe")
	errNoNodes  = errors.New("the file has ways but none of their nodes: from Overpass, ask for (._;>;); before out, or for out geom")
)

// read fills a builder from r. It asks for a fresh one if it has to start over;
// the last one holds the map.
func read(ctx context.Context, r io.ReadSeeker, progress *meter, fresh func() (builder, error)) error {
	in := &input{ctx: ctx, file: r, progress: progress}
	attempt := func() error {
		b, err := fresh()
		if err != nil {
			return err
		}
		c := &collector{builder: b}
		if err := in.readByContent(c); err != nil {
			return err
		}
		return c.checkHasNodes()
	}
	err := attempt()
	if in.unsorted = errors.Is(err, errUnsorted); in.unsorted {
		err = attempt()
	}
	switch {
	case ctx.Err() != nil:
		return frontier.Canceled(ctx.Err())
	case err != nil:
		return frontier.Invalid(err)
	}
	return nil
}

// input is a file that can be read more than once.
type input struct {
	ctx      context.Context
	file     io.ReadSeeker
	size     int64
	head     []byte // the first few bytes
	unsorted bool   // known to have ways before nodes
	progress *meter
}

func (in *input) readHead() (err error) {
	if in.size, err = in.file.Seek(0, io.SeekEnd); err != nil {
		return errPipe
	}
	in.head = make([]byte, min(in.size, 32))
	return in.readAt(in.head, 0)
}

func (in *input) readAt(p []byte, offset int64) error {
	if _, err := in.file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := io.ReadFull(in.file, p)
	return err
}

func (in *input) startsWith(magic string) bool { return bytes.HasPrefix(in.head, []byte(magic)) }

func (in *input) readByContent(c *collector) error {
	switch err := in.readHead(); {
	case err != nil:
		return err
	case in.size == 0:
		return errors.New("the file is empty")
	case in.startsWith("\x00\x00") && bytes.Contains(in.head, []byte("OSM")):
		return in.readPBF(c)
	case in.startsWith("\xff\xe0\x04o5"):
		return errors.New("the o5m format is not read: convert the file with osmium cat FILE -o FILE.osm.pbf")
	case in.startsWith("PK\x03\x04"):
		return errors.New("the file is a zip archive: unpack it, or download the extract as .osm.pbf")
	}
	return in.readXML(c)
}

// A meter reports progress in thousandths. It never goes back.
type meter struct {
	report func(done, total int)
	done   int
}

func (m *meter) reach(share float64) {
	const total = 1000
	if done := int(share * total); m.report != nil && done > m.done {
		m.done = done
		m.report(done, total)
	}
}

// readingShare is the part of an import that comes before building the network.
const readingShare = 0.8
