package main

import (
	"context"
	"fmt"
	"log"
	"math/bits"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/astar/astar"
)

// korfFirst is the first of Korf's boards, with the blank first in the goal.
var korfFirst = [16]uint8{14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3}

const korfFirstLength, burnsMegabytes = 57, 1550

var slides15, manhattan15 = func() (slides [16][]uint8, distances [16][16]int16) {
	for a := range 16 {
		for b := range 16 {
			if distance(a, b, 4) == 1 {
				slides[a] = append(slides[a], uint8(b))
			}
			if a > 0 {
				distances[a][b] = int16(distance(a, b, 4))
			}
		}
	}
	return slides, distances
}()

// korfAStar packs a board into a word, four bits a square.
func korfAStar() int {
	var start uint64
	for square, tile := range korfFirst {
		start |= uint64(tile) << (4 * square)
	}
	var pairs [8][256]int16 // the distances of two squares at a time
	for i := range pairs {
		for tiles := range 256 {
			pairs[i][tiles] = manhattan15[tiles&15][2*i] + manhattan15[tiles>>4][2*i+1]
		}
	}
	problem := astar.Problem[uint64, int16]{
		Start: start,
		Goal:  func(board uint64) bool { return board == 0xfedcba9876543210 },
		Neighbors: func(board uint64, visit func(uint64, int16)) {
			const ones = 0x1111111111111111
			blank := bits.TrailingZeros64((board-ones)&^board&(8*ones)) / 4
			for _, from := range slides15[blank&15] {
				tile := board >> (4 * from) & 15
				visit(board-tile<<(4*from)+tile<<(4*blank), 1)
			}
		},
		Heuristic: func(board uint64) (sum int16) {
			for i := range pairs {
				sum += pairs[i][uint8(board>>(8*i))]
			}
			return sum
		},
	}
	options := astar.Options[uint64, int16]{Limits: astar.Limits{States: new(50_000_000)}}
	return int(must(astar.SearchWith(context.Background(), problem, options)).Cost)
}

// fifteen is a board that changes in place. Like Burns's, it looks up how each move changes the estimate.
type fifteen struct {
	tiles       [16]uint8
	blank, back int // back is the blank's last square
	h           int
	onward      [16][16]uint32   // by blank and back: where the blank may go, a byte each with its top bit set
	change      [16][16][16]int8 // by blank, the square that it goes to, and the tile there
}

func newFifteen(tiles [16]uint8) *fifteen {
	blank := slices.Index(tiles[:], 0)
	b := &fifteen{tiles: tiles, blank: blank, back: blank}
	for square := range 16 {
		b.h += int(manhattan15[tiles[square]][square])
		for _, to := range slices.Backward(slides15[square]) {
			for i := range uint8(16) {
				b.change[square][to][i] = int8(manhattan15[i][square] - manhattan15[i][to])
				if to != i {
					b.onward[square][i] = b.onward[square][i]<<8 | 0x80 | uint32(to)
				}
			}
		}
	}
	return b
}

func korfIDAStar() int {
	b := newFifteen(korfFirst)
	return must(astar.SearchInPlace(context.Background(), astar.InPlace[uint8, int]{
		Estimate: b.h,
		Goal:     func() bool { return true }, // only the goal is at distance 0
		Expand: func(w *astar.Walk[uint8, int]) {
			blank, back, h := b.blank&15, b.back&15, b.h
			for onward := b.onward[blank][back]; onward != 0; onward >>= 8 {
				to := int(onward & 15)
				tile := b.tiles[to] & 15
				if after := h + int(b.change[blank][to][tile]); w.Allows(1, after) {
					b.tiles[blank], b.blank, b.back, b.h = tile, to, blank, after
					w.Descend(uint8(to), 1, after)
					b.tiles[to] = tile
				}
			}
			b.blank, b.back, b.h = blank, back, h
		},
	})).Cost
}

// korfChild names the variable that makes bench run korfAStar alone, in a
// process whose time and peak memory are its own.
const korfChild = "ASTAR_BENCH_KORF"

func runKorfChild() {
	start := time.Now()
	checkKorf(korfAStar())
	elapsed := time.Since(start)
	status, _ := os.ReadFile("/proc/self/status") // elsewhere than Linux, the peak is 0
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	fmt.Println(elapsed.Microseconds(), strings.Fields(peak + " 0")[0])
}

func checkKorf(length int) {
	if length != korfFirstLength {
		log.Fatalf("Korf's first board in %d moves", length)
	}
}

func benchKorf() {
	t := newTable("Korf's first board with Manhattan distance, through the generic API", "Burns et al.", "ours", "×")
	var times []float64
	var megabytes float64
	for range *rounds {
		child := exec.Command(must(os.Executable()))
		child.Env = append(os.Environ(), korfChild+"=1")
		figures := strings.Fields(string(must(child.Output())))
		times = append(times, must(strconv.ParseFloat(figures[0], 64)))
		megabytes = max(megabytes, must(strconv.ParseFloat(figures[1], 64))*1024/1e6)
	}
	peer, ours := anchor("korf1", "burns-astar"), median(times)
	t.row("A*, seconds", peer/1e6, ours/1e6, peer/ours)
	t.row("A*, peak MB", burnsMegabytes, megabytes, burnsMegabytes/megabytes)
	peer, ours = anchor("korf1", "burns-idastar"), medians(func() { checkKorf(korfIDAStar()) })[0]
	t.row("IDA*, seconds", peer/1e6, ours/1e6, peer/ours)
}
