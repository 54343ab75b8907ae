package server_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/astar/astar/internal/nginxtest"
	"github.com/astar/astar/server"
)

func TestStoppingAReplicaBehindNginxLosesNoRequest(t *testing.T) {
	const clients, requests = 8, 1600
	replicas := []*server.Server{newServer(server.Options{}), newServer(server.Options{})}
	first, stopFirst := listen(t, replicas[0])
	second, _ := listen(t, replicas[1])
	url, stopNginx, err := nginxtest.Start("../docs/server.md", t.TempDir(), first, second)
	if errors.Is(err, nginxtest.ErrMissing) {
		t.Skip(err)
	}
	must(0, err)
	defer func() { must(0, stopNginx()) }()

	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	var sent atomic.Int64
	var group sync.WaitGroup
	for range clients {
		group.Go(func() {
			for n := sent.Add(1); n <= requests; n = sent.Add(1) {
				if n == requests/2 {
					must(0, stopFirst())
				}
				answer := must(client.Post(url+workedPath, "application/json", strings.NewReader(workedBody)))
				if body := must(io.ReadAll(answer.Body)); answer.Body.Close() != nil || !strings.Contains(string(body), `"cost":5,`) {
					t.Errorf("request %d gets %s", n, body)
					return
				}
			}
		})
	}
	group.Wait()
	for _, replica := range replicas {
		ask(t, replica, "/metrics", "").expect(200, `astar_requests_total{route="/api/graphs/{name}/path",code="200"}`)
	}
}
