import { rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { dailyMatch } from "../../src/app/matches/daily-match.ts";
import { timeLeft } from "../../src/app/words/time-left.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { KEY } from "../support/headless.ts";
import { given } from "../support/log-builder.ts";
import { dataFolderForTest, screenSession } from "../support/screen-session.ts";

/** In each, Blue hits A1 and A2, and then fires at D5. */
function savedLosses(count) {
  const { path } = dataFolderForTest();
  const { text } = given().shoot("A1 D1 A2 D2 D5").resign("p1");
  // Copies of one log would count as one game.
  for (let game = 0; game < count; game++)
    writeFileSync(path(`${game}.jsonl`), text.replace('"format":1', `"format":1,"seed":${game}`));
  return path;
}

test("stats have three pages at any size, and lead to training", async () => {
  writeFileSync(savedLosses(5)("bad.jsonl"), "{}\n");
  const warnings = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => warnings.mockRestore());
  const screen = await screenSession({ type: "stats" });
  expect(await screen.shows("Won-lost")).toMatch(
    /0 won, 5 lost.*Red +0-5.*Left a wounded ship +33\.3.*bad\.jsonl/s,
  );
  expect(await screen.type(KEY.right)).toMatch(/Where you put ships.*Very predictable/s);
  expect(await screen.type(KEY.right)).toContain("By opponent");
  await screen.type(KEY.right);
  expect(await screen.resize(160, 50)).toMatch(/Won-lost.*Where you shoot first/s);
  expect(await screen.resize(40, 12)).toContain("5 games");
  await screen.resize(80, 24);
  await screen.type("t");
  await screen.shows("Before your 3rd shot");
});

test("maps that do not fit are shown a part at a time", async () => {
  const { path } = dataFolderForTest();
  writeFileSync(path("tall.jsonl"), given({ rows: 26 }).resign("p1").text);
  const screen = await screenSession({ type: "stats" });
  await screen.shows("Won-lost");
  expect(await screen.type(KEY.right)).not.toMatch(/^ +Z /m);
  expect(await screen.type(" ")).toMatch(/^ +Z .*Space more/ms);
  expect(await screen.type(" ")).toMatch(/^ +A /m);
});

test("training explains a square, and a solved position does not come back", async () => {
  writeFileSync(savedLosses(1)("later.jsonl"), given().shoot("C1 D1 C2 D2 A1 D3 A2 D4 D5").resign("p1").text);
  const screen = await screenSession({ type: "train" });
  const [origin] = /Before your \w+ shot/.exec(await screen.shows("Before your"));
  expect(await screen.type("d4\r")).toMatch(/0 of 1 solved.*D4: (Poor|Wasted).*A3 was/s);
  await screen.leave();

  const again = await screenSession({ type: "train" }, { plain: true, size: [80, 80] });
  await again.shows(origin);
  await again.type("a3\n");
  await again.shows(/Best\. A3 had a.*1 of 1 solved.*Position 2/s);
  await again.leave();

  const last = await screenSession({ type: "train" });
  expect(await last.shows("Before your")).not.toContain(origin);
});

test("a daily game goes on where it was left, and a second attempt says so even without the first's log", async () => {
  const { path, names } = dataFolderForTest();
  const open = async () => screenSession({ type: "play", match: await dailyMatch(NODE, {}, "2020-03-01") });
  const first = await open();
  expect(await first.type("a1\r")).toMatch(/Daily game of 2020-03-01.*Beat expert's.*After 1 shot/s);
  await first.leave();

  const resumed = await open();
  await resumed.type("resign\r");
  await resumed.shows(/Expert's \d+ shots.*battle daily 2020-03-01: gave up after 1 shot/s);
  await resumed.leave();

  rmSync(path(names()[0]));
  await (await open()).shows("attempt 2");
});

test("the time left is told from the pace so far, and never as none", () => {
  expect([0, 1, 50, 99, 100].map((done) => timeLeft(done, 100, 20_000))).toEqual([
    "",
    ", about 33 min to go",
    ", about 20 s to go",
    ", about 1 s to go",
    "",
  ]);
});
