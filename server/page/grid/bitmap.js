// A map and its search as an image with one pixel to a cell. Only the cells
// that change are coloured again, so a frame costs the same on any size of map.

import { contextOf, html } from "../lib/dom.js";
import { channels, mix } from "../lib/theme.js";
import { wall } from "./map.js";
import { none } from "./replay.js";

/** @import { RGB } from "../lib/theme.js" */
/** @import { GridMap } from "./map.js" */
/** @import { Replay } from "./replay.js" */

// A colour is looked up by the cell's shade of ground, and by its look: unseen,
// open, or closed in one of the bands of g, which show as contours.
const shades = 16;
const wallShade = shades;
const bands = 14;
const [unseen, open, firstBand] = [0, 1, 2];
const looks = firstBand + bands;

/** The cost, in cheapest cells, that has the darkest shade unless the map has a dearer one. */
const usualRange = 9;

function tabulateColors() {
  const bytes = new Uint8ClampedArray((shades + 1) * looks * 4);
  const tints = ["closed-near", "closed-midway", "closed-far"].map(channels);
  for (let shade = 0; shade <= shades; shade++) {
    const roughness = shade / (shades - 1);
    const ground = mix(channels("floor"), channels("rough"), roughness);
    /** @type {RGB[]} */
    const colors = [ground, channels("open")];
    for (let band = 0; band < bands; band++) {
      const along = (2 * band) / bands;
      const tint = mix(tints[Math.floor(along)], tints[Math.floor(along) + 1], along % 1);
      colors.push(mix(tint, channels("closed-rough"), roughness * 0.75));
    }
    if (shade === wallShade) colors.fill(channels("wall"));
    colors.forEach((rgb, look) => bytes.set([...rgb, 255], (shade * looks + look) * 4));
  }
  return new Uint32Array(bytes.buffer);
}

export class Bitmap {
  #canvas = html("canvas");
  #image;
  #pixels;
  #colors = new Uint32Array();
  /** Where each kind of cell has its colours. */
  #rows = new Int32Array();
  /** @type {Replay | undefined} */
  #replay;
  #bandsPerG = 0;
  // The cells from first to last hold all that the canvas lacks.
  #first = 0;
  #last = 0;

  /** @param {GridMap} map */
  constructor(map) {
    this.map = map;
    Object.assign(this.#canvas, { width: map.width, height: map.height });
    this.#image = new ImageData(map.width, map.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.paintAll(undefined);
  }

  /** @param {Replay | undefined} replay */
  paintAll(replay) {
    this.#replay = replay;
    this.#bandsPerG = replay?.greatestG ? (bands - 0.001) / replay.greatestG : 0;
    this.#colors = tabulateColors();
    this.#shadeGround();
    for (let cell = 0; cell < this.#pixels.length; cell++) this.#pixels[cell] = this.#colorOf(cell);
    for (const cell of replay?.explored ?? []) {
      this.#pixels[cell] = this.#colors[this.#rows[this.map.cells[cell]] + looks - 1];
    }
    [this.#first, this.#last] = [0, this.#pixels.length - 1];
  }

  /** @param {number} cell */
  paint(cell) {
    if (this.#rows.length < this.map.costs.length) return this.paintAll(this.#replay);
    this.#pixels[cell] = this.#colorOf(cell);
    if (cell < this.#first) this.#first = cell;
    if (cell > this.#last) this.#last = cell;
  }

  /** Returns the image, up to date. */
  canvas() {
    const { width } = this.map;
    const [top, bottom] = [Math.floor(this.#first / width), Math.floor(this.#last / width)];
    if (top <= bottom) contextOf(this.#canvas).putImageData(this.#image, 0, 0, 0, top, width, bottom - top + 1);
    [this.#first, this.#last] = [this.#pixels.length, 0];
    return this.#canvas;
  }

  /** @param {number} cell */
  cssColor(cell) {
    const [r, g, b] = this.#image.data.subarray(cell * 4, cell * 4 + 3);
    return `rgb(${r} ${g} ${b})`;
  }

  #shadeGround() {
    const floors = this.map.costs.filter((cost) => cost !== wall);
    const cheapest = floors.reduce((a, b) => Math.min(a, b), Infinity);
    const range = floors.reduce((a, b) => Math.max(a, b / cheapest), usualRange);
    const shadeOf = (/** @type {number} */ cost) =>
      Math.ceil(((shades - 1) * Math.log(cost / cheapest)) / Math.log(range) - 1e-9);
    this.#rows = Int32Array.from(this.map.costs, (cost) => looks * (cost === wall ? wallShade : shadeOf(cost)));
  }

  /** @param {number} cell */
  #colorOf(cell) {
    const replay = this.#replay;
    const entry = replay ? replay.entry[cell] : none;
    let look = unseen;
    if (replay && entry !== none) {
      look = replay.isClosed(entry) ? firstBand + ((replay.g[entry] * this.#bandsPerG) | 0) : open;
    }
    return this.#colors[this.#rows[this.map.cells[cell]] + look];
  }
}
