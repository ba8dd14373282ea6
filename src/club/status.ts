/** Asks the chart of a club's game what a request leads to, and words its refusals. */
import { getNextTransitions, type SnapshotFrom } from "xstate";
import { CLUB_GUARDS, type ClubGuard, type ClubRequest, clubGameMachine } from "../../machines/club-game.ts";
import { ABSENCE_DAYS } from "../game/clocks.ts";
import type { ClubGameStatus } from "../game/events.ts";
import { Refusal, type RefusalCode } from "../game/refusal.ts";
import { guardNames } from "../game/transitions.ts";

type Reason = readonly [RefusalCode, string];

/** For a request that the status does not take at all. */
const BY_STATUS: Readonly<Record<ClubGameStatus, Reason>> = {
  open: ["out-of-order", "nobody has joined this game yet"],
  playing: ["out-of-order", "this game is being played, and has its two players"],
  finished: ["game-over", "this game is over"],
  "called-off": ["game-over", "this game was called off"],
};

const BY_GUARD: Readonly<Record<ClubGuard, Reason>> = {
  byPlayer: ["forbidden", "you are not a player of this game: you can only watch it"],
  byInvited: ["forbidden", "this challenge is for someone else to accept"],
  beforeBothFired: [
    "out-of-order",
    "both players have fired, so the game cannot be called off: you can resign",
  ],
  enemyAbsent: [
    "out-of-order",
    `a game can be claimed only if it has no clock, and the enemy's turn has lasted ${ABSENCE_DAYS} days`,
  ],
  overdue: ["out-of-order", "the time has not run out"],
  placing: ["out-of-order", "the fleets are placed"],
};

function snapshotAt(value: ClubGameStatus): SnapshotFrom<typeof clubGameMachine> {
  return clubGameMachine.resolveState({ value });
}

/** Read from the chart once, because every move asks. */
const TRANSITIONS = new Map(
  (Object.keys(BY_STATUS) as ClubGameStatus[]).map((status) => [
    status,
    getNextTransitions(snapshotAt(status)).map(({ eventType, guard, target }) => ({
      eventType,
      guards: guardNames(guard) as ClubGuard[],
      target: target?.[0].key as ClubGameStatus,
    })),
  ]),
);

/** The status after a request. Throws a `Refusal` if the chart does not take it. */
export function statusAfter(status: ClubGameStatus, request: ClubRequest): ClubGameStatus {
  let reason = BY_STATUS[status];
  for (const { eventType, guards, target } of TRANSITIONS.get(status) ?? []) {
    if (eventType !== request.type) continue;
    const failed = guards.find((name) => !CLUB_GUARDS[name](request));
    if (!failed) return target;
    reason = BY_GUARD[failed];
  }
  throw new Refusal(...reason);
}
