import { parseBreakpoint } from "../../debugger/breakpoint.ts";
import { execute } from "../../debugger/commands.ts";
import { Debugger } from "../../debugger/debugger.ts";
import { fold } from "../../game/fold.ts";
import { Refusal } from "../../game/refusal.ts";
import { safeViewer } from "../../game/view.ts";
import { parseAsFarAsGood } from "../../log/parse.ts";
import { readBytes } from "../../platform/node/files.ts";
import { follow } from "../../platform/node/follow.ts";
import { upTo } from "../../platform/node/load.ts";
import { keptByFork } from "../../referee/fork.ts";
import { whyNotPlayOn } from "../../referee/seating.ts";
import { gradeWithProgress } from "../../ui/text/grading-progress.ts";
import type { SeatFlags } from "../matches/match.ts";

export interface ReplayFlags extends SeatFlags {
  readonly at?: number;
  readonly break?: readonly string[];
  readonly follow?: boolean;
}

/** The debugger on a log, however damaged, as long as its first event is good. */
export async function openDebugger(file: string, flags: ReplayFlags): Promise<Debugger> {
  if (file === "-" && flags.follow) throw new Refusal("usage", "--follow needs a file, not standard input");
  const reading = parseAsFarAsGood(file, readBytes(file));
  const { events, state } = reading;
  upTo(events, flags.at);
  const session = new Debugger(reading, {
    file,
    viewer: flags.as ?? (flags.all ? "all" : safeViewer(state)),
    as: flags.as,
    all: !!flags.all,
    at: flags.at,
    following: flags.follow,
    breakpoints: flags.break?.map((text) => parseBreakpoint(text, state.rules)),
    whyNotFork: (all, seq) => whyNotPlayOn(fold(keptByFork(all, seq)), flags),
  });
  if (session.breaksOnMarks) await gradeWithProgress(session.grading);
  if (flags.break && !flags.follow && flags.at === undefined) {
    session.seek(0);
    execute(session, "continue");
  }
  if (flags.follow) session.modes.subscribe({ complete: follow(file, (grown) => session.update(grown)) });
  return session;
}
