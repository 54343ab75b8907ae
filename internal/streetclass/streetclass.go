// Package streetclass sorts streets by importance, for directions, pictures and the web page alike.
package streetclass

import (
	"slices"
	"strings"
)

// A Class is less the more important its streets are.
type Class uint8

// The classes. Trail takes every kind that the others do not.
const (
	Motorway Class = iota
	Ferry
	Primary
	Secondary
	Tertiary
	Residential
	Service
	Trail
)

var kinds = [Trail][]string{
	Motorway:    {"motorway", "trunk"},
	Ferry:       {"ferry", "shuttle_train"},
	Primary:     {"primary"},
	Secondary:   {"secondary"},
	Tertiary:    {"tertiary"},
	Residential: {"residential", "unclassified", "living_street", "road", "pedestrian"},
	Service:     {"service", "track", "busway"},
}

// Of returns the class of a kind of street, such as highway=primary_link.
func Of(kind string) Class {
	_, value, _ := strings.Cut(kind, "=")
	value = strings.TrimSuffix(value, "_link")
	for class, values := range kinds {
		if slices.Contains(values, value) {
			return Class(class)
		}
	}
	return Trail
}
