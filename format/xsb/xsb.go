// Package xsb reads collections of Sokoban levels drawn in text, as found in
// .xsb, .sok and .txt files:
//
//	; First steps
//	#####
//	#@$.#
//	#####
//
// Any line that is not a row of a level ends one, and may be a title. Rows may
// be run-length encoded, as in 5#|#@$.#|5#.
package xsb

import (
	"io"
	"regexp"
	"strings"

	"github.com/astar/astar/format/internal/levels"
	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/puzzle/sokoban"
)

// An Entry is one level of a collection. It has either a Level or an Err.
type Entry struct {
	Number int    // its place in the collection, from 1
	Title  string // may be empty
	Line   int    // where it begins in the file
	Level  *sokoban.Level
	// Err is an astar.ErrInvalid that reads "level N (line L): cause".
	Err error
}

// Decode returns a collection's levels in order. A malformed level keeps its
// place, with the cause in its Err. The error, an astar.ErrInvalid, is for
// input that cannot be read or holds no level.
func Decode(r io.Reader) ([]Entry, error) {
	var d decoder
	lines := textfile.NewLines(textfile.Limit(r, levels.MaxSize))
	for lines.Scan() {
		d.readLine(string(lines.Bytes()), lines.Number())
		if err := d.levels.Err(); err != nil {
			return nil, lines.Errorf("%w", err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	d.endLevel()
	if len(d.entries) == 0 {
		return nil, frontier.Invalidf("the file holds no Sokoban level")
	}
	return d.entries, nil
}

type decoder struct {
	levels    levels.Collection
	entries   []Entry
	rows      []string // of the level being read
	firstLine int
	heading   []string // the last paragraph of text, which titles the next level
	afterGap  bool     // the last line was blank
	trailing  bool     // no blank line has come since the last level
	// A comment is known to be a block only once its end has been seen.
	inComment     bool
	beforeComment int  // entries
	titlesLead    bool // the last level had a Title: line right above it
	titleWaiting  bool // this paragraph has a Title: line
}

var (
	// field is a line such as "Author: Jo".
	field      = regexp.MustCompile(`^(?i)(title|author|date|e-?mail|url|copyright|collection|comment|solution\b[^:]*)\s*:\s*(.*)`)
	commentEnd = regexp.MustCompile(`^(?i)\s*comment[-_ ]?end`)
)

func (d *decoder) readLine(line string, number int) {
	if commentEnd.MatchString(line) {
		if d.inComment { // whatever was drawn in it is an illustration
			d.entries, d.rows, d.inComment = d.entries[:d.beforeComment], nil, false
		}
		return
	}
	if row, ok := asRow(line, len(d.rows) > 0); ok {
		if len(d.rows) == 0 {
			d.firstLine = number
		}
		if len(d.rows) <= sokoban.MaxSide { // one more is enough to refuse it
			d.rows = append(d.rows, row)
		}
		return
	}
	d.endLevel()
	if strings.TrimSpace(line) == "" {
		if d.trailing {
			d.heading = nil // those were notes on the last level
		}
		d.afterGap, d.trailing, d.titleWaiting = true, false, false
		return
	}
	d.readText(strings.ToValidUTF8(strings.Trim(line, ";#/=- \t"), "\uFFFD"))
}

func (d *decoder) readText(text string) {
	match := field.FindStringSubmatch(text)
	switch {
	case text == "":
	case match == nil:
		if d.afterGap {
			d.heading = nil
		}
		d.heading, d.afterGap = append(d.heading[:min(len(d.heading), 2)], text), false
	case strings.EqualFold(match[1], "comment"):
		d.inComment, d.beforeComment = true, len(d.entries)
	case !strings.EqualFold(match[1], "title"):
	case d.trailing && !d.titlesLead:
		d.entries[len(d.entries)-1].Title = match[2]
	default:
		d.heading, d.afterGap, d.trailing, d.titleWaiting = []string{match[2]}, false, false, true
	}
}

func (d *decoder) endLevel() {
	rows := d.rows
	d.rows = nil
	if isRule(rows) {
		return
	}
	e := Entry{Number: len(d.entries) + 1, Line: d.firstLine}
	// A number and a name make a title; anything longer is prose.
	if len(d.heading) > 2 {
		d.heading = d.heading[len(d.heading)-1:]
	}
	e.Title = strings.Join(d.heading, " ")
	e.Level, e.Err = d.levels.Read(rows, e.Number, e.Line)
	d.entries, d.heading, d.trailing = append(d.entries, e), nil, true
	d.titlesLead, d.titleWaiting = d.titleWaiting, false
}

// isRule reports whether rows are only a line ruled with #, or nothing at all.
func isRule(rows []string) bool {
	return len(rows) <= 2 && strings.Trim(strings.Join(rows, ""), "# ") == ""
}
