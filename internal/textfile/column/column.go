// Package column decides what the columns of a graph file hold. The attributes
// of DOT, GraphML and JSON count as columns.
package column

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/internal/textfile"
)

// MaxTitleRows is how many rows may stand above a header.
const MaxTitleRows = 10

// A Column is a column of a table, or an attribute.
type Column struct {
	Name    string // "" in a table without a header
	Number  int    // from 1 in a table; 0 for an attribute
	Numeric bool   // some of its values start like numbers
}

// String returns the name in quotes, or else the number.
func (c Column) String() string {
	if c.Name == "" {
		return strconv.Itoa(c.Number)
	}
	return textfile.Quote(c.Name)
}

// List writes out columns for a message.
func List(columns []Column) string {
	const shown = 20
	if len(columns) == 0 {
		return "none"
	}
	var names []string
	for _, c := range columns[:min(len(columns), shown)] {
		names = append(names, c.String())
	}
	if len(columns) > shown {
		names = append(names, "...")
	}
	return strings.Join(names, ", ")
}

// A Role is what a column is wanted for.
type Role string

// The roles that a user can give to a column.
const (
	From Role = "from"
	To   Role = "to"
	Cost Role = "cost"
)

// An Error is a fault that choosing the columns for some roles would mend.
type Error struct {
	Roles []Role
	error
}

// Errorf returns an [*Error] about these roles.
func Errorf(roles []Role, format string, args ...any) error {
	return &Error{roles, fmt.Errorf(format, args...)}
}

// Errorf returns an [*Error] about this role.
func (r Role) Errorf(format string, args ...any) error { return Errorf([]Role{r}, format, args...) }

// Find returns the column that the user chose for a role: by its name, by its
// name in another case, or by its number.
func Find(columns []Column, role Role, choice string) (Column, error) {
	choice = norm.NFC.String(choice)
	for _, matches := range []func(Column) bool{
		func(c Column) bool { return c.Name == choice },
		func(c Column) bool { return strings.EqualFold(c.Name, choice) },
		func(c Column) bool { return c.Number > 0 && strconv.Itoa(c.Number) == choice },
	} {
		switch found := Filter(columns, matches); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return Column{}, role.Errorf("%d columns are named %s", len(found), textfile.Quote(choice))
		}
	}
	return Column{}, role.Errorf("nothing is named %s; the file has %s", textfile.Quote(choice), List(columns))
}

// Filter returns the columns for which keep is true.
func Filter(columns []Column, keep func(Column) bool) []Column {
	return slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return !keep(c) })
}

// Plain reduces a name to its letters and digits, in lower case and without a
// remark in brackets: "Travel_Time (min)" gives "traveltime".
func Plain(name string) string {
	if remark := strings.IndexAny(name, "(["); remark > 0 {
		name = name[:remark]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// StartsLikeNumber is true of "5 km" as well as of "5". Such a value should
// end in a message, and not be passed over as mere text.
func StartsLikeNumber(value string) bool {
	value = strings.TrimLeft(value, " +-.$€£")
	return value != "" && '0' <= value[0] && value[0] <= '9'
}
