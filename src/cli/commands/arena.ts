import { mkdirSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { basename, dirname, join } from "node:path";
import { type EntrantFlags, entrantsFrom } from "../../arena/entrants/entrants.ts";
import { titleOf } from "../../arena/entrants/names.ts";
import { leakySandboxes } from "../../arena/entrants/sandbox.ts";
import { logsIn, saveFile } from "../../arena/folder.ts";
import { type ArenaOptions, planRun } from "../../arena/planning.ts";
import { type Results, Run, type RunWatcher } from "../../arena/run.ts";
import { asRefusal, Refusal } from "../../game/refusal.ts";
import { plural } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import { onDisk } from "../../platform/node/files.ts";
import { newLogPath } from "../../platform/node/saved.ts";
import { shellWord } from "../../players/bots/launch.ts";
import { displayFor } from "../../ui/text/live-standings.ts";
import { warn } from "../../ui/text/output.ts";
import { type FormatFlags, printResults, warnOfDamage } from "../arena-results.ts";
import type { RuleFlags } from "../flags.ts";
import { interruptible } from "../interrupt.ts";
import { playableRules } from "../rule-choice.ts";

interface Flags extends RuleFlags, EntrantFlags, ArenaOptions, FormatFlags {
  readonly jobs?: number;
}

export async function run(agents: string[], flags: Flags): Promise<void> {
  const entrants = entrantsFrom(agents, flags);
  if (entrants.length === 1) refuseDuelFlags(flags);
  const contest = new Run(planRun(entrants, playableRules(flags), flags), flags.shard);
  const exposed = leakySandboxes(contest.plan.entrants, flags.out).map(titleOf);
  if (exposed.length > 0)
    warn(
      `battle: warning: the logs or other entrants lie inside the working folder of ${exposed.join(", ")}: give each bot a folder of its own`,
    );

  const display = displayFor(contest);
  let goOn = process.argv.slice(2);
  const watcher: RunWatcher = {
    leftOut: ({ name, reason }) => warn(...`${name} is left out: ${reason}`.split("\n")),
    setAside(logs, folder) {
      warn(`${plural(logs, "old log")} moved to ${folder}.`);
      goOn = withoutRedo(goOn);
    },
    advanced: (games) => display.advanced(games),
  };
  // Someone at a debugger wants one process to attach to.
  const jobs = flags.jobs ?? (flags.timeout === 0 ? 1 : availableParallelism());
  const interrupted = await interruptible(async (signal) => {
    try {
      await contest.play(jobs, watcher, signal).finally(() => display.stop());
    } catch (error) {
      // Without a folder, the games so far would be lost with the run.
      if (!flags.out && contest.games > 0) printOutcome(contest, flags);
      throw error;
    }
    printOutcome(contest, flags);
  });
  if (!interrupted) return flags.shard ? undefined : warnOfUncounted(contest);
  if (contest.games < contest.planned) warn(...howToGoOn(contest, goOn));
  // A worker may still be in a long game, so the process is ended, once the table has been written.
  await new Promise((written) => process.stdout.write("", written));
  process.exit(128 + constants.signals.SIGINT);
}

function refuseDuelFlags({ turns, shots }: RuleFlags): void {
  if (turns && !isSolo({ turns })) throw new Refusal("usage", `--turns ${turns} needs two agents or more`);
  if (shots)
    throw new Refusal(
      "usage",
      "--shots needs two agents or more, since one alone fires no salvos: name another, or leave it out",
    );
}

function printOutcome(contest: Run, flags: Flags): void {
  const { results, reused } = contest;
  if (reused > 0) warn(`${plural(reused, "game")} had been played already, and came from ${flags.out}.`);
  warnOfDamage(contest);
  printResults(results, flags, flags.out ?? (flags.csv ? undefined : keepWorstGames(results)));
}

function warnOfUncounted({ plan: { out }, games, damaged }: Run): void {
  let uncounted = -games - damaged.length;
  for (const _ of out ? logsIn(out) : []) uncounted++;
  if (uncounted > 0)
    warn(
      `${out} has ${plural(uncounted, "more game")} than this command asks for: "battle report" counts all.`,
    );
}

/** A run without `--out` keeps only these, in a new folder among the saved games. Returns that folder. */
function keepWorstGames({ table }: Results): string | undefined {
  const games = table.flatMap(({ worst }) => worst);
  if (games.length === 0) return undefined;
  try {
    const path = newLogPath();
    const folder = join(dirname(path), "arena", basename(path, ".jsonl"));
    onDisk("write", folder, () => mkdirSync(folder, { recursive: true }));
    for (const { file, log } of games) saveFile(folder, file, log ?? "");
    return folder;
  } catch (error) {
    warn(
      `The worst games were not kept: ${asRefusal(error).message}. With --out, games are kept in a folder that you choose.`,
    );
    return undefined;
  }
}

/** Once the old logs are set aside, repeating `--redo` would set the new ones aside too. */
function withoutRedo(words: readonly string[]): string[] {
  return words.filter((word, at) => !/^--redo(=|$)/.test(word) && words[at - 1] !== "--redo");
}

function howToGoOn({ games, planned, plan }: Run, words: readonly string[]): string[] {
  const command = ["  battle", ...words.map(shellWord)].join(" ");
  const stopped = `Stopped after ${games} of ${plural(planned, "game")}.`;
  return plan.out
    ? [`${stopped} No log is lost, and this command goes on from there:`, command]
    : [`${stopped} Only a run with --out can go on later. To start one:`, `${command} --out run`];
}
