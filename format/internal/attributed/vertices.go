package attributed

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/graph"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/internal/textfile/column"
)

// inDegrees matches the ways in which OSMnx has written WGS 84. A projected
// system may mention that datum too, so the bare word counts only on its own.
var inDegrees = regexp.MustCompile(`(?i)epsg:+4326\b|proj\W+(longlat|latlong)|crs84|^wgs ?84$`)

func (g *Graph) addVertices(b *graph.Builder[string]) error {
	names := g.vertexAttributeNames()
	labels := labelAttributes(names)
	place := g.choosePlacement(b, names)
	for i := range g.Vertices {
		v := &g.Vertices[i]
		if b.Has(v.ID) {
			return textfile.Errorf(v.Line, "%w", Repeated(v.ID))
		}
		b.AddVertex(strings.Clone(v.ID)) // or the graph would keep the whole text alive
		if label := v.first(labels); label != "" && label != v.ID {
			b.SetLabel(v.ID, strings.Clone(label))
		}
		place(v)
		if err := b.Err(); err != nil {
			return textfile.Errorf(v.Line, "%w", err)
		}
	}
	return nil
}

// Repeated returns the fault of a vertex that is declared a second time.
func Repeated(id string) error {
	return fmt.Errorf("the vertex %s is listed twice", textfile.Quote(id))
}

// vertexAttributeNames returns the names in use, in order of appearance.
func (g *Graph) vertexAttributeNames() (names []string) {
	seen := map[string]bool{}
	for i := range g.Vertices {
		for a := range g.Vertices[i].attributes {
			if !seen[a.Name] {
				seen[a.Name], names = true, append(names, a.Name)
			}
		}
	}
	return names
}

// labelAttributes returns the few names under which to look for a label.
func labelAttributes(names []string) []string {
	return []string{"name", "label", firstIn(column.Label, names), "xlabel"}
}

func firstIn(vocabulary column.Vocabulary, names []string) string {
	if i := slices.IndexFunc(names, vocabulary.Has); i >= 0 {
		return names[i]
	}
	return ""
}

// first returns the first value that v has under any of the names.
func (v *Vertex) first(names []string) string {
	for _, name := range names {
		if value := strings.TrimSpace(v.Get(name)); name != "" && value != "" {
			return value
		}
	}
	return ""
}

// choosePlacement returns a function that gives b a vertex's position, from the
// first kind of coordinates that every vertex has.
func (g *Graph) choosePlacement(b *graph.Builder[string], names []string) func(*Vertex) {
	pair := func(x, y column.Vocabulary) func(*Vertex) (string, string) {
		xName, yName := firstIn(x, names), firstIn(y, names)
		return func(v *Vertex) (string, string) { return v.Get(xName), v.Get(yName) }
	}
	setLonLat := func(id string, lon, lat float64) { b.SetLatLon(id, lat, lon) }
	setXY := b.SetPosition
	if inDegrees.MatchString(g.CRS) {
		setXY = setLonLat
	}
	for _, kind := range []struct {
		read func(*Vertex) (x, y string)
		set  func(id string, x, y float64)
	}{
		{pair(column.Longitude, column.Latitude), setLonLat},
		{pair(column.X, column.Y), setXY},
		{(*Vertex).pos, setXY},
	} {
		lacksIt := func(v Vertex) bool { _, _, ok := parsePair(kind.read(&v)); return !ok }
		if !slices.ContainsFunc(g.Vertices, lacksIt) {
			return func(v *Vertex) {
				x, y, _ := parsePair(kind.read(v))
				kind.set(v.ID, x, y)
			}
		}
	}
	return func(*Vertex) {}
}

// pos splits Graphviz's "1,2!", and networkx's [1, 2] and (1, 2).
func (v *Vertex) pos() (x, y string) {
	x, y, _ = strings.Cut(strings.Trim(v.Get("pos"), "[]()! "), ",")
	return x, y
}

func parsePair(xText, yText string) (x, y float64, ok bool) {
	x, xErr := strconv.ParseFloat(strings.TrimSpace(xText), 64)
	y, yErr := strconv.ParseFloat(strings.TrimSpace(yText), 64)
	return x, y, xErr == nil && yErr == nil && !math.IsNaN(x) && !math.IsNaN(y) // pandas writes a gap as nan
}
