package osm

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/astar/astar"
	"github.com/astar/astar/internal/osmtest"
	"github.com/astar/astar/internal/shared"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/formattest"
	"github.com/astar/astar/road"
)

// A recorder is a builder that wants highways, and writes down what it gets.
type recorder struct {
	lines  []string
	needed []int64
	nodes  map[int64]string
}

func newRecorder() *recorder { return &recorder{nodes: map[int64]string{}} }

func (r *recorder) Wants(tags road.Tags) bool { return tags.Get("highway") != "" }

func (r *recorder) AddWay(w road.Way) {
	r.lines, r.needed = append(r.lines, fmt.Sprint("way ", w)), append(r.needed, w.Nodes...)
}

func (r *recorder) AddRelation(rel road.Relation) {
	r.lines = append(r.lines, fmt.Sprint("relation ", rel))
}

func (r *recorder) NeededNodes() []int64 {
	return slices.Compact(slices.Sorted(slices.Values(r.needed)))
}

func (r *recorder) AddNode(n road.Node) {
	r.nodes[n.ID] = fmt.Sprint("node ", n.ID, n.Lat, n.Lon, n.Tags)
}

func (r *recorder) String() string {
	lines := slices.AppendSeq(slices.Clone(r.lines), maps.Values(r.nodes))
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func transcribe(ctx context.Context, file string) (string, error) {
	r := newRecorder()
	err := read(ctx, strings.NewReader(file), new(meter), func() (builder, error) { r = newRecorder(); return r, nil })
	return r.String(), err
}

// expected is what a recorder should get from m.
func expected(m osmtest.Map) string {
	r := newRecorder()
	for _, w := range m.Ways {
		if r.Wants(w.Tags) {
			r.AddWay(w)
		}
	}
	for _, rel := range m.Relations {
		if strings.HasPrefix(rel.Tags.Get("type"), "restriction") {
			r.AddRelation(rel)
		}
	}
	needed := r.NeededNodes()
	for _, n := range m.Nodes {
		if _, ok := slices.BinarySearch(needed, n.ID); ok {
			r.AddNode(n)
		}
	}
	return r.String()
}

func wantRecord(t *testing.T, name, file, want string) {
	t.Helper()
	got, err := transcribe(t.Context(), file)
	if err != nil {
		t.Errorf("%s: %v", name, err)
	} else if got != want {
		t.Errorf("%s is read as\n%.1000s\nwant\n%.1000s", name, got, want)
	}
}

func TestSharedExtracts(t *testing.T) {
	names := []string{"bautzen.osm", "helsinki.osm.pbf", "baltimore.osm.pbf", "liechtenstein.osm.pbf", "north-bayreuth.osm.gz"}
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		path := shared.Path(t, "osm/"+name)
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		wantRecord(t, name, string(file), expected(osmtest.Read(path)))
	}
}

func tags(pairs ...string) (tags road.Tags) {
	for pair := range slices.Chunk(pairs, 2) {
		tags = append(tags, road.Tag{Key: pair[0], Value: pair[1]})
	}
	return tags
}

// village has a deleted way in XML, a way whose node 9 is missing, and things of no use.
var village = osmtest.Map{
	Nodes: []road.Node{
		{ID: -2, Lat: -33.5, Lon: -70.25},
		{ID: 1, Lat: 47.141, Lon: 9.521, Tags: tags("barrier", "gate")},
		{ID: 2, Lat: 47.142, Lon: 9.522, Tags: tags("amenity", "bench")},
		{ID: 1 << 40, Lat: 47.143, Lon: 9.523},
	},
	Ways: []road.Way{
		{ID: -7, Nodes: []int64{1, -2, 1 << 40, 9}, Tags: tags("highway", "path", "name", `세종대로 "A>B" & l'Île`)},
		{ID: 8, Nodes: []int64{1, 2}, Tags: tags("building", "yes")},
	},
	Relations: []road.Relation{
		{ID: 3, Members: []road.Member{{ID: -7, IsWay: true, Role: "from"}, {ID: 1, Role: "via"}}, Tags: tags("type", "restriction:bicycle")},
		{ID: 4, Members: []road.Member{{ID: 8, IsWay: true}}, Tags: tags("type", "route")},
	},
}

