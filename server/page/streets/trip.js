// What the user has put on the map: two ends, and areas to avoid.

import { distance } from "../lib/camera.js";
import { unproject } from "./mercator.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Drag } from "../lib/gestures.js" */

/** Points are in the camera's world. */
export class Trip {
  /** @type {Point | undefined} */
  start;
  /** @type {Point | undefined} */
  goal;
  /** @type {Point[][]} */
  areas = [];
  /** @type {Point[]} the corners of an area that is not closed yet */
  draft = [];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The fields of a request, once there are two ends. */
  get request() {
    if (!this.start || !this.goal) return undefined;
    const coordinates = this.areas.map((area) => [[...area, area[0]].map(unproject)]);
    const avoid = coordinates.length > 0 ? { type: "MultiPolygon", coordinates } : undefined;
    return { from: unproject(this.start), to: unproject(this.goal), avoid };
  }

  clear() {
    Object.assign(this, { start: undefined, goal: undefined, areas: [], draft: [] });
    this.#changed();
  }

  /**
   * @param {Point | undefined} at
   * @param {"start" | "goal"} [end] is by default the start, and after that the goal
   */
  place(at, end = this.start ? "goal" : "start") {
    this[end] = at;
    this.#changed();
  }

  /**
   * @param {Point} at
   * @param {number} reach
   * @returns {Drag | undefined} nothing unless an end is within reach
   */
  carry(at, reach) {
    const end = /** @type {const} */ (["goal", "start"]).find((end) => this[end] && distance(this[end], at) <= reach);
    const before = end && this[end];
    return end && { move: (to) => this.place(to, end), cancel: () => this.place(before, end) };
  }

  /**
   * Draws around an area. A press that goes nowhere marks a corner instead.
   * @param {Point} at
   * @param {number} reach
   * @returns {Drag}
   */
  lasso(at, reach) {
    const before = this.draft;
    const stroke = [at];
    return {
      move: (to) =>
        distance(to, stroke[stroke.length - 1]) > reach && stroke.push(to) && this.#sketch([...before, ...stroke]),
      end: () => (stroke.length > 1 ? this.close() : this.corner(at, reach)),
      cancel: () => this.#sketch(before),
    };
  }

  /**
   * Adds a corner to the draft, or closes the draft at its first.
   * @param {Point} at
   * @param {number} reach
   */
  corner(at, reach) {
    if (this.draft.length > 2 && distance(at, this.draft[0]) <= reach) this.close();
    else this.#sketch([...this.draft, at]);
  }

  close() {
    if (this.draft.length > 2) this.areas.push(this.draft);
    this.#sketch([]);
  }

  undoArea() {
    if (this.draft.length === 0) this.areas.pop();
    this.#sketch([]);
  }

  /** @param {Point[]} draft */
  #sketch(draft) {
    this.draft = draft;
    this.#changed();
  }
}
