package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var timings = regexp.MustCompile(`,"micros":[^,}]+`)

// sameAnswers checks that a command, whose last argument is a file, answers each
// of the variants as it does the clean text, in UTF-8 and as Windows saves them.
func sameAnswers(t *testing.T, args []string, clean string, variants ...string) {
	t.Helper()
	answer := func(text string) outcome {
		o := execute(t, "", slices.Concat(args, []string{write(t, "FILE.CSV", text), "--json"})...)
		o.stdout = timings.ReplaceAllString(o.stdout, "")
		return o
	}
	want := answer(clean)
	want.expect(t, 0)
	for _, variant := range variants {
		fromWindows, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(variant, "\n", "\r\n"))
		for _, text := range []string{variant, fromWindows} {
			if got := answer(text); got.status != 0 || got.stdout != want.stdout {
				t.Errorf("%q gives\n%.300s%s\nwant %.300s", text, got.stdout, got.stderr, want.stdout)
			}
		}
	}
}

const cities = "from,to,km\nZürich,서울,3\n서울,\"New York, NY\",4\nS,T,1\n"

func TestQueryFilesAsPeopleSaveThem(t *testing.T) {
	grid := []string{"grid", write(t, "room.txt", room), "--queries"}
	cells := []string{
		"x1,y1,x2,y2\n0,1,4,2\n", "x1,x2,y1,y2\n0,4,1,2\n", "sx sy gx gy cost\n0 1 4 2 9\n", "x,y,x,y\n0.0,1.0,4.0,2.0",
		"Trips from home to work;;\n\nID;Goal X;Goal Y;Start_X;Start_Y\n;;;\n7;4;2;0;1\n",
		"start_row,start_col,goal_row,goal_col\n1,0,2,4\n", "sep=|\nto|from\n4,2|0,1\nto|from\n", "\"from\",\"to\"\n\"0,1\",\"4,2\"\n",
		"0.000000e+00 1.000000e+00 4.000000e+00 2.000000e+00\n", "0.00,1.00,4.00,2E+00\n", "# y1 x1 y2 x2\n1 0 2 4\n",
	}
	sameAnswers(t, grid, "0,1\t4,2\n", cells...)
	sameAnswers(t, slices.Insert(grid, 1, "--row-col"), "1,0\t2,4\n", cells[:6]...)

	sameAnswers(t, []string{"graph", write(t, "cities.csv", cities), "--queries"}, "Zürich\tNew York, NY\nS\tT\n",
		"Zürich,\"New York, NY\",\ns,t\n", norm.NFD.String("ZÜRICH;New York, NY\nS;T"),
		"Report\nnote,Target,Source\nlate,\"New York, NY\",Zürich\n,T,S\n")

	sameAnswers(t, []string{"road", samples + "town.osm", "--queries"}, "54.7073,2.1\t54.7082,2.1033\n",
		"54,7073;2,1;54,7082;2,1033;a note\n", "From Lon,From Lat,To Lon,To Lat\n2.1,54.7073,2.1033,54.7082\n",
		"id,pickup_latitude,pickup_longitude,dropoff_latitude,dropoff_longitude\n1,\"54,7073\",\"2,1\",54.7082,2.1033\n")

	sameAnswers(t, []string{"road", samples + "town.osm", "--table", "--points"}, "54.7073,2.1\n54.7082,2.1033\n",
		"Depots 2027\nName;Longitude;Latitude (deg)\n서울;2,1;54,7073\n\n\"a;b\";2,1033;54,7082\n", "# lon lat\n2.1 54.7073\n2.1033 54.7082\n")

	sameAnswers(t, []string{"robot", office, "--queries"}, "-4,-2,1.5\t-3.5,-2\n",
		"goal_x;goal_y;goal_yaw;start_x;start_y;start_yaw\n-3,5;-2;;-4;-2;1,5\n", "x0,y0,theta0,x1,y1\n-4,-2,1.5,-3.5,-2\n")

	sameAnswers(t, []string{"robot", office, "--validate"}, "-4,-2\n-3.5,-2\n", "Run 5\ntime;y (m);x (m)\n0;-2;-4\n1;-2;-3,5\n")

	sameAnswers(t, []string{"tiles", "--queries"}, "1 2 0 3\n", "Set 1\nid,board,moves\n1,\"1,2,0,3\",1\n")
	sameAnswers(t, []string{"tiles"}, "1 2\n0 3\n", "sep=;\n1;2\n;\n0;3\n", "# mine\n\"1\",\"2\"\n\"0\",\"3\"\n", "1 2; 0 3\n",
		"1.0,2.0\n0.0,3.0\n", "1.000e+00 2.000e+00\n0.000e+00 3.000e+00\n")
}

