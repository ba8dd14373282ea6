/** How long a whole review takes, and the longest that it keeps a screen from hearing a key. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtIn } from "../src/agents/built-in.ts";
import { Computer } from "../src/agents/strategy.ts";
import type { GameEvent, Rules } from "../src/core/events.ts";
import { PRESETS } from "../src/core/rules.ts";
import { playWholeGame } from "../src/engine/whole-game.ts";
import { formatLog } from "../src/log/format.ts";
import { Grading } from "../src/replay/grading.ts";
import { casualShot } from "./casual.ts";
import { battle, processorTime, scratch } from "./commands.ts";
import { playedGame } from "./games.ts";
import { milliseconds, ms, quantile, report, times } from "./measure.ts";

const SEEDS = [1, 2, 3];
/** The work is the same each time, so the quickest try is the one that other programs disturbed least. */
const TRIES = 2;

export async function review(): Promise<void> {
  const rows: string[][] = [
    ["games", "most shots", "median", "slowest", "of 2 s", "most processor time", "longest step"],
  ];
  for (const rules of Object.values(PRESETS)) {
    const ordinary = await Promise.all(SEEDS.map((seed) => casualGame(rules, seed)));
    rows.push(await measured(`${rules.name}, casual against expert`, ordinary));
    rows.push(await measured(`${rules.name}, random against random`, [await playedGame(rules, 1)]));
  }
  report("battle review, from start to exit", rows);
}

async function casualGame(rules: Rules, seed: number): Promise<GameEvent[]> {
  const seats = { p1: new Computer("hunt", { aim: casualShot }), p2: builtIn("expert") };
  return (await playWholeGame(seats, { rules, first: "p1", seed })).events;
}

async function measured(name: string, games: readonly GameEvent[][]): Promise<string[]> {
  const file = join(scratch, "game.jsonl");
  const taken: number[] = [];
  let work = 0;
  for (const events of games) {
    writeFileSync(file, formatLog(events));
    const tries: number[] = [];
    while (tries.length < TRIES) tries.push(await milliseconds(() => battle("review", file)));
    taken.push(Math.min(...tries));
    work = Math.max(work, processorTime("review", file));
  }
  const shots = Math.max(...games.map((events) => new Grading(events).shots));
  const slowest = Math.max(...taken);
  const longest = Math.max(...games.map(longestStep));
  return [
    name,
    String(shots),
    ms(quantile(taken, 0.5)),
    ms(slowest),
    times(slowest / 2000),
    ms(work),
    ms(longest),
  ];
}

function longestStep(events: readonly GameEvent[]): number {
  const steps: number[] = [];
  for (let round = 0; round < TRIES; round++) {
    const grading = new Grading(events);
    for (let step = 0; !grading.isReviewed; step++) {
      const start = performance.now();
      grading.step();
      steps[step] = Math.min(steps[step] ?? Number.POSITIVE_INFINITY, performance.now() - start);
    }
  }
  return Math.max(...steps);
}
