// Where maps come from: the samples, the server's grids, and the user's files.

import { fetchPacket } from "../lib/api.js";
import { find, html, onClick, write } from "../lib/dom.js";
import { dismiss, report } from "../lib/notice.js";
import { GridMap } from "./map.js";
import { samples } from "./samples.js";

/**
 * Fills the list of maps, and opens its first.
 * @param {HTMLElement} view takes dropped files
 * @param {string[]} served names the server's grids
 * @param {(map: GridMap) => void} show
 */
export function offerMaps(view, served, show) {
  const list = find("#grid-maps", HTMLSelectElement);
  const picker = find("#grid-file", HTMLInputElement);
  /** @type {Map<HTMLOptionElement, () => Promise<GridMap | undefined> | GridMap>} */
  const sources = new Map();
  /** @type {HTMLOptionElement | undefined} */
  let shown;

  /** @type {(group: string, name: string, source: () => Promise<GridMap | undefined> | GridMap) => HTMLOptionElement} */
  function offer(group, name, source) {
    const option = html("option", {}, name);
    const parent = list.querySelector(`[label="${group}"]`) ?? list.appendChild(html("optgroup", { label: group }));
    sources.set(parent.appendChild(option), source);
    return option;
  }

  /**
   * Reports whether the map opened.
   * @param {HTMLOptionElement} option
   */
  async function open(option) {
    dismiss();
    option.selected = true;
    const map = await Promise.resolve(sources.get(option)?.()).catch(report);
    if (!option.selected) return Boolean(map); // another was chosen meanwhile
    if (map) {
      shown = option;
      show(map);
    } else if (shown) {
      shown.selected = true;
    }
    return Boolean(map);
  }

  /** @param {File | undefined} file */
  async function add(file) {
    if (!file) return;
    const option = offer("Your files", file.name, () => upload(file));
    if (!(await open(option))) option.remove();
  }

  for (const name of served) {
    offer("On this server", name, async () =>
      GridMap.unpack(await fetchPacket(`page/grids/${encodeURIComponent(name)}`)),
    );
  }
  for (const [name, make] of Object.entries(samples)) offer("Samples", name, make);

  list.addEventListener("change", () => open(list.selectedOptions[0]));
  onClick("#grid-open", () => picker.click());
  picker.addEventListener("change", () => {
    add(picker.files?.[0]);
    picker.value = ""; // or choosing the same file again would do nothing
  });
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    add(event.dataTransfer?.files[0]);
  });
  // A served grid may be too large to show.
  open(list.options[0]).then((opened) => opened || shown || show(samples.Ruins()));
}

/**
 * Has the server read a file, and asks the user what the file leaves open.
 * @param {File} file
 * @param {Record<string, string>} [answers]
 * @returns {Promise<GridMap | undefined>} nothing if the user gives up
 */
async function upload(file, answers = {}) {
  const packet = await fetchPacket(`page/read?${new URLSearchParams({ name: file.name, ...answers })}`, file);
  const { ask, question } = packet.header;
  if (!ask) return GridMap.unpack(packet);
  const dialog = find(`#ask-${ask}`, HTMLDialogElement);
  write(".question", question, dialog);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const answer = new FormData(find("form", HTMLFormElement, dialog)).get(ask);
  return dialog.returnValue === "open" ? upload(file, { [ask]: String(answer) }) : undefined;
}
