package tiled

import (
	"bytes"
	"cmp"
	"encoding/json/v2"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/astar/astar/internal/jsonfile"
	"github.com/astar/astar/internal/textfile"
)

// The types in this file hold what both notations say, as far as a grid needs it.

type document struct {
	XMLName      xml.Name  `json:"-"`
	Type         string    `xml:"-"`
	Orientation  string    `xml:"orientation,attr"`
	StaggerAxis  string    `xml:"staggeraxis,attr"`
	StaggerIndex string    `xml:"staggerindex,attr"`
	Width        int32     `xml:"width,attr"`
	Height       int32     `xml:"height,attr"`
	TileWidth    float64   `xml:"tilewidth,attr"`
	TileHeight   float64   `xml:"tileheight,attr"`
	Infinite     bool      `xml:"infinite,attr"`
	Tilesets     []tileset `xml:"tileset"`
	Layers       []node    `xml:",any"` // in order, whatever their kind
}

// XML says what something is with its tag, and JSON with its "type". An embedded
// struct could say this once, but encoding/xml panics on an XMLName inside one.

func (d *document) kind() string { return cmp.Or(d.XMLName.Local, d.Type, "map") }
func (n *node) kind() string     { return cmp.Or(n.XMLName.Local, n.Type) }
func (t *tileset) kind() string  { return cmp.Or(t.XMLName.Local, t.Type) }

// A node is a layer or a group in the tree of layers.
type node struct {
	XMLName    xml.Name   `json:"-"`
	Type       string     `xml:"-"`
	Name       string     `xml:"name,attr"`
	Properties properties `xml:"properties>property"`
	OffsetX    float64    `xml:"offsetx,attr"`
	OffsetY    float64    `xml:"offsety,attr"`
	Objects    []object   `xml:"object"`
	Layers     []node     `xml:",any"`
	// JSON has the content's fields in the layer, and XML in a child of it.
	content `xml:"-"`
	Child   *content `xml:"data" json:"-"`
}

// The content of a tile layer is in chunks if the map is infinite.
type content struct {
	Encoding    string  `xml:"encoding,attr"`
	Compression string  `xml:"compression,attr"`
	Chunks      []chunk `xml:"chunk"`
	encodedTiles
}

type chunk struct {
	X      int32 `xml:"x,attr"`
	Y      int32 `xml:"y,attr"`
	Width  int32 `xml:"width,attr"`
	Height int32 `xml:"height,attr"`
	encodedTiles
}

type encodedTiles struct {
	Data     text `xml:",chardata"`
	Elements []struct {
		ID tileID `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type tileset struct {
	XMLName         xml.Name   `json:"-"`
	Type            string     `xml:"-"`
	FirstID         tileID     `xml:"firstgid,attr" json:"firstgid"`
	Source          string     `xml:"source,attr"`
	Name            string     `xml:"name,attr"`
	Properties      properties `xml:"properties>property"`
	TileWidth       float64    `xml:"tilewidth,attr"`
	TileHeight      float64    `xml:"tileheight,attr"`
	TileOffset      vector     `xml:"tileoffset"`
	ObjectAlignment string     `xml:"objectalignment,attr"`
	Tiles           []tile     `xml:"tile"`
	traits          traits     // of Properties, once loaded
}

type tile struct {
	ID         tileID     `xml:"id,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"` // Tiled 1.9's word for Type
	Properties properties `xml:"properties>property"`
	Collision  struct {
		Objects []struct{} `xml:"object"`
	} `xml:"objectgroup" json:"objectgroup"`
	// A tile with an image of its own has the size of that, or of a part of it.
	Width       float64 `xml:"width,attr"`
	Height      float64 `xml:"height,attr"`
	ImageWidth  float64 `xml:"-"`
	ImageHeight float64 `xml:"-"`
	Image       struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
	} `xml:"image" json:"-"`
	traits traits // of Properties, once loaded
}

type properties []struct {
	Name  string `xml:"name,attr"`
	Value text   `xml:"value,attr"`
}

// A text is a value as XML would spell it: a JSON list becomes CSV.
type text string

func (t *text) UnmarshalJSON(value []byte) error {
	if value[0] == '"' {
		return json.Unmarshal(value, (*string)(t))
	}
	*t = text(bytes.Trim(value, "[]"))
	return nil
}

func readDocument(r io.Reader) (*document, error) {
	doc, err := unmarshal[document](r)
	if err == nil && (doc.kind() != "map" || doc.Orientation == "") {
		err = errors.New(`not a Tiled map: want a <map> or a JSON object with an "orientation"`)
	}
	return doc, err
}

// unmarshal reads XML or JSON. Its messages quote nothing of a file that is neither.
func unmarshal[T document | tileset | template](r io.Reader) (*T, error) {
	file, err := textfile.ReadAll(textfile.Limit(r, maxSize))
	if err != nil {
		return nil, err
	}
	if elementsIn(file) > maxElements {
		return nil, fmt.Errorf("the file has more elements than the limit of %d; save tile layers as CSV or Base64", maxElements)
	}
	v := new(T)
	switch start := bytes.TrimSpace(file); {
	case bytes.HasPrefix(start, []byte("<")):
		return v, unmarshalXML(file, v)
	case bytes.HasPrefix(start, []byte("{")):
		return v, unmarshalJSON(file, v)
	}
	return nil, errors.New("not a Tiled file: want XML or a JSON object")
}

const (
	maxSize = 256 << 20
	// maxElements bounds the layers, objects, chunks and tiles that a file describes,
	// since each takes far more memory than its text.
	maxElements = 1 << 20
)

// elementsIn counts, in either notation, whatever could become a struct.
func elementsIn(file []byte) int {
	count := func(text string) int { return bytes.Count(file, []byte(text)) }
	return count("<") - count("</") + count("{") + count("null")
}

func unmarshalXML[T any](file []byte, v *T) error {
	d := xml.NewDecoder(bytes.NewReader(file))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // UTF-16 is converted by now
	err := xml.NewTokenDecoder(lowerCase{d}).Decode(v)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return textfile.Errorf(syntax.Line, "not well-formed XML: %s", syntax.Msg)
	}
	if err != nil {
		line, _ := d.InputPos()
		return textfile.Errorf(line, "%w", err)
	}
	return nil
}

// lowerCase folds the names of tags and attributes, since one in capitals would be skipped in silence.
type lowerCase struct{ *xml.Decoder }

func (l lowerCase) Token() (xml.Token, error) {
	token, err := l.Decoder.Token()
	switch t := token.(type) {
	case xml.StartElement:
		t.Name.Local = strings.ToLower(t.Name.Local)
		for i, a := range t.Attr {
			t.Attr[i].Name.Local = strings.ToLower(a.Name.Local)
		}
		return t, err
	case xml.EndElement:
		t.Name.Local = strings.ToLower(t.Name.Local)
		return t, err
	}
	return token, err
}

func unmarshalJSON[T any](file []byte, v *T) error {
	return jsonfile.Unmarshal(file, v, func(misfit *json.SemanticError) error {
		return fmt.Errorf("%.80q cannot have this value; save the file with Tiled 1.2 or later", misfit.JSONPointer.LastToken())
	})
}
