package picture

// A street map as SVG and in pixels.

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"io"
	"math"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// baselineDrop is the share of a font's size by which its baseline lies below the middle.
const baselineDrop = 0.35

func (m *plan) writeSVG(w io.Writer) error {
	var svg bytes.Buffer
	beginSVG(&svg, m.size, landColor)
	if len(m.areas) > 0 {
		fmt.Fprintf(&svg, `<path fill="%s" d="%s"/>`+"\n", hex(areaColor()), lineData(m.areas))
	}
	svg.WriteString(`<g fill="none" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	for _, l := range m.layers {
		fmt.Fprintf(&svg, `<path stroke="%s" stroke-width="%.3g"`, hex(l.color), l.width)
		if dash, period := l.dashes(); l.dashed {
			fmt.Fprintf(&svg, ` stroke-dasharray="%.3g %.3g"`, dash, period-dash)
		}
		fmt.Fprintf(&svg, ` d="%s"/>`+"\n", lineData(l.lines))
	}
	svg.WriteString("</g>\n")
	writePolygons(&svg, m.markers...)

	fmt.Fprintf(&svg, `<g font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke="%s" stroke-width="3" stroke-linejoin="round" paint-order="stroke">`+"\n", hex(cheapestColor))
	for _, l := range m.labels {
		fmt.Fprintf(&svg, `<text transform="translate(%.1f %.1f) rotate(%.1f)" y="%.1f" font-size="%d" fill="%s"`,
			l.centre.x, l.centre.y, l.direction().degrees(), baselineDrop*float32(l.size), l.size, hex(l.color))
		if l.bold {
			svg.WriteString(` font-weight="bold"`)
		}
		if l.bare {
			svg.WriteString(` stroke="none"`)
		}
		svg.WriteByte('>')
		if err := xml.EscapeText(&svg, []byte(l.text)); err != nil {
			return err
		}
		svg.WriteString("</text>\n")
	}
	svg.WriteString("</g>\n")
	return endSVG(&svg, w)
}

// lineData writes each line as short steps from its start, to a tenth of a pixel.
func lineData(lines [][]point) (data []byte) {
	for _, line := range lines {
		var lastX, lastY float64
		for i, p := range line {
			x, y := math.Round(10*float64(p.x)), math.Round(10*float64(p.y))
			data = append(data, "Ml "[min(i, 2)])
			data = append(strconv.AppendFloat(data, (x-lastX)/10, 'f', -1, 64), ' ')
			data = strconv.AppendFloat(data, (y-lastY)/10, 'f', -1, 64)
			lastX, lastY = x, y
		}
	}
	return data
}

func (m *plan) rasterize() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: m.size})
	draw.Draw(img, img.Rect, image.NewUniform(landColor), image.Point{}, draw.Src)
	pen := newPen(img)
	for _, ring := range m.areas {
		pen.trace(ring...)
	}
	pen.fill(areaColor())
	for _, l := range m.layers {
		for _, line := range l.lines {
			pen.traceIn(l, line)
		}
		pen.fill(l.color)
	}
	for _, polygon := range m.markers {
		fillSmall(img, polygon)
	}
	pen.write(m.labels)
	return img
}

func (p pen) traceIn(l layer, line []point) {
	if !l.dashed {
		p.traceLine(line, l.width)
		return
	}
	dash, period := l.dashes()
	for at, direction := range stations(line, dash/2, period) {
		p.traceBar(at.step(direction, -(dash+l.width)/2), at.step(direction, (dash+l.width)/2), l.width)
	}
}

// write draws the labels on their halos, one colour at a time.
func (p pen) write(labels []label) {
	var letters patches
	for _, l := range labels {
		for _, outline := range l.outlines() {
			letters.add(l.color, outline)
			for i := 1; i < len(outline) && !l.bare; i++ {
				p.trace(hexagon.outline(outline[i], haloWidth)...)
				p.traceBar(outline[i-1], outline[i], 2*haloWidth)
			}
		}
	}
	p.fill(cheapestColor)
	for _, patch := range letters {
		for _, outline := range patch.outlines {
			p.trace(outline...)
		}
		p.fill(patch.color)
	}
}

// labelFonts are regular and bold. They are part of the program, so they parse.
var labelFonts = sync.OnceValue(func() map[bool]*sfnt.Font {
	regular, _ := sfnt.Parse(goregular.TTF)
	bold, _ := sfnt.Parse(gobold.TTF)
	return map[bool]*sfnt.Font{false: regular, true: bold}
})

// outlines returns the shapes of the label's letters in place, or none if the font lacks one.
func (l label) outlines() (outlines [][]point) {
	face, size := labelFonts()[l.bold], fixed.I(l.size)
	var buffer sfnt.Buffer
	var width fixed.Int26_6
	for _, letter := range l.text {
		glyph, err := face.GlyphIndex(&buffer, letter)
		if err != nil || glyph == 0 {
			return nil
		}
		advance, _ := face.GlyphAdvance(&buffer, glyph, size, font.HintingNone) // a glyph that exists has both
		segments, _ := face.LoadGlyph(&buffer, glyph, size, nil)
		outlines = appendGlyph(outlines, segments, width)
		width += advance
	}
	along := l.direction()
	for _, outline := range outlines {
		for i, p := range outline {
			outline[i] = l.centre.step(along, p.x-float32(width)/128).step(along.left(), -p.y-float32(baselineDrop*float32(l.size)))
		}
	}
	return outlines
}

// appendGlyph turns each curve into two lines, which is smooth at these sizes.
func appendGlyph(outlines [][]point, segments sfnt.Segments, x fixed.Int26_6) [][]point {
	pixels := func(p fixed.Point26_6) point { return point{float32(p.X+x) / 64, float32(p.Y) / 64} }
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			outlines = append(outlines, nil)
		}
		outline, to := &outlines[len(outlines)-1], pixels(segment.Args[0])
		if segment.Op == sfnt.SegmentOpQuadTo {
			from, control := (*outline)[len(*outline)-1], to
			to = pixels(segment.Args[1])
			*outline = append(*outline, point{(from.x + 2*control.x + to.x) / 4, (from.y + 2*control.y + to.y) / 4})
		}
		*outline = append(*outline, to)
	}
	return outlines
}
