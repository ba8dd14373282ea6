/** The web page against another build's, on a slow phone: Chromium with its processor slowed four times. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { chromiumPath, launchBrowser, PHONE } from "../scripts/chromium.ts";
import { buildOf } from "./against.ts";
import { scratch } from "./commands.ts";
import { ms, quantile, report, times } from "./measure.ts";

const SLOWDOWN = 4;
const [LOADS, TAPS, PAUSE_MS] = [5, 4, 600];
const FREE_SQUARE = '.enemy [aria-label*="unshot"]:not([aria-label*="proved"])';

const GAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "classic against hunt": {},
  "close against expert": { rules: "close", opponent: "expert" },
  "50x50 with 100 ships against expert": {
    ...{ rules: "own", rows: "50", columns: "50", opponent: "expert" },
    fleet: new Array(20).fill("5 4 3 3 2").join(" "),
  },
};

type Timings = Record<"playable" | "Play to first turn" | "tap to result", number[]>;

/** Runs in the page. It notes, in the page's own time, each frame that first shows what was waited for. */
function watch(settings: string): void {
  if (location.protocol !== "about:") localStorage.battle = settings;
  const shown = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      // A new observer is called after all of a frame's scripts, and the message arrives once that frame is painted.
      const look = (): void => {
        const observer = new ResizeObserver(() => {
          observer.disconnect();
          if (!document.querySelector(selector)) return void requestAnimationFrame(look);
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
        observer.observe(document.documentElement);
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

/** Each list gets the milliseconds of one visit: a load, the start of a game, and some shots. */
async function visit(browser: Browser, url: string, settings: object, taken: Timings): Promise<void> {
  const page = await open(browser, url, settings);
  taken.playable.push(await page.evaluate("timings.playable"));
  taken["Play to first turn"].push(await tap(page, ".panel > .primary"));
  for (let shot = 0; shot < TAPS; shot++) {
    await tap(page, FREE_SQUARE);
    taken["tap to result"].push(await tap(page, FREE_SQUARE));
  }
  await page.context().close();
}

function pageOf(root: string, name: string): string {
  const file = join(scratch, name);
  execFileSync(process.execPath, [join(root, "dist/battle.cjs"), "web", "--out", file]);
  return file;
}

/** The other is a commit, or the folder of a build. `game` is the start of one game's label. */
export async function page(other = "369d641", game = ""): Promise<void> {
  const theirs = buildOf(other);
  if (!theirs) return report(`The page is not measured: ${other} is no commit or built folder`, []);
  if (!chromiumPath) return report("The page is not measured: install Chromium, or name it in CHROMIUM", []);
  const files = [pageOf(".", "ours.html"), pageOf(theirs, "theirs.html")];
  const browser = await launchBrowser();
  const rows: string[][] = [];
  for (const [label, settings] of Object.entries(GAMES).filter(([label]) => label.startsWith(game))) {
    const taken = files.map((): Timings => ({ playable: [], "Play to first turn": [], "tap to result": [] }));
    // The builds take turns, so that a busy moment slows both alike.
    for (let load = 0; load < LOADS; load++)
      for (const [index, file] of files.entries())
        await visit(browser, pathToFileURL(file).href, settings, taken[index]);
    for (const figure of Object.keys(taken[0]) as (keyof Timings)[]) {
      const [now, then] = taken.map((timings) => quantile(timings[figure], 0.5));
      rows.push([
        label,
        figure,
        times(then / now),
        `${ms(now)}, ${ms(then)}`,
        `slowest ${ms(quantile(taken[0][figure], 1))}`,
      ]);
    }
  }
  await browser.close();
  const size = gzipSync(readFileSync(files[0])).length;
  report(
    `The page, ${(size / 1000).toFixed(1)} kB gzipped, against ${other}, with the processor slowed ${SLOWDOWN} times (medians)`,
    rows,
  );
}
