package astar_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestSearchingNeedsOnlyTheStandardLibrary(t *testing.T) {
	const foreign = `{{with .Module}}{{if not .Main}}{{$.ImportPath}}{{end}}{{end}}`
	listed, err := exec.Command("go", "list", "-deps", "-f", foreign, ".", "./grid", "./graph", "./road", "./robot").Output()
	if err != nil {
		t.Fatal(err)
	}
	if packages := strings.Fields(string(listed)); len(packages) > 0 {
		t.Errorf("they import %v", packages)
	}
}
