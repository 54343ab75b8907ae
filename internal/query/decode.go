package query

import (
	"bytes"
	"encoding/json"

	"github.com/astar/astar/internal/frontier"
)

// Decode reads a JSON object into a struct, and refuses fields that it does not have.
func Decode(body []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return frontier.Invalidf("%v", err)
	}
	return nil
}
