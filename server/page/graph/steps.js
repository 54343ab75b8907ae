// Turns the events of a trace into the open and closed lists after each step.

import { formatCost } from "../lib/format.js";

/**
 * @typedef {object} TraceEvent
 * @property {"open" | "improve" | "reopen" | "expand" | "skip" | "goal"} event
 * @property {string} state
 * @property {string} parent
 * @property {number} g
 * @property {number} h
 */

/**
 * @typedef {object} Step
 * @property {TraceEvent[]} events
 * @property {TraceEvent[]} open next to be taken first, outdated entries included
 * @property {string[]} closed
 * @property {Map<string, TraceEvent>} best the entry for the best way known to each vertex
 */

/** @type {Step} */
export const noStep = { events: [], open: [], closed: [], best: new Map() };

/**
 * @param {TraceEvent[]} trace
 * @param {boolean} byArrival is whether the open list is a plain queue
 */
export function stepsOf(trace, byArrival) {
  /** @type {Step[]} */
  const steps = [];
  for (const e of trace) {
    const takes = e.event === "expand" || e.event === "skip";
    if (takes || steps.length === 0) {
      const { open, closed, best } = steps.at(-1) ?? noStep;
      steps.push({ events: [], open: [...open], closed: [...closed], best: new Map(best) });
    }
    const step = steps[steps.length - 1];
    step.events.push(e);
    if (takes) {
      const taken = step.open.findIndex(({ state }) => state === e.state);
      step.open.splice(taken, 1);
      if (e.event === "expand") step.closed.push(e.state);
    } else if (e.event !== "goal") {
      step.best.set(e.state, e);
      step.closed = step.closed.filter((name) => name !== e.state);
      step.open.push(e);
      if (!byArrival) step.open.sort((a, b) => a.g + a.h - (b.g + b.h) || a.h - b.h);
    }
  }
  return steps;
}

/**
 * Says what a step did.
 * @param {Step} step
 * @param {string} goal
 */
export function tell({ events: [first, ...rest], open }, goal) {
  if (!first) return "";
  if (first.event === "open") return `Only the start, ${first.state}, is open.`;
  if (first.event === "skip") return `Skip an outdated entry for ${first.state}.`;
  if (first.state === goal)
    return `Take ${goal} from the open list, at a cost of ${formatCost(first.g)}. Only now is the search over.`;
  const stops = rest.at(-1)?.event === "goal";
  const effects = rest.map(({ event, state, g }) => {
    const cost = formatCost(g);
    const leastF = open[0].g + open[0].h;
    if (event === "goal") return "Stop at first sight of the goal, by mistake.";
    if (event === "reopen") return `${state} was closed, but now costs only ${cost}: reopen it.`;
    if (event === "improve") return `${state} falls to ${cost}.`;
    if (state === goal && !stops && leastF < g)
      return `${goal} is seen at ${cost}, but the least f is ${formatCost(leastF)}: go on.`;
    return `Open ${state} at ${cost}.`;
  });
  return `Expand ${first.state}. ${effects.join(" ") || "It opens nothing."}`;
}
