package query

import (
	"bytes"
	"cmp"
	"encoding/json/v2"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/jsonfile"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// exactly rounds to nanometres, which drops only the noise of arithmetic.
const exactly = 1e9

// maxPathBytes bounds a file of poses, at about a million of them.
const maxPathBytes = 64 << 20

var poseHeader = Header{places: 1, axes: []axis{xAxis, yAxis, yaw}, example: "x,y,yaw (in radians)"}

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
func (r *Robot) AppendCSV(buffer []byte, plan *robot.Result) []byte {
	path, reverse := plan.Path, r.gears(plan)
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

// OpenPoses reads a path as the command writes it, in CSV or JSON.
func OpenPoses(name string) ([]robot.Pose, error) { return textfile.DecodeFile(name, readPoses) }

func readPoses(r io.Reader) (path []robot.Pose, err error) {
	text, err := textfile.ReadAll(textfile.Limit(r, maxPathBytes))
	switch start := bytes.TrimSpace(text); {
	case err != nil:
	case bytes.HasPrefix(start, []byte("{")):
		path, err = posesOfJSON(text)
	case bytes.HasPrefix(start, []byte("[")):
		path, err = posesOfJSON(slices.Concat([]byte(`{"path":`), text, []byte("}")))
	default:
		path, err = posesOfRows(bytes.NewReader(text))
	}
	if err == nil && len(path) == 0 {
		err = frontier.Invalidf("it holds no path")
	}
	return path, err
}

// posesOfRows wants a heading in every row or in none: a missing one more likely shows a decimal comma elsewhere.
func posesOfRows(r io.Reader) ([]robot.Pose, error) {
	var first *robot.Pose
	return readPlaces(r, poseHeader, func(row string) (robot.Pose, error) {
		pose, err := ParsePose(row)
		if first == nil && err == nil {
			first = &pose
		} else if err == nil && math.IsNaN(pose.Yaw) != math.IsNaN(first.Yaw) {
			err = frontier.Invalidf("%s has another count of numbers than the first pose", textfile.Quote(row))
		}
		return pose, err
	})
}

func posesOfJSON(text []byte) ([]robot.Pose, error) {
	var answer struct{ Path []Pose }
	err := jsonfile.Unmarshal(text, &answer, func(misfit *json.SemanticError) error {
		return cmp.Or(misfit.Err, errors.New("the path is not a list of poses"))
	})
	if err != nil {
		return nil, err
	}
	return Poses(answer.Path), nil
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
