// The graph as a picture in which costs and estimates are typed, and vertices dragged.

import { clamp, distance } from "../lib/camera.js";
import { fill, find, html, svg } from "../lib/dom.js";
import { formatCost } from "../lib/format.js";
import { handleArrows } from "../lib/gestures.js";

/** @import { Point } from "../lib/camera.js" */
/** @import { Audit } from "./audit.js" */
/** @import { Edge, Model, Vertex } from "./model.js" */
/** @import { Step } from "./steps.js" */

/** Pixels from the centre of a vertex to the ends of its edges. */
const radius = 36;
/** Pixels from the centre of a vertex to that of its estimate, when that is beside it and when above. */
const reach = { x: 70, y: 54 };
/** Pixels kept free around the vertices, for their labels. */
const margin = { x: 50, y: 74 };
/** The size past which a diagram would only be harder to take in. */
const largest = { x: 720, y: 400 };

export class Diagram {
  #element;
  #changed;
  /** @type {Map<string, {vertex: Vertex, node: HTMLElement}>} */
  #vertices = new Map();
  /** @type {{edge: Edge, line: SVGGElement, label: HTMLElement}[]} */
  #edges = [];

  /**
   * @param {HTMLElement} element
   * @param {() => void} changed is called when a number has been edited
   */
  constructor(element, changed) {
    this.#element = element;
    this.#changed = changed;
    new ResizeObserver(() => this.#layOut()).observe(element);
  }

  /** @param {Model} model */
  build(model) {
    this.#vertices = new Map(
      [...model.vertices].map(([name, vertex]) => [name, { vertex, node: this.#makeVertex(name, vertex, model) }]),
    );
    this.#edges = model.edges.map((edge) => ({
      edge,
      line: svg(
        "g",
        { class: "edge" },
        svg("path", { class: "shaft" }),
        svg("path", { class: "head", d: "M0 0-13 6-13-6Z" }),
      ),
      label: html(
        "span",
        { class: "edge-label" },
        this.#makeField(`Cost of ${edge.from} to ${edge.to}`, edge.cost, (cost) => (edge.cost = cost)),
      ),
    }));
    this.#element.replaceChildren(
      svg("svg", { "aria-hidden": "true" }, ...this.#edges.map(({ line }) => line)),
      ...[...this.#vertices.values()].map(({ node }) => node),
      ...this.#edges.map(({ label }) => label),
    );
    this.#layOut();
  }

  /**
   * @param {Step} step
   * @param {string[]} path to pick out
   * @param {Audit | undefined} audit
   */
  show({ events, closed, best }, path, audit) {
    for (const [name, { node }] of this.#vertices) {
      const entry = best.get(name);
      const state = !entry ? "unseen" : closed.includes(name) ? "closed" : "open";
      node.dataset.state = state;
      node.classList.toggle("current", events[0]?.event === "expand" && events[0].state === name);
      node.classList.toggle("faulty", Boolean(audit?.overestimates.some(({ vertex }) => vertex === name)));
      find(".reached", HTMLElement, node).textContent = entry ? `g ${formatCost(entry.g)}` : "";
    }
    for (const { edge, line, label } of this.#edges) {
      const faulty = Boolean(audit?.inconsistencies.some(({ from, to }) => from === edge.from && to === edge.to));
      line.classList.toggle("tree", best.get(edge.to)?.parent === edge.from);
      line.classList.toggle("on-path", path.includes(edge.from) && path[path.indexOf(edge.from) + 1] === edge.to);
      line.classList.toggle("faulty", faulty);
      label.classList.toggle("faulty", faulty);
    }
  }

  /**
   * @param {string} label
   * @param {number} value
   * @param {(value: number) => void} store
   */
  #makeField(label, value, store) {
    const field = html("input", { type: "number", min: 0, step: "any", required: "", value, "aria-label": label });
    field.addEventListener("input", () => {
      if (!field.validity.valid) return;
      store((value = field.valueAsNumber));
      this.#changed();
    });
    field.addEventListener("focus", () => field.select());
    field.addEventListener("blur", () => (field.valueAsNumber = value));
    return field;
  }

  /**
   * @param {string} name
   * @param {Vertex} vertex
   * @param {Model} model
   */
  #makeVertex(name, vertex, model) {
    const role = name === model.goal ? "goal" : name === model.start ? "start" : "vertex";
    const disc = html(
      "button",
      { type: "button", class: "disc", title: `${name}: drag it, or use the arrow keys` },
      html("span", {}, html("b", {}, name), " ", html("small", { class: "reached" })),
    );
    const estimate = this.#makeField(`Estimate of ${name}`, vertex.h, (h) => (vertex.h = h));
    const node = html(
      "div",
      { class: "vertex", "data-role": role },
      disc,
      html("label", { class: "estimate" }, "h", estimate),
    );

