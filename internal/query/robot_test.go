package query

import (
	"strings"
	"testing"

	"github.com/astar/astar/internal/textfile/formattest"
)

func FuzzPoses(f *testing.F) {
	formattest.Fuzz(f, func(input string) error {
		_, err := readPoses(strings.NewReader(input))
		return err
	}, "x,y,yaw,reverse\n1,2,3,0", "1,5;2", `{"path":[[1,2]]}`, "[[1]]")
}
