// The Grid tab, used as a person uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { phone, root, settle, testsOf, textOf } from "./browser.js";
import { aimAtCells, drag, picture, touch } from "./pointer.js";

/** @import { Page } from "playwright-core" */

const dungeon = "examples/samples/dungeon.txt";
const test = testsOf("grid", [dungeon]);

const cost = (/** @type {Page} */ page) => textOf(page, ".counts .cost");
const expanded = (/** @type {Page} */ page) => textOf(page, ".counts .expanded");

/** @type {(page: Page, name: string, content: string | Buffer) => Promise<void>} */
async function upload(page, name, content) {
  const answered = page.waitForResponse(/page\/read/);
  await page.setInputFiles("#grid-file", { name, mimeType: "", buffer: Buffer.from(content) });
  await (await answered).finished();
  await settle(page);
}

/**
 * Opens a field of 9×5 cells, with the ends 8 apart, for straight moves.
 * @param {Page} page
 */
async function openField(page) {
  await page.selectOption("#grid-moves", "4");
  await upload(page, "field.txt", ".........\n.........\nS.......G\n.........\n.........\n");
  assert.equal(await cost(page), "8");
  return aimAtCells(page);
}

test("solves a served grid as the command does, under every choice", async (page, { command }) => {
  /** @type {(...flags: string[]) => Promise<void>} */
  const agrees = async (...flags) => {
    const want = command("grid", dungeon, "--trace", ...flags);
    assert.equal(Number(await cost(page)), Number(want.cost.toFixed(2)));
    assert.equal(await expanded(page), String(want.expanded));
    assert.equal(await textOf(page, ".badge"), want.optimal ? "Optimal" : "Not proved optimal");
  };
  await agrees();
  await page.locator(".heuristic").first().selectOption("manhattan");
  await agrees("--heuristic", "manhattan");
  await page.locator(".weight").first().fill("2.5");
  await agrees("--heuristic", "manhattan", "--weight", "2.5");
  await page.selectOption("#grid-moves", "hex");
  await agrees("--moves", "hex", "--weight", "2.5");
  await page.locator(".algorithm").first().selectOption("bfs");
  await agrees("--moves", "hex", "--algorithm", "bfs");
  await page.selectOption("#grid-moves", "8-cut");
  await page.check("#grid-unit-diagonals");
  await agrees("--moves", "8-cut", "--diagonal", "1", "--algorithm", "bfs");
});

test("draws walls and rough ground, drags the ends, and undoes", async (page) => {
  const at = await openField(page);
  await drag(page, at(4, 0), at(4, 3));
  assert.equal(await cost(page), "12");
  await page.mouse.click(...at(4, 4));
  assert.equal(await textOf(page, ".badge"), "No path");
  await page.selectOption("#grid-cost", "6");
  await page.mouse.click(...at(4, 2));
  assert.equal(await cost(page), "13");
  await drag(page, at(8, 2), at(2, 1));
  assert.equal(await cost(page), "3");
  await page.mouse.click(...at(0, 2)); // which changes nothing
  await page.keyboard.press("Control+z");
  assert.equal(await cost(page), "13");
  await page.getByLabel("Clear the map").click();
  assert.equal(await cost(page), "8");
  await page.getByLabel("Undo").click();
  assert.equal(await cost(page), "13");
});

test("steps, with g, h and f under the pointer", async (page) => {
  const at = await openField(page);
  /** @type {(x: number, y: number) => Promise<string>} */
  const inspect = async (x, y) => {
    await page.mouse.move(...at(x, y));
    return textOf(page, ".inspector :is(.state, .g, .h, .f)");
  };
  await page.getByRole("button", { name: "First step" }).click();
  assert.equal(await inspect(1, 2), "Not reached");
  await page.getByRole("button", { name: "Step forward" }).click();
  assert.equal(await inspect(1, 2), "Open | 1 | 7 | 8");
  assert.equal(await inspect(0, 1), "Open | 1 | 9 | 10");
  await page.getByRole("button", { name: "Step forward" }).click();
  assert.equal(await inspect(1, 2), "Closed at step 2 | 1 | 7 | 8");
  assert.match(await textOf(page, ".story"), /^Expand \(1, 2\), which has the least f, 8 /);
  await page.getByRole("button", { name: "Step back" }).click();
  assert.equal(await inspect(1, 2), "Open | 1 | 7 | 8");
});

test("looks the same at a step, however it was reached", async (page) => {
  await page.locator(".heuristic").first().selectOption("manhattan"); // which reopens cells
  await settle(page);
  const slider = page.getByRole("slider", { name: "Step" });
  const atEnd = await picture(page);
  await slider.fill("150");
  const backwards = await picture(page);
  for (const step of ["0", "70", "149", "150"]) await slider.fill(step);
  assert.equal(await picture(page), backwards);
  assert.notEqual(backwards, atEnd);
  await page.getByRole("button", { name: "Last step" }).click();
  assert.equal(await picture(page), atEnd);
});

