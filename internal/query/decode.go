package query

// Requests arrive as JSON objects whose fields are named as the command's flags
// are. Each group of fields is a struct, so that endpoints can share groups.

import (
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	jsonv2 "encoding/json/v2"
	"errors"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/jsonfile"
	"github.com/astar/astar/internal/textfile"
)

// A Field is a group of one: Into points to where its value goes.
type Field struct {
	Name string
	Into any
}

// Decode shares the fields of a JSON object out among groups, and refuses any that
// none of them has. A group is a [Field], or a pointer to a struct with json tags.
// A null is left out.
func Decode(body []byte, groups ...any) error {
	members, err := parseObject(body)
	if err != nil {
		return err
	}
	var known []string
	for f := range fieldsIn(groups) {
		known = append(known, f.Name)
		text, given := members[f.Name]
		delete(members, f.Name)
		if !given || string(text) == "null" {
			continue
		}
		if err := decodeValue(text, f.Into); err != nil {
			return frontier.Invalidf("%s: %w", f.Name, err)
		}
	}
	if len(members) > 0 {
		return frontier.Invalidf("there is no field %s; the fields are %s", textfile.Quote(slices.Min(slices.Collect(maps.Keys(members)))), strings.Join(known, ", "))
	}
	return nil
}

func parseObject(body []byte) (members map[string]json.RawMessage, err error) {
	if len(body) > 0 && body[0] >= utf8.RuneSelf { // a byte-order mark, as PowerShell writes
		if body, err = textfile.ReadAll(bytes.NewReader(body)); err != nil {
			return nil, err
		}
	}
	if !utf8.Valid(body) {
		return nil, frontier.Invalidf("the body is not UTF-8")
	}
	err = jsonv2.Unmarshal(body, &members) // which, unlike version 1, refuses a name given twice
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && len(body) > 0 {
		return nil, frontier.Invalidf("%w, at byte %d of the body", jsonfile.Cause(syntax), syntax.ByteOffset+1)
	}
	if err != nil || members == nil {
		return nil, frontier.Invalidf("%s is not a JSON object", textfile.Quote(body))
	}
	return members, nil
}

func fieldsIn(groups []any) iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for _, group := range groups {
			if f, single := group.(Field); single {
				if !yield(f) {
					return
				}
				continue
			}
			value := reflect.ValueOf(group).Elem()
			for _, f := range fieldsOf(value.Type()) {
				if !yield(Field{f.name, value.FieldByIndex(f.index).Addr().Interface()}) {
					return
				}
			}
		}
	}
}

type field struct {
	name  string
	index []int
}

var fieldCache sync.Map // from a struct's type to its []field

func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); f.IsExported() && !f.Anonymous && name != "-" {
			if name == "" {
				name = strings.ToLower(f.Name)
			}
			fields = append(fields, field{name, f.Index})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

// decodeValue is json.Unmarshal for sound JSON, but refuses unknown fields and speaks of no Go types.
func decodeValue(text []byte, into any) error {
	if own, ok := into.(json.Unmarshaler); ok {
		return own.UnmarshalJSON(text) // which spares the ends of every request a decoder
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := "a whole number"
	switch mismatch.Type.Kind() {
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Float32, reflect.Float64:
		wanted = "a finite number"
	case reflect.String:
		wanted = "a string"
	case reflect.Slice, reflect.Array:
		wanted = "a list"
	case reflect.Map, reflect.Struct:
		wanted = "an object"
	}
	return fmt.Errorf("found %.40s in place of %s", mismatch.Value, wanted)
}
