package server_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/road"
	"github.com/astar/astar/server"
)

func TestGridPaths(t *testing.T) {
	across := func(options string) string { return `{"from":[0,1],"to":[4,1]` + options + `}` }
	converse(t, newServer(server.Options{}), "/api/grids/grid/path",
		exchange{across(``), 200, `{"status":"found","cost":6,"path":[[0,1],[1,1],[2,1],[3,1],[4,1]],"optimal":true,`},
		exchange{across(`,"costs":{"3":0.5},"waypoints":true`), 200, `"cost":3.5,"path":[[0,1],[4,1]]`},
		exchange{across(`,"costs":{"3":"wall"}`), 200, `{"status":"no-path"`},
		exchange{across(`,"costs":{"W":2}`), 400, `no terrain \"W\"`},
		exchange{across(`,"block":[2,1]`), 200, `no-path`},
		exchange{across(`,"block":[[2,1],[0,0]],"nearest":true`), 200, `"status":"partial","cost":1,`},
		exchange{across(`,"within":1`), 200, `"cost":5,`},
		exchange{across(`,"weight":2`), 200, `"optimal":false`},
		exchange{across(`,"weight":0`), 400, `the weight is 0`},
		exchange{across(`,"size":0`), 400, `the size is 0`},
		exchange{across(`,"size":2`), 400, `does not fit`},
		exchange{across(`,"moves":6`), 400, `\"6\"`},
		exchange{across(`,"algorithm":"dijkstra","max_expansions":2`), 200, `"status":"limit"`},
		exchange{across(`,"max_cost":5`), 200, `"status":"limit"`},
		exchange{across(`,"algorithm":"dijkstra","timeout":"1ns"`), 200, `the timeout of 1ns`},
		exchange{across(`,"timeout":"0s"`), 400, `more than 0`},
		exchange{across(`,"trace":true`), 200, `{"event":"goal","state":[4,1],"parent":[3,1],"g":6,"h":0}]}`},
		exchange{`{"from":[0,0],"to":[1,1],"moves":4}`, 200, `"cost":2,`},
		exchange{`{"from":[0,0],"to":[1,1],"diagonal":1}`, 200, `"cost":1,`},
		exchange{`{"from":[0,0],"to":[1,1],"moves":"4","turn_penalty":3}`, 200, `"cost":5,`},
		exchange{`{"from":[1,0],"to":[1,4],"row_col":true}`, 200, `"path":[[1,0],[1,1],[1,2],[1,3],[1,4]]`},
		exchange{`{"from":[0,0],"to":[[4,1],[0,2]]}`, 200, `"cost":2,`},
		exchange{`{"from":[0,0],"to":[2,0]}`, 400, `wall`},
		exchange{`{"from":[0,0]}`, 400, `at least one goal`},
		exchange{`{"from":[0,0,0],"to":[1,1]}`, 400, `from: \"[0,0,0]\" is not a cell`},
		exchange{`{"from":[0,null],"to":[1,1]}`, 400, `is not a cell`},
		exchange{`{"from":[0,0],"to":[[1,1],[0.5,1]]}`, 400, `to: \"[0.5,1]\" is not a cell`},
		exchange{`{"from":[0,0],"to":[[1,1],null]}`, 400, `is not a cell`},
	)
}

func TestAGridKeepsWhatItsFileSays(t *testing.T) {
	notes := index.Notes{Start: &image.Point{}, Goal: &image.Point{X: 2}, Origin: image.Pt(-10, 5), Moves: grid.MovesHex}
	s := must(server.New(server.Options{}, server.Index("hex", index.Index{Grid: must(grid.New(3, 3)), Notes: notes})))
	converse(t, s, "/api/grids/hex/path",
		exchange{`{}`, 200, `"path":[[-10,5],[-9,5],[-8,5]]`},
		exchange{`{"to":[-10,6]}`, 200, `"cost":1,`},
		exchange{`{"moves":8}`, 400, `the map's moves are hex`},
	)
}

func TestGridBatchesComparisonsAndFields(t *testing.T) {
	s := newServer(server.Options{})
	ask(t, s, "/api/grids/grid/batch", `{"moves":4,"queries":[{"from":[0,0],"to":[1,1]},{"from":[0,0],"to":[9,9]},{"from":[0,0],"to":[6,0]}]}`).
		expect(200, `{"answers":[{"status":"found","cost":2,`, `},{"status":"invalid","error":`, `},{"status":"no-path"`)
	ask(t, s, "/api/grids/grid/batch", `{"queries":[{"from":[0,0],"to":[1,1],"moves":4}]}`).expect(400, "moves")
	ask(t, s, "/api/grids/grid/batch", `{}`).expect(400, "at least one query")
	ask(t, s, "/api/grids/grid/compare", `{"from":[0,1],"to":[4,1],"weight":3}`).
		expect(200, `{"algorithm":"dijkstra","status":"found","cost":6,`, `"algorithm":"astar, weight 3"`)
	ask(t, s, "/api/grids/grid/compare", `{"from":[0,1],"to":[9,1]}`).expect(400)
	converse(t, s, "/api/grids/grid/field",
		exchange{`{"from":[6,0],"max_cost":1}`, 200, `"field":[{"cell":[6,0],"cost":0},{"cell":[6,1],"cost":1,"next":[6,0]}]`},
		exchange{`{"to":[2,1],"moves":4,"max_cost":3}`, 200, `{"cell":[1,1],"cost":3,"next":[2,1]}`},
		exchange{`{"to":[0,0],"max_expansions":2}`, 200, `"status":"limit"`},
		exchange{`{"from":[0,0],"to":[1,1]}`, 400, `not both`},
		exchange{`{"from":[2,0]}`, 400, `wall`},
	)
}

