// Shows the tab that the address names. A tab's code is loaded when it is first shown.

import { fetchJSON } from "./lib/api.js";
import { find, stamp } from "./lib/dom.js";
import { dismiss, report } from "./lib/notice.js";
import "./lib/theme.js";

/**
 * A map that the server has. Only streets have profiles and bounds.
 * @typedef {object} Served
 * @property {string} name
 * @property {"grid" | "graph" | "road" | "robot"} kind
 * @property {string[]} profiles
 * @property {[number, number][]} bounds the south-west and north-east corners
 */

const tabs = ["grid", "graph", "streets"];
const started = new Set();
/** @type {Promise<{maps: Served[]}>} */
const served = fetchJSON("api/maps");

async function showTab() {
  const { maps } = await served;
  // Unless the address names one, the tab is for the first map that has one.
  const first = maps.find(({ kind }) => kind === "grid" || kind === "road")?.kind === "road" ? "streets" : "grid";
  const shown = tabs.find((tab) => location.hash === `#${tab}`) ?? first;
  dismiss();
  for (const tab of tabs) {
    find(`#${tab}-view`, HTMLElement).hidden = tab !== shown;
    find(`nav [href="#${tab}"]`, HTMLElement).ariaCurrent = tab === shown ? "page" : null;
  }
  if (started.has(shown)) return;
  started.add(shown);
  const { start } = await import(`./${shown}/view.js`);
  start(find(`#${shown}-view`, HTMLElement), maps);
}

for (const place of document.querySelectorAll(".zoom")) place.replaceWith(stamp("#zoom"));
addEventListener("hashchange", () => showTab().catch(report));
showTab().catch(report);
