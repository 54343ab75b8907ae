package server_test

// The routes behind the page. pagetest tries the page itself, in a browser.

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/astar/astar"
	"github.com/astar/astar/format/index"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/server"
)

// pageCall sends a POST or, without a body, a GET.
func pageCall(s http.Handler, path string, body []byte) *httptest.ResponseRecorder {
	method := http.MethodPost
	if body == nil {
		method = http.MethodGet
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(method, "http://localhost"+path, bytes.NewReader(body)))
	return w
}

func pagePacket(header string, cells ...byte) (packet []byte) {
	for _, section := range [][]byte{[]byte(header), cells} {
		packet = append(binary.LittleEndian.AppendUint32(packet, uint32(len(section))), section...)
	}
	return packet
}

// pageUnpack reads the header of a packet, and returns its arrays.
func pageUnpack(t *testing.T, w *httptest.ResponseRecorder, header any) [][]byte {
	t.Helper()
	if w.Code != http.StatusOK {
		t.Fatalf("status %d: %s", w.Code, w.Body)
	}
	var sections [][]byte
	for w.Body.Len() > 0 {
		sections = append(sections, w.Body.Next(int(binary.LittleEndian.Uint32(w.Body.Next(4)))))
	}
	must(0, json.Unmarshal(sections[0], header))
	return sections[1:]
}

func pageNumbers[T int32 | float32](array []byte) []T {
	numbers := make([]T, len(array)/4)
	must(binary.Decode(array, binary.LittleEndian, numbers))
	return numbers
}

type pageMap struct {
	Width  int       `json:"width"`
	Height int       `json:"height"`
	Costs  []float64 `json:"costs"`
	From   [2]int    `json:"from"`
	To     [2]int    `json:"to"`
}

func TestPageFiles(t *testing.T) {
	s := must(server.New(server.Options{}))
	must(0, fs.WalkDir(os.DirFS("."), "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		path := strings.TrimSuffix("/"+name, "page/index.html")
		w := pageCall(s, path, nil)
		if !bytes.Equal(w.Body.Bytes(), must(os.ReadFile(name))) || w.Header().Get("Content-Type") == "" ||
			!strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: status %d, headers %v", path, w.Code, w.Header())
		}
		again, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil)
		r.Header.Set("If-None-Match", w.Header().Get("ETag"))
		if s.ServeHTTP(again, r); again.Code != http.StatusNotModified {
			t.Errorf("%s: status %d for a copy that stands", path, again.Code)
		}
		return nil
	}))
}

// A grid goes to the page and comes back to be searched. The recording must hold the library's own events.
func TestPageTraceIsTheSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 40 {
		kinds := []int{2, 5, 5000}[trial%3] // the last needs wide cells
		g := must(grid.FromFunc(31, 17, func(int, int) float64 { return float64(min(random.IntN(2*kinds+1), kinds-1)) }))
		options := grid.Options{Algorithm: astar.AStar, Heuristic: grid.Manhattan, Moves: grid.Moves8Cut}
		s := must(server.New(server.Options{}, server.Grid("g", g)))
		var m pageMap
		cells := pageUnpack(t, pageCall(s, "/page/grids/g", nil), &m)[0]
		header := strings.Replace(string(must(json.Marshal(m))), "{", `{"algorithm":"astar","heuristic":"manhattan","moves":"8-cut",`, 1)
		var answer struct{ Cost float64 }
		arrays := pageUnpack(t, pageCall(s, "/page/trace", pagePacket(header, cells...)), &answer)

		var want []string
		options.Trace = func(e grid.Event) {
			if e.Kind != astar.EventExpand && e.Kind != astar.EventSkip && e.Kind != astar.EventGoal {
				want = append(want, fmt.Sprint(e.State, e.Parent, float32(e.G), float32(e.H)))
			}
		}
		from := image.Pt(m.From[0], m.From[1])
		result := must(g.FindWith(t.Context(), from, image.Pt(m.To[0], m.To[1]), options))

		gs, hs := pageNumbers[float32](arrays[3]), pageNumbers[float32](arrays[4])
		got := []string{fmt.Sprint(from, from, gs[0], hs[0])}
		for step, cell := range pageNumbers[int32](arrays[0]) {
			parent := image.Pt(int(cell)%m.Width, int(cell)/m.Width)
			for range arrays[1][step] {
				entry, heading := len(got), int(arrays[2][len(got)])
				got = append(got, fmt.Sprint(parent.Add(image.Pt(heading%3-1, heading/3-1)), parent, gs[entry], hs[entry]))
			}
		}
		if answer.Cost != result.Cost || len(arrays[1]) != result.Expanded || !slices.Equal(got, want) {
			t.Fatalf("trial %d: cost %v, want %v\n got %v\nwant %v", trial, answer.Cost, result.Cost, got, want)
		}
	}
}

