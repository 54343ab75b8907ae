package main

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
)

const office = samples + "office.yaml"

func inOffice(t *testing.T, flags string, more ...string) outcome {
	t.Helper()
	return execute(t, "", append(append([]string{"robot", office}, strings.Fields(flags)...), more...)...)
}

func TestRobotPaths(t *testing.T) {
	const trip = "--from -4,-2 --to 5,3 --radius 0.22 "
	inOffice(t, trip).expect(t, 0, "(optimal)", "path -4,-2 → ", " → 5,3\n")
	inOffice(t, "--from -4.025,-2.025 --to -3.025,-2.025").expect(t, 0, "path -4.025,-2.025 → -3.025,-2.025\n")
	inOffice(t, "--from -4,-2,1 --to -4,-2 --json").expect(t, 0, `"path":[[-4,-2,1],[-4,-2,1]]`, `"meters":0`)
	inOffice(t, "--from -4,-2,0 --to -4.5,-2,0 --turning-radius 1 --reverse").expect(t, 0, "length 0.50 m\n  reverse   0.50 m to -4.5,-2,0\ncost")
	inOffice(t, "--from -4,-2,1 --to -4,-2 --turning-radius 1").expect(t, 0, "length 0.00 m\ncost 0")
	inOffice(t, trip+"--json").expect(t, 0, `"path":[[-4,-2],[-3.925,-1.925],`, `[5,3]],"optimal":true,"meters":`)
	inOffice(t, trip+"--csv --smooth").expect(t, 0, "x,y\n-4,-2\n", "\n5,3\n")
	inOffice(t, "--from -4,-2 --to -4,-1,3 --csv --smooth").expect(t, 0, "x,y,yaw\n-4,-2,1.5", "\n-4,-1,3\n")
	inOffice(t, trip+"--max-expansions 5 --csv").expect(t, 3, "limit reached")
	inOffice(t, "--from -4,-2 --to 5,3 --radius 0.75").expect(t, 2, "the goal (5, 3) is too near an obstacle; see --tolerance")
	inOffice(t, trip+"--obstacle -1.5,2.2,0.5 --obstacle -1.5,-2.2,0.5").expect(t, 1, "no path")
	inOffice(t, "--from -4,-2 --to 0.5,0.8 --tolerance 0.3 --json").expect(t, 0, `"status":"partial"`, "[0.475,0.925]")
	inOffice(t, "--from -5.6,-2 --to 5,3 --radius 0.22").expect(t, 2, "the start (-5.6, -2) is too near an obstacle; see --escape")
	inOffice(t, "--from -5.6,-2 --to 5,3 --radius 0.22 --escape").expect(t, 0, "not proved optimal")
	inOffice(t, "--from -5,3 --to -4,3").expect(t, 2, "in unknown space; see --allow-unknown")
	inOffice(t, "--from -5,3 --to -4,3 --allow-unknown").expect(t, 0, "cost 2.011904762")
	inOffice(t, "--from -4,-2 --to 0.5,3 --keep-out", samples+"office-keepout.yaml").expect(t, 2, "in a keep-out zone")

	plain, prepared := inOffice(t, trip+"--json").answers(t)[0], inOffice(t, trip+"--json --prepare").answers(t)[0]
	if math.Abs(plain.Cost-prepared.Cost) > 1e-9 || prepared.Expanded >= plain.Expanded {
		t.Errorf("prepared: cost %v after %d expansions; plain: %v after %d", prepared.Cost, prepared.Expanded, plain.Cost, plain.Expanded)
	}
}

func TestRobotNamesTheFaultInAJSONPath(t *testing.T) {
	for text, want := range map[string]string{
		"{\"path\":[[0,0]],\n\"path\":[[1,1]]}": `line 2: "path" is given twice`,
		"[[0,0],\n[1]]":                         `line 2: "[1]" is not a pose`,
		`{"path":7}`:                            "line 1: the path is not a list of poses",
		"{\"path\":[[0,0]]}\n{}":                "line 2: not valid JSON",
	} {
		inOffice(t, "--validate", write(t, "plan", text)).expect(t, 2, want)
	}
}

