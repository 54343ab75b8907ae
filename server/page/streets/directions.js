// A route's totals and its steps.

import { find, html, icon, write } from "../lib/dom.js";
import { capitalize, formatMeters, formatMicros, formatSeconds } from "../lib/format.js";

/** @import { Answer } from "../lib/api.js" */
/** @import { Place } from "./mercator.js" */

/**
 * @typedef {object} Step
 * @property {string} turn
 * @property {string} name
 * @property {string} [ref] the road's number
 * @property {number} [exit] of a roundabout
 * @property {boolean} [ferry]
 * @property {number} meters
 * @property {number} first the place in the path at which it begins
 * @property {number} last
 */

/** @typedef {Answer<Place> & {meters: number, seconds: number, steps: Step[]}} Route */

/** @type {Record<string, number>} degrees to the right */
const angles = {
  "keep right": 25,
  "slight right": 45,
  right: 90,
  "sharp right": 135,
  "u-turn": 180,
  "sharp left": -135,
  left: -90,
  "slight left": -45,
  "keep left": -25,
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

  find("ol", HTMLElement, section).replaceChildren(
    ...route.steps.map((step) => {
      const length = html("small", {}, step.meters > 0 ? formatMeters(step.meters) : "");
      const turn = [capitalize(step.turn), step.exit && `exit ${step.exit}`, step.ferry && "ferry"]
        .filter(Boolean)
        .join(", ");
      const street = [step.name, step.ref].filter(Boolean).join(" · ");
      const link = street && (step.turn === "depart" || step.turn === "arrive" ? " on " : " onto ");
      const button = html(
        "button",
        {},
        symbolOf(step.turn),
        html("span", {}, turn, link, html("b", {}, street)),
        length,
      );
      button.addEventListener("click", () => pick(step));
      return html("li", {}, button);
    }),
  );
}
