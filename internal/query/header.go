package query

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/astar/astar/internal/textfile/column"
)

// A Header says which columns a file of queries or places may name. The zero value knows none.
type Header struct {
	places int    // in a row: a start and a goal, or one
	axes   []axis // the numbers of a place, in the order in which they are read
	// whole is the names of a column that holds all of the only place.
	whole column.Vocabulary
	// isPlace, if set, tells a name that only looks like that of a column.
	isPlace func(name string) bool
	example string
}

// An axis is one of the numbers of a place.
type axis struct {
	words    string // its names, each before any that it begins with
	optional bool
}

var (
	xAxis, yAxis        = axis{words: "x column col"}, axis{words: "y row"}
	latitude, longitude = axis{words: "latitude lat"}, axis{words: "longitude long lon lng"}
	yaw                 = axis{words: "yaw theta heading", optional: true}
)

// A choice is, for each place of a row, the columns that hold it.
type choice [][]column.Column

// choose returns the columns that a row names, or nil. mentions counts those that
// have a known name, even if they do not add up to the places.
func (h Header) choose(names []string) (chosen choice, mentions int) {
	columns := make([]column.Column, len(names))
	for i, name := range names {
		columns[i] = column.Column{Name: name, Number: i + 1}
	}
	chosen, complete := make(choice, h.places), len(h.axes) > 0
	for _, a := range h.axes {
		found := a.in(columns)
		mentions += len(found)
		complete = chosen.add(found, a.optional) && complete && !a.isInDegrees(columns)
	}
	if complete {
		return chosen, mentions
	}
	chosen, found := make(choice, h.places), h.wholePlaces(columns)
	if mentions < 2 && len(found) > 0 && chosen.add(found, false) {
		return chosen, len(found)
	}
	return nil, max(mentions, len(found))
}

// A candidate is a column, and the place that its name gives it to.
type candidate struct {
	column.Column
	place int    // or unsaid
	mark  string // such as the 1 of x1, which orders those that are unsaid
}

const (
	startPlace = iota
	goalPlace
	unsaid
)

// placeNamed returns the place that a name such as "from" or "Target_ID" stands for.
func placeNamed(name string) (place int, ok bool) {
	switch plain := column.Plain(name); {
	case plain == "s" || column.Starts.Has(plain):
		return startPlace, true
	case plain == "g" || plain == "t" || column.Goals.Has(plain):
		return goalPlace, true
	}
	return unsaid, false
}

func (h Header) wholePlaces(columns []column.Column) (found []candidate) {
	for _, c := range columns {
		place, isEnd := placeNamed(c.Name)
		switch {
		case h.isPlace != nil && isEnd && h.isPlace(c.Name):
			return nil
		case h.places == 2 && isEnd, h.places == 1 && h.whole.Has(c.Name):
			found = append(found, candidate{Column: c, place: place})
		}
	}
	return found
}

var (
	// filler is what the name of a number may have besides its axis and its place.
	filler = regexp.MustCompile(`^(position|pos|pose|point|stop|node|gps)|(coord|deg|rad|m)$`)
	mark   = regexp.MustCompile(`^[\dab]?$`)
)

// in returns the columns with names such as x, x1, sx, start_x and "X from".
func (a axis) in(columns []column.Column) (found []candidate) {
	for _, c := range columns {
		for word := range strings.FieldsSeq(a.words) {
			before, after, has := strings.Cut(column.Plain(c.Name), word)
			place, named := placeNamed(before + after)
			rest := filler.ReplaceAllString(before+after, "")
			if !named {
				place, named = placeNamed(rest)
			}
			if has && (named || mark.MatchString(rest)) {
				found = append(found, candidate{c, place, rest})
				break
			}
		}
	}
	return found
}

// isInDegrees reports whether this is a heading, which is read in radians, and a column says otherwise.
func (a axis) isInDegrees(columns []column.Column) bool {
	return a == yaw && slices.ContainsFunc(a.in(columns), func(c candidate) bool {
		return strings.Contains(strings.ToLower(c.Name), "deg") || strings.Contains(c.Name, "°")
	})
}

// add gives each place its candidate, and reports whether that leaves no doubt.
func (chosen choice) add(found []candidate, optional bool) (ok bool) {
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Or(a.place-b.place, cmp.Compare(a.mark, b.mark)) })
	taken := make([]bool, len(chosen))
	for _, c := range found {
		place := c.place
		if place == unsaid || len(chosen) == 1 {
			place = slices.Index(taken, false)
		}
		if place < 0 || taken[place] {
			return false
		}
		taken[place], chosen[place] = true, append(chosen[place], c.Column)
	}
	return optional || !slices.Contains(taken, false)
}

// reorders reports whether a row of so many columns has the chosen ones alone, in another order.
func (chosen choice) reorders(width int) bool {
	all := slices.Concat(chosen...)
	return len(all) == width && !slices.IsSortedFunc(all, func(a, b column.Column) int { return a.Number - b.Number })
}
