// Package slc reads collections of Sokoban levels in the XML format .slc:
//
//	<SokobanLevels><LevelCollection>
//	  <Level Id="First steps"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
//	</LevelCollection></SokobanLevels>
package slc

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/astar/astar/format/internal/levels"
	"github.com/astar/astar/format/internal/xmlfile"
	"github.com/astar/astar/format/xsb"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/puzzle/sokoban"
)

// Decode returns a collection's levels in order, each with its Id as its Title.
// A malformed level keeps its place, with the cause in its Err. The error, an
// astar.ErrInvalid, is for input that is not XML or holds no level.
func Decode(r io.Reader) ([]xsb.Entry, error) {
	d := decoder{xml: xmlfile.NewReader(textfile.Limit(r, levels.MaxSize))}
	var err error
	for err == nil {
		if err = d.xml.Next(); err == nil {
			err = d.readElement()
		}
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, textfile.ReadError(d.xml.Line(), err)
	case len(d.entries) == 0:
		return nil, frontier.Invalidf("the file holds no <Level>")
	}
	return d.entries, nil
}

type decoder struct {
	xml     *xmlfile.Reader
	levels  levels.Collection
	entries []xsb.Entry
}

// readElement reads a <Level>, or else the levels within, however deep.
func (d *decoder) readElement() error {
	if string(d.xml.Name()) != "level" {
		return d.xml.Children(d.readElement)
	}
	id, err := d.xml.Attribute("id")
	if err != nil {
		return err
	}
	e := xsb.Entry{Number: len(d.entries) + 1, Line: d.xml.Line()}
	e.Title, _ = xmlfile.Unescape(bytes.ToValidUTF8(id, []byte("\uFFFD"))) // no title is worth refusing a level
	var rows []string
	err = d.xml.Children(func() error {
		if string(d.xml.Name()) != "l" || len(rows) > sokoban.MaxSide { // one more is enough to refuse it
			return nil
		}
		row, err := d.xml.Content(nil)
		rows = append(rows, row)
		return err
	})
	e.Level, e.Err = d.levels.Read(rows, e.Number, e.Line)
	d.entries = append(d.entries, e)
	return cmp.Or(err, d.levels.Err())
}
