// Draws the streets in a box once, as an image that pans and zooms cheaply; see page_streets.go.

import { fetchPacket } from "../lib/api.js";
import { clamp } from "../lib/camera.js";
import { html } from "../lib/dom.js";
import { prepare } from "../lib/surface.js";
import { color } from "../lib/theme.js";
import { placeNames } from "./names.js";
import { groundMeters, project, unprojectBox } from "./mercator.js";

/** @import { Box, Point } from "../lib/camera.js" */
/** @import { Label } from "./names.js" */

/** @typedef {{box: Box, scale: number, image: HTMLCanvasElement, labels: Label[]}} Sheet */
/** @typedef {{kind: number, name: string, points: Point[]}} Street */

/** By kind, which is a class of package streetclass. A street is drawn so many metres wide, but never thinner than so many pixels. */
const styles = [
  { colorName: "highway", kerb: "main-kerb", meters: 16, pixels: 2.4 },
  { colorName: "ferry", meters: 0, pixels: 1.5, dashed: true },
  { colorName: "main-street", kerb: "main-kerb", meters: 13, pixels: 1.7 },
  { colorName: "main-street", kerb: "main-kerb", meters: 12, pixels: 1.5 },
  { colorName: "street", meters: 11, pixels: 1.2 },
  { colorName: "street", meters: 8, pixels: 0.7 },
  { colorName: "street", meters: 4, pixels: 0.4 },
  { colorName: "trail", meters: 1.2, pixels: 0.5, dashed: true },
];

/**
 * @param {{name: string, profile: string}} network
 * @param {Box} box
 * @param {number} scale in pixels to a unit of the world
 * @returns {Promise<Sheet>}
 */
export async function fetchSheet({ name, profile }, box, scale) {
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  const asked = new URLSearchParams({ profile, box: unprojectBox(box).join(), pixels: String(Math.ceil(width)) });
  const streets = unpackStreets(await fetchPacket(`page/roads/${encodeURIComponent(name)}?${asked}`), box, scale);
  const image = html("canvas");
  const context = prepare(image, width, height);
  context.fillStyle = color("land");
  context.fillRect(0, 0, width + 1, height + 1);
  const pixelsPerMeter = scale / groundMeters({ x: 0, y: (box.top + box.bottom) / 2 });
  drawStreets(context, streets, pixelsPerMeter);
  return { box, scale, image, labels: placeNames(context, streets) };
}

/**
 * @param {{header: {classes: {names: string[]}[]}, arrays: ArrayBuffer[]}} packet
 * @param {Box} box
 * @param {number} scale
 * @returns {Street[]} in pixels
 */
function unpackStreets({ header, arrays }, box, scale) {
  return header.classes.flatMap(({ names }, kind) => {
    const [lengths, degrees] = [new Int32Array(arrays[2 * kind]), new Int32Array(arrays[2 * kind + 1])];
    let at = 0;
    return Array.from(lengths, (length, street) => {
      const points = [];
      for (const end = at + 2 * length; at < end; at += 2) {
        const { x, y } = project(degrees[at] / 1e7, degrees[at + 1] / 1e7);
        points.push({ x: (x - box.left) * scale, y: (y - box.top) * scale });
      }
      return { kind, name: names[street], points };
    });
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Street[]} streets
 * @param {number} pixelsPerMeter
 */
function drawStreets(context, streets, pixelsPerMeter) {
  const layers = styles.map((style) => ({
    ...style,
    path: new Path2D(),
    width: clamp(style.meters * pixelsPerMeter, style.pixels, style.pixels + style.meters * 1.5),
  }));
  for (const { kind, points } of streets) {
    const { path } = layers[kind];
    path.moveTo(points[0].x, points[0].y);
    for (let i = 1; i < points.length; i++) path.lineTo(points[i].x, points[i].y);
  }
  /** @type {(path: Path2D, colorName: string, width: number, dashed?: boolean) => void} */
  const stroke = (path, colorName, width, dashed) => {
    context.setLineDash(dashed && width >= 1 ? [2 * width, 2.5 * width] : []);
    context.strokeStyle = color(colorName);
    context.lineWidth = width;
    context.stroke(path);
  };
  // A street too thin for kerbs is one plain line. All kerbs go first, so that junctions are open.
  const hasKerbs = (/** @type {typeof layers[number]} */ { width, dashed }) => width >= 1.5 && !dashed;
  layers.reverse();
  for (const { path, width, kerb = "kerb" } of layers.filter(hasKerbs)) stroke(path, kerb, width + 1.5);
  for (const layer of layers) {
    stroke(layer.path, hasKerbs(layer) || layer.dashed ? layer.colorName : "thin-street", layer.width, layer.dashed);
  }
  context.setLineDash([]);
}
