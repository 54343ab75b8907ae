package picture

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"

	"github.com/astar/astar/robot"
)

// A Robot is a picture of a path on a costmap. The map lies as in its image,
// with y upwards, whatever the yaw of its origin. Obstacles are dark, the zone
// that the robot's centre must keep out of is brown, and costs fade from there.
// Unknown space is grey, and keep-out zones are purple.
type Robot struct {
	Map  *robot.Costmap
	Path []robot.Pose // may be empty
	// From and To get an arrow for their heading, unless the Yaw is NaN. An end off the map is left out.
	From, To robot.Pose
	// Previous, if set, is drawn in grey under the path.
	Previous []robot.Pose
}

// Image returns the picture, scaled as [Grid.Image] is. Without a Map it is empty.
func (p Robot) Image() image.Image {
	if p.Map == nil {
		return new(image.RGBA)
	}
	return p.scene().rasterize()
}

// PNG writes [Robot.Image] as a PNG file.
func (p Robot) PNG(w io.Writer) error {
	if p.Map == nil {
		return errNoMap
	}
	return png.Encode(w, p.Image())
}

// SVG writes the same picture as an SVG file.
func (p Robot) SVG(w io.Writer) error {
	if p.Map == nil {
		return errNoMap
	}
	return p.scene().writeSVG(w)
}

// A robotScene is a scene under construction, and where the world lies in it.
type robotScene struct {
	*scene
	frame robot.Frame
}

func (p Robot) scene() *scene {
	frame := p.Map.Frame()
	cellsPerTile := ceilDiv(max(frame.Width, frame.Height), maxTiles)
	s := robotScene{newScene(costTiles(p.Map, cellsPerTile)), frame}
	s.cellSize /= float32(cellsPerTile)
	s.addLine(s.pixels(p.Previous), s.pathWidth()-1, blockedColor)
	s.path = s.pixels(p.Path)
	if n := len(p.Path); n > 0 && p.Path[n-1].Distance(p.To) > frame.Resolution {
		s.markers = marker{s.path[n-1], disc, pathColor}.onHalo(s.markerRadius() / 2)
	}
	s.addEnd(p.To, diamond, goalColor)
	s.addEnd(p.From, disc, startColor)
	return s.scene
}

// pixel holds positions far off the map just beyond the picture's edge.
func (s robotScene) pixel(pose robot.Pose) point {
	local := s.frame.ToMap(pose)
	near := func(v float64, side int) float32 {
		if math.IsNaN(v) {
			return -1
		}
		return float32(min(max(v, -1), float64(side+1)))
	}
	return s.locate(near(local.X, s.frame.Width), float32(s.frame.Height)-near(local.Y, s.frame.Height))
}

func (s robotScene) pixels(poses []robot.Pose) (points []point) {
	for _, pose := range poses {
		points = append(points, s.pixel(pose))
	}
	return points
}

func (s robotScene) addLine(points []point, width float32, ink color.RGBA) {
	for i := 1; i < len(points); i++ {
		s.patches.add(ink, bar(points[i-1], points[i], width))
	}
}

func (s robotScene) addEnd(pose robot.Pose, form shape, ink color.RGBA) {
	if _, onMap := s.frame.Cell(robot.Pose{X: pose.X, Y: pose.Y}); !onMap {
		return
	}
	centre, radius := s.pixel(pose), s.markerRadius()
	if sin, cos := math.Sincos(pose.Yaw - s.frame.Origin.Yaw); !math.IsNaN(sin) {
		heading := point{float32(cos), float32(-sin)}
		s.markers = append(s.markers, polygon{dart(centre.step(heading, 2.4*radius), heading, radius), ink})
	}
	s.markers = append(s.markers, marker{centre, form, ink}.onHalo(radius)...)
}

// costTiles colours each tile by the gravest of its cells, so that no thin wall is lost.
func costTiles(costmap *robot.Costmap, cellsPerTile int) *image.RGBA {
	var colors [256]color.RGBA
	for cost := range robot.Inscribed {
		colors[cost] = mix(cheapestColor, costliestColor, 0.7*float64(ceilDiv(cost*shades, robot.MaxPassable))/shades)
	}
	colors[robot.Inscribed], colors[robot.Lethal] = costliestColor, wallColor
	colors[robot.Unknown] = mix(cheapestColor, blockedColor, 0.45)
	keepOutColor := mix(wallColor, goalColor, 0.6)

	frame := costmap.Frame()
	tiles := image.NewRGBA(image.Rect(0, 0, ceilDiv(frame.Width, cellsPerTile), ceilDiv(frame.Height, cellsPerTile)))
	for tile := range cellsOf(tiles.Rect) {
		corner := image.Pt(tile.X*cellsPerTile, frame.Height-(tile.Y+1)*cellsPerTile)
		gravest, keptOut := uint8(0), false
		for cell := range cellsOf(image.Rect(0, 0, cellsPerTile, cellsPerTile).Add(corner).Intersect(frame.Bounds())) {
			if cost := costmap.Cost(cell); cost == robot.Lethal || gravest != robot.Lethal && cost > gravest {
				gravest, keptOut = cost, costmap.KeptOut(cell)
			}
		}
		if tiles.SetRGBA(tile.X, tile.Y, colors[gravest]); keptOut {
			tiles.SetRGBA(tile.X, tile.Y, keepOutColor)
		}
	}
	return tiles
}
