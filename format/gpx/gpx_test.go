package gpx_test

import (
	"strings"
	"testing"

	"github.com/astar/astar/format/gpx"
	"github.com/astar/astar/internal/osmtest"
	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/road"
)

func TestEncode(t *testing.T) {
	want := strings.NewReplacer("\n", "", "NAME", "&lt;Île&gt; &amp; &#34;길&#34;",
		"START", `lat="51.5000000" lon="0.0000100"`, "VIA", `lat="51.5010000" lon="0.0000000"`, "END", `lat="51.5010000" lon="-0.0020000"`,
	).Replace(`<?xml version="1.0" encoding="UTF-8"?>
<gpx xmlns="http://www.topografix.com/GPX/1/1" version="1.1" creator="astar">
<metadata><copyright author="OpenStreetMap contributors"><license>https://www.openstreetmap.org/copyright</license></copyright></metadata>
<wpt START><name>Start</name><desc>NAME</desc></wpt>
<wpt VIA><name>Via 1</name><desc>NAME</desc></wpt>
<wpt END><name>Destination</name></wpt>
<rte><name>NAME to destination</name>
<rtept START><name>NAME</name><desc>Set out on NAME</desc><type>depart</type></rtept>
<rtept VIA><desc>Arrive</desc><type>arrive</type></rtept>
<rtept VIA><name>F1</name><desc>Board F1</desc><type>depart</type></rtept>
<rtept END><desc>Arrive</desc><type>arrive</type></rtept></rte>
<trk><name>NAME to destination</name>
<trkseg><trkpt START></trkpt><trkpt VIA></trkpt><trkpt END></trkpt></trkseg></trk></gpx>`)
	var file strings.Builder
	if err := gpx.Encode(&file, osmtest.Route()); err != nil {
		t.Fatal(err)
	}
	if got := strings.NewReplacer("\n", "", "  ", "").Replace(file.String()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	formattest.WantInvalid(t, "no path", gpx.Encode(&file, new(road.Result)), "there is no route")
}
