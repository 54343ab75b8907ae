// Draws the cells that are in view, with more detail the larger they are.

import { color, font } from "../lib/theme.js";
import { wall } from "./map.js";
import { none } from "./replay.js";

/** @import { Box, Point } from "../lib/camera.js" */
/** @import { Scene } from "./scene.js" */

/** The size of a cell, in pixels, from which each detail shows. */
const from = { cells: 3, rules: 7, hexagons: 11, rings: 9, costs: 15, arrows: 18, numbers: 60 };
const mostDots = 12_000;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 */
export function drawCells(context, scene) {
  const { camera, lattice } = scene;
  const range = lattice.cellsIn(camera.visible());
  if (range.left === range.right || range.top === range.bottom) return;
  if (!lattice.hex) drawSquares(context, scene, range);
  else if (camera.scale < from.hexagons) drawBricks(context, scene, range);
  else drawHexagons(context, scene, range);
  if (scene.replay && camera.scale < from.cells) {
    drawDots(context, scene, scene.replay.frontier(), "frontier");
    drawDots(context, scene, scene.replay.explored, "accent");
  }
  if (camera.scale >= from.rings) drawDetails(context, scene, range);
}

/**
 * @param {Scene} scene
 * @param {Box} range
 * @param {(cell: number, center: Point) => void} visit
 */
function eachCell({ camera, lattice, map }, range, visit) {
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) visit(y * map.width + x, camera.toScreen(lattice.center({ x, y })));
  }
}

/** @param {number} position in CSS pixels */
const snap = (position) => Math.round(position * devicePixelRatio) / devicePixelRatio;

/**
 * Copies a block of cells that are not shifted against each other.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {HTMLCanvasElement} image
 * @param {Box} block
 */
function copy(context, { camera, lattice }, image, { left, top, right, bottom }) {
  const [across, down] = [lattice.pitch.x * camera.scale, lattice.pitch.y * camera.scale];
  const center = camera.toScreen(lattice.center({ x: left, y: top }));
  const [x, y] = [center.x - across / 2, center.y - down / 2];
  const [width, height] = [snap(x + across * (right - left)) - snap(x), snap(y + down * (bottom - top)) - snap(y)];
  context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 1.5;
  context.drawImage(image, left, top, right - left, bottom - top, snap(x), snap(y), width, height);
  return { x: snap(x), y: snap(y), width, height };
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene, range: Box) => void} */
function drawSquares(context, scene, range) {
  const { x, y, width, height } = copy(context, scene, scene.bitmap.canvas(), range);
  context.fillStyle = color("rule");
  const ruled = scene.camera.scale >= from.rules;
  const [columns, rows] = ruled ? [range.right - range.left, range.bottom - range.top] : [1, 1];
  const hair = 1 / devicePixelRatio;
  for (let i = 0; i <= columns; i++) context.fillRect(snap(x + (width * i) / columns), y, hair, height);
  for (let i = 0; i <= rows; i++) context.fillRect(x, snap(y + (height * i) / rows), width, hair);
}

/**
 * Small hexagons look like bricks, which can be copied a line at a time.
 * @type {(context: CanvasRenderingContext2D, scene: Scene, range: Box) => void}
 */
function drawBricks(context, scene, range) {
  const image = scene.bitmap.canvas();
  if (scene.camera.scale < 2) copy(context, scene, image, range);
  else if (scene.lattice.columns) {
    for (let left = range.left; left < range.right; left++)
      copy(context, scene, image, { ...range, left, right: left + 1 });
  } else {
    for (let top = range.top; top < range.bottom; top++)
      copy(context, scene, image, { ...range, top, bottom: top + 1 });
  }
}

/** @type {(context: CanvasRenderingContext2D, scene: Scene, range: Box) => void} */
function drawHexagons(context, scene, range) {
  eachCell(scene, range, (cell, center) => {
    context.beginPath();
    scene.lattice.trace(context, center, scene.camera.scale - 1);
    context.fillStyle = scene.bitmap.cssColor(cell);
    context.fill();
  });
}

/**
 * Keeps a few scattered cells in sight when each is smaller than a dot. Many show as an area anyway.
 * @type {(context: CanvasRenderingContext2D, scene: Scene, cells: number[] | Int32Array, colorName: string) => void}
 */
function drawDots(context, { camera, lattice, map }, cells, colorName) {
  if (cells.length > mostDots) return;
  context.fillStyle = color(colorName);
  for (const cell of cells) {
    const { x, y } = camera.toScreen(lattice.center(map.pointOf(cell)));
    context.fillRect(Math.round(x) - 1, Math.round(y) - 1, 2, 2);
  }
}

/**
 * An open cell gets a ring and rough ground its cost, so that neither is told by colour alone.
 * @type {(context: CanvasRenderingContext2D, scene: Scene, range: Box) => void}
 */
function drawDetails(context, scene, range) {
  const { camera, lattice, map, replay } = scene;
  const size = camera.scale;
  const [rings, arrows] = [new Path2D(), new Path2D()];
  context.font = font(Math.min(size * 0.5, 14));
  eachCell(scene, range, (cell, center) => {
    const cost = map.cost(cell);
    if (cost === wall) return;
    const entry = replay ? replay.entry[cell] : none;
    const open = entry !== none && !replay?.isClosed(entry);
    context.fillStyle = color(open ? "open-ink" : "cell-ink");
    if (open) lattice.trace(rings, center, size - Math.max(3, size / 9));
    if (replay && entry !== none && size >= from.numbers) {
      drawNumbers(context, center, size, replay.numbers(entry));
    } else if (cost !== 1 && size >= from.costs) {
      context.fillText(brief(cost), center.x, center.y + 0.5, size - 4);
    } else if (replay && entry > 0 && size >= from.arrows) {
      const parent = lattice.center(map.pointOf(replay.cell[replay.parent[entry]]));
      addArrow(arrows, center, camera.toScreen(parent), size * 0.17);
    }
  });
  context.lineWidth = 1.25;
  context.strokeStyle = color("open-ring");
  context.stroke(rings);
  context.strokeStyle = color("arrow");
  context.stroke(arrows);
}

/** @param {number} value */
const brief = (value) => String(value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

/**
 * Writes f, and g and h under it.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} center
 * @param {number} size
 * @param {{g: number, h: number, f: number}} numbers
 */
function drawNumbers(context, { x, y }, size, { g, h, f }) {
  context.save();
  context.font = font(size * 0.24, 650);
  context.fillText(brief(f), x, y - size * 0.17, size * 0.8);
  context.font = font(size * 0.145);
  context.fillText(`g ${brief(g)}  h ${brief(h)}`, x, y + size * 0.2, size * 0.8);
  context.restore();
}

/**
 * Adds an arrow at a cell that points to its parent.
 * @param {Path2D} path
 * @param {Point} at
 * @param {Point} parent
 * @param {number} length of half the arrow
 */
function addArrow(path, { x, y }, parent, length) {
  const scale = length / Math.hypot(parent.x - x, parent.y - y);
  const [dx, dy] = [(parent.x - x) * scale, (parent.y - y) * scale];
  path.moveTo(x - dx, y - dy);
  path.lineTo(x + dx, y + dy);
  path.moveTo(x + 0.3 * dx - 0.6 * dy, y + 0.3 * dy + 0.6 * dx);
  path.lineTo(x + dx, y + dy);
  path.lineTo(x + 0.3 * dx + 0.6 * dy, y + 0.3 * dy - 0.6 * dx);
}
