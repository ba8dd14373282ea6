/**
 * The players' time, worked out from the `at` of each event. A clock runs during its player's turns, and not while
 * the fleets are placed. A club's game without a clock is timed too, so that a claim of absence can be checked.
 */

import { enemyOf, type GameEvent, type GameStarted, type Player, type TimeControl } from "./events.ts";
import { Refusal } from "./refusal.ts";
import type { Game, TimeLeft, Timing } from "./state.ts";

export const DAY_MS = 86_400_000;
/** A game without a clock can be claimed when one turn has taken this long. */
export const ABSENCE_DAYS = 7;

/** The `cause` of each forfeit that time decides. */
export const OUT_OF_TIME = "out-of-time";
export const ABSENT = "absent";

export interface Clocks {
  readonly left: TimeLeft;
  /** Whose time is running. */
  readonly running?: Player;
}

/**
 * What the clocks show in a state, or undefined in a game without a clock. A replay passes the state after any event.
 * A live game adds the milliseconds that have been `waited` since that event.
 */
export function clocksOf(game: Game, waited = 0): Clocks | undefined {
  if (!game.timing?.control) return undefined;
  const running = runningIn(game);
  return { left: charged(game.timing.left, running, waited), running };
}

/** How long the player who is due may wait after the last event, before losing on time or being open to a claim. */
export function timeToMove(game: Game): number | undefined {
  const running = runningIn(game);
  return running && game.timing?.left[running];
}

export function runningIn({ turn, winner }: Game): Player | undefined {
  return winner ? undefined : turn?.player;
}

/** As an `at`, or undefined if the game is not timed. */
export function timeOfLastEvent({ timing }: { readonly timing?: Timing }): string | undefined {
  return timing && new Date(timing.at).toISOString();
}

/** The time that each player starts with. */
export function allowanceOf(control?: TimeControl): number {
  return control && "seconds" in control ? control.seconds * 1000 : (control?.days ?? ABSENCE_DAYS) * DAY_MS;
}

/** The timing after a legal event. `game` is the state before it. */
export function timingAfter(game: Game, event: GameEvent): Timing | undefined {
  if (event.type === "game.started") return firstTiming(event);
  const { timing } = game;
  if (!timing) return undefined;
  const { control } = timing;
  const running = runningIn(game);
  let left = charged(timing.left, running, waitBefore(event, timing));
  if (running && event.type === "turn.started") {
    const refilled =
      control && "increment" in control ? left[running] + control.increment * 1000 : allowanceOf(control);
    left = { ...left, [running]: refilled };
  }
  return Object.freeze({ ...timing, left: Object.freeze(left), at: timeOf(event) });
}

/** Refuses an event whose time does not fit, such as a move after the time ran out, or a forfeit before it did. */
export function assertInTime(game: Game, event: GameEvent): void {
  const timing = event.type === "game.started" ? firstTiming(event) : game.timing;
  const cause = event.type === "game.won" && event.reason === "forfeit" ? event.cause : undefined;
  if (cause === OUT_OF_TIME && !timing?.control)
    throw new Refusal("false-win", "no one can run out of time in a game without a clock");
  if (!timing) return;
  if (Number.isNaN(timeOf(event)))
    throw new Refusal("bad-time", 'every event of a timed game needs an "at" such as 2026-01-31T18:30:00Z');
  const waited = waitBefore(event, timing);
  if (waited < 0)
    throw new Refusal("bad-time", '"at", less any "downtime", is earlier than the event before this one');
  const running = runningIn(game);
  const left = charged(timing.left, running, waited);
  const late = running && left[running] === 0 ? running : undefined;
  if (event.type === "game.won" && (cause === OUT_OF_TIME || cause === ABSENT)) {
    const loser = enemyOf(event.player);
    if (loser === late) return;
    throw new Refusal("false-win", `${loser} has not run out of time: ${left[loser] / 1000} s are left`);
  }
  if (late && timing.control) throw new Refusal("out-of-time", `${late} ran out of time before this event`);
}

function firstTiming(start: GameStarted): Timing | undefined {
  if (!start.clock && !start.club) return undefined;
  const allowance = allowanceOf(start.clock);
  return Object.freeze({
    ...(start.clock && { control: Object.freeze({ ...start.clock }) }),
    left: Object.freeze({ p1: allowance, p2: allowance }),
    at: timeOf(start),
  });
}

function charged(left: TimeLeft, running: Player | undefined, waited: number): TimeLeft {
  return running && waited > 0 ? { ...left, [running]: Math.max(0, left[running] - waited) } : left;
}

function waitBefore(event: GameEvent, timing: Timing): number {
  return timeOf(event) - timing.at - (("downtime" in event && event.downtime) || 0);
}

/** Remembered, because parsing is slow and the events of one move share their time. */
let latest = { at: "", time: Number.NaN };

/** Without a zone, a time would be read differently on different machines. */
function timeOf({ at = "" }: GameEvent): number {
  if (at !== latest.at) latest = { at, time: /(Z|[+-]\d\d:?\d\d)$/.test(at) ? Date.parse(at) : Number.NaN };
  return latest.time;
}
