// The choice of algorithm, heuristic and weight for one pane.

import { find, stamp, write } from "../lib/dom.js";

export class Settings {
  element = stamp("#grid-settings");
  #algorithm = find(".algorithm", HTMLSelectElement, this.element);
  #heuristic = find(".heuristic", HTMLSelectElement, this.element);
  #weight = find(".weight", HTMLInputElement, this.element);
  #hex = false;

  /**
   * @param {string} name
   * @param {string} algorithm
   * @param {() => void} changed
   */
  constructor(name, algorithm, changed) {
    this.element.ariaLabel = name;
    this.#algorithm.value = algorithm;
    this.element.addEventListener("input", () => {
      this.#showWhatApplies();
      changed();
    });
    this.#showWhatApplies();
  }

  /** @param {boolean} hex is whether the grid is hexagonal, and so has a heuristic of its own */
  set hex(hex) {
    this.#hex = hex;
    this.#showWhatApplies();
  }

  /** The fields of a request. */
  get options() {
    const algorithm = this.#algorithm.value;
    if (algorithm === "any-angle") return { any_angle: true };
    if (algorithm !== "astar") return { algorithm };
    return { algorithm, heuristic: this.#hex ? "" : this.#heuristic.value, weight: this.#weight.valueAsNumber };
  }

  get title() {
    const { heuristic, weight = 1 } = this.options;
    const details = [heuristic && this.#heuristic.selectedOptions[0].text, weight > 1 && `weight ${weight}`];
    const listed = details.filter(Boolean).join(", ");
    return this.#algorithm.selectedOptions[0].text + (listed && ` (${listed})`);
  }

  #showWhatApplies() {
    const informed = this.#algorithm.value === "astar";
    find("label:has(.heuristic)", HTMLElement, this.element).hidden = !informed || this.#hex;
    find("label:has(.weight)", HTMLElement, this.element).hidden = !informed;
    write(".weight-value", this.#weight.valueAsNumber.toFixed(1), this.element);
    write(".hint", this.#algorithm.selectedOptions[0].dataset.hint ?? "", this.element);
  }
}
