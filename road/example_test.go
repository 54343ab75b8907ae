package road_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/road"
)

var home, harbour = road.Point{Lat: 54.7018, Lon: 2.1036}, road.Point{Lat: 54.707, Lon: 2.1235}

func openTown(profile road.Profile) *road.Network {
	file, err := os.Open(sampleTown)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	return must(osm.Decode(context.Background(), file, profile, nil))
}

func Example() {
	route, _ := openTown(road.Car()).Find(context.Background(), home, road.Point{Lat: 54.7049, Lon: 2.111})
	for _, step := range route.Legs[0].Steps {
		fmt.Println(step)
	}
	// Output:
	// Set out on Meadow Road
	// Turn left onto Marsh Road
	// Turn right onto South Wall
	// Turn right onto High Street
	// Arrive on High Street
}

func ExampleNetwork_FindWith() {
	oldBridge, _ := road.NewArea(road.Polygon{{
		{Lat: 54.7042, Lon: 2.1115}, {Lat: 54.7042, Lon: 2.114}, {Lat: 54.7056, Lon: 2.114}, {Lat: 54.7056, Lon: 2.1115},
	}})
	route, _ := openTown(road.Car()).FindWith(context.Background(), home, harbour, road.Options{Avoid: oldBridge, AvoidTolls: true})
	for _, step := range route.Legs[0].Steps {
		if step.Ferry {
			fmt.Printf("%s, %.0f s\n", step.Name, step.Seconds)
		}
	}
	// Output: Silver Ferry, 240 s
}

func ExampleNetwork_CostTable() {
	ctx := context.Background()
	town, _ := openTown(road.Bike()).Prepare(ctx, nil)
	stops := []road.Point{home, harbour}
	seconds, _ := town.CostTable(ctx, stops, stops, road.Options{})
	fmt.Printf("%.0f\n", seconds)
	// Output: [[0 396] [396 0]]
}

func ExampleProfile() {
	scooter := road.Car()
	scooter.TopSpeed = 18 // five metres a second
	route, _ := openTown(scooter).Find(context.Background(), home, harbour)
	fmt.Printf("%.0f m in %.0f s\n", route.Meters, route.Seconds)
	// Output: 1762 m in 352 s
}
