// A grid as the page holds it, and its form in a packet; see page_map.go.

import { pack } from "../lib/packet.js";

/** @import { Point } from "../lib/camera.js" */

export const wall = 0;

export class GridMap {
  /** The costs that occur. Each cell is an index into them. */
  costs = [1, wall];
  start = { x: 0, y: 0 };
  goal = { x: 0, y: 0 };
  /** Where the top-left cell lies in the coordinates of the map's file. */
  origin = { x: 0, y: 0 };
  /** The moves that the file prescribes, if any. */
  moves = "";

  /**
   * Makes a map of open floor.
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.cells = new Uint32Array(width * height);
  }

  /** @param {{header: any, arrays: ArrayBuffer[]}} packet */
  static unpack({ header, arrays }) {
    const map = new GridMap(header.width, header.height);
    const point = (/** @type {number[]} */ [x, y]) => ({ x, y });
    map.costs = header.costs;
    map.cells.set(map.#narrow ? new Uint8Array(arrays[0]) : new Uint32Array(arrays[0]));
    map.start = point(header.from);
    map.goal = point(header.to);
    map.origin = point(header.origin);
    map.moves = header.moves ?? "";
    return map;
  }

  /** @param {object} options of a search, to send along */
  pack(options) {
    const { width, height, costs, start, goal } = this;
    const header = { width, height, costs, from: [start.x, start.y], to: [goal.x, goal.y], ...options };
    return pack(header, this.#narrow ? new Uint8Array(this.cells) : this.cells);
  }

  /** Whether a cell travels as one byte. */
  get #narrow() {
    return this.costs.length <= 256;
  }

  /** @param {Point} point */
  contains({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Point} point */
  cellAt({ x, y }) {
    return y * this.width + x;
  }

  /** @param {number} cell */
  pointOf(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** @param {Point} point */
  nameOf({ x, y }) {
    return `(${x + this.origin.x}, ${y + this.origin.y})`;
  }

  /** @param {number} cell */
  cost(cell) {
    return this.costs[this.cells[cell]];
  }

  /**
   * Returns what a cell of this cost holds.
   * @param {number} cost
   */
  kindOf(cost) {
    const kind = this.costs.indexOf(cost);
    return kind >= 0 ? kind : this.costs.push(cost) - 1;
  }
}
