package query

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/astar/astar/format/edgelist"
	"github.com/astar/astar/grid"
	"github.com/astar/astar/internal/textfile/formattest"
)

// parseAll returns the last fault in a file of queries.
func parseAll[S any](space Space[S], text string, live bool) (fault error) {
	rows := NewRows(strings.NewReader(text), space.Header(), func(row string) bool {
		_, err := space.ParseRequest(row)
		return err == nil
	}, live)
	for row := range rows.All {
		if _, err := space.ParseRequest(row.Text); row.Err != nil {
			fault = row.Err
		} else if err != nil && !errors.Is(err, ErrNoRequest) {
			fault = err
		}
	}
	return errors.Join(fault, rows.Err())
}

func FuzzQueryFiles(f *testing.F) {
	cells, _ := grid.New(3, 3)
	network, _ := edgelist.Decode(strings.NewReader("a,b\nb,서울"), edgelist.Options{})
	formattest.Fuzz(f, func(text string) error {
		live := len(text)%2 == 0
		_, pointsErr := readPlaces(strings.NewReader(text), pointHeader, ParsePoint)
		_, boardErr := ReadBoard(strings.NewReader(text))
		return errors.Join(pointsErr, boardErr,
			parseAll(&Grid{Map: cells}, text, live), parseAll(&Graph[string]{Graph: network}, text, live), parseAll(new(Road), text, live),
			parseAll(new(Robot), text, live), parseAll(&Tiles{Goal: "blank-last"}, text, live))
	}, "title\nsep=;\nid;goal_x;goal_y;sx;sy;yaw1\n1;1,5;2;\"3\";4;\n", "version 1\n0\ta.map\t3\t3\t0\t0\t1\t1\t1.4\n",
		"from,to\n\"a\",서울\n", "# lon lat\n1 2\n", "lat1,lon1,lat2,lon2\n1,2,3,4", "id\tboard\n1\t1 2 0 3")
}

func FuzzGridOfAnyFormat(f *testing.F) {
	formattest.Fuzz(f, func(text string) error {
		_, err := ReadGrid("map", strings.NewReader(text), GridOptions{MaxCells: 1 << 16})
		return err
	}, "S.#\n..G", "height 1\nwidth 2\nmap\n.@", "# a note\n0,1\n1,0", "[[1, 2]]", `{"orientation": "orthogonal", "layers": []}`, "\x89PNG")
}

func TestLiveRowsNeverWait(t *testing.T) {
	r, w := io.Pipe()
	defer func() { _ = r.Close() }()
	go func() { _, _ = io.WriteString(w, "lon,lat\nnot a point\n") }()
	for row := range NewRows(r, pointHeader, func(string) bool { return false }, true).All {
		if row.Line != 2 || row.Err == nil {
			t.Errorf("got %+v", row)
		}
		break
	}
}
