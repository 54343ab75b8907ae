package query

import (
	"github.com/astar/astar/format/rosmap"
	"github.com/astar/astar/internal/textfile"
	"github.com/astar/astar/robot"
)

// A RobotFile is a ROS map with its keep-out masks, before it is inflated for any robot.
type RobotFile struct {
	Map     *robot.Map
	KeepOut []*robot.Map
	// Sources names every file that was read.
	Sources []string
}

// OpenRobot reads the map and the masks that these YAML files describe.
// An error is an ErrInvalid that reads "FILE: cause".
func OpenRobot(name string, keepOut ...string) (file RobotFile, err error) {
	if file.Map, err = file.open(name); err != nil {
		return RobotFile{}, err
	}
	for _, name := range keepOut {
		mask, err := file.open(name)
		if err != nil {
			return RobotFile{}, err
		}
		file.KeepOut = append(file.KeepOut, mask)
	}
	return file, nil
}

func (f *RobotFile) open(name string) (*robot.Map, error) {
	metadata, err := rosmap.OpenMetadata(name)
	if err != nil {
		return nil, err
	}
	m, err := metadata.OpenImage()
	if err != nil {
		return nil, textfile.InFile(name, err)
	}
	f.Sources = append(f.Sources, name, metadata.Image)
	return m, nil
}
