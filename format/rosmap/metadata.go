package rosmap

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// maxMetadata bounds the YAML file, which has seven short lines.
const maxMetadata = 256 << 10

// Mode says how the grey of a pixel becomes an occupancy. A pixel's darkness is
// 1 − grey/255, or with Negate grey/255.
type Mode string

const (
	// Trinary, the default, takes a darkness between the thresholds for unknown.
	Trinary Mode = "trinary"
	// Scale spreads such a darkness over the occupancies from 0 to 100.
	Scale Mode = "scale"
	// Raw takes a grey of up to 100 for the occupancy itself, and any other for unknown.
	Raw Mode = "raw"
)

// Metadata is what a map's YAML file says.
type Metadata struct {
	Image string
	// Resolution is the side of a pixel, in metres.
	Resolution float64
	// Origin is the pose of the image's lower-left corner.
	Origin robot.Pose
	Negate bool
	// A pixel is occupied from a darkness of OccupiedThresh, and free up to one of FreeThresh.
	OccupiedThresh, FreeThresh float64
	Mode                       Mode
}

// DecodeMetadata reads a map's YAML. As in Nav2, only the mode may be left out,
// and other keys are ignored.
func DecodeMetadata(r io.Reader) (Metadata, error) {
	d, err := readDocument(r)
	if err != nil {
		return Metadata{}, err
	}
	m := Metadata{
		Image:          d.value("image").Value,
		Resolution:     d.number("resolution", d.value("resolution")),
		Origin:         d.pose("origin"),
		Negate:         d.truth("negate"),
		OccupiedThresh: d.number("occupied_thresh", d.value("occupied_thresh")),
		FreeThresh:     d.number("free_thresh", d.value("free_thresh")),
		Mode:           Trinary,
	}
	if mode := d.values["mode"]; mode != nil {
		if m.Mode = Mode(strings.ToLower(mode.Value)); m.Mode == "" {
			d.fail("mode", mode, "trinary, scale or raw")
		}
	}
	if m.Image == "" || strings.ContainsFunc(m.Image, func(r rune) bool { return r < ' ' }) {
		d.fail("image", d.value("image"), "the name of a file")
	}
	return m, cmp.Or(d.err, m.check())
}

func (m Metadata) check() error {
	switch {
	case m.Mode != "" && m.Mode != Trinary && m.Mode != Scale && m.Mode != Raw:
		return frontier.Invalidf("the mode is %s: use trinary, scale or raw", textfile.Quote(string(m.Mode)))
	case m.Mode != Raw && !(0 <= m.FreeThresh && m.FreeThresh <= m.OccupiedThresh && m.OccupiedThresh <= 1):
		return frontier.Invalidf("free_thresh is %v and occupied_thresh %v: they must rise in that order, between 0 and 1", m.FreeThresh, m.OccupiedThresh)
	}
	return m.frame(1, 1).Check()
}

func (m Metadata) frame(width, height int) robot.Frame {
	return robot.Frame{Width: width, Height: height, Resolution: m.Resolution, Origin: m.Origin}
}

// A document is a YAML mapping. It keeps the first fault that reading it meets.
type document struct {
	values map[string]*yaml.Node
	err    error
}

func readDocument(r io.Reader) (*document, error) {
	const expected = "a map's YAML file, with keys such as image and resolution"
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxMetadata+1))
	switch {
	case err != nil:
		return nil, frontier.Invalid(err)
	case bytes.HasPrefix(text, []byte(pngMagic)) || bytes.HasPrefix(text, []byte("P5")) || bytes.HasPrefix(text, []byte("P2")):
		return nil, frontier.Invalidf("this is an image: give the YAML file that names it")
	case len(text) > maxMetadata:
		return nil, frontier.Invalidf("over %d KiB is too much for %s", maxMetadata>>10, expected)
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, frontier.Invalidf("%s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil, frontier.Invalidf("this is not %s", expected)
	}
	d := &document{values: map[string]*yaml.Node{}}
	for pairs := root.Content[0].Content; len(pairs) >= 2; pairs = pairs[2:] {
		key := strings.ToLower(pairs[0].Value)
		if d.values[key] != nil {
			return nil, textfile.Errorf(pairs[0].Line, "%s is given twice", textfile.Quote(key))
		}
		d.values[key] = cmp.Or(pairs[1].Alias, pairs[1])
	}
	return d, nil
}

func (d *document) value(key string) *yaml.Node {
	if node := d.values[key]; node != nil {
		return node
	}
	d.err = cmp.Or(d.err, frontier.Invalidf("the key %s is missing", key))
	return new(yaml.Node)
}

func (d *document) fail(key string, node *yaml.Node, want string) {
	if node.Kind == yaml.ScalarNode {
		want += ", not " + textfile.Quote(node.Value)
	}
	d.err = cmp.Or(d.err, textfile.Errorf(node.Line, "%s must be %s", key, want))
}

func (d *document) number(key string, node *yaml.Node) float64 {
	number, err := strconv.ParseFloat(cmp.Or(node.Alias, node).Value, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		d.fail(key, node, "a number")
	}
	return number
}

func (d *document) pose(key string) robot.Pose {
	list := d.value(key)
	if list.Kind != yaml.SequenceNode || len(list.Content) != 3 {
		d.fail(key, list, "three numbers, as [x, y, yaw]")
		return robot.Pose{}
	}
	part := func(i int) float64 { return d.number("each part of "+key, list.Content[i]) }
	return robot.Pose{X: part(0), Y: part(1), Yaw: part(2)}
}

func (d *document) truth(key string) (truth bool) {
	node := d.value(key)
	if number, err := strconv.ParseFloat(node.Value, 64); err == nil && (number == 0 || number == 1) {
		return number == 1
	}
	if node.Value == "" || node.Decode(&truth) != nil {
		d.fail(key, node, "0 or 1")
	}
	return truth
}
