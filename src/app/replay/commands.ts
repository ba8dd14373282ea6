/** The debugger's commands. Line mode reads them, and the full screen binds keys to them. */
import { asksForMark, formatBreakpoint, hasChanged, parseBreakpoint } from "../../debugger/breakpoint.ts";
import { type Debugger, NO_ADVICE } from "../../debugger/debugger.ts";
import { valueAt } from "../../debugger/state-path.ts";
import type { ReplayStep } from "../../debugger/timeline.ts";
import { isHit } from "../../game/events.ts";
import { quote } from "../../game/refusal.ts";
import { VIEWERS, type Viewer } from "../../game/view.ts";
import { lessonNumbered } from "../review/review-lines.ts";
import { personOf } from "../review/review-presenter.ts";
import { MACHINE_COMMANDS, type ReplayCommand, usage } from "./machine-commands.ts";
import { valueInWords } from "./machine-view.ts";
import type { Replay, ReplayIntent, ReplayTopic } from "./replay.ts";

const LANDMARKS = new Map<string, (step: ReplayStep, session: Debugger) => boolean>([
  ["shot", ({ event }) => event.type === "shot.answered"],
  ["hit", ({ event }) => event.type === "shot.answered" && isHit(event)],
  ["sunk", ({ event }) => event.type === "shot.answered" && event.result === "sunk"],
  ["blunder", ({ event }, session) => !!session.gradeOf(event.seq)?.mark],
  [
    "turning",
    ({ event }, { grading }) => !!grading.review?.turningPoints.some(({ seq }) => seq === event.seq),
  ],
  ["match", ({ event }, session) => session.isListed(event.seq)],
  ["note", ({ event }) => event.note !== undefined || "stderr" in event],
]);

/** A watched value that is longer than this is left to the state's pane. */
const SHORT_CHANGE = 50;

/** The commands that ask for odds or grades. */
const ADVICE = /^(odds|review|lesson|(next|prev) (blunder|turning)|(break|filter)\b.*\bmark)\b/i;

const CYCLE: readonly Viewer[] = VIEWERS.filter((viewer) => viewer !== "onlooker");

function stepping(direction: 1 | -1): ReplayCommand {
  return ({ session }, argument) => {
    const landmark = LANDMARKS.get(argument.toLowerCase());
    if (!landmark && !/^\d*$/.test(argument))
      throw usage(`give a number of events, or one of ${[...LANDMARKS.keys()].join(", ")}`);
    const from = session.cursor;
    session.seek(
      landmark
        ? (session.find(direction, (step) => landmark(step, session)) ?? from)
        : from + direction * Number(argument || 1),
    );
    if (session.cursor !== from) return undefined;
    const wanted = landmark
      ? argument.replace("sunk", "sinking").replace("turning", "turning point")
      : "event";
    return `There is no ${direction > 0 ? "later" : "earlier"} ${wanted}.`;
  };
}

function running(direction: 1 | -1): ReplayCommand {
  return ({ session }) => {
    const stop = session.find(direction, (step) => session.breaksAt(step));
    session.seek(stop ?? direction * session.events.length);
    if (stop === undefined) return `No breakpoint was met before the ${direction > 0 ? "end" : "start"}.`;
    const step = session.current;
    const watched = session.breakpoints
      .flat()
      .filter(({ field, value }) => field === "changed" && hasChanged(step, value));
    const changes = watched.map(({ value: path }) => {
      const [was, is] = [step.before, step.state].map((state) => valueInWords(valueAt(state, path)));
      return was.length + is.length > SHORT_CHANGE ? `${path} changed` : `${path} changed: ${was} → ${is}`;
    });
    return `${changes.join("; ") || "Stopped at a breakpoint"}.`;
  };
}

function sending(intent: ReplayIntent): ReplayCommand {
  return (replay) => replay.take(intent);
}

function showing(topic: ReplayTopic): ReplayCommand {
  return (replay) => replay.show(topic);
}

function listing(rows: Debugger["listing"]): ReplayCommand {
  return ({ session }) => {
    session.listing = rows;
  };
}

