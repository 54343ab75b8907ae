// What the panes share: the map, how its cells lie, the camera and the cursor.

import { Camera } from "../lib/camera.js";
import { Lattice } from "./lattice.js";
import { GridMap } from "./map.js";

/** @import { Point } from "../lib/camera.js" */

const largestCell = 120;

export class Board {
  camera = new Camera(largestCell);
  map = new GridMap(1, 1);
  lattice = new Lattice(this.map, "");
  /** @type {Point | undefined} the cell under the pointer, or that the arrow keys have reached */
  cursor;

  /**
   * @param {GridMap} map
   * @param {string} moves
   */
  arrange(map, moves) {
    const lattice = new Lattice(map, moves);
    const reshaped = map !== this.map || lattice.hex !== this.lattice.hex;
    this.map = map;
    this.lattice = lattice;
    this.cursor = undefined;
    if (reshaped) this.camera.fit(lattice.bounds);
  }
}
