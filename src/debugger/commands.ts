/** The debugger's commands. Line mode reads them; the full screen binds keys to them. */
import { isHit } from "../game/events.ts";
import { orThrow, quote, Refusal } from "../game/refusal.ts";
import { sentence } from "../game/text.ts";
import { VIEWERS, type Viewer } from "../game/view.ts";
import { asksForMark, formatBreakpoint, parseBreakpoint } from "./breakpoint.ts";
import { type Debugger, NO_ADVICE } from "./debugger.ts";
import type { ReplayStep } from "./timeline.ts";

/** Returns a message for the person, if it has one. */
type Command = (session: Debugger, argument: string) => string | undefined;

const LANDMARKS = new Map<string, (moment: ReplayStep, session: Debugger) => boolean>([
  ["shot", ({ event }) => event.type === "shot.answered"],
  ["hit", ({ event }) => event.type === "shot.answered" && isHit(event)],
  ["sunk", ({ event }) => event.type === "shot.answered" && event.result === "sunk"],
  ["blunder", ({ event }, session) => !!session.gradeOf(event.seq, true)?.mark],
  [
    "turning",
    ({ event }, { grading }) => !!grading.review?.turningPoints.some(({ seq }) => seq === event.seq),
  ],
  ["match", ({ event }, session) => session.isListed(event.seq)],
  ["note", ({ event }) => event.note !== undefined || "stderr" in event],
]);

const CYCLE: readonly Viewer[] = VIEWERS.filter((viewer) => viewer !== "onlooker");

function stepping(direction: 1 | -1): Command {
  return (session, argument) => {
    const landmark = LANDMARKS.get(argument.toLowerCase());
    if (!landmark && !/^\d*$/.test(argument))
      throw usage(`give a number of events, or one of ${[...LANDMARKS.keys()].join(", ")}`);
    const from = session.cursor;
    session.seek(
      landmark
        ? (session.find(direction, (moment) => landmark(moment, session)) ?? from)
        : from + direction * Number(argument || 1),
    );
    if (session.cursor !== from) return undefined;
    return `There is no ${direction > 0 ? "later" : "earlier"} ${landmark ? argument.replace("sunk", "sinking").replace("turning", "turning point") : "event"}.`;
  };
}

function running(direction: 1 | -1): Command {
  return (session) => {
    const stop = session.find(direction, (moment) => session.breaksAt(moment));
    session.seek(stop ?? direction * session.events.length);
    return stop === undefined
      ? `No breakpoint was met before the ${direction > 0 ? "end" : "start"}.`
      : "Stopped at a breakpoint.";
  };
}

/** A command that only acts. */
function acting(act: (session: Debugger, argument: string) => void): Command {
  return (session, argument) => void act(session, argument);
}

function usage(advice: string): Refusal {
  return new Refusal("usage", advice);
}

const COMMANDS = {
  next: stepping(1),
  prev: stepping(-1),
  start: acting((session) => session.seek(0)),
  end: acting((session) => session.seek(session.events.length)),
  goto: acting((session, argument) => {
    if (!/^\d+$/.test(argument) || Number(argument) >= session.events.length)
      throw usage(`give an event from 0 to ${session.events.length - 1}`);
    session.seek(Number(argument));
  }),
  break: (session, argument) => {
    if (argument)
      session.breakpoints = [...session.breakpoints, parseBreakpoint(argument, session.moment.state.rules)];
    return `Breakpoints: ${session.breakpoints.map(formatBreakpoint).join("; ") || "none. Set one like result=sunk player=p2"}.`;
  },
  clear: (session) => {
    session.breakpoints = [];
    return "The breakpoints are cleared.";
  },
  filter: (session, argument) => {
    session.filter = argument ? parseBreakpoint(argument, session.moment.state.rules) : undefined;
    return argument ? undefined : "The list is whole again.";
  },
  shots: acting((session) => {
    session.listing = "shots";
  }),
  events: acting((session) => {
    session.listing = "events";
  }),
  continue: running(1),
  reverse: running(-1),
  view: acting((session, argument) => {
    const viewer = argument
      ? VIEWERS.find((name) => name === argument.toLowerCase())
      : (CYCLE[CYCLE.indexOf(session.viewer) + 1] ?? CYCLE[0]);
    if (!viewer) throw usage(`the views are ${VIEWERS.join(", ")}`);
    if (!session.views.includes(viewer))
      throw usage("the game is still on: to see a hidden fleet anyway, start the replay with --all");
    session.viewer = viewer;
  }),
  odds: acting((session) => {
    session.showsOdds = !session.showsOdds;
  }),
  heat: (session) => {
    session.showsHeat = !session.showsHeat;
    return session.showsHeat ? "Showing what a bot thought, where it said." : "Showing the fleets.";
  },
  play: acting(({ modes }) => modes.send({ type: "play" })),
  faster: acting(({ modes }) => modes.send({ type: "speed", by: 1 })),
  slower: acting(({ modes }) => modes.send({ type: "speed", by: -1 })),
  fork: acting(({ modes, options, events, forkPoint }) => {
    orThrow(options.whyNotFork?.(events, forkPoint));
    modes.send({ type: "fork" });
  }),
  quit: acting(({ modes }) => modes.send({ type: "quit" })),
} satisfies Record<string, Command>;

const SHORT_FORMS = new Map(
  Object.entries({
    "": "next",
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

function parseCommand(line: string): { word: string; name: string; argument: string } {
  const typed = line.trim();
  const [, word, argument] = /^(\S*)\s*(.*)$/s.exec(/^\d+$/.test(typed) ? `goto ${typed}` : typed) ?? [];
  return { word, name: SHORT_FORMS.get(word.toLowerCase()) ?? word.toLowerCase(), argument };
}

/** Whether a command would have to wait for the grades. Its caller waits instead, where it can be interrupted. */
export function needsGrades({ grading, breaksOnMarks, filter }: Debugger, line: string): boolean {
  const { name, argument } = parseCommand(line);
  if (!grading.done && filter && asksForMark(filter) && [name, argument].includes("match")) return true;
  const runs = ["continue", "reverse", "play"].includes(name);
  return !grading.done && (runs ? breaksOnMarks : [name, argument.toLowerCase()].includes("blunder"));
}

/** Likewise, for a command that needs the win chances too. */
export function needsReview({ grading }: Debugger, line: string): boolean {
  const { name, argument } = parseCommand(line);
  return !grading.isReviewed && [name, argument.toLowerCase()].includes("turning");
}

/** Why a command gets no answer, if it asks for odds or grades that the replay holds back. */
export function whyNoAdvice(session: Debugger, line: string): string | undefined {
  const asks = /\b(odds|review|lesson|blunder|turning|mark)\b/i.test(line);
  return asks && session.hidesSpoilers ? sentence(NO_ADVICE) : undefined;
}

/** Runs a typed command, and returns its remark or the reason why it could not be run. */
export function execute(session: Debugger, line: string): string | undefined {
  const { word, name, argument } = parseCommand(line);
  const withheld = whyNoAdvice(session, line);
  if (withheld) return withheld;
  if (LANDMARKS.has(name)) return COMMANDS.next(session, name);
  if (!Object.hasOwn(COMMANDS, name)) return `There is no command ${quote(word)}: "help" lists them.`;
  try {
    return COMMANDS[name as keyof typeof COMMANDS](session, argument);
  } catch (error) {
    if (error instanceof Refusal) return sentence(error.message);
    throw error;
  }
}
