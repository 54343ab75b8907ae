package picture

import (
	"encoding/xml"
	"image"
	"image/color"
	"io"
	"testing"

	"github.com/astar/astar/grid"
)

var hexLayouts = []grid.Moves{grid.MovesHex, grid.MovesHexEvenRows, grid.MovesHexOddColumns, grid.MovesHexEvenColumns}

func TestTextWithOptions(t *testing.T) {
	g, nowhere := sample(t).Map, image.Pt(-1, -1)
	field, err := g.FieldTo(t.Context(), []image.Point{{0, 1}}, grid.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		Grid
		want string
	}{
		"stops short": {Grid{Path: []image.Point{{0, 0}, {2, 0}}, To: image.Pt(2, 1)}, "S*E..\n..G9.\n.....\n"},
		"goals":       {Grid{Path: []image.Point{{0, 0}, {2, 0}}, To: nowhere, Goals: []image.Point{{2, 0}, {4, 2}}}, "S*G..\n..#9.\n....G\n"},
		"other unit":  {Grid{To: nowhere, Blocked: []image.Point{{1, 0}}, Costs: grid.Costs{'#': 3, '9': grid.Wall}}, "SX...\n..3#.\n.....\n"},
		"large unit":  {Grid{Path: []image.Point{{0, 0}, {3, 0}}, To: image.Pt(3, 0), Size: 2, Costs: grid.Costs{'#': 1}}, "SS.GG\nSS*GG\n.....\n"},
		"corners":     {Grid{Path: []image.Point{{0, 0}, {2, 1}, {4, 1}, {5, 3}}, To: image.Pt(5, 3), Corners: true}, "S**..\n..#**\n....G\n"},
		"hex rows":    {Grid{Path: []image.Point{{0, 0}, {1, 2}}, To: image.Pt(1, 2), Moves: grid.MovesHex}, "S . . . .\n * . # 9 .\n. G . . .\n"},
		"hex columns": {Grid{To: nowhere, Moves: grid.MovesHexEvenColumns}, "  .   .\nS   .   .\n  .   9\n.   #   .\n  .   .\n.   .   .\n"},
	} {
		c.Map = g
		if got := render(t, func(w io.Writer) error { return c.Text(w, false) }); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", name, got, c.want)
		}
	}
	text := gridText{Field: field}
	for cell, want := range map[image.Point]rune{{0, 1}: '@', {0, 0}: '↓', {1, 1}: '←', {1, 2}: '↖'} {
		if got := text.arrowAt(cell); got != want {
			t.Errorf("the field shows %c at %v, want %c", got, cell, want)
		}
	}
}

func TestHexagonsLieWhereTheirCellsDo(t *testing.T) {
	for _, moves := range hexLayouts {
		p := sample(t)
		p.Moves, p.Path = moves, nil
		l, s, img := newLayout(moves), p.scene(), p.Image()
		for cell := range cellsOf(p.Map.Bounds()) {
			if got := l.cellAt(l.centre(cell)); got != cell {
				t.Errorf("%s: the centre of %v is in %v", moves, cell, got)
			}
		}
		for cell, want := range map[image.Point]color.RGBA{
			{0, 0}: startColor, {4, 2}: goalColor, {2, 1}: wallColor, {3, 1}: costliestColor, {1, 1}: cheapestColor,
		} {
			at := gridScene{s, l}.pixelAt(l.centre(cell))
			if got := img.At(int(at.x), int(at.y)); got != want {
				t.Errorf("%s: cell %v is %v, want %v", moves, cell, got, want)
			}
		}
		if err := xml.Unmarshal([]byte(render(t, p.SVG)), new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestStopShowsBesideGoalOnTinyCells(t *testing.T) {
	g, err := grid.New(1200, 20)
	if err != nil {
		t.Fatal(err)
	}
	img := Grid{Map: g, Path: []image.Point{{0, 10}, {600, 10}}, To: image.Pt(601, 10)}.Image()
	if stop, goal := img.At(margin+600, margin+10), img.At(margin+609, margin+10); stop != pathColor || goal != goalColor {
		t.Errorf("the stop is %v and the goal %v", stop, goal)
	}
}
