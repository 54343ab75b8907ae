package osrm

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/astar/astar/internal/textfile"
)

// options are a query's, of which each is taken once. They keep their first error.
type options struct {
	values map[string]string
	known  []string
	err    error
}

// parseQuery is not [url.ParseQuery], which refuses semicolons. As in OSRM, an option's last value counts.
func parseQuery(rawQuery string) (*options, error) {
	o := &options{values: map[string]string{}, known: make([]string, 0, 16)}
	for pair := range strings.SplitSeq(rawQuery, "&") {
		plain, err := url.PathUnescape(pair)
		if err != nil {
			return nil, Errorf(InvalidURL, "%v", err)
		}
		if name, value, _ := strings.Cut(plain, "="); pair != "" {
			o.values[name] = value
		}
	}
	return o, nil
}

func (o *options) fail(code Code, format string, args ...any) {
	if o.err == nil {
		o.err = Errorf(code, format, args...)
	}
}

func (o *options) unsupported(what string) {
	o.fail(NotImplemented, "the option %s is not supported", what)
}

// finish refuses any option that is left.
func (o *options) finish(s service) error {
	for name := range o.values {
		return Errorf(InvalidQuery, "%s has no option %s; the options are %s", s, textfile.Quote(name), strings.Join(o.known, ", "))
	}
	return o.err
}

func (o *options) take(name string) (value string, given bool) {
	value, given = o.values[name]
	delete(o.values, name)
	o.known = append(o.known, name)
	return value, given
}

// choice returns one of the choices, by default the first.
func (o *options) choice(name string, choices ...string) string {
	value, given := o.take(name)
	if !given {
		return choices[0]
	}
	if !slices.Contains(choices, value) {
		o.fail(InvalidQuery, "%s is %s: use one of %s", name, textfile.Quote(value), strings.Join(choices, ", "))
	}
	return value
}

func (o *options) truth(name string, usual bool) bool {
	return o.choice(name, strconv.FormatBool(usual), strconv.FormatBool(!usual)) == "true"
}

// positive returns a number in a range that keeps its products finite.
func (o *options) positive(name string, usual float64) float64 {
	const most = 1e9
	value, given := o.take(name)
	switch number := parseNumber(value); {
	case !given:
	case math.IsNaN(number):
		o.fail(InvalidQuery, "%s is %s, which is not a number", name, textfile.Quote(value))
	case number < 1/most || number > most:
		o.fail(InvalidOptions, "%s is %v: it must be more than 0, and at most a billion", name, number)
	default:
		return number
	}
	return usual
}

// count reads an option's value as a whole number.
func (o *options) count(name, value string, least, most int) int {
	number, err := strconv.Atoi(value)
	switch {
	case err != nil || number < 0:
		o.fail(InvalidQuery, "%s is %s, which is not a count", name, textfile.Quote(value))
	case number < least:
		o.fail(InvalidOptions, "%s must be at least %d", name, least)
	case number > most:
		o.fail(TooBig, "%s is over the limit of %d", name, most)
	}
	return number
}

func (o *options) list(name, separator string) []string {
	if value, given := o.take(name); given {
		return strings.Split(value, separator)
	}
	return nil
}

func (o *options) perPoint(name string, points int) []string {
	values := o.list(name, ";")
	if values != nil && len(values) != points {
		o.fail(InvalidOptions, "%s has %d elements, for %d coordinates", name, len(values), points)
	}
	return values
}

// indexes returns the numbers of some of the points, by default all.
func (o *options) indexes(name string, points int) (indexes []int) {
	values := o.list(name, ";")
	if values == nil || slices.Equal(values, []string{"all"}) {
		return upTo(points)
	}
	for _, value := range values {
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 {
			o.fail(InvalidQuery, "%s holds %s, which is not an index", name, textfile.Quote(value))
		} else if index >= points {
			o.fail(InvalidOptions, "%s holds %d, and the last coordinate is %d", name, index, points-1)
		}
		indexes = append(indexes, index)
	}
	return indexes
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
