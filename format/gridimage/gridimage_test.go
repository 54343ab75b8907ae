package gridimage_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"strings"
	"testing"

	"github.com/astar/astar/format/gridimage"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

func encode(img image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		log.Fatal(err)
	}
	return file.Bytes()
}

func ExampleDecode() {
	img := image.NewGray(image.Rect(0, 0, 2, 1)) // black
	img.Set(1, 0, color.White)

	g, err := gridimage.Decode(bytes.NewReader(encode(img)), gridimage.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Cost(image.Pt(0, 0)), g.Cost(image.Pt(1, 0)))
	// Output: 0 1
}

func TestPixelFormats(t *testing.T) {
	opaque := color.Palette{color.Black, color.Gray{127}, color.Gray{128}, color.White, color.RGBA{B: 255, A: 255}, color.RGBA{G: 255, A: 255}}
	sheer := color.Palette{color.Transparent, color.NRGBA{A: 100}, color.NRGBA{A: 160}, color.Black, color.White, color.NRGBA{255, 255, 255, 10}}
	const wantOpaque, wantSheer = "0 0 1/1 0 1", "1 1 0/0 1 1"
	bounds := image.Rect(0, 0, 3, 2)
	for _, c := range []struct {
		img    draw.Image
		pixels color.Palette
		want   string
	}{
		{image.NewGray(bounds), opaque, wantOpaque},
		{image.NewGray16(bounds), opaque, wantOpaque},
		{image.NewRGBA(bounds), opaque, wantOpaque},
		{image.NewPaletted(bounds, opaque), opaque, wantOpaque},
		{image.NewPaletted(bounds, sheer), sheer, wantSheer},
		{image.NewNRGBA(bounds), sheer, wantSheer},
		{image.NewNRGBA64(bounds), sheer, wantSheer},
	} {
		for i, pixel := range c.pixels {
			c.img.Set(i%3, i/3, pixel)
		}
		g, err := gridimage.Decode(bytes.NewReader(encode(c.img)), gridimage.Options{})
		formattest.WantGrid(t, fmt.Sprintf("%T", c.img), g, err, c.want)
	}
}

// claiming returns a one-pixel PNG whose header claims a square of this side.
func claiming(side uint32) string {
	file := encode(image.NewGray(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint32(file[16:], side)
	binary.BigEndian.PutUint32(file[20:], side)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func decode(file string) error {
	_, err := gridimage.Decode(strings.NewReader(file), gridimage.Options{})
	return err
}

func TestDecodeRefuses(t *testing.T) {
	for file, want := range map[string]string{
		"GIF89a, not a PNG": "PNG image: png: invalid format: not a PNG file",
		claiming(1)[:45]:    "PNG image: ",
		claiming(16384):     "PNG image: the file is too short for its 16384x16384 pixels",
		claiming(16384) + strings.Repeat(" ", 40_000): "PNG image: the file is too short", // enough for one bit a pixel
		claiming(20000): "PNG image: " + grid.CheckSize(20000, 20000).Error(),
	} {
		formattest.WantInvalid(t, file, decode(file), want)
	}
}

func TestBestCompressionIsNotTooShort(t *testing.T) {
	blank := image.NewPaletted(image.Rect(0, 0, 1500, 1500), color.Palette{color.White, color.Black})
	if err := decode(string(encode(blank))); err != nil {
		t.Error(err)
	}
}

func FuzzDecode(f *testing.F) { formattest.Fuzz(f, decode, claiming(1), claiming(2)) }
