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
	// Footprint is a car's outline, which is drawn along the path. Without one, the robot's circle is drawn at the ends.
	Footprint []robot.Point
	// Reverse is that of a [robot.Result]. Legs that are driven backwards are blue.
	Reverse []bool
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
	s.addBodies(p)
	s.path = s.pixels(p.Path)
	for i := 1; i < len(s.path); i++ {
		if p.reverses(i - 1) {
			s.markers = append(s.markers, polygon{bar(s.path[i-1], s.path[i], s.pathWidth()+1), startColor})
		}
	}
	if n := len(p.Path); n > 0 && p.Path[n-1].Distance(p.To) > frame.Resolution {
		s.markers = append(s.markers, marker{s.path[n-1], disc, pathColor}.onHalo(s.markerRadius()/2)...)
	}
	s.addEnd(p.To, diamond, goalColor)
	s.addEnd(p.From, disc, startColor)
	return s.scene
}

func (p Robot) reverses(leg int) bool { return leg < len(p.Reverse) && p.Reverse[leg] }

// addBodies outlines the robot at the ends and, if it has a footprint, where it
// changes gear and as often between as the outlines do not overlap.
func (s robotScene) addBodies(p Robot) {
	outline, reach := p.Footprint, 0.0
	for _, corner := range outline {
		reach = max(reach, math.Hypot(corner.X, corner.Y))
	}
	if len(outline) == 0 {
		reach = math.Inf(1)
		for _, corner := range disc.outline(point{}, float32(p.Map.Config().Radius)) {
			outline = append(outline, robot.Point{X: float64(corner.x), Y: float64(corner.y)})
		}
	}
	since := 0.0
	for i, pose := range p.Path {
		since += pose.Distance(p.Path[max(i-1, 0)])
		if i == 0 || i == len(p.Path)-1 || since > 2*reach || len(p.Footprint) > 0 && p.reverses(i) != p.reverses(i-1) {
			s.addBody(pose, outline)
			since = 0
		}
	}
}

func (s robotScene) addBody(pose robot.Pose, outline []robot.Point) {
	if math.IsNaN(pose.Yaw) {
		pose.Yaw = 0
	}
	body := robot.Frame{Resolution: 1, Origin: pose}
	var corners []point
	for _, corner := range outline {
		corners = append(corners, s.pixel(body.ToWorld(robot.Pose{X: corner.X, Y: corner.Y})))
	}
	s.addLine(append(corners, corners[0]), 1.2, arrowColor)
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
	for cost := range robot.InscribedCost {
		colors[cost] = mix(cheapestColor, costliestColor, 0.7*float64(ceilDiv(cost*shades, robot.MaxPassableCost))/shades)
	}
	colors[robot.InscribedCost], colors[robot.LethalCost] = costliestColor, wallColor
	colors[robot.UnknownCost] = mix(cheapestColor, blockedColor, 0.45)
	keepOutColor := mix(wallColor, goalColor, 0.6)

	frame := costmap.Frame()
	tiles := image.NewRGBA(image.Rect(0, 0, ceilDiv(frame.Width, cellsPerTile), ceilDiv(frame.Height, cellsPerTile)))
	for tile := range cellsOf(tiles.Rect) {
		corner := image.Pt(tile.X*cellsPerTile, frame.Height-(tile.Y+1)*cellsPerTile)
		gravest, keptOut := uint8(0), false
		for cell := range cellsOf(image.Rect(0, 0, cellsPerTile, cellsPerTile).Add(corner).Intersect(frame.Bounds())) {
			if cost := costmap.Cost(cell); cost == robot.LethalCost || gravest != robot.LethalCost && cost > gravest {
				gravest, keptOut = cost, costmap.KeptOut(cell)
			}
		}
		if tiles.SetRGBA(tile.X, tile.Y, colors[gravest]); keptOut {
			tiles.SetRGBA(tile.X, tile.Y, keepOutColor)
		}
	}
	return tiles
}
