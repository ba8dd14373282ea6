import { formatInterval, type Interval, MeanPerShot, Tally } from "../src/arena/results/statistics.ts";
import { regretOf } from "../src/coach/regret.ts";
import { PRESETS } from "../src/game/rules.ts";
import { asSolo } from "../src/game/turns.ts";
import { builtIn } from "../src/players/built-in.ts";
import { densityShot } from "../src/players/density.ts";
import { huntShot } from "../src/players/hunt.ts";
import { blindShot, Computer, type ComputerStrategy } from "../src/players/strategy.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";
import { report, times } from "./measure.ts";

const RULES = asSolo(PRESETS.hasbro);
const STRATEGIES = { density: densityShot, hunt: huntShot };
/** The share of its shots that the weaker agent of a pair fires blindly. */
const SLIPS = 0.1;
/** A difference of this many 95% margins is found by four runs in five: (1.96 + 0.84) / 1.96. */
const MARGINS = 1.43;

interface Sample {
  readonly shots: number[];
  readonly regret: Interval;
}

async function sampleOf(aim: ComputerStrategy["aim"], games: number, graded: number): Promise<Sample> {
  const seats = { p1: new Computer("bot", { aim }), p2: builtIn("random") };
  const shots: number[] = [];
  const regret = new MeanPerShot();
  for (let seed = 0; seed < games; seed++) {
    const { events, state } = await playWholeGame(seats, { rules: RULES, first: "p1", seed });
    shots.push(state.sides.p1.shots);
    if (seed < graded) regret.add(regretOf(events, "p1"), state.sides.p1.shots);
  }
  return { shots, regret: regret.interval };
}

/** The games that each agent must play, worked out from the difference that `games` games showed. */
function gamesNeeded({ mean, high }: Interval, games: number): number {
  // Two more, because a short run has to estimate its own spread too.
  return Math.ceil(games * ((MARGINS * (high - mean)) / mean) ** 2) + 2;
}

/** Shots are compared at their best, in pairs on the same fleets. Regret has only the two intervals that the arena prints. */
export async function regret(gamesText = "1000", gradedText = "150"): Promise<void> {
  const [games, graded] = [Number(gamesText), Math.min(Number(gamesText), Number(gradedText))];
  const rows = [["agent", "more shots", "games needed", "more regret", "games needed", "fewer games"]];
  for (const [name, aim] of Object.entries(STRATEGIES)) {
    const slipping = (share: number): Promise<Sample> =>
      sampleOf((view, random) => (random.fraction() < share ? blindShot : aim)(view, random), games, graded);
    const [better, worse] = [await slipping(0), await slipping(SLIPS)];
    const shots = new Tally();
    for (const [seed, count] of worse.shots.entries()) shots.add(count - better.shots[seed]);
    const mean = worse.regret.mean - better.regret.mean;
    const margin = Math.hypot(...[better, worse].map(({ regret }) => regret.high - regret.mean));
    const gap = { mean, low: mean - margin, high: mean + margin };
    const [byShots, byRegret] = [gamesNeeded(shots.interval, games), gamesNeeded(gap, graded)];
    rows.push([
      name,
      formatInterval(shots.interval),
      String(byShots),
      formatInterval(gap, 4),
      String(byRegret),
      times(byShots / byRegret),
    ]);
  }
  report(
    `Telling an agent from a copy that fires one shot in ten blindly, on solo hasbro (${games} games, ${graded} graded)`,
    rows,
  );
}
