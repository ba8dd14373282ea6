import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mapsOf } from "../../src/game/state.ts";
import { formatLog, parseLog } from "../../src/index.ts";
import {
  button,
  DESK,
  downloaded,
  expectAccessible,
  hasBrowser,
  PHONE,
  pageOnDisk,
  playOn,
  sees,
  square,
  tilesOf,
  useBrowser,
} from "../support/browser.ts";
import { everySquare, workspace } from "../support/command.ts";

const visit = useBrowser();
const PAGE = pageOnDisk();

/** No one can win it within four shots. */
const settings = { rules: "own", rows: "3", columns: "4", fleet: "3, 2" };
const logOf = async (page) => parseLog(await downloaded(page));
const openFile = (page, name, text) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

describe.runIf(hasBrowser)("the page, opened from a disk", () => {
  test("on a phone: ships are dragged, two taps fire, and a loss or a win leads to its review, stats and training", async () => {
    const page = await visit(PAGE, {
      ...PHONE,
      colorScheme: "dark",
      settings: { ...settings, opponent: "expert" },
    });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await expectAccessible(page);
    const salvo = await page.getByRole("radio", { name: "Salvo" }).boundingBox();
    expect(salvo.y + salvo.height).toBeLessThan((await page.getByRole("navigation").boundingBox()).y);
    for (const [size, row] of [
      ["cruiser", "B"],
      ["destroyer", "C"],
    ]) {
      const ship = page.locator(`.handles [aria-label^="${size}"]`);
      await ship.focus();
      if ((await ship.getAttribute("aria-label")).endsWith("down")) await ship.press("Space");
      const to = await square(page, `${row}1`, "placing").boundingBox();
      await ship.hover({ position: { x: 20, y: 20 } });
      await page.mouse.down();
      // By way of the next square, since a ship that does not move is turned.
      for (const x of [to.x + to.width, to.x]) await page.mouse.move(x + 20, to.y + 20);
      await page.mouse.up();
    }
    await page.reload();
    await button(page, "Play against Expert").tap();
    await page.waitForSelector(".due");
    expect(await tilesOf(page, ".own")).toEqual(["....", "***.", "**.."]);

    await square(page, "B2").tap();
    await sees(page, "Tap B2 again to fire");
    expect((await logOf(page)).state.sides.p1.shots).toBe(0);
    await square(page, "B2").tap();
    await page
      .getByRole("status")
      .getByText(/You fire at B2: (miss|hit)/)
      .waitFor();
    await expectAccessible(page);
    await playOn(page, (cell) => cell.tap().then(() => cell.tap()));

    await button(page, "Rematch").waitFor();
    const { state, fault } = await logOf(page);
    expect(fault).toBeUndefined();
    await sees(page, state.winner === "p1" ? "Victory" : "Defeat");
    expect(await tilesOf(page)).toEqual(mapsOf(state, "p2").own);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
    await button(page, "Review").tap();
    await sees(page, "Your chance of winning");
    await page.keyboard.press("r");
    await page.getByRole("listbox").waitFor();
    await page.keyboard.press("r");
    await sees(page, "Your chance of winning");
    await expectAccessible(page);
    await page.goBack();
    await page.reload();
    await button(page, "Rematch").tap();
    await button(page, "Ready").waitFor();
    await page.setViewportSize({ width: 740, height: 360 });
    const corner = await square(page, "C4", "placing").boundingBox();
    expect([corner.width > 40, corner.y + corner.height < 360]).toEqual([true, true]);
    await page.keyboard.press("Escape");
    await button(page, "Stats").tap();
    await sees(page, state.winner === "p1" ? "1 game: 1 won" : "1 game: 0 won");
    await expectAccessible(page);
    await button(page, "Train").tap();
    await page.locator('[aria-label$=", unshot"]').first().click();
    await sees(page, /[01] of 1 solved/);
    await page.waitForSelector('[aria-label*="the better square"]');
    expect(page.workers().length).toBeGreaterThan(0);
    expect(requests.filter((url) => url !== PAGE && !/^(blob|data):/.test(url))).toEqual([]);
  });

  test("the expert studies the games in this browser", async () => {
    const page = await visit(PAGE, { ...DESK, settings: { ...settings, opponent: "expert" } });
    await button(page, "Play against Expert").click();
    await playOn(page);
    await button(page, "Rematch").click();
    await button(page, "Ready").click();
    await sees(page, "Expert has studied where you placed and shot in your last game");
    expect((await logOf(page)).events[0].knowledge).toMatchObject({ games: 1 });
    await page.reload();
    await playOn(page);
    await sees(page, /Series: You (2, Expert 0|1, Expert 1|0, Expert 2)/);
    await button(page, "Back").click();
    await button(page, "Light or dark").click();
    await button(page, "Light or dark").click();
    await page.reload();
    await button(page, "Light or dark").click();
    await page.getByLabel("Expert studies").selectOption("no");
    await page.reload();
    expect(await page.evaluate("document.documentElement.dataset.theme")).toBe("dark");
    await button(page, "Play against Expert").click();
    expect((await logOf(page)).events[0].knowledge).toBeUndefined();
  });

  test("at a desk, by keys alone: a game goes on after a reload, Back and a closed tab, in one tab at a time, and in the terminal", async () => {
    const page = await visit(PAGE, { ...DESK, settings });
    await button(page, "Play against Hunter").waitFor();
    await page.keyboard.press("Enter");
    await page.waitForSelector(".due");
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await sees(page, "Hunter fires at");
    const position = async (tab) => {
      await tab.waitForSelector(".due");
      return [await tilesOf(tab, ".own"), await tilesOf(tab)];
    };
    const before = await position(page);
    expect(before[1][1]).toMatch(/^\.[Ox]\.\.$/);
    await expectAccessible(page);
    await page.reload();
    expect(await position(page)).toEqual(before);
    await page.keyboard.press("Escape");
    await page.locator(":focus", { hasText: "Continue" }).press("Enter");
    expect(await position(page)).toEqual(before);
    await page.goBack();
    await button(page, "Continue").click();
    await page.waitForSelector(".due");
    const { x, y } = await square(page, "C4").boundingBox();
    await page.mouse.move(x + 9, y + 9);
    for (const half of ["down", "up"]) await page.mouse[half]({ clickCount: 2 });
    expect((await logOf(page)).state.sides.p1.shots).toBe(1);
    expect(await position(page)).toEqual(before);

    const other = await page.context().newPage();
    await other.goto(PAGE);
    expect(await position(other)).toEqual(before);
    await sees(page, "opened in another tab");
    await page.close();
    await playOn(other, undefined, 1);

    const { run, path, events } = workspace();
    const text = await downloaded(other);
    writeFileSync(path("game.jsonl"), text);
    expect(run("resume game.jsonl", everySquare(3, 4)).status).toBe(0);
    expect(events("game.jsonl").at(-1).type).toBe("game.won");
    expect(formatLog(events("game.jsonl")).startsWith(text)).toBe(true);
  });

  test("a tab that has not heard of the other still cannot write to its game", async () => {
    const deaf = "BroadcastChannel.prototype.postMessage = () => {}";
    const page = await visit(PAGE, { ...DESK, settings, before: deaf });
    await button(page, "Play against").click();
    await playOn(page, undefined, 1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await playOn(other, undefined, 1);
    await square(page, "C4").click();
    await sees(page, "opened in another tab");
    await other.reload();
    await other.waitForSelector(".due");
    expect((await tilesOf(other)).join("")).toMatch(/^[OxX]{2}\.{10}$/);
  });

  test.each([
    [
      "refused",
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
      "refuses storage",
    ],
    [
      "full",
      `const { put } = IDBObjectStore.prototype;
       IDBObjectStore.prototype.put = function (value, key) {
         if (value.seq > 4 && !window.hasRoom) throw new DOMException("", "QuotaExceededError");
         return put.call(this, value, key);
       };
       window.Worker = undefined;`,
      "storage is full",
    ],
  ])(
    "where storage is %s, it says so, and the game can be played on and downloaded",
    async (kind, before, words) => {
      const page = await visit(PAGE, { ...DESK, settings, before });
      await button(page, "Play against").click();
      await playOn(page, undefined, 2);
      await page.getByRole("alert").getByText(words).waitFor();
      expect(parseLog(await downloaded(page, /^Download$/)).state.sides.p1.shots).toBe(2);
      if (kind === "refused") return;
      await page.evaluate("window.hasRoom = true");
      await playOn(page, undefined, 1);
      await page.getByText(words).waitFor({ state: "detached" });
      await page.reload();
      expect((await logOf(page)).state.sides.p1.shots).toBe(3);
    },
  );

  test("a terminal's log resumes or replays, and a bad file gets the terminal's message", async () => {
    const { run, read, path } = workspace();
    run("--size 4 --fleet 3,2 --seed 1 --save a.jsonl", "a1\nb2\n");
    const lines = read("a.jsonl").split("\n");
    const files = { "bad.jsonl": "<b>no log</b>\n", "cut.jsonl": lines.with(6, "{}").join("\n") };
    const page = await visit(PAGE);
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(path(name), text);
      await openFile(page, name, text);
      await sees(
        page,
        run(["show", name])
          .stderr.replace("battle: ", "")
          .replace(/; "battle replay.*/s, "")
          .trim(),
      );
    }
    await drop(page, "a.jsonl", read("a.jsonl"));
    await playOn(page, undefined, 1);
    const game = page.url();
    await drop(page, "letter.txt", "Dear all,\nno game today.\n");
    await sees(page, "this is not a game log");
    expect(page.url()).toBe(game);
    run("resume a.jsonl", "a2\n");
    await page.waitForSelector(".due");
    expect((await logOf(page)).state.sides).toEqual(parseLog(read("a.jsonl")).state.sides);

    await button(page, "Back").click();
    await button(page, "Past games").click();
    await sees(page, "unfinished");
    await page.waitForSelector(".items .thumb");
    await expectAccessible(page);
    await button(page, "Replay").click();
    await page.getByRole("option", { name: "You B2" }).click();
    expect((await tilesOf(page)).join("")).not.toContain("*");
    await button(page, "Try this shot again").click();
    await page.waitForSelector(".due");
    expect((await logOf(page)).state.sides.p1.shots).toBe(1);
  });

  test("a second press or a held key neither lifts the curtain nor accepts a fleet", async () => {
    const page = await visit(PAGE, { ...DESK, settings: { ...settings, kind: "keyboard" } });
    await button(page, /^Play$/).waitFor();
    // In the page, so that the second press comes within a frame however busy the machine is.
    await page.evaluate(async () => {
      const primary = () => document.querySelector(".panel > .primary");
      window.pressTwice = async () => {
        const before = primary().textContent;
        primary().click();
        while (primary().textContent === before) await new Promise(requestAnimationFrame);
        primary().click();
      };
      await pressTwice();
    });
    await page.getByRole("button", { name: "I am Player 1", disabled: false }).waitFor();
    await page.evaluate("pressTwice()");
    await page.getByRole("button", { name: "Ready", disabled: false }).waitFor();
    await page.keyboard.down("Enter");
    await page.getByRole("button", { name: "I am Player 2", disabled: false }).waitFor();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Ready", disabled: false }).waitFor();
    await sees(page, "Player 2's fleet");
  });

  test("two at one phone never see each other's fleet, and a game on paper is advised", async () => {
    const page = await visit(PAGE, {
      ...PHONE,
      settings: { ...settings, kind: "keyboard", friend: "<i>Red</i>" },
    });
    const lift = async (name) => {
      await button(page, `I am ${name}`).waitFor();
      expect(await page.$$('.hull, [aria-label$=", ship"]')).toEqual([]);
      await page.getByRole("button", { name: "I am", disabled: false }).press("Enter");
    };
    await button(page, /^Play$/).tap();
    for (const name of ["Player 1", "<i>Red</i>"]) {
      await lift(name);
      await button(page, "Ready").tap();
    }
    await lift("Player 1");
    await button(page, "Hint").tap();
    await page.waitForSelector('.enemy [aria-label$="%"]');
    await square(page, "A1").click();
    await sees(page, "Player 1 takes a hint. Player 1 fires at A1");
    await page.reload();
    await lift("<i>Red</i>");
    await sees(page, "<i>Red</i>'s turn");
    expect(await page.$$(".enemy .hull, .enemy [data-heat]")).toEqual([]);

    await button(page, "Back").tap();
    await button(page, "On paper").tap();
    await button(page, "Advise me").tap();
    await square(page, "A1").tap();
    await button(page, /^miss$/).tap();
    await sees(page, "A1: miss.");
    await expectAccessible(page);
    await page.reload();
    await sees(page, /^Fire at/);
    expect((await tilesOf(page))[0]).toBe("O...");
    await button(page, "Undo").tap();
    await sees(page, "Took back A1 miss.");
  });
});
