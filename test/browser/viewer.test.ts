import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { provenanceOf, standingOf } from "../../src/app/replay/standing.ts";
import { reviewOf } from "../../src/coach/review.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { mapsOf } from "../../src/game/state.ts";
import { fold, parseLog } from "../../src/index.ts";
import { gamePage, replayPage } from "../../src/ui/browser/page.tsx";
import { positionSvg } from "../../src/ui/browser/position-picture.tsx";
import {
  builtAssets,
  button,
  DESK,
  expectAccessible,
  hasBrowser,
  PHONE,
  sees,
  tilesOf,
  useBrowser,
} from "../support/browser.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { smallRules } from "../support/rules.ts";
import { tempFolder } from "../support/temp-folder.ts";

const fixture = (name) => parseLog(readFileSync(`fixtures/${name}.jsonl`)).events;
const events = fixture("example-close");
const NO_ASSETS = { script: "", style: "" };
const HOSTILE = '</script></title><img src=x onerror="window.hacked=1">&amp;';
const hostile = structuredClone(events);
hostile[0].players.p1.name = "<b onclick='x'>&\u0001\uffff";
hostile[4].note = HOSTILE;

test("the page is at most 170 kB gzipped", () => {
  expect(gzipSync(gamePage(builtAssets())).length).toBeLessThanOrEqual(170_000);
});

