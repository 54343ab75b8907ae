// Draws one pane: the cells, the path, the ends and the cursor.

import { clamp } from "../lib/camera.js";
import { drawEnd, drawLine } from "../lib/marks.js";
import { color } from "../lib/theme.js";
import { drawCells } from "./cells.js";
import { none } from "./replay.js";

/** @import { Camera, Point } from "../lib/camera.js" */
/** @import { Bitmap } from "./bitmap.js" */
/** @import { Lattice } from "./lattice.js" */
/** @import { GridMap } from "./map.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @typedef {object} Scene
 * @property {Camera} camera
 * @property {GridMap} map
 * @property {Lattice} lattice
 * @property {Bitmap} bitmap
 * @property {Replay | undefined} replay
 * @property {Point | undefined} cursor
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 */
export function drawScene(context, scene) {
  const { camera, map, lattice, replay, cursor } = scene;
  const place = (/** @type {Point} */ cell) => camera.toScreen(lattice.center(cell));
  const wayTo = (/** @type {number} */ entry) => replay?.chain(entry).map((cell) => place(map.pointOf(cell))) ?? [];
  const width = clamp(camera.scale / 5, 2.5, 4.5);

  /** @type {(center: Point, colorName: string) => void} */
  const frame = (center, colorName) => {
    context.beginPath();
    lattice.trace(context, center, Math.max(camera.scale, 8));
    context.strokeStyle = color(colorName);
    context.lineWidth = 2.5;
    context.stroke();
  };

  drawCells(context, scene);
  if (cursor && replay) drawLine(context, wayTo(replay.entry[map.cellAt(cursor)]), "ink", 1.5);
  if (replay?.finished && replay.answer.status === "found") {
    // An any-angle path runs between the corners of cells.
    const onCorners = replay.answer.engine === "any-angle";
    const path = (replay.answer.path ?? []).map(([x, y]) => (onCorners ? camera.toScreen({ x, y }) : place({ x, y })));
    drawLine(context, path, "path", width);
  } else if (replay && !replay.finished && replay.current !== none) {
    const way = wayTo(replay.current);
    drawLine(context, way, "path", width * 0.6);
    frame(way[0], "path");
  }
  if (cursor) frame(place(cursor), "ink");
  const radius = clamp(camera.scale * 0.5, 9, 15);
  drawEnd(context, "start", place(map.start), radius);
  drawEnd(context, "goal", place(map.goal), radius);
}
