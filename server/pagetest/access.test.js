// Every tab against the WCAG rules that a machine can check, and on a narrow screen.

import assert from "node:assert/strict";
import axe from "axe-core";
import { phone, settle, testsOf } from "./browser.js";

const test = testsOf("grid", ["examples/samples/town.osm"]);

for (const [name, options] of /** @type {const} */ ([
  ["in light", { colorScheme: "light" }],
  ["in dark, on a small phone", { ...phone, viewport: { width: 320, height: 640 }, colorScheme: "dark" }],
])) {
  test(
    `is accessible ${name}`,
    async (page) => {
      await page.getByLabel("Compare side by side").check();
      await page.evaluate(axe.source);
      for (const tab of ["Grid", "Graph", "Streets"]) {
        await page.getByRole("link", { name: tab }).click();
        await settle(page);
        const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({ preload: false })"));
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${tab}: ${id} at ${target}`)),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width, tab);
      }
    },
    options,
  );
}
