package edgelist

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/internal/textfile/column"
)

var bothEnds = []column.Role{column.From, column.To}

// namesEnds reports whether a row names both ends, and so is a header.
func (o Options) namesEnds(row []column.Column) bool {
	has := func(known column.Vocabulary, choice string) bool {
		return slices.ContainsFunc(row, func(c column.Column) bool {
			return known.Has(c.Name) || choice != "" && !column.StartsLikeNumber(choice) && strings.EqualFold(c.Name, norm.NFC.String(choice))
		})
	}
	return has(column.Starts, o.From) && has(column.Goals, o.To)
}

func chooseEdgeColumns(t *table, o Options) (c edgeColumns, err error) {
	if len(t.columns) < 2 {
		return c, errors.New("an edge needs two ends, separated by a comma, a semicolon, a tab or spaces; if this is a title, start it with #")
	}
	if hasSplitDecimals(t) {
		return c, errors.New("the comma could separate two vertices or be a decimal comma; write decimal points, or add a header")
	}
	if c.from, c.to, err = chooseEnds(t.columns, o); err != nil {
		return c, err
	}
	others := without(t.columns, c.from, c.to)
	if len(others) == 1 && others[0].Name == "" {
		others[0].Numeric = true // a third value is a cost, so text there is an error
	}
	cost, ok, err := column.ChooseCost(others, o.Cost)
	if ok {
		c.cost = t.numbers(cost, "cost")
		c.cost.errorf = column.Cost.Errorf
	}
	return c, err
}

var spacedEdge = regexp.MustCompile(`^\S+ +\S+ +\d+,\d+$`)

// hasSplitDecimals reports whether the rows are like "a b 1,5", which would
// pass for an edge from "a b 1" to "5".
func hasSplitDecimals(t *table) bool {
	return t.columns[0].Name == "" && t.splitter.Separator == ',' &&
		!slices.ContainsFunc(t.rows.head, func(r row) bool { return !spacedEdge.Match(r.text) })
}

// chooseEnds goes by the options, then by well-known names, and then by order
// if no more than a cost is left over.
func chooseEnds(columns []column.Column, o Options) (from, to column.Column, err error) {
	var none column.Column
	if from, err = chooseEnd(columns, column.From, o.From, column.Starts); err != nil {
		return none, none, err
	}
	if to, err = chooseEnd(columns, column.To, o.To, column.Goals); err != nil {
		return none, none, err
	}
	if from == none && to == none {
		from, to = twins(columns)
	}
	if from != none && from == to {
		return none, none, column.Errorf(bothEnds, "column %s cannot be both ends", from)
	}
	if len(columns) <= 3 {
		spare := without(columns, from, to, apparentCost(columns, o.Cost))
		for _, end := range []*column.Column{&from, &to} {
			if *end == none && len(spare) > 0 {
				*end, spare = spare[0], spare[1:]
			}
		}
	}
	if from == none || to == none {
		return none, none, column.Errorf(bothEnds, "the ends of the edges are ambiguous: the columns are %s", column.List(columns))
	}
	return from, to, nil
}

// chooseEnd returns the zero column if neither the choice nor a name settles it.
func chooseEnd(columns []column.Column, role column.Role, choice string, known column.Vocabulary) (column.Column, error) {
	if choice != "" {
		return column.Find(columns, role, choice)
	}
	switch found := known.In(columns); len(found) {
	case 0:
		return column.Column{}, nil
	case 1:
		return found[0], nil
	default:
		return column.Column{}, column.Errorf(bothEnds, "the %s column is ambiguous: the candidates are %s", role, column.List(found))
	}
}

// twins returns the only neighbours that are named like "station1" and
// "station2", or "city_a" and "city_b".
func twins(columns []column.Column) (first, second column.Column) {
	pairs := 0
	for i, c := range columns[1:] {
		a, b := column.Plain(columns[i].Name), column.Plain(c.Name)
		for _, mark := range [][2]string{{"1", "2"}, {"a", "b"}} {
			if stem, ok := strings.CutSuffix(a, mark[0]); ok && b == stem+mark[1] && !column.Costs.Has(stem) {
				first, second, pairs = columns[i], c, pairs+1
			}
		}
	}
	if pairs != 1 {
		return column.Column{}, column.Column{}
	}
	return first, second
}

// apparentCost returns the column that is the cost by choice or by name, if any.
func apparentCost(columns []column.Column, choice string) column.Column {
	if known := column.Costs.In(columns); choice == "" && len(known) == 1 {
		return known[0]
	}
	if choice == "" {
		return column.Column{}
	}
	chosen, _ := column.Find(columns, column.Cost, choice) // a bad choice is reported once the ends are known
	return chosen
}

func without(columns []column.Column, taken ...column.Column) []column.Column {
	return column.Filter(columns, func(c column.Column) bool { return !slices.Contains(taken, c) })
}
