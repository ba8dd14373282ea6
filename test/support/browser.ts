import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { chromiumPath, launchBrowser } from "../../scripts/chromium.ts";
import { gamePage } from "../../src/ui/browser/page.tsx";

export { PHONE } from "../../scripts/chromium.ts";

/** In CI a missing browser is a failure. */
export const hasBrowser = !!(chromiumPath || process.env.CI);

export const DESK = { viewport: { width: 1100, height: 700 } };

export const builtAssets = () => ({
  script: readFileSync("dist/page.js", "utf8"),
  style: readFileSync("dist/page.css", "utf8"),
});

/** Writes the built page to a temporary file, and returns its URL. */
export function pageOnDisk() {
  const path = join(mkdtempSync(join(tmpdir(), "battle-page-")), "battle.html");
  writeFileSync(path, gamePage(builtAssets()));
  return pathToFileURL(path).href;
}

/** Runs in the page, so that its fleets and seeds are the same in every run. */
function seedRandomness() {
  let state = 1;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) {
      state = (state * 48271) % 2147483647;
      bytes[index] = state >> 8;
    }
    return array;
  };
}

/**
 * Runs in the page, which then finds these settings until it has saved its own. It must not open the storage itself:
 * so early, Chromium now and then hands a file's page a storage that a reload loses.
 */
function presetSettings(text) {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, key) ?? (key === "battle" ? text : null);
  };
}

/** One browser for a file's tests. Each `visit` is a person with storage of their own, whose pages may throw nothing. */
export function useBrowser() {
  let launched: ReturnType<typeof launchBrowser>;
  afterAll(async () => (await launched)?.close());
  return async function visit(url, { before, settings, ...device } = DESK) {
    launched ??= launchBrowser();
    const context = await (await launched).newContext({ reducedMotion: "reduce", ...device });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.setDefaultTimeout(30_000);
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (settings) await context.addInitScript(presetSettings, JSON.stringify(settings));
    await context.addInitScript(seedRandomness);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const square = (page, name, side = "enemy") => page.locator(`.${side} [data-square="${name}"]`);
export const sees = (page, text) => page.getByText(text).first().waitFor();

/** A board as a screen reader has it, in the terminal's tiles. */
export async function tilesOf(page, board = ".enemy") {
  const tiles = { unshot: ".", ship: "*", miss: "O", water: "O", close: "?", hit: "x", sunk: "X" };
  const rows = await page.$$eval(`${board} tbody tr`, (rows) =>
    rows.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.ariaLabel.split(", ")[1])),
  );
  return rows.map((states) => states.map((state) => tiles[state]).join(""));
}

/** Fires at the first free square, by `fire`, until the game is over or that many shots are answered. */
export async function playOn(page, fire = (cell) => cell.dispatchEvent("click"), shots = Infinity) {
  for (let fired = 0; fired < shots; fired++) {
    await page.waitForSelector(".due, .over");
    if (await page.$(".over")) return;
    const name = await page.locator('.enemy [aria-label*="unshot"]').first().getAttribute("data-square");
    await fire(square(page, name));
    await page.waitForSelector(`.over, .enemy [data-square="${name}"]:not([aria-label*="unshot"])`);
  }
}

export async function downloaded(page, name = "Download the log") {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Fails with whatever axe finds, of any weight. */
export async function expectAccessible(page) {
  if (!(await page.evaluate("!!window.axe")))
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}
