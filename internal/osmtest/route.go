package osmtest

import "github.com/astar/astar/road"

// Route returns a route with a via point, a name that needs escaping and a
// longitude that Go would print with an exponent.
func Route() *road.Result {
	const awkward = `<Île> & "길"`
	path := []road.Point{{Lat: 51.5, Lon: 0.00001}, {Lat: 51.50100004, Lon: 0}, {Lat: 51.501, Lon: -0.002}}
	via := road.Snap{Point: path[1], Way: 7, Name: awkward}
	route := &road.Result{Meters: 249.66, Seconds: 30.04, Legs: []road.Leg{
		{From: road.Snap{Point: path[0], Way: 7, Name: awkward}, To: via, Steps: []road.Step{
			{Turn: road.Depart, Name: awkward, Last: 1, Meters: 111.2, Seconds: 10},
			{Turn: road.Arrive, First: 1, Last: 1},
		}},
		{From: via, To: road.Snap{Point: path[2], Way: 8}, Steps: []road.Step{
			{Turn: road.Depart, Ref: "F1", Ferry: true, First: 1, Last: 2, Meters: 138.46, Seconds: 20.04},
			{Turn: road.Arrive, First: 2, Last: 2},
		}},
	}}
	route.Path = path
	return route
}
