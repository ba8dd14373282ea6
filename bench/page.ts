/** The web page on a slow phone: Chromium with its processor slowed four times. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { chromiumPath, launchBrowser, PHONE } from "../scripts/chromium.ts";
import { ms, quantile, report, times } from "./measure.ts";

const SLOWDOWN = 4;
const [PLAYABLE_MS, TAP_MS] = [1000, 100];
const [LOADS, TAPS, PAUSE_MS] = [3, 11, 600];
const FREE_SQUARE = '.enemy [aria-label*="unshot"]:not([aria-label*="proved"])';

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
    const { dataset, ariaLabel } = target as HTMLElement;
    if (dataset.square && !ariaLabel?.includes("aimed")) return;
    const answered = `.enemy [data-square="${dataset.square}"]:not([aria-label*="unshot"])`;
    timings.tap = shown(dataset.square ? answered : ".due").then((at) => at - timeStamp);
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

/** A bare touch, since a driver's own checks would run in the page. The pause before it is a person's. */
async function tap(page: Page, selector: string): Promise<number> {
  await sleep(PAUSE_MS);
  const { x, y, width, height } = await page.evaluate(
    (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(),
    selector,
  );
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return page.evaluate("timings.tap");
}

async function measure(browser: Browser, url: string, settings: object): Promise<string[]> {
  const [loads, starts, taps]: number[][] = [[], [], []];
  for (let load = 1; load <= LOADS; load++) {
    const page = await open(browser, url, settings);
    loads.push(await page.evaluate("timings.playable"));
    starts.push(await tap(page, ".panel > .primary"));
    for (
      let shot = 0;
      load === LOADS && shot < TAPS && !(await page.evaluate('document.querySelector(".over")'));
      shot++
    ) {
      await tap(page, FREE_SQUARE);
      taps.push(await tap(page, FREE_SQUARE));
    }
    await page.context().close();
  }
  const [playable, result] = [quantile(loads, 0.5), quantile(taps, 0.5)];
  return [
    `playable ${ms(playable)}, ${times(playable / PLAYABLE_MS)} of 1 s`,
    `Play to first turn ${ms(quantile(starts, 0.5))}`,
    `tap to result ${ms(result)}, ${times(result / TAP_MS)} of ${TAP_MS} ms`,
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
