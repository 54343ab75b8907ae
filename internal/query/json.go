package query

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/astar/astar"
)

// Object builds a JSON object in place. A path of a thousand cells would take
// encoding/json ten times as long to write as it took to find.
type Object []byte

// NewObject begins an object at the end of buffer.
func NewObject(buffer []byte) Object { return append(buffer, '{') }

// End ends the object, and returns the whole buffer.
func (o Object) End() []byte { return append(o, '}') }

// Line ends the object and its line, and returns the whole buffer.
func (o Object) Line() []byte { return append(o, '}', '\n') }

// Key begins a member, whose value the caller appends.
func (o Object) Key(name string) []byte {
	if o[len(o)-1] != '{' {
		o = append(o, ',')
	}
	return append(append(append(o, '"'), name...), '"', ':')
}

// Text adds a string.
func (o Object) Text(name, value string) Object { return appendString(o.Key(name), value) }

// Int adds an integer.
func (o Object) Int(name string, value int) Object { return appendInt(o.Key(name), value) }

// Bool adds a truth value.
func (o Object) Bool(name string, value bool) Object { return strconv.AppendBool(o.Key(name), value) }

// Float adds a finite number, with the fewest digits that read back the same.
func (o Object) Float(name string, value float64) Object { return appendFloat(o.Key(name), value) }

// Fixed adds a finite number, rounded to at most so many decimals.
func (o Object) Fixed(name string, value float64, decimals int) Object {
	return AppendFixed(o.Key(name), value, decimals)
}

// Texts adds an array of strings.
func (o Object) Texts(name string, values []string) Object {
	return List(o, name, values, appendString)
}

// Ints adds an array of integers.
func (o Object) Ints(name string, values []int) Object { return List(o, name, values, appendInt) }

// Floats adds an array of finite numbers.
func (o Object) Floats(name string, values []float64) Object {
	return List(o, name, values, appendFloat)
}

// Table adds rows of costs, with null for one that is infinite.
func (o Object) Table(name string, rows [][]float64, appendCost func([]byte, float64) []byte) Object {
	return List(o, name, rows, func(buffer []byte, row []float64) []byte {
		return appendList(buffer, row, func(buffer []byte, cost float64) []byte {
			if math.IsInf(cost, 1) {
				return append(buffer, "null"...)
			}
			return appendCost(buffer, cost)
		})
	})
}

// List adds an array.
func List[T any](o Object, name string, items []T, appendItem func([]byte, T) []byte) Object {
	return appendList(o.Key(name), items, appendItem)
}

const usualItemBytes = 256

func appendList[T any](buffer []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	buffer = append(buffer, '[')
	for i, item := range items {
		if i > 0 {
			buffer = append(buffer, ',')
		}
		if cap(buffer)-len(buffer) < usualItemBytes {
			buffer = slices.Grow(buffer, len(buffer)) // append would add only a quarter, and copy a long list five times over
		}
		buffer = appendItem(buffer, item)
	}
	return append(buffer, ']')
}

// Outcome adds the status of an outcome and, if it needs one, its error.
func (o Object) Outcome(err error) Object {
	status := StatusOf(err)
	o = o.Text("status", status.String())
	if status >= Invalid {
		o = o.Text("error", err.Error())
	}
	return o
}

// AddTo adds the fields of the answer to a request.
func (a *Answer[S]) AddTo(o Object, request *Request[S], notation Notation[S]) Object {
	if request.Identify != nil {
		o = request.Identify(o)
	}
	if a.Partial {
		o = o.Text("status", "partial")
	} else if o = o.Outcome(a.Err); StatusOf(a.Err) == Invalid {
		return o
	}
	if a.HasPath() {
		if o = o.Float("cost", a.Cost); a.Moves != nil {
			o = o.Text("moves", *a.Moves)
		} else {
			o = List(o, "path", a.Path, notation.AppendJSON)
		}
		if o = notation.AddDetails(o.Bool("optimal", a.Optimal), &a.Solution); a.Pushes != nil {
			o = o.Int("pushes", *a.Pushes)
		}
		if a.Route != nil {
			o = addRoute(o, a.Route)
		}
	}
	o = o.Int("expanded", a.Expanded).Int("generated", a.Generated).Int("reopened", a.Reopened)
	if a.Engine != "" {
		o = o.Text("engine", a.Engine)
	}
	return o.micros(a.Elapsed)
}

func (o Object) micros(elapsed time.Duration) Object {
	return o.Fixed("micros", float64(elapsed.Nanoseconds())/1e3, 3)
}

// AddTrace adds the steps of a search.
func AddTrace[S any](o Object, events []astar.Event[S, float64], notation Notation[S]) Object {
	return List(o, "trace", events, func(buffer []byte, e astar.Event[S, float64]) []byte {
		step := NewObject(buffer).Text("event", string(e.Kind))
		step = notation.AppendJSON(step.Key("state"), e.State)
		step = notation.AppendJSON(step.Key("parent"), e.Parent)
		return append(step.Float("g", e.G).Float("h", e.H), '}')
	})
}
