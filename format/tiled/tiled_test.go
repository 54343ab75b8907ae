package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"github.com/astar/astar/format/tiled"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

var assets = fstest.MapFS{
	"land.tsj":     {Data: []byte(`{"type": "tileset", "tiles": [{"id": 1, "class": "rock", "properties": [{"name": "collides", "value": true}]}]}`)},
	"kit/rock.tx":  {Data: []byte(`<template><tileset firstgid="7" source="../land.tsj"/><object gid="8" width="10" height="20"/></template>`)},
	"kit/fence.tj": {Data: []byte(`{"type": "template", "object": {"type": "wall", "rotation": 90, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]}}`)},
	"secrets.json": {Data: []byte(`{"password": "swordfish"}`)},
}

func decode(text, layer string) (*tiled.Map, error) {
	return tiled.Decode(strings.NewReader(text), tiled.Options{Layer: layer, Files: tiled.FS(assets, ".")})
}

// tmx returns a map of three cells in a row, with a tileset of these tiles.
func tmx(tiles string, layers ...string) string {
	return `<map orientation="orthogonal" width="3" height="1"><tileset firstgid="1" name="land">` + tiles + `</tileset>` + strings.Join(layers, "") + `</map>`
}

// props returns the properties given as "name=value".
func props(pairs ...string) string {
	var list strings.Builder
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		fmt.Fprintf(&list, `<property name=%q value=%q/>`, name, value)
	}
	return "<properties>" + list.String() + "</properties>"
}

// tile returns the tile that layers know by this number.
func tile(number int, class string, pairs ...string) string {
	return fmt.Sprintf(`<tile id="%d" type=%q>%s</tile>`, number-1, class, props(pairs...))
}

func layer(name, csv string, pairs ...string) string {
	return fmt.Sprintf(`<layer name=%q>%s<data encoding="csv">%s</data></layer>`, name, props(pairs...), csv)
}

func group(name string, content ...string) string {
	return fmt.Sprintf(`<group name=%q>%s</group>`, name, strings.Join(content, ""))
}

const shapeOnTile2 = `<tile id="1"><objectgroup><object/></objectgroup></tile>`

// describe writes out the first row as "name=cost".
func describe(m *tiled.Map) string {
	var cells []string
	for x := range m.Grid.Bounds().Dx() {
		for name, terrain := range m.Terrains {
			if cell := image.Pt(x, 0); m.Grid.Terrain(cell) == terrain {
				cells = append(cells, fmt.Sprint(name, "=", m.Grid.Cost(cell)))
			}
		}
	}
	return strings.Join(cells, " ")
}

