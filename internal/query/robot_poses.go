package query

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// exactly rounds to nanometres, which drops only the noise of arithmetic.
const exactly = 1e9

// maxPathBytes bounds a file of poses, at about a million of them.
const maxPathBytes = 64 << 20

var (
	headingColumn = regexp.MustCompile(`yaw|theta|heading`)
	poseHeader    = regexp.MustCompile(`^x y( (yaw|theta|heading)( reverse)?)?$`)
)

func roundTo(value, parts float64) float64 {
	if math.Abs(value*parts) >= 1<<52 {
		return value
	}
	return math.Round(value*parts)/parts + 0 // adding 0 turns -0 into 0
}

func appendPose(buffer []byte, p robot.Pose, parts float64) []byte {
	buffer = appendFloat(append(appendFloat(buffer, roundTo(p.X, parts)), ','), roundTo(p.Y, parts))
	if math.IsNaN(p.Yaw) {
		return buffer
	}
	return appendFloat(append(buffer, ','), roundTo(p.Yaw, parts))
}

// AppendCSV appends a header, and a row for each pose. A car that may reverse
// gets a last column, with 1 where it leaves the pose backwards.
func (r *Robot) AppendCSV(buffer []byte, path []robot.Pose) []byte {
	reverse := r.Reverse(path)
	if buffer = append(buffer, "x,y"...); len(path) > 0 && !math.IsNaN(path[0].Yaw) {
		buffer = append(buffer, ",yaw"...)
	}
	if reverse != nil {
		buffer = append(buffer, ",reverse"...)
	}
	for i, pose := range path {
		if buffer = appendPose(append(buffer, '\n'), pose, exactly); i < len(reverse) && reverse[i] {
			buffer = append(buffer, ",1"...)
		} else if reverse != nil {
			buffer = append(buffer, ",0"...)
		}
	}
	return append(buffer, '\n')
}

// PoseOf returns the pose [x,y,yaw], or for [x,y] one without a heading.
func PoseOf(numbers []float64) (robot.Pose, error) {
	switch len(numbers) {
	case 2:
		return robot.Pose{X: numbers[0], Y: numbers[1], Yaw: math.NaN()}, nil
	case 3:
		return robot.Pose{X: numbers[0], Y: numbers[1], Yaw: numbers[2]}, nil
	}
	return robot.Pose{}, frontier.Invalidf("a pose is [x,y] or [x,y,yaw], and this has %d numbers", len(numbers))
}

// ParsePose reads "2.5,-1", "2.5 -1 1.57" or "(2.5, -1)".
func ParsePose(text string) (robot.Pose, error) {
	pose, err := PoseOf(numbersOf(text))
	if err != nil {
		err = frontier.Invalidf("%s is not a pose: write X,Y or X,Y,YAW in metres and radians, such as 2.5,-1,1.57", textfile.Quote(text))
	}
	return pose, err
}

// columnsOf splits a row at its tabs or semicolons.
func columnsOf(row string) []string {
	return strings.FieldsFunc(strings.TrimSpace(row), func(r rune) bool { return r == '\t' || r == ';' })
}

// numbersOf returns the finite numbers that make up a row, or nil. Between tabs or semicolons, a comma is a decimal one.
func numbersOf(row string) (numbers []float64) {
	fields := columnsOf(row)
	if len(fields) < 2 {
		fields = strings.FieldsFunc(row, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;()[]"`, r) })
	}
	for _, field := range fields {
		number, err := strconv.ParseFloat(strings.Replace(strings.Trim(field, ` "`), ",", ".", 1), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// OpenPoses reads a path as the command writes it, in CSV or JSON.
func OpenPoses(name string) ([]robot.Pose, error) {
	file, err := textfile.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	path, err := readPoses(file)
	if err == nil && len(path) == 0 {
		err = frontier.Invalidf("it holds no path")
	}
	if err != nil {
		return nil, textfile.InFile(name, err)
	}
	return path, nil
}

func readPoses(r io.Reader) ([]robot.Pose, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), maxPathBytes+1))
	switch start := bytes.TrimSpace(text); {
	case err != nil:
		return nil, frontier.Invalid(err)
	case len(text) > maxPathBytes:
		return nil, frontier.Invalidf("a path may take up to %d MiB", maxPathBytes>>20)
	case bytes.HasPrefix(start, []byte("{")):
		return posesOfJSON(text)
	case bytes.HasPrefix(start, []byte("[")):
		return posesOfJSON(slices.Concat([]byte(`{"path":`), text, []byte("}")))
	}
	return posesOfRows(textfile.NewLines(bytes.NewReader(text)))
}

func posesOfJSON(text []byte) ([]robot.Pose, error) {
	var answer struct{ Path [][]float64 }
	if err := json.Unmarshal(text, &answer); err != nil {
		return nil, frontier.Invalidf("this is not one JSON answer, nor a list of poses: %w", err)
	}
	return PosesOf(answer.Path)
}

// PosesOf is [PoseOf] for a whole path.
func PosesOf(lists [][]float64) (path []robot.Pose, err error) {
	path = make([]robot.Pose, len(lists))
	for i, numbers := range lists {
		if path[i], err = PoseOf(numbers); err != nil {
			return nil, frontier.Invalidf("pose %d: %w", i, err)
		}
	}
	return path, nil
}

func posesOfRows(lines *textfile.Lines) (path []robot.Pose, err error) {
	columns := 0 // as the header or the first row has
	for lines.Scan() {
		row := string(lines.Bytes())
		if _, declares := textfile.DeclaredSeparator(lines.Bytes()); declares || strings.Trim(row, " \t,;") == "" || row[0] == '#' {
			continue
		}
		if columns == 0 && !hasNumber(row) {
			if columns = len(words(row)); !poseHeader.MatchString(strings.Join(words(row), " ")) {
				return nil, lines.Errorf("the columns are %s: they must be x, y and perhaps yaw, in that order", textfile.Quote(row))
			}
			continue
		}
		numbers := numbersOf(row)
		if columns == 0 {
			columns = min(max(len(numbers), 2), 3)
		}
		if len(numbers) != columns {
			return nil, lines.Errorf("%s is not a pose of %d numbers", textfile.Quote(row), columns)
		}
		pose, _ := PoseOf(numbers[:min(columns, 3)]) // they are counted
		path = append(path, pose)
	}
	return path, lines.Err()
}

// ParseObstacle reads "x,y,radius", or "x,y" for a single cell.
func ParseObstacle(text string) (Obstacle, error) {
	n := numbersOf(text)
	if len(n) != 2 && len(n) != 3 {
		return Obstacle{}, frontier.Invalidf("%s is not an obstacle: write X,Y or X,Y,RADIUS in metres", textfile.Quote(text))
	}
	n = append(n, 0)
	return Obstacle{n[0], n[1], n[2]}, nil
}