func TestUnclearQueryFilesAreRefused(t *testing.T) {
	grid, robot := []string{"grid", write(t, "room.txt", room)}, []string{"robot", office}
	for _, c := range []struct {
		args       []string
		text, want string
	}{
		{grid, "x,y,x\n0,1,4,2\n", `line 1: the columns of "x,y,x" are not clear`},
		{grid, "Breite,Höhe\n0,1,4,2\n", `line 1: "Breite,Höhe" is not a query`},
		{grid, "sx,sy,gx,gy\n0,1,4,2,0\n", "line 2: the row has 5 values, but the header has 4"},
		{grid, "sx,sy,gx,gy\n0,,4,2\n", `line 2: column "sy" is empty`},
		{grid, "0\t1.000\t4\t2\n", "is not a query"},
		{grid, "0,1.5,4,2\n", "is not a query"},
		{grid, "0,,1,4,2\n", "is not a query"},
		{grid, "0,0,1\t1\n", "is not a query"},
		{grid, "#N/A,1,4,2\n", "is not a query"},
		{grid, "0\tother.map\t512\t512\t0\t0\t1\t1\t1.41421\n", "the row is for a 512×512 map"},
		{grid, strings.Repeat("0", 70_000), "the row is longer than the limit"},
		{robot, "(4.0),(2.0),(3.0),(2.0)\n", "is not a query"},
		{robot, "sx,sy,gx,gy\n(4),-2,-3,-2\n", `column "sx" has "(4)", which is not a number`},
		{robot, "-4;;-2;-3;-2\n", "is not a query"},
		{robot, "x1,y1,yaw1 (deg),x2,y2,yaw2 (deg)\n-4,-2,90,-3,-2,90\n", "(in radians)"},
		{[]string{"graph", write(t, "cities.csv", cities)}, "s,goal\nS,T\n", `line 1: there is no vertex "goal"`},
		{grid, "PK\x03\x04", "this is a spreadsheet or a zip archive"},
	} {
		execute(t, "", slices.Concat(c.args, []string{"--queries", write(t, "queries.csv", c.text)})...).expect(t, 2, c.want)
	}
}

