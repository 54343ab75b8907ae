package main

// The server under wrk, on the same cores: its rate, its memory, overload, and replicas behind nginx.

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/astar/astar/format/index"
	"github.com/astar/astar/internal/nginxtest"
	"github.com/astar/astar/road"
)

var (
	loadTime        = flag.Duration("load", 10*time.Second, "how long each load on the server lasts; that for memory lasts six times as long")
	loadConnections = flag.Int("connections", 16, "how many connections wrk keeps busy")
)

// A trip is a pair of points that has a route, with its length as the library finds it.
type trip struct {
	from, to road.Point
	meters   float64
}

func (t trip) osrm(options string) webRequest { return osrmCall("route", options, t.from, t.to) }

func osrmCall(service, options string, points ...road.Point) webRequest {
	var pairs []string
	for _, p := range points {
		pairs = append(pairs, fmt.Sprintf("%v,%v", p.Lon, p.Lat))
	}
	return webRequest{path: "/" + service + "/v1/driving/" + strings.Join(pairs, ";") + options}
}

func startsOf(trips []trip) (points []road.Point) {
	for _, t := range trips {
		points = append(points, t.from)
	}
	return points
}

func (t trip) api(options string) webRequest {
	return webRequest{"/api/roads/car/route", fmt.Sprintf(`{"from":[%v,%v],"to":[%v,%v]%s}`, t.from.Lon, t.from.Lat, t.to.Lon, t.to.Lat, options)}
}

// A webBench is the command, built from this checkout, and an index of Liechtenstein for cars.
type webBench struct {
	folder, program, index string
	network                *road.Network
	trips                  []trip
}

func benchHTTP() {
	if _, err := exec.LookPath("wrk"); err != nil {
		log.Fatal("this suite needs wrk")
	}
	folder := must(os.MkdirTemp("", "bench"))
	defer func() { check(os.RemoveAll(folder)) }()
	b := &webBench{folder: folder, program: buildCommand(folder), index: filepath.Join(folder, "car.astar")}
	check(exec.Command(b.program, "prepare", dataPath("osm/liechtenstein.osm.pbf"), "-o", b.index).Run())
	b.network = must(index.Open(b.index)).Road
	for line := range strings.Lines(string(readData("osm/liechtenstein-car.tsv", io.ReadAll))) {
		var t trip
		if _, err := fmt.Sscan(line, &t.from.Lat, &t.from.Lon, &t.to.Lat, &t.to.Lon); err != nil {
			continue // the header
		}
		if route, err := b.network.Find(context.Background(), t.from, t.to); err == nil {
			t.meters = route.Meters
			b.trips = append(b.trips, t)
		}
	}
	for _, part := range []suite{{"features", b.features}, {"rates", b.rates}, {"memory", b.memory}, {"overload", b.overload}, {"replicas", b.replicas}} {
		if wanted(part.name) {
			part.run()
		}
	}
}

// requests returns one for each trip, having checked that the server gives its length.
func (b *webBench) requests(url string, form func(trip, string) webRequest, options string) (requests []webRequest) {
	for _, t := range b.trips {
		request := form(t, options)
		var answer struct {
			Meters float64
			Routes []struct{ Distance float64 }
		}
		check(json.Unmarshal(request.send(url), &answer))
		if len(answer.Routes) > 0 {
			answer.Meters = answer.Routes[0].Distance
		}
		if math.Abs(answer.Meters-t.meters) > 0.06 {
			log.Fatalf("%v is %v m, not %v", request, answer.Meters, t.meters)
		}
		requests = append(requests, request)
	}
	return requests
}

