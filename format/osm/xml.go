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
	"strings"

	"github.com/astar/astar/format/internal/xmlfile"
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
	d := &document{Reader: xmlfile.NewReader(text)}
	err = d.read(visit)
	switch {
	case err == nil, errors.Is(err, errEnough):
		return nil
	case errors.Is(err, errNotOSM):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errCutShort
	}
	return textfile.ReadError(d.Line(), err)
}

func (in *input) openText(pass int) (text io.Reader, err error) {
	if _, err := in.file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	text = bufio.NewReaderSize(&watched{in, int64(pass) * in.size}, 128<<10)
	switch {
	case in.startsWith("\x1f\x8b"):
		return textfile.Inflate(text, textfile.Gunzip)
	case in.startsWith("BZh"):
		return textfile.Inflate(text, func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil })
	case in.size > textfile.MaxSize:
		return nil, errLargeXML
	}
	return text, nil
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
	*xmlfile.Reader
	kind    string // the name of the present child of <osm>
	element element
}

func (d *document) read(visit func(*document) error) error {
	if err := d.readRoot(); err != nil {
		return err
	}
	err := d.Children(func() error {
		if d.kind != string(d.Name()) {
			d.kind = string(d.Name())
		}
		if err := d.checkIsWhole(); err != nil {
			return err
		}
		return visit(d)
	})
	if err != nil {
		return err
	}
	// The end is where a compressed file has its checksum.
	if err = d.Next(); err == nil {
		return errors.New("more follows </osm>: join extracts with osmium merge")
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (d *document) readRoot() error {
	err := d.Next()
	head := bytes.TrimSpace(d.Head())
	switch root := string(d.Name()); {
	case root == "osm" && err == nil:
		return nil
	case root == "osmchange", root == "osmaugmenteddiff":
		return errChanges
	case bytes.HasPrefix(head, []byte("{")):
		return fmt.Errorf("%w, but JSON: from Overpass, ask for [out:xml]", errNotOSM)
	case bytes.Contains(head[:min(len(head), 32)], []byte("OSMHeader")):
		return fmt.Errorf("%w, but a PBF file that was compressed again: unpack it", errNotOSM)
	case len(head) > 0 && head[0] != '<', errors.Is(err, io.EOF):
		return errNotOSM
	case err != nil:
		return err
	default:
		return fmt.Errorf("%w: it begins with %.40q, not <osm>", errNotOSM, "<"+root+">")
	}
}

// checkIsWhole refuses the children of <osm> that show the file to be no whole map.
func (d *document) checkIsWhole() error {
	switch d.kind {
	case "action":
		return errChanges
	case "remark", "error":
		text, err := d.Content(nil)
		if err == nil && (d.kind == "error" || strings.Contains(text, "error")) {
			err = fmt.Errorf("the server did not send the whole map: %.200q", strings.TrimSpace(text))
		}
		return err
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
	id, err := d.id()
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
