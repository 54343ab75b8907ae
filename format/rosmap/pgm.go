package rosmap

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// pgmReader reads Netpbm's grey images, P5 in binary and P2 in text, and the
// coloured P6 and P3, which an image editor may save under the same name.
type pgmReader struct {
	*bufio.Reader
	text     bool
	channels int
	white    int // the greatest sample
}

func decodePGM(r *bufio.Reader) (*image.Gray, error) {
	if head, _ := r.Peek(1); len(head) == 1 && head[0] >= 0xef { // the byte-order mark of an image in text
		r = bufio.NewReader(textfile.NewReader(r))
	}
	magic, _ := r.Peek(2)
	if !slices.Contains([]string{"P2", "P3", "P5", "P6"}, string(magic)) {
		return nil, errors.New("this is neither a PGM nor a PNG image")
	}
	p := &pgmReader{Reader: r, text: magic[1] < '5', channels: 1}
	if magic[1] == '3' || magic[1] == '6' {
		p.channels = 3
	}
	_, _ = r.Discard(len(magic)) // they are in the buffer
	size, err := p.header()
	if err != nil {
		return nil, fmt.Errorf("PGM header: %w", err)
	}
	// The pixels get memory as they arrive, since the header may claim any number.
	const trusted = 16 << 20
	pixels := make([]uint8, 0, min(size.X*size.Y, trusted))
	for y := range size.Y {
		pixels = slices.Grow(pixels, size.X)[:len(pixels)+size.X]
		if err := p.row(pixels[y*size.X:]); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, fmt.Errorf("the PGM image ends in row %d of %d", y+1, size.Y)
		} else if err != nil {
			return nil, fmt.Errorf("PGM image, row %d: %w", y+1, err)
		}
	}
	if p.mangled() {
		return nil, errors.New("the binary PGM image is longer than its header says: have its line endings been converted?")
	}
	return &image.Gray{Pix: pixels, Stride: size.X, Rect: image.Rectangle{Max: size}}, nil
}

// mangled reports whether more follows the pixels than blank space or another image.
func (p *pgmReader) mangled() bool {
	next, err := p.ReadByte()
	return !p.text && err == nil && !isSpace(next) && next != 'P'
}

func (p *pgmReader) header() (size image.Point, err error) {
	for _, field := range []*int{&size.X, &size.Y, &p.white} {
		if *field, err = p.number(); errors.Is(err, io.EOF) {
			return size, errors.New("it ends before the width, the height and the greatest grey")
		} else if err != nil {
			return size, err
		}
	}
	if p.white < 1 || p.white > math.MaxUint16 {
		return size, fmt.Errorf("the greatest grey is %d: it must be from 1 to 65535", p.white)
	}
	return size, robot.Frame{Width: size.X, Height: size.Y, Resolution: 1}.Check()
}

func (p *pgmReader) row(greys []uint8) error {
	if !p.text && p.channels == 1 && p.white == math.MaxUint8 {
		_, err := io.ReadFull(p, greys)
		return err
	}
	for x := range greys {
		var samples [3]int
		for i := range p.channels {
			sample, err := p.sample()
			if err != nil {
				return err
			}
			if sample > p.white {
				return fmt.Errorf("the value %d is over the greatest grey, %d", sample, p.white)
			}
			samples[i] = (sample*math.MaxUint8 + p.white/2) / p.white
		}
		if greys[x] = uint8(samples[0]); p.channels == 3 {
			greys[x] = uint8(luma(samples[0], samples[1], samples[2]))
		}
	}
	return nil
}

func (p *pgmReader) sample() (int, error) {
	if p.text {
		return p.number()
	}
	first, err := p.ReadByte()
	if err != nil || p.white <= math.MaxUint8 {
		return int(first), err
	}
	second, err := p.ReadByte()
	return int(first)<<8 | int(second), err
}

// number reads a decimal number, and the one blank that ends it.
func (p *pgmReader) number() (n int, err error) {
	digits, inComment := 0, false
	for {
		symbol, err := p.ReadByte()
		switch {
		case errors.Is(err, io.EOF) && digits > 0:
			return n, nil
		case err != nil:
			return 0, err
		case symbol == '#' || inComment && symbol != '\n' && symbol != '\r':
			inComment = true
		case isSpace(symbol):
			if inComment = false; digits > 0 {
				return n, nil
			}
		case symbol < '0' || symbol > '9':
			return 0, fmt.Errorf("found %q where a whole number belongs", symbol)
		case digits == 9:
			return 0, errors.New("a number is too large")
		default:
			n, digits = 10*n+int(symbol-'0'), digits+1
		}
	}
}

func isSpace(symbol byte) bool { return strings.IndexByte(" \t\n\v\f\r", symbol) >= 0 }
