// Saves a map as a file that the command reads.

import { html } from "../lib/dom.js";

/** @import { GridMap } from "./map.js" */

/** The symbols of a text grid, by cost. */
const symbols = "#.23456789";

/**
 * Writes a text grid or, if that has no symbol for some cost, a matrix of costs.
 * @param {GridMap} map
 */
export function download(map) {
  const isText = map.costs.every((cost) => symbols[cost]);
  const cells = Array.from(map.cells, (kind) => (isText ? symbols[map.costs[kind]] : String(map.costs[kind])));
  for (const [symbol, end] of Object.entries(isText ? { S: map.start, G: map.goal } : {})) {
    // A marked cell costs 1, so a mark on other ground would change the map.
    if (map.cost(map.cellAt(end)) === 1) cells[map.cellAt(end)] = symbol;
  }
  const rows = Array.from(
    { length: map.height },
    (_, y) => cells.slice(y * map.width, (y + 1) * map.width).join(isText ? "" : ",") + "\n",
  );
  const href = URL.createObjectURL(new Blob(rows));
  html("a", { href, download: isText ? "map.txt" : "map.csv" }).click();
  URL.revokeObjectURL(href);
}
