/** The web page on a slow phone: Chromium with its processor slowed four times. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { chromiumPath, launchBrowser, PHONE } from "../scripts/chromium.ts";
import { ms, quantile, report, times } from "./measure.ts";

const SLOWDOWN = 4;
const [PLAYABLE_MS, TAP_MS] = [1000, 100];
const [LOADS, TAPS] = [5, 30];

const GAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "classic against hunt": {},
  "close against expert": { rules: "close", opponent: "expert" },
  "50x50 with 100 ships against expert": {
    ...{ rules: "own", rows: "50", columns: "50", opponent: "expert" },
    fleet: new Array(20).fill("5 4 3 3 2").join(" "),
  },
};

/** Runs in the page. It notes, in the page's own time, each frame that first shows what was waited for. */
function watch(settings: string): void {
  if (location.protocol !== "about:") localStorage.battle = settings;
  const shown = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      // The message arrives once the frame is painted.
      const look = (): void => {
        if (!document.querySelector(selector)) return void requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });
  const timings = { playable: shown(".handles"), tap: Promise.resolve(0) };
  const onTap = ({ target, timeStamp }: Event): void => {
    const { square } = (target as HTMLElement).dataset;
    const result = square ? `.enemy [data-square="${square}"]:not([aria-label*="unshot"])` : ".due";
    timings.tap = shown(result).then((at) => at - timeStamp);
  };
  addEventListener("pointerup", onTap, true);
  Object.assign(window, { timings });
}

async function open(browser: Browser, url: string, settings: object): Promise<Page> {
  const page = await (await browser.newContext(PHONE)).newPage();
  await page.addInitScript(watch, JSON.stringify(settings));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(url);
  return page;
}

async function measure(browser: Browser, url: string, settings: object): Promise<string[]> {
  const [loads, starts, taps]: number[][] = [[], [], []];
  for (let load = 1; load <= LOADS; load++) {
    const page = await open(browser, url, settings);
    loads.push(await page.evaluate("timings.playable"));
    await page.tap(".panel > .primary");
    starts.push(await page.evaluate("timings.tap"));
    for (let tap = 0; load === LOADS && tap < TAPS && (await page.waitForSelector(".due, .over")); tap++) {
      if (await page.$(".over")) break;
      const square = page.locator('.enemy [aria-label*="unshot"]:not([aria-label*="proved"])').first();
      await square.tap();
      await square.tap();
      taps.push(await page.evaluate("timings.tap"));
    }
    await page.context().close();
  }
  const [playable, tap] = [quantile(loads, 0.5), quantile(taps, 0.5)];
  return [
    `playable ${ms(playable)}, ${times(playable / PLAYABLE_MS)} of 1 s`,
    `Play to first turn ${ms(quantile(starts, 0.5))}`,
    `tap to result ${ms(tap)}, ${times(tap / TAP_MS)} of ${TAP_MS} ms`,
    `slowest ${ms(quantile(taps, 1))}`,
  ];
}

export async function page(): Promise<void> {
  if (!chromiumPath) return report("The page is not measured: install Chromium, or name it in CHROMIUM", []);
  const folder = mkdtempSync(join(tmpdir(), "battle-bench-"));
  const file = join(folder, "battle.html");
  execFileSync(process.execPath, ["dist/battle.cjs", "web", "--out", file]);
  const browser = await launchBrowser();
  const rows: string[][] = [];
  for (const [label, settings] of Object.entries(GAMES))
    rows.push([label, ...(await measure(browser, pathToFileURL(file).href, settings))]);
  await browser.close();
  const size = gzipSync(readFileSync(file)).length;
  report(
    `The page, ${(size / 1000).toFixed(1)} kB gzipped, with the processor slowed ${SLOWDOWN} times (medians)`,
    rows,
  );
  rmSync(folder, { recursive: true });
}
