package textfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/astar/astar"
)

func readAll(r io.Reader) (all []string, err error) {
	lines := NewLines(r)
	for lines.Scan() {
		all = append(all, string(lines.Bytes()))
	}
	if lines.Scan() {
		return nil, errors.New("a line came after the end")
	}
	return all, lines.Err()
}

// repeated is an endless input.
type repeated string

func (r repeated) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(r), len(p)/len(r))), nil
}

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":                               nil,
		"a":                              {"a"},
		"a\nb\n":                         {"a", "b"},
		"a\r\nb\r\n":                     {"a", "b"},
		"a\rb\r":                         {"a", "b"},
		"a\r\r\n\nb":                     {"a", "", "", "b"},
		"\xef\xbb\xbfa\n":                {"a"},
		"\xff\xfea\x00\r\x00\n\x00b\x00": {"a", "b"},
		"\xfe\xff\x00a\x00\n\x00\xe9":    {"a", "é"},
	} {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := readAll(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestLinesNeverReadAhead(t *testing.T) {
	r, w := io.Pipe()
	lines := NewLines(r)
	for _, sent := range []string{"one\r", "\ntwo\n", "three\r\n", "four\n"} {
		go func() { _, _ = io.WriteString(w, sent) }()
		if !lines.Scan() || string(lines.Bytes()) != strings.TrimSpace(sent) {
			t.Fatalf("sent %q, got %q", sent, lines.Bytes())
		}
	}
}

func TestLinesErrors(t *testing.T) {
	for want, rest := range map[string]io.Reader{
		"line 2: the file is cut short":                       iotest.ErrReader(io.ErrUnexpectedEOF),
		"line 2: the line is longer than the limit of 64 MiB": repeated("x"),
	} {
		got, err := readAll(io.MultiReader(strings.NewReader("whole\npart"), rest))
		if !slices.Equal(got, []string{"whole"}) || !errors.Is(err, astar.ErrInvalid) || err.Error() != want {
			t.Errorf("got %d lines and %v; want 1 and %s", len(got), err, want)
		}
	}
}

func TestLinesDoNotAllocate(t *testing.T) {
	lines := NewLines(strings.NewReader(strings.Repeat("a 1 2 803\r\n", 10_000)))
	if n := testing.AllocsPerRun(5, func() {
		for range 1000 {
			lines.Scan()
		}
	}); n != 0 {
		t.Errorf("1000 lines took %v allocations", n)
	}
}

func TestLimit(t *testing.T) {
	if got, err := io.ReadAll(Limit(strings.NewReader("12345"), 5)); string(got) != "12345" || err != nil {
		t.Errorf("at the limit: %q, %v", got, err)
	}
	if _, err := io.ReadAll(Limit(repeated("\n"), 5<<10)); !errors.Is(err, astar.ErrInvalid) || !strings.HasSuffix(err.Error(), "limit of 5 KiB") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = io.WriteString(zipper, "text\n")
	if err := errors.Join(zipper.Close(),
		os.WriteFile("a.txt.GZ", packed.Bytes(), 0o600),
		os.WriteFile("-", []byte("text\n"), 0o600),
		os.WriteFile("unpacked.gz", []byte("text\n"), 0o600),
		os.WriteFile("packed.txt", packed.Bytes(), 0o600),
		os.WriteFile("damaged.gz", []byte("\x1f\x8b and nothing of gzip"), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"a.txt.GZ", "-", "unpacked.gz", "packed.txt"} {
		file, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(file); string(got) != "text\n" || errors.Join(err, file.Close()) != nil {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
	for name, cause := range map[string]error{"missing": fs.ErrNotExist, "damaged.gz": gzip.ErrHeader} {
		_, err := Open(name)
		if !errors.Is(err, astar.ErrInvalid) || !errors.Is(err, cause) || strings.Count(err.Error(), name) != 1 {
			t.Errorf("Open(%q): %v", name, err)
		}
	}
}

func TestExt(t *testing.T) {
	for name, want := range map[string]string{
		"a.map": ".map", "A.CSV.GZ": ".csv", "a.map.scen": ".scen", "a.gz": "", filepath.Join("v1.2", "a"): "",
	} {
		if got := Ext(name); got != want {
			t.Errorf("Ext(%q) = %q, want %q", name, got, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("a\r\n\rb\n\nc")
	f.Fuzz(func(t *testing.T, text string) {
		text = "." + text // so that it has no byte-order mark
		unix := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		want := strings.Split(strings.TrimSuffix(unix, "\n"), "\n")
		if got, err := readAll(iotest.OneByteReader(strings.NewReader(text))); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}

func BenchmarkLines(b *testing.B) {
	text := strings.Repeat("a 123456 654321 8034\n", 100_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		for lines := NewLines(strings.NewReader(text)); lines.Scan(); {
		}
	}
}
