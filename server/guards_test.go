package server_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/server"
)

const (
	workedPath = "/api/graphs/graph/path"
	workedBody = `{"from":"S","to":"G"}`
)

func TestHostsAndOrigins(t *testing.T) {
	closed := newServer(server.Options{})
	open := newServer(server.Options{AllowedHosts: []string{"Routes.test"}, AllowedOrigins: []string{"https://App.test:443/"}})
	everyone := newServer(server.Options{AllowedHosts: []string{"*"}, AllowedOrigins: []string{"*"}})
	for headers, want := range map[string][2]int{ // from the closed server, and the open one
		"Host: localhost:8080":          {200, 200},
		"Host: 127.0.0.1":               {200, 200},
		"Host: [::1]:80":                {200, 200},
		"Host: ROUTES.test.:8080":       {403, 200},
		"Host: localhost.other.test":    {403, 403},
		"Host: 192.0.2.1":               {403, 403},
		"Origin: http://localhost":      {200, 200},
		"Origin: http://localhost:3000": {403, 403},
		"Origin: https://app.test":      {403, 200},
		"Origin: http://app.test":       {403, 403},
		"Origin: null":                  {403, 403},
		"Sec-Fetch-Site: cross-site":    {403, 403},
		"Sec-Fetch-Site: same-site":     {403, 403},
		"Host: other.test|Origin: http://other.test|Sec-Fetch-Site: same-origin": {403, 403},
		"Origin: https://proxy.test|Sec-Fetch-Site: same-origin":                 {200, 200},
	} {
		ask(t, closed, workedPath, workedBody, strings.Split(headers, "|")...).expect(want[0])
		ask(t, open, workedPath, workedBody, strings.Split(headers, "|")...).expect(want[1])
		ask(t, everyone, workedPath, workedBody, strings.Split(headers, "|")...).expect(200)
	}
	ask(t, closed, "/health", "", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document").expect(200)

	preflight := []string{"Method: OPTIONS", "Origin: https://app.test", "Access-Control-Request-Method: POST"}
	ask(t, closed, workedPath, "", preflight...).expect(403, "--allow-origin")
	if header := ask(t, open, workedPath, "", preflight...).expect(204).Header(); header.Get("Access-Control-Allow-Origin") != "https://app.test" ||
		header.Get("Access-Control-Allow-Headers") != "Content-Type" || header.Get("Vary") != "Origin" {
		t.Errorf("the preflight's headers are %v", header)
	}

	// A load balancer's health check names the address that it connects to.
	arrived := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 80})
	answer := httptest.NewRecorder()
	if closed.ServeHTTP(answer, httptest.NewRequestWithContext(arrived, http.MethodGet, "http://192.0.2.1/health", nil)); answer.Code != 200 {
		t.Errorf("the server's own address gets %s", answer.Body)
	}
}

func TestLimitsOnSize(t *testing.T) {
	s := newServer(server.Options{Limits: server.Limits{BodyBytes: 120, Places: 4, Items: 3}})
	const short = `{"from":"B","to":"G"}`
	padded := short + strings.Repeat(" ", 120-len(short))
	ask(t, s, workedPath, workedBody).expect(413, "3 places on a path")
	ask(t, s, workedPath, padded).expect(200)
	ask(t, s, workedPath, padded+" ").expect(413, `"status":"limit"`, "limit of 120 bytes")
	unannounced := httptest.NewRecorder()
	s.ServeHTTP(unannounced, httptest.NewRequest(http.MethodPost, "http://localhost"+workedPath, io.MultiReader(strings.NewReader(padded+" "))))
	if unannounced.Code != 413 {
		t.Errorf("a body of no stated length gets %s", unannounced.Body)
	}
	ask(t, s, workedPath, `{"from":"S","to":["A","A","A","A"]}`).expect(413, "names 5 places")
	ask(t, s, workedPath, `{"from":"S","to":"G","trace":true}`).expect(413, "limit of 3 events")
	ask(t, s, "/api/graphs/graph/table", `{"from":["S","A"],"to":["A","G"]}`).expect(413, "3 entries")
	ask(t, s, "/api/graphs/graph/batch", `{"queries":[`+workedBody+`]}`).expect(413, "3 places on paths")
	ask(t, s, "/api/graphs/graph/batch", `{"queries":[{},{},{}]}`).expect(413, "names 6 places")
	ask(t, s, "/api/graphs/graph/audit", `{"to":["A","A","A","A","A"]}`).expect(413, "5 goals")
	ask(t, s, "/api/grids/grid/field", `{"from":[6,0]}`).expect(200, `"status":"found"`)
	ask(t, s, "/api/grids/grid/field", `{"from":[0,0]}`).expect(413, "3 cells")
}

