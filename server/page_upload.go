package server

// Reading a map file that the user opens in the page.

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/format/tiled"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/internal/textfile"
)

// mostInflation is how many times [Limits.BodyBytes] a gzipped upload may hold.
const mostInflation = 4

// readUpload answers with the grid in the body or, if the file leaves something
// open, with a question for the user. The name only tells the format.
func (s *Server) readUpload(c *call) error {
	given := c.request.URL.Query()
	file, err := s.decodeUpload(given.Get("name"), c.body, query.GridOptions{
		Cells: grid.Cells(given.Get("cells")), Layer: given.Get("layer"), MaxCells: s.mostPageCells(),
	})
	for option, ambiguity := range map[string]error{"cells": grid.ErrAmbiguous, "layer": tiled.ErrAmbiguous} {
		if errors.Is(err, ambiguity) {
			question, _, _ := strings.Cut(err.Error(), "; use --") // the page has no flags
			c.beginPacket(query.NewObject(nil).Text("ask", option).Text("question", question))
			return nil
		}
	}
	if err != nil {
		return err
	}
	return s.sendGrid(c, file)
}

func (s *Server) decodeUpload(name string, content []byte, options query.GridOptions) (file query.GridFile, err error) {
	if bytes.HasPrefix(content, []byte("\x1f\x8b")) {
		if content, err = inflate(content, mostInflation*s.limits.BodyBytes); err != nil {
			return file, textfile.InFile(name, err)
		}
	}
	if bytes.HasPrefix(content, []byte(index.Magic)) {
		x, err := index.Decode(bytes.Clone(content))
		if err == nil && x.Grid == nil {
			err = errors.New("this index holds no grid")
		}
		if err != nil {
			return file, textfile.InFile(name, err)
		}
		return query.GridFile{Grid: x.Grid, Notes: x.Notes}, nil
	}
	return query.ReadGrid(name, bytes.NewReader(content), options)
}

func inflate(zipped []byte, most int64) ([]byte, error) {
	r, err := textfile.Gunzip(bytes.NewReader(zipped))
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(r, most+1))
	if int64(len(content)) > most {
		return nil, tooMuch("it unpacks to more than the server's limit of %d bytes", most)
	}
	return content, err
}
