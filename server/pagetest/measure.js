// Measures how smooth the Grid tab is on a large map: node measure.js [MAP]
// Without a map it takes the sample of a million cells. Drawing is in software.

import { resolve } from "node:path";
import { launch, settle, textOf } from "./browser.js";
import { canvasBox } from "./pointer.js";

const files = process.argv.slice(2).map((file) => resolve(file));
const site = await launch(files);
const { page } = await site.open("grid");

/**
 * Prints the times between frames during an action.
 * @param {string} name
 * @param {() => Promise<unknown>} action
 */
async function measure(name, action) {
  const recorder = await page.evaluateHandle(() => {
    const recorder = { times: /** @type {number[]} */ ([]), running: true };
    const tick = (/** @type {number} */ now) =>
      recorder.times.push(now) && recorder.running && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
    return recorder;
  });
  await action();
  const times = await recorder.evaluate((recorder) => Object.assign(recorder, { running: false }).times);
  const gaps = times
    .slice(1)
    .map((time, i) => time - times[i])
    .sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => gaps[Math.floor(share * (gaps.length - 1))].toFixed(0);
  const seconds = (times[times.length - 1] - times[0]) / 1000;
  console.log(
    `  ${name}: ${(gaps.length / seconds).toFixed(0)} frames a second over ${seconds.toFixed(2)} s; median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms`,
  );
}

/** @type {(button: "left" | "middle", box: {x: number, y: number, width: number, height: number}, down: number) => Promise<void>} */
async function sweep(button, { x, y, width, height }, down) {
  await page.mouse.move(x + width * 0.3, y + height * down);
  await page.mouse.down({ button });
  await page.mouse.move(x + width * 0.7, y + height * down, { steps: 120 });
  await page.mouse.up({ button });
}

async function measureAll() {
  console.log(`${await textOf(page, ".pane h2")}: ${await textOf(page, ".expanded")} steps`);
  const box = await canvasBox(page);
  await measure("play", async () => {
    await page.click(".play");
    await page.waitForTimeout(5000);
  });
  const slider = await page.getByRole("slider", { name: "Step" }).boundingBox();
  if (slider) await measure("scrub", () => sweep("left", slider, 0.5));
  await page.click(".last");
  await measure("pan", () => sweep("middle", box, 0.5));
  await page.click(".zoom-fit");
  await measure("draw", () => sweep("left", box, 0.4));
  await settle(page);
  await measure("from an edit to its answer", () =>
    page.evaluate(() => document.getElementById("grid-undo")?.click()).then(() => settle(page)),
  );
}

try {
  if (files.length === 0) await page.selectOption("#grid-maps", "A million cells");
  await measureAll();
  await page.check("#grid-compare");
  await measureAll();
} finally {
  await site.close();
}
