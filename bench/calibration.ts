/** Whether forecasts of who will win come true as often as they say, in games that the model was not fitted to. */

import { forecastsIn } from "../src/coach/win-chance.ts";
import type { Rules } from "../src/game/events.ts";
import { sum } from "../src/game/numbers.ts";
import { randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { densityShot } from "../src/players/density.ts";
import { Computer } from "../src/players/strategy.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";
import { casualShot } from "./casual.ts";
import { report } from "./measure.ts";

interface Case {
  readonly rules: Rules;
  readonly games: number;
  /** Both sides play up to this many shots casually, and only forecasts from then on count. */
  readonly opening?: number;
}

const { classic, hasbro, russian, close } = PRESETS;
const CASES: Readonly<Record<string, Case>> = {
  classic: { rules: classic, games: 2000 },
  hasbro: { rules: hasbro, games: 2000 },
  "classic-casual": { rules: classic, games: 1000, opening: 70 },
  "hasbro-casual": { rules: hasbro, games: 1000, opening: 55 },
  russian: { rules: russian, games: 1000 },
  close: { rules: close, games: 1000 },
  salvo: { rules: { ...hasbro, turns: "salvo" }, games: 500 },
  large: { rules: { ...hasbro, rows: 16, columns: 16 }, games: 300 },
  small: { rules: { ...hasbro, rows: 6, columns: 6, fleet: [4, 3, 3, 2], announce: "sunk" }, games: 500 },
};

interface Outcome {
  readonly game: number;
  readonly chance: number;
  readonly won: number;
}

export async function calibration(only?: string, count?: string): Promise<void> {
  for (const name of only ? [only] : Object.keys(CASES)) {
    const games = Number(count ?? CASES[name].games);
    const outcomes: Outcome[] = [];
    for (let game = 0; game < games; game++) outcomes.push(...(await outcomesOf(CASES[name], game)));
    const sorted = outcomes.toSorted((a, b) => a.chance - b.chance);
    const tenths = Array.from({ length: 10 }, (_, tenth) => tenth);
    const byChance = tenths.map((tenth) => sorted.filter(({ chance }) => Math.floor(10 * chance) === tenth));
    const byCount = tenths.map((tenth) =>
      sorted.slice((tenth * sorted.length) / 10, ((tenth + 1) * sorted.length) / 10),
    );
    const worst = (groups: Outcome[][]): string =>
      points(Math.max(...groups.map((group) => Math.abs(errorOf(group)))));
    report(`Win chances under ${name}: ${outcomes.length} forecasts in ${games} games`, [
      ["forecast", "count", "mean", "came true", "95% interval"],
      ...byChance.map((group, tenth) => [
        `${10 * tenth} to ${10 * tenth + 10}%`,
        String(group.length),
        points(mean(group, ({ chance }) => chance)),
        points(mean(group, ({ won }) => won)),
        `± ${points(1.96 * standardErrorOf(group))}`,
      ]),
      ["worst tenth of the scale", worst(byChance)],
      ["worst tenth by count", worst(byCount)],
      // A forecast that always said 50% would be calibrated too, and would score 0.25.
      ["Brier score", mean(outcomes, ({ chance, won }) => (chance - won) ** 2).toFixed(3)],
    ]);
  }
}

/** Less the last shot, whose forecast is a certainty. */
async function outcomesOf({ rules, opening = 0 }: Case, game: number): Promise<Outcome[]> {
  const casualShots = opening && randomFor("opening", game).below(opening);
  const player = (): Computer =>
    new Computer("density", {
      aim: (view, random) => (view.answers.length < casualShots ? casualShot : densityShot)(view, random),
    });
  const { events, state } = await playWholeGame(
    { p1: player(), p2: player() },
    { rules, first: "p1", seed: game },
  );
  return [...forecastsIn(events)]
    .filter(({ shot }) => shot.number > casualShots)
    .map(({ shot, winChance }) => ({
      game,
      chance: winChance as number,
      won: Number(shot.player === state.winner),
    }))
    .slice(0, -1);
}

function errorOf(group: readonly Outcome[]): number {
  return mean(group, ({ chance, won }) => won - chance);
}

/** The forecasts of one game share its result, so the games are what is independent. */
function standardErrorOf(group: readonly Outcome[]): number {
  const error = errorOf(group);
  const byGame = new Map<number, number>();
  for (const { game, chance, won } of group) byGame.set(game, (byGame.get(game) ?? 0) + won - chance - error);
  return Math.sqrt(sum([...byGame.values()].map((total) => total ** 2))) / (group.length || 1);
}

function mean(group: readonly Outcome[], figure: (outcome: Outcome) => number): number {
  return sum(group.map(figure)) / (group.length || 1);
}

function points(share: number): string {
  return (100 * share).toFixed(1);
}
