import { statsView } from "../../app/stats/stats-view.ts";
import { statsOf } from "../../coach/stats.ts";
import { plural } from "../../game/text.ts";
import { compileLess } from "../../platform/node/compiler.ts";
import { History } from "../../platform/node/history.ts";
import { claimUnnamed, personHere, withName } from "../../platform/node/person.ts";
import { shellWord } from "../../players/bots/launch.ts";
import { nameKey } from "../../referee/seating.ts";
import { type DisplayFlags, hasFullScreen } from "../../ui/choose-display.ts";
import { printStats, runWithProgress } from "../../ui/text/line-stats.ts";
import { printJson, warn } from "../../ui/text/output.ts";
import { interruptible } from "../interrupt.ts";

interface Flags extends DisplayFlags {
  readonly name?: string;
  readonly claim?: boolean;
  readonly json?: boolean;
}

export async function run(flags: Flags): Promise<void> {
  compileLess();
  const before = personHere().name;
  const named = personHere(withName(flags).name);
  // Looking at someone's stats would otherwise put the next game under their name unnoticed.
  if (nameKey(named.name ?? "") !== nameKey(before ?? "")) warn(nameChange(named.name, before));
  const person = flags.claim ? claimUnnamed(named) : named;
  if (!flags.json && hasFullScreen(flags.plain))
    return (await import("../../platform/node/run-session.ts")).runSession({ type: "stats" }, flags);
  const history = new History();
  const wasInterrupted = await interruptible((signal) => runWithProgress(history.grading(), signal));
  history.warnOfSkipped();
  if (wasInterrupted) {
    warn(`Stopped with ${plural(history.ungraded, "game")} to go. The same command goes on from here.`);
    process.exitCode = 130;
    return;
  }
  const stats = statsOf(history.games, person);
  if (flags.json) printJson({ ...stats, skipped: history.skipped });
  else printStats(statsView(stats, history));
}

function nameChange(name?: string, before = ""): string {
  const who = name ? `${name} is now the player here` : "There is now no name here";
  return `${who}, for new games too. To change back, use --name ${shellWord(before)}`;
}
