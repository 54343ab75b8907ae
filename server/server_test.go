package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/astar/astar/format/osm"
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/graph"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/road"
	"github.com/astar/astar/server"
)

const samples = "../examples/samples/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// town has a prepared network for cars, one for bikes and one for walkers.
var town = sync.OnceValue(func() (networks []*road.Network) {
	for _, profile := range []road.Profile{road.Car(), road.Bike(), road.Foot()} {
		network := must(osm.Decode(context.Background(), bytes.NewReader(must(os.ReadFile(samples+"town.osm"))), profile, nil))
		networks = append(networks, must(network.Prepare(context.Background(), nil)))
	}
	return networks
})

// Places in the town.
var west, north, east = road.Point{Lat: 54.7018, Lon: 2.1036}, road.Point{Lat: 54.7083, Lon: 2.107}, road.Point{Lat: 54.7035, Lon: 2.122}

// sampleMaps returns a map of each kind. The first of a kind is named after it.
func sampleMaps() []*server.Map {
	var worked graph.Builder[string]
	worked.AddEdge("S", "A", 3)
	worked.AddEdge("S", "B", 1)
	worked.AddEdge("B", "A", 1)
	worked.AddEdge("A", "G", 3)
	numbered := graph.NewNumbered(1, 3)
	numbered.AddEdge(1, 2, 4)
	numbered.AddEdge(2, 3, 0.5)
	return []*server.Map{
		server.Grid("grid", must(grid.FromRows(
			"..#..#.",
			"..3..#.",
			"..#..#.",
		))),
		server.Road("road", town()...),
		server.Robot("robot", must(rosmap.Open(samples+"office.yaml"))),
		server.Graph("graph", must(worked.Build())),
		server.Graph("번호", must(numbered.Build())),
	}
}

func newServer(options server.Options) *server.Server {
	return must(server.New(options, sampleMaps()...))
}

type reply struct {
	*httptest.ResponseRecorder
	t     *testing.T
	asked string
}

// ask sends a POST or, without a body, a GET. Every answer is held to the OpenAPI document.
func ask(t *testing.T, s http.Handler, path, body string, headers ...string) reply {
	t.Helper()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request := httptest.NewRequestWithContext(t.Context(), method, "http://localhost"+path, strings.NewReader(body))
	for _, header := range headers {
		switch name, value, _ := strings.Cut(header, ": "); name {
		case "Host":
			request.Host = value
		case "Method":
			request.Method = value
		default:
			request.Header.Set(name, value)
		}
	}
	r := reply{httptest.NewRecorder(), t, path + " " + body}
	s.ServeHTTP(r.ResponseRecorder, request)
	if err := description().checkAnswer(request, r.ResponseRecorder); err != nil {
		t.Errorf("%.200s: the answer %.500s is not as described: %v", r.asked, r.Body, err)
	}
	return r
}

// expect fails unless the answer has this status and holds each of the texts.
func (r reply) expect(status int, texts ...string) reply {
	r.t.Helper()
	for _, text := range append(texts, "") {
		if r.Code != status || !strings.Contains(r.Body.String(), text) {
			r.t.Errorf("%.200s: want status %d and %s; got %d: %.1000s", r.asked, status, text, r.Code, r.Body)
			break
		}
	}
	return r
}

func decoded[T any](r reply) (value T) {
	r.t.Helper()
	if err := json.Unmarshal(r.Body.Bytes(), &value); err != nil {
		r.t.Fatalf("%.200s: %v in %.500s", r.asked, err, r.Body)
	}
	return value
}

// An exchange is a body, and the status and a part of its answer.
type exchange struct {
	body   string
	status int
	text   string
}

func converse(t *testing.T, s http.Handler, path string, exchanges ...exchange) {
	t.Helper()
	for _, e := range exchanges {
		ask(t, s, path, e.body).expect(e.status, e.text)
	}
}

