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
	m, err := decodeFile(name, DecodeMetadata)
	if m.Image = filepath.FromSlash(m.Image); err == nil && !filepath.IsAbs(m.Image) {
		m.Image = filepath.Join(filepath.Dir(name), m.Image)
	}
	return m, err
}

// OpenImage is [Metadata.DecodeImage] for the file that Image names.
func (m Metadata) OpenImage() (*robot.Map, error) { return decodeFile(m.Image, m.DecodeImage) }

func decodeFile[T any](name string, decode func(io.Reader) (T, error)) (content T, err error) {
	file, err := textfile.Open(name)
	if err != nil {
		return content, err
	}
	defer func() { _ = file.Close() }() // only read from
	if content, err = decode(file); err != nil {
		err = textfile.InFile(name, err)
	}
	return content, err
}
