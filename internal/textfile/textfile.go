// Package textfile is the one reader under every text format. It undoes
// compression and byte-order marks, splits lines and fields, and bounds what
// it reads.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
)

const bufferSize = 64 << 10

// Open opens a file, and decompresses it if it is gzipped. It leaves the bytes
// as they are otherwise, so it serves binary formats too. Its errors are
// ErrInvalid and read "NAME: cause".
func Open(name string) (io.ReadCloser, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, InFile(name, err)
	}
	content, err := contentOf(file)
	if err != nil {
		_ = file.Close() // only read from
		return nil, InFile(name, err)
	}
	return struct {
		io.Reader
		io.Closer
	}{content, file}, nil
}

func contentOf(file *os.File) (io.Reader, error) {
	if info, err := file.Stat(); err == nil && info.Size() > MaxSize {
		return nil, tooLarge(MaxSize)
	}
	content := bufio.NewReaderSize(file, bufferSize)
	switch magic, _ := content.Peek(3); { // the next read meets the same error
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		return Inflate(content, Gunzip)
	case string(magic) == "PK\x03":
		return nil, errors.New("this is a spreadsheet or a zip archive: save it as CSV, or unpack it")
	}
	return content, nil
}

// Gunzip is the decompressor of gzip, for [Inflate].
func Gunzip(r io.Reader) (io.Reader, error) {
	content, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return content, nil
}

// DecodeFile calls decode on what [Open] gives, and names the file in its error.
func DecodeFile[T any](name string, decode func(io.Reader) (T, error)) (content T, err error) {
	file, err := Open(name)
	if err != nil {
		return content, err
	}
	defer func() { _ = file.Close() }() // only read from
	if content, err = decode(file); err != nil {
		err = InFile(name, err)
	}
	return content, err
}

// InFile returns cause as an ErrInvalid that reads "NAME: cause".
func InFile(name string, cause error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok && pathErr.Path == name {
		cause = pathErr.Err // or the name would appear twice
	}
	return frontier.Invalidf("%s: %w", printable.Text(name), cause)
}

// Ext returns the extension that tells a file's format: in lower case, with
// its dot, and without a final .gz.
func Ext(name string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
}

// Resolve returns the name of the file that another, in the directory dir, refers
// to. On its way from Windows or macOS, a reference may have kept its backslashes,
// and the file may have had its accents taken apart.
func Resolve(dir, reference string) (name string, err error) {
	inDir := func(spelling string) string {
		if spelling = filepath.FromSlash(strings.ReplaceAll(spelling, `\`, "/")); filepath.IsAbs(spelling) {
			return spelling
		}
		return filepath.Join(dir, spelling)
	}
	for _, spelling := range []string{reference, norm.NFC.String(reference), norm.NFD.String(reference)} {
		if info, err := os.Stat(inDir(spelling)); err == nil && info.Mode().IsRegular() {
			return inDir(spelling), nil
		} else if err == nil {
			return "", InFile(inDir(spelling), errors.New("not a regular file")) // a pipe would never open
		}
	}
	return inDir(reference), nil // opening it will tell the cause
}

// NewReader returns up to [MaxSize] bytes of r as UTF-8. A byte-order mark
// selects UTF-8 or UTF-16 and is dropped; without one the bytes pass unchanged.
// Nothing is handed over until the first three bytes have settled that.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(Limit(r, MaxSize), unicode.BOMOverride(transform.Nop))
}