const (
	villageNodes = `<node id="-2" lat="-33.5" lon="-70.25"/>
<node lon="9.521" lat="47.141" id="1"><tag k="barrier" v="gate"/></node>
<node id="2" lat="47.142" lon="9.522"><tag k="amenity" v="bench"></tag></node>
<node id = '1099511627776' lat='47.143'
  lon='9.523' user="a'>b" />
<node id="9" visible="false"/>
`
	villageWays = `<way id="-7" action="modify"><nd ref="1"/><nd ref="-2"/><nd ref="1099511627776"/><nd ref="9"/>
  <!-- <nd ref="2"/> isn't -->
  <tag k="highway" v="path"/><tag k='name' v='세종대로 "A>B" &amp; l&apos;&#xCE;le'/></way>
<way id="8"><nd ref="1"/><nd ref="2"/><tag k="building" v="yes"/></way>
<way id="9" action='delete'><nd ref="1"/><nd ref="2"/><tag k="highway" v="path"/></way>
<relation id="3"><member type="way" ref="-7" role="from"><nd lat="1" lon="2"/></member><member type="node" ref="1" role="via"/>
  <member type="relation" ref="4" role="to"/><tag k="type" v="restriction:bicycle"/></relation>
<relation id="4"><member type="way" ref="8" role=""/><tag k="type" v="route"/></relation>
`
	villageXML = "<?xml version='1.0'?>\n<osm version=\"0.6\">\n<note><![CDATA[<way>]]></note><bounds/>\n" + villageNodes + villageWays + "</osm>\n"
)

func inOSM(children string) string { return "<osm>" + children + "</osm>" }

func gzipped(text string) string {
	var file bytes.Buffer
	z := gzip.NewWriter(&file)
	_, _ = z.Write([]byte(text)) // a buffer does not fail
	_ = z.Close()
	return file.String()
}

func pbf(p osmtest.PBF, blocks ...osmtest.Map) string {
	file := p.Header()
	for _, m := range blocks {
		file = append(file, p.Block(m)...)
	}
	return string(file)
}

func TestEveryFormGivesTheSameElements(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(villageXML)
	nodes, ways := osmtest.Map{Nodes: village.Nodes}, osmtest.Map{Ways: village.Ways, Relations: village.Relations}
	want := expected(village)
	for name, file := range map[string]string{
		"XML":            villageXML,
		"gzip":           gzipped(villageXML),
		"CRLF and BOM":   "\ufeff" + strings.ReplaceAll(villageXML, "\n", "\r\n"),
		"UTF-16":         utf16,
		"ways first":     inOSM(villageWays + villageNodes),
		"repeated node":  inOSM(villageNodes + villageWays + `<node id="1" lat="47.141" lon="9.521"/>`),
		"long comment":   inOSM(villageNodes + "<!--" + strings.Repeat("<>", (128<<10)) + "-->" + villageWays),
		"zlib":           pbf(osmtest.PBF{}, nodes, ways),
		"raw":            pbf(osmtest.PBF{Raw: true}, nodes, ways),
		"zstd":           pbf(osmtest.PBF{Zstd: true}, nodes, ways),
		"plain nodes":    pbf(osmtest.PBF{PlainNodes: true}, nodes, ways),
		"granularity":    pbf(osmtest.PBF{Granularity: 1000, LatOffset: 47e9, LonOffset: -9e9}, nodes, ways),
		"one block":      pbf(osmtest.PBF{}, village),
		"way block 1st":  pbf(osmtest.PBF{}, ways, nodes, osmtest.Map{}),
		"unknown blocks": pbf(osmtest.PBF{}, village) + string(osmtest.Frame("Index", []byte("?"))),
	} {
		wantRecord(t, name, file, want)
	}
}

func TestTagsAcrossTheBuffersEnd(t *testing.T) {
	want := expected(village)
	for shift := 0; shift < len(villageXML); shift += 7 {
		wantRecord(t, fmt.Sprint("shift ", shift), strings.Repeat(" ", (128<<10)-shift)+villageXML, want)
	}
}

