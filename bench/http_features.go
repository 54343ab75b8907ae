package main

// What the server adds to each kind of query: its handler, without a network, beside the same query in Go.

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"

	"github.com/astar/astar"
	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/road"
	"github.com/astar/astar/robot"
	"github.com/astar/astar/server"
)

// A sink is the end of a connection that only counts.
type sink struct {
	header http.Header
	bytes  int
}

func (s *sink) Header() http.Header { return s.header }

func (s *sink) Write(p []byte) (int, error) {
	s.bytes += len(p)
	return len(p), nil
}

func (s *sink) WriteHeader(status int) {
	if status != http.StatusOK {
		log.Fatalf("a request gets status %d", status)
	}
}

// An overheads table has the rows for one served map at a time.
type overheads struct {
	*table
	name    string
	handler http.Handler
}

func (o *overheads) serve(name string, m *server.Map) {
	o.name, o.handler = name, must(server.New(server.Options{}, m))
}

// time adds a row for so many queries, each of which is a request and a call.
func (o *overheads) time(feature string, queries int, request func(i int) webRequest, call func(i int)) {
	var requests []*http.Request
	var bodies [][]byte
	for i := range queries {
		r := request(i)
		requests, bodies = append(requests, httptest.NewRequest(r.method(), "http://localhost"+r.path, strings.NewReader(r.body))), append(bodies, []byte(r.body))
	}
	answers := &sink{header: http.Header{}}
	micros := race(queries, func(int, float64) bool { return true }, func(i int) float64 { call(i); return 0 }, func(i int) float64 {
		requests[i].Body = io.NopCloser(bytes.NewReader(bodies[i]))
		clear(answers.header)
		o.handler.ServeHTTP(answers, requests[i])
		return 0
	})
	o.row(o.name+", "+feature, micros[0], micros[1], micros[1]/micros[0], float64(answers.bytes/queries/(1+*rounds)))
}

func post(path string, fields map[string]any) webRequest {
	return webRequest{path, string(must(json.Marshal(fields)))}
}

func (b *webBench) features() {
	o := &overheads{table: newTable("Each feature, µs a query", "in Go", "in the handler", "ratio", "bytes an answer")}
	for _, name := range []string{"lak303d", "Berlin_0_1024"} {
		o.grid(loadGameMap(name, ".map.scen").every(10))
	}
	o.graph("NY-d")
	for _, m := range robotMaps[1:] {
		o.robot(m.name, m.file)
	}
	o.roads(b.network, b.trips)
}

func (o *overheads) grid(m gameMap) {
	o.serve(m.name, server.Grid("m", m.grid))
	ctx, searcher, last := context.Background(), m.grid.NewSearcher(), len(m.queries)-1
	ends := func(i int) map[string]any {
		q := m.queries[i]
		return map[string]any{"from": [2]int{q.From.X, q.From.Y}, "to": [2]int{q.To.X, q.To.Y}}
	}
	find := func(i int, options grid.Options) {
		must(searcher.Find(ctx, m.queries[i].From, m.queries[i].To, options))
	}
	o.time("path", len(m.queries), func(i int) webRequest { return post("/api/grids/m/path", ends(i)) }, func(i int) { find(i, grid.Options{}) })

	var all []map[string]any
	for i := range m.queries {
		all = append(all, ends(i))
	}
	o.time(fmt.Sprintf("batch of %d, waypoints", len(all)), 5, func(int) webRequest {
		return post("/api/grids/m/batch", map[string]any{"queries": all, "waypoints": true})
	}, func(int) {
		for i := range all {
			find(i, grid.Options{Waypoints: true})
		}
	})
	o.time("field", 1, func(int) webRequest { return post("/api/grids/m/field", map[string]any{"from": all[last]["from"]}) },
		func(int) { must(m.grid.FieldFrom(ctx, []image.Point{m.queries[last].From}, grid.Options{})) })

	traced := ends(last / 2)
	traced["algorithm"], traced["trace"] = "astar", true
	trace := func(int) { find(last/2, grid.Options{Algorithm: astar.AStar, Trace: func(grid.Event) {}}) }
	o.time("trace as JSON", 1, func(int) webRequest { return post("/api/grids/m/path", traced) }, trace)
	o.time("the page's trace", 1, func(int) webRequest { return pageTrace(m.grid, ends(last/2)) }, trace)

	file := must(os.ReadFile(dataPath("grid/" + m.name + ".map")))
	o.time("the page's upload", 1, func(int) webRequest { return webRequest{"/page/read?name=a.map", string(file)} },
		func(int) { must(movingai.Decode(bytes.NewReader(file), movingai.Options{})) })
}

