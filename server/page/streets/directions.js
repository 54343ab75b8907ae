// A route's totals and its steps.

import { find, html, icon, write } from "../lib/dom.js";
import { formatMeters, formatMicros, formatSeconds } from "../lib/format.js";

/** @import { Answer } from "../lib/api.js" */
/** @import { Place } from "./mercator.js" */

/**
 * @typedef {object} Step
 * @property {string} turn
 * @property {string} text
 * @property {number} meters
 * @property {number} first the place in the path at which it begins
 * @property {number} last
 */

/** @typedef {Answer<Place> & {meters: number, seconds: number, legs: {steps: Step[]}[]}} Route */

/** @type {Record<string, number>} degrees to the right */
const angles = {
  "slight right": 45,
  right: 90,
  "sharp right": 135,
  "u-turn": 180,
  "sharp left": -135,
  left: -90,
  "slight left": -45,
};

/** @param {string} turn */
function symbolOf(turn) {
  if (turn === "depart" || turn === "arrive")
    return html("i", { class: `swatch ${turn === "depart" ? "start" : "goal"}` });
  const arrow = icon(turn === "roundabout" ? "round" : "ahead");
  arrow.style.rotate = `${angles[turn] ?? 0}deg`;
  return arrow;
}

/**
 * @param {Route | undefined} route
 * @param {(step: Step) => void} pick is called when a step is clicked
 */
export function showDirections(route, pick) {
  const section = find("#streets-route", HTMLElement);
  section.hidden = !route;
  if (!route) return;
  write(".total strong", formatSeconds(route.seconds), section);
  write(".total span", formatMeters(route.meters), section);
  write(".hint", `Found in ${formatMicros(route.micros)} by the ${route.engine} engine.`, section);
  const steps = route.legs.flatMap((leg) => leg.steps);
  find("ol", HTMLElement, section).replaceChildren(
    ...steps.map((step) => {
      const length = html("small", {}, step.meters > 0 ? formatMeters(step.meters) : "");
      const button = html("button", {}, symbolOf(step.turn), html("span", {}, step.text), length);
      button.addEventListener("click", () => pick(step));
      return html("li", {}, button);
    }),
  );
}
