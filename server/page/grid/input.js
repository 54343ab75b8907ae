// What pointers and keys do on a pane.

import { handleArrows, handleGestures, handleKeys } from "../lib/gestures.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Board } from "./board.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Board} board
 * @param {Editor} editor
 * @param {() => void} redraw
 */
export function handleInput(canvas, board, editor, redraw) {
  /** @param {Point | undefined} cell */
  function point(cell) {
    board.cursor = cell && board.map.contains(cell) ? cell : undefined;
    redraw();
  }

  handleGestures(canvas, board.camera, {
    grab: (at, reach) => editor.use(at, editor.endAt(at, reach)),
    tap: (at) => point(board.lattice.cellUnder(at)),
    hover(at) {
      canvas.classList.toggle("over-end", Boolean(at && editor.endAt(at, 10 / board.camera.scale)));
      point(at && board.lattice.cellUnder(at));
    },
  });

  handleArrows(canvas, (dx, dy) => {
    const { x, y } = board.cursor ?? board.map.start;
    const cell = board.lattice.confine({ x: x + dx, y: y + dy });
    board.camera.reveal(board.lattice.center(cell));
    point(cell);
  });

  /** @type {(tool?: string) => () => void} */
  const use = (tool) => () => board.cursor && editor.use(board.lattice.center(board.cursor), tool);
  handleKeys(canvas, { enter: use(), s: use("start"), g: use("goal"), escape: () => point(undefined) });
  canvas.addEventListener("blur", () => point(undefined));
}