func TestGraphs(t *testing.T) {
	s := newServer(server.Options{})
	const estimates = `,"estimates":{"S":0,"A":0,"B":4,"G":0}`
	worked := func(options string) string { return `{"from":"S","to":"G"` + options + `}` }
	converse(t, s, "/api/graphs/graph/path",
		exchange{worked(estimates), 200, `"cost":5,"path":["S","B","A","G"],"optimal":true,"edges":[1,2,3],"expanded":5,"generated":6,"reopened":1`},
		exchange{worked(estimates + `,"mistake":"no-reopening"`), 200, `"cost":6,"path":["S","A","G"],"optimal":false`},
		exchange{worked(estimates + `,"algorithm":"dijkstra"`), 400, `dijkstra uses none`},
		exchange{worked(estimates + `,"heuristic":"zero"`), 400, `cannot be used together`},
		exchange{worked(`,"estimates":{"S":0,"A":0,"B":5,"G":0}`), 400, `overestimates`},
		exchange{worked(`,"estimates":{"S":0,"A":0,"B":null,"G":0}`), 400, `null`},
		exchange{worked(`,"estimates":"h.csv"`), 400, `in place of an object`},
		exchange{worked(`,"close":[{"from":"B","to":"A"}]`), 200, `"cost":6,`},
		exchange{worked(`,"close":[{"from":"A","to":"B"}]`), 400, `no edge from A to B`},
		exchange{worked(`,"slow":[{"from":"A","to":"G","extra":0.5}]`), 200, `"cost":5.5,`},
		exchange{worked(`,"slow":[{"from":"A","to":"G"}]`), 400, `an extra cost`},
		exchange{worked(`,"heuristic":"landmarks"`), 200, `"cost":5,`},
		exchange{worked(``), 200, `"cost":5,`}, // nothing is left of the requests before
		exchange{`{"from":"G","to":"S"}`, 200, `no-path`},
		exchange{`{"from":"S","to":["G","B"]}`, 200, `"cost":1,`},
		exchange{`{"from":"S","to":"H"}`, 400, `there is no vertex \"H\"`},
		exchange{`{"from":["S","A"],"to":"G"}`, 400, `one start`},
	)
	ask(t, s, "/api/graphs/번호/path", `{"from":1,"to":"3"}`).expect(200, `"cost":4.5,"path":[1,2,3]`)
	ask(t, s, "/api/graphs/graph/table", `{"from":["S","G"],"to":["A","G"]}`).expect(200, `"costs":[[2,5],[null,0]]`)
	ask(t, s, "/api/graphs/graph/table", `{"from":"S"}`).expect(400)
	ask(t, s, "/api/graphs/graph/audit", `{"to":"G"`+estimates+`}`).expect(200, `"admissible":true,"consistent":false`, `{"edge":2,"from":"B","to":"A"`)
	ask(t, s, "/api/graphs/graph/audit", `{}`).expect(400)
}

