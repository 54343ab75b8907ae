// Keeps the streets under the camera. While it moves, the last sheet is only
// shifted and stretched, over one of the whole extract; when it rests, a new one is fetched.

import { keepUp } from "../lib/latest.js";
import { onThemeChange } from "../lib/theme.js";
import { drawNames } from "./names.js";
import { fetchSheet } from "./sheet.js";

/** @import { Box, Camera, Point } from "../lib/camera.js" */
/** @import { Sheet } from "./sheet.js" */

const restMillis = 120;
/** Pixels drawn past each edge of the view, for panning into. */
const spare = 160;
const overviewPixels = 1200;

export class Basemap {
  #camera;
  #refresh;
  /** @type {{name: string, profile: string, box: Box} | undefined} */
  #network;
  /** @type {Sheet | undefined} */
  #overview;
  /** @type {Sheet | undefined} */
  #detail;

  /**
   * @param {HTMLElement} viewport is marked busy while streets are on their way
   * @param {Camera} camera
   * @param {() => void} redraw
   */
  constructor(viewport, camera, redraw) {
    this.#camera = camera;
    this.#refresh = keepUp(viewport, () => this.#fetch(redraw));
    let timer = 0;
    camera.addEventListener("change", () => {
      clearTimeout(timer);
      timer = window.setTimeout(this.#refresh, restMillis);
      viewport.ariaBusy = "true";
    });
    onThemeChange(() => this.#network && this.show({ ...this.#network }));
  }

  /** @param {{name: string, profile: string, box: Box}} network */
  show(network) {
    if (network.name !== this.#network?.name) this.#detail = undefined;
    this.#network = network;
    this.#overview = undefined;
    this.#refresh();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Point[]} route is kept clear of names
   */
  draw(context, route) {
    const camera = this.#camera;
    for (const { box, image } of [this.#overview ?? [], this.#detail ?? []].flat()) {
      const { x, y } = camera.toScreen({ x: box.left, y: box.top });
      context.drawImage(image, x, y, (box.right - box.left) * camera.scale, (box.bottom - box.top) * camera.scale);
    }
    // From far above their sheet, names would overlap.
    if (!this.#detail || camera.scale < 0.7 * this.#detail.scale) return;
    const { box, scale, labels } = this.#detail;
    const onScreen = labels.map(({ middle: { x, y }, ...label }) => ({
      ...label,
      middle: camera.toScreen({ x: box.left + x / scale, y: box.top + y / scale }),
    }));
    drawNames(
      context,
      onScreen,
      route.map((point) => camera.toScreen(point)),
    );
  }

  /** @param {() => void} redraw */
  async #fetch(redraw) {
    const network = this.#network;
    if (!network) return;
    const detail = await fetchSheet(network, this.#camera.visible(spare), this.#camera.scale);
    if (network !== this.#network) return;
    this.#detail = detail;
    redraw();
    if (this.#overview) return;
    const { box } = network;
    const overview = await fetchSheet(
      network,
      box,
      overviewPixels / Math.max(box.right - box.left, box.bottom - box.top),
    );
    if (network === this.#network) this.#overview = overview;
  }
}
