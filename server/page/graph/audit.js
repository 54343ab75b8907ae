// Shows the server's verdict on the estimates.

import { find, html, icon } from "../lib/dom.js";
import { formatCost } from "../lib/format.js";

/**
 * @typedef {object} Audit
 * @property {boolean} admissible
 * @property {boolean} consistent
 * @property {{vertex: string, h: number, rest: number}[]} overestimates
 * @property {{from: string, to: string, cost: number, from_h: number, to_h: number}[]} inconsistencies
 */

/** @param {Audit} audit */
export function showAudit({ admissible, consistent, overestimates, inconsistencies }) {
  const tooHigh = overestimates.map(
    ({ vertex, h, rest }) => `h(${vertex}) is ${formatCost(h)}, but the goal is only ${formatCost(rest)} away.`,
  );
  const tooSteep = inconsistencies.map(
    ({ from, to, cost, from_h, to_h }) =>
      `${from} → ${to} costs ${formatCost(cost)}, but h drops by ${formatCost(from_h - to_h)}.`,
  );
  find("#graph-audit", HTMLElement).replaceChildren(
    admissible
      ? finding("good", "Admissible", ["No h is too high, so A* finds a cheapest path."])
      : finding("bad", "Not admissible", tooHigh),
    consistent
      ? finding("good", "Consistent", ["A* never has to reopen a vertex."])
      : finding("doubt", "Not consistent", tooSteep),
  );
}

/**
 * @param {"good" | "doubt" | "bad"} tone
 * @param {string} title
 * @param {string[]} reasons
 */
function finding(tone, title, reasons) {
  const heading = html("strong", {}, icon(tone === "good" ? "check" : "warning"), title);
  return html("li", { "data-tone": tone }, heading, ...reasons.map((reason) => html("p", {}, reason)));
}
