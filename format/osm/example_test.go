package osm_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/road"
)

func ExampleDecode() {
	extract, err := os.ReadFile("../../examples/samples/town.osm")
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	network, err := osm.Decode(ctx, bytes.NewReader(extract), road.Bike(), nil) // or an *os.File
	if err != nil {
		log.Fatal(err)
	}
	route, err := network.Find(ctx, road.Point{Lat: 54.7035, Lon: 2.11}, road.Point{Lat: 54.7035, Lon: 2.118})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range route.Legs[0].Steps[:3] {
		fmt.Println(step.Name)
	}
	// Output:
	// Oyster Street
	// Eel Bridge
	// Anchor Street
}
