package tiled_test

import (
	"image"
	"strings"
	"testing"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

// room returns a map of 4×3 cells, each 10 pixels square.
func room(content ...string) string {
	return `<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10">` + strings.Join(content, "") + `</map>`
}

func walls(objects string) string  { return `<objectgroup name="Walls">` + objects + `</objectgroup>` }
func things(objects string) string { return `<objectgroup name="things">` + objects + `</objectgroup>` }

func jsonRoom(objects string) string {
	return `{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 10, "tileheight": 10,
		"layers": [{"type": "objectgroup", "name": "Collision", "offsetx": 10, "objects": [` + objects + `]}]}`
}

// square returns an object that fills a cell of the top row.
func square(x, class string, pairs ...string) string {
	return `<object x="` + x + `" width="10" height="10" type="` + class + `">` + props(pairs...) + `</object>`
}

func drawWalls(g *grid.Grid) string {
	rows := make([]string, g.Bounds().Dy())
	for y := range rows {
		for x := range g.Bounds().Dx() {
			rows[y] += map[bool]string{true: "#", false: "."}[g.Cost(image.Pt(x, y)) == grid.Wall]
		}
	}
	return strings.Join(rows, "/")
}

func TestObjectWalls(t *testing.T) {
	const (
		set   = `<tileset firstgid="1" tilewidth="10" tileheight="10"`
		empty = "..../..../...."
	)
	tiles := layer("ground", "0,0,0,0, 0,0,0,0, 0,0,0,2")
	for name, c := range map[string]struct{ text, layer, want string }{
		"rectangle":        {room(walls(`<object x="10" y="10" width="20" height="10"/>`)), "", "..../.##./...."},
		"a hair over":      {room(walls(`<object x="9.999" width="10.002" height="10.1"/>`)), "", ".#../.#../...."},
		"within a cell":    {room(walls(`<object x="11" y="1" width="1" height="1" visible="0"/>`)), "", ".#../..../...."},
		"rotated":          {room(walls(`<object x="20" width="30" height="10" rotation="90"/>`)), "", ".#../.#../.#.."},
		"huge":             {room(walls(`<object x="-1e9" y="-1e9" width="2e9" height="2e9"/>`)), "", "####/####/####"},
		"outside":          {room(walls(square("-10", "") + square("40", ""))), "", empty},
		"ellipse":          {room(walls(`<object x="-30" y="-30" width="60" height="56"><ellipse/></object>`)), "", "###./###./##.."},
		"capsule":          {room(walls(`<object x="-30" y="-30" width="61" height="40"><capsule/></object>`)), "", "###./..../...."},
		"triangle":         {room(walls(`<object><polygon points="0,0 30,0 0,30"/></object>`)), "", "###./##../#..."},
		"concave":          {room(walls(`<object><polygon points="0,0 10,0 10,20 30,20 30,0 40,0 40,30 0,30"/></object>`)), "", "#..#/#..#/####"},
		"polyline":         {room(walls(`<object x="5" y="5"><polyline points="0,0 30,0 30,20"/></object>`)), "", "####/...#/...#"},
		"on a grid line":   {room(walls(`<object y="10"><polyline points="0,0 20,0 20,20"/></object>`)), "", empty},
		"no area":          {room(walls(`<object x="5" y="5"/><object x="5" y="5"><point/></object><object width="9" height="9"><text>hi</text></object>`)), "", empty},
		"tile":             {room(set+`/>`, walls(`<object gid="2147483649" x="10" y="20"/>`)), "", "..../.#../...."},
		"rotated tile":     {room(set+`/>`, walls(`<object gid="1" x="10" y="10" width="10" height="20" rotation="90"/>`)), "", "..../.##./...."},
		"aligned tile":     {room(set+` objectalignment="center"><tileoffset x="5" y="0"/></tileset>`, walls(`<object gid="1" x="10" y="10" width="20" height="20"/>`)), "", ".##./.##./...."},
		"offsets":          {room(`<group name="Obstacles" offsetx="20"><objectgroup offsety="10">`, square("0", ""), `</objectgroup></group>`), "", "..../..#./...."},
		"shared offset":    {room(set+`/><group offsetx="20">`, tiles, walls(square("0", "")), `</group>`), "", "#.../..../...."},
		"chosen":           {room(walls(square("0", "")+`<object template="lost.tx"/>`), things(square("10", "", "solid=false"))), "things", ".#../..../...."},
		"marked layer":     {room(things(props("solid=true") + square("0", "") + square("10", "", "solid=false"))), "", "#.../..../...."},
		"marked objects":   {room(things(square("0", "Wall") + square("10", "coin") + square("20", "", "walkable=false") + square("30", "wall", "solid=false"))), "", "#.#./..../...."},
		"with tile shapes": {room(set+`>`+shapeOnTile2+`</tileset>`, tiles, walls(square("0", ""))), "", "#.../..../...#"},
		"tile template":    {room(things(`<object template="kit/rock.tx" y="30"/><object template="kit/rock.tx" x="20" y="10" width="20"/>`)), "", "..##/#.../#..."},
		"line template":    {room(things(`<object template="kit/fence.tj" x="5" y="5"/><object template="kit/fence.tj" x="15" y="5" rotation="0"/>`)), "", "####/#.../#..."},
		"JSON": {jsonRoom(`{"width": 10, "height": 10, "ellipse": true, "point": false}, {"x": 20, "width": 9, "height": 9, "text": {"text": "hi"}},
			{"y": 10, "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 20}, {"x": 0, "y": 20}]}`), "", ".#../.#../.##."},
		"infinite": {strings.Replace(infinite(`orientation="orthogonal" tilewidth="20" tileheight="10"`, 0), "</map>",
			walls(`<object x="-20" y="-10" width="20" height="20"/>`)+"</map>", 1), "", ".#./.#."},
	} {
		if m, err := decode(c.text, c.layer); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := drawWalls(m.Grid); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestObjectsRefused(t *testing.T) {
	const first = `layer "Walls": object 0: `
	one := room(walls(square("0", "")))
	for _, c := range []struct{ text, want string }{
		{strings.Replace(one, "orthogonal", "isometric", 1), first + "walls are read from objects only on orthogonal maps"},
		{tmx("", walls(square("0", ""))), first + "the map needs a positive tilewidth"},
		{room(walls(`<object template="lost.tx"/>`)), first + `template "lost.tx": open lost.tx`},
		{room(walls(`<object template="secrets.json"/>`)), first + `template "secrets.json": not a Tiled template`},
		{room(walls(`<object gid="3"/>`)), first + "tile 3 is in no tileset"},
		{room(walls(square("NaN", ""))), first + "its position, size or rotation is out of range"},
		{room(walls(`<object width="1e30"><ellipse/></object>`)), first + "its position, size or rotation is out of range"},
		{room(walls(square("0", "", "solid=maybe"))), first + `the property "solid" is "maybe"`},
		{room(walls(`<object><polygon points="0,0 1"/></object>`)), `line 1: "1" is not a point`},
	} {
		_, err := decode(c.text, "")
		formattest.WantInvalid(t, c.text, err, c.want)
	}
}

func TestTooManyObjectsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("draws up to the limit")
	}
	crowded := room(walls(strings.Repeat(`<object width="1e5" height="1e5"/>`, 20)))
	text := strings.Replace(crowded, `width="4" height="3"`, `width="4096" height="4096"`, 1)
	_, err := decode(text, "")
	formattest.WantInvalid(t, text, err, `layer "Walls": object 0: the objects are too many or too large`)
}