func TestPlacesOnWays(t *testing.T) {
	m := osmtest.Map{Nodes: village.Nodes[:2], Ways: []road.Way{{ID: 1, Nodes: []int64{1, -2, 9}, Tags: tags("highway", "path")}}}
	places := map[int64]road.Point{-2: m.Nodes[0].Point, 1: m.Nodes[1].Point, 9: {Lat: 214.7483647, Lon: 214.7483647}}
	wantRecord(t, "PBF", pbf(osmtest.PBF{Places: places}, osmtest.Map{Nodes: m.Nodes[1:], Ways: m.Ways}), expected(m))
	wantRecord(t, "XML", inOSM(`<node id="1" lat="47.141" lon="9.521"><tag k="barrier" v="gate"/></node>
		<way id="1"><bounds/><nd ref="1" lat="47.141" lon="9.521"/><nd ref="-2" lat="-33.5" lon="-70.25"/><nd ref="9"/>
		<tag k="highway" v="path"/></way>`), expected(m))
}

func TestBlocksInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 100 {
		var whole osmtest.Map
		blocks, sorted := make([]osmtest.Map, 2+random.IntN(12)), round%4 == 0
		ids := random.Perm(200)
		for _, id := range ids {
			node := road.Node{ID: int64(id - 50), Lat: float64(random.IntN(90)), Lon: float64(id / 2)}
			at := &blocks[random.IntN(len(blocks)-1)]
			whole.Nodes, at.Nodes = append(whole.Nodes, node), append(at.Nodes, node)
		}
		for id := range int64(1 + random.IntN(3)) {
			way := road.Way{ID: id, Tags: tags("highway", "path")}
			for range 20 {
				way.Nodes = append(way.Nodes, random.Int64N(250)-50)
			}
			at := &blocks[len(blocks)-1]
			if !sorted {
				at = &blocks[random.IntN(len(blocks))]
			}
			whole.Ways, at.Ways = append(whole.Ways, way), append(at.Ways, way)
		}
		for _, b := range blocks[:len(blocks)/2] {
			slices.SortFunc(b.Nodes, func(a, b road.Node) int { return cmp.Compare(a.ID, b.ID) })
		}
		wantRecord(t, fmt.Sprint("round ", round), pbf(osmtest.PBF{Raw: true}, blocks...), expected(whole))
	}
}

func TestRefusals(t *testing.T) {
	const path = `<way id="1"><nd ref="1"/><tag k="highway" v="path"/></way>`
	var usual osmtest.PBF
	header := string(usual.Header())
	withBlob := func(blob osmtest.Message) string { return header + string(osmtest.Frame("OSMData", blob)) }
	padding := osmtest.Message{}.Bytes(30, make([]byte, 4<<20))
	wrongSum := []byte(pbf(usual, village))
	wrongSum[len(wrongSum)-1]++
	for _, c := range []struct{ file, want string }{
		{"", "the file is empty"},
		{"from,to,cost\n", "not an OpenStreetMap extract"},
		{"<!DOCTYPE html><html>", `it begins with "<html>"`},
		{`{"elements": []}`, "ask for [out:xml]"},
		{"PK\x03\x04", "a zip archive"},
		{"\xff\xe0\x04o5m2", "the o5m format"},
		{"\x1f\x8b", "the gzip file is damaged"},
		{gzipped(header), "compressed again"},
		{"<osmChange/>", "the file lists changes"},
		{inOSM(`<action type="create"/>`), "the file lists changes"},
		{inOSM(`<way id="1" version="1"/><way id="1" version="2"/>`), "the map's history"},
		{inOSM("\n<remark> runtime error: Query timed out </remark>"), `line 2: the server did not send the whole map: "runtime error`},
		{villageXML + villageXML, "more follows </osm>"},
		{inOSM("\n\n" + `<way id="one"/>`), `line 3: the id of <way> is "one"`},
		{inOSM(`<way id=1/>`), `an attribute must read name="value"`},
		{inOSM(`<way id="1"></node>`), `"<way>" is closed by "</node>"`},
		{inOSM(`<way id="1"><way id="2"/>`), "way 1 is not closed"},
		{inOSM(`<way id="1"><tag k="name" v="Stra` + "\xdf" + `e"/></way>`), "save the file as UTF-8"},
		{inOSM(`<way id="1">` + strings.Repeat(`<nd ref="1"/>`, maxParts+1)), "more than 64000 parts"},
		{inOSM(`<node id="1"/>` + path), "node 1 has no lat and lon"},
		{inOSM(`<node id="1" lat="47,1" lon="9"/>` + path), `node 1 has lat="47,1"`},
		{inOSM(`<node id="1" lat="NaN" lon="9"/>` + path), "node 1 is not on the Earth"},
		{gzipped("<osm>" + strings.Repeat(" ", 8<<20)), "no tag ends within 4 MiB"},
		{string(usual.Header("HistoricalInformation")), "the map's history"},
		{string(usual.Header("Teleports")), `needs the feature "Teleports"`},
		{string(usual.Block(village)), "does not begin with an OSMHeader"},
		{string(wrongSum), "invalid checksum"},
		{pbf(usual, osmtest.Map{Nodes: []road.Node{{ID: 1, Lat: 91}}, Ways: village.Ways}), "node 1 is not on the Earth"},
		{withBlob(osmtest.Message{}.Bytes(6, []byte("?"))), "LZ4 compression is not read"},
		{withBlob(usual.Blob(nil).Number(2, 1<<30)), "limit of 32 MiB"},
		{withBlob(usual.Blob(padding).Number(2, 10)), "the data is damaged"},
		{withBlob(osmtest.PBF{Zstd: true}.Blob(padding).Number(2, 10)), "the data is damaged"},
	} {
		if _, err := transcribe(t.Context(), c.file); !errors.Is(err, astar.ErrInvalid) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q gives the error %v, want an ErrInvalid with: %s", c.file, err, c.want)
		}
	}
}

