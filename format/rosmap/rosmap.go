// Package rosmap reads the maps of ROS's map_server: a YAML file that names a
// PGM or PNG image. Keep-out masks have the same form.
//
// Every error is an astar.ErrInvalid.
package rosmap

import (
	"io"
	"path/filepath"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// Open reads a YAML file and its image. Either may be gzipped.
func Open(name string) (*robot.Map, error) {
	metadata, err := OpenMetadata(name)
	if err != nil {
		return nil, err
	}
	m, err := metadata.OpenImage()
	if err != nil {
		return nil, textfile.InFile(name, err)
	}
	return m, nil
}

// OpenMetadata reads a YAML file. The Image then leads from the working directory.
func OpenMetadata(name string) (Metadata, error) {
	return textfile.DecodeFile(name, func(r io.Reader) (Metadata, error) {
		m, err := DecodeMetadata(r)
		if err == nil {
			m.Image, err = textfile.Resolve(filepath.Dir(name), m.Image)
		}
		return m, err
	})
}

// OpenImage is [Metadata.DecodeImage] for the file that Image names.
func (m Metadata) OpenImage() (*robot.Map, error) {
	return textfile.DecodeFile(m.Image, m.DecodeImage)
}