func TestNamesMatchInEitherUnicodeForm(t *testing.T) {
	files := map[string]string{
		"a.csv":      "from,to,거리,시간\nZürich,서울,3,9\n",
		"a.edgelist": "Zürich 서울 {'거리': 3, '시간': 9}\n",
		"a.dot":      `digraph { Zürich -> "서울" [거리=3, 시간=9] }`,
		"a.json":     `{"nodes": [{"id": "Zu\u0308rich"}, {"id": 1, "name": "서울"}], "edges": [{"source": "Zürich", "target": 1, "거리": 3}]}`,
		"a.graphml": `<graphml><key id="k" attr.name="거리"/><graph edgedefault="directed"><node id="Zu&#x308;rich"/><node id="서울"/>
			<edge source="Zürich" target="서울"><data key="k">3</data></edge></graph></graphml>`,
	}
	const level = `{"orientation": "orthogonal", "width": 2, "height": 1, "layers": [{"type": "tilelayer", "name": "벽É", "data": [0, 1]}],
		"tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "문"}]}]}`
	for _, forms := range [][2]norm.Form{{norm.NFC, norm.NFD}, {norm.NFD, norm.NFC}} {
		saved, typed := forms[0].String, forms[1].String
		for name, text := range files {
			execute(t, "", "graph", write(t, name, saved(text)), "--from", typed("zürich"), "--to", typed("서울"), "--cost-column", typed("거리")).
				expect(t, 0, "cost 3 ", "Zürich → 서울")
		}
		execute(t, "", "grid", write(t, "a.tmj", saved(level)), "--from", "0,0", "--to", "1,0", "--layer", typed("벽é"), "--costs", typed("문=4")).expect(t, 0, "cost 4 ")

		image := write(t, saved("지도.png"), read(t, samples+"office.png"))
		reference := `..\..\` + filepath.Base(filepath.Dir(filepath.Dir(image))) + `\` + filepath.Base(filepath.Dir(image)) + typed(`\지도.png`)
		execute(t, "", "robot", write(t, "a.YML", strings.Replace(read(t, office), "office.png", reference, 1)), "--from", "-4,-2", "--to", "-3,-2").expect(t, 0)
	}
}

func TestNullIsNoCoordinate(t *testing.T) {
	execute(t, "", "robot", office, "--validate", write(t, "a.json", "[[null, -2], [-3.5, -2]]")).expect(t, 2, `"[null, -2]" is not a pose`)
}

func TestNamesThatLookAlikeGetAWarning(t *testing.T) {
	for _, other := range []string{"BERN", "bern", "Ｂｅｒｎ", "Bern.", "Bern\u200b"} {
		file := write(t, "a.csv", "from,to,km\nS,Bern,1\n"+other+",G,1\nS,G,5\n")
		execute(t, "", "graph", file, "--from", "S", "--to", "G").expect(t, 0, "cost 5 ", `"Bern"`, "are read as two vertices")
		execute(t, "", "prepare", file, "-o", file+".astar").expect(t, 0, "are read as two vertices")
	}
	if o := execute(t, "", "graph", write(t, "a.csv", cities), "--from", "S", "--to", "T"); o.stderr != "" {
		t.Errorf("distinct names give %q", o.stderr)
	}
}

func TestAnotherCommandsFileNamesThatCommand(t *testing.T) {
	commands := []string{"grid", "graph", "road", "robot", "sokoban", "tiles"}
	for file, right := range map[string]string{
		write(t, "a.osm.pbf", "\x00"): "road", write(t, "A.OSM.BZ2", "BZh"): "road", write(t, "extract", "\x00\x00\x00\x0d\x0a\x09OSMHeader"): "road",
		write(t, "export.xml", read(t, samples+"town.osm")): "road", office: "robot",
		write(t, "levels.txt", read(t, samples+"warehouse.xsb")): "sokoban", samples + "dungeon.txt": "grid", samples + "office.png": "grid",
		samples + "worked.csv": "graph", write(t, "a.scen", "version 1\n"): "grid MAP --queries", write(t, "a.json", `{"type": "Polygon"}`): "road EXTRACT --avoid",
	} {
		for _, command := range commands {
			o := execute(t, "", command, file)
			if command != right {
				o.expect(t, 2, "use astar "+right+"\n")
			} else if strings.Contains(o.stderr, "looks like") {
				t.Errorf("astar %s %s says %q", command, file, o.stderr)
			}
		}
	}
}

func TestExtractsThatCannotBeUsed(t *testing.T) {
	road := func(file string) outcome { return execute(t, "", "road", file, "--from", "1,1", "--to", "1,1") }
	road(write(t, "a.osm", `<osm><way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way></osm>`)).
		expect(t, 2, "has ways but none of their nodes")

	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = r.Close(), w.Close() }()
	pipe := fmt.Sprint("/dev/fd/", r.Fd())
	if _, err := os.Stat(pipe); err != nil {
		t.Skip("pipes have no names here")
	}
	road(pipe).expect(t, 2, "must be a file and not a pipe")
}
