// The controls that add and remove edges, and choose the ends.

import { find, html, icon } from "../lib/dom.js";

/** @import { Model } from "./model.js" */

/**
 * Fills the controls for a model, in place of any other.
 * @param {Model} model
 * @param {() => void} changed
 */
export function offerStructure(model, changed) {
  const form = find("#graph-add", HTMLFormElement);
  const field = (/** @type {string} */ name) => find(`[name="${name}"]`, HTMLInputElement, form);
  const nameIn = (/** @type {string} */ name) => field(name).value.trim().normalize();
  form.oninput = () =>
    field("to").setCustomValidity(nameIn("from") === nameIn("to") ? "An edge joins two different vertices." : "");
  form.onsubmit = (event) => {
    event.preventDefault();
    model.connect({ from: nameIn("from"), to: nameIn("to"), cost: field("cost").valueAsNumber });
    form.reset();
    field("from").focus();
    changed();
  };

  const list = find("#graph-edges", HTMLElement);
  list.replaceChildren(
    ...model.edges.map((edge) => {
      const name = `${edge.from} → ${edge.to}`;
      const remove = html("button", { type: "button", "aria-label": `Remove ${name}` }, name, icon("close"));
      remove.addEventListener("click", () => {
        model.disconnect(edge);
        changed();
        list.focus(); // as the button has gone
      });
      return html("li", {}, remove);
    }),
  );

  for (const end of /** @type {const} */ (["start", "goal"])) {
    const select = find(`#graph-${end}`, HTMLSelectElement);
    select.replaceChildren(
      ...[...model.vertices.keys()].map((name) => new Option(name, name, false, name === model[end])),
    );
    select.onchange = () => {
      model[end] = select.value;
      changed();
    };
  }
}
