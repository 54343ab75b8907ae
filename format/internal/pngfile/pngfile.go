// Package pngfile decodes the PNG images that hold maps, within the limits of a grid.
package pngfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile"
)

const (
	// maxHeader bounds the metadata that is held while looking for the size.
	maxHeader = 16 << 20
	// maxBitsPerByte is the most that a PNG can pack, at DEFLATE's best ratio.
	maxBitsPerByte = 8 * 1032
)

// Decode checks the size first, because png.Decode allocates whatever the header claims.
// maxPixels is 0, or a lower limit than a grid's.
func Decode(r io.Reader, maxPixels int) (image.Image, error) {
	var head bytes.Buffer
	size, err := png.DecodeConfig(io.TeeReader(io.LimitReader(r, maxHeader), &head))
	if err != nil {
		return nil, err
	}
	if err := grid.CheckSize(size.Width, size.Height); err != nil {
		return nil, err
	}
	if err := textfile.CheckCells(image.Pt(size.Width, size.Height), maxPixels); err != nil {
		return nil, err
	}
	missing := size.Width*size.Height/maxBitsPerByte*bitsPerPixel(head.Bytes()) - head.Len()
	_, err = io.CopyN(&head, r, int64(max(missing, 0)))
	if errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("the file is too short for its %dx%d pixels", size.Width, size.Height)
	}
	if err != nil {
		return nil, err
	}
	return png.Decode(io.MultiReader(&head, r))
}

// bitsPerPixel reads a header that is known to be sound. png.DecodeConfig does not tell the depth.
func bitsPerPixel(head []byte) int {
	const depthAt, colorTypeAt = 24, 25
	channels := map[byte]int{2: 3, 4: 2, 6: 4} // by colour type; grey and paletted images have one
	return int(head[depthAt]) * max(1, channels[head[colorTypeAt]])
}
