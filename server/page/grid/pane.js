// One search of the map: its settings, its counts and its picture.

import { fetchPacket, messageOf } from "../lib/api.js";
import { find, stamp, write } from "../lib/dom.js";
import { capitalize, formatCost, formatCount, formatMicros } from "../lib/format.js";
import { Surface } from "../lib/surface.js";
import { onThemeChange } from "../lib/theme.js";
import { Bitmap } from "./bitmap.js";
import { inspect } from "./inspector.js";
import { Replay } from "./replay.js";
import { drawScene } from "./scene.js";

/** @import { Board } from "./board.js" */
/** @import { Settings } from "./settings.js" */

export class Pane {
  element = stamp("#grid-pane");
  canvas = find("canvas", HTMLCanvasElement, this.element);
  /** @type {Replay | undefined} */
  replay;
  /** Why there is no replay. */
  refusal = "";
  /** Names the search of the replay; the settings may have moved on. */
  title = "";
  #board;
  #bitmap;

  /**
   * @param {Board} board
   * @param {Settings} settings
   */
  constructor(board, settings) {
    this.settings = settings;
    this.#board = board;
    this.#bitmap = new Bitmap(board.map);
    this.surface = new Surface(this.canvas, board.camera, (context) => {
      const scene = { ...board, bitmap: this.#bitmap, replay: this.replay };
      drawScene(context, scene);
      inspect(find(".inspector", HTMLElement, this.element), scene);
    });
    onThemeChange(() => this.#bitmap.paintAll(this.replay));
  }

  /** Takes up the board's map, with no search yet. */
  reset() {
    this.replay = undefined;
    this.refusal = "";
    this.#bitmap = new Bitmap(this.#board.map);
    this.wind(0);
  }

  /** @param {number[]} cells that have been edited */
  repaint(cells) {
    for (const cell of cells) this.#bitmap.paint(cell);
    this.surface.redraw();
  }

  /**
   * Asks the server, and returns a function that shows its answer.
   * @param {object} moves are the options that all panes share
   */
  async search(moves) {
    const { map } = this.#board;
    const { options, title } = this.settings;
    const outcome = await fetchPacket("page/trace", map.pack({ ...moves, ...options })).then(
      (packet) => ({ replay: new Replay(packet, map, options.weight ?? 1), refusal: "" }),
      (error) => ({ replay: undefined, refusal: capitalize(messageOf(error)) }),
    );
    return () => {
      Object.assign(this, outcome, { title });
      this.#bitmap.paintAll(this.replay);
    };
  }

  /** @param {number} step */
  wind(step) {
    const bitmap = this.#bitmap;
    this.replay?.wind(step, (cell) => bitmap.paint(cell));
    this.surface.redraw();
    this.#showCounts();
  }

  #showCounts() {
    const { replay, element } = this;
    const answer = replay?.finished ? replay.answer : undefined;
    const found = answer?.status === "found";
    const badge = find(".badge", HTMLElement, element);
    write("h2", this.title, element);
    write(".cost", found ? formatCost(answer.cost ?? 0) : "–", element);
    write(".expanded", replay ? formatCount(answer?.expanded ?? replay.step) : "–", element);
    write(".generated", replay ? formatCount(answer?.generated ?? replay.entriesAfter[replay.step]) : "–", element);
    write(".time", answer ? formatMicros(answer.micros) : "–", element);
    const failure = answer?.status === "limit" ? "Stopped at a limit" : "No path";
    write(".badge", found ? (answer.optimal ? "Optimal" : "Not proved optimal") : failure, element);
    badge.hidden = !answer;
    badge.dataset.tone = found ? (answer.optimal ? "good" : "doubt") : "bad";
    write(".refusal", this.refusal, element);
  }
}
