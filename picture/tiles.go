package picture

import (
	"fmt"
	"image"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/astar/astar/internal/frontier"
	"github.com/astar/astar/puzzle/tiles"
)

// Tiles returns the animation of moves on a board. Tiles turn dark in the place
// that goal gives them.
func Tiles(board, goal tiles.Board, moves string) (Animation, error) {
	if board == (tiles.Board{}) {
		return Animation{}, frontier.Invalidf("the picture has no board")
	}
	if _, err := board.Play(moves); err != nil {
		return Animation{}, err
	}
	boards := []tiles.Board{board}
	for i := range len(moves) {
		next, _ := boards[i].Play(moves[i : i+1]) // played above
		boards = append(boards, next)
	}
	size := image.Pt(board.Width(), board.Height())
	return Animation{size, len(boards), func(yield func([]piece) bool) {
		pieces := make([]piece, size.X*size.Y)
		for _, b := range boards {
			for i := range pieces {
				tile := b.Tile(i%size.X, i/size.X)
				if pieces[i] = piece(tile); tile != 0 && tile == goal.Tile(i%size.X, i/size.X) {
					pieces[i] |= tileHome
				}
			}
			if !yield(pieces) {
				return
			}
		}
	}, tileLook{}}, nil
}

// tileHome is set beside the number of a tile that is in its place.
const tileHome piece = 1 << 7

type tileLook struct{}

func (tileLook) style(p piece) style {
	switch {
	case p == 0:
		return quietOn(wallColor)
	case p&tileHome != 0:
		return style{haloColor, startColor}
	}
	return style{wallColor, cheapestColor}
}

func (l tileLook) spell(p piece) (string, style) {
	if p == 0 {
		return "  _ ", l.style(p)
	}
	return fmt.Sprintf(" %2d ", p&^tileHome), l.style(p)
}

func (l tileLook) paint(img *image.RGBA, p piece) {
	if paintAll(img, wallColor); p == 0 {
		return
	}
	paintBox(img, 0.04, l.style(p).paper)
	// Neither call can fail on a font that is compiled in.
	typeface, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 0.45 * float64(img.Rect.Dx()), DPI: 72})
	number, side := strconv.Itoa(int(p&^tileHome)), fixed.I(img.Rect.Dx())
	drawer := font.Drawer{Dst: img, Src: image.NewUniform(l.style(p).ink), Face: face}
	drawer.Dot = fixed.Point26_6{X: (side - drawer.MeasureString(number)) / 2, Y: (side + face.Metrics().CapHeight) / 2}
	drawer.DrawString(number)
}
