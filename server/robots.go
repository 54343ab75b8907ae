package server

import (
	"cmp"
	"slices"
	"sync"

	"github.com/astar/astar/internal/query"
	"github.com/astar/astar/robot"
)

// keptCostmaps is how many sizes of robot keep their costmap of one map.
const keptCostmaps = 4

// A servedRobot answers the questions for a robot's map.
type servedRobot struct {
	file     query.RobotFile
	mutex    sync.Mutex
	costmaps []costmap // the last to be used is first
}

type costmap struct {
	query.Inflation
	get func() (*robot.Costmap, error)
}

// Robot returns a robot's map to serve. Each request says how large its robot is.
func Robot(name string, ground *robot.Map, keepOut ...*robot.Map) *Map {
	if ground == nil {
		return nil
	}
	r := &servedRobot{file: query.RobotFile{Map: ground, KeepOut: keepOut}}
	a := asker[robot.Pose, query.Pose]{view: r.view, lacks: []string{"algorithm", "heuristic", "weight", "trace"}}
	return &Map{
		name: name, kind: query.RobotKind,
		answers: map[string]handler{"path": a.path, "batch": a.batch, "validate": r.validate},
		summarize: func(o query.Object) query.Object {
			return o.Int("width", ground.Width).Int("height", ground.Height).Float("resolution", ground.Resolution)
		},
		warm: func() error {
			_, err := r.file.Inflate(new(query.RobotOptions).Inflation()) // only to check the map
			return err
		},
	}
}

func (r *servedRobot) costmap(inflation query.Inflation) (*robot.Costmap, error) {
	wanted := costmap{inflation, sync.OnceValues(func() (*robot.Costmap, error) { return r.file.Inflate(inflation) })}
	r.mutex.Lock()
	if i := slices.IndexFunc(r.costmaps, func(c costmap) bool { return c.Inflation == inflation }); i >= 0 {
		wanted = r.costmaps[i]
		r.costmaps = slices.Delete(r.costmaps, i, i+1)
	}
	r.costmaps = slices.Insert(r.costmaps[:min(len(r.costmaps), keptCostmaps-1)], 0, wanted)
	r.mutex.Unlock()
	return wanted.get()
}

func (r *servedRobot) open(c *call, task *query.RobotTask, groups ...any) (*query.Robot, error) {
	var body query.RobotBody
	err := c.decode(append(groups, &body)...)
	if err := cmp.Or(err, c.checkPlaces(len(body.Obstacle)+len(body.Footprint)+len(task.Previous))); err != nil {
		return nil, err
	}
	options := body.Options(*task)
	inflated, err := r.costmap(options.Inflation())
	if err != nil {
		return nil, err
	}
	return query.NewRobotUntil(c.ctx, inflated, options)
}

func (r *servedRobot) view(c *call, groups ...any) (v view[robot.Pose, query.Pose], err error) {
	var task query.RobotTask
	space, err := r.open(c, &task, append(groups, &task)...)
	if err != nil {
		return v, err
	}
	v.Space, v.request, v.solver = space, space.Request, space.NewSolver
	return v, nil
}

func (r *servedRobot) validate(c *call) error {
	var f struct {
		Path []query.Pose `json:"path"`
	}
	space, err := r.open(c, new(query.RobotTask), &f)
	if err := cmp.Or(err, c.checkPlaces(len(f.Path))); err != nil {
		return err
	}
	path := query.Poses(f.Path)
	plan, err := space.Validate(path)
	return c.reply(space.AddVerdict(c.object(), &plan, err), err)
}
