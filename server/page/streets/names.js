// Writes the names of streets along them, where there is room.

import { distance } from "../lib/camera.js";
import { outline, polar } from "../lib/marks.js";
import { color, font } from "../lib/theme.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Street } from "./sheet.js" */

const size = 11;
/** The least pixels between two of one name, and the least of a straight stretch that can carry one. */
const [spacing, shortest] = [320, 50];

/** @typedef {{name: string, middle: Point, angle: number, width: number}} Label */

/**
 * @param {CanvasRenderingContext2D} context measures the names
 * @param {Street[]} streets
 */
export function placeNames(context, streets) {
  /** @type {Label[]} */
  const labels = [];
  const stretches = streets.filter(({ name }) => name).map(({ name, points }) => ({ name, ...straightest(points) }));
  /** @type {Map<string, Point[]>} */
  const written = new Map();
  /** The squares, a letter high, that names have taken. */
  const taken = new Set();
  context.font = font(size);

  for (const { name, from, to, length } of stretches
    .filter(({ length }) => length >= shortest)
    .sort((a, b) => b.length - a.length)) {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const others = written.get(name) ?? [];
    if (others.some((other) => distance(other, middle) < spacing)) continue;
    const { width } = context.measureText(name);
    const angle = Math.atan((to.y - from.y) / (to.x - from.x));
    const squares = squaresUnder(middle, angle, width);
    if (width > 1.3 * length || squares.some((square) => taken.has(square))) continue;
    for (const square of squares) taken.add(square);
    written.set(name, [...others, middle]);
    labels.push({ name, middle, angle, width });
  }
  return labels;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Label[]} labels
 * @param {Point[]} route
 */
export function drawNames(context, labels, route) {
  outline(context, route);
  context.lineWidth = 1.5 * size;
  const clear = labels.filter(({ middle, angle, width }) =>
    [-0.5, -0.33, -0.17, 0, 0.17, 0.33, 0.5].every((share) => {
      const [x, y] = polar(middle.x, middle.y, share * width, angle);
      return !context.isPointInStroke(x * devicePixelRatio, y * devicePixelRatio);
    }),
  );
  Object.assign(context, { font: font(size), fillStyle: color("muted"), strokeStyle: color("land"), lineWidth: 3 });
  for (const { name, middle, angle } of clear) {
    context.save();
    context.translate(middle.x, middle.y);
    context.rotate(angle);
    context.strokeText(name, 0, 0);
    context.fillText(name, 0, 0);
    context.restore();
  }
}

/**
 * Returns the longest stretch of a line that is nearly straight.
 * @param {Point[]} points
 */
function straightest(points) {
  let best = { from: points[0], to: points[0], length: 0 };
  for (let first = 0, last = 1, along = 0; last < points.length; last++) {
    along += distance(points[last - 1], points[last]);
    while (first < last - 1 && along - distance(points[first], points[last]) > 0.5)
      along -= distance(points[first], points[++first]);
    if (along > best.length) best = { from: points[first], to: points[last], length: along };
  }
  return best;
}

/** @type {(middle: Point, angle: number, width: number) => string[]} */
function squaresUnder({ x, y }, angle, width) {
  const squares = [];
  for (let along = -width / 2 - size; along <= width / 2 + size; along += size / 2) {
    for (const across of [-size / 2, size / 2]) {
      const [dx, dy] = [
        along * Math.cos(angle) - across * Math.sin(angle),
        along * Math.sin(angle) + across * Math.cos(angle),
      ];
      squares.push(`${Math.floor((x + dx) / size)},${Math.floor((y + dy) / size)}`);
    }
  }
  return squares;
}
