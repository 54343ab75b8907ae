// Takes the manual's screenshots: node pictures.js
// It needs pngquant, and looks best with the Inter font.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, root, settle } from "./browser.js";
import { aimAtCells, canvasBox, drag } from "./pointer.js";

/** @import { Page } from "playwright-core" */
/** @import { Spot } from "./pointer.js" */

const site = await launch(["examples/samples/town.osm"]);

/** @type {(name: string, tab: string, colorScheme: "light" | "dark", pose: (page: Page) => Promise<unknown>) => Promise<void>} */
async function take(name, tab, colorScheme, pose) {
  const { page } = await site.open(tab, { colorScheme });
  await pose(page);
  await settle(page);
  const small = execFileSync("pngquant", ["--nofs", "--strip", "--speed=1", "-"], { input: await page.screenshot() });
  writeFileSync(join(root, "docs", "images", `page-${name}.png`), small);
  await page.close();
}

try {
  await take("grid", "grid", "light", async (page) => {
    const at = await aimAtCells(page);
    await page.mouse.move(...at(18, 15));
  });
  await take("compare", "grid", "light", async (page) => {
    await page.selectOption("#grid-maps", "A million cells");
    await page.check("#grid-compare");
  });
  await take("graph", "graph", "dark", (page) => page.getByLabel("With reopening off").check());
  await take("streets", "streets", "light", async (page) => {
    const { x, y, width, height } = await canvasBox(page);
    /** @type {(right: number, down: number) => Spot} */
    const at = (right, down) => [x + right * width, y + down * height];
    await page.mouse.click(...at(0.21, 0.66));
    await page.mouse.click(...at(0.82, 0.45));
    await page.getByLabel("Avoid an area").check();
    await drag(page, at(0.43, 0.42), at(0.49, 0.37), at(0.55, 0.41), at(0.56, 0.52), at(0.47, 0.55));
    await page.getByLabel("Route", { exact: true }).check();
  });
} finally {
  await site.close();
}
