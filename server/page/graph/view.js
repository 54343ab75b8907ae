// The Graph tab: a small graph to edit, and its search step by step.

import { fetchJSON } from "../lib/api.js";
import { chosen, find, write } from "../lib/dom.js";
import { capitalize, formatCost } from "../lib/format.js";
import { keepUp } from "../lib/latest.js";
import { dismiss } from "../lib/notice.js";
import { Transport } from "../lib/transport.js";
import { showAudit } from "./audit.js";
import { Diagram } from "./diagram.js";
import { showLists } from "./lists.js";
import { samples } from "./model.js";
import { noStep, stepsOf, tell } from "./steps.js";
import { offerStructure } from "./structure.js";

/** @import { Answer } from "../lib/api.js" */
/** @import { Audit } from "./audit.js" */
/** @import { Step, TraceEvent } from "./steps.js" */

/** @typedef {Answer<string> & {trace: TraceEvent[], audit: Audit, least_cost?: number, cheapest_path?: string[]}} GraphAnswer */

/** @param {HTMLElement} view */
export function start(view) {
  const examples = find("#graph-examples", HTMLSelectElement);
  const algorithm = find("#graph-algorithm", HTMLSelectElement);
  examples.append(...Object.keys(samples).map((name) => new Option(name)));
  let model = samples[examples.value]();
  /** @type {GraphAnswer | undefined} */
  let answer;
  /** @type {Step[]} */
  let steps = [];

  const diagram = new Diagram(find(".diagram", HTMLElement, view), () => search());
  const transport = new Transport(view, (at) => {
    const step = steps[at] ?? noStep;
    const found = at === steps.length - 1 && answer?.status === "found";
    diagram.show(step, (found && answer?.path) || [], answer?.audit);
    showLists(step);
    transport.tell(tell(step, model.goal));
  });

  const search = keepUp(view, async () => {
    const request = { ...model.request, algorithm: algorithm.value, mistake: chosen("graph-mistake") };
    const latest = /** @type {GraphAnswer} */ (await fetchJSON("page/graph", request));
    dismiss();
    answer = latest;
    steps = stepsOf(latest.trace, request.algorithm === "bfs");
    showAudit(latest.audit);
    showVerdict(view, latest);
    transport.load(Math.max(steps.length - 1, 0));
  });

  function rebuild() {
    write("#graph-about", model.about);
    diagram.build(model);
    offerStructure(model, rebuild);
    search();
  }

  examples.addEventListener("change", () => {
    model = samples[examples.value]();
    rebuild();
  });
  find("#graph-rules", HTMLElement).addEventListener("change", search);
  rebuild();
}

/**
 * @param {HTMLElement} view
 * @param {GraphAnswer} answer
 */
function showVerdict(view, { status, error = "", path = [], cost = 0, least_cost = 0, cheapest_path = [], optimal }) {
  const route = (/** @type {string[]} */ names, /** @type {number} */ total) =>
    `${names.join(" → ")} costs ${formatCost(total)}`;
  /** @type {(tone: string, badge: string, title: string, detail?: string) => void} */
  const show = (tone, badge, title, detail = "") => {
    find(".badge", HTMLElement, view).dataset.tone = tone;
    write(".badge", badge, view);
    write("#graph-answer", title);
    write("#graph-detail", detail);
  };
  if (status === "no-path") show("bad", "No path", "No edges lead to the goal");
  else if (status !== "found") show("bad", "Refused", "No answer", `${capitalize(error)}.`);
  else if (cost > least_cost * (1 + 1e-12))
    show("bad", "Wrong", route(path, cost), `${route(cheapest_path, least_cost)}, which is less.`);
  else if (optimal) show("good", "Optimal", route(path, cost));
  else show("doubt", "Right, but not proved", route(path, cost));
}
