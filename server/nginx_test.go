package server_test

import (
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/astar/astar/server"
)

// startNginx runs the manual's configuration in front of two replicas, and returns its URL.
func startNginx(t *testing.T, first, second string) string {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			t.Skip("nginx is not installed")
		}
	}
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address, folder := free.Addr().String(), t.TempDir()
	must(0, free.Close())
	site := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(must(os.ReadFile("../docs/server.md")))[1]
	configuration := `daemon off; master_process off; pid nginx.pid; error_log errors.log; events {}
		http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
		` + strings.NewReplacer("127.0.0.1:8081", first, "127.0.0.1:8082", second, "listen 80", "listen "+address).Replace(string(site)) + "}"
	must(0, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(configuration), 0o600))

	nginx := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "errors.log")
	nginx.Stderr = t.Output()
	must(0, nginx.Start())
	t.Cleanup(func() {
		must(0, nginx.Process.Signal(syscall.SIGTERM))
		must(0, nginx.Wait())
	})
	for range 1000 {
		if connection, err := net.Dial("tcp", address); err == nil {
			must(0, connection.Close())
			return "http://" + address
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("nginx has not started")
	return ""
}

func TestStoppingAReplicaBehindNginxLosesNoRequest(t *testing.T) {
	const clients, requests = 8, 1600
	replicas := []*server.Server{newServer(server.Options{}), newServer(server.Options{})}
	first, stopFirst := listen(t, replicas[0])
	second, _ := listen(t, replicas[1])
	url := startNginx(t, strings.TrimPrefix(first, "http://"), strings.TrimPrefix(second, "http://"))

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
