// Aims a mouse or fingers at a canvas.

import assert from "node:assert/strict";
import { settle } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @typedef {[number, number]} Spot */

/** @param {Page} page */
export async function canvasBox(page) {
  await settle(page);
  const box = await page.locator("canvas").filter({ visible: true }).first().boundingBox();
  assert.ok(box);
  return box;
}

/**
 * Returns a function that gives the middle of a cell on the screen, while the whole grid is in view.
 * @param {Page} page
 * @returns {Promise<(x: number, y: number) => Spot>}
 */
export async function aimAtCells(page) {
  const box = await canvasBox(page);
  const [width, height] = (await page.innerText("#grid-size")).split("×").map(Number);
  const size = Math.min((box.width - 24) / width, (box.height - 24) / height, 120);
  return (x, y) => [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * size,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * size,
  ];
}

/**
 * @param {Page} page
 * @param {Spot[]} spots
 */
export async function drag(page, ...spots) {
  await page.mouse.move(...spots[0]);
  await page.mouse.down();
  for (const spot of spots.slice(1)) await page.mouse.move(...spot, { steps: 3 });
  await page.mouse.up();
}

/**
 * Puts fingers down one by one, moves them together, and lifts them.
 * @param {Page} page
 * @param {[Spot, Spot][]} strokes
 */
export async function touch(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  const fingers = (/** @type {0 | 1} */ end) =>
    strokes.map((stroke, id) => ({ x: stroke[end][0], y: stroke[end][1], id }));
  for (let count = 1; count <= strokes.length; count++) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0).slice(0, count) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(1) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Returns a digest of what the first canvas shows.
 * @param {Page} page
 */
export async function picture(page) {
  await settle(page);
  return page
    .locator("canvas")
    .filter({ visible: true })
    .first()
    .evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
      return new Uint32Array(await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL()))).join();
    });
}