func TestPageTraceStopsAtTheLimit(t *testing.T) {
	s := must(server.New(server.Options{Limits: server.Limits{Items: 3}}))
	var answer struct{ Status string }
	body := pagePacket(`{"width":9,"height":1,"costs":[1],"to":[8,0],"algorithm":"dijkstra"}`, make([]byte, 9)...)
	if steps := pageUnpack(t, pageCall(s, "/page/trace", body), &answer)[1]; answer.Status != "limit" || len(steps) != 3 {
		t.Errorf("status %s after %d steps", answer.Status, len(steps))
	}
}

func pageGzip(content []byte) []byte {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	must(w.Write(content))
	must(0, w.Close())
	return zipped.Bytes()
}

func TestPageChoosesEnds(t *testing.T) {
	s := must(server.New(server.Options{}))
	prepared := must(index.Encode(index.Index{Grid: must(grid.FromRows("#..."))}))
	for _, c := range []struct {
		content  []byte
		from, to int
	}{
		{[]byte(".G.S"), 3, 1},
		{[]byte("S..#...."), 0, 2},
		{[]byte("....#..G"), 5, 7},
		{[]byte("..#....#."), 3, 6},
		{[]byte("#.#"), 1, 1},
		{[]byte("\xff\xfeS\x00.\x00G\x00\r\x00\n\x00"), 0, 2},
		{pageGzip([]byte("S.G")), 0, 2},
		{prepared, 1, 3},
	} {
		var m pageMap
		if pageUnpack(t, pageCall(s, "/page/read?name=map", c.content), &m); m.From != [2]int{c.from} || m.To != [2]int{c.to} {
			t.Errorf("%q: from %v to %v, want x %d and %d", c.content, m.From, m.To, c.from, c.to)
		}
	}
}

func TestPageAsksForTheLayer(t *testing.T) {
	s := must(server.New(server.Options{}))
	level := []byte(`<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
		<tileset firstgid="1" tilecount="1"/><layer name="rocks" width="3" height="1"><data encoding="csv">1,0,0</data></layer></map>`)
	var asked struct{ Ask, Question string }
	if pageUnpack(t, pageCall(s, "/page/read?name=a.tmx", level), &asked); asked.Ask != "layer" || !strings.Contains(asked.Question, "rocks") || strings.Contains(asked.Question, "--") {
		t.Errorf("asked %+v", asked)
	}
	var m pageMap
	if pageUnpack(t, pageCall(s, "/page/read?name=a.tmx&layer=rocks", level), &m); !slices.Equal(m.Costs, []float64{grid.Wall, 1}) {
		t.Errorf("costs %v", m.Costs)
	}
}

