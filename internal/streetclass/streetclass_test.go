package streetclass

import "testing"

func TestOf(t *testing.T) {
	for kind, want := range map[string]Class{
		"highway=trunk": Motorway, "highway=primary_link": Primary, "route=ferry": Ferry,
		"highway=living_street": Residential, "highway=steps": Trail, "": Trail,
	} {
		if got := Of(kind); got != want {
			t.Errorf("Of(%q) = %d, want %d", kind, got, want)
		}
	}
}
