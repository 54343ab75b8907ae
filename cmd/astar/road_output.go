package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/astar/astar/format/geojson"
	"github.com/astar/astar/format/gpx"
	"github.com/astar/astar/internal/atomicfile"
	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/picture"
	"github.com/astar/astar/road"
)

const standardOutput = "-"

// checkOutputs refuses, before any work is done, outputs that would overwrite an input or each other.
func (c *roadCommand) checkOutputs(inputs []string) error {
	outputs := slices.DeleteFunc([]string{c.geoJSON, c.gpx, c.picture}, func(name string) bool { return name == "" })
	for i, name := range outputs {
		switch {
		case slices.Contains(outputs[:i], name):
			return fmt.Errorf("two outputs are named %s", name)
		case name == standardOutput && (c.json || c.trace):
			return errors.New("standard output cannot take the route along with --json or --trace")
		case slices.ContainsFunc(inputs, func(input string) bool { return sameFile(name, input) }):
			return fmt.Errorf("%s would overwrite an input: choose another name", name)
		}
	}
	return checkPicture(c.picture, inputs, ".svg", ".png")
}

// runToOutput prints nothing but the route, in the format that was asked for.
func (c *roadCommand) runToOutput(s *session[road.Point], solver query.Solver[road.Point], request query.Request[road.Point]) error {
	answer := solver.Ask(s.cmd.Context(), request, c.Timeout)
	if answer.Err != nil {
		return answer.Err
	}
	return cmp.Or(c.save(s.out, answer.Route, request), s.conclude(query.Found))
}

// save writes the files that were asked for. Only the picture can show that a route is missing or unfinished.
func (c *roadCommand) save(stdout io.Writer, route *road.Result, request query.Request[road.Point]) error {
	p := picture.Road{
		Network: c.space.Network, Route: route, Avoid: c.polygons,
		Stops: slices.Concat([]road.Point{request.From}, c.space.Options.Via, []road.Point{request.To}),
	}
	err := savePicture(c.picture, map[string]func(io.Writer) error{".svg": p.SVG, ".png": p.PNG})
	if len(route.Legs) < len(p.Stops)-1 || route.Path[len(route.Path)-1] != route.Legs[len(route.Legs)-1].To.Point {
		return err
	}
	write := func(name string, encode func(io.Writer, *road.Result) error) error {
		switch name {
		case "":
			return nil
		case standardOutput:
			return encode(stdout, route)
		}
		return atomicfile.Write(name, func(w io.Writer) error { return encode(w, route) })
	}
	return cmp.Or(err, write(c.geoJSON, geojson.Encode), write(c.gpx, gpx.Encode))
}

// writeDirections lists the steps of a route, if it has any, and its totals.
func writeDirections(w io.Writer, route *road.Result) {
	const worthMention = 25 // metres from a point to its street
	mention := func(snap road.Snap, which string) {
		if snap.Meters >= worthMention {
			printf(w, "%9s  (%s is %s from here)\n", "", which, road.FormatMeters(snap.Meters))
		}
	}
	for i, leg := range route.Legs {
		if i == 0 {
			mention(leg.From, "the start")
		}
		for _, step := range leg.Steps[:len(leg.Steps)-1] {
			printf(w, "%9s  %s\n", road.FormatMeters(step.Meters), printable.Text(step.String()))
		}
		if route.Path[leg.Steps[len(leg.Steps)-1].Last] == leg.To.Point {
			printf(w, "%9s  %s\n", "", printable.Text(leg.Steps[len(leg.Steps)-1].String()))
			mention(leg.To, "the point")
		}
	}
	if len(route.Legs) > 0 {
		printf(w, "%s in %v\n", road.FormatMeters(route.Meters), time.Duration(route.Seconds*float64(time.Second)).Round(time.Second))
	}
}