func TestPageRefusals(t *testing.T) {
	s := must(server.New(server.Options{Limits: server.Limits{Items: 100, BodyBytes: 10_000}}, server.Grid("large", must(grid.New(401, 1))), server.Road("town", town()...)))
	var picture bytes.Buffer
	must(0, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 500, 500))))
	for _, c := range []struct {
		path   string
		body   []byte
		status int
		cause  string
	}{
		{"/page/missing.js", nil, 404, "no file"},
		{"/page/lib", nil, 404, "no file"},
		{"/page/grids/missing", nil, 404, "no grid"},
		{"/page/grids/large", nil, 413, "at most 400 cells"},
		{"/page/roads/large", nil, 404, "no road"},
		{"/page/roads/town?box=1,NaN,2,3&pixels=9", nil, 400, "give a box"},
		{"/page/roads/town?box=1,1,2,2&pixels=9&profile=boat", nil, 400, "not served"},
		{"/page/read?name=a.png", picture.Bytes(), 413, "500×500"},
		{"/page/read?name=a.tmx", []byte(`<map orientation="orthogonal" width="500" height="500"><layer/></map>`), 413, "500×500"},
		{"/page/read?name=a.gz", pageGzip(make([]byte, 40_001)), 413, "unpacks to more"},
		{"/page/read?name=a.gz", pageGzip([]byte("S.G"))[:12], 400, "a.gz: "},
		{"/page/read?name=a.astar", []byte(index.Magic), 400, "a.astar: "},
		{"/page/read?name=page_test.go", []byte{}, 400, "page_test.go: "},
		{"/page/read?name=a.txt", []byte("###"), 400, "all walls"},
		{"/page/trace", []byte("{}"), 400, "not a packet"},
		{"/page/trace", pagePacket(`{"width":1000000,"height":2}`), 413, "at most 400 cells"},
		{"/page/trace", pagePacket(`{"width":-1,"height":-1}`, 0), 400, "no cells"},
		{"/page/trace", pagePacket(`{"width":2,"height":1,"costs":[1]}`, 0), 400, "do not fit"},
		{"/page/trace", pagePacket(`{"width":2,"height":1,"costs":[1]}`, 0, 1), 400, "do not fit"},
		{"/page/trace", pagePacket(`{"width":1,"height":1,"costs":[-1]}`, 0), 400, "negative"},
		{"/page/trace", pagePacket(`{"width":1,"height":1,"costs":[1],"to":[1,0]}`, 0), 400, "outside"},
		{"/page/trace", pagePacket(`{"width":1,"height":1,"costs":[1],"colour":1}`, 0), 400, "colour"},
		{"/page/graph", []byte(`{"edges":[{"from":"S","to":"G","cost":-1}]}`), 400, "negative"},
		{"/page/graph", []byte(`{"from":"S","to":"G","estimates":{"S":0}}`), 400, "no estimate"},
		{"/page/graph", []byte(`{"edges":[{}` + strings.Repeat(",{}", 200) + `]}`), 413, "200 edges"},
	} {
		if w := pageCall(s, c.path, c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.cause) {
			t.Errorf("%s %.40q: status %d, %.200s; want %d, %q", c.path, c.body, w.Code, w.Body, c.status, c.cause)
		}
	}
}

func FuzzPageTrace(f *testing.F) {
	f.Add(pagePacket(`{"width":3,"height":2,"costs":[1,0,2],"to":[2,0],"algorithm":"astar","weight":2}`, 0, 1, 0, 0, 2, 0))
	f.Add(pagePacket(`{"width":2,"height":1,"costs":[1],"to":[1,0],"any_angle":true}`, 0, 0))
	s := must(server.New(server.Options{Limits: server.Limits{Items: 1000}}))
	f.Fuzz(func(t *testing.T, packet []byte) {
		w := pageCall(s, "/page/trace", append([]byte{}, packet...))
		if w.Code == http.StatusOK {
			if arrays := pageUnpack(t, w, new(struct{})); len(arrays) != 5 {
				t.Errorf("%d arrays", len(arrays))
			}
		} else {
			expectRefusal(t, w)
		}
	})
}

