// The Streets tab, used as a person uses it.

import assert from "node:assert/strict";
import { phone, settle, testsOf, textOf } from "./browser.js";
import { canvasBox, drag, picture, touch } from "./pointer.js";

/** @import { Page } from "playwright-core" */
/** @import { Spot } from "./pointer.js" */

const town = "examples/samples/town.osm";
const test = testsOf("streets", [town, "<i>=server/pagetest/markup.osm"]);

/**
 * Returns a function that gives a spot by how far right of and below the middle it is, in shares of the shorter side.
 * @param {Page} page
 * @returns {Promise<(right: number, down: number) => Spot>}
 */
async function aim(page) {
  const { x, y, width, height } = await canvasBox(page);
  const side = Math.min(width, height);
  return (right, down) => [x + width / 2 + right * side, y + height / 2 + down * side];
}

/**
 * Returns the last request for a route that an action causes, and its answer.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
async function routeAfter(page, action) {
  /** @type {import("playwright-core").Response[]} */
  const responses = [];
  page.on("response", (response) => response.url().endsWith("/route") && responses.push(response));
  await action();
  await settle(page);
  const last = responses[responses.length - 1];
  return { asked: last.request().postDataJSON(), route: await last.json() };
}

/** @type {(page: Page, from: Spot, to: Spot) => ReturnType<typeof routeAfter>} */
const clickEnds = (page, from, to) =>
  routeAfter(page, () => page.mouse.click(...from).then(() => page.mouse.click(...to)));

test("routes between two clicks as the command does", async (page, { command }) => {
  const at = await aim(page);
  const bare = await picture(page);
  await clickEnds(page, at(-0.25, 0.2), at(0.25, -0.2));
  assert.notEqual(await picture(page), bare);
  const { asked } = await routeAfter(page, () => page.getByLabel("Foot").check());
  const latLon = (/** @type {number[]} */ [lon, lat]) => `${lat},${lon}`;
  assert.ok(asked.from[0] < asked.to[0] && asked.from[1] < asked.to[1], "the goal is to the north-east");
  const want = command("road", town, "--profile", "foot", `--from=${latLon(asked.from)}`, `--to=${latLon(asked.to)}`);
  assert.equal(await textOf(page, ".total strong"), `${Math.round(want.seconds / 60)} min`);
  assert.equal(await page.locator(".directions li").count(), want.steps.length);
  await page.getByLabel("Clear the route").click();
  assert.equal(await textOf(page, "#streets-prompt"), "Click where to start.");
});

test("goes round an area that is drawn on the route", async (page) => {
  const at = await aim(page);
  const direct = await clickEnds(page, at(-0.3, 0), at(0.3, 0));
  await page.getByLabel("Avoid an area").check();
  const around = await routeAfter(page, () =>
    drag(page, at(-0.1, -0.12), at(0.1, -0.12), at(0.1, 0.12), at(-0.1, 0.12)),
  );
  assert.ok(around.route.seconds > direct.route.seconds, JSON.stringify(around.route));
  const undone = await routeAfter(page, () => page.getByLabel("Remove the last area").click());
  assert.equal(undone.route.seconds, direct.route.seconds);
});

test("plays A* and Dijkstra, which find the same route", async (page) => {
  const at = await aim(page);
  const { route } = await clickEnds(page, at(-0.1, 0), at(0.3, 0));
  const steps = [];
  for (const algorithm of ["astar", "dijkstra"]) {
    const watched = await routeAfter(page, () => page.selectOption("#streets-algorithm", algorithm));
    assert.ok(Math.abs(watched.route.seconds - route.seconds) < 1e-6);
    assert.equal(await textOf(page, ".position"), `${watched.route.expanded} / ${watched.route.expanded}`);
    steps.push(watched.route.expanded);
  }
  assert.ok(steps[0] < steps[1]);
  const finished = await picture(page);
  await page.getByRole("button", { name: "First step" }).click();
  assert.notEqual(await picture(page), finished);
});

test("keeps names as text, on an extract of one straight street", async (page) => {
  await page.selectOption("#streets-extracts", "<i>");
  const at = await aim(page);
  await clickEnds(page, at(-0.2, 0), at(0.2, 0));
  assert.equal(await textOf(page, ".directions b"), "<b>길</b> &amp; | <b>길</b> &amp;");
});

test("pans, zooms, routes and avoids by keyboard", async (page) => {
  const press = async (/** @type {string} */ keys) => {
    await page.getByRole("application").focus();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const { asked, route } = await routeAfter(page, () => press("+ Enter Shift+ArrowRight Enter"));
  assert.equal(route.status, "found");
  assert.ok(asked.from[0] < asked.to[0] && asked.from[1] === asked.to[1]);
  await page.getByLabel("Avoid an area").check();
  const avoiding = await routeAfter(page, () => press("Shift+ArrowUp Enter ArrowLeft Enter ArrowUp Enter Escape"));
  assert.equal(avoiding.asked.avoid.coordinates[0][0].length, 4);
});

test(
  "routes by touch, and drags an end",
  async (page) => {
    const at = await aim(page);
    await page.touchscreen.tap(...at(-0.2, 0));
    const first = await routeAfter(page, () => page.touchscreen.tap(...at(0.2, 0)));
    const moved = await routeAfter(page, () => touch(page, [at(0.2, 0), at(0.1, -0.2)]));
    assert.deepEqual(moved.asked.from, first.asked.from);
    assert.ok(moved.asked.to[1] > first.asked.to[1]);
    assert.match(await textOf(page, "#streets-outcome"), /^\d+ (s|min), [\d.]+ k?m$/);
  },
  phone,
);
