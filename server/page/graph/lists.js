// The open and closed lists, as rows of cards.

import { find, html } from "../lib/dom.js";
import { formatCost } from "../lib/format.js";

/** @import { Step } from "./steps.js" */

/** @param {Step} step */
export function showLists({ open, closed, best }) {
  find("#graph-open", HTMLElement).replaceChildren(
    ...open.map((entry) => {
      const { state, g, h } = entry;
      const sum = `f ${formatCost(g + h)} = ${formatCost(g)} + ${formatCost(h)}`;
      return best.get(state) === entry ? card("open", state, sum) : card("outdated", state, `${sum}, outdated`);
    }),
  );
  find("#graph-closed", HTMLElement).replaceChildren(
    ...closed.map((name) => card("closed", name, `g ${formatCost(best.get(name)?.g ?? 0)}`)),
  );
}

/** @type {(state: string, name: string, detail: string) => HTMLElement} */
const card = (state, name, detail) => html("li", { "data-state": state }, html("strong", {}, name), " ", detail);
