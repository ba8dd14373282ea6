import type { Agent } from "../src/agents/agent.ts";
import { builtIn } from "../src/agents/built-in.ts";
import { densityShot } from "../src/agents/density.ts";
import { Computer } from "../src/agents/strategy.ts";
import { formatInterval, shareInterval, Tally } from "../src/arena/statistics.ts";
import type { Ship } from "../src/core/events.ts";
import { sum } from "../src/core/numbers.ts";
import { randomFleets } from "../src/core/placement.ts";
import { PRESETS } from "../src/core/rules.ts";
import { squaresOf } from "../src/core/ship.ts";
import { formatSquare } from "../src/core/square.ts";
import { percent } from "../src/core/text.ts";
import { playWholeGame } from "../src/engine/whole-game.ts";
import { report } from "./measure.ts";

/** Of 100 fleets with no two ships touching, it takes the one on the squares that its opponent has shot least. */
function hider(): Agent {
  const shots = new Map<string, number>();
  const risk = (ships: Ship[]): number =>
    sum(ships.flatMap(squaresOf).map((square) => shots.get(formatSquare(square)) ?? 0));
  return new Computer("density", {
    aim: densityShot,
    place: ({ rules }, chance) =>
      randomFleets({ ...rules, gap: "all" }, chance, 100)
        .map((ships) => ({ ships, risk: risk(ships) }))
        .sort((a, b) => a.risk - b.risk)[0].ships,
    learn({ answers }) {
      for (const { square } of answers) shots.set(square, (shots.get(square) ?? 0) + 1);
    },
  });
}

export async function learning(games = "2000"): Promise<void> {
  const rules = PRESETS.hasbro;
  const solo = { ...rules, turns: "solo" } as const;
  const seats = { p1: builtIn("expert"), p2: hider() };
  const learner = builtIn("expert");
  const cost = new Tally();
  let wins = 0;
  for (let seed = 1; seed <= Number(games); seed++) {
    if ((await playWholeGame(seats, { rules, first: seed % 2 ? "p1" : "p2", seed })).state.winner === "p1")
      wins++;
    const shotsOf = async (p1: Agent): Promise<number> =>
      (await playWholeGame({ p1, p2: builtIn("random") }, { rules: solo, first: "p1", seed })).state.sides.p1
        .shots;
    cost.add((await shotsOf(learner)) - (await shotsOf(builtIn("expert"))));
  }
  const { mean, low, high } = shareInterval(wins, Number(games));
  report(`The expert's learning, over ${games} hasbro games`, [
    ["wins against a density shooter that hides", `${percent(mean)} (${percent(low)} to ${percent(high)})`],
    ["extra shots against uniform fleets", formatInterval(cost.interval)],
  ]);
}
