package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/picture"
	"github.com/astar/astar/robot"
)

type robotCommand struct {
	searchFlags
	options            query.RobotOptions
	keepOut, obstacles []string
	footprint          string
	previous, validate string
	csv                bool

	space *query.Robot
}

func newRobotCommand() *cobra.Command {
	c := new(robotCommand)
	cmd := &cobra.Command{
		Use:   "robot MAP.yaml",
		Short: "Plan a robot's path on a ROS map",
		Long: `Plan a robot's path on a ROS map.

MAP.yaml names a PGM or PNG image, as map_server saves them. Positions are in
metres and headings in radians, in the world. Obstacles are inflated as in Nav2,
and a metre costs from 1 in the open to 2 beside them.`,
		Example: `  astar robot examples/samples/office.yaml --from -4,-2 --to 5,3 --radius 0.22 --picture plan.png
  astar robot map.yaml --from 2,-5,0 --to 10.5,18,1.57 --radius 0.22 --smooth --csv > plan.csv
  astar robot map.yaml --from 3,-4 --to 10.5,18 --radius 0.22 --previous plan.csv --obstacle 6,2,0.4
  astar robot map.yaml --from 2,-5,0 --to 10.5,18,1.57 --radius 0.3 --turning-radius 0.8 --reverse --json
  astar robot map.yaml --radius 0.3 --keep-out zones.yaml --validate plan.csv`,
		Args: oneFile("map's YAML file"),
		RunE: c.run,
	}
	flags, o := cmd.Flags(), &c.options
	flags.StringArrayVar(&c.from, "from", nil, "the start, as `X,Y[,YAW]`")
	flags.StringArrayVar(&c.to, "to", nil, "the goal, as `X,Y[,YAW]`")
	c.addQueries(cmd)
	flags.BoolVar(&c.prepare, "prepare", false, "build an index in memory first, which pays over many queries")
	flags.Float64Var(&o.Radius, "radius", 0, "the robot's radius, `M` metres; by default it is a point")
	addOptionalNumber(cmd, &o.InflationRadius, "inflation-radius", "cells cost extra up to `M` metres from an obstacle (default 0.7, or the radius and 0.3)")
	addOptionalNumber(cmd, &o.CostScaling, "cost-scaling", "that extra falls as exp(-`K` × metres) (default 3)")
	flags.BoolVar(&o.AllowUnknown, "allow-unknown", false, "let the path cross unknown space")
	flags.StringArrayVar(&c.keepOut, "keep-out", nil, "stay out of the zones that are occupied in `MASK.yaml`; may be repeated")
	flags.StringArrayVar(&c.obstacles, "obstacle", nil, "a round obstacle has appeared, as `X,Y[,RADIUS]`; may be repeated")
	flags.Float64Var(&o.Tolerance, "tolerance", 0, "if the goal cannot be reached, end up to `M` metres from it")
	flags.BoolVar(&o.Escape, "escape", false, "lead out from a start that is too near an obstacle")
	flags.BoolVar(&o.Smooth, "smooth", false, "cut the path down to waypoints that lines of any angle join")
	flags.StringVar(&c.previous, "previous", "", "keep the path in `FILE` (CSV or JSON) unless it is blocked or clearly worse")
	addOptionalNumber(cmd, &o.Margin, "margin", "clearly worse is dearer than the best path by this `SHARE` (default 0.1)")
	flags.StringVar(&c.validate, "validate", "", "plan nothing, but check the path in `FILE` (CSV or JSON)")
	c.addCarFlags(cmd)
	c.addCommon(cmd)
	flags.BoolVar(&c.csv, "csv", false, "print only the poses, as CSV")
	return cmd
}

func (c *robotCommand) addCarFlags(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &c.options.CarOptions
	addOptionalNumber(cmd, &o.TurningRadius, "turning-radius", "plan for a car, whose tightest circle has a radius of `M` metres")
	flags.BoolVar(&o.Reverse, "reverse", false, "the car may drive backwards")
	flags.StringVar(&c.footprint, "footprint", "", "the car's outline in place of a radius, as `[[X,Y],...]` with X ahead of the rear axle")
	flags.Float64Var(&o.YawTolerance, "yaw-tolerance", 0, "the car may end up to `R` radians from the goal's heading")
	addOptionalNumber(cmd, &o.ReversePenalty, "reverse-penalty", "driving backwards costs this `SHARE` extra (default 1)")
	addOptionalNumber(cmd, &o.TurnPenalty, "turn-penalty", "the tightest turn costs this `SHARE` extra (default 0.05)")
	addOptionalNumber(cmd, &o.CuspPenalty, "cusp-penalty", "a change of gear costs `M` metres (default the turning radius)")
}

// addOptionalNumber declares a flag whose value stays nil unless it is given.
func addOptionalNumber(cmd *cobra.Command, value **float64, name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		number, err := strconv.ParseFloat(text, 64)
		if *value = &number; err != nil {
			return errors.New("it must be a number")
		}
		return nil
	})
}

