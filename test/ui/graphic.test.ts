import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { reviewOf } from "../../src/coach/grades.ts";
import { mapsOf } from "../../src/core/game.ts";
import { fold, parseLog } from "../../src/index.ts";
import { timelineOf } from "../../src/replay/timeline.ts";
import { SYMBOL_OF } from "../../src/ui/graphic/artwork.ts";
import { gamePage } from "../../src/ui/graphic/page.ts";
import { positionSvg } from "../../src/ui/graphic/svg.ts";
import { hasBrowser, launchBrowser } from "../support/browser.ts";

const { events } = parseLog(readFileSync("fixtures/example-close.jsonl"));
const HOSTILE = '</script></title><img src=x onerror="window.hacked=1">&amp;\u0001';
const hostile = structuredClone(events);
hostile[0].players.p1.name = "<b onclick='x'>&\u0001";
hostile[4].note = HOSTILE;

const symbols = (...maps) => maps.flatMap((map) => [...map.join("")].map((tile) => `#${SYMBOL_OF[tile]}`));

const pageOf = (events, viewer) => gamePage(timelineOf(events, viewer), viewer, reviewOf(events));

test("the picture has the terminal's tiles", () => {
  const moment = timelineOf(events, "p1")[30];
  const { own, radar } = mapsOf(moment.state, "p1");
  expect(positionSvg(moment, "p1").match(/(?<=<use href=")#\w+/g)).toEqual(symbols(own, radar));
});

test("a player's page is the same wherever the enemy's unhit ships lie", () => {
  const [one, other] = ["D1", "D3"].map((square) => {
    const moved = structuredClone(events.slice(0, 5));
    moved[2].ships[0] = { size: 3, square: "A1", direction: "horizontal" };
    moved[2].ships[1] = { size: 2, square, direction: "horizontal" };
    return moved;
  });
  expect(pageOf(one, "p1")).toBe(pageOf(other, "p1"));
  expect(pageOf(one, "all")).not.toBe(pageOf(other, "all"));
});

describe.runIf(hasBrowser)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser?.close());

  async function open(log, options = {}) {
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => expect.unreachable(error.message));
    await page.setContent(pageOf(log, "all"));
    return page;
  }

  async function expectPosition(page, seq) {
    const state = fold(events.slice(0, seq + 1));
    expect(await page.textContent("#now b")).toBe(String(seq));
    const drawn = await page.$$eval(".tiles use", (uses) => uses.map((use) => use.getAttribute("href")));
    expect(drawn).toEqual(symbols(mapsOf(state, "p1").own, mapsOf(state, "p2").own));
  }

  test("steps by keys, the slider, the list and autoplay", async () => {
    const page = await open(events);
    await expectPosition(page, 2);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await expectPosition(page, 68);
    await page.fill("#slider", "4");
    await expectPosition(page, 8);
    await page.click("#moves li:nth-child(21)");
    await expectPosition(page, 56);
    await page.selectOption("#speed", "fast");
    await page.click("#play");
    await page.waitForSelector("#moves li:last-child[aria-current]");
    await expectPosition(page, 69);
  });

  test("fits a phone, and follows dark mode", async () => {
    const page = await open(hostile, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      "rgb(14, 21, 29)",
    );
  });

  test("names and notes stay text, in the page and in the picture", async () => {
    const page = await open(hostile);
    expect(await page.textContent("#moves")).toContain(HOSTILE.slice(0, -1));
    expect(await page.$$("img, [onclick]")).toEqual([]);
    const parse = (svg) =>
      new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror, b").length;
    expect(await page.evaluate(parse, positionSvg(timelineOf(hostile, "all")[4], "all"))).toBe(0);
  });
});