func TestStreets(t *testing.T) {
	s := newServer(server.Options{})
	across := func(options string) string { return `{"from":[2.1036,54.7018],"to":[2.122,54.7035]` + options + `}` }
	for options, want := range map[string]road.Result{
		``:                  must(town()[0].Find(t.Context(), west, east)),
		`,"profile":"foot"`: must(town()[2].Find(t.Context(), west, east)),
		`,"shortest":true`:  must(must(town()[0].Reweight(t.Context(), true)).Find(t.Context(), west, east)),
		`,"via":[2.107,54.7083],"avoid_tolls":true`: must(town()[0].FindWith(t.Context(), west, east, road.Options{Via: []road.Point{north}, AvoidTolls: true})),
	} {
		if got := decoded[struct{ Cost, Meters float64 }](ask(t, s, "/api/roads/road/route", across(options))); got.Cost != want.Cost || got.Meters != want.Meters {
			t.Errorf("%s gives %v, not %v and %v", options, got, want.Cost, want.Meters)
		}
	}
	const oldBridge = `,"avoid":{"type":"Polygon","coordinates":[[[2.1115,54.7042],[2.114,54.7042],[2.114,54.7056],[2.1115,54.7056]]]}`
	converse(t, s, "/api/roads/road/route",
		exchange{across(``), 200, `"name":"Old Bridge"`},
		exchange{across(oldBridge), 200, `"name":"Toll Bridge"`},
		exchange{across(oldBridge + `,"avoid_tolls":true,"avoid_ferries":true`), 200, `"status":"no-path"`},
		exchange{across(`,"avoid_ways":[987654]`), 200, `"warnings":["way 987654 changes nothing`},
		exchange{across(`,"trace":true`), 200, `"event":"expand"`},
		exchange{across(`,"avoid":"flood.geojson"`), 400, `avoid: line 1`},
		exchange{across(`,"slow":{"1":0.5}`), 400, `from 1 to a million`},
		exchange{across(`,"keep_heading":true`), 400, `via points`},
		exchange{across(`,"profile":"boat"`), 400, `not served`},
		exchange{`{"from":[54.7018,2.1036],"to":[2.122,54.7035]}`, 400, `look swapped`},
		exchange{`{"from":"2.1,54.7","to":[2.122,54.7035]}`, 400, `write [lon,lat]`},
	)
	converse(t, s, "/api/roads/road/table",
		exchange{`{"points":[[2.1036,54.7018],[2.122,54.7035]]}`, 200, `,0]],"micros"`},
		exchange{across(oldBridge + `,"avoid_tolls":true,"avoid_ferries":true`), 200, `"costs":[[null]]`},
		exchange{across(`,"points":[]`), 400, `not both`},
	)
	converse(t, s, "/api/roads/road/nearest",
		exchange{`{"to":[2.1127,54.702],"profile":"foot"}`, 200, `"places":[{"at":[2.11`},
		exchange{`{"to":[3,55]}`, 400, `from the nearest street for the car profile`},
		exchange{`{"to":[2.1,54.7],"count":0}`, 400, `from 1 to`},
		exchange{`{}`, 400, `give a point`},
	)
}

func TestRobots(t *testing.T) {
	s := newServer(server.Options{})
	hop := func(options string) string { return `{"from":[-4,-2],"to":[-3,-2]` + options + `}` }
	converse(t, s, "/api/robots/robot/path",
		exchange{hop(`,"radius":0.2,"smooth":true`), 200, `"path":[[-4,-2],[-3,-2]]`},
		exchange{hop(`,"obstacle":[[0,0],[-3,-2,0.2]]`), 400, `goal`},
		exchange{hop(`,"obstacle":[-3,-2,0.2],"tolerance":0.5`), 200, `"status":"partial"`},
		exchange{hop(`,"smooth":true`), 200, `"meters":1,`}, // the obstacles have gone
		exchange{hop(`,"previous":[[-4,-2],[-3.5,-1.99],[-3,-2]]`), 200, `"kept":true`},
		exchange{hop(`,"radius":3`), 400, `start`},
		exchange{hop(`,"radius":-1`), 400, `radius`},
		exchange{hop(`,"turning_radius":0.4`), 400, `needs a heading`},
		exchange{hop(`,"algorithm":"dijkstra"`), 400, `no field \"algorithm\"`},
		exchange{hop(`,"footprint":[[1,2,3]]`), 400, `is not a corner`},
		exchange{hop(`,"obstacle":[1]`), 400, `is not an obstacle`},
		exchange{`{"from":[-4],"to":[-3,-2]}`, 400, `is not a pose`},
		exchange{`{"from":[-4,-2]}`, 400, `one in to`},
		exchange{`{"from":[-3,-2,0],"to":[-3.5,-2,0],"turning_radius":1,"reverse":true,"footprint":[[0.2,0.1],[-0.1,0.1],[-0.1,-0.1],[0.2,-0.1]]}`, 200, `"reverse":[true,`},
	)
	converse(t, s, "/api/robots/robot/validate",
		exchange{`{"path":[[-4,-2],[-3,-2]],"radius":0.2}`, 200, `{"status":"found",`},
		exchange{`{"path":[[-4,-2],[-3,-2]],"obstacle":[-3.5,-2,0.1]}`, 200, `{"status":"no-path","reason":`},
		exchange{`{}`, 400, `path`},
	)
}

func TestRequestsSideBySideGetTheirOwnAnswers(t *testing.T) {
	const side = 40
	random := rand.New(rand.NewPCG(1, 2))
	g := must(grid.FromFunc(side, side, func(_, _ int) float64 { return float64(1 + random.IntN(5)) }))
	s := must(server.New(server.Options{}, server.Grid("g", g)))
	var clients sync.WaitGroup
	for client := range 8 {
		clients.Go(func() {
			for i := range 20 {
				from, to, moves := image.Pt(client, i), image.Pt(side-1-i, side-1-client), []grid.Moves{"4", "8", "hex"}[i%3]
				want := must(g.FindWith(t.Context(), from, to, grid.Options{Moves: moves, Algorithm: astar.Dijkstra})).Cost
				body := fmt.Sprintf(`{"from":[%d,%d],"to":[%d,%d],"moves":%q}`, from.X, from.Y, to.X, to.Y, moves)
				if got := decoded[struct{ Cost float64 }](ask(t, s, "/api/grids/g/path", body)).Cost; got > want+1e-9 || got < want-1e-9 {
					t.Errorf("%s costs %v, not %v", body, got, want)
				}
			}
		})
	}
	clients.Wait()
}
