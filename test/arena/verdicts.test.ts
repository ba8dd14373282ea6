import { expect, test } from "vitest";
import { outcomesOf } from "../../src/arena/outcome.ts";
import { luckiestOf, tooLucky } from "../../src/arena/results/luck.ts";
import { ratingsOf } from "../../src/arena/results/ratings.ts";
import { Differences } from "../../src/arena/results/verdict.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("ten wins for each loss are 400 points, and a clean sweep is finite", () => {
  const [ahead, behind] = ratingsOf([
    [0, 10_000],
    [1_000, 0],
  ]);
  expect([ahead.mean, behind.mean]).toEqual([expect.closeTo(1700, 0), expect.closeTo(1300, 0)]);
  const [winner, loser, idle] = ratingsOf([
    [0, 10, 0],
    [0, 0, 0],
    [0, 0, 0],
  ]);
  expect(winner.low).toBeGreaterThan(loser.high);
  expect(winner.high).toBeLessThan(3000);
  expect(idle.mean).toBeNaN();
});

test("the intervals hold the strengths of simulated players 95 times in 100", () => {
  const random = randomFor("ratings");
  const truth = [1200, 1350, 1500, 1500, 1650, 1800];
  const held = repeat(150, () => {
    const wins = truth.map(() => truth.map(() => 0));
    for (const [a, own] of truth.entries()) {
      for (let game = 0; game < 10 * a; game++) {
        const b = game % a;
        if (random.fraction() < 1 / (1 + 10 ** ((truth[b] - own) / 400))) wins[a][b]++;
        else wins[b][a]++;
      }
    }
    return ratingsOf(wins).map(({ low, high }, place) => low <= truth[place] && truth[place] <= high);
  }).flat();
  expect(held.filter(Boolean).length / held.length).toBeCloseTo(0.95, 1.4);
});

function untilSure(chance, random, limit = 500) {
  const differences = new Differences("wins", true);
  while (!differences.isSure && differences.tally.size < limit)
    differences.add(random.fraction() < chance ? 1 : -1);
  return differences;
}

test("the sequential test seldom tells equal agents apart, and soon tells unequal ones", () => {
  const random = randomFor("sequential");
  expect(repeat(500, () => untilSure(0.5, random)).filter(({ isSure }) => isSure).length).toBeLessThan(25);
  const unequal = repeat(50, () => untilSure(0.25, random));
  expect(unequal.map(({ verdict }) => verdict.sign)).toEqual(repeat(50, () => -1));
  expect(Math.max(...unequal.map(({ tally }) => tally.size))).toBeLessThan(200);
});

test.each([false, true])(
  "an undecided result names the games that decide it (sequential: %s)",
  (sequential) => {
    const differences = new Differences("wins", sequential);
    const play = (games) => repeat(games, (game) => differences.add(game % 5 < 3 ? 1 : -1));
    play(20);
    const { sign, moreGames } = differences.verdict;
    expect(sign).toBe(0);
    const [most, rest] = [0.7, 0.3].map((share) => 10 * Math.ceil((share * moreGames) / 10));
    play(most);
    expect(differences.verdict.sign).toBe(0);
    play(rest);
    expect(differences.verdict.sign).toBe(1);
  },
);

const RULES = { ...PRESETS.hasbro, rows: 7, columns: 7, fleet: [4, 3, 2], turns: "solo" };

async function attacksBy(name, seeds, fleets, rules = RULES) {
  const attacks = [];
  for (const [index, seed] of seeds.entries()) {
    const p1 = Object.assign(builtIn(name), { seat: { name, agent: "bot" } });
    const { events } = await playWholeGame(
      { p1, p2: builtIn("random") },
      { rules, first: "p1", seed },
      { fleets },
    );
    attacks.push(outcomesOf(events, { pairing: [0], name: `${index}`, log: {} })[0].attack);
  }
  return attacks;
}
const luckOf = (attacks) => tooLucky(RULES, luckiestOf(attacks), attacks.length);

test("a bot that peeks is too lucky, and a strong honest one is not", async () => {
  const seeds = repeat(12, (seed) => seed);
  expect(luckOf(await attacksBy("level-4", seeds))).toMatchObject({ p: expect.closeTo(0, 5) });
  expect(luckOf(await attacksBy("density", seeds))).toBeNull();
});

test("luck with one fleet counts once, and a fleet that its owner placed does not count", async () => {
  expect(luckOf(await attacksBy("level-5", [1, 1, 1, 1]))).toBeNull();
  const p2 = RULES.fleet.map((size, row) => ({ size, square: `${"ABC"[row]}1`, direction: "horizontal" }));
  expect(await attacksBy("level-5", [1], { p2 }, { ...RULES, turns: "alternate" })).toEqual([undefined]);
});
