import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forkedMatch, newMatch } from "../../src/app/matches/local-match.ts";
import { knowledgeOfPerson } from "../../src/app/matches/memory.ts";
import { answersTo } from "../../src/game/events.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { seenBy, VIEWERS } from "../../src/game/view.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { saveSettings } from "../../src/platform/node/settings.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { LiveGame, opening } from "../../src/referee/live-game.ts";
import { Referee } from "../../src/referee/referee.ts";
import { PERSON } from "../../src/referee/seating.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { replayPage } from "../../src/ui/browser/page.tsx";
import { timeless } from "../support/command.ts";
import { fleet } from "../support/rules.ts";
import { dataFolderForTest, screenSession } from "../support/screen-session.ts";

const rules = { ...PRESETS.hasbro, rows: 6, columns: 6, fleet: [3, 2] };
const setup = { rules, first: "p1" };
const person = (name = PERSON.name) =>
  Object.assign(builtIn("random"), { seat: { name, agent: "human" }, place: () => fleet("F1-F3 A6-B6") });
const played = async (seed, { name, opponent = "hunt", ...more } = {}) =>
  (await playWholeGame({ p1: person(name), p2: builtIn(opponent) }, { ...setup, seed, ...more })).events;

/** A data folder with these logs, oldest first. */
function saving(logs) {
  const folder = dataFolderForTest();
  for (const [index, log] of logs.entries()) {
    writeFileSync(folder.path(`${index}.jsonl`), typeof log === "string" ? log : formatLog(log));
    utimesSync(folder.path(`${index}.jsonl`), index, index);
  }
  return folder;
}

const habitual = await Promise.all([1, 2, 3, 4].map((seed) => played(seed)));
const knowledge = await knowledgeOfPerson({ savedLogs: () => habitual }, rules, PERSON);
const studied = await played(9, { opponent: "expert", knowledge });

async function startOf(opening) {
  const match = await opening;
  await match.finish();
  return match.referee.game.events[0];
}

test("it goes straight for a habit, and the game goes on the same from any point of its log", async () => {
  expect(answersTo(studied, "p2").map(({ result }) => result)).not.toContain("miss");
  for (const cut of [1, 9]) {
    const game = new LiveGame(parseReading(formatLog(studied.slice(0, cut))).events);
    await new Referee(game, { p1: person(), p2: builtIn("expert") }).playOn();
    expect(timeless(game.events)).toEqual(timeless(studied));
  }
});

test("it studies a person's own finished games with these fleets, and passes over damage", async () => {
  const [start, ...rest] = habitual[0];
  saving([
    habitual[0],
    await played(5, { name: "Ada" }),
    await played(6, { rules: { ...rules, rows: 7 } }),
    await played(7, { rules: { ...rules, turns: "again" } }),
    habitual[1].slice(0, -1),
    [{ ...start, forkedFrom: { file: "0.jsonl", seq: 3 } }, ...rest],
    formatLog(habitual[2]).replace('"F1"', '"Z9"'),
    formatLog(habitual[2]).slice(0, -9),
    habitual[2].toSpliced(9, 1),
    "",
    "null\n",
  ]);
  const games = async (name) => (await knowledgeOfPerson(NODE, rules, NODE.person(name)))?.games;
  expect([await games(PERSON.name), await games(" ADA"), await games("Bo")]).toEqual([2, 1, undefined]);
  saveSettings({ claimedBy: "ada" });
  expect(await games("Ada")).toBe(3);
});

test("it reads no more than the latest games", async () => {
  let read = 0;
  function* savedLogs() {
    for (;;) yield habitual[read++ % habitual.length];
  }
  expect([(await knowledgeOfPerson({ savedLogs }, rules, PERSON)).games, read]).toEqual([30, 30]);
});

test("a new game says so and logs it, unless a flag, a seed or the opponent rules that out", async () => {
  saving(habitual.toReversed());
  for (const [changes, opponent, flags] of [
    [{}, "expert", { memory: false }],
    [{ seed: 1 }, "expert", {}],
    [{}, "density", {}],
  ]) {
    const match = await newMatch(NODE, { ...setup, ...changes }, opponent, flags);
    for (const each of [match, match.rematch()]) expect(await startOf(each)).not.toHaveProperty("knowledge");
  }
  const match = await newMatch(NODE, setup, "expert", {});
  await (await screenSession({ type: "play", match })).shows("in your last 4 games");
  expect(parseReading(readFileSync(match.path)).events[0].knowledge).toEqual(knowledge);
});

test("a fork keeps it for the same two players only", async () => {
  saving([]);
  const forked = async (flags) =>
    (await startOf(forkedMatch(NODE, "game.jsonl", studied, 3, flags))).knowledge;
  expect(await forked({})).toEqual(knowledge);
  expect(await forked({ opponent: "hunt" })).toBeUndefined();
  expect(await forked({ as: "p2", opponent: "expert" })).toBeUndefined();
});

test("no view or page holds it", () => {
  for (const viewer of VIEWERS) expect(seenBy(studied[0], viewer)).not.toHaveProperty("knowledge");
  expect(replayPage({ script: "", style: "" }, studied, "all")).not.toContain(knowledge.placements);
});

test("a log can hold it for the largest board, and knowledge that does not fit is passed over", async () => {
  const players = { p1: PERSON, p2: builtIn("expert").seat };
  const huge = { ...knowledge, placements: "32".repeat(127_500) };
  expect(parseReading(formatLog(opening({ ...setup, players, knowledge: huge }))).fault).toBeUndefined();
  const odd = { games: 1, placements: "1", touching: "99", hiding: "constructor", risk: "5" };
  expect((await played(1, { opponent: "expert", knowledge: odd })).at(-1).type).toBe("game.won");
});