// pageTrace returns the packet that the page sends for a search of floor and walls.
func pageTrace(g *grid.Grid, header map[string]any) webRequest {
	size := g.Bounds().Size()
	header["width"], header["height"], header["costs"], header["algorithm"] = size.X, size.Y, []float64{grid.Wall, 1}, "astar"
	cells := make([]byte, size.X*size.Y)
	for i := range cells {
		cells[i] = byte(g.Cost(image.Pt(i%size.X, i/size.X)))
	}
	var packet []byte
	for _, section := range [][]byte{must(json.Marshal(header)), cells} {
		packet = append(binary.LittleEndian.AppendUint32(packet, uint32(len(section))), section...)
	}
	return webRequest{"/page/trace", string(packet)}
}

func (o *overheads) graph(name string) {
	const side = 100
	m, ctx := newRoadMap(name), context.Background()
	g := must(m.graph.Prepare(ctx, nil))
	o.serve(name+" prepared", server.Graph("m", g))
	searcher := g.NewSearcher()
	o.time("path", len(m.pairs), func(i int) webRequest {
		return post("/api/graphs/m/path", map[string]any{"from": m.pairs[i][0], "to": m.pairs[i][1]})
	}, func(i int) { must(searcher.Find(ctx, m.pairs[i][0], m.pairs[i][1], graph.Options[int]{})) })
	var from, to []int
	for _, pair := range m.pairs[:side] {
		from, to = append(from, pair[0]), append(to, pair[1])
	}
	o.time("100×100 table", 5, func(int) webRequest { return post("/api/graphs/m/table", map[string]any{"from": from, "to": to}) },
		func(int) { must(g.CostTable(ctx, from, to, graph.Options[int]{})) })
}

func (o *overheads) robot(name, file string) {
	o.serve(name, server.Robot("m", must(rosmap.Open(dataPath("robot/"+file)))))
	costmap, queries := inflateAsNav2(file), readData("robot/costmaps/"+name+".txt", readRobotQueries)[:30]
	place := func(p robot.Pose) [2]float64 { return [2]float64{p.X, p.Y} }
	plan, frame := planOn(costmap, queries), costmap.Frame()
	o.time("robot's path", len(queries), func(i int) webRequest {
		from, to := place(frame.Center(queries[i].from)), place(frame.Center(queries[i].to))
		return post("/api/robots/m/path", map[string]any{"from": from, "to": to, "radius": 0.22, "allow_unknown": true})
	}, func(i int) { plan(i) })
}

func (o *overheads) roads(network *road.Network, trips []trip) {
	o.serve("Liechtenstein", server.Road("car", network))
	ctx, searcher := context.Background(), network.NewSearcher()
	route := func(i int) { must(searcher.Find(ctx, trips[i].from, trips[i].to, road.Options{})) }
	o.time("route", len(trips), func(i int) webRequest { return trips[i].api("") }, route)
	o.time("OSRM route", len(trips), func(i int) webRequest { return trips[i].osrm("") }, route)
	o.time("OSRM route, steps and full geometry", len(trips), func(i int) webRequest { return trips[i].osrm("?steps=true&overview=full") }, route)
	o.time("OSRM route and an alternative", len(trips), func(i int) webRequest { return trips[i].osrm("?alternatives=true") }, route)
	o.time("OSRM nearest", len(trips), func(i int) webRequest { return osrmCall("nearest", "", trips[i].from) },
		func(i int) { must(network.Nearest(trips[i].from, 1, road.Options{})) })
	depots := startsOf(trips[:100])
	for _, annotations := range []string{"duration", "duration,distance"} {
		o.time("OSRM 100×100 table of "+annotations, 1, func(int) webRequest { return osrmCall("table", "?annotations="+annotations, depots...) },
			func(int) { must(network.CostTable(ctx, depots, depots, road.Options{})) })
	}
}