func TestWallsAndTerrain(t *testing.T) {
	const middleWall = "floor=1 wall=0 floor=1"
	for name, c := range map[string]struct{ text, layer, want string }{
		"chosen layer":      {tmx("", layer("a", "1,1,1"), layer("b", "0,1,0")), "b", middleWall},
		"capitals":          {tmx("", layer("a", "1,1,1"), `<Layer Name="b"><DATA encoding="csv">0,1,0</DATA></Layer>`), "b", middleWall},
		"chosen layers":     {tmx("", layer("a", "1,0,0"), layer("b", "0,1,0")), "a, b", "wall=0 wall=0 floor=1"},
		"chosen group":      {tmx("", group("g", group("h", layer("a", "0,1,0")))), "g", middleWall},
		"chosen path":       {tmx("", group("g", layer("a", "1,1,1")), group("h", layer("a", "0,1,0"))), "h/a", middleWall},
		"choice overrules":  {tmx(tile(1, "", "solid=true", "cost=0"), layer("a", "1,1,1"), layer("b", "0,2,0")), "b", middleWall},
		"no walls":          {tmx("", layer("Walls", "1,1,1")), "none", "floor=1 floor=1 floor=1"},
		"layer property":    {tmx("", layer("a", "0,1,0", "isSolid=true")), "", middleWall},
		"group property":    {tmx("", group("g", props("collides=1"), layer("a", "0,1,0"), layer("b", "1,0,0", "collides=false"))), "", middleWall},
		"tile property":     {tmx(tile(1, "", "walkable=true")+tile(2, "", "walkable=false"), layer("a", "1,2,3")), "", middleWall},
		"tileset property":  {tmx(props("blocked=true")+tile(1, "", "blocked=false"), layer("a", "1,2,0")), "", middleWall},
		"layer over tile":   {tmx(tile(1, "", "solid=false"), layer("a", "0,1,0", "solid=true")), "", middleWall},
		"wall stays":        {tmx(tile(1, "", "wall=true")+tile(2, "", "walkable=true"), layer("a", "0,1,0"), layer("b", "2,2,2")), "", middleWall},
		"shape":             {tmx(shapeOnTile2, layer("a", "1,2,3")), "", middleWall},
		"shape is a coin":   {tmx(shapeOnTile2, layer("a", "2,2,2"), layer("b", "0,1,0", "solid=true")), "", middleWall},
		"flipped":           {tmx(shapeOnTile2, layer("a", "2147483649,4026531842,268435456")), "", middleWall},
		"costs alone":       {tmx(tile(2, "", "cost=2.5")+tile(9, "", "cost=0"), layer("a", "1,2,1")), "", "floor:1=1 floor:2.5=2.5 floor:1=1"},
		"top terrain":       {tmx(tile(1, "swamp", "cost=3")+tile(2, "x", "terrain=road", "cost=0.5")+tile(3, "flower"), layer("a", "1,1,1"), layer("b", "0,2,3")), "", "swamp=3 road=0.5 swamp=3"},
		"named wall":        {tmx(tile(1, "water", "solid=true")+tile(2, "grass"), layer("a", "1,2,2"), layer("b", "0,0,3", "solid=true")), "", "water=0 grass=1 wall=0"},
		"name of two costs": {tmx(tile(1, "door", "solid=true")+tile(2, "door"), layer("a", "1,2,0")), "", "door:wall=0 door:1=1 floor=1"},
		"JSON": {`{"orientation": "isometric", "width": 3, "height": 1, "tilesets": [{"firstgid": 5, "source": "land.tsj"}], "layers": [
			{"type": "group", "layers": [{"type": "tilelayer", "data": [5, 6, 0], "properties": [{"name": "cost", "value": 4}]}]}]}`, "", "floor:4=4 rock=0 floor:1=1"},
	} {
		if m, err := decode(c.text, c.layer); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := describe(m); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// packed returns a layer whose tiles are raw, compressed and in Base64.
func packed(t *testing.T, compression string, raw []byte) string {
	t.Helper()
	var data bytes.Buffer
	z, err := zstd.NewWriter(&data)
	w := map[string]io.WriteCloser{"gzip": gzip.NewWriter(&data), "zlib": zlib.NewWriter(&data), "zstd": z}[compression]
	if _, writeErr := w.Write(raw); errors.Join(err, writeErr, w.Close()) != nil {
		t.Fatal("cannot compress")
	}
	return fmt.Sprintf(`<layer name="a"><data encoding="base64" compression=%q> %s </data></layer>`, compression, base64.StdEncoding.EncodeToString(data.Bytes()))
}

func TestEncodings(t *testing.T) {
	raw := []byte{0, 0, 0, 0, 1, 0, 0, 0x80, 0, 0, 0, 0}
	for _, text := range []string{
		`<layer name="a"><data> <tile/> <tile gid="1"/> <tile gid="0"/> </data></layer>`,
		`<layer name="a"><data encoding="base64">` + base64.StdEncoding.EncodeToString(raw) + `</data></layer>`,
		packed(t, "gzip", raw), packed(t, "zlib", raw), packed(t, "zstd", raw),
	} {
		m, err := decode(tmx("", text), "a")
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		formattest.WantGrid(t, text, m.Grid, nil, "1 0 1")
	}
}

func TestBombsAreRefusedUnexpanded(t *testing.T) {
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		text := tmx("", packed(t, compression, make([]byte, 16<<20)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := decode(text, "a")
		runtime.ReadMemStats(&after)
		formattest.WantInvalid(t, compression, err, `layer "a": there are more tiles than 3×1`)
		if used := after.TotalAlloc - before.TotalAlloc; used > 2<<20 {
			t.Errorf("%s: allocated %d bytes", compression, used)
		}
	}
}

func infinite(attributes string, secondX int) string {
	return fmt.Sprintf(`<map infinite="1" %s><tileset firstgid="1"/><layer name="a"><data encoding="csv">
		<chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="%d" y="0" width="1" height="1">1</chunk>
		</data></layer></map>`, attributes, secondX)
}

func TestInfiniteHexagons(t *testing.T) {
	for stagger, want := range map[string]grid.Moves{
		`staggeraxis="x" staggerindex="odd"`:  grid.MovesHexOddColumns,
		`staggeraxis="x" staggerindex="even"`: grid.MovesHexEvenColumns,
		// The top row is -1, so odd and even change places.
		`staggeraxis="y" staggerindex="odd"`:  grid.MovesHexEvenRows,
		`staggeraxis="y" staggerindex="even"`: grid.MovesHex,
	} {
		m, err := decode(infinite(`orientation="hexagonal" `+stagger, 0), "a")
		if err != nil || m.Moves != want || m.Origin != image.Pt(-2, -1) {
			t.Fatalf("%s gives %+v, %v", stagger, m, err)
		}
		formattest.WantGrid(t, stagger, m.Grid, nil, "0 1 1/1 1 0")
	}
}

func TestDecodeRefuses(t *testing.T) {
	const unclear = "it is not clear where the walls are: "
	plain, solid := layer("a", "1,1,1"), layer("s", "0,1,0", "solid=true")
	external := func(source string) string { return tmx("", `<tileset firstgid="9" source="`+source+`"/>`, solid) }
	for _, c := range []struct{ text, layer, want string }{
		{"", "", "not a Tiled file"},
		{"<tileset/>", "", "not a Tiled map"},
		{"<map>\n<layer>", "", "line 2: not well-formed XML"},
		{"{\n,}", "", "line 2: not valid JSON"},
		{"{\n\"layers\": {}}", "", `line 2: "layers" cannot have this value`},
		{`{"orientation": "oblique", "layers": [{"name": "a", "type": "Tiles"}]}`, "", `layer "a": unknown type "Tiles"`},
		{tmx(""), "", "the map has no tile layer"},
		{tmx("", plain, group("g", plain)), "", unclear + `no layer or tile has a property such as collides, or a collision shape; the layers are "a", "g/a"`},
		{tmx(tile(1, "", "walkable=true", "cost=2"), plain), "", unclear + "some tiles are marked as walkable"},
		{tmx("", solid, layer("Walls", "1,0,0")), "", unclear + `nothing marks the tiles of the layer "Walls"`},
		{tmx("", plain), "b", `no layer is called "b"; the layers are "a"`},
		{tmx("", plain, plain), "a", `2 layers are called "a"`},
		{tmx(tile(1, "", "solid=maybe"), plain), "", `layer "a": tile 0 of the tileset "land": the property "solid" is "maybe"`},
		{tmx(tile(1, "", "cost=0"), plain), "", `layer "a": tile 0 of the tileset "land": the cost is "0"`},
		{tmx("", layer("a", "1,1")), "a", `layer "a": there are 2 tiles, want 3×1`},
		{tmx("", layer("a", "1,-1,1")), "a", `layer "a": "-1" is not the number of a tile`},
		{tmx("", strings.Repeat("<group>", 200), strings.Repeat("</group>", 200)), "", "groups are nested"},
		{infinite(`orientation="staggered"`, 0), "a", "a staggered isometric map is not supported"},
		{infinite(`orientation="hexagonal"`, 0), "a", `the staggeraxis is ""`},
		{infinite(`orientation="orthogonal"`, 2e9), "a", "a 2000000003×2 map is too large"},
		{external("lost.tsx"), "", `tileset "lost.tsx": open lost.tsx: file does not exist`},
		{external("notes.txt"), "", `tileset "notes.txt": the name must end in`},
		{external("secrets.json"), "", `tileset "secrets.json": not a Tiled tileset`},
	} {
		_, err := decode(c.text, c.layer)
		formattest.WantInvalid(t, c.text, err, c.want)
		if errors.Is(err, tiled.ErrAmbiguous) != strings.HasPrefix(c.want, unclear) {
			t.Errorf("%v is the wrong kind of error", err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := decode(text, "")
		return err
	},
		tmx(tile(1, "mud", "cost=2")+shapeOnTile2, group("g", layer("a", "1,2,0"))),
		infinite(`orientation="hexagonal" staggeraxis="x" staggerindex="odd"`, 0),
		room(walls(`<object width="25" height="9" rotation="30"><ellipse/></object><object x="5" template="kit/fence.tj"/>`)),
		`{"orientation":"oblique","width":1,"height":1,"tilesets":[{"firstgid":1,"source":"land.tsj"}],"layers":[{"type":"tilelayer","encoding":"base64","data":"AgAAAA=="}]}`,
	)
}
