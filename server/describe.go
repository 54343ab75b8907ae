package server

import (
	_ "embed"
	"encoding/json"
	"net/http"
	"sync"

	"go.yaml.in/yaml/v3"
)

// The description is kept as YAML, whose merge keys let requests share groups of
// fields, and is served as the flat JSON that code generators handle best.
//
//go:embed openapi.yaml
var openAPISource []byte

var openAPI = sync.OnceValues(func() ([]byte, error) {
	var document map[string]any
	if err := yaml.Unmarshal(openAPISource, &document); err != nil {
		return nil, err
	}
	delete(document, "x-groups")
	return json.Marshal(document)
})

func describe(w http.ResponseWriter, _ *http.Request) {
	if document, err := openAPI(); err != nil {
		writeError(w, refuse(http.StatusInternalServerError, "%v", err))
	} else {
		send(w, http.StatusOK, document)
	}
}
