import { orThrow, Refusal } from "../core/refusal.ts";
import { readBytes } from "../disk/files.ts";
import { follow } from "../disk/follow.ts";
import { keptByFork, personIn, whyNotPlayOn } from "../engine/seating.ts";
import { fold } from "../log/fold.ts";
import { parseAsFarAsGood } from "../log/parse.ts";
import { parseBreakpoint } from "../replay/breakpoint.ts";
import { execute } from "../replay/commands.ts";
import { Debugger } from "../replay/debugger.ts";
import { safeViewer } from "../ui/scene.ts";
import { gradeWithProgress } from "../ui/text/grading-progress.ts";
import { upTo } from "./load.ts";
import type { SeatFlags } from "./match.ts";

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
    viewer: flags.as ?? safeViewer(state),
    you: personIn(state, flags),
    at: flags.at,
    following: flags.follow,
    breakpoints: flags.break?.map((text) => orThrow(parseBreakpoint(text, state.rules))),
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