func TestNewRefusesBadOptionsAndNames(t *testing.T) {
	g := must(grid.New(1, 1))
	for want, maps := range map[string][]*server.Map{
		"is nil":             {server.Grid("a", nil)},
		"for the profile":    {server.Road("a", town()[0], town()[0])},
		"two maps are named": {server.Grid("a", g), server.Grid("a", g)},
		`"a/b" cannot name`:  {server.Grid("a/b", g)},
		`".." cannot name`:   {server.Grid("..", g)},
		`"" cannot name`:     {server.Grid("", g)},
	} {
		if _, err := server.New(server.Options{}, maps...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	for want, options := range map[string]server.Options{
		"negative":                 {Limits: server.Limits{InFlight: -1}},
		`:80" is not a host`:       {AllowedHosts: []string{"a.test:80"}},
		`*.a.test" is not a host`:  {AllowedHosts: []string{"*.a.test"}},
		`"a.test" is not an origi`: {AllowedOrigins: []string{"a.test"}},
		`/app" is not an origin`:   {AllowedOrigins: []string{"https://a.test/app"}},
		`%" is not an origin`:      {AllowedOrigins: []string{"%"}},
	} {
		if _, err := server.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestWrongAddresses(t *testing.T) {
	s := newServer(server.Options{})
	ask(t, s, "/api/maps", "").expect(200, `{"name":"grid","kind":"grid","width":7,"height":3}`, `{"name":"번호","kind":"graph","vertices":3,"edges":2}`)
	ask(t, s, "/api/grids/graph/path", "{}").expect(404, `no grid is named \"graph\"`)
	ask(t, s, "/api/grids/server.go/path", "{}").expect(404, "no grid is named")
	ask(t, s, "/api/grids/grid/path?moves=4", "{}").expect(400, "JSON body")
	ask(t, s, "/api/nothing", "").expect(404, "there is nothing at")
	if r := ask(t, s, "/api/grids/grid/path", "").expect(405, "use POST"); r.Header().Get("Allow") != "POST" {
		t.Errorf("the headers are %v", r.Header())
	}
	ask(t, s, "/health", "{}").expect(405, "use GET")
}

func TestBodiesAsPeopleSendThem(t *testing.T) {
	const body = `{"from":"S","to":"G"}`
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(body) {
		utf16 = append(utf16, b, 0)
	}
	converse(t, newServer(server.Options{}), "/api/graphs/graph/path",
		exchange{"\ufeff" + body + "\r\n", 200, `"cost":5`},
		exchange{string(utf16), 200, `"cost":5`},
		exchange{`{"from":"s","to":["g"],"weight":null}`, 200, `"cost":5`},
		exchange{`{"from":"S","to":"G` + "\xe9" + `"}`, 400, "not UTF-8"},
		exchange{`{'from':'S'}`, 400, "at byte 2"},
		exchange{body + body, 400, "not valid JSON"},
		exchange{`from=S&to=G`, 400, "not valid JSON"},
		exchange{`{"from":"S","to":"G","to":"A"}`, 400, `\"to\" is given twice, at byte 22`},
		exchange{`{"from":"S","to":"G","estimates":{"A":1,"A":2}}`, 400, `\"A\" is given twice`},
		exchange{`[]`, 400, "not a JSON object"},
		exchange{`null`, 400, "not a JSON object"},
		exchange{`{"From":"S"}`, 400, `no field \"From\"; the fields are from, to, `},
		exchange{`{"trace":"yes"}`, 400, "trace: found string in place of true or false"},
		exchange{`{"max_expansions":1.5}`, 400, "max_expansions: found number 1.5 in place of a whole number"},
		exchange{`{"weight":1e999}`, 400, "a finite number"},
		exchange{`{"timeout":50}`, 400, "with its unit"},
		exchange{`{"from":"<b>\n","to":"G"}`, 400, `\u003cb\u003e\\n`},
	)
}

func FuzzRequests(f *testing.F) {
	var paths []string
	for _, o := range description().operations() {
		if o.example != nil {
			f.Add(uint8(len(paths)), o.example)
			paths = append(paths, o.samplePath())
		}
	}
	s := newServer(server.Options{})
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		r := ask(t, s, paths[int(which)%len(paths)], " "+string(body))
		if r.Code >= 500 || !json.Valid(r.Body.Bytes()) || !bytes.HasSuffix(r.Body.Bytes(), []byte("\n")) {
			t.Errorf("status %d: %s", r.Code, r.Body)
		}
	})
}
