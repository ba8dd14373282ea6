/** All that a club shows of its games. Events reach a caller only through `eventsFor`. */

import { ABSENCE_DAYS, DAY_MS } from "../game/clocks.ts";
import type { ClubGame, ClubLobby, GameEvent, Player } from "../game/events.ts";
import { seenBy } from "../game/view.ts";
import { opponentSeat } from "../players/roster.ts";
import type { Club } from "./club.ts";
import { seatOf, settingsOf } from "./settings.ts";
import { PAGE, waitingFirst } from "./standing.ts";
import { UNFINISHED } from "./store/game-store.ts";
import { eventsIn } from "./store/log-rows.ts";
import type { GameRow } from "./store/tables.ts";
import { type ClubTime, timeToDeadline, waitedIn } from "./store/uptime.ts";

const MOST_UNFINISHED = 500;

/** A member's view of some events. Anyone who has no seat gets the onlooker's. */
export function eventsFor(row: GameRow, events: readonly GameEvent[], member?: string): GameEvent[] {
  const viewer = seatOf(row, member) ?? "onlooker";
  return events.map((event) => seenBy(event, viewer));
}

/** The caller's view, or the whole log once the game is won. */
export async function logFor(club: Club, row: GameRow, member?: string): Promise<GameEvent[]> {
  const events = eventsIn(...(await club.store.appends(row)));
  return row.status === "finished" ? events : eventsFor(row, events, member);
}

/** A game as it is for anyone. `asSeenBy` adds the caller's seat. */
export async function describeGame(club: Club, row: GameRow): Promise<ClubGame> {
  const [game] = await describeGames(club, [row]);
  const rematch = row.status === "finished" ? await club.store.rematchOf(row.id) : undefined;
  return { ...game, rematch: rematch?.id };
}

export function asSeenBy(game: ClubGame, member?: string): ClubGame {
  const you = member && (game.p1.id === member ? "p1" : game.p2?.id === member && "p2");
  return you ? { ...game, you } : game;
}

export async function finishedGames(club: Club, member: string, before?: number): Promise<ClubGame[]> {
  return describeGames(club, await club.store.of(member, ["finished"], PAGE, before), member);
}

export async function lobbyFor(club: Club, member?: string): Promise<ClubLobby> {
  const others = (rows: GameRow[]): GameRow[] => rows.filter((row) => !seatOf(row, member));
  const mine = await describeGames(
    club,
    member ? await club.store.of(member, UNFINISHED, MOST_UNFINISHED) : [],
    member,
  );
  return {
    mine: waitingFirst(mine),
    finished: member ? await finishedGames(club, member) : [],
    challenges: await describeGames(club, others(await club.store.challenges(PAGE))),
    watch: await describeGames(club, others(await club.store.toWatch(PAGE))),
    ladder: await club.members.ladder(PAGE),
  };
}

async function describeGames(club: Club, rows: readonly GameRow[], member?: string): Promise<ClubGame[]> {
  const members = await club.members.byId(rows.flatMap(({ p1, p2 }) => (p2 ? [p1, p2] : [p1])));
  const now = await club.uptime.now();
  return rows.map((row) => {
    const { opponent, ...settings } = settingsOf(row);
    const game: ClubGame = {
      id: row.id,
      status: row.status,
      ...settings,
      listed: row.listed === 1,
      p1: members[row.p1],
      p2: row.p2 ? members[row.p2] : opponent && opponentSeat(opponent),
      waitingFor: row.waitingFor.split(",").filter(Boolean) as Player[],
      next: row.next,
      timeLeft: timeToDeadline(row, now) ?? timeToClaim(row, now),
      winner: row.winner ?? undefined,
      changedAt: row.changedAt,
    };
    return asSeenBy(game, member);
  });
}

/** It is counted from the last event. After a part of a salvo, the claim comes a little sooner than this. */
function timeToClaim(row: GameRow, now: ClubTime): number | undefined {
  return row.status === "playing" ? Math.max(0, ABSENCE_DAYS * DAY_MS - waitedIn(row, now)) : undefined;
}
