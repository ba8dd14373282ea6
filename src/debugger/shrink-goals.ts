/** What a shrunk log must still do: meet a breakpoint, be refused as before, or make a command fail. */
import { gradeShots } from "../coach/grades.ts";
import type { GameEvent } from "../game/events.ts";
import { explain } from "../game/explain.ts";
import { GameActor } from "../game/fold.ts";
import { formatJson } from "../game/text.ts";
import type { Viewer } from "../game/view.ts";
import { faultIn, findingIn } from "../log/audit.ts";
import { formatLog } from "../log/format.ts";
import { type Fault, parseReading, type Reading, refusedEventIn } from "../log/parse.ts";
import { parseJson } from "../log/records.ts";
import { isRecord } from "../log/validate.ts";
import { type Breakpoint, matches } from "./breakpoint.ts";
import type { ShortLog, ShrinkGoal } from "./shrink.ts";
import { shotAt, timelineOf } from "./timeline.ts";

/** A valid log that ends where the breakpoint first stops. */
export function meeting(breakpoint: Breakpoint, viewer: Viewer): ShrinkGoal {
  // Grading is slow, and many trials begin with the same shots.
  const marks = new Map<string, string | undefined>();
  return async (events) => {
    const timeline = timelineOf(events, viewer);
    const markOf = (seq: number): string | undefined => {
      const shot = shotAt(timeline, seq);
      if (!shot) return undefined;
      const answer = events.find((event) => event.seq > shot.seq && event.type === "shot.answered");
      const fired = events
        .slice(0, answer?.seq)
        .flatMap((event) =>
          event.type === "shot.fired" && event.player === shot.player ? event.square : [],
        );
      const key = [shot.player, shot.square, ...fired].join();
      if (!marks.has(key))
        marks.set(key, [...gradeShots(events, (each) => each === shot.seq)].at(0)?.mark ?? undefined);
      return marks.get(key);
    };
    const step = timeline.find((each) => matches(breakpoint, each, markOf));
    // After the win, a valid log needs its reveals.
    return step && validLog(step.state.winner ? events : events.slice(0, step.event.seq + 1));
  };
}

/** A log that is refused with the same code and the same words, so that the fault does not turn into another. */
export function refusedAlike(reading: Reading, fault: Fault): ShrinkGoal {
  const refused = refusedEventIn(reading);
  // The numbers of events change as the log gets shorter.
  const wordsOf = ({ code, message }: Pick<Fault, "code" | "message">): string =>
    `${code} ${message.replace(/\b(event|seq is|where) \d+/g, "")}`;
  const isAlike = (other?: Pick<Fault, "code" | "message">): boolean =>
    !!other && wordsOf(other) === wordsOf(fault);
  const renumbered = (seq: number, length: number): number =>
    Math.max(0, seq - reading.events.length + length);
  const withRefusedLine = (events: readonly GameEvent[]): ShortLog => {
    const value = parseJson(fault.text);
    const line =
      isRecord(value) && Number.isInteger(value.seq)
        ? formatJson({ ...value, seq: renumbered(Number(value.seq), events.length) })
        : fault.text;
    return {
      text: formatLog(events) + line + (fault.code === "torn" ? "" : "\n"),
      length: events.length + 1,
    };
  };
  /** A line that is no event is refused anywhere. An event is tried at each place. */
  const firstPlace = (events: readonly GameEvent[]): number => {
    const actor = new GameActor();
    return events.findIndex((event) => {
      const { state } = actor.send(event);
      return (
        !refused ||
        isAlike(explain(state, { ...refused, seq: renumbered(refused.seq, event.seq + 1) }).refusal)
      );
    });
  };
  return async (events) => {
    // Cheating is found by the audit of a whole game, and has no refused line.
    const log = reading.fault ? withRefusedLine(events.slice(0, firstPlace(events) + 1)) : logOf(events);
    return isAlike(faultIn(parseReading(log.text))) ? log : undefined;
  };
}

/** A log that passes a test of the user's, and meets the other goal if there is one. */
export function passing(test: (text: string) => Promise<boolean>, other?: ShrinkGoal): ShrinkGoal {
  const verdicts = new Map<string, boolean>();
  const tested = async (log?: ShortLog): Promise<ShortLog | undefined> => {
    if (log && !verdicts.has(log.text)) verdicts.set(log.text, await test(log.text));
    return log && verdicts.get(log.text) ? log : undefined;
  };
  return async (events) => {
    const shortest = other ? await other(events) : logOf(events.slice(0, 1));
    if (!shortest || (await tested(shortest))) return shortest;
    // A refused line ends its log, so there is no longer one to try.
    let log = !faultIn(parseReading(shortest.text)) ? await tested(validLog(events)) : undefined;
    // Search for the first event with which the test passes.
    for (let tooShort = shortest.length, length = events.length; log && length - tooShort > 1; ) {
      const middle = (tooShort + length) >> 1;
      const shorter = await tested(validLog(events.slice(0, middle)));
      if (shorter) [log, length] = [shorter, middle];
      else tooShort = middle;
    }
    return log;
  };
}

function validLog(events: readonly GameEvent[]): ShortLog | undefined {
  return findingIn(events) ? undefined : logOf(events);
}

function logOf(events: readonly GameEvent[]): ShortLog {
  return { text: formatLog(events), length: events.length };
}
