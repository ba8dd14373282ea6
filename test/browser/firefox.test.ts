import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { gamePage } from "../../src/ui/browser/page.tsx";
import { builtAssets } from "../support/browser.ts";
import { workspace } from "../support/command.ts";
import { hasFirefox, openFirefox } from "../support/firefox.ts";
import { until } from "../support/waiting.ts";

const SETTINGS = { rules: "own", rows: "3", columns: "4", fleet: "3, 2", opponent: "expert" };
const FREE = '.enemy [aria-label*="unshot"]:not([aria-label*="proved"])';

test.runIf(hasFirefox)("in Firefox, a whole game is played through a reload, and reviewed", async () => {
  const { path } = workspace();
  writeFileSync(path("battle.html"), gamePage(builtAssets()));
  mkdirSync(path("profile"));
  const page = await openFirefox(path("profile"));
  const count = (selector) => page.read(`document.querySelectorAll('${selector}').length`);
  await page.open(pathToFileURL(path("battle.html")).href);
  await page.read(`localStorage.battle = '${JSON.stringify(SETTINGS)}'`);
  await page.reload();
  await page.click("button.primary");

  for (let shots = 1; (await page.find(".due, .over")) && !(await count(".over")); shots++) {
    const name = (await page.find(FREE)).value.attributes["data-square"];
    await page.click(FREE);
    await page.find(`.enemy [data-square="${name}"]:not([aria-label*="unshot"])`);
    if (shots === 2) await page.reload();
  }

  const loser = (await count(".outcome.won")) ? ".enemy" : ".own";
  expect(await count(`${loser} td[aria-label*="sunk"]`)).toBe(5);
  await page.click(".actions [data-focus]");
  await until(() => page.read('document.body.textContent.includes("Your chance of winning")'));
  expect(page.errors).toEqual([]);
});
