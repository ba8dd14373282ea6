import type { SeatFlags } from "../../app/matches/match.ts";
import { interpret } from "../../app/replay/commands.ts";
import type { OpenedReplay } from "../../app/replay/replay.ts";
import { parseBreakpoint } from "../../debugger/breakpoint.ts";
import { Debugger } from "../../debugger/debugger.ts";
import { Refusal } from "../../game/refusal.ts";
import { safeViewer } from "../../game/view.ts";
import { parseUpToDamage } from "../../log/parse.ts";
import { gradeWithProgress } from "../../ui/text/grading-progress.ts";
import { readBytes } from "./files.ts";
import { follow } from "./follow.ts";
import { upTo } from "./load.ts";

export interface ReplayFlags extends SeatFlags {
  readonly at?: number;
  readonly break?: readonly string[];
  readonly follow?: boolean;
}

/** The debugger on a file, however damaged, as long as its first event is good. */
export async function openReplay(file: string, flags: ReplayFlags): Promise<OpenedReplay> {
  if (file === "-" && flags.follow) throw new Refusal("usage", "--follow needs a file, not standard input");
  const reading = parseUpToDamage(file, readBytes(file));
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
  });
  if (session.breaksOnMarks) await gradeWithProgress(session.grading);
  if (flags.break && !flags.follow && flags.at === undefined) {
    session.seek(0);
    session.seek(session.find(1, (step) => session.breaksAt(step)) ?? events.length);
  }
  return {
    session,
    forkFlags: flags,
    interpret,
    attach({ scope: { signal } }) {
      if (flags.follow)
        signal.addEventListener(
          "abort",
          follow(file, (grown) => session.update(grown)),
        );
    },
  };
}
