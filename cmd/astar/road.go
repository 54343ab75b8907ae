package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/printable"
	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/road"
)

type roadCommand struct {
	searchFlags
	travelFlags
	via, avoid, slowed []string
	table              bool
	points             string
	geoJSON, gpx       string

	space    query.Road
	polygons []road.Polygon
}

// travelFlags choose the network that an extract is read into.
type travelFlags struct {
	profile  string
	shortest bool
}

func (f *travelFlags) addTravel(cmd *cobra.Command) {
	addChoice(cmd, &f.profile, "profile", "who travels; the default is car", "car", "bike", "foot")
	cmd.Flags().BoolVar(&f.shortest, "shortest", false, "find the fewest metres, in place of the fewest seconds")
}

func (f *travelFlags) openRoad(cmd *cobra.Command, name string) (*road.Network, error) {
	travel := query.Travel{Profile: f.profile, Shortest: ifGiven(cmd, "shortest", f.shortest)}
	return query.OpenRoad(cmd.Context(), name, travel, buildProgress(cmd.ErrOrStderr(), "reading"))
}

func newRoadCommand() *cobra.Command {
	c := new(roadCommand)
	cmd := &cobra.Command{
		Use:   "road FILE",
		Short: "Find a route on the streets of an OpenStreetMap extract",
		Long: `Find a route on the streets of an OpenStreetMap extract.

FILE is .osm.pbf, .osm, .osm.gz or .osm.bz2, or an index from astar prepare. The
route obeys access tags, oneways, barriers and turn restrictions. Its cost is in
seconds or, with --shortest, in metres.`,
		Example: `  astar road liechtenstein.osm.pbf --from 47.141,9.521 --to 47.066,9.502 --profile bike --picture route.svg
  astar road city.osm.pbf --from 52.52,13.40 --via 52.50,13.37 --to 52.48,13.43 --avoid flood.geojson --gpx trip.gpx
  astar road city.astar --table --points depots.csv --json`,
		Args: oneFile("extract"),
		RunE: c.run,
	}
	flags, o := cmd.Flags(), &c.space.Options
	flags.StringArrayVar(&c.from, "from", nil, "the start, as `LAT,LON`")
	flags.StringArrayVar(&c.to, "to", nil, "the goal, as `LAT,LON`")
	flags.StringArrayVar(&c.via, "via", nil, "call at `LAT,LON` on the way; may be repeated")
	flags.BoolVar(&o.KeepHeading, "keep-heading", false, "do not turn round at a via point")
	c.addTravel(cmd)
	flags.StringArrayVar(&c.avoid, "avoid", nil, "keep out of the polygons in `FILE.geojson`; may be repeated")
	flags.Int64SliceVar(&o.AvoidWays, "avoid-ways", nil, "keep off the ways with these `IDS`, with commas between")
	flags.BoolVar(&o.AvoidMotorways, "avoid-motorways", false, "keep off motorways")
	flags.BoolVar(&o.AvoidTolls, "avoid-tolls", false, "keep off toll roads")
	flags.BoolVar(&o.AvoidFerries, "avoid-ferries", false, "keep off ferries")
	flags.StringArrayVar(&c.slowed, "slow", nil, "multiply the time that a way takes, as `ID=FACTOR`; may be repeated")
	addOptionalNumber(cmd, &o.MaxSnap, "max-snap", "a point may be up to `M` metres from a street (default 1000)")
	flags.BoolVar(&c.table, "table", false, "give the cost from each --from to each --to, or between all --points")
	flags.StringVar(&c.points, "points", "", "for --table, take LAT,LON from each line of `FILE`")
	flags.StringVar(&c.geoJSON, "geojson", "", "write the route to `FILE` as GeoJSON; - is standard output")
	flags.StringVar(&c.gpx, "gpx", "", "write the route to `FILE` as GPX; - is standard output")
	c.addQueries(cmd)
	flags.BoolVar(&c.prepare, "prepare", false, "build an index in memory first, as astar prepare does")
	c.addMethod(cmd, storingAlgorithms)
	c.addCommon(cmd)
	return cmd
}

