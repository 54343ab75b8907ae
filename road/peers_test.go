package road_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/road"
)

// RoutingKit and Routino read tags in their own ways, and start from a junction
// or a node. So they give a band to stay near, and only where they agree.
func TestShortestRoutesAreNearThePeers(t *testing.T) {
	if testing.Short() {
		t.Skip("reads a large extract")
	}
	near := func(meters, peer float64) bool { return math.Abs(meters-peer) <= 0.05*peer }
	for _, profile := range []road.Profile{road.Car(), road.Foot()} {
		table, err := os.ReadFile(shared.Path(t, "osm/liechtenstein-"+profile.Name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		profile.Shortest = true
		network := decodeExtract(t, "liechtenstein.osm.pbf", profile)
		var agreed, missed int
		for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			var from, to road.Point
			var routingKit, routino float64
			if _, err := fmt.Sscan(row, &from.Lat, &from.Lon, &to.Lat, &to.Lon, &routingKit, &routino); err != nil {
				t.Fatal(err)
			}
			if routino < 0 || !near(routino, routingKit) {
				continue
			}
			agreed++
			if route, err := network.Find(t.Context(), from, to); err != nil || !near(route.Meters, routingKit) && !near(route.Meters, routino) {
				missed++
				t.Logf("%s from %v to %v: %.0f m (%v), against %.0f and %.0f", profile.Name, from, to, route.Meters, err, routingKit, routino)
			}
		}
		t.Logf("%s: near a peer on %d of %d routes", profile.Name, agreed-missed, agreed)
		if agreed < 100 || missed*10 > agreed {
			t.Errorf("%s: want at least 90%%", profile.Name)
		}
	}
}
