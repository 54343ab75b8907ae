// Where cells lie in the camera's world. The centres of two cells that share a side are 1 apart.

import { clamp, distance } from "../lib/camera.js";

/** @import { Box, Point } from "../lib/camera.js" */
/** @import { GridMap } from "./map.js" */

export class Lattice {
  /**
   * @param {GridMap} map
   * @param {string} moves
   */
  constructor({ width, height }, moves) {
    this.width = width;
    this.height = height;
    this.hex = moves.startsWith("hex");
    /** Whether it is columns that are shifted by half a cell, not rows. */
    this.columns = moves.endsWith("columns");
    this.shiftedParity = moves.includes("even") ? 0 : 1;
    const close = this.hex ? Math.sqrt(3) / 2 : 1;
    /** The distance between columns, and between rows. */
    this.pitch = this.columns ? { x: close, y: 1 } : { x: 1, y: close };
  }

  /** @returns {Box} */
  get bounds() {
    const spare = this.hex ? 0.5 : 0;
    const [right, bottom] = [this.width * this.pitch.x + spare, this.height * this.pitch.y + spare];
    return { left: -spare / 2, top: -spare / 2, right, bottom };
  }

  /** @param {Point} cell */
  center({ x, y }) {
    const shift = this.hex && ((this.columns ? x : y) & 1) === this.shiftedParity ? 0.5 : 0;
    return {
      x: (x + 0.5) * this.pitch.x + (this.columns ? 0 : shift),
      y: (y + 0.5) * this.pitch.y + (this.columns ? shift : 0),
    };
  }

  /**
   * Returns the cell under a point, which may be off the map.
   * @param {Point} point
   */
  cellUnder(point) {
    const guess = { x: Math.floor(point.x / this.pitch.x), y: Math.floor(point.y / this.pitch.y) };
    if (!this.hex) return guess;
    const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: guess.x + dx, y: guess.y + dy })));
    return near.reduce((a, b) => (distance(this.center(a), point) <= distance(this.center(b), point) ? a : b));
  }

  /**
   * Returns the nearest cell that is on the map.
   * @param {Point} cell
   */
  confine({ x, y }) {
    return { x: clamp(x, 0, this.width - 1), y: clamp(y, 0, this.height - 1) };
  }

  /**
   * Returns the cells that may show in a box. Right and bottom are one past the last.
   * @param {Box} box
   * @returns {Box}
   */
  cellsIn({ left, top, right, bottom }) {
    return {
      left: clamp(Math.floor(left / this.pitch.x) - 1, 0, this.width),
      top: clamp(Math.floor(top / this.pitch.y) - 1, 0, this.height),
      right: clamp(Math.ceil(right / this.pitch.x) + 1, 0, this.width),
      bottom: clamp(Math.ceil(bottom / this.pitch.y) + 1, 0, this.height),
    };
  }

  /**
   * Adds the shape of a cell to a path.
   * @param {CanvasPath} path
   * @param {Point} center on the screen
   * @param {number} size from side to side
   */
  trace(path, { x, y }, size) {
    if (!this.hex) return path.roundRect(x - size / 2, y - size / 2, size, size, size / 6);
    const radius = size / Math.sqrt(3);
    for (let corner = 0; corner <= 6; corner++) {
      const angle = ((corner + (this.columns ? 0 : 0.5)) * Math.PI) / 3;
      path[corner ? "lineTo" : "moveTo"](x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
}
