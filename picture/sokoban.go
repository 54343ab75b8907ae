package picture

import (
	"image"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/puzzle/sokoban"
)

// Sokoban returns the animation of moves in a level.
func Sokoban(level *sokoban.Level, moves string) (Animation, error) {
	if level == nil {
		return Animation{}, frontier.Invalidf("the picture has no level")
	}
	if _, err := level.Play(moves); err != nil {
		return Animation{}, err
	}
	size := level.Bounds().Size()
	return Animation{size, len(moves) + 1, func(yield func([]piece) bool) {
		pieces := make([]piece, size.X*size.Y)
		for position, i := level, 0; yield(sokobanPieces(pieces, position)) && i < len(moves); i++ {
			position, _ = position.Play(moves[i : i+1]) // played above
		}
	}, sokobanLook{}}, nil
}

// A Sokoban piece is its standard symbol, or outdoors.
const outdoors piece = 0

func sokobanPieces(pieces []piece, level *sokoban.Level) []piece {
	width := level.Bounds().Dx()
	for y, row := range level.Rows() {
		for x := range width {
			p := piece(' ')
			if x < len(row) {
				p = piece(row[x])
			}
			if p == ' ' && !level.Inside(image.Pt(x, y)) {
				p = outdoors
			}
			pieces[y*width+x] = p
		}
	}
	return pieces
}

type sokobanLook struct{}

func (sokobanLook) spell(p piece) (string, style) {
	symbol := string(rune(p))
	switch p {
	case outdoors:
		return " ", quietOn(haloColor)
	case '#':
		return symbol, quietOn(wallColor)
	case '$':
		return symbol, style{wallColor, costliestColor}
	case '*':
		return symbol, style{haloColor, goalColor}
	case '@', '+':
		return symbol, style{haloColor, startColor}
	}
	return symbol, style{goalColor, cheapestColor}
}

func (sokobanLook) paint(img *image.RGBA, p piece) {
	switch p {
	case outdoors:
		paintAll(img, haloColor)
	case '#':
		paintAll(img, wallColor)
	default:
		paintAll(img, mix(cheapestColor, costliestColor, 0.125))
	}
	switch p {
	case '.':
		paintShape(img, diamond, 0.14, goalColor)
	case '$':
		paintBox(img, 0.1, pathColor)
	case '*':
		paintBox(img, 0.1, goalColor)
	case '@', '+':
		paintShape(img, disc, 0.33, startColor)
	}
	if p == '*' || p == '+' {
		paintShape(img, diamond, 0.14, haloColor)
	}
}
