package main

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"os"

	"github.com/astar/astar/format/movingai"
	"github.com/astar/astar/grid"
)

// The terrains are the symbols of Moving AI maps.
const ground, swamp, water, rock grid.Terrain = '.', 'S', 'W', '@'

var walkingCosts = grid.Costs{ground: 1, swamp: 2, water: 4, rock: grid.Wall}

type world struct {
	*grid.Grid
	doors []image.Rectangle
}

func newWorld(mapFile string, random *rand.Rand) (*world, error) {
	if mapFile == "" {
		return generate()
	}
	file, err := os.Open(mapFile)
	if err != nil {
		return nil, err
	}
	g, err := movingai.Decode(file, movingai.Options{Costs: walkingCosts})
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	w := &world{Grid: g}
	for range 200 { // gates, wherever there is ground for them
		p := w.anywhere(random)
		if door := image.Rect(p.X, p.Y, p.X+1, p.Y+8); g.Terrain(p) == ground && door.In(g.Bounds()) {
			w.doors = append(w.doors, door)
		}
	}
	return w, nil
}

// generate returns a country with lakes, which two walls with doors divide.
func generate() (*world, error) {
	const width, height = 180, 110
	w := new(world)
	for _, x := range []int{60, 120} {
		for _, y := range []int{14, 52, 90} {
			w.doors = append(w.doors, image.Rect(x, y, x+2, y+6))
		}
	}
	var err error
	w.Grid, err = grid.FromTerrain(width, height, walkingCosts, func(x, y int) grid.Terrain {
		fx, fy := float64(x), float64(y)
		level := math.Sin(fx/13+math.Sin(fy/9)) + math.Cos(fy/11+math.Sin(fx/17)) + math.Sin((fx+fy)/29)/2
		switch {
		case x > 2 && x%60 < 2 && (y+24)%38 < 6:
			return ground
		case x > 2 && x%60 < 2, level > 1.8:
			return rock
		case level < -1.1:
			return water
		case level < -0.7:
			return swamp
		}
		return ground
	})
	return w, err
}

func (w *world) anywhere(random *rand.Rand) image.Point {
	return image.Pt(random.IntN(w.Bounds().Dx()), random.IntN(w.Bounds().Dy()))
}

// toggle opens a closed door, and closes an open one.
func (w *world) toggle(door image.Rectangle) (err error) {
	terrain := rock
	if w.Terrain(door.Min) == rock {
		terrain = ground
	}
	for y := door.Min.Y; y < door.Max.Y; y++ {
		for x := door.Min.X; x < door.Max.X; x++ {
			err = errors.Join(err, w.SetTerrain(image.Pt(x, y), terrain))
		}
	}
	return err
}
