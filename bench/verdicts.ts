/** The arena's statistics, on simulated players whose true strength is known. */

import { outcomesOf } from "../src/arena/outcome.ts";
import { type Attack, luckiestOf, tooLucky } from "../src/arena/results/luck.ts";
import { AVERAGE_RATING, ratingsOf } from "../src/arena/results/ratings.ts";
import { Differences } from "../src/arena/results/verdict.ts";
import { pairsOf, Schedule } from "../src/arena/schedule.ts";
import type { Ocean } from "../src/game/board/ocean.ts";
import { squaresOf } from "../src/game/board/ship.ts";
import type { Rules } from "../src/game/events.ts";
import { mean } from "../src/game/numbers.ts";
import { pick, type RandomSource, randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { percent } from "../src/game/text.ts";
import { asSolo } from "../src/game/turns.ts";
import type { Agent } from "../src/players/agent.ts";
import { builtIn } from "../src/players/built-in.ts";
import { densityShot } from "../src/players/density.ts";
import { Computer, type ComputerStrategy, isOpen } from "../src/players/strategy.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";
import { quantile, report } from "./measure.ts";

const share = (truths: readonly boolean[]): string => `${(100 * mean(truths.map(Number))).toFixed(1)}%`;
const repeat = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** True ratings are drawn evenly from a span. */
export async function ratings(): Promise<void> {
  const cases = [
    [30, 10, 800, false],
    [30, 10, 0, false],
    [30, 10, 2400, false],
    [30, 2, 800, false],
    [8, 10, 800, false],
    [8, 10, 2400, false],
    [8, 10, 800, true],
    [2, 10, 800, false],
    [2, 100, 800, false],
  ] as const;
  const rows = cases.map(([size, games, span, gauntlet]) => {
    const random = randomFor("ratings", size, games, span);
    const rated = repeat(Math.ceil(9000 / size), () => {
      const drawn = repeat(size, () => span * random.fraction());
      const truth = drawn.map((rating) => AVERAGE_RATING + rating - mean(drawn));
      const wins = truth.map(() => truth.map(() => 0));
      for (const [a, b] of pairsOf({ entrants: truth.map(() => ({ label: "" })), gauntlet })) {
        const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
        wins[a][b] = repeat(games, () => random.fraction()).filter((draw) => draw < chance).length;
        wins[b][a] = games - wins[a][b];
      }
      return ratingsOf(wins).map((rating, place) => ({ ...rating, truth: truth[place] }));
    }).flat();
    return [
      `${size}${gauntlet ? ", gauntlet" : ""}`,
      String(games),
      String(span),
      share(rated.map(({ low, high, truth }) => low <= truth && truth <= high)),
      mean(rated.map(({ mean, truth }) => Math.abs(mean - truth))).toFixed(0),
    ];
  });
  report("Ratings", [
    ["entrants", "games a pair", "span", "intervals that hold the truth", "mean error"],
    ...rows,
  ]);
}

type Draw = (random: RandomSource, game: number) => number;

const duel =
  (chance: number, firstMove = 0): Draw =>
  (random, game) =>
    random.fraction() < chance + (game % 2 === 0 ? firstMove : -firstMove) ? 1 : -1;

/** Shots that are spread as a good bot's on `hasbro`, with a forfeit now and then. */
function solo(ahead: number, forfeits = 0): Draw {
  const shots = (random: RandomSource): number =>
    random.fraction() < forfeits ? 101 : 20 + random.below(18) + random.below(18) + random.below(18);
  return (random) => shots(random) - shots(random) - ahead;
}

export async function untilSure(): Promise<void> {
  const cases: [string, "wins" | "shots", Draw, number][] = [
    ["equal", "wins", duel(0.5), 100],
    ["equal", "wins", duel(0.5), 10_000],
    ["equal, the first move wins 70%", "wins", duel(0.5, 0.2), 10_000],
    ["equal, solo", "shots", solo(0), 10_000],
    ["equal, solo, 10% forfeits", "shots", solo(0, 0.1), 10_000],
    ["wins 55%", "wins", duel(0.55), 10_000],
    ["wins 60%", "wins", duel(0.6), 10_000],
    ["wins 75%", "wins", duel(0.75), 10_000],
    ["2 shots ahead, solo", "shots", solo(2), 10_000],
  ];
  const rows = cases.map(([title, kind, draw, limit]) => {
    const random = randomFor("until sure", title, limit);
    const runs = repeat(4000, () => {
      const differences = new Differences(kind, true);
      for (let game = 0; game < limit && !differences.isSure; game++) differences.add(draw(random, game));
      return differences;
    });
    const games = runs.map(({ tally }) => tally.size);
    return [title, String(limit), share(runs.map(({ isSure }) => isSure)), String(quantile(games, 0.5))];
  });
  report("Until sure, 4,000 runs each", [["agents", "limit", "told apart", "median games"], ...rows]);
}

/** The dangerous cheat aims as `density` does, and now and then at a ship that it has peeked at. */
export async function luck(): Promise<void> {
  const rules = asSolo(PRESETS.hasbro);
  const rows = [];
  for (const peeking of [0, 0.05, 0.1, 0.2, 0.4, 1]) {
    const attacks = await attacksBy(peeker(peeking), rules, 1450);
    const flagged = [10, 100, 290].map((games) => {
      const runs = repeat(Math.min(10, Math.floor(attacks.length / games)), (run) =>
        attacks.slice(run * games, (run + 1) * games),
      );
      return `${runs.filter((run) => tooLucky(rules, luckiestOf(run), games)).length} of ${runs.length}`;
    });
    rows.push([percent(peeking), mean(attacks.map(({ answers }) => answers.length)).toFixed(0), ...flagged]);
  }
  report("Runs flagged as too lucky, on hasbro", [
    ["shots peeked for", "mean shots", "10 games", "100", "290"],
    ...rows,
  ]);
}

function peeker(share: number): Agent {
  let peek = (): Ocean | null => null;
  const aim: ComputerStrategy["aim"] = (view, random) => {
    if (random.fraction() >= share) return densityShot(view, random);
    return pick(
      (peek()?.ships ?? []).flatMap(squaresOf).filter((square) => isOpen(view, square)),
      random,
    );
  };
  const spy = (enemyOcean: () => Ocean | null): void => {
    peek = enemyOcean;
  };
  return Object.assign(new Computer("bot", { aim }), { spy });
}

async function attacksBy(p1: Agent, rules: Rules, games: number): Promise<Attack[]> {
  const schedule = new Schedule({
    entrants: [{ label: "bot" }],
    rules,
    games,
    id: "",
    seed: "1",
    sameFleets: false,
    gauntlet: false,
    untilSure: false,
    numbered: [],
    turned: [],
    redraws: [],
  });
  const attacks: Attack[] = [];
  for (const game of repeat(games, (index) => schedule.at(index))) {
    const { events } = await playWholeGame({ p1, p2: builtIn("random") }, schedule.setupOf(game));
    attacks.push(outcomesOf(events, game)[0].attack as Attack);
  }
  return attacks;
}
