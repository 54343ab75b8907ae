// Light and dark. The colours live in style/theme.css; canvases ask for them here.

import { html, onClick } from "./dom.js";

/** @typedef {[number, number, number]} RGB */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
const probe = document.body.appendChild(html("span", { hidden: "" }));
/** @type {Map<string, string>} */
const known = new Map();

function announce() {
  known.clear();
  changes.dispatchEvent(new Event("change"));
}

prefersDark.addEventListener("change", announce);
onClick("#theme", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
  style.colorScheme = dark ? "light" : "dark";
  announce();
});

/** @param {() => void} listener */
export const onThemeChange = (listener) => changes.addEventListener("change", listener);

/** @param {string} name of a custom property, without its dashes */
export function color(name) {
  let value = known.get(name);
  if (!value) {
    // Only a property that takes a colour resolves light-dark().
    probe.style.color = `var(--${name})`;
    known.set(name, (value = getComputedStyle(probe).color));
  }
  return value;
}

/**
 * @param {string} name
 * @returns {RGB}
 */
export function channels(name) {
  const [r, g, b] = (color(name).match(/[\d.]+/g) ?? []).map(Number);
  return [r, g, b];
}

/**
 * @param {RGB} from
 * @param {RGB} to
 * @param {number} share of the way
 * @returns {RGB}
 */
export function mix([r, g, b], to, share) {
  return [r + (to[0] - r) * share, g + (to[1] - g) * share, b + (to[2] - b) * share];
}

const fontFamily = getComputedStyle(document.body).fontFamily;

/**
 * @param {number} size in pixels
 * @param {number} [weight]
 */
export const font = (size, weight = 500) => `${weight} ${Math.round(size)}px ${fontFamily}`;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
