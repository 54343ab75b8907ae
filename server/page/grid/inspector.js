// The card beside the cursor, with a cell's g, h and f.

import { clamp } from "../lib/camera.js";
import { find, write } from "../lib/dom.js";
import { formatCost, formatCount } from "../lib/format.js";
import { wall } from "./map.js";
import { none } from "./replay.js";

/** @import { Scene } from "./scene.js" */

/** A trace holds single-precision numbers, whose later digits mean nothing. */
export const formatTraced = (/** @type {number} */ value) => formatCost(Number(value.toPrecision(7)));

/**
 * @param {HTMLElement} card
 * @param {Scene} scene
 */
export function inspect(card, { camera, lattice, map, replay, cursor }) {
  card.hidden = !cursor;
  if (!cursor) return;
  const cost = map.cost(map.cellAt(cursor));
  const entry = replay && cost !== wall ? replay.entry[map.cellAt(cursor)] : none;
  write(".cell", `${map.nameOf(cursor)} ${cost === wall ? "wall" : `costs ${formatCost(cost)}`}`, card);
  find("dl", HTMLElement, card).hidden = entry === none;
  if (replay && entry !== none) {
    const { g, h, f } = replay.numbers(entry);
    write(".state", replay.isClosed(entry) ? `Closed at step ${formatCount(replay.leftAt[entry])}` : "Open", card);
    write(".g", formatTraced(g), card);
    write(".h", formatTraced(h), card);
    write(".f", formatTraced(f), card);
    write(".formula", replay.weight > 1 ? `g + ${replay.weight} × h` : "g + h", card);
  } else {
    write(".state", cost !== wall && replay?.answer.traced ? "Not reached" : "", card);
  }

  const { x, y } = camera.toScreen(lattice.center(cursor));
  const gap = camera.scale / 2 + 12;
  const left = x + gap + card.offsetWidth < camera.width ? x + gap : x - gap - card.offsetWidth;
  const top = y + gap + card.offsetHeight < camera.height ? y + gap : y - gap - card.offsetHeight;
  card.style.translate = `${clamp(left, 0, camera.width)}px ${clamp(top, 0, camera.height)}px`;
}