test("the picture has the terminal's marks, and close ones over a fleet too", () => {
  const moment = timelineOf(events, "all").find(({ state }) => state.sides.p1.radar.join().includes("?"));
  const names = { O: "miss", "?": "close", x: "hit", X: "sunk" };
  const marks = ["p2", "p1"].flatMap((player) =>
    [...moment.state.sides[player].radar.join("")].flatMap((tile) => names[tile] ?? []),
  );
  expect(positionSvg(moment, "all").match(/(?<=<use href="#)\w+/g)).toEqual(marks);
});

test("a player's page is the same wherever the enemy's unhit ships lie, and whatever the seed", () => {
  const [one, other] = ["D1", "D3"].map((square, seed) => {
    const moved = structuredClone(events.slice(0, 5));
    moved[0].seed = seed;
    moved[2].ships[0] = { size: 3, square: "A1", direction: "horizontal" };
    moved[2].ships[1] = { size: 2, square, direction: "horizontal" };
    return moved;
  });
  expect(replayPage(NO_ASSETS, one, "p1")).toBe(replayPage(NO_ASSETS, other, "p1"));
  expect(replayPage(NO_ASSETS, one, "all")).not.toBe(replayPage(NO_ASSETS, other, "all"));
});

test("a replay tells the winner, a cheat, an unfinished game and a part of one", () => {
  const network = fixture("committed-and-revealed");
  const standing = (whole, shown = whole.length) =>
    standingOf(whole.slice(0, shown), fold(whole.slice(0, shown)), provenanceOf(whole, shown)).text;
  expect(standing(network)).toMatch(/ wins/);
  expect(standing(network.with(-1, { ...network.at(-1), salt: "0".repeat(32) }))).toMatch(
    /^Foul play: (Blue|Red) cheated/,
  );
  // Cut before its reveals, an honest game is not accused of withholding them.
  expect(standing(network, network.length - 2)).toBe(standing(network));
  expect(standing(events.slice(0, 10))).toMatch(/^Unfinished: .* to shoot/);
  expect(standing(events, 10)).toBe("This is only the start of a longer game.");
});

describe.runIf(hasBrowser)("an exported replay", () => {
  const visit = useBrowser();
  function open(log, device = DESK, hash = "") {
    const path = join(tempFolder(), "game.html");
    writeFileSync(path, replayPage(builtAssets(), log, "all"));
    return visit(pathToFileURL(path).href + hash, device);
  }

  async function expectPosition(page, seq) {
    await page.waitForURL(new RegExp(`[#&]at=${seq}$`));
    const state = fold(events.slice(0, seq + 1));
    const drawn = async (board) => (await tilesOf(page, board)).map((row) => row.replaceAll("?", "O"));
    // The address changes at once, and the boards with the next frame.
    await expect
      .poll(() => Promise.all([".left", ".right"].map(drawn)))
      .toEqual([mapsOf(state, "p1").own, mapsOf(state, "p2").own]);
  }

  test("of an unfinished game has no odds and no grades, even if its address asks", async () => {
    const path = join(tempFolder(), "game.html");
    writeFileSync(path, replayPage(builtAssets(), given().shoot("A1 A1 D5").events, "p1"));
    const page = await visit(`${pathToFileURL(path).href}#at=11&odds&tab=review`, DESK);
    await sees(page, "Odds and grades come when the game is over");
    expect(await button(page, "Odds").count()).toBe(0);
    expect(page.url()).not.toContain("odds");
  });

  test("steps by keys, the list and autoplay, leads from a lesson to its position, and keeps its place", async () => {
    const page = await open(events);
    await expectPosition(page, 2);
    await page.keyboard.press("PageDown");
    await expectPosition(page, 32);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await expectPosition(page, 68);

    const row = page.getByRole("listbox").getByRole("option").nth(17);
    await row.scrollIntoViewIfNeeded();
    const box = await row.boundingBox();
    await row.click();
    await expectPosition(page, 56);
    expect(await row.boundingBox()).toEqual(box);
    await page.keyboard.press("ArrowDown");
    await expectPosition(page, 59);
    expect(await page.$$(".latest")).toHaveLength(1);
    await page.reload();
    await expectPosition(page, 59);

    // After a click on any button, Space still plays.
    await page.getByLabel("Speed").selectOption("fast");
    await button(page, "Previous shot").click();
    await page.keyboard.press("Space");
    await expectPosition(page, 69);

    const review = reviewOf(events);
    const loser = review.game.winner === "p1" ? "p2" : "p1";
    const [{ seq, better, square }] = review.players[loser].lessons;
    await button(page, "Review").click();
    await page.locator(".review button", { hasText: "cost" }).first().click();
    await page.waitForURL(new RegExp(`at=${seq + 1}&view=${loser}$`));
    expect((await tilesOf(page, ".right")).join("")).not.toContain("*");
    expect(await page.getAttribute('[aria-label*="the better square"]', "data-square")).toBe(better);
    expect(await page.getAttribute('[aria-label*="latest shot"]', "data-square")).toBe(square);
    await button(page, "Odds").click();
    await page.reload();
    await page.waitForSelector("[data-heat]");
    await expectAccessible(page);
    await page.goBack();
    await expectPosition(page, 69);
    await page.waitForSelector(".review");
  });

  test("no control moves when the review arrives", async () => {
    const holdWork = () => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((release) => Object.assign(window, { release }));
      Worker.prototype.postMessage = function (...message) {
        released.then(() => postMessage.apply(this, message));
      };
    };
    const page = await open(events, { ...DESK, before: holdWork }, "#at=68");
    const places = () =>
      Promise.all([button(page, "Odds"), page.getByRole("listbox")].map((each) => each.boundingBox()));
    const before = await places();
    await page.evaluate("release()");
    await page.waitForSelector(".timeline .graph");
    expect(await places()).toEqual(before);
  });

  test("the Machine tab has the chart, the guards and a state that folds and keeps a fleet hidden", async () => {
    const page = await open(events, PHONE, "#at=5&view=p1&tab=machine");
    await button(page, "Next event").tap();
    await page.getByRole("img", { name: "turn.started took response → turn" }).waitFor();
    expect(await page.textContent(".phase.current")).toBe("turn");
    await sees(page, "✗ shootsAgain");
    await sees(page, "ocean hidden");
    await button(page, /rules/).tap();
    await sees(page, "rows 4");
    await expectAccessible(page);
  });

  test("on a phone a large board is readable, zooms, and has nothing over it", async () => {
    const game = await playOut(smallRules({ rows: 30, columns: 40, fleet: [2] }), "level-5", "random", 1);
    const page = await open(game.events, PHONE, "#at=5");
    const shot = page.locator('.large [aria-label*="latest shot"]');
    await button(page, "Zoom in").waitFor();
    const [room, controls] = [
      await page.locator(".large .scroller").boundingBox(),
      await page.locator(".transport").boundingBox(),
    ];
    await expect.poll(async () => (await shot.boundingBox()).x).toBeLessThan(room.x + room.width);
    expect((await shot.boundingBox()).width).toBe(18);
    expect(controls.y).toBeGreaterThan(room.y + room.height);
    expect(controls.y + controls.height).toBeLessThanOrEqual(PHONE.viewport.height);
    await button(page, "Zoom in").tap();
    expect((await shot.boundingBox()).width).toBe(27);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });

  test("the worst shot is one tap away, with its better square in sight on a large board", async () => {
    const game = given({ rows: 30, columns: 40, p1: "A1-A2", p2: "Z30-Z31" })
      .shoot("Z30 C3 A1 C5")
      .resign("p1");
    const page = await open(game.events, PHONE, "#at=99");
    await button(page, "Worst shot").tap();
    await sees(page, "2nd shot, A1: miss");
    const better = page.locator('.large [aria-label*="the better square"]');
    const room = await page.locator(".large .scroller").boundingBox();
    const isInSight = ({ x, y }) =>
      x > room.x && x < room.x + room.width && y > room.y && y < room.y + room.height;
    await expect.poll(async () => isInSight(await better.boundingBox())).toBe(true);
  });

  test("without JavaScript it shows the last position, and says why", async () => {
    const page = await open(hostile, { ...PHONE, javaScriptEnabled: false });
    await sees(page, "needs JavaScript");
    expect(await page.locator('[aria-label*=", sunk"]').count()).toBe(
      ["p1", "p2"].flatMap((player) => mapsOf(fold(events), player).own.join("").match(/X/g) ?? []).length,
    );
    expect(await page.locator("img, [onclick]").count()).toBe(0);
  });

  test("names and notes stay text, in the page and in the picture", async () => {
    const page = await open(hostile, DESK, "#at=5");
    await sees(page, HOSTILE);
    expect(await page.$$("img, [onclick]")).toEqual([]);
    const parse = (svg) =>
      new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror, b").length;
    expect(await page.evaluate(parse, positionSvg(timelineOf(hostile, "all")[4], "all"))).toBe(0);
  });
});
