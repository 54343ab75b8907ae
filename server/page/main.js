// Shows the tab that the address names. A tab's code is loaded when it is first shown.

import { fetchJSON } from "./lib/api.js";
import { find, stamp } from "./lib/dom.js";
import { dismiss, report } from "./lib/notice.js";
import "./lib/theme.js";

/**
 * What the server has to show; see page.go.
 * @typedef {object} Served
 * @property {string[]} grids
 * @property {Extract[]} extracts
 */

/**
 * @typedef {object} Extract
 * @property {string} name
 * @property {string[]} profiles
 * @property {[number, number, number, number]} box west, south, east and north
 */

const tabs = ["grid", "graph", "streets"];
const started = new Set();
/** @type {Promise<Served>} */
const served = fetchJSON("page/served");

async function showTab() {
  const shown = tabs.find((tab) => location.hash === `#${tab}`) ?? tabs[0];
  dismiss();
  for (const tab of tabs) {
    find(`#${tab}-view`, HTMLElement).hidden = tab !== shown;
    find(`nav [href="#${tab}"]`, HTMLElement).ariaCurrent = tab === shown ? "page" : null;
  }
  if (started.has(shown)) return;
  started.add(shown);
  const { start } = await import(`./${shown}/view.js`);
  start(find(`#${shown}-view`, HTMLElement), await served);
}

for (const place of document.querySelectorAll(".zoom")) place.replaceWith(stamp("#zoom"));
addEventListener("hashchange", () => showTab().catch(report));
showTab().catch(report);
