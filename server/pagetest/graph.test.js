// The Graph tab, used as a person uses it.

import assert from "node:assert/strict";
import { testsOf, textOf } from "./browser.js";

/** @import { Page } from "playwright-core" */

const test = testsOf("graph");
const verdict = (/** @type {Page} */ page) => textOf(page, "#graph-answer, .badge");

test("steps through the open and closed lists of the worked example", async (page) => {
  assert.equal(await verdict(page), "S → B → A → G costs 5 | Optimal");
  await page.getByRole("button", { name: "First step" }).click();
  for (const [open, closed, story] of /** @type {const} */ ([
    ["S f 0 = 0 + 0", "", /Only the start/],
    ["A f 3 = 3 + 0 | B f 5 = 1 + 4", "S", /Expand S/],
    ["B f 5 = 1 + 4 | G f 6 = 6 + 0", "S | A", /G is seen at 6, but the least f is 5/],
    ["A f 2 = 2 + 0 | G f 6 = 6 + 0", "S | B", /A was closed.*reopen/],
    ["G f 5 = 5 + 0 | G f 6 = 6 + 0, outdated", "S | B | A", /G falls to 5/],
    ["G f 6 = 6 + 0, outdated", "S | B | A | G", /Take G/],
  ])) {
    assert.equal(await textOf(page, "#graph-open li"), open);
    assert.equal(await textOf(page, "#graph-closed strong"), closed);
    assert.match(await textOf(page, ".story"), story);
    await page.getByRole("button", { name: "Step forward" }).click();
  }
});

test("goes wrong when a rule is broken", async (page) => {
  for (const mistake of ["With reopening off", "Stopping at first sight"]) {
    await page.getByLabel(mistake).check();
    assert.equal(await verdict(page), "S → A → G costs 6 | Wrong");
    assert.equal(await textOf(page, "#graph-detail"), "S → B → A → G costs 5, which is less.");
  }
});

test("audits the estimates as they are edited", async (page) => {
  assert.equal(await textOf(page, "#graph-audit strong"), "Admissible | Not consistent");
  assert.equal(await page.locator(".edge-label.faulty input").getAttribute("aria-label"), "Cost of B to A");
  await page.getByLabel("Estimate of B").fill("9");
  assert.match(await textOf(page, "#graph-audit"), /h\(B\) is 9, but the goal is only 4 away/);
  assert.equal(await verdict(page), "No answer | Refused");
  await page.getByLabel("Estimate of B").fill("1");
  assert.equal(await textOf(page, "#graph-audit strong"), "Admissible | Consistent");
  assert.equal(await page.locator(".faulty").count(), 0);
  await page.getByLabel("Cost of S to A").fill("0.5");
  assert.equal(await verdict(page), "S → A → G costs 3.5 | Optimal");
  await page.getByLabel("Cost of S to A").fill("-1");
  await page.keyboard.press("Tab");
  assert.equal(await page.getByLabel("Cost of S to A").inputValue(), "0.5");
});

test("adds and removes edges, and keeps names as text", async (page) => {
  const name = "<b>서울</b>";
  for (const [from, to] of [
    ["S", name],
    [name, "__proto__"],
    ["__proto__", "G"],
  ]) {
    await page.getByPlaceholder("From").fill(from);
    await page.getByPlaceholder("To").fill(to);
    await page.getByPlaceholder("Cost").fill("1");
    await page.keyboard.press("Enter");
  }
  assert.equal(await verdict(page), `S → ${name} → __proto__ → G costs 3 | Optimal`);
  await page.getByLabel("Remove __proto__ → G").click();
  await page.getByLabel("Remove A → G").click();
  assert.match(await verdict(page), /No path/);
  await page.selectOption("#graph-goal", name);
  assert.equal(await verdict(page), `S → ${name} costs 1 | Optimal`);
});

test("has examples that show what they say", async (page) => {
  await page.getByLabel("Example").selectOption("A consistent heuristic");
  assert.equal(await textOf(page, "#graph-audit strong"), "Admissible | Consistent");
  assert.equal(await textOf(page, "#graph-closed strong"), "S | B | E | G");
  await page.selectOption("#graph-algorithm", "dijkstra");
  assert.equal((await textOf(page, "#graph-closed strong")).split("|").length, 8);
  await page.selectOption("#graph-algorithm", "astar");
  await page.getByLabel("Example").selectOption("Reopened again and again");
  assert.equal(await textOf(page, "#graph-audit strong"), "Admissible | Not consistent");
  assert.equal(await textOf(page, ".position"), "9 / 9"); // 2³ + 1 for three vertices between the ends
});

test("explains the Streets tab when no extract is served", async (page) => {
  await page.getByRole("link", { name: "Streets" }).click();
  await page.getByText("No streets are served").waitFor();
  assert.equal(await page.getByRole("application").count(), 0);
});