    disc.addEventListener("pointerdown", (event) => disc.setPointerCapture(event.pointerId));
    disc.addEventListener("pointermove", (event) => {
      const { left, top } = this.#element.getBoundingClientRect();
      if (disc.hasPointerCapture(event.pointerId))
        this.#move(vertex, { x: event.clientX - left, y: event.clientY - top });
    });
    handleArrows(disc, (dx, dy) => {
      const { x, y } = this.#placeOf(vertex);
      this.#move(vertex, { x: x + 8 * dx, y: y + 8 * dy });
    });
    return node;
  }

  /** The area that the vertices span. An upright one shows the graph from top to bottom. */
  #frame() {
    const { clientWidth, clientHeight } = this.#element;
    const upright = clientWidth < clientHeight;
    const width = clamp(clientWidth - 2 * margin.x, 1, upright ? largest.y : largest.x);
    const height = clamp(clientHeight - 2 * margin.y, 1, upright ? largest.x : largest.y);
    return { upright, width, height, left: (clientWidth - width) / 2, top: (clientHeight - height) / 2 };
  }

  /** @param {Vertex} vertex */
  #placeOf({ x, y }) {
    const { upright, left, top, width, height } = this.#frame();
    return { x: left + width * (upright ? y : x), y: top + height * (upright ? x : y) };
  }

  /**
   * @param {Vertex} vertex
   * @param {Point} to in pixels
   */
  #move(vertex, to) {
    const { upright, left, top, width, height } = this.#frame();
    const shares = [clamp((to.x - left) / width, 0, 1), clamp((to.y - top) / height, 0, 1)];
    [vertex.x, vertex.y] = upright ? shares.reverse() : shares;
    this.#layOut();
  }

  #layOut() {
    /** @type {Record<string, Point>} */
    const places = Object.fromEntries([...this.#vertices].map(([name, { vertex }]) => [name, this.#placeOf(vertex)]));
    for (const [name, { node }] of this.#vertices) {
      const neighbors = this.#edges.flatMap(({ edge: { from, to } }) =>
        from === name ? [to] : to === name ? [from] : [],
      );
      const offset = freestSide(
        places[name],
        neighbors.map((other) => places[other]),
        this.#element.clientWidth,
      );
      position(node, places[name]);
      find(".estimate", HTMLElement, node).style.transform = `translate(${offset.x}px, ${offset.y}px)`;
    }
    for (const { edge, line, label } of this.#edges) {
      const twoWay = this.#edges.some((other) => other.edge.from === edge.to && other.edge.to === edge.from);
      position(label, shapeArrow(line, places[edge.from], places[edge.to], twoWay ? 56 : 0));
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Point} center
 */
function position(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}

/**
 * Returns the offset from a vertex at which a label is clearest of its edges.
 * @param {Point} at
 * @param {Point[]} neighbors
 * @param {number} width of the diagram
 */
function freestSide(at, neighbors, width) {
  const sides = [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [0.8, -0.8],
    [-0.8, -0.8],
    [0.8, 0.8],
    [-0.8, 0.8],
  ]
    .map(([x, y]) => ({ x: x * reach.x, y: y * reach.y }))
    .filter(({ x }) => x === 0 || (at.x + x > reach.x / 2 && at.x + x < width - reach.x / 2));
  // The cosine of the angle to the nearest edge. Past 60 degrees, any side is as good as the first.
  const crowding = (/** @type {Point} */ { x, y }) =>
    Math.max(
      0.5,
      ...neighbors.map((to) => (x * (to.x - at.x) + y * (to.y - at.y)) / Math.hypot(x, y) / distance(at, to) || 0),
    );
  return sides.reduce((a, b) => (crowding(a) <= crowding(b) ? a : b));
}

/**
 * Lays an arrow between two vertices, and returns its middle.
 * @param {SVGGElement} line
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend to one side, which parts an edge from its reverse
 */
function shapeArrow(line, from, to, bend) {
  const side = bend / Math.max(distance(from, to), 1);
  const control = { x: (from.x + to.x) / 2 + (to.y - from.y) * side, y: (from.y + to.y) / 2 - (to.x - from.x) * side };
  /** @type {(end: Point, by: number) => string} */
  const short = (end, by) => {
    const share = by / Math.max(distance(end, control), 1);
    return `${end.x + (control.x - end.x) * share} ${end.y + (control.y - end.y) * share}`;
  };
  const degrees = (Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI;
  fill(line.children[0], { d: `M${short(from, radius)}Q${control.x} ${control.y} ${short(to, radius + 10)}` });
  fill(line.children[1], { transform: `translate(${short(to, radius)}) rotate(${degrees})` });
  return { x: (from.x + to.x) / 4 + control.x / 2, y: (from.y + to.y) / 4 + control.y / 2 };
}
