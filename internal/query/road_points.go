package query

import (
	"slices"
	"strings"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/road"
)

// ParsePoint reads "47.141,9.521", "47.141 9.521" or "47,141;9,521".
func ParsePoint(text string) (road.Point, error) {
	numbers := numbersOf(text)
	if len(numbers) != 2 {
		return road.Point{}, frontier.Invalidf("%s is not a point: write LAT,LON in degrees, such as 47.141,9.521", textfile.Quote(text))
	}
	return road.Point{Lat: numbers[0], Lon: numbers[1]}, nil
}

// ParseRequest reads two points, or their four numbers, and ignores any further columns.
func (r *Road) ParseRequest(line string, first bool) (request Request[road.Point], err error) {
	if first && isPointHeader(line, 2) {
		return request, ErrNoRequest
	}
	var numbers []float64
	switch columns := columnsOf(line); {
	case len(columns) < 2:
		numbers = numbersOf(line)
	case len(columns) < 4 || strings.Contains(columns[0], ".") && len(numbersOf(columns[0])) == 2:
		if from := numbersOf(columns[0]); len(from) == 2 {
			numbers = append(from, numbersOf(columns[1])...)
		}
	default:
		numbers = numbersOf(strings.Join(columns[:4], "\t"))
	}
	if len(numbers) != 4 {
		return request, frontier.Invalidf("%s is not a query: write the start and the goal with a tab between them, each as LAT,LON", textfile.Quote(line))
	}
	return Request[road.Point]{From: road.Point{Lat: numbers[0], Lon: numbers[1]}, To: road.Point{Lat: numbers[2], Lon: numbers[3]}}, nil
}

// isPointHeader reports whether a line names so many points in the order in which they are read.
// A header in another order is left to fail as a row, so that no one takes its answers for granted.
func isPointHeader(line string, points int) bool {
	names := words(line)
	if len(names) == 2 && points == 2 {
		return fromColumn.MatchString(names[0]) && toColumn.MatchString(names[1])
	}
	axes := [2][]string{{"lat"}, {"lon", "lng"}}
	for i := range 2 * points {
		if i >= len(names) || !slices.ContainsFunc(axes[i%2], func(axis string) bool { return strings.Contains(names[i], axis) }) {
			return false
		}
	}
	return !toColumn.MatchString(strings.Split(names[0], "_")[0])
}

// AppendLonLat appends a point as [lon,lat], to the seven decimals that OpenStreetMap keeps.
func AppendLonLat(buffer []byte, p road.Point) []byte {
	const decimals = 7
	return append(AppendFixed(append(AppendFixed(append(buffer, '['), p.Lon, decimals), ','), p.Lat, decimals), ']')
}
