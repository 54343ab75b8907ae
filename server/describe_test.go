package server_test

// These tests hold the OpenAPI document to the handlers, and ask checks every
// answer in the other tests against it.

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/astar/astar/server"
)

type document struct {
	Paths    map[string]pathItem
	routes   http.ServeMux
	compiler *jsonschema.Compiler
	mutex    sync.Mutex
}

type pathItem struct{ Get, Post *operation }

type operation struct {
	RequestBody struct {
		Content map[string]struct {
			Example json.RawMessage
			Schema  struct {
				Properties map[string]struct{ Enum []json.RawMessage }
			}
		}
	}
	Parameters []struct {
		Name, In string
		Example  json.RawMessage
		Schema   struct{ Enum []json.RawMessage }
	}
	Responses map[string]struct {
		Ref string `json:"$ref"`
	}
	method, path string
	example      []byte
}

const jsonSchema = "/content/application~1json/schema"

var description = sync.OnceValue(func() *document {
	served := httptest.NewRecorder()
	must(server.New(server.Options{})).ServeHTTP(served, httptest.NewRequest(http.MethodGet, "http://localhost/api/openapi.json", nil))
	d := &document{compiler: jsonschema.NewCompiler()}
	must(0, json.Unmarshal(served.Body.Bytes(), d))
	must(0, d.compiler.AddResource("openapi.json", must(jsonschema.UnmarshalJSON(served.Body))))
	for _, o := range d.operations() {
		d.routes.Handle(o.method+" "+o.path, http.NotFoundHandler())
	}
	return d
})

// operation returns the only one that a path has.
func (d *document) operation(path string) operation {
	o := *cmp.Or(d.Paths[path].Get, d.Paths[path].Post)
	if o.method, o.path, o.example = http.MethodGet, path, o.RequestBody.Content["application/json"].Example; d.Paths[path].Get == nil {
		o.method = http.MethodPost
	}
	return o
}

func (d *document) operations() (operations []operation) {
	for _, path := range slices.Sorted(maps.Keys(d.Paths)) {
		operations = append(operations, d.operation(path))
	}
	return operations
}

func (o operation) pointer() string {
	return "#/paths/" + strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(o.path) + "/" + strings.ToLower(o.method)
}

// samplePath fills the path in with the examples, and the sample map of its kind.
func (o operation) samplePath() string {
	path := regexp.MustCompile(`^/api/(\w+)s/\{name\}`).ReplaceAllString(o.path, "/api/${1}s/$1")
	for _, p := range o.Parameters {
		path = strings.Replace(path, "{"+p.Name+"}", strings.Trim(string(p.Example), `"`), 1)
	}
	return strings.Replace(path, "/osrm/{name}/", "/osrm/road/", 1)
}

func (d *document) validate(pointer string, text []byte) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return must(d.compiler.Compile("openapi.json" + pointer + jsonSchema)).Validate(value)
}

func (d *document) checkAnswer(request *http.Request, answer *httptest.ResponseRecorder) error {
	_, pattern := d.routes.Handler(request)
	_, path, described := strings.Cut(pattern, " ")
	if !described || answer.Header().Get("Content-Type") != "application/json" {
		return nil
	}
	o, status := d.operation(path), strconv.Itoa(answer.Code)
	response, listed := o.Responses[status]
	switch {
	case !listed:
		return fmt.Errorf("status %s is not listed", status)
	case response.Ref != "":
		return d.validate(response.Ref, answer.Body.Bytes())
	}
	return d.validate(o.pointer()+"/responses/"+status, answer.Body.Bytes())
}

func TestTheDocumentListsEveryRoute(t *testing.T) {
	var described []string
	for _, o := range description().operations() {
		described = append(described, o.method+" "+o.path)
	}
	if routes := newServer(server.Options{}).APIRoutes(); !sameSet(routes, described) {
		t.Errorf("the routes are\n%q, and the document has\n%q", routes, described)
	}
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// checkParameters sends each choice of each option in the URL, and compares the options with those that the server names.
func (o operation) checkParameters(t *testing.T, s http.Handler) {
	var described []string
	for _, p := range o.Parameters {
		if p.In != "query" {
			continue
		}
		described = append(described, p.Name)
		for _, value := range append(p.Schema.Enum, p.Example) {
			if value != nil {
				ask(t, s, o.samplePath()+"?"+p.Name+"="+strings.Trim(string(value), `"`), "").expect(200)
			}
		}
	}
	if described != nil {
		_, accepted, _ := strings.Cut(decoded[struct{ Message string }](ask(t, s, o.samplePath()+"?x=1", "")).Message, "the options are ")
		if !sameSet(strings.Split(accepted, ", "), described) {
			t.Errorf("%s takes %s, and the document has %v", o.path, accepted, described)
		}
	}
}

func TestTheDocumentsExamplesAndFieldsAreTheServers(t *testing.T) {
	s := newServer(server.Options{})
	for _, o := range description().operations() {
		ask(t, s, o.samplePath(), string(o.example)).expect(200)
		o.checkParameters(t, s)
		if o.example == nil {
			continue
		}
		if err := description().validate(o.pointer()+"/requestBody", o.example); err != nil {
			t.Errorf("%s: the example: %v", o.path, err)
		}
		properties := o.RequestBody.Content["application/json"].Schema.Properties
		_, accepted, _ := strings.Cut(decoded[struct{ Error string }](ask(t, s, o.samplePath(), `{"?":1}`)).Error, "the fields are ")
		if described := slices.Collect(maps.Keys(properties)); !sameSet(strings.Split(accepted, ", "), described) {
			t.Errorf("%s takes %s, and the document has %v", o.path, accepted, described)
		}
		for name, property := range properties {
			for _, value := range property.Enum {
				var body map[string]json.RawMessage
				must(0, json.Unmarshal(o.example, &body))
				body[name] = value
				// A choice may clash with the example, but must be known.
				if r := ask(t, s, o.samplePath(), string(must(json.Marshal(body)))); strings.Contains(r.Body.String(), "unknown") {
					t.Errorf("%s: %s", r.asked, r.Body)
				}
			}
		}
	}
}
