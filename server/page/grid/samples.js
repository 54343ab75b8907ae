// The maps that come with the page.

import { GridMap, wall } from "./map.js";

// The symbols are those of a text grid.
const ruins = `
..................................
.....................333..........
..#####.####.......3333333...###..
..#........#......333666333....#..
..#........#......336666633....#..
..#..###...#.......3366633........
..#........#........33333.........
..#####..###......................
..............########............
.....................#............
.....................#............
.....................#.......G....
.....................#............
.....................#...######...
.....S...............#............
.....................#.....333....
.....................#...3333333..
...............#######..333666333.
........................33666633..
.........3333............333333...
.......33366333...................
..###..33666633...................
....#...333333......##...##...##..
....###.............##...##...##..
..................................`;

/** @param {string} text */
function fromText(text) {
  const rows = text.trim().split("\n");
  return generate(rows[0].length, rows.length, (x, y, map) => {
    const symbol = rows[y][x];
    if (symbol === "S") map.start = { x, y };
    if (symbol === "G") map.goal = { x, y };
    return symbol === "#" ? wall : Number(symbol) || 1;
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number, map: GridMap) => number} cost
 */
function generate(width, height, cost) {
  const map = new GridMap(width, height);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++) map.cells[cell++] = map.kindOf(cost(x, y, map));
  }
  return map;
}

function empty() {
  return Object.assign(new GridMap(34, 25), { start: { x: 5, y: 12 }, goal: { x: 28, y: 12 } });
}

/** Digs a different maze each time, by a random walk that backs out of dead ends. */
function maze() {
  const map = generate(53, 39, () => wall);
  const floor = map.kindOf(1);
  map.start = { x: 1, y: 1 };
  map.goal = { x: map.width - 2, y: map.height - 2 };
  for (const trail = [map.start]; trail.length > 0;) {
    const { x, y } = trail[trail.length - 1];
    map.cells[map.cellAt({ x, y })] = floor;
    const rooms = [-2, 2].flatMap((d) => [
      { x: x + d, y },
      { x, y: y + d },
    ]);
    const undug = rooms.filter((room) => map.contains(room) && map.cost(map.cellAt(room)) === wall);
    const next = undug[Math.floor(Math.random() * undug.length)];
    if (next) {
      map.cells[map.cellAt({ x: (x + next.x) / 2, y: (y + next.y) / 2 })] = floor;
      trail.push(next);
    } else {
      trail.pop();
    }
  }
  return map;
}

/**
 * Returns a number from 0 to 1 that looks random, and is always the same for a point.
 * @param {number} x
 * @param {number} y
 */
function scatter(x, y) {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Returns rolling heights from 0 to 1, with hills about 1 apart.
 * @param {number} x
 * @param {number} y
 */
function hills(x, y) {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const above = blend(scatter(left, top), scatter(left + 1, top), x - left);
  const below = blend(scatter(left, top + 1), scatter(left + 1, top + 1), x - left);
  return blend(above, below, y - top);
}

/** @type {(a: number, b: number, share: number) => number} */
const blend = (a, b, share) => a + (b - a) * share * share * (3 - 2 * share);

/**
 * Makes land with peaks that cannot be crossed, and slopes around them that cost more.
 * @param {number} width
 * @param {number} height
 * @param {number} spacing of the peaks, in cells
 */
function highlands(width, height, spacing) {
  const start = { x: Math.floor(width * 0.12), y: Math.floor(height * 0.8) };
  const goal = { x: Math.floor(width * 0.86), y: Math.floor(height * 0.2) };
  const map = generate(width, height, (x, y) => {
    const [u, v] = [x / spacing, y / spacing];
    const rough = 0.6 * hills(u, v) + 0.28 * hills(u * 2.3 + 9, v * 2.3) + 0.12 * hills(u * 6.1, v * 6.1 + 5);
    const nearestEnd = Math.min((x - start.x) ** 2 + (y - start.y) ** 2, (x - goal.x) ** 2 + (y - goal.y) ** 2);
    const level = rough * Math.min(1, 0.4 + nearestEnd / spacing ** 2);
    return level > 0.62 ? wall : level > 0.57 ? 6 : level > 0.51 ? 3 : 1;
  });
  return Object.assign(map, { start, goal });
}

/** @type {Record<string, () => GridMap>} */
export const samples = {
  Ruins: () => fromText(ruins),
  "Empty field": empty,
  Maze: maze,
  Highlands: () => highlands(160, 120, 14),
  "A million cells": () => highlands(1024, 1024, 70),
};
