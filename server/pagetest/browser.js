// Starts the real command and a real Chromium for a file of tests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = fileURLToPath(new URL("../..", import.meta.url));

const executablePath = (
  process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
        (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)),
      )
).find(existsSync);

/**
 * Builds astar, serves the files, and starts a browser.
 * @param {string[]} files
 */
export async function launch(files) {
  const dir = mkdtempSync(join(tmpdir(), "astar-page-"));
  const astar = join(dir, "astar.exe");
  execFileSync("go", ["build", "-o", astar, "./cmd/astar"], { cwd: root });
  const browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const server = spawn(astar, ["serve", "--listen", "127.0.0.1:0", ...files], { cwd: root });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const exited = once(server, "close");
  const close = async () => {
    await browser.close();
    server.kill();
    await exited;
    rmSync(dir, { recursive: true });
  };
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  if (typeof url !== "string") {
    await close();
    assert.fail(`astar serve did not start: ${log}`);
  }

  /**
   * Opens a tab of the page. Faults gathers errors, breaches of the policy, and requests to elsewhere.
   * @param {string} tab
   * @param {BrowserContextOptions} [options]
   */
  async function open(tab, options) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...options });
    page.setDefaultTimeout(15_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on(
      "console",
      (message) => /status of 4\d\d/.test(message.text()) || message.type() !== "error" || faults.push(message.text()),
    );
    page.on("request", (request) => request.url().startsWith(url) || faults.push(`a request for ${request.url()}`));
    await page.goto(`${url}#${tab}`);
    await settle(page);
    return { page, faults };
  }

  /** Returns what the command answers, to hold the page against. */
  const command = (/** @type {string[]} */ ...args) =>
    JSON.parse(execFileSync(astar, [...args, "--json"], { cwd: root, encoding: "utf8" }));
  return { open, command, close, dir };
}

/** @typedef {Awaited<ReturnType<typeof launch>>} Site */

/**
 * Returns a function that declares a test of one tab, on a server with these files.
 * @param {string} tab
 * @param {string[]} [files]
 */
export function testsOf(tab, files = []) {
  /** @type {Promise<Site> | undefined} */
  let site;
  after(async () => (await site)?.close());
  const skip = !executablePath && "there is no Chromium on PATH, nor at $CHROMIUM";
  /** @type {(name: string, body: (page: Page, site: Site) => Promise<void>, options?: BrowserContextOptions) => void} */
  return (name, body, options) =>
    test(name, { skip }, async () => {
      const running = await (site ??= launch(files));
      const { page, faults } = await running.open(tab, options);
      await body(page, running).finally(() => page.close());
      assert.deepEqual(faults, []);
    });
}

/**
 * Waits until the tab has its answers, and has drawn them.
 * @param {Page} page
 */
export async function settle(page) {
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  await frame();
  await page.locator('.view:not([hidden])[aria-busy="false"]:not(:has([aria-busy="true"]))').waitFor();
  await frame();
}

/**
 * Returns the text of what a selector shows, once the tab has settled.
 * @param {Page} page
 * @param {string} selector
 */
export async function textOf(page, selector) {
  await settle(page);
  return (await page.locator(selector).filter({ visible: true }).allTextContents()).join(" | ");
}

/** @type {BrowserContextOptions} */
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
