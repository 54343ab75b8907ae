package road

import "strings"

// Tag is one key and its value.
type Tag struct{ Key, Value string }

// Tags describe an element of OpenStreetMap.
type Tags []Tag

// Get returns the value of a key, or "" if there is none.
func (t Tags) Get(key string) string {
	for _, tag := range t {
		if tag.Key == key {
			return tag.Value
		}
	}
	return ""
}

// hasAny reports whether one of the tags is in a list of KEY=VALUE.
func (t Tags) hasAny(list []string) bool {
	for _, text := range list {
		if key, value, _ := strings.Cut(text, "="); t.Get(key) == value {
			return true
		}
	}
	return false
}

// Node is a point of OpenStreetMap.
type Node struct {
	ID int64
	Point
	Tags Tags
}

// Way is a line through nodes.
type Way struct {
	ID    int64
	Nodes []int64
	Tags  Tags
}

// Relation ties elements together. Turn restrictions are the kind that matters here.
type Relation struct {
	ID      int64
	Members []Member
	Tags    Tags
}

// Member is a node or a way in a relation.
type Member struct {
	ID    int64
	IsWay bool
	Role  string
}
