package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A running is a server that a test has started.
type running struct {
	url   string
	ended chan outcome
}

func startServer(t *testing.T, args ...string) running {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	output, stdout := io.Pipe()
	r := running{ended: make(chan outcome, 1)}
	go func() {
		var stderr strings.Builder
		status := run(ctx, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...), nil, stdout, &stderr)
		r.ended <- outcome{status: status, stderr: stderr.String()}
		close(r.ended)
		_ = stdout.Close() // never fails
	}()
	t.Cleanup(func() { stop(); <-r.ended })
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("the server has not started: %v", <-r.ended)
	}
	r.url = strings.TrimSpace(line)
	return r
}

// ask sends a POST or, without a body, a GET.
func (r running) ask(t *testing.T, path, body string) string {
	t.Helper()
	send := http.Get
	if body != "" {
		send = func(url string) (*http.Response, error) {
			return http.Post(url, "application/json", strings.NewReader(body))
		}
	}
	answer, err := send(r.url + path)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(answer.Body)
	if err != nil || answer.Body.Close() != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestServeAnswersAsTheCommandsDo(t *testing.T) {
	dungeon, worked := samples+"dungeon.txt", samples+"worked.csv"
	r := startServer(t, dungeon, "lesson="+worked, samples+"office.yaml", samples+"town.osm")
	micros := regexp.MustCompile(`"micros":[-.e\d]+`)
	for _, c := range []struct{ command, path, body string }{
		{"grid " + dungeon + " --algorithm astar --moves 4 --trace", "grids/dungeon/path", `{"algorithm":"astar","moves":4,"trace":true}`},
		{"grid " + dungeon + " --any-angle --row-col", "grids/dungeon/path", `{"any_angle":true,"row_col":true}`},
		{"grid " + dungeon + " --field --max-cost 4", "grids/dungeon/field", `{"max_cost":4}`},
		{"graph " + worked + " --from S --to G --algorithm bfs --close S,A", "graphs/lesson/path", `{"from":"S","to":"G","algorithm":"bfs","close":[{"from":"S","to":"A"}]}`},
		{"graph " + worked + " --from S --from A --to G --table", "graphs/lesson/table", `{"from":["S","A"],"to":"G"}`},
		{"robot " + samples + "office.yaml --from -4,-2 --to 5,3 --radius 0.22 --smooth", "robots/office/path", `{"from":[-4,-2],"to":[5,3],"radius":0.22,"smooth":true}`},
		{"road " + samples + "town.osm --from 54.7018,2.1036 --to 54.707,2.1235 --profile bike --prepare", "roads/town/route", `{"from":[2.1036,54.7018],"to":[2.1235,54.707],"profile":"bike"}`},
		{"graph " + worked + " --to G --audit", "graphs/lesson/audit", `{"to":"G"}`},
	} {
		want := execute(t, "", strings.Fields(c.command+" --json")...).stdout
		if got := r.ask(t, "api/"+c.path, c.body); micros.ReplaceAllString(got, "") != micros.ReplaceAllString(want, "") {
			t.Errorf("%s gives\n%.500s, and the server\n%.500s", c.command, want, got)
		}
	}
}

func TestServeJoinsTheIndexesOfAnExtract(t *testing.T) {
	car, foot := filepath.Join(t.TempDir(), "town.car.astar"), filepath.Join(t.TempDir(), "town.foot.astar")
	execute(t, "", "prepare", samples+"town.osm", "-o", car).expect(t, 0)
	execute(t, "", "prepare", samples+"town.osm", "-o", foot, "--profile", "foot").expect(t, 0)
	r := startServer(t, foot, car, "--shortest")
	if got := r.ask(t, "api/maps", ""); !strings.Contains(got, `{"maps":[{"name":"town","kind":"road","profiles":["foot","car"]`) {
		t.Errorf("the maps are %s", got)
	}
	if got := r.ask(t, "route/v1/driving/2.1036,54.7018;2.1235,54.707", ""); !strings.Contains(got, `"weight_name":"distance"`) {
		t.Errorf("the route is %s", got)
	}
	execute(t, "", "serve", car, car).expect(t, 2, `two networks are for the profile "car"`)
	execute(t, "", "serve", car, "--profile", "bike").expect(t, 2, "leaves out")
}

func TestServeLeavesOutAProfileWithoutStreets(t *testing.T) {
	park := filepath.Join(t.TempDir(), "park.osm")
	if err := os.WriteFile(park, []byte(`<osm version="0.6"><node id="1" lat="1" lon="1"/><node id="2" lat="1.001" lon="1"/>
		<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="footway"/></way></osm>`), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := startServer(t, park).ask(t, "api/maps", ""); !strings.Contains(got, `"profiles":["foot"]`) {
		t.Errorf("the maps are %s", got)
	}
	execute(t, "", "serve", park, "--profile", "foot,car").expect(t, 2, "no streets for the car profile")
}

func TestEveryOptionOfASearchIsInTheAPI(t *testing.T) {
	var document struct {
		Paths map[string]struct {
			Post struct {
				RequestBody struct {
					Content map[string]struct {
						Schema struct{ Properties map[string]json.RawMessage }
					}
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(startServer(t).ask(t, "api/openapi.json", "")), &document); err != nil {
		t.Fatal(err)
	}
	forTerminals := []string{"json", "picture", "csv", "geojson", "gpx"}
	for _, cmd := range []*cobra.Command{newGridCommand(), newGraphCommand(), newRoadCommand(), newRobotCommand()} {
		offered := slices.Clone(forTerminals)
		for path, item := range document.Paths {
			if question, ok := strings.CutPrefix(path, "/api/"+cmd.Name()+"s/{name}/"); ok {
				offered = append(offered, question)
				for field := range item.Post.RequestBody.Content["application/json"].Schema.Properties {
					offered = append(offered, strings.ReplaceAll(field, "_", "-"))
				}
			}
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(offered, flag.Name) && newServeCommand().Flags().Lookup(flag.Name) == nil {
				t.Errorf("astar %s --%s is neither in the API nor a flag of astar serve", cmd.Name(), flag.Name)
			}
		})
	}
}

func TestServeLogsAndStopsCleanlyOnSIGTERM(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send the signal")
	}
	r := startServer(t, samples+"worked.csv", "--undirected", "--prepare")
	if got := r.ask(t, "api/graphs/worked/path", `{"from":"G","to":"S"}`); !strings.Contains(got, `"cost":5,`) || !strings.Contains(got, "hierarchy") {
		t.Errorf("the answer is %s", got)
	}
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Signal(syscall.SIGTERM) != nil {
		t.Fatal("the signal cannot be sent")
	}
	(<-r.ended).expect(t, 0, `"msg":"listening"`, `"route":"/api/graphs/{name}/path","status":200`, `"msg":"stopped"`)
}

func TestServeRefusesBadUsage(t *testing.T) {
	dungeon := samples + "dungeon.txt"
	taken := strings.Trim(strings.TrimPrefix(startServer(t).url, "http:"), "/")
	for args, want := range map[string]string{
		"missing.map":                "missing.map: no such file",
		dungeon + " " + dungeon:      "write NAME=",
		"a/b=" + dungeon:             "cannot name a map",
		dungeon + " --undirected":    "how to read a graph file",
		"--max-in-flight 0":          "more than 0",
		"--timeout -1s":              "more than 0",
		"--allow-origin example.org": "is not an origin",
		"--log-level loud":           "use debug",
		"--log-format xml":           "use text or json",
		"--as maze":                  "use grid, graph or road",
		"--profile boat":             "boat",
		"--shortest":                 "how to read a road file",
		"--listen 8080":              "HOST:PORT",
		"--listen " + taken:          "choose another address",
	} {
		execute(t, "", strings.Fields("serve --listen "+taken+" "+args)...).expect(t, 2, want)
	}
}
