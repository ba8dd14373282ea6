import { expect, test } from "vitest";
import { parseLog } from "../../src/index.ts";
import {
  button,
  DESK,
  downloaded,
  expectAccessible,
  hasBrowser,
  PHONE,
  sees,
  square,
  tilesOf,
  useBrowser,
} from "../support/browser.ts";
import { startClub } from "../support/club.ts";
import { eventually } from "../support/waiting.ts";

const visit = useBrowser();

/** Runs in the page: it is in the background, and may notify. */
function recordNotifications() {
  document.hasFocus = () => false;
  window.notified = [];
  window.Notification = class {
    static permission = "granted";
    constructor(_, { body }) {
      window.notified.push(body);
    }
  };
}

async function fire(page, name) {
  await page.waitForSelector(".due");
  await square(page, name).dispatchEvent("click");
}

async function signUp(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Play").click();
}

test.runIf(hasBrowser)(
  "two phones and a spectator play a timed game through a reload and a restart of the server",
  { timeout: 240_000 },
  async () => {
    const club = await startClub();
    const ann = await visit(club.url, PHONE);
    await signUp(ann, "<i>Ann");
    await button(ann, "New game").click();
    await button(ann, "By link").click();
    await button(ann, "Minutes").click();
    await ann.getByLabel("Custom").check();
    for (const [label, value] of Object.entries({ Rows: "2", Columns: "2", "Ships' sizes": "2, 2" }))
      await ann.getByLabel(label).fill(value);
    await ann.getByLabel("Who starts").selectOption("p1");
    await button(ann, "Make the link").click();
    const link = await ann.getByLabel("The link", { exact: true }).inputValue();
    await expectAccessible(ann);

    const bob = await visit(link, { ...PHONE, before: recordNotifications });
    await sees(bob, "<i>Ann challenges you");
    await signUp(bob, "Bob");
    for (const page of [ann, bob]) await button(page, "Ready").click();
    const spectator = await visit(link, DESK);
    const frames = [];
    spectator.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
    await sees(spectator, "Live: <i>Ann to shoot");
    const ticking = spectator.locator(".clock.running");
    const shown = await ticking.textContent();
    await eventually(async () => expect((await ticking.textContent()) < shown).toBe(true));
    await bob.evaluate("notified.length = 0");
    await fire(ann, "A1");
    await eventually(async () => expect(await bob.title()).toMatch(/^● Your turn/));
    expect(await bob.evaluate("notified")).toEqual(["Your turn against <i>Ann."]);
    expect(await ann.title()).not.toContain("Your turn");

    await club.stop();
    await fire(bob, "A1");
    await sees(bob, "Your move is waiting");
    expect(await tilesOf(bob)).toEqual(["..", ".."]);
    await bob.goto("about:blank");
    await startClub({ database: club.database, port: club.port });
    await bob.goto(link);
    await ann.waitForSelector(".due");
    await ann.reload();
    for (const [page, name] of [ann, bob, ann, bob].map((each, turn) => [each, turn < 2 ? "A2" : "B1"]))
      await fire(page, name);
    await ann.waitForSelector(".due");
    await eventually(() => expect(frames.join()).toContain('"B1"'));
    expect(frames.join()).not.toMatch(/"ships"|"seed"/);
    await fire(ann, "B2");
    await sees(ann, "Victory");
    await sees(bob, "Defeat");
    await sees(spectator, "<i>Ann wins");

    const { events } = parseLog(await downloaded(spectator));
    const shots = events.filter(({ type }) => type === "shot.fired").map(({ square }) => square);
    expect(shots).toEqual(["A1", "A1", "A2", "A2", "B1", "B1", "B2"]);
    await bob.reload();
    await bob.waitForSelector(".viewer .clock");
    await button(bob, "Back").click();
    await sees(bob, "you lost");
    await expectAccessible(bob);
  },
);

test.runIf(hasBrowser)("the lobby has the theme switch", async () => {
  const page = await visit((await startClub()).url, PHONE);
  await signUp(page, "Ann");
  await sees(page, "Ann at the club");
  await button(page, "Light or dark").click();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});
