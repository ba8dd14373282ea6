import type { Agent } from "../src/agents/agent.ts";
import { builtIn } from "../src/agents/built-in.ts";
import { OPPONENTS, type Opponent } from "../src/agents/roster.ts";
import { formatInterval, Tally } from "../src/arena/statistics.ts";
import type { Rules } from "../src/core/events.ts";
import { PRESETS } from "../src/core/rules.ts";
import { playWholeGame } from "../src/engine/whole-game.ts";
import { ms, report } from "./measure.ts";

interface Trial {
  readonly shots: Tally;
  readonly perShot: number;
  readonly longest: number;
}

/** One shooter against the fleets of many seeds. Each game has a fresh agent, so nothing is learned. */
async function trial(
  name: Opponent,
  rules: Rules,
  games: number,
  hider: Opponent = "random",
): Promise<Trial> {
  const shots = new Tally();
  const solo: Rules = { ...rules, turns: "solo" };
  let [thinking, longest, fired] = [0, 0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const shooter = builtIn(name);
    const aim = shooter.aim.bind(shooter);
    const timed: Agent = Object.assign(shooter, {
      aim() {
        const start = performance.now();
        const shot = aim();
        const taken = performance.now() - start;
        [thinking, longest, fired] = [thinking + taken, Math.max(longest, taken), fired + 1];
        return shot;
      },
    });
    shots.add(
      (await playWholeGame({ p1: timed, p2: builtIn(hider) }, { rules: solo, first: "p1", seed })).state.sides
        .p1.shots,
    );
  }
  return { shots, perShot: thinking / fired, longest };
}

/** Settings: games for each pairing, then one opponent and one preset to run alone. */
export async function opponents(games = "200", only?: string, preset?: string): Promise<void> {
  for (const rules of Object.values(PRESETS).filter(({ name }) => !preset || name === preset)) {
    const rows: string[][] = [];
    for (const name of OPPONENTS.filter((each) => !only || each === only)) {
      const { shots, perShot } = await trial(name, rules, Number(games));
      rows.push([name, formatInterval(shots.interval), `${ms(perShot)} a shot`]);
    }
    report(`Shots to sink a uniform ${rules.name} fleet, over ${games} games, with 95% intervals`, rows);
  }
}

export async function expert(games = "1000"): Promise<void> {
  const hidden = await trial("density", PRESETS.hasbro, Number(games), "expert");
  const large = await trial("expert", { ...PRESETS.classic, rows: 50, columns: 50 }, 1);
  const fleet = Array.from({ length: 100 }, (_, index) => 1 + (index % 8));
  const crowded = await trial(
    "expert",
    { ...PRESETS.classic, rows: 50, columns: 50, fleet, announce: "sunk" },
    1,
  );
  const blind = await trial("random", PRESETS.hasbro, 5 * Number(games));
  report("The expert", [
    [
      `the harness: random on hasbro, exactly 95.39, over ${blind.shots.size} games`,
      formatInterval(blind.shots.interval),
    ],
    [
      `shots that density needs for its hasbro fleet, over ${games} games`,
      formatInterval(hidden.shots.interval),
    ],
    ["longest pause on 50x50", ms(large.longest)],
    ["the same with 100 ships and no sizes told", ms(crowded.longest)],
  ]);
}
