package tiled

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxDepth = 100 // of groups

// A layer holds tiles or objects, or is a group.
type layer struct {
	node
	group  *layer // nil at the top
	traits traits // its own, over those of its groups
}

// flatten lists the layers from the bottom up, each group before its members.
func flatten(nodes []node, group *layer) ([]*layer, error) {
	if len(group.lineage()) > maxDepth {
		return nil, fmt.Errorf("groups are nested more than %d deep", maxDepth)
	}
	var layers []*layer
	for _, n := range nodes {
		n.Name = norm.NFC.String(n.Name)
		l := &layer{n, group, n.Properties.traits()}
		if group != nil {
			l.traits = l.traits.over(group.traits)
		}
		if n.Child != nil {
			l.content = *n.Child
		}
		switch {
		case l.holdsTiles(), l.holdsObjects():
			layers = append(layers, l)
		case l.kind() == "group":
			members, err := flatten(n.Layers, l)
			if err != nil {
				return nil, err
			}
			layers = append(append(layers, l), members...)
		case l.Type != "" && l.Type != "imagelayer": // in XML, what is not a layer comes here too
			return nil, l.explain(fmt.Errorf("unknown type %.40q", l.Type))
		}
	}
	return layers, nil
}

func (l *layer) holdsTiles() bool   { return l.kind() == "layer" || l.kind() == "tilelayer" }
func (l *layer) holdsObjects() bool { return l.kind() == "objectgroup" }

// lineage returns the layer and then the groups around it, from the inside out.
func (l *layer) lineage() (lineage []*layer) {
	for ; l != nil; l = l.group {
		lineage = append(lineage, l)
	}
	return lineage
}

// offset returns how far the layer and its groups move its content, in pixels.
func (l *layer) offset() (sum vector) {
	for _, l := range l.lineage() {
		sum = sum.plus(vector{l.OffsetX, l.OffsetY})
	}
	return sum
}

// path returns the layer's name after those of its groups: "castle/walls".
func (l *layer) path() string {
	if l.group == nil {
		return l.Name
	}
	return l.group.path() + "/" + l.Name
}

// hasPath is l.path() == path, without building a path for every layer.
func (l *layer) hasPath(path string) bool {
	if l.group == nil {
		return path == l.Name
	}
	rest, ok := strings.CutSuffix(path, "/"+l.Name)
	return ok && l.group.hasPath(rest)
}

func (l *layer) explain(err error) error { return fmt.Errorf("layer %.80q: %w", l.path(), err) }

// choose returns the layers that [Options.Layer] names.
func choose(layers []*layer, choice string) ([]*layer, error) {
	names := strings.Split(choice, ",")
	if len(named(layers, choice)) > 0 {
		names = []string{choice}
	} else if choice == "none" {
		return nil, nil
	}
	var chosen []*layer
	for _, name := range names {
		switch found := named(layers, name); len(found) {
		case 0:
			return nil, fmt.Errorf("no layer is called %q; the layers are %s", name, listLayers(layers))
		case 1:
			chosen = append(chosen, found[0])
		default:
			return nil, fmt.Errorf("%d layers are called %q: give the group too, or rename one; the layers are %s",
				len(found), name, listLayers(layers))
		}
	}
	return chosen, nil
}

// named returns the layers with this path, or else those with this name, or else
// those that have it in another letter case.
func named(layers []*layer, name string) (found []*layer) {
	name = norm.NFC.String(name)
	for _, matches := range []func(*layer) bool{
		func(l *layer) bool { return l.hasPath(name) },
		func(l *layer) bool { return strings.TrimSpace(l.Name) == strings.TrimSpace(name) },
		func(l *layer) bool { return strings.EqualFold(strings.TrimSpace(l.Name), strings.TrimSpace(name)) },
	} {
		if found = filter(layers, matches); len(found) > 0 {
			break
		}
	}
	return found
}

func filter(layers []*layer, keep func(*layer) bool) []*layer {
	return slices.DeleteFunc(slices.Clone(layers), func(l *layer) bool { return !keep(l) })
}

func listLayers(layers []*layer) string {
	const shown = 30
	var paths []string
	for i, l := range filter(layers, func(l *layer) bool { return l.holdsTiles() || l.holdsObjects() }) {
		if i == shown {
			paths = append(paths, "...")
			break
		}
		paths = append(paths, fmt.Sprintf("%.80q", l.path()))
	}
	return strings.Join(paths, ", ")
}
