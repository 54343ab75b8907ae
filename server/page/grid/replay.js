// A recorded search, which can be wound to any step; see page_trace.go.
//
// An entry is a cell on the open list with one g and one parent. A step takes
// an entry and adds some more. Winding costs only the steps that it passes.

/** @import { Answer } from "../lib/api.js" */

export const none = -1;
const never = 2 ** 31 - 1;

export class Replay {
  step = 0;

  /**
   * @param {{header: Answer<[number, number]> & {start: number, traced: boolean}, arrays: ArrayBuffer[]}} packet
   * @param {{width: number, height: number}} map
   * @param {number} weight of h in f
   */
  constructor({ header, arrays }, { width, height }, weight) {
    this.weight = weight;
    this.answer = header;
    const expanded = new Int32Array(arrays[0]);
    const added = new Uint8Array(arrays[1]);
    const headings = new Uint8Array(arrays[2]);
    /** The cells that an engine without a trace expanded, in no order. */
    this.explored = header.traced ? new Int32Array() : expanded;
    this.length = added.length;

    // By entry.
    this.g = new Float32Array(arrays[3]);
    this.h = new Float32Array(arrays[4]);
    const entries = this.g.length;
    this.cell = new Int32Array(entries);
    this.parent = new Int32Array(entries);
    /** The entry for the same cell that this one replaced. */
    this.replaced = new Int32Array(entries);
    /** The step that took it from the open list, or replaced it there. */
    this.leftAt = new Int32Array(entries).fill(never);

    // By step.
    this.taken = new Int32Array(this.length + 1).fill(none);
    this.entriesAfter = new Int32Array(this.length + 1);

    /** The current entry of each cell. */
    this.entry = new Int32Array(width * height).fill(none);
    this.greatestG = 0;
    if (entries > 0) this.#link(expanded, added, headings, width);
  }

  /**
   * Runs through the search once, to tie entries to their cells, parents and steps.
   * @param {Int32Array} expanded
   * @param {Uint8Array} added
   * @param {Uint8Array} headings
   * @param {number} width
   */
  #link(expanded, added, headings, width) {
    const { cell, parent, replaced, leftAt, entry, g } = this;
    const offsets = Int32Array.from({ length: 9 }, (_, i) => (Math.floor(i / 3) - 1) * width + (i % 3) - 1);
    entry[(cell[0] = this.answer.start)] = 0;
    parent[0] = replaced[0] = none;
    let next = (this.entriesAfter[0] = 1);
    let greatestG = 0;
    for (let step = 1; step <= this.length; step++) {
      const from = expanded[step - 1];
      const taken = (this.taken[step] = entry[from]);
      leftAt[taken] = step;
      greatestG = Math.max(greatestG, g[taken]);
      for (const end = next + added[step - 1]; next < end; next++) {
        const to = (cell[next] = from + offsets[headings[next]]);
        parent[next] = taken;
        const old = (replaced[next] = entry[to]);
        if (old !== none && leftAt[old] === never) leftAt[old] = step;
        entry[to] = next;
      }
      this.entriesAfter[step] = next;
    }
    this.greatestG = greatestG;
    this.step = this.length;
  }

  get finished() {
    return this.step === this.length;
  }

  /** The entry that the current step took. */
  get current() {
    return this.taken[this.step];
  }

  /** @param {number} entry must be the current one of its cell */
  isClosed(entry) {
    return this.leftAt[entry] <= this.step;
  }

  /** @param {number} entry */
  numbers(entry) {
    const g = this.g[entry];
    const h = this.h[entry] ?? 0; // a search without a heuristic sends none
    return { g, h, f: g + this.weight * h };
  }

  /**
   * @param {number} target may be past the end
   * @param {(cell: number) => void} changed is called for every cell that may look different
   */
  wind(target, changed) {
    const { cell, entry, replaced, taken } = this;
    const from = this.step;
    const to = (this.step = Math.min(target, this.length));
    const [have, want] = [this.entriesAfter[from], this.entriesAfter[to]];
    for (let e = have; e < want; e++) entry[cell[e]] = e;
    for (let e = have - 1; e >= want; e--) entry[cell[e]] = replaced[e];
    for (let e = Math.min(have, want); e < Math.max(have, want); e++) changed(cell[e]);
    // The cells of the entries that came or went have been reported.
    for (let step = Math.min(from, to) + 1; step <= Math.max(from, to); step++) {
      if (taken[step] < Math.min(have, want)) changed(cell[taken[step]]);
    }
  }

  /** Returns the cells that are open. */
  frontier() {
    const { leftAt, step } = this;
    const cells = [];
    for (let e = 0, end = this.entriesAfter[step]; e < end; e++) if (leftAt[e] > step) cells.push(this.cell[e]);
    return cells;
  }

  /**
   * Returns the cells from an entry back to the start.
   * @param {number} entry
   */
  chain(entry) {
    const cells = [];
    for (let e = entry; e !== none; e = this.parent[e]) cells.push(this.cell[e]);
    return cells;
  }
}
