import type { GameStarted, Player } from "../game/events.ts";
import type { Agent } from "../players/agent.ts";
import { LiveGame, opening } from "./live-game.ts";
import { type Conditions, Referee } from "./referee.ts";

/** A whole game between two programs, kept in memory. */
export async function playWholeGame(
  seats: Readonly<Record<Player, Agent>>,
  setup: Pick<GameStarted, "rules" | "first" | "seed" | "knowledge" | "note" | "arena">,
  conditions?: Conditions,
): Promise<LiveGame> {
  await Promise.all([seats.p1.wake?.(), seats.p2.wake?.()]);
  const game = new LiveGame(opening({ ...setup, players: { p1: seats.p1.seat, p2: seats.p2.seat } }));
  await new Referee(game, seats, conditions).playOn();
  return game;
}