func (c *robotCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(
		c.finish(cmd),
		refuseTogether(cmd, "csv", "json", "queries"),
		refuseTogether(cmd, "previous", "queries"),
		refuseTogether(cmd, "turning-radius", "prepare", "smooth"),
		refuseTogether(cmd, "validate", "from", "to", "queries", "prepare", "previous", "tolerance", "smooth", "csv", "max-expansions", "max-cost", "timeout"),
		c.readOptions(cmd),
	); err != nil {
		return err
	}
	if err := c.open(cmd, args[0]); err != nil {
		return err
	}
	s := newSession(cmd, &c.searchFlags, c.space, args[0])
	switch {
	case c.queries != "":
		return s.batch()
	case c.validate != "":
		return c.runValidate(s)
	case len(c.from) != 1 || len(c.to) != 1:
		return errors.New("give one --from X,Y and one --to X,Y")
	}
	from, fromErr := parsePose("--from", c.from[0])
	to, toErr := parsePose("--to", c.to[0])
	solver, err := c.space.NewSolver(c.Settings)
	if err := cmp.Or(fromErr, toErr, err); err != nil {
		return err
	}
	return c.runSingle(s, solver, query.Request[robot.Pose]{From: from, To: to})
}

func parsePose(flag, text string) (robot.Pose, error) {
	pose, err := query.ParsePose(text)
	if err != nil {
		err = fmt.Errorf("%s: %w", flag, err)
	}
	return pose, err
}

// readOptions completes the options with the flags that need more than storing.
func (c *robotCommand) readOptions(cmd *cobra.Command) (err error) {
	o := &c.options
	if cmd.Flags().Changed("footprint") {
		if o.Footprint, err = query.ParseFootprint(c.footprint); err != nil {
			return fmt.Errorf("--footprint: %w", err)
		}
	}
	for _, text := range c.obstacles {
		obstacle, err := query.ParseObstacle(text)
		if err != nil {
			return fmt.Errorf("--obstacle: %w", err)
		}
		o.Obstacles = append(o.Obstacles, obstacle)
	}
	if c.previous != "" {
		o.Previous, err = query.OpenPoses(c.previous)
	}
	return err
}

// open reads and inflates the map into the space.
func (c *robotCommand) open(cmd *cobra.Command, name string) error {
	file, err := query.OpenRobot(name, c.keepOut...)
	if err != nil {
		return err
	}
	if err := checkPicture(c.picture, slices.Concat(file.Sources, []string{c.previous, c.validate}), ".png", ".svg"); err != nil {
		return err
	}
	costmap, err := file.Inflate(c.options.Inflation())
	if err != nil {
		return err
	}
	if c.space, err = query.NewRobot(costmap, c.options); err != nil {
		return err
	}
	if c.prepare {
		return c.space.Map.Prepare(cmd.Context(), preparingProgress(cmd))
	}
	return c.space.Warm(cmd.Context(), c.Settings, 1) // or the query's time would include it
}

func (c *robotCommand) runSingle(s *session[robot.Pose], solver query.Solver[robot.Pose], request query.Request[robot.Pose]) error {
	answer := solver.Ask(s.cmd.Context(), request, c.Timeout)
	status := query.StatusOf(answer.Err)
	// The picture shows best what is wrong with an end.
	if err := c.draw(cmp.Or(answer.Plan, new(robot.Result)), request.From, request.To); err != nil {
		return err
	}
	switch {
	case status == query.Invalid:
		return s.blame(c.withAdvice(answer.Err))
	case c.json:
		s.printf("%s", answer.AddTo(query.NewObject(nil), &request, c.space).Line())
	case c.csv && answer.Err != nil:
		return answer.Err // CSV cannot say that a path is unfinished
	case c.csv:
		if s.printf("%s", c.space.AppendCSV(nil, answer.Plan)); answer.Partial {
			printf(s.cmd.ErrOrStderr(), "partial: the goal cannot be reached, and the path ends near it\n")
		}
	default:
		c.describe(s, answer)
	}
	return s.conclude(status)
}

// withAdvice names the flag that would get round a fault in an end.
func (c *robotCommand) withAdvice(err error) error {
	end, ok := errors.AsType[*robot.EndError](err)
	switch {
	case !ok || errors.Is(err, robot.ErrOffMap):
	case errors.Is(err, robot.ErrUnknown):
		return fmt.Errorf("%w; see --allow-unknown", err)
	case end.End == "goal":
		return fmt.Errorf("%w; see --tolerance", err)
	case errors.Is(err, robot.ErrTooNear) && len(c.options.Footprint) == 0:
		return fmt.Errorf("%w; see --escape", err)
	}
	return err
}

func (c *robotCommand) runValidate(s *session[robot.Pose]) error {
	path, err := query.OpenPoses(c.validate)
	if err != nil {
		return err
	}
	plan, err := c.space.Validate(path)
	if query.StatusOf(err) == query.Invalid {
		return err
	}
	switch {
	case c.json:
		s.printf("%s", c.space.AddVerdict(query.NewObject(nil), &plan, err).Line())
	case err != nil:
		s.printf("%v\n", err)
	default:
		s.printf("the path is clear: %.2f m, cost %s\n", plan.Meters, formatCost(plan.Cost))
	}
	plan.Path = path // with no headings but its own
	return cmp.Or(c.draw(&plan, path[0], path[len(path)-1]), s.conclude(query.StatusOf(err)))
}

func (c *robotCommand) draw(plan *robot.Result, from, to robot.Pose) error {
	p := picture.Robot{Map: c.space.Map, Path: plan.Path, From: from, To: to, Previous: c.options.Previous}
	p.Footprint, p.Reverse = c.options.Footprint, plan.Reverse
	return savePicture(c.picture, map[string]func(io.Writer) error{".png": p.PNG, ".svg": p.SVG})
}
