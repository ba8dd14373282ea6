/**
 * The life of a game in a club, around the game itself: who may join, move, call off, claim or ask for a rematch.
 * The moves are still judged by `gameMachine`. The state is stored as the game's status, so any process can go on.
 *
 *   open --> playing --> finished
 *     |         |
 *     +---------+------> called-off
 */
import { setup } from "xstate";
import type { Player } from "../src/game/events.ts";

/** What the guards need to know of the game and the caller. */
export interface ClubRequest {
  readonly type: "join" | "move" | "callOff" | "claim" | "expire" | "rematch" | "win";
  /** The caller's seat, or the one that is kept for the caller. */
  readonly seat?: Player;
  readonly isSeatFree?: boolean;
  readonly isPlacing?: boolean;
  readonly haveBothFired?: boolean;
  readonly isEnemyAbsent?: boolean;
  readonly isOverdue?: boolean;
}

export const CLUB_GUARDS = {
  byPlayer: ({ seat }) => seat !== undefined,
  byInvited: ({ seat, isSeatFree }) => seat === "p2" || (seat === undefined && !!isSeatFree),
  beforeBothFired: ({ haveBothFired }) => !haveBothFired,
  enemyAbsent: ({ isEnemyAbsent }) => !!isEnemyAbsent,
  overdue: ({ isOverdue }) => !!isOverdue,
  placing: ({ isPlacing }) => !!isPlacing,
} satisfies Record<string, (request: ClubRequest) => boolean>;

export type ClubGuard = keyof typeof CLUB_GUARDS;

/** Plain data, so that a refusal can name the guard that failed. */
function when(...params: ClubGuard[]): { type: "all"; params: ClubGuard[] } {
  return { type: "all", params };
}

const types: { events?: ClubRequest } = {};

export const clubGameMachine = setup({
  types,
  guards: { all: ({ event }, guards: ClubGuard[]) => guards.every((name) => CLUB_GUARDS[name](event)) },
}).createMachine({
  id: "clubGame",
  initial: "open",
  states: {
    open: {
      description:
        "A challenge. Its log starts when someone joins. The challenged player declines by calling it off.",
      on: {
        join: { guard: when("byInvited"), target: "playing" },
        callOff: { guard: when("byPlayer"), target: "called-off" },
        expire: { guard: when("overdue"), target: "called-off" },
      },
    },
    playing: {
      description:
        "Nobody loses on time before the fleets are placed, because a player may not know yet that the game is on.",
      on: {
        move: { guard: when("byPlayer"), target: "playing" },
        win: { target: "finished" },
        callOff: { guard: when("byPlayer", "beforeBothFired"), target: "called-off" },
        claim: { guard: when("byPlayer", "enemyAbsent"), target: "finished" },
        expire: [
          { guard: when("overdue", "placing"), target: "called-off" },
          { guard: when("overdue"), target: "finished" },
        ],
      },
    },
    finished: { on: { rematch: { guard: when("byPlayer"), target: "finished" } } },
    "called-off": {},
  },
});
