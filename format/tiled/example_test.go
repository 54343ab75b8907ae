package tiled_test

import (
	"fmt"
	"image"
	"log"
	"strings"
	"testing/fstest"

	"github.com/astar/astar/format/tiled"
)

func ExampleDecode() {
	const level = `
	<map orientation="orthogonal" width="3" height="1">
	 <tileset firstgid="1" source="../land.tsx"/>
	 <layer name="Ground"><data encoding="csv">1,2,1</data></layer>
	 <layer name="Trees"><data encoding="csv">0,0,3</data></layer>
	</map>`
	assets := fstest.MapFS{"land.tsx": {Data: []byte(`
	<tileset>
	 <tile id="1" type="swamp"><properties><property name="cost" value="2.5"/></properties></tile>
	</tileset>`)}}

	m, err := tiled.Decode(strings.NewReader(level), tiled.Options{Layer: "Trees", Files: tiled.FS(assets, "levels")})
	if err != nil {
		log.Fatal(err)
	}
	for x := range 3 {
		cell := image.Pt(x, 0)
		fmt.Println(m.Grid.Cost(cell), m.Grid.Terrain(cell) == m.Terrains["swamp"])
	}
	// Output:
	// 1 false
	// 2.5 true
	// 0 false
}
