import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { agentNamed } from "../agents/named.ts";
import { openFolder, saveLog } from "../arena/folder.ts";
import { gamesIn, playAll, type Shard } from "../arena/pool.ts";
import { MOST_GAMES, type Plan, Schedule } from "../arena/schedule.ts";
import { type Standing, Standings } from "../arena/standings.ts";
import { chanceFor, drawSeed } from "../core/chance.ts";
import { Refusal } from "../core/refusal.ts";
import { plural } from "../core/text.ts";
import { onDisk } from "../log/files.ts";
import { newLogPath } from "../log/saved.ts";
import { secureChance } from "../play/secure-chance.ts";
import { comparisonLine, outingInWords, spreadLines, tableCsv, tableLines } from "../ui/text/arena-report.ts";
import { print, printJson, warn } from "../ui/text/output.ts";
import { Progress } from "../ui/text/progress.ts";
import { rulesTitle } from "../ui/words.ts";
import type { RuleFlags } from "./flags.ts";
import { playableRules } from "./rule-choice.ts";
import { shellPath } from "./shell-path.ts";

interface Flags extends RuleFlags {
  readonly games: number;
  readonly seed?: number;
  readonly jobs?: number;
  readonly timeout?: number;
  readonly out?: string;
  readonly shard?: Shard;
  readonly sameFleets?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function run(agents: string[], flags: Flags): Promise<void> {
  const schedule = scheduleFor(agents, flags);
  const shard = flags.shard ?? [1, 1];
  const games = gamesIn(schedule, shard);
  const standings = new Standings(schedule.plan);
  const progress = new Progress(games, "games");
  let reused = 0;
  // Someone at a debugger wants one process to attach to.
  const jobs = flags.jobs ?? (flags.timeout === 0 ? 1 : availableParallelism());
  await playAll(schedule, shard, jobs, async (outings, played, found) => {
    for (const outing of outings) standings.add(outing);
    reused += found;
    await progress.advance(undefined, played);
  });
  progress.stop();
  if (reused > 0)
    warn(
      `${plural(reused, "game")} had been played already, and came from ${flags.out}. A bot that has changed needs a new folder.`,
    );

  if (flags.csv) process.stdout.write(tableCsv(standings.table));
  else report(standings, schedule.plan, games, !!flags.json);
}

function scheduleFor(agents: string[], flags: Flags): Schedule {
  for (const agent of agents) agentNamed(agent);
  if (agents.length === 1 && flags.turns && flags.turns !== "solo")
    throw new Refusal("usage", `--turns ${flags.turns} needs two agents or more`);
  if (flags.shard && (flags.seed === undefined || !flags.out))
    throw new Refusal("usage", "--shard needs --seed and --out, so that the parts can be joined");
  const rules = playableRules(flags);
  const { games, timeout, out } = flags;
  const given = flags.seed === undefined ? undefined : drawSeed(chanceFor(flags.seed, "arena"));
  const plan = {
    agents,
    rules: agents.length === 1 ? { ...rules, turns: "solo" as const } : rules,
    games,
    timeout,
    out,
    sameFleets: !!flags.sameFleets,
    seed: 0,
  };
  const unseeded = new Schedule(plan);
  if (unseeded.length > MOST_GAMES)
    throw new Refusal("usage", `a run has ${MOST_GAMES} games at most: lower --games`);
  const found = out ? openFolder(out, unseeded) : undefined;
  return new Schedule({ ...plan, seed: given ?? found ?? drawSeed(secureChance) });
}

function report({ table, comparisons }: Standings, { rules, out }: Plan, games: number, json: boolean): void {
  const folder = out ?? keepWorstGames(table);
  if (json) {
    const agents = table.map((standing) => ({
      ...standing,
      worst: standing.worst.map(({ file, won, shots, forfeit }) => ({
        file: join(folder, file),
        won,
        shots,
        forfeit: forfeit ?? null,
      })),
    }));
    printJson({ rules, games, agents, comparisons });
    return;
  }
  const solo = rules.turns === "solo";
  print(
    `${plural(games, "game")} of ${rulesTitle(rules)}${solo ? ", solo" : ""}. Intervals are 95%.`,
    "",
    ...tableLines(table, solo),
  );
  print(...(table.length === 1 ? ["", ...spreadLines(table[0])] : ["", ...comparisons.map(comparisonLine)]));
  for (const { name, worst } of table) {
    print(
      "",
      `The worst games of ${name}:`,
      ...worst.map(
        (outing) => `  battle replay ${shellPath(join(folder, outing.file))}  # ${outingInWords(outing)}`,
      ),
    );
  }
}

/** A run without --out keeps only these, in a folder of their own among the saved games. */
function keepWorstGames(table: readonly Standing[]): string {
  const path = newLogPath();
  const folder = join(dirname(path), "arena", basename(path, ".jsonl"));
  onDisk("write", folder, () => mkdirSync(folder, { recursive: true }));
  for (const { file, log } of table.flatMap(({ worst }) => worst)) saveLog(folder, file, log ?? "");
  return folder;
}
