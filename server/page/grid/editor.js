// Drawing on the map and moving its ends, with a way back.

import { distance } from "../lib/camera.js";
import { chosen, find } from "../lib/dom.js";
import { wall } from "./map.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Drag } from "../lib/gestures.js" */
/** @import { Board } from "./board.js" */

/**
 * How things were before an edit.
 * @typedef {{start: Point, goal: Point, cells: Map<number, number>}} Edit
 */

const ends = /** @type {const} */ (["start", "goal"]);
/** However far the map is zoomed out, the brush is about so many pixels wide. */
const thinnestBrush = 6;
const mostEdits = 100;

export class Editor {
  #board;
  #changed;
  /** @type {Edit[]} */
  #edits = [];

  /**
   * @param {Board} board
   * @param {(cells: number[]) => void} changed is told of every edit, and the cells that it changed
   */
  constructor(board, changed) {
    this.#board = board;
    this.#changed = changed;
  }

  forget() {
    this.#edits = [];
  }

  /** Takes back the last edit that changed anything. */
  undo() {
    const { start, goal } = this.#board.map;
    const idle = (/** @type {Edit} */ edit) => edit.cells.size === 0 && edit.start === start && edit.goal === goal;
    this.#edits = this.#edits.slice(0, this.#edits.findLastIndex((edit) => !idle(edit)) + 1);
    this.#revert();
  }

  #revert() {
    const edit = this.#edits.pop();
    if (!edit) return;
    const { map } = this.#board;
    Object.assign(map, { start: edit.start, goal: edit.goal });
    for (const [cell, kind] of edit.cells) map.cells[cell] = kind;
    this.#changed([...edit.cells.keys()]);
  }

  clear() {
    const { map } = this.#board;
    const edit = this.#begin();
    const floor = map.kindOf(1);
    map.cells.forEach((kind, cell) => kind !== floor && edit.cells.set(cell, kind));
    map.cells.fill(floor);
    this.#changed([...edit.cells.keys()]);
  }

  /**
   * Returns the end that a pointer has hold of.
   * @param {Point} at
   * @param {number} reach
   */
  endAt(at, reach) {
    const { map, lattice } = this.#board;
    const away = (/** @type {"start" | "goal"} */ end) => distance(lattice.center(map[end]), at);
    const nearer = away("start") < away("goal") ? "start" : "goal";
    return away(nearer) <= Math.max(reach, 0.5) ? nearer : undefined;
  }

  /**
   * Begins to use a tool.
   * @param {Point} at in the camera's world
   * @param {string} [tool]
   * @returns {Drag | undefined}
   */
  use(at, tool = chosen("grid-tool")) {
    const { map, lattice } = this.#board;
    if (tool === "pan" || !map.contains(lattice.cellUnder(at))) return undefined;
    const move = tool === "start" || tool === "goal" ? this.#carry(tool) : this.#brush(at, this.#costOf(tool, at));
    move(at);
    return { move, cancel: () => this.#revert() };
  }

  /**
   * @param {string} tool
   * @param {Point} at
   */
  #costOf(tool, at) {
    const { map, lattice } = this.#board;
    const cost = { wall, rough: Number(find("#grid-cost", HTMLSelectElement).value) }[tool] ?? 1;
    // A stroke that begins on what it would draw rubs it out.
    return map.cost(map.cellAt(lattice.cellUnder(at))) === cost ? 1 : cost;
  }

  /** @param {"start" | "goal"} end */
  #carry(end) {
    const { map, lattice } = this.#board;
    this.#begin();
    return (/** @type {Point} */ to) => {
      const cell = lattice.confine(lattice.cellUnder(to));
      if (map.cost(map.cellAt(cell)) === wall || distance(cell, map[end]) === 0) return;
      map[end] = cell;
      this.#changed([]);
    };
  }

  /**
   * @param {Point} from
   * @param {number} cost
   */
  #brush(from, cost) {
    const { map, lattice, camera } = this.#board;
    const edit = this.#begin();
    const kind = map.kindOf(cost);
    const radius = Math.floor(thinnestBrush / camera.scale / 2);
    const spared = cost === wall ? ends.map((end) => map.cellAt(map[end])) : [];
    return (/** @type {Point} */ to) => {
      const changed = [];
      for (const point of sweep(from, to, radius, (at) => lattice.cellUnder(at))) {
        const cell = map.cellAt(point);
        if (!map.contains(point) || map.cells[cell] === kind || spared.includes(cell)) continue;
        edit.cells.set(cell, map.cells[cell]);
        map.cells[cell] = kind;
        changed.push(cell);
      }
      from = to;
      if (changed.length > 0) this.#changed(changed);
    };
  }

  /** @returns {Edit} */
  #begin() {
    const { start, goal } = this.#board.map;
    const edit = { start, goal, cells: new Map() };
    if (this.#edits.push(edit) > mostEdits) this.#edits.shift();
    return edit;
  }
}

/**
 * Yields the cells that a round brush passes over, some more than once.
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius in cells; 0 is one cell
 * @param {(at: Point) => Point} cellUnder
 */
function* sweep(from, to, radius, cellUnder) {
  const dabs = Math.ceil(distance(from, to) / Math.max(radius / 2, 0.3)) || 1;
  for (let i = 1; i <= dabs; i++) {
    const { x, y } = cellUnder({ x: from.x + ((to.x - from.x) * i) / dabs, y: from.y + ((to.y - from.y) * i) / dabs });
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) if (Math.hypot(dx, dy) <= radius + 0.4) yield { x: x + dx, y: y + dy };
    }
  }
}
