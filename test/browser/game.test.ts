import { copyFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  button,
  DESK,
  expectAccessible,
  hasBrowser,
  PHONE,
  playOn,
  sees,
  square,
  useBrowser,
} from "../support/browser.ts";
import { workspace } from "../support/command.ts";
import { until } from "../support/waiting.ts";

const visit = useBrowser();
const settings = { rules: "own", rows: "4", columns: "4", fleet: "3, 3", opponent: "random" };
const play = (page) => page.locator("button.primary").first().click();

/** Runs in the page. */
function countTones() {
  window.tones = 0;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}

async function served() {
  const server = workspace().start("web --port 0 --no-open");
  const [link] = await server.until(/http:.*\//);
  return { server, link };
}

async function servedExample() {
  const { start, path } = workspace();
  copyFileSync("fixtures/example-classic.jsonl", path("old.jsonl"));
  return (await start("web old.jsonl --port 0 --no-open").until(/http:.*\//))[0];
}

describe.runIf(hasBrowser)("a game in the page", () => {
  test("shows salvos and moves, drops an old refusal, and is silent until sound is switched on", async () => {
    const { link } = await served();
    const salvos = { ...settings, turns: "salvo", shots: "2" };
    const page = await visit(link, { ...PHONE, settings: salvos, before: countTones });
    const choose = async (...names) => {
      for (const name of names.flatMap((each) => [each, each])) await square(page, name).tap();
    };
    await play(page);
    await choose("A1", "B2");
    await sees(page, /^Random: (no hits|1 hit|2 hits) in 2/);
    const shotsIn = (part) => page.$$eval(`${part} .shot`, (shots) => shots.map((shot) => shot.ariaLabel));
    const told = await shotsIn(".news");
    expect(told.join()).toMatch(/^A1 (miss|hit),B2 (miss|hit)(,[A-D]\d \w+){2}$/);
    expect(await shotsIn(".played")).toEqual(told);
    expect(await page.locator(".to-move h2").textContent()).toMatch(/^You/);
    await expectAccessible(page);

    await choose("A1");
    await sees(page, "You have already fired at A1");
    await square(page, "C3").tap();
    await sees(page, "Tap C3 again");
    expect(await page.getByText("already fired").count()).toBe(0);

    expect(await page.evaluate("tones")).toBe(0);
    await button(page, "Sound").tap();
    await page.reload();
    await choose("C3", "D4");
    await until(() => page.evaluate("tones >= 2"));
  });

  test("can be installed, and is played to its end with the server gone", async () => {
    const { server, link } = await served();
    const page = await visit(link, { ...DESK, settings });
    await page.evaluate("navigator.serviceWorker.ready");
    const tools = await page.context().newCDPSession(page);
    const { errors, data } = await tools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    const icon = await page.request.get(new URL(JSON.parse(data).icons[0].src, link).href);
    expect(icon.headers()["content-type"]).toBe("image/png");

    server.child.kill();
    await server.exited;
    await page.reload();
    await play(page);
    await playOn(page);
    await sees(page, /^(Victory|Defeat)$/);
    await expectAccessible(page);
  });

  test("keeps the lesson on the screen when a shot is tried again, and grades the new shot", async () => {
    const page = await visit(await servedExample(), DESK);
    await button(page, "Worst shot").click();
    const better = await page.locator('[aria-label*="the better square"]').getAttribute("data-square");
    const lesson = await page.locator(".caption .warning").textContent();
    await button(page, "Try this shot again").click();
    await page.waitForSelector(".due");
    await sees(page, lesson);

    await square(page, better).click();
    await sees(page, `This time you found the best square, ${better}.`);
    await sees(page, lesson);
    await page.locator('.due [aria-label*="unshot"]').first().click();
    await page.getByText("This time").waitFor({ state: "detached" });
  });

  test("keeps Fire and the new grade in sight on a phone, under a long lesson", async () => {
    const page = await visit(await servedExample(), PHONE);
    await button(page, "Worst shot").click();
    await button(page, "Try this shot again").click();
    await playOn(page, undefined, 1);
    const grade = await page.getByText("This time").boundingBox();
    const fire = await button(page, /^Fire/).boundingBox();
    expect(grade.y + grade.height / 2).toBeLessThan(fire.y);
    expect(fire.y + fire.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test("says so when the day's line cannot be copied, and selects it", async () => {
    const { link } = await served();
    const refuse = () => {
      if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error("no"));
    };
    const page = await visit(link, { ...DESK, before: refuse });
    await button(page, /daily/i).click();
    await button(page, "Resign").click();
    await button(page, "Really resign?").click();
    await button(page, "Copy the line").click();
    await sees(page, "copy it yourself");
    expect(await page.evaluate("String(getSelection())")).toBe(await page.locator(".share").textContent());
  });
});
