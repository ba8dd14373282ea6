import { join, parse } from "node:path";
import type { SeatFlags } from "../../app/matches/match.ts";
import { interpret } from "../../app/replay/commands.ts";
import { damageView } from "../../app/replay/damage-view.ts";
import type { OpenedReplay } from "../../app/replay/replay.ts";
import { parseBreakpoint } from "../../debugger/breakpoint.ts";
import { Debugger } from "../../debugger/debugger.ts";
import { Mending } from "../../debugger/mending.ts";
import { Refusal } from "../../game/refusal.ts";
import { safeViewer } from "../../game/view.ts";
import { parseUpToDamage, textOfLog } from "../../log/parse.ts";
import { gradeWithProgress } from "../../ui/text/grading-progress.ts";
import { createWhole, onDisk, readBytes } from "./files.ts";
import { follow } from "./follow.ts";
import { upTo } from "./load.ts";
import { prepareNewFile, saveFixture } from "./testing/fixture-files.ts";

export interface ReplayFlags extends SeatFlags {
  readonly at?: number;
  readonly break?: readonly string[];
  readonly follow?: boolean;
}

/** The debugger on a file, however damaged, as long as its first event is good. */
export async function openReplay(file: string, flags: ReplayFlags): Promise<OpenedReplay> {
  if (file === "-" && flags.follow) throw new Refusal("usage", "--follow needs a file, not standard input");
  const bytes = readBytes(file);
  const reading = parseUpToDamage(file, bytes);
  const { events, state } = reading;
  upTo(events, flags.at);
  const mending = flags.follow ? undefined : new Mending(textOfLog(bytes));
  // A game that was played to its end has no secrets, even if its log is damaged before that.
  const all = !!flags.all || !!(reading.fault && mending?.isWonAfter(events.length));
  const session = new Debugger(reading, {
    file,
    viewer: flags.as ?? (all ? "all" : safeViewer(state)),
    as: flags.as,
    all,
    at: flags.at,
    following: flags.follow,
    mending,
    breakpoints: flags.break?.map((text) => parseBreakpoint(text, state.rules)),
  });
  if (session.breaksOnMarks) await gradeWithProgress(session.grading);
  if (flags.break && !flags.follow && flags.at === undefined) {
    session.seek(0);
    session.seek(session.find(1, (step) => session.breaksAt(step)) ?? events.length);
  }
  const { dir, name } = parse(file === "-" ? "game" : file);
  return {
    session,
    forkFlags: flags,
    interpret,
    damageView,
    saveLog(text, path = join(dir, `${name}-mended.jsonl`)) {
      prepareNewFile(path);
      onDisk("write", path, () => createWhole(path, text));
      return path;
    },
    saveFixture(text, seq, path = join("fixtures", `${name}-${seq}.jsonl`)) {
      saveFixture(path, text);
      return path;
    },
    attach(replay) {
      const { signal, isDialogue } = replay.scope;
      if (session.fault && flags.at === undefined && !flags.break && !isDialogue)
        replay.take({ type: "open", pane: "why" });
      if (flags.follow)
        signal.addEventListener(
          "abort",
          follow(file, (grown) => session.update(grown)),
        );
    },
  };
}
