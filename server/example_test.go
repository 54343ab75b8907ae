package server_test

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/astar/astar/grid"
	"github.com/astar/astar/server"
)

// A server is a handler, which may share a site with others.
func Example() {
	level, err := grid.FromRows(
		".#.",
		"...",
	)
	if err != nil {
		log.Fatal(err)
	}
	paths, err := server.New(server.Options{}, server.Grid("level", level))
	if err != nil {
		log.Fatal(err)
	}
	site := http.NewServeMux()
	site.Handle("/paths/", http.StripPrefix("/paths", paths))

	answer := httptest.NewRecorder()
	site.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/paths/api/grids/level/path",
		strings.NewReader(`{"from": [0,0], "to": [2,0], "waypoints": true}`)))
	var found struct {
		Cost float64
		Path [][2]int
	}
	if err := json.NewDecoder(answer.Body).Decode(&found); err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Cost, found.Path)
	// Output: 4 [[0 0] [0 1] [2 1] [2 0]]
}
