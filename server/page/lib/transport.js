// Play, pause, step and scrub through a search.

import { clamp } from "./camera.js";
import { find, icon, onClick, stamp, write } from "./dom.js";
import { formatCount } from "./format.js";
import { handleKeys } from "./gestures.js";

/** How long a search takes to play at normal speed, unless that is under a step a second. */
const playSeconds = 5;

export class Transport {
  step = 0;
  length = 0;
  #bar = stamp("#transport");
  #slider = find("input", HTMLInputElement, this.#bar);
  #speed = find("select", HTMLSelectElement, this.#bar);
  #button = find(".play", HTMLButtonElement, this.#bar);
  #show;
  /** The animation frame that is awaited, or 0 when paused. */
  #frame = 0;

  /**
   * @param {HTMLElement} view has a place for the controls
   * @param {(step: number) => void} show
   */
  constructor(view, show) {
    this.#show = show;
    find(".transport", HTMLElement, view).replaceWith(this.#bar);
    onClick(".play", () => this.toggle(), this.#bar);
    onClick(".first", () => this.seek(0), this.#bar);
    onClick(".back", () => this.seek(this.step - 1), this.#bar);
    onClick(".forward", () => this.seek(this.step + 1), this.#bar);
    onClick(".last", () => this.seek(this.length), this.#bar);
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
  }

  /**
   * Lets keys pressed on an element work the controls.
   * @param {HTMLElement} element
   */
  listenTo(element) {
    handleKeys(element, {
      " ": () => this.toggle(),
      ",": () => this.seek(this.step - 1),
      ".": () => this.seek(this.step + 1),
      home: () => this.seek(0),
      end: () => this.seek(this.length),
    });
  }

  /**
   * Takes up another search: at its end if the last was at its end, and else at the same step.
   * @param {number} length
   */
  load(length) {
    const step = this.step === this.length ? length : this.step;
    this.length = length;
    this.#slider.max = String(length);
    this.#go(step);
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.#go(step);
  }

  toggle() {
    if (this.#frame) this.pause();
    else this.play();
  }

  play() {
    this.seek(this.step === this.length ? 0 : this.step);
    let position = this.step;
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      // Frames stop while the tab is hidden, and that time should not count.
      const seconds = Math.min(now - then, 250) / 1000;
      position += seconds * Math.max(this.length / playSeconds, 1) * Number(this.#speed.value);
      then = now;
      if (Math.floor(position) !== this.step) this.#go(Math.floor(position));
      if (this.step < this.length) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.#frame = requestAnimationFrame(advance);
    this.#label("Pause");
  }

  pause() {
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#label("Play");
  }

  /** @param {"Play" | "Pause"} action */
  #label(action) {
    this.#button.replaceChildren(icon(action.toLowerCase()));
    this.#button.ariaLabel = this.#button.title = action;
    // Nobody can listen to sixty steps a second.
    find(".story", HTMLElement, this.#bar).ariaLive = action === "Play" ? "polite" : "off";
  }

  /** @param {number} step */
  #go(step) {
    this.step = clamp(step, 0, this.length);
    this.#slider.valueAsNumber = this.step;
    write(".position", `${formatCount(this.step)} / ${formatCount(this.length)}`, this.#bar);
    this.#show(this.step);
  }

  /**
   * Says what the step did.
   * @param {string} story
   */
  tell(story) {
    write(".story", story, this.#bar);
  }
}