func FuzzPageUploads(f *testing.F) {
	var picture bytes.Buffer
	must(0, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 3))))
	f.Add("name=a.png", picture.Bytes())
	f.Add("name=a.txt.gz", pageGzip([]byte("S.3\n.#G")))
	f.Add("name=a.csv&cells=costs", []byte("0;1,5\r\n2;1"))
	f.Add("name=a.map", []byte("type octile\nheight 1\nwidth 3\nmap\n.@."))
	f.Add("name=a.tmx&layer=w", []byte(`<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" width="2" height="1" tilewidth="8" tileheight="8">
		<tileset firstgid="1"/><layer name="w"><data encoding="csv">1,0</data></layer></map>`))
	f.Add("name=a", must(index.Encode(index.Index{Grid: must(grid.FromRows("#.."))})))
	s := must(server.New(server.Options{Limits: server.Limits{Items: 1000}}))
	f.Fuzz(func(t *testing.T, query string, content []byte) {
		w := pageCall(s, "/page/read?"+asQuery(query), append([]byte{}, content...))
		if w.Code != http.StatusOK {
			expectRefusal(t, w)
			return
		}
		// A map that has opened can be searched.
		var m pageMap
		if arrays := pageUnpack(t, w, &m); m.Width > 0 {
			pageUnpack(t, pageCall(s, "/page/trace", pagePacket(string(must(json.Marshal(m))), arrays[0]...)), new(struct{}))
		}
	})
}

func FuzzPageStreetsAndGraph(f *testing.F) {
	f.Add("box=2,54,3,55&pixels=900&profile=foot", []byte(`{"edges":[{"from":"S","to":"G","cost":1}],"estimates":{"S":2,"G":0},"from":"S","to":"G","algorithm":"astar"}`))
	s := newServer(server.Options{})
	f.Fuzz(func(t *testing.T, query string, body []byte) {
		if w := pageCall(s, "/page/roads/road?"+asQuery(query), nil); w.Code == http.StatusOK {
			pageUnpack(t, w, new(struct{}))
		} else {
			expectRefusal(t, w)
		}
		if w := pageCall(s, "/page/graph", append([]byte{}, body...)); w.Code != http.StatusOK || !json.Valid(w.Body.Bytes()) {
			expectRefusal(t, w)
		}
	})
}

// asQuery escapes all that would keep a text from being sent as a URL's query.
func asQuery(text string) string {
	return strings.NewReplacer("%26", "&", "%3D", "=", "%25", "%").Replace(url.QueryEscape(text))
}

func expectRefusal(t *testing.T, w *httptest.ResponseRecorder) {
	t.Helper()
	if w.Code/100 != 4 || !json.Valid(w.Body.Bytes()) {
		t.Errorf("status %d: %s", w.Code, w.Body)
	}
}

func TestPageStreets(t *testing.T) {
	var header struct{ Classes []struct{ Names []string } }
	const whole = "/page/roads/town?box=2,54,3,55&profile=foot&pixels="
	view := func(limits server.Limits, path string) (points int, names []string) {
		s := must(server.New(server.Options{Limits: limits}, server.Road("town", town()...)))
		arrays := pageUnpack(t, pageCall(s, path, nil), &header)
		for i, class := range header.Classes {
			before := points
			for _, length := range pageNumbers[int32](arrays[2*i]) {
				points += int(length)
			}
			if len(arrays[2*i]) != 4*len(class.Names) || len(arrays[2*i+1]) != 8*(points-before) {
				t.Errorf("%s: the arrays of class %d do not agree", path, i)
			}
			names = append(names, class.Names...)
		}
		return points, names
	}
	fine, names := view(server.Limits{}, whole+"1000000")
	for street := range town()[2].Streets(town()[2].Bounds()) {
		if !slices.Contains(names, street.Name) {
			t.Errorf("%q is missing", street.Name)
		}
	}
	if coarse, _ := view(server.Limits{}, whole+"1000"); coarse >= fine {
		t.Errorf("a small view has %d points, and a large one %d", coarse, fine)
	}
	if few, names := view(server.Limits{Items: 8 * (fine - 1)}, whole+"1000000"); few >= fine || slices.Contains(names, "Eel Bridge") || !slices.Contains(names, "Old Bridge") {
		t.Errorf("at the limit there are %d points, on %q", few, names)
	}
	if none, _ := view(server.Limits{}, "/page/roads/town?box=-400,-100,0,0&pixels=9"); none != 0 {
		t.Errorf("the sea has %d points", none)
	}
}
