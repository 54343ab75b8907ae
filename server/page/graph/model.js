// The graph that the user edits, and the ones that come with the page.

/**
 * @typedef {object} Vertex
 * @property {number} x from 0 to 1 across the diagram
 * @property {number} y
 * @property {number} h
 */

/** @typedef {{from: string, to: string, cost: number}} Edge */

export class Model {
  /**
   * @param {string} about says what the graph shows
   * @param {Record<string, [x: number, y: number, h: number]>} vertices
   * @param {[from: string, to: string, cost: number][]} edges
   */
  constructor(about, vertices, edges) {
    this.about = about;
    /** @type {Map<string, Vertex>} */
    this.vertices = new Map(Object.entries(vertices).map(([name, [x, y, h]]) => [name, { x, y, h }]));
    /** @type {Edge[]} */
    this.edges = edges.map(([from, to, cost]) => ({ from, to, cost }));
    this.start = "S";
    this.goal = "G";
  }

  /**
   * Adds an edge and any vertex that is new, or gives an edge a new cost.
   * @param {Edge} edge
   */
  connect(edge) {
    for (const name of [edge.from, edge.to]) {
      if (!this.vertices.has(name)) this.vertices.set(name, { ...this.#emptiestPlace(), h: 0 });
    }
    const old = this.edges.find(({ from, to }) => from === edge.from && to === edge.to);
    if (old) old.cost = edge.cost;
    else this.edges.push(edge);
  }

  /**
   * Removes an edge, and any vertex that it leaves with no part to play.
   * @param {Edge} edge
   */
  disconnect(edge) {
    this.edges = this.edges.filter((other) => other !== edge);
    const needed = new Set([this.start, this.goal, ...this.edges.flatMap(({ from, to }) => [from, to])]);
    for (const name of [edge.from, edge.to]) if (!needed.has(name)) this.vertices.delete(name);
  }

  /** The fields of a request. */
  get request() {
    const estimates = Object.fromEntries([...this.vertices].map(([name, { h }]) => [name, h]));
    return { edges: this.edges, estimates, from: this.start, to: this.goal };
  }

  #emptiestPlace() {
    const stops = [0, 0.2, 0.4, 0.6, 0.8, 1];
    const places = stops.flatMap((x) => stops.map((y) => ({ x, y })));
    const room = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.min(...[...this.vertices.values()].map((vertex) => Math.hypot(vertex.x - x, vertex.y - y)));
    return places.reduce((a, b) => (room(a) >= room(b) ? a : b));
  }
}

// prettier-ignore
/** @type {Record<string, () => Model>} */
export const samples = {
  "The worked example": () => new Model(
    "B looks so far from the goal that A is closed before the cheap way to it is known. Turn reopening off, and the answer goes wrong.",
    { S: [0, 0.1, 0], A: [0.56, 0.1, 0], B: [0.28, 0.95, 4], G: [1, 0.1, 0] },
    [["S", "A", 3], ["S", "B", 1], ["B", "A", 1], ["A", "G", 3]],
  ),
  "A consistent heuristic": () => new Model(
    "No edge lowers h by more than it costs, so each vertex is closed once, at its best cost. Dijkstra has to expand them all.",
    { S: [0, 0.5, 9], A: [0.25, 0, 8], B: [0.33, 0.5, 6], C: [0.25, 1, 10], D: [0.72, 0, 5], E: [0.66, 0.5, 3], F: [0.72, 1, 6], G: [1, 0.5, 0] },
    [["S", "A", 3], ["S", "B", 4], ["S", "C", 2], ["A", "D", 4], ["A", "B", 2], ["B", "E", 3], ["B", "F", 3], ["C", "F", 5], ["D", "G", 6], ["E", "G", 3], ["F", "G", 7]],
  ),
  "Reopened again and again": () => new Model(
    "Martelli's construction. Each cheaper way turns up just after the search has finished with a dearer one, so the work doubles with every vertex.",
    { S: [0, 0.5, 0], A: [0.3, 0, 7], B: [0.3, 1, 3], C: [0.68, 0.5, 0], G: [1, 0.5, 0] },
    [["S", "A", 1], ["S", "B", 4], ["S", "C", 6], ["A", "B", 1], ["A", "C", 3], ["B", "C", 1], ["C", "G", 9]],
  ),
};