func TestAClientThatSendsAllBeforeItReadsLearnsOfTheLimit(t *testing.T) {
	address, _ := listen(t, newServer(server.Options{}))
	connection := must(net.Dial("tcp", strings.TrimPrefix(address, "http://")))
	defer func() { must(0, connection.Close()) }()
	if err := must(http.NewRequest(http.MethodPost, address+workedPath, bytes.NewReader(make([]byte, 20<<20)))).Write(connection); err != nil {
		t.Fatal(err)
	}
	if status := must(bufio.NewReader(connection).ReadString('\n')); !strings.Contains(status, " 413 ") {
		t.Errorf("the answer begins %s", status)
	}
}

func TestEverySearchEndsAtTheLimitOnTime(t *testing.T) {
	s := newServer(server.Options{Limits: server.Limits{Timeout: time.Nanosecond}})
	for path, body := range map[string]string{
		"grids/grid/path":       `{"from":[0,0],"to":[4,0],"algorithm":"dijkstra","timeout":"1h"}`,
		"grids/grid/compare":    `{"from":[0,0],"to":[4,0]}`,
		"grids/grid/field":      `{"from":[0,0]}`,
		"graphs/graph/path":     `{"from":"S","to":"G","trace":true}`,
		"graphs/graph/batch":    `{"queries":[` + workedBody + `]}`,
		"graphs/graph/table":    workedBody,
		"graphs/graph/compare":  workedBody,
		"roads/road/route":      `{"from":[2.1036,54.7018],"to":[2.122,54.7035],"algorithm":"dijkstra"}`,
		"roads/road/table":      `{"points":[[2.1036,54.7018],[2.122,54.7035]]}`,
		"robots/robot/path":     `{"from":[-4,-2],"to":[5,3]}`,
		"robots/robot/validate": `{"path":[[-4,-2]],"obstacle":[[0,0],[1,1]]}`,
	} {
		ask(t, s, "/api/"+path, body).expect(413, "limit of 1ns of work")
	}
	ask(t, s, "/table/v1/car/2.1,54.7;2.12,54.7?annotations=distance", "").expect(413, "TooBig", "limit of 1ns of work")
}

func TestOverloadIsRefusedAndPasses(t *testing.T) {
	description() // these are made outside the bubble, as other tests share them
	town()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(server.Options{Limits: server.Limits{Jobs: 1, InFlight: 2}})
		finish := make(chan struct{})
		s.HandleWork("GET /slow", func(context.Context) ([]byte, error) { <-finish; return []byte("{}"), nil })
		go func() { ask(t, s, "/slow", "").expect(200) }()
		synctest.Wait()
		ask(t, s, workedPath, workedBody).expect(429, "none came free in 1s")

		go func() { ask(t, s, workedPath, workedBody).expect(200) }()
		synctest.Wait()
		if r := ask(t, s, workedPath, workedBody).expect(429, "2 requests in flight"); r.Header().Get("Retry-After") == "" {
			t.Error("there is no Retry-After")
		}
		ask(t, s, "/nearest/v1/car/2.1,54.7", "").expect(429, `"code":"TooManyRequests"`)
		ask(t, s, "/health", "").expect(200)
		ask(t, s, "/metrics", "").expect(200, "astar_requests_in_flight 2\n", "astar_searches_running 1\n")

		close(finish)
		synctest.Wait()
		ask(t, s, workedPath, workedBody).expect(200)
		ask(t, s, "/metrics", "").expect(200, "astar_requests_in_flight 0\n", "astar_searches_running 0\n",
			`astar_requests_total{route="/api/graphs/{name}/path",code="429"} 2`,
			`astar_request_duration_seconds_bucket{route="/api/graphs/{name}/path",le="0.5"} 3`)
	})
}

// logLines hands each line of a JSON log to a test.
type logLines chan map[string]any

func (l logLines) Write(line []byte) (int, error) {
	var entry map[string]any
	err := json.Unmarshal(line, &entry)
	l <- entry
	return len(line), err
}

func newLog() (logLines, *slog.Logger) {
	lines := make(logLines, 100)
	return lines, slog.New(slog.NewJSONHandler(lines, nil))
}

// next returns the next entry with this message.
func (l logLines) next(message string) map[string]any {
	for {
		if entry := <-l; entry["msg"] == message {
			return entry
		}
	}
}