func TestBombs(t *testing.T) {
	if testing.Short() {
		t.Skip("inflates 32 MiB")
	}
	format, padding := osmtest.PBF{Zstd: true}, strings.Repeat(" ", 1<<20)
	block := osmtest.Frame("OSMData", format.Blob(osmtest.Message{}.Bytes(30, []byte(padding))))
	for _, file := range []string{
		pbf(format) + strings.Repeat(string(block), 1000),
		gzipped("<osm>") + strings.Repeat(gzipped(padding+"<a/>"), 200),
	} {
		if _, err := transcribe(t.Context(), file); !errors.Is(err, textfile.ErrBomb) {
			t.Errorf("%.20q gives the error %v", file, err)
		}
	}
}

func TestFilesCutShort(t *testing.T) {
	header := len(osmtest.PBF{}.Header())
	for file, first := range map[string]int{
		strings.TrimSpace(villageXML): strings.Index(villageXML, "<note>"),
		gzipped(villageXML):           10,
		pbf(osmtest.PBF{}, village):   header + 1,
	} {
		for length := first; length < len(file); length++ {
			if _, err := transcribe(t.Context(), file[:length]); !errors.Is(err, errCutShort) {
				t.Fatalf("%q gives the error %v", file[:length], err)
			}
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, file := range []string{villageXML, pbf(osmtest.PBF{}, village)} {
		if _, err := transcribe(ctx, file); !errors.Is(err, astar.ErrCanceled) || errors.Is(err, astar.ErrInvalid) {
			t.Errorf("got the error %v, want an ErrCanceled", err)
		}
	}
}

func FuzzRead(f *testing.F) {
	formattest.Fuzz(f, func(file string) error {
		ctx := context.Background()
		n, err := Decode(ctx, strings.NewReader(file), []road.Profile{road.Car(), road.Bike(), road.Foot()}[len(file)%3], nil)
		if err == nil {
			_, _ = n.Find(ctx, n.Bounds().SouthWest, n.Bounds().NorthEast) // any outcome will do
		}
		return err
	}, villageXML, pbf(osmtest.PBF{Raw: true}, village), pbf(osmtest.PBF{Raw: true, PlainNodes: true}, village), pbf(osmtest.PBF{Zstd: true}, village))
}

func TestProgressRisesToItsTotal(t *testing.T) {
	nodes, ways := osmtest.Map{Nodes: village.Nodes}, osmtest.Map{Ways: village.Ways}
	for _, file := range []string{villageXML, pbf(osmtest.PBF{}, nodes, ways), pbf(osmtest.PBF{}, ways, nodes, nodes)} {
		var shares []float64
		_, err := Decode(t.Context(), strings.NewReader(file), road.Foot(), func(done, total int) { shares = append(shares, float64(done)/float64(total)) })
		if err != nil || len(shares) < 3 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("got the error %v and the shares %v", err, shares)
		}
	}
}
