// The map's projection. Its world is in metres at the equator, with y running south.

/** @import { Box, Point } from "../lib/camera.js" */

/** @typedef {[lon: number, lat: number]} Place */

const earthRadius = 6378137;
const degree = Math.PI / 180;

/** @type {(lon: number, lat: number) => Point} */
export const project = (lon, lat) => ({
  x: earthRadius * lon * degree,
  y: -earthRadius * Math.asinh(Math.tan(lat * degree)),
});

/** @type {(point: Point) => Place} */
export const unproject = ({ x, y }) => [x / earthRadius / degree, Math.atan(Math.sinh(-y / earthRadius)) / degree];

/**
 * Returns how many metres on the ground a unit of the world is, at a point.
 * @param {Point} point
 */
export const groundMeters = ({ y }) => 1 / Math.cosh(y / earthRadius);

/**
 * Returns the box around an extract, with room for the width of its outermost streets.
 * @param {Place[]} corners south-west and north-east
 * @returns {Box}
 */
export function projectBounds([[west, south], [east, north]]) {
  const [from, to, room] = [project(west, north), project(east, south), 20];
  return { left: from.x - room, top: from.y - room, right: to.x + room, bottom: to.y + room };
}

/** @param {Box} box */
export function unprojectBox({ left, top, right, bottom }) {
  return [...unproject({ x: left, y: bottom }), ...unproject({ x: right, y: top })];
}
