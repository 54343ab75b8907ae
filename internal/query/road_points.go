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

var pointHeader = Header{places: 1, axes: []axis{latitude, longitude}, example: "name,lat,lon"}

// Header knows latitudes and longitudes.
func (*Road) Header() Header {
	return Header{places: 2, axes: pointHeader.axes, example: "from_lat,from_lon,to_lat,to_lon"}
}

// ParseRequest reads two points, or their four numbers, and ignores any further columns.
func (*Road) ParseRequest(line string) (request Request[road.Point], err error) {
	var numbers []float64
	switch columns := columnsOf(line); {
	case len(columns) < 2:
		numbers = numbersOf(line)
	case len(columns) < 4 || strings.Contains(columns[0], ".") && len(numbersOf(columns[0])) == 2:
		if from := numbersOf(columns[0]); len(from) == 2 {
			numbers = slices.Concat(from, numbersOf(columns[1]))
		}
	default:
		numbers = numbersOf(strings.Join(columns[:4], "\t"))
	}
	if len(numbers) != 4 {
		return request, frontier.Invalidf("%s is not a query: write the start and the goal with a tab between them, each as LAT,LON", textfile.Quote(line))
	}
	return Request[road.Point]{From: road.Point{Lat: numbers[0], Lon: numbers[1]}, To: road.Point{Lat: numbers[2], Lon: numbers[3]}}, nil
}

// AppendLonLat appends a point as [lon,lat], to the seven decimals that OpenStreetMap keeps.
func AppendLonLat(buffer []byte, p road.Point) []byte {
	const decimals = 7
	return append(AppendFixed(append(AppendFixed(append(buffer, '['), p.Lon, decimals), ','), p.Lat, decimals), ']')
}
