package curve

import (
	"encoding/csv"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/astar/astar/internal/shared"
)

// shortest returns the least length among the curves, which must all arrive.
func shortest(t *testing.T, reversing bool, from, to Pose, radius float64) float64 {
	t.Helper()
	find := Dubins
	if reversing {
		find = ReedsShepp
	}
	least := math.Inf(1)
	for _, c := range find(nil, from, to, radius) {
		end := from
		for _, arc := range c.Arcs() {
			if end = end.Drive(arc); arc.Length < 0 && !reversing || math.Abs(arc.Curvature) > 1/radius {
				t.Fatalf("%v to %v: the car cannot drive %v", from, to, arc)
			}
		}
		if !(Norm(end.At-to.At) < 1e-7 && Norm(end.Heading-to.Heading) < 1e-7) {
			t.Fatalf("%v to %v: %v ends at %v", from, to, c.Arcs(), end)
		}
		least = min(least, c.Length())
	}
	return least
}

func TestLengthsMatchOMPL(t *testing.T) {
	data, err := os.ReadFile(shared.Path(t, "robot/dubins_reeds_shepp.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil || len(rows) != 1001 {
		t.Fatalf("%d rows, error %v", len(rows), err)
	}
	worst := 0.0
	for i, row := range rows[1:] {
		var v [9]float64
		for j := range v {
			if v[j], err = strconv.ParseFloat(row[j], 64); err != nil {
				t.Fatal(err)
			}
		}
		for j, reversing := range []bool{false, true} {
			got := shortest(t, reversing, NewPose(v[0], v[1], v[2]), NewPose(v[3], v[4], v[5]), v[6])
			if worst = max(worst, math.Abs(got-v[7+j])); worst > 1e-6 {
				t.Fatalf("row %d, reversing %v: length %v, want %v", i+1, reversing, got, v[7+j])
			}
		}
	}
	t.Logf("the greatest difference is %.2g", worst)
}

// Round lengths make the circles touch or coincide, where rounding could cost a full turn.
func TestNoDriveIsShorter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 20_000 {
		reversing, radius := i%2 == 0, 0.2+3*random.Float64()
		from := NewPose(random.NormFloat64()*20, random.NormFloat64()*20, random.Float64()*7)
		to, driven := from, 0.0
		for range random.IntN(5) {
			arc := Arc{float64(random.IntN(3)-1) / radius, radius * 2 * random.Float64()}
			if random.IntN(2) == 0 {
				arc.Length = radius * quarter * float64(random.IntN(3))
			}
			if driven += arc.Length; reversing && random.IntN(2) == 0 {
				arc.Length = -arc.Length
			}
			to = to.Drive(arc)
		}
		if got := shortest(t, reversing, from, to, radius); got > driven+1e-6 {
			t.Fatalf("case %d: the shortest curve is %v long, but a drive of %v gets there", i, got, driven)
		}
	}
}

func TestBetweenRecoversAnArc(t *testing.T) {
	from := NewPose(3, -4, 2.5)
	for _, want := range []Arc{{0, 2}, {0, -2}, {0.5, 3}, {-0.5, 3}, {2, -1}, {1e-9, 100}, {0, 0}} {
		got := Between(from, from.Drive(want))
		if math.Abs(got.Curvature-want.Curvature) > 1e-12 || math.Abs(got.Length-want.Length) > 1e-12 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func BenchmarkReedsShepp(b *testing.B) {
	var curves []Curve
	for b.Loop() {
		curves = ReedsShepp(curves[:0], NewPose(0, 0, 1), NewPose(3, 2, -1), 1)
	}
}
