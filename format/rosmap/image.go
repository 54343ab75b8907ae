package rosmap

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"

	"github.com/astar/astar/format/internal/pngfile"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

const pngMagic = "\x89PNG"

// DecodeImage reads a PGM or PNG image as this metadata says. Its bottom row is
// y = 0. Colours count by their luma and, but in [Raw] mode, a pixel that is not
// opaque is unknown.
func (m Metadata) DecodeImage(r io.Reader) (*robot.Map, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	img, err := decodeImage(bufio.NewReader(textfile.Limit(r, textfile.MaxSize)))
	if err != nil {
		return nil, frontier.Invalid(err)
	}
	frame := m.frame(img.Bounds().Dx(), img.Bounds().Dy())
	if err := frame.Check(); err != nil {
		return nil, err
	}
	cells, read := make([]int8, frame.Width*frame.Height), m.rowReader(img)
	for y := range frame.Height {
		read(cells[y*frame.Width:][:frame.Width], frame.Height-1-y)
	}
	return &robot.Map{Frame: frame, Occupancy: cells}, nil
}

func decodeImage(r *bufio.Reader) (img image.Image, err error) {
	head, err := r.Peek(len(pngMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if string(head) == pngMagic {
		if img, err = pngfile.Decode(r, 0); err != nil {
			err = fmt.Errorf("PNG image: %w", err)
		}
		return img, err
	}
	return decodePGM(r)
}

// rowReader returns the fastest way to turn a row of pixels into occupancies.
func (m Metadata) rowReader(img image.Image) func(cells []int8, y int) {
	var table [256]int8
	for grey := range table {
		table[grey] = m.occupancy(grey)
	}
	ofColor := func(c color.Color) int8 {
		plain := color.NRGBAModel.Convert(c).(color.NRGBA)
		return m.Mode.ofColor(plain, &table)
	}
	lookUp := func(pixels []uint8, stride int, table *[256]int8) func([]int8, int) {
		return func(cells []int8, y int) {
			for x, pixel := range pixels[y*stride:][:len(cells)] {
				cells[x] = table[pixel]
			}
		}
	}
	switch img := img.(type) {
	case *image.Gray:
		return lookUp(img.Pix, img.Stride, &table)
	case *image.Paletted:
		var palette [256]int8
		for i, c := range img.Palette {
			palette[i] = ofColor(c)
		}
		return lookUp(img.Pix, img.Stride, &palette)
	case *image.RGBA: // PNG gives it only for opaque images, whose bytes are the same
		return m.rowReader((*image.NRGBA)(img))
	case *image.NRGBA:
		return func(cells []int8, y int) {
			for x := range cells {
				cells[x] = m.Mode.ofColor(img.NRGBAAt(x, y), &table)
			}
		}
	}
	return func(cells []int8, y int) {
		for x := range cells {
			cells[x] = ofColor(img.At(x, y))
		}
	}
}

func (m Mode) ofColor(c color.NRGBA, byGrey *[256]int8) int8 {
	if c.A != 0xff && m != Raw {
		return robot.Unknown
	}
	return byGrey[luma(int(c.R), int(c.G), int(c.B))]
}

// luma has the weights of ITU-R BT.601.
func luma(r, g, b int) int { return (299*r + 587*g + 114*b + 500) / 1000 }

func (m Metadata) occupancy(grey int) int8 {
	darkness := float64(255-grey) / 255
	if m.Negate {
		darkness = float64(grey) / 255
	}
	switch {
	case m.Mode == Raw && grey <= robot.Occupied:
		return int8(grey)
	case m.Mode == Raw:
	case darkness >= m.OccupiedThresh:
		return robot.Occupied
	case darkness <= m.FreeThresh:
		return robot.Free
	case m.Mode == Scale:
		return int8(math.Round((darkness - m.FreeThresh) / (m.OccupiedThresh - m.FreeThresh) * robot.Occupied))
	}
	return robot.Unknown
}
