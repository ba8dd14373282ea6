import type { GameStarted } from "../core/events.ts";
import { type Conditions, playGame, type Seats } from "./referee.ts";
import { opening, Table } from "./table.ts";

/** A whole game between two programs, kept in memory. */
export async function playWholeGame(
  seats: Seats,
  game: Pick<GameStarted, "rules" | "first" | "seed">,
  conditions?: Conditions,
): Promise<Table> {
  await Promise.all([seats.p1.wake?.(), seats.p2.wake?.()]);
  const table = new Table([opening({ ...game, players: { p1: seats.p1.seat, p2: seats.p2.seat } })]);
  await playGame(table, seats, conditions);
  return table;
}
