import fc from "fast-check";
import { expect, test } from "vitest";
import { placeIn, Standings } from "../../src/arena/results/standings.ts";
import { forfeitWarnings, verdictInWords } from "../../src/arena/results/words.ts";
import { PRESETS } from "../../src/game/rules.ts";

const NAMES = ["a", "b", "c"];
const standingsOf = (turns, agents) =>
  new Standings({
    entrants: NAMES.slice(0, agents).map((label) => ({ label })),
    rules: { ...PRESETS.classic, turns },
  });
const result = (agent, round, fields) => ({
  agent,
  round,
  seat: { name: NAMES[agent], agent: "bot" },
  misses: 0,
  ms: 0,
  ...fields,
});
const sank = (shots) => ({ won: true, sankFleet: true, shots });
const FORFEIT = { won: false, sankFleet: false, forfeit: "illegal", shots: 1 };

/** Each agent's shots by round, with null for a forfeit. */
function solo(...shots) {
  const standings = standingsOf("solo", shots.length);
  for (const [agent, rounds] of shots.entries()) {
    for (const [round, count] of rounds.entries())
      standings.add(result(agent, round, count === null ? FORFEIT : sank(count)));
  }
  return standings;
}

function duel(standings, winner, loser, forfeited = false) {
  standings.add(result(winner, 0, { ...sank(50), sankFleet: !forfeited, against: loser }));
  standings.add(result(loser, 0, { ...FORFEIT, forfeit: forfeited ? "exit" : undefined, against: winner }));
}

test("six wins in a row make an agent better, and four or five do not", () => {
  const standings = standingsOf("alternate", 2);
  const verdicts = Array.from({ length: 6 }, () => {
    duel(standings, 1, 0);
    return standings.comparisons[0].better;
  });
  expect(verdicts).toEqual([null, null, null, null, null, "b"]);
});

test("a verdict rests on forfeits unless the games that were played out give it too", () => {
  const standings = standingsOf("alternate", 2);
  for (let game = 0; game < 6; game++) duel(standings, 1, 0, true);
  expect(verdictInWords(standings.comparisons[0])).toBe(
    "b is ahead, but that rests on forfeits: a forfeited 6 of 6 games",
  );
  expect(forfeitWarnings(standings)).toEqual(["A verdict against a rests on its forfeits (6 early exits)."]);
  for (let game = 0; game < 6; game++) duel(standings, 1, 0);
  expect(standings.comparisons[0]).toMatchObject({ better: "b", forfeits: [6, 0], restsOnForfeits: false });
  expect(forfeitWarnings(standings)).toEqual([]);
});

test("solo agents are compared fleet by fleet", () => {
  const shots = [30, 90, 45, 70, 55, 80];
  const slower = shots.map((count) => count + 1);
  const [same, ahead] = solo(shots, shots, slower).comparisons;
  expect(same).toMatchObject({ measure: { mean: 0, low: 0, high: 0 }, p: 1, better: null });
  expect(ahead).toMatchObject({ measure: { mean: -1, low: -1, high: -1 }, better: "a" });
  expect(solo(shots.slice(2), slower.slice(2)).comparisons[0].better).toBeNull();
});

test("a shard compares only the rounds in which it has both agents", () => {
  const standings = standingsOf("solo", 3);
  for (const index of [6, 0, 4, 8, 2])
    standings.add(result(index % 3, Math.floor(index / 3), sank(20 + index)));
  expect(standings.comparisons.map(({ measure }) => measure.mean)).toEqual([Number.NaN, -2, Number.NaN]);
});

test("a solo agent that is quick when it finishes, but mostly forfeits, is the worse", () => {
  const fragile = Array.from({ length: 20 }, (_, round) => (round % 4 === 0 ? 20 : null));
  const { table, comparisons } = solo(fragile, new Array(20).fill(60));
  expect(comparisons[0]).toMatchObject({ better: "b", forfeits: [15, 0], restsOnForfeits: true });
  expect(table[1]).toMatchObject({ name: "a", shots: { mean: 20 }, score: { mean: (20 + 3 * 101) / 4 } });
});

test("forfeiting a solo game never improves a score or a verdict", () => {
  const shots = fc.integer({ min: 20, max: 100 });
  const rounds = fc.array(fc.tuple(shots, shots), { minLength: 6, maxLength: 12 });
  const standing = ({ comparisons: [{ measure, p }] }) => [measure.mean, Math.sign(measure.mean) * (1 - p)];
  fc.assert(
    fc.property(rounds, (pairs) => {
      const [own, other] = [0, 1].map((agent) => pairs.map((pair) => pair[agent]));
      const [before, after] = [own, own.with(0, null)].map((each) => standing(solo(each, other)));
      expect(after[0]).toBeGreaterThan(before[0]);
      expect(after[1]).toBeGreaterThanOrEqual(before[1] - 1e-9);
    }),
    { seed: 1 },
  );
});

test("of two agents with as many wins, the one that gave up its lost game ranks lower", () => {
  const standings = standingsOf("alternate", 2);
  duel(standings, 0, 1);
  duel(standings, 1, 0, true);
  expect(standings.table.map(({ name }) => name)).toEqual(["b", "a"]);
});

test("entrants that nothing tells apart share a place", () => {
  const standings = standingsOf("alternate", 3);
  for (const loser of [1, 2]) duel(standings, 0, loser);
  const { table } = standings;
  expect(table.map((standing) => placeIn(table, standing))).toEqual([
    { place: 1, isShared: false },
    { place: 2, isShared: true },
    { place: 2, isShared: true },
  ]);
});
