package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A replica is a running astar serve.
type replica struct {
	url string
	cmd *exec.Cmd
}

// serve starts a server with the default settings, and its log in a file.
func (b *webBench) serve() replica {
	logFile := must(os.CreateTemp(b.folder, "log"))
	defer func() { check(logFile.Close()) }()
	cmd := exec.Command(b.program, "serve", b.index, "--listen", "127.0.0.1:0")
	cmd.Stderr = logFile
	output := bufio.NewReader(must(cmd.StdoutPipe()))
	check(cmd.Start())
	return replica{strings.TrimSuffix(must(output.ReadString('\n')), "/\n"), cmd}
}

// stop fails unless the server exits with 0.
func (r replica) stop() {
	check(r.cmd.Process.Signal(syscall.SIGTERM))
	check(r.cmd.Wait())
}

// metric returns the sum of the series whose names end so.
func (r replica) metric(ending string) (sum float64) {
	for line := range strings.Lines(string(webRequest{path: "/metrics"}.send(r.url))) {
		if _, value, found := strings.Cut(line, ending+" "); found {
			sum += must(strconv.ParseFloat(strings.TrimSpace(value), 64))
		}
	}
	return sum
}

// A wrkReport has its latencies in microseconds.
type wrkReport struct {
	Requests, Bytes, Seconds, Median, P99 float64
	// Refused requests got an error status, and Failed ones no answer.
	Refused, Failed float64
}

func (r wrkReport) rate() float64 { return r.Requests / r.Seconds }

func (r wrkReport) flawless() wrkReport {
	if r.Refused+r.Failed > 0 {
		log.Fatalf("some requests went wrong: %+v", r)
	}
	return r
}

const wrkScript = `
local prepared, turn = {}, 0
function init() for i, r in ipairs(requests) do prepared[i] = wrk.format(r[1], r[2], nil, r[3] ~= "" and r[3] or nil) end end
function request() turn = turn % #prepared + 1; return prepared[turn] end
function done(s, latency)
	local e = s.errors
	print(string.format('{"requests":%d,"bytes":%.0f,"seconds":%f,"median":%d,"p99":%d,"refused":%d,"failed":%d}', s.requests, s.bytes,
		s.duration / 1e6, latency:percentile(50), latency:percentile(99), e.status, e.connect + e.read + e.write + e.timeout))
end`

// wrk sends the requests in turn, from one thread, as fast as they are answered.
func (b *webBench) wrk(url string, requests []webRequest, connections int, length time.Duration) (report wrkReport) {
	script := []byte("requests = {\n")
	for _, r := range requests {
		script = fmt.Appendf(script, "{%q, %q, %q},\n", r.method(), r.path, r.body)
	}
	file := filepath.Join(b.folder, "load.lua")
	check(os.WriteFile(file, append(script, "}"+wrkScript...), 0o600))
	output := string(must(exec.Command("wrk", "-t1", fmt.Sprint("-c", connections), fmt.Sprintf("-d%.0fs", length.Seconds()),
		"--timeout", "20s", "-s", file, url).Output()))
	check(json.Unmarshal([]byte(output[strings.LastIndex(output, "{"):]), &report))
	return report
}
