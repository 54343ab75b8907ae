package main

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"github.com/spf13/cobra"
)

// serveLogs are the flags that say what the server logs, and how.
type serveLogs struct{ level, format string }

func (l *serveLogs) addFlags(cmd *cobra.Command) {
	addChoice(cmd, &l.level, "log-level", "info, the default, logs every request, and warn those that are refused", "debug", "info", "warn", "error")
	addChoice(cmd, &l.format, "log-format", "text on a terminal by default, and otherwise json", "text", "json")
}

// open returns the logger, and a function that writes out what it still holds.
func (l *serveLogs) open(stderr io.Writer) (logger *slog.Logger, flush func(), err error) {
	var level slog.Level
	if l.level != "" && level.UnmarshalText([]byte(l.level)) != nil {
		return nil, nil, fmt.Errorf("--log-level is %q: use debug, info, warn or error", l.level)
	}
	w, options := &gatheringWriter{buffer: bufio.NewWriterSize(stderr, 64<<10)}, &slog.HandlerOptions{Level: level}
	switch {
	case l.format == "text", l.format == "" && terminalOf(stderr).live:
		return slog.New(slog.NewTextHandler(w, options)), w.flush, nil
	case l.format == "json", l.format == "":
		return slog.New(slog.NewJSONHandler(w, options)), w.flush, nil
	}
	return nil, nil, fmt.Errorf("--log-format is %q: use text or json", l.format)
}

// logDelay is the longest that a line of the log is held back.
const logDelay = 50 * time.Millisecond

// A gatheringWriter saves a system call for each line, which would cost more than making the line.
type gatheringWriter struct {
	mutex  sync.Mutex
	buffer *bufio.Writer
}

func (w *gatheringWriter) Write(line []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.buffer.Buffered() == 0 {
		time.AfterFunc(logDelay, w.flush)
	}
	if len(line) > w.buffer.Available() {
		_ = w.buffer.Flush() // so that no line is split; Write returns the error
	}
	return w.buffer.Write(line)
}

func (w *gatheringWriter) flush() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_ = w.buffer.Flush() // there is nowhere else to say it
}
