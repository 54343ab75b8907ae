// A canvas that stays sharp at any size, and is drawn at most once a frame.

import { contextOf } from "./dom.js";
import { onThemeChange } from "./theme.js";

/** @import { Camera } from "./camera.js" */

export class Surface {
  #canvas;
  #camera;
  #draw;
  #pending = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {(context: CanvasRenderingContext2D) => void} draw works in CSS pixels
   */
  constructor(canvas, camera, draw) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#draw = draw;
    camera.addEventListener("change", () => this.redraw());
    onThemeChange(() => this.redraw());
    new ResizeObserver(() => {
      if (canvas.clientWidth > 0) camera.resize(canvas.clientWidth, canvas.clientHeight);
      this.#render();
    }).observe(canvas);
  }

  redraw() {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame(() => {
      this.#pending = false;
      this.#render();
    });
  }

  #render() {
    const canvas = this.#canvas;
    if (canvas.clientWidth === 0) return;
    const context = prepare(canvas, this.#camera.width, this.#camera.height);
    this.#draw(context);
  }
}

/**
 * Returns the context of a cleared canvas that has so many CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function prepare(canvas, width, height) {
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = contextOf(canvas);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineJoin = context.lineCap = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  return context;
}