func (c *roadCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(c.check(cmd), c.checkOutputs(append(args, c.avoid...))); err != nil {
		return err
	}
	from, to, err := c.readPoints()
	if err := cmp.Or(err, c.readChanges()); err != nil {
		return err
	}
	if err := c.open(cmd, args[0]); err != nil {
		return err
	}
	s := newSession(cmd, &c.searchFlags, &c.space, args[0])
	switch {
	case c.queries != "":
		return s.batch()
	case c.table:
		if err := c.space.Warm(cmd.Context(), c.Settings, queriesPerRow*len(from)); err != nil {
			return err
		}
		return s.printTable(c.space.AskTable(cmd.Context(), from, to, c.Timeout), from, to)
	}
	request := query.Request[road.Point]{From: from[0], To: to[0]}
	if c.compare {
		return s.compare(request)
	}
	solver, err := c.space.NewSolver(c.Settings)
	if err != nil {
		return err
	}
	if c.geoJSON == standardOutput || c.gpx == standardOutput {
		return c.runToOutput(s, solver, request)
	}
	return s.single(solver, request, func(w io.Writer, solution *query.Solution[road.Point]) error {
		if !c.json {
			writeDirections(w, solution.Route)
		}
		return c.save(w, solution.Route, request)
	})
}

// queriesPerRow is how many routes take as long as a row of a table, without an index.
const queriesPerRow = 10

func (c *roadCommand) check(cmd *cobra.Command) error {
	switch {
	case c.points != "" && !c.table:
		return errors.New("--points is for --table")
	case c.table && c.points == "" && (len(c.from) == 0 || len(c.to) == 0):
		return errors.New("give --points FILE, or --from LAT,LON and --to LAT,LON as often as you need")
	case !c.table && c.queries == "" && (len(c.from) != 1 || len(c.to) != 1):
		return errors.New("give one --from LAT,LON and one --to LAT,LON, or --queries FILE")
	case c.space.Options.KeepHeading && len(c.via) == 0:
		return errors.New("--keep-heading is for --via")
	}
	return cmp.Or(
		c.finish(cmd),
		refuseTogether(cmd, "points", "from", "to"),
		refuseTogether(cmd, "queries", "geojson", "gpx"),
		refuseTogether(cmd, "compare", "geojson", "gpx"),
		refuseTogether(cmd, "table", "queries", "via", "trace", "compare", "picture", "geojson", "gpx", "algorithm", "weight", "max-expansions", "max-cost"),
	)
}

// readPoints returns the starts and the goals, and puts the via points in the options.
func (c *roadCommand) readPoints() (from, to []road.Point, err error) {
	parse := func(flag string, texts []string) (points []road.Point) {
		for _, text := range texts {
			p, fault := query.ParsePoint(text)
			if points = append(points, p); fault != nil && err == nil {
				err = fmt.Errorf("--%s: %w", flag, fault)
			}
		}
		return points
	}
	from, to, c.space.Options.Via = parse("from", c.from), parse("to", c.to), parse("via", c.via)
	if c.points != "" {
		from, err = query.OpenPoints(c.points)
		to = from
	}
	return from, to, err
}

// readChanges completes the options with the areas to avoid and the ways to slow.
func (c *roadCommand) readChanges() (err error) {
	o := &c.space.Options
	o.Slow = map[int64]float64{}
	for _, text := range c.slowed {
		way, times, _ := strings.Cut(text, "=")
		id, idErr := strconv.ParseInt(strings.TrimSpace(way), 10, 64)
		factor, factorErr := strconv.ParseFloat(strings.TrimSpace(times), 64)
		if o.Slow[id] = factor; idErr != nil || factorErr != nil {
			return fmt.Errorf("--slow %q: write a way's id and a factor, such as 4711=2.5", text)
		}
	}
	for _, name := range c.avoid {
		polygons, err := query.OpenPolygons(name)
		if err != nil {
			return err
		}
		c.polygons = append(c.polygons, polygons...)
	}
	o.Avoid, err = road.NewArea(c.polygons...)
	return err
}

func (c *roadCommand) open(cmd *cobra.Command, name string) (err error) {
	n, err := c.openRoad(cmd, name)
	if err == nil && c.prepare && !n.Prepared() {
		n, err = n.Prepare(cmd.Context(), preparingProgress(cmd))
	}
	if c.space.Network = n; err != nil {
		return err
	}
	// One list of closures may serve many extracts and profiles, so these are no errors.
	o := &c.space.Options
	for _, id := range slices.Concat(o.AvoidWays, slices.Sorted(maps.Keys(o.Slow))) {
		if !n.HasWay(id) {
			complain(cmd.ErrOrStderr(), fmt.Errorf("way %d changes nothing: it is not among the streets for the %s profile", id, printable.Text(n.Profile())))
		}
	}
	if o.Avoid != nil && !o.Avoid.Bounds().Meets(n.Bounds()) {
		complain(cmd.ErrOrStderr(), errors.New("the avoided area changes nothing: it is off the map; GeoJSON has the longitude first"))
	}
	return nil
}
