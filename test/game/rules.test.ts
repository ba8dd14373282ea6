import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesTitle } from "../../src/app/words/rules-title.ts";
import { rulesInWords } from "../../src/app/words/words.ts";
import { playableRules } from "../../src/cli/rule-choice.ts";
import { RULE_FIELDS } from "../../src/game/rule-fields.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { asSolo } from "../../src/game/turns.ts";
import { createGame } from "../../src/index.ts";
import { RULE_ARBITRARIES } from "../support/arbitraries.ts";
import { workspace } from "../support/command.ts";
import { given, onPaper } from "../support/log-builder.ts";

const { classic, close, hasbro, russian } = PRESETS;

test("the property tests, and so the check of the odds by brute force, draw every field", () => {
  expect(Object.keys(RULE_ARBITRARIES).sort()).toEqual(RULE_FIELDS.toSorted());
});

test.each([
  [{ rules: "hasbro" }, "hasbro 10x10"],
  [{ fleet: [2, 3, 3, 4, 5] }, "hasbro 10x10"],
  [{ size: { rows: 8, columns: 9 } }, "classic 8x9"],
  [{ rules: "hasbro", turns: "salvo" }, "hasbro, salvo, 10x10"],
  [{ rules: "hasbro", announce: "hit" }, "hasbro, hit sizes, 10x10"],
  [{ rules: "russian", shots: 3 }, "russian, 3 shots, 10x10"],
  [{ rules: "hasbro", shots: 3, announce: "hit" }, "hasbro, 3 shots, hit sizes, 10x10"],
  [{ rules: "close", close: false }, "close, no close, 20x20"],
  [{ rules: "russian", fleet: [3, 2] }, "russian, 2 ships, 10x10"],
  [{ gap: "all", turns: "again" }, "classic, hit again, apart, 10x10"],
  [{ shots: 2, announce: "hit", close: true, gap: "all" }, "classic, 2 shots, …, 10x10"],
])("the flags %j have the title %s", (flags, title) => {
  expect(rulesTitle(playableRules(flags))).toBe(title);
});

test("a title keeps a rule file's own name, and distrusts a preset's", () => {
  expect(rulesTitle({ ...classic, name: "skirmish", turns: "salvo" })).toBe("skirmish 10x10");
  expect(rulesTitle(asSolo(hasbro))).toBe("hasbro, solo, 10x10");
});

test.each([
  [russian, "russian"],
  [{ ...hasbro, turns: "salvo" }, undefined],
  [{ ...close, rows: 12 }, undefined],
  [{ name: "hasbro" }, undefined],
  [{ name: "skirmish", rows: 6 }, "skirmish"],
])("a log never claims a preset that it is not: %#", async (rules, name) => {
  expect((await createGame({ rules })).events[0].rules.name).toBe(name);
});

test("the rules in words tell the size of a salvo once", () => {
  expect(rulesInWords(playableRules({ rules: "hasbro", shots: 3, announce: "hit" }))).toBe(
    "Ships of 5, 4, 3, 3, 2. Ships may touch. Each turn, a salvo of 3 shots. Every hit tells which ship.",
  );
});

test("shots implies salvos, in the library too, and is written only where it is used", async () => {
  expect((await createGame({ rules: { shots: 3 } })).state.rules).toMatchObject({ turns: "salvo", shots: 3 });
  expect(playableRules({ turns: "salvo" })).not.toHaveProperty("shots");
});

test("other turns end a rule file's shots", () => {
  const rules = workspace().path("rules.json");
  writeFileSync(rules, '{"shots": 3}');
  expect(playableRules({ rules, turns: "salvo" }).shots).toBe(3);
  expect(playableRules({ rules, turns: "again" })).not.toHaveProperty("shots");
  expect(asSolo(playableRules({ rules }))).not.toHaveProperty("shots");
});

test("shots with other turns is refused, in the words in which it was asked for", async () => {
  expect(() => playableRules({ shots: 3, turns: "again" })).toThrow(
    /"--shots 3".*"--turns again".*leave out/,
  );
  await expect(createGame({ rules: { shots: 3, turns: "solo" } })).rejects.toThrow(/"shots 3".*"turns solo"/);
});

test("a fixed salvo keeps its size as ships sink, until the squares run out", () => {
  const game = given({ rows: 2, columns: 4, p2: "A1 B4", turns: "salvo", shots: 3 });
  const sizes = ["A1 A2 A3", "A1 A2 A3", "A4 B1 B2", "A4 B1 B2", "B3 B4"].map((salvo) => {
    const { unfired } = game.turn().state.turn;
    game.shoot(salvo);
    return unfired;
  });
  expect([sizes, game.state.winner]).toEqual([[3, 3, 3, 3, 2], "p1"]);
});

test.each([
  ["hit", "hit", {}, /must tell the ship's size/],
  ["hit", "sunk", {}, /must tell the ship's size/],
  ["hit", "hit", { ship: { size: 3, square: "A1", direction: "horizontal" } }, /tells the ship's position/],
  ["hit", "miss", { ship: { size: 3 } }, /must tell no "ship"/],
  ["hit", "hit", { ship: { size: 4 } }, /no ship of 4/],
  ["hit", "hit", { ship: { size: 1 } }, /sinks at its first hit/],
  ["size", "hit", { ship: { size: 3 } }, /must tell no "ship"/],
])("under announce %s, a hidden fleet cannot answer %s with %j", (announce, result, more, why) => {
  expect(() => given({ announce, p2: "A1-A3 D5", hidden: ["p2"] }).claim("A1", result, more)).toThrow(why);
});

test("a hit that is taken back takes its size with it", () => {
  const paper = () => onPaper({ announce: "hit" }).shoot("D5");
  const hit = () => paper().shoot("A1");
  expect(hit().shoot("C1").undo().state.sides.p1).toStrictEqual(hit().state.sides.p1);
  expect(hit().undo().state.sides.p1).toStrictEqual(paper().state.sides.p1);
});