const COMMANDS: Readonly<Record<string, ReplayCommand>> = {
  ...MACHINE_COMMANDS,
  next: stepping(1),
  prev: stepping(-1),
  start: sending({ type: "seek", seq: 0 }),
  end: sending({ type: "seek", seq: Number.POSITIVE_INFINITY }),
  goto({ session }, argument) {
    if (!/^\d+$/.test(argument) || Number(argument) >= session.events.length)
      throw usage(`give an event from 0 to ${session.events.length - 1}`);
    session.seek(Number(argument));
  },
  break({ session }, argument) {
    if (argument)
      session.breakpoints = [...session.breakpoints, parseBreakpoint(argument, session.current.state.rules)];
    return `Breakpoints: ${session.breakpoints.map(formatBreakpoint).join("; ") || "none. Set one like result=sunk player=p2"}.`;
  },
  clear({ session }) {
    session.breakpoints = [];
    return "The breakpoints are cleared.";
  },
  filter({ session }, argument) {
    session.filter = argument ? parseBreakpoint(argument, session.current.state.rules) : undefined;
    return argument ? undefined : "The list is whole again.";
  },
  shots: listing("shots"),
  events: listing("events"),
  continue: running(1),
  reverse: running(-1),
  view({ session }, argument) {
    const viewer = argument
      ? VIEWERS.find((name) => name === argument.toLowerCase())
      : (CYCLE[CYCLE.indexOf(session.viewer) + 1] ?? CYCLE[0]);
    if (!viewer) throw usage(`the views are ${VIEWERS.join(", ")}`);
    session.showAs(viewer);
  },
  odds: sending({ type: "odds" }),
  heat(replay) {
    replay.take({ type: "heat" });
    return replay.session.showsHeat ? "Showing what a bot thought, where it said." : "Showing the fleets.";
  },
  play: sending({ type: "play" }),
  faster: sending({ type: "speed", by: 1 }),
  slower: sending({ type: "speed", by: -1 }),
  fork: sending({ type: "fork" }),
  help: showing("help"),
  event: showing("event"),
  list: showing("list"),
  review: showing("review"),
  lesson(replay, argument) {
    if (!/^\d*$/.test(argument)) throw usage("give the number of a lesson, as in lesson 1");
    const [review, number] = [replay.session.grading.finishReview(), Number(argument || 1)];
    replay.session.seek(lessonNumbered(number, review, personOf(review.game)).seq);
    replay.show(`lesson ${number}`);
  },
  quit: (replay) => replay.scope.go({ type: "back" }),
};

const SHORT_FORMS = new Map(
  Object.entries({
    "": "next",
    "?": "help",
    n: "next",
    p: "prev",
    back: "prev",
    home: "start",
    g: "goto",
    b: "break",
    c: "continue",
    r: "reverse",
    v: "view",
    q: "quit",
  }),
);

/** Runs a typed command and returns its remark. Throws a `Refusal` if it cannot be run. */
export function interpret(replay: Replay, line: string): string | undefined {
  const typed = line.trim();
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(/^\d+$/.test(typed) ? `goto ${typed}` : typed) ?? [];
  const named = SHORT_FORMS.get(word.toLowerCase()) ?? word.toLowerCase();
  const [name, argument] = LANDMARKS.has(named) ? ["next", named] : [named, rest];
  if (replay.session.hidesSpoilers && ADVICE.test(`${name} ${argument}`)) throw usage(NO_ADVICE);
  if (!Object.hasOwn(COMMANDS, name)) throw usage(`there is no command ${quote(word)}: "help" lists them`);
  if (mustWait(replay, name, argument.toLowerCase())) return replay.waitWith(line);
  const remark = COMMANDS[name](replay, argument);
  return typeof remark === "string" ? remark : undefined;
}

/** Whether a command needs grades or win chances that are still being worked out. */
function mustWait({ session, scope }: Replay, name: string, argument: string): boolean {
  const { grading, filter, breaksOnMarks } = session;
  const landmark = name === "next" || name === "prev" ? argument : "";
  if (landmark === "turning" || name === "lesson" || (name === "review" && scope.isDialogue))
    return !grading.isReviewed;
  const needsGrades = ["continue", "reverse", "play"].includes(name)
    ? breaksOnMarks
    : name === "list" || landmark === "blunder" || (landmark === "match" && !!filter && asksForMark(filter));
  return needsGrades && !grading.done;
}