test(
  "plays by itself, pauses, and plays on to the end",
  async (page) => {
    await page.getByRole("button", { name: "Pause" }).click();
    const paused = await expanded(page);
    assert.equal(await cost(page), "–");
    assert.equal(await expanded(page), paused);
    await page.getByLabel("Speed").selectOption("4");
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByText("None is cheaper").waitFor();
  },
  { reducedMotion: "no-preference" },
);

test("compares two algorithms", async (page, { command }) => {
  await page.getByLabel("Compare side by side").check();
  const counts = ["astar", "dijkstra"].map((name) => command("grid", dungeon, "--trace", "--algorithm", name).expanded);
  assert.equal(await expanded(page), counts.join(" | "));
  assert.match(
    await textOf(page, ".story"),
    /^A\* expanded \d+% as many cells as Dijkstra, and its path costs the same/,
  );
  await page.locator(".algorithm").last().selectOption("any-angle");
  assert.match(await textOf(page, ".refusal"), /any-angle/i);
  await page.getByLabel("Clear the map").click();
  assert.equal(await cost(page), "42.73 | 40.02"); // 39 across and 9 down
});

test("opens files, and asks what they leave open", async (page) => {
  await page.selectOption("#grid-moves", "4");
  await upload(page, "LEVEL.MAP.gz", gzipSync("type octile\r\nheight 1\r\nwidth 5\r\nmap\r\n.@...\r\n"));
  assert.equal(await cost(page), "2");
  await upload(page, "picture.png", readFileSync(join(root, "docs/images/dungeon.png")));
  assert.equal(await textOf(page, ".badge"), "Optimal");

  await upload(page, "numbers.csv", "5,5,0\n");
  await page.getByLabel("Costs, and 0 is a wall").check();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByText("3 × 1").waitFor();
  assert.equal(await cost(page), "5");
});

test("saves a drawing that the command solves alike", async (page, { command, dir }) => {
  const at = await openField(page);
  await drag(page, at(4, 0), at(4, 3));
  await page.getByLabel("Rough", { exact: true }).check();
  await page.mouse.click(...at(4, 4));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Save the map").click()]);
  const file = join(dir, download.suggestedFilename());
  await download.saveAs(file);
  assert.equal(await cost(page), "14");
  assert.equal(command("grid", file, "--moves", "4").cost, 14);
});

test("says why a file is refused, and keeps its name as text", async (page) => {
  const name = "<img src=x onerror=alert(1)> 지도.txt";
  const before = await cost(page);
  await upload(page, name, "S..\n.G\n");
  assert.ok((await textOf(page, "#notice p")).startsWith(`${name}: line 2`));
  assert.equal(await cost(page), before);
  await upload(page, "large.txt", ".".repeat(9 << 20));
  assert.match(await textOf(page, "#notice p"), /over the server's limit/);
  await upload(page, name, "S.G\n");
  assert.equal(await page.locator("#grid-maps :checked").textContent(), name);
  assert.equal(await textOf(page, "#notice"), "");
});

test("says so when the server refuses", async (page) => {
  await page.route("**/page/trace", (route) => route.fulfill({ status: 429, body: "" }));
  await page.selectOption("#grid-moves", "4");
  assert.match(await textOf(page, ".refusal"), /429/);
});

test("works by keyboard alone", async (page) => {
  await openField(page);
  await page.getByRole("application").focus();
  const press = async (/** @type {string} */ keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("ArrowRight Enter");
  assert.equal(await cost(page), "10");
  await press("ArrowRight g");
  assert.equal(await cost(page), "4");
  await press("Home . . ,");
  assert.equal(await expanded(page), "1");
  await press("Shift+ArrowDown");
  assert.equal(await textOf(page, ".inspector .cell"), "(2, 4) costs 1");
});

test(
  "works by touch, where a pinch zooms and draws nothing",
  async (page) => {
    const at = await openField(page);
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [at(4, 0), at(4, 3)]);
    assert.equal(await cost(page), "12");
    const fitted = await picture(page);
    await touch(page, [at(4, 4), at(2, 4)], [at(5, 4), at(7, 4)]);
    assert.notEqual(await picture(page), fitted);
    assert.equal(await cost(page), "12");
    await page.getByRole("button", { name: "Show the whole map" }).tap();
    assert.equal(await picture(page), fitted);
  },
  phone,
);

test("solves every sample, a million cells among them", async (page) => {
  for (const name of await page.locator('#grid-maps [label="Samples"] option').allTextContents()) {
    await page.selectOption("#grid-maps", name);
    assert.equal(await textOf(page, ".badge"), "Optimal", name);
  }
  assert.equal(await textOf(page, "#grid-size"), "1024 × 1024");
});