func TestRobotReadsItsOwnPaths(t *testing.T) {
	const car = "--turning-radius 0.8 --reverse --footprint [[0.6,0.2],[-0.1,0.2],[-0.1,-0.2],[0.6,-0.2]] "
	for _, body := range []string{"", "--radius 0.22 ", car} {
		for _, format := range []string{"--csv", "--json"} {
			trip := body + "--from -4,-2,3.14 --to 5,3,-1.57 "
			plan := write(t, "plan", inOffice(t, trip+format).stdout)
			inOffice(t, body+"--validate", plan).expect(t, 0, "the path is clear")
			inOffice(t, trip+"--json --previous", plan).expect(t, 0, `"kept":true`)
			inOffice(t, body+"--obstacle -1.5,2.2,0.7 --obstacle -1.5,-2.2,0.7 --json --validate", plan).expect(t, 1, `"status":"no-path","reason":`)
		}
	}
	inOffice(t, car+"--from -4,-2,0 --to -4.1,-2,0 --csv").expect(t, 0, "x,y,yaw,reverse\n-4,-2,0,1\n")
	inOffice(t, car+"--from -4,-2,0 --to -4.1,-2,0 --json").expect(t, 0, `"meters":0.1,"reverse":[true,true]`)
	inOffice(t, car+"--from -4,-2,0 --to -3,-2 --json").expect(t, 0, `"meters":1,`)
	inOffice(t, car+"--validate", write(t, "turn.csv", "-4,-2,0\n-4,-1,0")).expect(t, 1, "off to the side")
	inOffice(t, "--validate", write(t, "excel.csv", "\ufeffX;Y\r\n-4;-2,5\r\n;\r\n-3,5;-2,5\r\n")).expect(t, 0, "clear: 0.50 m")
	inOffice(t, "--validate", write(t, "list.json", "[[-4,-2],[-4,-1.5]]")).expect(t, 0, "clear: 0.50 m")
	inOffice(t, "--validate", write(t, "degrees.csv", "x,y,yaw_deg\n1,2,90")).expect(t, 2, "line 1: the columns of")
	inOffice(t, "--validate", write(t, "ragged.csv", "1,2\n1,5,2")).expect(t, 2, "line 2:", "another count of numbers")
}

func TestRobotQueries(t *testing.T) {
	queries := "# no header\n-4,-2,0,-3,-2,0\n-4,-2\t-3,-2\n-4,0;-2,0;-3,0;-2,0\n-4,-2\t9,9\n1,2,3\n"
	o := execute(t, queries, "robot", office, "--queries", "-", "--json")
	o.expect(t, 2, "line 5: the goal (9, 9) is off the map", `line 6: "1,2,3" is not a query`)
	for i, a := range o.answers(t)[:3] {
		if a.Cost != 1 {
			t.Errorf("query %d costs %v", i, a.Cost)
		}
	}
}

func TestRobotPictures(t *testing.T) {
	name := filepath.Join(t.TempDir(), "plan.svg")
	inOffice(t, "--from -4,-2 --to 0.5,0 --picture", name).expect(t, 2, "in an obstacle")
	withoutPath := read(t, name)
	inOffice(t, "--from -4,-2 --to 5,3 --picture", name).expect(t, 0)
	if !strings.Contains(read(t, name), "<polyline") || strings.Contains(withoutPath, "<polyline") {
		t.Error("the pictures do not show the path as it is")
	}
	image := write(t, "map.png", read(t, samples+"office.png"))
	yaml := write(t, "map.yaml", strings.Replace(read(t, office), "office.png", image, 1))
	execute(t, "", "robot", yaml, "--from", "-4,-2", "--to", "5,3", "--picture", image).expect(t, 2, "would overwrite the input")
}

func TestRobotUsage(t *testing.T) {
	for flags, want := range map[string]string{
		"--from 1":                  `--from: "1" is not a pose`,
		"--from -4,-2,90":           "the start's heading is 90, which is over a full turn",
		"--from nan,0":              "is not a pose",
		"":                          "give one --from",
		"--from -4,-2 --radius -1":  "not negative",
		"--from -4,-2 --radius 220": "is it in metres?",
		"--from -4,-2 --margin 0.2": "there is none",
		"--from -4,-2 --reverse":    "for a robot with a turning radius",
		"--from -4,-2 --obstacle 1": "is not an obstacle",
		"--from -4,-2 --csv --json": "cannot be used together",

		"--from -4,-2 --turning-radius 1":                                       "needs a heading at its start",
		"--from -4,-2,0 --turning-radius 1 --yaw-tolerance 10":                  "give it in radians",
		"--from -4,-2,0 --turning-radius 0":                                     "the turning radius is 0",
		"--from -4,-2,0 --turning-radius 1 --cusp-penalty 1":                    "may reverse",
		"--from -4,-2,0 --turning-radius 1 --footprint 1,2,3":                   "is not a footprint",
		"--from -4,-2,0 --turning-radius 1 --radius 1 --footprint 0,0;1,0;0,1 ": "not both",
	} {
		inOffice(t, "--to 5,3 "+flags).expect(t, 2, want)
	}
	execute(t, "", "robot", samples+"office.png").expect(t, 2, "give the YAML file")
	execute(t, "", "robot", write(t, "map.yaml", read(t, office))).expect(t, 2, "map.yaml: ", "office.png: no such file")
}
