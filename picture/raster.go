package picture

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// rasterize draws the scene in pixels.
func (s *scene) rasterize() *image.RGBA {
	img := image.NewRGBA(s.bounds())
	draw.Draw(img, img.Rect, image.NewUniform(wallColor), image.Point{}, draw.Src)
	if s.tiles != nil {
		draw.NearestNeighbor.Scale(img, s.tileArea(), s.tiles, s.tiles.Rect, draw.Src, nil)
	}
	for _, rule := range s.rules() {
		draw.Draw(img, rule, image.NewUniform(ruleColor), image.Point{}, draw.Over)
	}

	pen := newPen(img)
	for _, patch := range s.patches {
		for _, outline := range patch.outlines {
			pen.trace(outline...)
		}
		pen.fill(patch.color)
	}
	for _, stroke := range s.pathStrokes() {
		pen.traceLine(s.path, stroke.width)
		pen.fill(stroke.color)
	}
	for _, polygon := range s.markers {
		fillSmall(img, polygon)
	}
	return img
}

// fillSmall works on the polygon's own part of the image. A pen passes over
// all of its image for each fill, which is too slow for hundreds of goals.
func fillSmall(img *image.RGBA, p polygon) {
	var box image.Rectangle
	for _, corner := range p.corners {
		box = box.Union(image.Rect(-1, -1, 2, 2).Add(image.Pt(int(corner.x), int(corner.y))))
	}
	box = box.Intersect(img.Rect)
	corners := make([]point, len(p.corners))
	for i, corner := range p.corners {
		corners[i] = corner.step(point{float32(box.Min.X), float32(box.Min.Y)}, -1)
	}
	pen := newPen(img.SubImage(box).(*image.RGBA))
	pen.trace(corners...)
	pen.fill(p.color)
}

// A pen fills outlines with smooth edges. Outlines must all run clockwise, or
// they cancel where they overlap.
type pen struct {
	img      *image.RGBA
	outlines *vector.Rasterizer
	ink      *image.Alpha
}

func newPen(img *image.RGBA) pen {
	size := img.Rect.Size()
	// The spare row keeps the rasterizer off its path for an exact fit, which is several times slower on AMD processors.
	return pen{img, vector.NewRasterizer(size.X, size.Y), image.NewAlpha(image.Rect(0, 0, size.X, size.Y+1))}
}

func (p pen) trace(corners ...point) {
	p.outlines.MoveTo(corners[0].x, corners[0].y)
	for _, corner := range corners[1:] {
		p.outlines.LineTo(corner.x, corner.y)
	}
	p.outlines.ClosePath()
}

// traceLine outlines a thick line as a disc on each point and a bar along each leg.
func (p pen) traceLine(points []point, width float32) {
	for i, to := range points {
		p.trace(disc.outline(to, width/2)...)
		p.traceBar(points[max(i-1, 0)], to, width)
	}
}

// traceBar outlines a straight line with square ends.
func (p pen) traceBar(from, to point, width float32) { p.trace(bar(from, to, width)...) }

// fill paints what has been traced, and starts afresh.
func (p pen) fill(c color.RGBA) {
	// The rasterizer could paint by itself, but it blends every pixel, and a mask only the inked ones.
	p.outlines.DrawOp = draw.Src
	p.outlines.Draw(p.ink, p.outlines.Bounds(), image.Opaque, image.Point{})
	draw.DrawMask(p.img, p.img.Rect, image.NewUniform(c), image.Point{}, p.ink, image.Point{}, draw.Over)
	p.outlines.Reset(p.img.Rect.Dx(), p.img.Rect.Dy())
}
