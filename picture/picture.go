// Package picture draws searches and their paths: on a grid as PNG, as SVG and
// as text for a terminal, on a graph as SVG and as Graphviz DOT, on streets and
// on a robot's costmap as PNG and as SVG, and a puzzle's solution as an animation.
//
// All of them share one palette, and none relies on hue alone: walls are dark,
// costlier ground is darker than cheap ground, the start is a disc and the goal
// is a diamond.
package picture

import "image/color"

// The palette. The accents follow Okabe and Ito's colour-blind-safe set.
var (
	wallColor      = color.RGBA{0x2f, 0x35, 0x3d, 0xff}
	cheapestColor  = color.RGBA{0xfb, 0xfa, 0xf6, 0xff}
	costliestColor = color.RGBA{0xb3, 0x95, 0x62, 0xff}
	exploredColor  = color.RGBA{0x56, 0xb4, 0xe9, 0xff}
	pathColor      = color.RGBA{0xd5, 0x5e, 0x00, 0xff}
	startColor     = color.RGBA{0x00, 0x72, 0xb2, 0xff}
	goalColor      = color.RGBA{0x9c, 0x1f, 0x6e, 0xff}
	blockedColor   = color.RGBA{0x6b, 0x72, 0x80, 0xff}
	nearColor      = color.RGBA{0xf7, 0xee, 0x7a, 0xff}
	midwayColor    = color.RGBA{0x5f, 0xc4, 0xa0, 0xff}
	farColor       = color.RGBA{0x4a, 0x7f, 0xc8, 0xff}
	arrowColor     = color.RGBA{0x3a, 0x4a, 0x58, 0xff}
	haloColor      = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ruleColor      = color.NRGBA{0x80, 0x80, 0x80, 0x40} // shows on walls and on floor
)

// The share that each tint has in the colour of the ground under it.
const (
	exploredTint  = 0.4
	fieldTint     = 0.7
	footprintTint = 0.4
)

// mix returns the opaque colour that lies share of the way from one colour to another.
func mix(from, to color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + float64(share*(float64(b)-float64(a))) + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 0xff}
}
