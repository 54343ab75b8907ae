package osm

// OSM XML, as the API, Overpass, JOSM and osmium write it.
// See https://wiki.openstreetmap.org/wiki/OSM_XML.

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

var (
	errChanges  = errors.New("the file lists changes, not a map: apply it to an extract with osmium apply-changes")
	errNotOSM   = errors.New("not an OpenStreetMap extract in PBF or XML")
	errLargeXML = fmt.Errorf("XML is read up to %d GiB: convert the file with osmium cat FILE -o FILE.osm.pbf", textfile.MaxSize>>30)
	errEnough   = errors.New("the rest of the file is not needed")
)

func (in *input) readXML(c *collector) error {
	nodesLeft := 0
	err := in.xmlPass(0, func(d *document) error {
		switch d.kind {
		case "node":
			nodesLeft++
		case "way", "relation":
			return d.addWayOrRelation(c)
		}
		return nil
	})
	if err != nil {
		return err
	}

	c.endWays()
	err = in.xmlPass(1, func(d *document) error {
		if nodesLeft == 0 {
			return errEnough
		}
		if d.kind != "node" {
			return nil
		}
		nodesLeft--
		return d.addNodeIfNeeded(c)
	})
	c.endNodes()
	return err
}

// xmlPass calls visit at the start of each child of <osm>.
func (in *input) xmlPass(pass int, visit func(*document) error) error {
	text, err := in.openText(pass)
	if err != nil {
		return err
	}
	d := &document{scanner: newScanner(text)}
	err = d.read(visit)
	switch {
	case err == nil, errors.Is(err, errEnough):
		return nil
	case errors.Is(err, errNotOSM):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errCutShort
	}
	return textfile.ReadError(d.line(), err)
}

func (in *input) openText(pass int) (text io.Reader, err error) {
	if _, err := in.file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	text = bufio.NewReaderSize(&watched{in, int64(pass) * in.size}, scanBuffer)
	switch {
	case in.startsWith("\x1f\x8b"):
		if text, err = gzip.NewReader(text); err != nil {
			return nil, fmt.Errorf("not a gzip file: %w", err)
		}
	case in.startsWith("BZh"):
		text = bzip2.NewReader(text)
	}
	if in.mostInflated() < textfile.MaxSize {
		return textfile.NewReader(&bounded{text, in.mostInflated(), errBomb}), nil
	}
	return textfile.NewReader(&bounded{text, textfile.MaxSize, errLargeXML}), nil
}

// bounded fails once its source has given more than it should.
type bounded struct {
	source io.Reader
	left   int64
	excess error
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.source.Read(p)
	if b.left -= int64(n); b.left < 0 {
		return 0, b.excess
	}
	return n, err
}

// watched reads the input, reports progress over both passes, and stops when
// the context ends.
type watched struct {
	*input
	bytesRead int64
}

func (w *watched) Read(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.file.Read(p)
	w.bytesRead += int64(n)
	w.progress.reach(readingShare * float64(w.bytesRead) / float64(2*w.size))
	return n, err
}

// A document is an XML file in the middle of a pass.
type document struct {
	*scanner
	// kind names the present child of <osm>, and unfinished says that its end is yet to come.
	kind       string
	unfinished bool
	element    element
}

func (d *document) read(visit func(*document) error) error {
	if err := d.readRoot(); err != nil {
		return err
	}
	for empty := d.closes; !empty; {
		if err := d.scan(); err != nil {
			return err
		}
		if !d.opens {
			break
		}
		if d.kind != string(d.name) {
			d.kind = string(d.name)
		}
		d.unfinished = !d.closes
		if err := visit(d); err != nil {
			return err
		}
		if err := d.finishChild(); err != nil {
			return err
		}
	}
	return d.readEnd()
}

func (d *document) readRoot() error {
	err := d.scan()
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, errLongMarkup) {
		return err
	}
	text := bytes.TrimSpace(d.buffer)
	switch root := string(d.name); {
	case root == "osm" && d.opens:
		return nil
	case root == "osmChange", root == "osmAugmentedDiff":
		return errChanges
	case bytes.HasPrefix(text, []byte("{")):
		return fmt.Errorf("%w, but JSON: from Overpass, ask for [out:xml]", errNotOSM)
	case bytes.Contains(text[:min(len(text), 32)], []byte("OSMHeader")):
		return fmt.Errorf("%w, but a PBF file that was compressed again: unpack it", errNotOSM)
	case root != "" && len(bytes.TrimSpace(d.text)) == 0:
		return fmt.Errorf("%w: it begins with %.40q, not <osm>", errNotOSM, "<"+root+">")
	}
	return errNotOSM
}

// readEnd reads to the end, which is where a compressed file has its checksum.
func (d *document) readEnd() error {
	if string(d.name) != "osm" {
		return d.mismatch("osm")
	}
	switch err := d.scan(); {
	case err == nil:
		return errors.New("more follows </osm>: join extracts with osmium merge")
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}

func (d *document) mismatch(open string) error {
	return fmt.Errorf("not well-formed XML: %.40q is closed by %.40q", "<"+open+">", "</"+string(d.name)+">")
}

// finishChild skips what visit has left, unless that shows the file to be no whole map.
func (d *document) finishChild() error {
	if err := d.eachPart(func() error { return nil }); err != nil {
		return err
	}
	switch d.kind {
	case "action":
		return errChanges
	case "remark", "error":
		if text := bytes.TrimSpace(d.text); d.kind == "error" || bytes.Contains(text, []byte("error")) {
			return fmt.Errorf("the server did not send the whole map: %.200q", text)
		}
	}
	return nil
}

// eachPart reads on to the end of the present child of <osm>, and calls visit
// at the start of each of its own children.
func (d *document) eachPart(visit func() error) error {
	for depth := 0; d.unfinished; {
		if err := d.scan(); err != nil {
			return err
		}
		if d.opens && depth == 0 {
			if err := visit(); err != nil {
				return err
			}
		}
		if !d.closes {
			depth++
		} else if !d.opens {
			depth--
		}
		if d.unfinished = depth >= 0; !d.unfinished && string(d.name) != d.kind {
			return d.mismatch(d.kind)
		}
	}
	return nil
}

func (d *document) addWayOrRelation(c *collector) error {
	e := &d.element
	if err := d.readElement(); err != nil {
		return err
	}
	switch {
	case e.deleted:
	case d.kind == "way" && c.Wants(e.tags):
		c.AddWay(road.Way{ID: e.id, Nodes: e.nodes, Tags: e.tags})
		c.onWays = append(c.onWays, e.places...)
	case d.kind == "relation" && isRestriction(e.tags):
		c.AddRelation(road.Relation{ID: e.id, Members: e.members, Tags: e.tags})
	}
	return nil
}

func (d *document) addNodeIfNeeded(c *collector) error {
	id, err := d.integer("id")
	if _, needed := c.needed.find(id); err != nil || !needed {
		return err
	}
	e := &d.element
	if err := d.readElement(); err != nil || e.deleted {
		return err
	}
	if len(e.places) == 0 {
		return fmt.Errorf("node %d has no lat and lon", id)
	}
	c.addNode(road.Node{ID: id, Point: e.places[0].Point, Tags: e.tags})
	return nil
}
