import { execFileSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatLog } from "../src/log/format.ts";
import { BATTLE, battle, node, scratch } from "./commands.ts";
import { learnersGame } from "./learner.ts";
import { milliseconds, ms, race, report, times } from "./measure.ts";

export async function stats(count = "1000"): Promise<void> {
  const [games, home] = [Number(count), join(scratch, "home")];
  const save = async (index: number): Promise<void> =>
    writeFileSync(join(home, `${index}.jsonl`), formatLog(await learnersGame(index, games)));
  mkdirSync(home, { recursive: true });
  for (let index = 0; index < games; index++) await save(index);
  const first = await milliseconds(() => battle("stats"));
  const counted = JSON.parse(execFileSync(process.execPath, [BATTLE, "stats", "--json"]).toString()).games;
  if (counted !== games) throw new Error(`stats counted ${counted} of ${games} games`);
  const [bare, graded] = await race(
    9,
    () => node("-e", "0"),
    () => battle("stats"),
  );
  await save(games);
  const oneMore = await milliseconds(() => battle("stats"));
  report(`battle stats with ${games} saved games, against "node -e 0" (${ms(bare)})`, [
    ["once they are graded", times(graded / bare), ms(graded)],
    ["with one new game", times(oneMore / bare), ms(oneMore)],
    ["the first run, for each game", times(first / games / bare), ms(first / games)],
    ["the cache", "", `${(statSync(join(home, ".summaries")).size / 1e6).toFixed(1)} MB`],
  ]);
}
