/** The commands that look into the machine, and those that mend a log. */
import { parseBreakpoint } from "../../debugger/breakpoint.ts";
import { changesBetween } from "../../debugger/changes.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import type { Mending } from "../../debugger/mending.ts";
import { parsePath } from "../../debugger/state-path.ts";
import { typedEvent } from "../../debugger/typed-event.ts";
import { evolve } from "../../game/decider.ts";
import { Refusal } from "../../game/refusal.ts";
import { formatJson, plural } from "../../game/text.ts";
import { formatLog } from "../../log/format.ts";
import type { Reading } from "../../log/parse.ts";
import { isFinding } from "./damage-view.ts";
import { isHidden, type MachinePane, whyView } from "./machine-view.ts";
import type { Replay } from "./replay.ts";

const FIRST_LINES = 10;

/** It may return a remark for the person. */
export type ReplayCommand = (replay: Replay, argument: string) => unknown;

export const usage = (advice: string): Refusal => new Refusal("usage", advice);

/** A dialogue prints a pane once. On the full screen it stays open. */
function open(replay: Replay, pane: MachinePane): void {
  if (replay.scope.isDialogue) replay.show(pane);
  else replay.take({ type: "open", pane });
}

export const MACHINE_COMMANDS: Readonly<Record<string, ReplayCommand>> = {
  chart: (replay) => open(replay, "chart"),
  why: (replay) => open(replay, "why"),
  state(replay, path) {
    replay.focus = { root: parsePath(path).path, toggled: [] };
    open(replay, "state");
  },
  fold(replay, path) {
    replay.take({ type: "fold", path: parsePath(path).path });
    open(replay, "state");
  },
  boards: (replay) => replay.take({ type: "open" }),
  watch({ session }, typed) {
    const { path } = parsePath(typed);
    const { state } = session.timeline[session.timeline.length - 1];
    if (!path) throw usage("give a part of the state, as in watch sides.p1.hits");
    if (isHidden(state, path)) throw usage(`this view hides ${path}`);
    session.breakpoints = [...session.breakpoints, parseBreakpoint(`changed=${path}`, state.rules)];
    return `Watching ${path}: continue and reverse stop where it changes.`;
  },
  try: tryEvent,
  lines(replay, count) {
    refusedLine(replay.session);
    if (!/^([1-9]\d*)?$/.test(count)) throw usage("give the number of lines to list, as in lines 50");
    replay.mostLines = Number(count) || FIRST_LINES;
    replay.show("lines");
  },
  skip({ session }, line) {
    const mending = mendingOf(session);
    const index = line
      ? mending.lines.findLastIndex((each) => String(each.line) === line)
      : refusedLine(session);
    if (index < 0) throw usage("give the number of a line of the file, or nothing for the refused line");
    return mended(session, `Line ${mending.lines[index].line} is skipped.`, mending.edit(index, 1));
  },
  replace: (replay, text) => putIn(replay, text, 1),
  insert: (replay, text) => putIn(replay, text, 0),
  undo: ({ session }) => mended(session, "The last change is undone.", mendingOf(session).undo()),
  save({ session, opened }, path) {
    const { changes, text } = mendingOf(session);
    if (changes === 0) throw usage("no line has been changed: skip, replace or insert one first");
    const rest = session.fault ? " It still has a refused line." : "";
    return `Saved the mended log as ${opened.saveLog?.(text, unquoted(path))}.${rest}`;
  },
  fixture({ session, opened }, path) {
    const { events, timeline, cursor, viewer, fault } = session;
    const seen = viewer === "all" ? events : timeline.map(({ event }) => event);
    const refused = viewer === "all" && isAtRefusal(session) ? fault : undefined;
    // A torn line is one that has no end.
    const text =
      formatLog(seen.slice(0, cursor + 1)) +
      (refused ? refused.text + (refused.code === "torn" ? "" : "\n") : "");
    const what = `Events 0 to ${cursor}${refused ? " and the refused line" : viewer === "all" ? "" : ", as this view has them,"}`;
    return `${what} are saved as ${opened.saveFixture?.(text, cursor, unquoted(path))}, with an expectation for battle test.`;
  },
};

/** Asks the machine about an event after the current one, and changes nothing. */
function tryEvent(replay: Replay, text: string): void {
  const { session } = replay;
  const { state } = session.current;
  const event = typedEvent(text, state);
  const why = whyView("This event", state, event);
  const notes = [...why.notes];
  if (why.isAccepted) {
    const changes = changesBetween(state, evolve(state, event)).map(({ path }) => path);
    notes.push(`It would change: ${changes.join(", ") || "only seq"}.`);
    if (session.viewer === "all" && session.mending && isAtRefusal(session))
      notes.push(
        `In the refused line's place: ${howFar(session.mending.preview(session.events.length, event))}`,
      );
  }
  replay.tried = { ...why, text: formatJson(event), notes };
  replay.show("try");
}

/** Puts an event in the place of the refused line, or before it. */
function putIn(replay: Replay, text: string, replaced: 0 | 1): string | undefined {
  const { session } = replay;
  const [mending, index] = [mendingOf(session), refusedLine(session)];
  session.seek(index);
  tryEvent(replay, text);
  if (!replay.tried?.isAccepted) return "The log is not changed.";
  replay.topic = undefined;
  const done = `${replaced ? "Line" : "An event is put in before line"} ${session.fault?.line}${replaced ? " is replaced" : ""}.`;
  return mended(session, done, mending.edit(index, replaced, typedEvent(text, session.current.state)));
}

function mended(session: Debugger, done: string, reading: Reading): string {
  session.update(reading);
  session.seek(reading.events.length);
  return `${done} ${howFar(reading)}${reading.fault ? "" : ' "save" writes it to a new file.'}`;
}

function howFar({ events, fault }: Reading): string {
  const count = plural(events.length, "event");
  return fault
    ? `The log folds ${count}, and then line ${fault.line} is refused.`
    : `The log folds to its end, with ${count}.`;
}

/** How far a changed log folds depends on both fleets, so it could be used to find a hidden ship. */
function mendingOf({ mending, viewer, views }: Debugger): Mending {
  if (!mending) throw usage("a log that is still being written cannot be mended: open it without --follow");
  if (viewer === "all") return mending;
  throw usage(
    `mending needs both fleets: ${views.includes("all") ? 'type "view all" first' : "start the replay with --all"}`,
  );
}

/** Its place among the log's lines. */
function refusedLine({ fault, events }: Debugger): number {
  if (!fault || isFinding(fault)) throw usage("the machine has taken every line of this log");
  return events.length;
}

function isAtRefusal({ fault, cursor, events }: Debugger): boolean {
  return !!fault && !isFinding(fault) && cursor === events.length - 1;
}

/** People quote a path with spaces, as they would for a shell. */
function unquoted(path: string): string | undefined {
  return path.replace(/^(["'])(.*)\1$/, "$2") || undefined;
}
