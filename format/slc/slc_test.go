package slc_test

import (
	"strings"
	"testing"

	"github.com/astar/astar/format/slc"
	"github.com/astar/astar/internal/textfile/formattest"
)

const collection = `<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels><Title>Odds & ends</Title><LevelCollection>
<Level Id="Broken"><L>#####</L><L>#@$ #</L><L>#####</L></Level>
<Level Id="Caf` + "\xe9" + `">
  <L> #####</L>
  <L> #@$.#</L>
  <L> #####</L>
</Level>
</LevelCollection></SokobanLevels>`

func TestDecode(t *testing.T) {
	entries, err := slc.Decode(strings.NewReader(collection))
	if err != nil || len(entries) != 2 {
		t.Fatalf("got %+v, %v", entries, err)
	}
	formattest.WantInvalid(t, collection, entries[0].Err, "level 1 (line 3): boxes and goals")
	if e := entries[1]; e.Err != nil || e.Title != "Café" || e.Number != 2 || e.Line != 4 || e.Level.Rows()[1] != " #@$.#" {
		t.Errorf("got %+v", e)
	}
}

func TestRefuses(t *testing.T) {
	for input, want := range map[string]string{
		"":                              "the file holds no <Level>",
		"<SokobanLevels/>":              "the file holds no <Level>",
		collection[:len(collection)-60]: "line 6: the file is cut short",
	} {
		_, err := slc.Decode(strings.NewReader(input))
		formattest.WantInvalid(t, input, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	formattest.Fuzz(f, func(input string) error {
		_, err := slc.Decode(strings.NewReader(input))
		return err
	}, collection)
}
