import { answersTo, type Rules } from "../src/game/events.ts";
import { randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { type Effort, QUICK, solve, THOROUGH } from "../src/odds/odds.ts";
import { Puzzle } from "../src/odds/puzzle.ts";
import { type Sampled, sample } from "../src/odds/sampling.ts";
import { playedGame } from "./games.ts";
import { ms, report } from "./measure.ts";
import { counted, plainlySampled } from "./odds-truth.ts";

const TEN_SHIPS = [5, 4, 4, 3, 3, 3, 2, 2, 2, 2];
/** Sinkings that tell no size leave the most ways to explain the hits. */
const untold = (fleet: number[], changes: Partial<Rules> = {}): Rules => ({
  ...PRESETS.classic,
  announce: "sunk",
  fleet,
  ...changes,
});
const BOARDS: Record<string, Rules> = {
  ...PRESETS,
  "30": untold(TEN_SHIPS),
  "30-close": untold(TEN_SHIPS, { close: true }),
  "30-sides": untold(TEN_SHIPS, { gap: "sides" }),
  "30-all": untold(TEN_SHIPS, { gap: "all" }),
  "long-10": untold([9, 8, 7, 6, 5, 4, 3]),
  "long-12": untold([11, 10, 9, 8, 7, 6, 5], { rows: 12, columns: 12 }),
  "50": untold([5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2]),
  "60": untold([5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2]),
  "70": untold([6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2]),
  "38-all": untold([4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1], { gap: "all" }),
  "80": untold([5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3]),
};
/** How far into a game each position is. Latest first: once counting fails, it would only fail again. */
const SHARES = [0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.04, 0];
const ESTIMATE_ONLY = { ...QUICK, counting: 0, recounting: 0 };
/** Where a review's margin is wider than this, `battle odds` is measured too. */
const WIDE = 0.08;

interface Trial {
  /** Whether any truth was to be had. */
  readonly checked: boolean;
  /** Whether the truth was counted or plainly sampled, as opposed to taken from a long run of the estimator. */
  readonly independent: boolean;
  readonly error: number;
  readonly margin: number;
  readonly withinMargins: boolean;
  readonly taken: number;
  /** Of `battle odds`, where a review's margin is wide. */
  readonly thorough?: { readonly error: number; readonly taken: number };
}

/** The worst square of the estimate that a review uses, over positions from whole games. */
export async function estimates(games = "3", ...names: string[]): Promise<void> {
  const rows = [
    [
      "board",
      "counted or sampled",
      "worst",
      "long runs",
      "worst",
      "unchecked",
      "beyond margin",
      "widest margin",
      "slowest",
      "wide",
      "worst of odds",
      "slowest",
    ],
  ];
  for (const name of names.length > 0 ? names : Object.keys(BOARDS)) {
    const all: Trial[] = [];
    for (let seed = 0; seed < Number(games); seed++) all.push(...(await trialsOf(BOARDS[name], seed)));
    const trials = all.filter(({ checked }) => checked);
    const wide = trials.flatMap(({ thorough }) => thorough ?? []);
    rows.push([
      name,
      ...[true, false].flatMap((independent) => {
        const errors = trials.filter((trial) => trial.independent === independent).map(({ error }) => error);
        return [String(errors.length), errors.length > 0 ? (100 * Math.max(...errors)).toFixed(1) : ""];
      }),
      String(all.length - trials.length),
      String(trials.filter(({ withinMargins }) => !withinMargins).length),
      (100 * Math.max(...all.map(({ margin }) => margin))).toFixed(1),
      ms(Math.max(...all.map(({ taken }) => taken))),
      String(wide.length),
      wide.length > 0 ? (100 * Math.max(...wide.map(({ error }) => error))).toFixed(1) : "",
      wide.length > 0 ? ms(Math.max(...wide.map(({ taken }) => taken))) : "",
    ]);
  }
  report("Estimates: positions, and the worst error in points", rows);
}

async function trialsOf(rules: Rules, seed: number): Promise<Trial[]> {
  const game = await playedGame({ ...rules, turns: "solo" }, seed, seed % 2 === 1 ? "hunt" : "random");
  const answers = answersTo(game, "p1");
  const trials: Trial[] = [];
  let countable = true;
  for (const share of SHARES.filter((share) => share > 0 || seed === 0)) {
    const puzzle = new Puzzle(rules, answers.slice(0, Math.floor(share * answers.length)));
    const exact: Float64Array | undefined = countable ? counted(puzzle) : undefined;
    countable = exact !== undefined;
    const independent = exact ?? plainlySampled(puzzle);
    const truth = independent ?? longRun(puzzle);
    trials.push(trialOf(puzzle, truth, independent !== undefined));
  }
  return trials;
}

/** With other random numbers than the estimate's, and only if it settles to a standard error of a point. */
function longRun(puzzle: Puzzle): Float64Array | undefined {
  const errorOf = (run?: Sampled): number => (run ? Math.max(...run.errors) : 1);
  let run = sample(puzzle, 10 * QUICK.sampling, 0.003, randomFor("long run"));
  if (errorOf(run) > 0.006) run = sample(puzzle, 80 * QUICK.sampling, 0.006, randomFor("long run"));
  return errorOf(run) <= 0.01 ? run?.chances : undefined;
}

function trialOf(puzzle: Puzzle, truth: Float64Array | undefined, independent: boolean): Trial {
  const quick = measured(puzzle, truth, ESTIMATE_ONLY);
  const thorough = truth && quick.margin > WIDE ? measured(puzzle, truth, THOROUGH) : undefined;
  return { ...quick, checked: truth !== undefined, independent, thorough };
}

function measured(
  puzzle: Puzzle,
  truth: Float64Array | undefined,
  effort: Effort,
): Pick<Trial, "margin" | "error" | "withinMargins" | "taken"> {
  const start = performance.now();
  const { chances, margins } = solve(puzzle, effort);
  const taken = performance.now() - start;
  const errors = chances.map((chance, cell) =>
    !truth || puzzle.evidence.hitAt[cell] ? 0 : Math.abs(chance - truth[cell]),
  );
  return {
    margin: Math.max(...margins),
    error: Math.max(...errors),
    withinMargins: errors.every((error, cell) => error <= margins[cell]),
    taken,
  };
}
