import { mkdirSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { basename, dirname, join } from "node:path";
import { checkFolder, saveLog } from "../arena/folder.ts";
import { playAll } from "../arena/run.ts";
import { MOST_GAMES, type Plan, Schedule } from "../arena/schedule.ts";
import { gamesIn, type Shard } from "../arena/shard.ts";
import { type Standing, Standings } from "../arena/standings.ts";
import type { BatchResult } from "../arena/worker.ts";
import { agentNamed } from "../bots/named.ts";
import { drawSeed, randomFor } from "../core/random-source.ts";
import { Refusal } from "../core/refusal.ts";
import { plural } from "../core/text.ts";
import { asSolo, isSolo } from "../core/turns.ts";
import { onDisk } from "../disk/files.ts";
import { newLogPath } from "../disk/saved.ts";
import { secureRandom } from "../engine/secure-random.ts";
import { hasOwnName, rulesTitle } from "../ui/rules-title.ts";
import {
  comparisonLine,
  forfeitNote,
  outcomeInWords,
  spreadLines,
  tableCsv,
  tableLines,
} from "../ui/text/arena-report.ts";
import { print, printJson, warn } from "../ui/text/output.ts";
import { Progress } from "../ui/text/progress.ts";
import { shellPath, shellWord } from "../ui/text/shell-path.ts";
import type { RuleFlags } from "./flags.ts";
import { interruptible } from "./interrupt.ts";
import { playableRules } from "./rule-choice.ts";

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

/** How far a run has come, in games. */
interface Count {
  readonly planned: number;
  games: number;
  /** Of the games, those that came from the folder. */
  reused: number;
}

export async function run(agents: string[], flags: Flags): Promise<void> {
  const schedule = scheduleFor(agents, flags);
  const shard = flags.shard ?? [1, 1];
  const standings = new Standings(schedule.plan, shard);
  const count: Count = { planned: gamesIn(schedule.length, shard), games: 0, reused: 0 };
  const progress = new Progress(count.planned, "games");
  // Someone at a debugger wants one process to attach to.
  const jobs = flags.jobs ?? (flags.timeout === 0 ? 1 : availableParallelism());
  const report = async ({ outcomes, games, reused }: BatchResult): Promise<void> => {
    for (const outcome of outcomes) standings.add(outcome);
    count.games += games;
    count.reused += reused;
    await progress.advance(undefined, games);
  };

  const interrupted = await interruptible(async (signal) => {
    try {
      await playAll(schedule, { shard, jobs, signal, report });
    } catch (error) {
      progress.stop();
      // Without a folder, the games so far would be lost with the run.
      if (!flags.out && count.games > 0) printResults(standings, schedule.plan, count, flags);
      throw error;
    }
    progress.stop();
    printResults(standings, schedule.plan, count, flags);
  });
  if (!interrupted) return;
  if (count.games < count.planned) warn(...howToGoOn(count, flags.out));
  // A worker may still be in a long game, so the process is ended, once the table has been written.
  await new Promise((written) => process.stdout.write("", written));
  process.exit(128 + constants.signals.SIGINT);
}

function howToGoOn({ games, planned }: Count, out?: string): string[] {
  const command = ["  battle", ...process.argv.slice(2).map(shellWord)].join(" ");
  const stopped = `Stopped after ${games} of ${plural(planned, "game")}.`;
  return out
    ? [`${stopped} The same command goes on from there:`, command]
    : [`${stopped} Only a run with --out can go on later. To start one:`, `${command} --out run`];
}

function scheduleFor(agents: string[], flags: Flags): Schedule {
  for (const agent of agents) agentNamed(agent);
  if (agents.length === 1 && flags.turns && !isSolo({ turns: flags.turns }))
    throw new Refusal("usage", `--turns ${flags.turns} needs two agents or more`);
  if (agents.length === 1 && flags.shots)
    throw new Refusal(
      "usage",
      "--shots needs two agents or more, since one alone fires no salvos: name another, or leave it out",
    );
  if (flags.shard && (flags.seed === undefined || !flags.out))
    throw new Refusal("usage", "--shard needs --seed and --out, so that the parts can be joined");
  const rules = playableRules(flags);
  const { games, timeout, out } = flags;
  const given = flags.seed === undefined ? undefined : drawSeed(randomFor(flags.seed, "arena"));
  const plan = {
    agents,
    rules: agents.length === 1 ? asSolo(rules) : rules,
    games,
    timeout,
    out,
    sameFleets: !!flags.sameFleets,
    seed: 0,
  };
  const unseeded = new Schedule(plan);
  if (unseeded.length > MOST_GAMES)
    throw new Refusal("usage", `a run has ${MOST_GAMES} games at most: lower --games`);
  const found = out ? checkFolder(out, unseeded, given) : undefined;
  return new Schedule({ ...plan, seed: given ?? found ?? drawSeed(secureRandom) });
}

function printResults(
  { table, comparisons }: Standings,
  { rules, out }: Plan,
  count: Count,
  flags: Flags,
): void {
  const { games, planned, reused } = count;
  if (reused > 0)
    warn(
      `${plural(reused, "game")} had been played already, and came from ${out}. A bot that has changed needs a new folder.`,
    );
  if (flags.csv) {
    process.stdout.write(tableCsv(table));
    return;
  }
  const folder = out ?? keepWorstGames(table);
  if (flags.json) {
    const agents = table.map((standing) => ({
      ...standing,
      worst: standing.worst.map(({ file, won, shots, forfeit }) => ({
        file: folder ? join(folder, file) : null,
        won,
        shots,
        forfeit: forfeit ?? null,
      })),
    }));
    printJson({ rules, games, planned, agents, comparisons });
    return;
  }
  const solo = isSolo(rules);
  print(
    `${plural(games, "game")} of ${rulesTitle(rules)}${solo && hasOwnName(rules) ? ", solo" : ""}. Intervals are 95%.`,
    "",
    ...tableLines(table, solo),
    ...forfeitNote(table, rules),
  );
  print(...(table.length === 1 ? ["", ...spreadLines(table[0])] : ["", ...comparisons.map(comparisonLine)]));
  if (!folder) return;
  for (const { name, worst } of table.filter((standing) => standing.games > 0)) {
    print(
      "",
      `The worst games of ${name}:`,
      ...worst.map(
        (outcome) => `  battle replay ${shellPath(join(folder, outcome.file))}  # ${outcomeInWords(outcome)}`,
      ),
    );
  }
}

/** A run without --out keeps only these, in a folder of their own among the saved games, if it can. */
function keepWorstGames(table: readonly Standing[]): string | undefined {
  const games = table.flatMap(({ worst }) => worst);
  if (games.length === 0) return undefined;
  try {
    const path = newLogPath();
    const folder = join(dirname(path), "arena", basename(path, ".jsonl"));
    onDisk("write", folder, () => mkdirSync(folder, { recursive: true }));
    for (const { file, log } of games) saveLog(folder, file, log ?? "");
    return folder;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(
      `The worst games were not kept: ${error.message}. With --out, games are kept in a folder that you choose.`,
    );
    return undefined;
  }
}
