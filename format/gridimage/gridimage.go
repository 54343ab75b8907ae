// Package gridimage reads grids from PNG images, one pixel a cell: dark pixels
// are walls, and light ones are floor.
package gridimage

import (
	"image"
	"image/color"
	"io"

	"github.com/astar/astar/format/internal/pngfile"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
)

// lightestWall is the grey level, out of 255, up to which a pixel is a wall.
const lightestWall = 127

// Options say how to read an image. The zero value suits most.
type Options struct {
	// MaxCells, unless 0, refuses a larger image before it is decompressed. The
	// error is then an astar.ErrLimit too.
	MaxCells int
}

// Decode reads a PNG image. A pixel is a wall if, laid on a white background,
// its grey level (by [color.GrayModel]) is under 128 of 255; otherwise it is
// floor of cost 1. Every error is an astar.ErrInvalid.
func Decode(r io.Reader, o Options) (*grid.Grid, error) {
	img, err := pngfile.Decode(textfile.Limit(r, textfile.MaxSize), o.MaxCells)
	if err != nil {
		return nil, frontier.Invalidf("PNG image: %w", err)
	}
	grey := greyLevels(img)
	return grid.FromFunc(img.Bounds().Dx(), img.Bounds().Dy(), func(x, y int) float64 {
		if grey(x, y) <= lightestWall {
			return grid.Wall
		}
		return 1
	})
}

// greyLevels returns the fastest way to read img's pixels as grey on white.
func greyLevels(img image.Image) func(x, y int) uint8 {
	switch img := img.(type) {
	case *image.Gray:
		return func(x, y int) uint8 { return img.GrayAt(x, y).Y }
	case *image.Paletted:
		var levels [256]uint8
		for i, c := range img.Palette {
			levels[i] = greyOnWhite(c.RGBA())
		}
		return func(x, y int) uint8 { return levels[img.ColorIndexAt(x, y)] }
	case image.RGBA64Image: // unlike At, it does not allocate
		return func(x, y int) uint8 { return greyOnWhite(img.RGBA64At(x, y).RGBA()) }
	default:
		return func(x, y int) uint8 { return greyOnWhite(img.At(x, y).RGBA()) }
	}
}

// greyOnWhite takes a colour as [color.Color] gives it: 16 bits, premultiplied.
func greyOnWhite(r, g, b, a uint32) uint8 {
	luma := (19595*r + 38470*g + 7471*b + 1<<15) >> 16 // color.GrayModel's weights, without its allocation
	return uint8((luma + uint32(color.Opaque.A) - a) >> 8)
}
