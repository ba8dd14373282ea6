import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameSummary } from "../src/coach/summary.ts";
import type { Rules } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { dataFolder, savedFiles } from "../src/platform/node/saved.ts";
import { cachedSummaries, cacheSummary } from "../src/platform/node/summary-cache.ts";
import { BATTLE, battle, processorTime } from "./commands.ts";
import { learnersGame } from "./learner.ts";
import { medians, milliseconds, ms, report } from "./measure.ts";

const PLAYED = 100;
const COPIES = 10;

/** Each rule set has heat maps of its own to judge, so many of them are the worst case. */
function oddRules(index: number): Rules {
  const { name, ...rules } = [PRESETS.classic, PRESETS.hasbro, PRESETS.russian, PRESETS.close][index % 4];
  return { ...rules, rows: 9 + (Math.floor(index / 4) % 5), columns: 9 + Math.floor(index / 20) };
}

export async function stats(): Promise<void> {
  await statsOver("three presets");
  await statsOver(`${PLAYED} rule sets`, oddRules);
}

async function statsOver(title: string, rulesOf?: (index: number) => Rules): Promise<void> {
  const [games, home] = [PLAYED * COPIES, dataFolder()];
  const save = async (index: number): Promise<void> =>
    writeFileSync(
      join(home, `${index}.jsonl`),
      formatLog(await learnersGame(index, PLAYED, rulesOf?.(index))),
    );
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home, { recursive: true });
  for (let index = 0; index < PLAYED; index++) await save(index);
  const first = processorTime("stats");
  copyGradedGames();
  const counted = JSON.parse(execFileSync(process.execPath, [BATTLE, "stats", "--json"]).toString()).games;
  if (counted !== games) throw new Error(`stats counted ${counted} of ${games} games`);
  const timed = (): number => processorTime("stats");
  const [graded, elapsed] = await medians(9, timed, () => milliseconds(() => battle("stats")));
  await save(PLAYED);
  report(`battle stats with ${games} saved games under ${title}, in processor time`, [
    ["once they are graded", ms(graded), `${ms(elapsed)} by the clock`],
    ["with one new game", ms(timed())],
    ["the first run, for each game", ms(first / PLAYED)],
    ["the cache", `${(statSync(join(home, ".summaries")).size / 1e6).toFixed(1)} MB`],
  ]);
}

/** Each copy gets a line of its own in the cache, as it would by being graded, which takes minutes. */
function copyGradedGames(): void {
  const copies = new Map<string, GameSummary>();
  for (const [file, summary] of cachedSummaries(savedFiles())) {
    for (let copy = 1; copy < COPIES; copy++) {
      copyFileSync(file, `${file}.${copy}.jsonl`);
      copies.set(`${file}.${copy}.jsonl`, summary);
    }
  }
  for (const saved of savedFiles()) {
    const summary = copies.get(saved.file);
    if (summary) cacheSummary(saved, summary);
  }
}
