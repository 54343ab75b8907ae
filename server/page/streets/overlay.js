// Draws what lies over the streets: areas, the route, its ends and the scale.

import { formatMeters } from "../lib/format.js";
import { drawEnd, drawLine, outline } from "../lib/marks.js";
import { color } from "../lib/theme.js";
import { groundMeters } from "./mercator.js";

/** @import { Camera, Point } from "../lib/camera.js" */
/** @import { Trip } from "./trip.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Trip} trip
 * @param {Point[]} route
 * @param {Point[]} stretch of the route, to pick out
 */
export function drawOverlay(context, camera, trip, route, stretch) {
  const onScreen = (/** @type {Point[]} */ points) => points.map((point) => camera.toScreen(point));
  for (const area of [...trip.areas, trip.draft]) drawArea(context, onScreen(area), area !== trip.draft);
  if (trip.start && trip.goal && route.length > 0) {
    // Dots join each end to the street that stands for it.
    context.setLineDash([0.1, 7]);
    drawLine(context, onScreen([trip.start, route[0]]), "ink", 3);
    drawLine(context, onScreen([trip.goal, route[route.length - 1]]), "ink", 3);
    context.setLineDash([]);
    drawLine(context, onScreen(route), "path", 5);
    drawLine(context, onScreen(stretch), "accent", 9);
  }
  if (trip.start) drawEnd(context, "start", camera.toScreen(trip.start), 11);
  if (trip.goal) drawEnd(context, "goal", camera.toScreen(trip.goal), 11);
}

/** @type {(context: CanvasRenderingContext2D, corners: Point[], closed: boolean) => void} */
function drawArea(context, corners, closed) {
  if (corners.length === 0) return;
  context.save();
  context.fillStyle = context.strokeStyle = color("avoid");
  if (!closed) context.fillRect(corners[0].x - 5, corners[0].y - 5, 10, 10);
  outline(context, corners);
  if (closed) context.closePath();
  context.lineWidth = 2;
  context.setLineDash([6, 5]);
  context.stroke();
  context.globalAlpha = 0.2;
  context.fill("evenodd");
  context.restore();
}

/**
 * @param {HTMLElement} bar
 * @param {Camera} camera
 */
export function showScale(bar, camera) {
  const metersPerPixel = groundMeters(camera.center) / camera.scale;
  const most = 130 * metersPerPixel;
  const power = 10 ** Math.floor(Math.log10(most));
  const meters = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
  bar.textContent = formatMeters(meters);
  bar.style.width = `${meters / metersPerPixel}px`;
}
