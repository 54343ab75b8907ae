package sokoban_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/astar/astar"
	"github.com/astar/astar/puzzle/sokoban"
)

func ExampleSolve() {
	level, err := sokoban.FromRows(
		"######",
		"#    #",
		"#@$  #",
		"### .#",
		"######",
	)
	if err != nil {
		log.Fatal(err)
	}
	res, err := sokoban.Solve(context.Background(), level)
	if errors.Is(err, astar.ErrNoPath) {
		fmt.Println("there is no solution")
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.Pushes, res.Moves)
	// Output: 3 RRurD
}

func ExampleSolveWith() {
	level, err := sokoban.FromRows(
		"#######",
		"#     #",
		"# $ # #",
		"#@$ ..#",
		"#######",
	)
	if err != nil {
		log.Fatal(err)
	}
	res, err := sokoban.SolveWith(context.Background(), level, sokoban.Options{Objective: sokoban.Moves})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(res.Cost, "moves,", res.Pushes, "pushes")
	// Output: 12 moves, 6 pushes
}

func ExampleLevel_Play() {
	level, err := sokoban.FromRows("######", "#@$ .#", "######")
	if err != nil {
		log.Fatal(err)
	}
	if level, err = level.Play("RR"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(level)
	fmt.Println(level.Solved())
	// Output:
	// ######
	// #  @*#
	// ######
	// true
}
