// Which part of a flat world a canvas shows. Canvases of one size may share a camera.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Pixels left clear around a fitted world. */
const margin = 12;

/** It sends "change" when it moves. */
export class Camera extends EventTarget {
  center = { x: 0, y: 0 };
  /** Pixels to a unit of the world. */
  scale = 1;
  width = 1;
  height = 1;
  /** @type {Box} */
  #world = { left: 0, top: 0, right: 1, bottom: 1 };
  #greatestScale;
  /** Until the user moves it, the camera keeps the whole world in view. */
  #fitted = true;

  /** @param {number} greatestScale */
  constructor(greatestScale) {
    super();
    this.#greatestScale = greatestScale;
  }

  /** @param {Box} [world] */
  fit(world = this.#world) {
    this.#world = world;
    this.#place({ x: (world.left + world.right) / 2, y: (world.top + world.bottom) / 2 }, this.#fittingScale());
    this.#fitted = true;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    if (this.#fitted) this.fit();
  }

  /**
   * Drags the world by so many pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#place({ x: this.center.x - dx / this.scale, y: this.center.y - dy / this.scale }, this.scale);
  }

  /**
   * @param {number} factor
   * @param {Point} [pivot] is the point of the world that stays in place
   */
  zoom(factor, pivot = this.center) {
    const scale = clamp(this.scale * factor, this.#fittingScale() / 2, this.#greatestScale);
    const kept = this.scale / scale;
    const { x, y } = this.center;
    this.#place({ x: pivot.x + (x - pivot.x) * kept, y: pivot.y + (y - pivot.y) * kept }, scale);
  }

  /**
   * Pans no further than it takes to show a point.
   * @param {Point} point
   */
  reveal(point) {
    const { x, y } = this.toScreen(point);
    const dx = clamp(x, margin, this.width - margin) - x;
    const dy = clamp(y, margin, this.height - margin) - y;
    if (dx || dy) this.pan(dx, dy);
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: (x - this.center.x) * this.scale + this.width / 2,
      y: (y - this.center.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} point */
  toWorld({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.center.x,
      y: (y - this.height / 2) / this.scale + this.center.y,
    };
  }

  /**
   * @param {number} [beyond] pixels past each edge
   * @returns {Box}
   */
  visible(beyond = 0) {
    const from = this.toWorld({ x: -beyond, y: -beyond });
    const to = this.toWorld({ x: this.width + beyond, y: this.height + beyond });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  #fittingScale() {
    const { left, top, right, bottom } = this.#world;
    const room = (/** @type {number} */ side) => Math.max(side - 2 * margin, 1);
    return Math.min(room(this.width) / (right - left), room(this.height) / (bottom - top), this.#greatestScale);
  }

  /**
   * @param {Point} center
   * @param {number} scale
   */
  #place({ x, y }, scale) {
    const { left, top, right, bottom } = this.#world;
    this.center = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.scale = scale;
    this.#fitted = false;
    this.dispatchEvent(new Event("change"));
  }
}