func (b *webBench) rates() {
	s := b.serve()
	defer s.stop()
	t := newTable(fmt.Sprintf("%d routes in Liechtenstein, on %d connections, with every request logged", len(b.trips), *loadConnections),
		"requests a second", "median, ms", "p99, ms", "server CPU a request, µs", "bytes an answer")
	for _, load := range []struct {
		name     string
		requests []webRequest
	}{
		{"OSRM route", b.requests(s.url, trip.osrm, "")},
		{"OSRM route, steps and full geometry", b.requests(s.url, trip.osrm, "?steps=true&overview=full")},
		{"JSON API route, with steps and every point", b.requests(s.url, trip.api, "")},
		{"/health, for the cost of HTTP alone", []webRequest{{path: "/health"}}},
	} {
		before := s.metric("process_cpu_seconds_total")
		r := b.wrk(s.url, load.requests, *loadConnections, *loadTime).flawless()
		t.row(load.name, r.rate(), r.Median/1e3, r.P99/1e3, (s.metric("process_cpu_seconds_total")-before)*1e6/r.Requests, r.Bytes/r.Requests)
	}
}

func (b *webBench) memory() {
	s := b.serve()
	defer s.stop()
	requests := b.requests(s.url, trip.osrm, "")
	t := newTable("Memory under OSRM routes", "requests a second", "p99, ms", "resident, MB")
	for i := range time.Duration(6) {
		r := b.wrk(s.url, requests, *loadConnections, *loadTime).flawless()
		t.row(fmt.Sprint("to ", (i+1)**loadTime), r.rate(), r.P99/1e3, s.metric("process_resident_memory_bytes")/1e6)
	}
}

func (b *webBench) overload() {
	const crowd = 1000
	s := b.serve()
	defer s.stop()
	quick := b.requests(s.url, trip.osrm, "")
	slow := []webRequest{osrmCall("table", "?exclude=toll,motorway", startsOf(b.trips[:40])...)}

	t := newTable("Overload", "answered a second", "refused with 429, a second", "other failures", "p99, ms", "resident, MB")
	row := func(name string, requests []webRequest, connections int) {
		before := s.metric(`code="429"}`)
		r := b.wrk(s.url, requests, connections, *loadTime)
		for s.metric("astar_requests_in_flight") > 0 {
			time.Sleep(10 * time.Millisecond)
		}
		// The server counts a few refusals that wrk has left too soon to read.
		refused := min(s.metric(`code="429"}`)-before, r.Refused)
		t.row(name, (r.Requests-r.Refused)/r.Seconds, refused/r.Seconds, r.Refused-refused+r.Failed, r.P99/1e3, s.metric("process_resident_memory_bytes")/1e6)
	}
	row("routes, before", quick, *loadConnections)
	row(fmt.Sprintf("40×40 tables without motorways, on %d connections", crowd), slow, crowd)
	row("routes, straight after", quick, *loadConnections)
}

func (b *webBench) replicas() {
	t := newTable("Two replicas behind nginx, of which one gets SIGTERM half-way", "requests", "lost", "p99, ms")
	for _, load := range []struct {
		name string
		form func(trip, string) webRequest
	}{{"GET", trip.osrm}, {"POST", trip.api}} {
		first, second := b.serve(), b.serve()
		url, stopNginx, err := nginxtest.Start("../docs/server.md", b.folder, first.url, second.url)
		if errors.Is(err, nginxtest.ErrMissing) {
			first.stop()
			second.stop()
			fmt.Println(err)
			return
		}
		check(err)
		requests, stopped := b.requests(url, load.form, ""), make(chan struct{})
		time.AfterFunc(*loadTime/2, func() { first.stop(); close(stopped) })
		r := b.wrk(url, requests, *loadConnections, *loadTime)
		t.row(load.name, r.Requests, r.Refused+r.Failed, r.P99/1e3)
		<-stopped
		check(stopNginx())
		second.stop()
	}
}

// A webRequest is a POST or, without a body, a GET.
type webRequest struct{ path, body string }

func (r webRequest) method() string {
	if r.body == "" {
		return http.MethodGet
	}
	return http.MethodPost
}

func (r webRequest) send(url string) []byte {
	answer := must(http.DefaultClient.Do(must(http.NewRequest(r.method(), url+r.path, strings.NewReader(r.body)))))
	defer func() { check(answer.Body.Close()) }()
	return must(io.ReadAll(answer.Body))
}
