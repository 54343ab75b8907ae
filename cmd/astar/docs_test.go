package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A console block holds commands after "$ ", each with its output. "..." stands for any lines.
var consoleBlock = regexp.MustCompile("(?s)```console\n\\$ (.*?)```")

func TestTheManualsCommandsGiveItsOutput(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	var text strings.Builder
	for _, page := range append(pages, "../../README.md") {
		text.WriteString(read(t, page))
	}
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "examples/samples"), os.DirFS(samples)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	checked := 0
	for _, block := range consoleBlock.FindAllStringSubmatch(text.String(), -1) {
		for example := range strings.SplitSeq(block[1], "$ ") {
			command, output, _ := strings.Cut(example, "\n")
			_, args, _ := strings.Cut(command, "astar ")
			pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(output), `\.\.\.`+"\n", `(?s:.*)`) + "$"
			if got := execute(t, "", strings.Fields(args)...); got.status != 0 || !regexp.MustCompile(pattern).MatchString(got.stdout) {
				t.Errorf("%s gives status %d and\n%s%s", command, got.status, got.stdout, got.stderr)
			}
			checked++
		}
	}
	if checked < 5 {
		t.Fatalf("only %d commands were found", checked)
	}
}
