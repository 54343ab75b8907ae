// The Grid tab: one map, searched in one pane or in two side by side.

import { choose, find, onClick, write } from "../lib/dom.js";
import { handleZoomButtons } from "../lib/gestures.js";
import { keepUp } from "../lib/latest.js";
import { prefersStillness } from "../lib/theme.js";
import { Transport } from "../lib/transport.js";
import { Board } from "./board.js";
import { download } from "./download.js";
import { Editor } from "./editor.js";
import { handleInput } from "./input.js";
import { Pane } from "./pane.js";
import { Settings } from "./settings.js";
import { offerMaps } from "./sources.js";
import { tellStory } from "./story.js";

/** @import { Served } from "../main.js" */
/** @import { GridMap } from "./map.js" */

/**
 * @param {HTMLElement} view
 * @param {Served[]} served
 */
export function start(view, served) {
  const moves = find("#grid-moves", HTMLSelectElement);
  const unitDiagonals = find("#grid-unit-diagonals", HTMLInputElement);
  const compare = find("#grid-compare", HTMLInputElement);
  const board = new Board();
  const panes = [
    new Pane(board, new Settings("First search", "astar", () => search())),
    new Pane(board, new Settings("Second search", "dijkstra", () => search())),
  ];
  const shownPanes = () => panes.slice(0, compare.checked ? 2 : 1);
  let playNext = false;

  const transport = new Transport(view, (step) => {
    for (const pane of shownPanes()) pane.wind(step);
    transport.tell(tellStory(shownPanes(), board.map));
  });

  const search = keepUp(view, async () => {
    const { map } = board;
    const shared = { moves: moves.value, unit_diagonals: unitDiagonals.checked && !unitDiagonals.disabled };
    const answers = await Promise.all(shownPanes().map((pane) => pane.search(shared)));
    if (map !== board.map) return;
    for (const show of answers) show();
    transport.load(Math.max(...shownPanes().map((pane) => pane.replay?.length ?? 0)));
    if (playNext) transport.play();
    playNext = false;
  });

  const editor = new Editor(board, (cells) => {
    for (const pane of panes) pane.repaint(cells);
    search();
  });

  /** @param {GridMap} map */
  function arrange(map) {
    board.arrange(map, moves.value);
    unitDiagonals.disabled = !moves.value.startsWith("8");
    for (const pane of panes) pane.settings.hex = board.lattice.hex;
    search();
  }

  /** @param {GridMap} map */
  function open(map) {
    if (map.moves || board.map.moves) moves.value = map.moves || "8";
    moves.disabled = Boolean(map.moves);
    write("#grid-size", `${map.width} × ${map.height}`);
    arrange(map);
    editor.forget();
    for (const pane of panes) pane.reset();
    transport.pause();
    transport.load(0);
    playNext = !prefersStillness();
  }

  function showPanes() {
    panes[1].element.hidden = panes[1].settings.element.hidden = !compare.checked;
  }

  for (const [i, pane] of panes.entries()) {
    find(".panes", HTMLElement, view).append(pane.element);
    find(`#grid-settings-${i + 1}`, HTMLElement).append(pane.settings.element);
    handleInput(pane.canvas, board, editor, () => panes.forEach(({ surface }) => surface.redraw()));
    transport.listenTo(pane.canvas);
  }
  compare.addEventListener("change", () => {
    showPanes();
    search();
  });
  for (const control of [moves, unitDiagonals]) control.addEventListener("change", () => arrange(board.map));
  find("#grid-cost", HTMLSelectElement).addEventListener("change", () => choose("grid-tool", "rough"));
  onClick("#grid-save", () => download(board.map));
  onClick("#grid-undo", () => editor.undo());
  onClick("#grid-clear", () => editor.clear());
  view.addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "z" && editor.undo());
  handleZoomButtons(view, board.camera);
  showPanes();
  const grids = served.filter(({ kind }) => kind === "grid").map(({ name }) => name);
  offerMaps(view, grids, open);
}
