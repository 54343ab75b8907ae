// What grids and streets draw alike. No mark relies on its hue: the start is a
// disc, the goal a diamond, and a line has a halo.

import { color, font } from "./theme.js";

/** @import { Point } from "./camera.js" */

/**
 * Begins a path through points on the screen, leaving out those that would not show.
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 */
export function outline(context, points) {
  context.beginPath();
  let last = { x: Infinity, y: Infinity };
  for (const point of points) {
    if (Math.abs(point.x - last.x) + Math.abs(point.y - last.y) < 2 && point !== points.at(-1)) continue;
    context.lineTo(point.x, point.y);
    last = point;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 * @param {string} colorName
 * @param {number} width
 */
export function drawLine(context, points, colorName, width) {
  outline(context, points);
  context.strokeStyle = color("halo");
  context.lineWidth = width + 3;
  context.stroke();
  context.strokeStyle = color(colorName);
  context.lineWidth = width;
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {"start" | "goal"} end
 * @param {Point} at
 * @param {number} radius
 */
export function drawEnd(context, end, { x, y }, radius) {
  context.beginPath();
  if (end === "start") context.arc(x, y, radius, 0, 2 * Math.PI);
  else for (const side of [0, 1, 2, 3]) context.lineTo(...polar(x, y, radius * 1.3, (side * Math.PI) / 2));
  context.closePath();
  context.strokeStyle = color("halo");
  context.lineWidth = 4;
  context.stroke();
  context.fillStyle = color(end);
  context.fill();
  context.fillStyle = color("halo");
  context.font = font(radius * 1.15, 700);
  context.fillText(end === "start" ? "S" : "G", x, y + radius * 0.06);
}

/**
 * Returns the point at a distance and an angle from another.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} angle
 * @returns {[number, number]}
 */
export const polar = (x, y, radius, angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
