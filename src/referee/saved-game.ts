import {
  answersTo,
  type GameEvent,
  type GameStarted,
  type GameWon,
  PLAYERS,
  type Player,
  type Secrets,
  startOf,
  winIn,
} from "../game/events.ts";
import { fold } from "../game/fold.ts";
import { isOnPaper } from "../game/state.ts";
import { isSolo } from "../game/turns.ts";
import { isUntouched } from "./untouched.ts";

/** One entry in a list of saved games. */
export interface SavedGame {
  readonly file: string;
  readonly modified: Date;
  /** Absent when the log is damaged. */
  readonly start?: GameStarted;
  readonly win?: GameWon;
  readonly events: number;
  readonly shots: Readonly<Record<Player, number>>;
  readonly onPaper?: boolean;
  /** Opened, but with no move by its person. */
  readonly untouched?: boolean;
  /** Why it cannot be played on, if it is damaged or lacks what the rest of the game needs. */
  readonly obstacle?: string;
  /** Where the file that a browser took it from went wrong. */
  readonly damage?: string;
  /** Whether the audit fails, if that is known. */
  readonly isFoul?: boolean;
  /** Of a network game in a browser. */
  readonly secrets?: Secrets;
}

/** A game that is won goes on until the other side has its last events. */
export function resumes({ win, obstacle, secrets }: SavedGame): boolean {
  return !!secrets || (!win && !obstacle);
}

export type Outline = Omit<SavedGame, "file" | "modified">;

/** The log must be valid. */
export function outlineOf(events: readonly GameEvent[]): Outline {
  const start = startOf(events);
  const win = winIn(events);
  return {
    start,
    win,
    events: events.length,
    shots: { p1: answersTo(events, "p1").length, p2: answersTo(events, "p2").length },
    onPaper: isSolo(start.rules) && isOnPaper(fold(events.slice(0, 1 + PLAYERS.length))),
    untouched: !win && isUntouched(events),
  };
}