func TestLogsAndFaults(t *testing.T) {
	lines, logger := newLog()
	s := newServer(server.Options{Logger: logger, Limits: server.Limits{Jobs: 1}})
	s.HandleWork("GET /fault", func(context.Context) ([]byte, error) { panic("a secret") })
	if r := ask(t, s, "/fault", "").expect(500); strings.Contains(r.Body.String(), "secret") || lines.next("panic")["error"] != "a secret" {
		t.Errorf("a fault gives %s", r.Body)
	}
	lines.next("request")
	ask(t, s, "/health", "")
	ask(t, s, workedPath, workedBody).expect(200) // the fault has not kept its turn
	if entry := lines.next("request"); entry["route"] != "/api/graphs/{name}/path" || entry["map"] != "graph" || entry["status"] != 200.0 {
		t.Errorf("the entry is %v", entry)
	}
	ask(t, s, "/nowhere", "")
	if entry := lines.next("request"); entry["route"] != "other" || entry["level"] != "WARN" || entry["error"] == nil {
		t.Errorf("the entry is %v", entry)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `"},x="<b>\지도`
	lines, logger := newLog()
	s := must(server.New(server.Options{Logger: logger}, server.Grid(name, must(grid.New(1, 1)))))
	r := ask(t, s, "/api/grids/"+url.PathEscape(name)+"/path", `{"from":[0,0],"to":[0,0]}`).expect(200)
	if entry := lines.next("request"); entry["map"] != name {
		t.Errorf("the entry is %v", entry)
	}
	if listed := ask(t, s, "/api/maps", ""); decoded[struct{ Maps []struct{ Name string } }](listed).Maps[0].Name != name || strings.Contains(listed.Body.String(), "<") {
		t.Errorf("the list is %s", listed.Body)
	}
	if shown := fmt.Sprint(r.Header(), ask(t, s, "/metrics", "").Body); strings.Contains(shown, "지도") {
		t.Errorf("the name is in %s", shown)
	}
	lines.next("request")
	ask(t, s, "/page/read?name="+strings.Repeat("%0A", 9999), "?").expect(400)
	if cause, _ := lines.next("request")["error"].(string); len(cause) != 500 {
		t.Errorf("the log has a cause of %d bytes", len(cause))
	}
}

// listen serves on a port of its own. stop returns what Serve did.
func listen(t *testing.T, s *server.Server) (url string, stop func() error) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	done := make(chan error, 1)
	go func() { done <- s.Serve(ctx, listener) }()
	return "http://" + listener.Addr().String(), func() error { cancel(); return <-done }
}

func TestASearchEndsWhenItsClientLeaves(t *testing.T) {
	lines, logger := newLog()
	s := must(server.New(server.Options{Logger: logger, Limits: server.Limits{Timeout: time.Hour, Items: 1 << 30}}, server.Grid("g", must(grid.New(500, 500)))))
	url, _ := listen(t, s)
	const far = `{"from":[0,0],"to":[499,499]}`
	minutesOfWork := `{"algorithm":"dijkstra","queries":[` + strings.Repeat(far+",", 4999) + far + `]}`
	ctx, leave := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && !strings.Contains(ask(t, s, "/metrics", "").Body.String(), "astar_searches_running 1") {
			time.Sleep(time.Millisecond)
		}
		leave()
	}()
	if _, err := http.DefaultClient.Do(must(http.NewRequestWithContext(ctx, http.MethodPost, url+"/api/grids/g/batch", strings.NewReader(minutesOfWork)))); err == nil {
		t.Fatal("the batch was answered")
	}
	if entry := lines.next("request"); entry["status"] != 499.0 || s.InFlight() != 0 {
		t.Errorf("the entry is %v, with %d in flight", entry, s.InFlight())
	}
}

func TestStoppingFinishesWhatHasArrived(t *testing.T) {
	lines, logger := newLog()
	s := newServer(server.Options{Logger: logger})
	url, stop := listen(t, s)
	stopped := make(chan error)
	s.HandleWork("GET /slow", func(ctx context.Context) ([]byte, error) {
		go func() { stopped <- stop() }()
		lines.next("stopping")
		return []byte("done"), ctx.Err()
	})
	answer := must(http.Get(url + "/slow"))
	body := must(io.ReadAll(answer.Body))
	if err := <-stopped; err != nil || answer.Body.Close() != nil || !bytes.Equal(body, []byte("done")) {
		t.Errorf("the answer is %s, and the server ends with %v", body, err)
	}
}
