// The junctions that a traced search came to, and when.

import { clamp } from "../lib/camera.js";
import { formatCount } from "../lib/format.js";
import { channels, color, mix } from "../lib/theme.js";
import { project } from "./mercator.js";

/** @import { Camera, Point } from "../lib/camera.js" */
/** @import { Place } from "./mercator.js" */

/** @typedef {{event: string, state: Place}} Event */

/** Closed junctions are drawn in so many shades, by how late they were closed. */
const shades = 12;

export class Exploration {
  /** @type {{at: Point, opened: number, closed: number}[]} with the steps at which that first happened */
  #junctions;

  /** @param {{trace: Event[], expanded: number}} answer */
  constructor({ trace, expanded }) {
    /** How many steps the search took. Each expands one direction of a street. */
    this.length = expanded;
    const junctions = new Map();
    let step = 0;
    for (const { event, state } of trace) {
      const key = state.join();
      if (!junctions.has(key)) junctions.set(key, { at: project(...state), opened: step, closed: Infinity });
      if (event === "expand") junctions.get(key).closed = Math.min(junctions.get(key).closed, ++step);
    }
    this.#junctions = [...junctions.values()];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {number} step
   */
  draw(context, camera, step) {
    const radius = clamp(camera.scale * 14, 1.5, 5.5);
    const { left, top, right, bottom } = camera.visible(radius);
    const paths = Array.from({ length: shades + 1 }, () => new Path2D());
    for (const { at, opened, closed } of this.#junctions) {
      if (opened > step || at.x < left || at.x > right || at.y < top || at.y > bottom) continue;
      const { x, y } = camera.toScreen(at);
      const isOpen = closed > step;
      const path = paths[isOpen ? shades : Math.floor((shades * (closed - 1)) / this.length)];
      const size = isOpen ? radius + 1 : radius;
      path.roundRect(x - size, y - size, 2 * size, 2 * size, isOpen || radius < 2 ? 0 : size);
    }
    for (const [shade, path] of paths.slice(0, shades).entries()) {
      context.fillStyle = `rgb(${mix(channels("reached-near"), channels("reached-far"), shade / (shades - 1))})`;
      context.fill(path);
    }
    Object.assign(context, { fillStyle: color("open"), strokeStyle: color("open-ring"), lineWidth: 1 });
    context.fill(paths[shades]);
    context.stroke(paths[shades]);
  }

  /** @param {number} step */
  tell(step) {
    const open = this.#junctions.filter(({ opened, closed }) => opened <= step && step < closed).length;
    return `${formatCount(step)} streets expanded. Yellow squares mark the ${formatCount(open)} junctions that are open.`;
  }
}
