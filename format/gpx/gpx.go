// Package gpx writes routes as GPX 1.1, for navigation devices and apps.
package gpx

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/road"
)

// The schema fixes the order of these fields.
type document struct {
	XMLName   xml.Name  `xml:"http://www.topografix.com/GPX/1/1 gpx"`
	Version   string    `xml:"version,attr"`
	Creator   string    `xml:"creator,attr"`
	Copyright copyright `xml:"metadata>copyright"`
	Stops     []point   `xml:"wpt"`
	RouteName string    `xml:"rte>name"`
	Steps     []point   `xml:"rte>rtept"`
	TrackName string    `xml:"trk>name"`
	Track     []point   `xml:"trk>trkseg>trkpt"`
}

type copyright struct {
	Author  string `xml:"author,attr"`
	License string `xml:"license"`
}

type point struct {
	Lat         string `xml:"lat,attr"`
	Lon         string `xml:"lon,attr"`
	Name        string `xml:"name,omitempty"`
	Description string `xml:"desc,omitempty"`
	Type        string `xml:"type,omitempty"`
}

// Encode writes a route three ways: its stops as waypoints, its steps as a GPX
// route, and its whole geometry as a track.
func Encode(w io.Writer, route *road.Result) error {
	if route == nil || len(route.Path) == 0 {
		return frontier.Invalidf("there is no route to write")
	}
	d := document{
		Version: "1.1", Creator: "astar", RouteName: "Route",
		Copyright: copyright{"OpenStreetMap contributors", "https://www.openstreetmap.org/copyright"},
	}
	for i, leg := range route.Legs {
		if i == 0 {
			d.addStop("Start", leg.From)
		}
		if i < len(route.Legs)-1 {
			d.addStop(fmt.Sprint("Via ", i+1), leg.To)
		} else {
			d.addStop("Destination", leg.To)
			d.RouteName = cmp.Or(route.Legs[0].From.Name, "Start") + " to " + cmp.Or(leg.To.Name, "destination")
		}
		for _, step := range leg.Steps {
			p := at(route.Path[step.First])
			p.Name, p.Description, p.Type = cmp.Or(step.Name, step.Ref), step.String(), string(step.Turn)
			d.Steps = append(d.Steps, p)
		}
	}
	d.TrackName = d.RouteName
	for _, p := range route.Path {
		d.Track = append(d.Track, at(p))
	}
	text, err := xml.MarshalIndent(d, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, printable.XML(text))
	return err
}

func (d *document) addStop(name string, s road.Snap) {
	p := at(s.Point)
	p.Name, p.Description = name, s.Name
	d.Stops = append(d.Stops, p)
}

// at writes plain decimals, since the schema allows no exponent.
func at(p road.Point) point {
	return point{Lat: strconv.FormatFloat(p.Lat, 'f', 7, 64), Lon: strconv.FormatFloat(p.Lon, 'f', 7, 64)}
}
