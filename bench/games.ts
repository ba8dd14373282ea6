import { builtIn } from "../src/agents/built-in.ts";
import type { Opponent } from "../src/agents/roster.ts";
import type { GameEvent, Rules } from "../src/core/events.ts";
import { playGame } from "../src/play/referee.ts";
import { opening, Table } from "../src/play/table.ts";

/** The log of a game between two built-in opponents. */
export async function playedGame(
  rules: Rules,
  seed: number,
  p1: Opponent = "random",
  p2: Opponent = "random",
): Promise<GameEvent[]> {
  const seats = { p1: builtIn(p1), p2: builtIn(p2) };
  const table = new Table([
    opening({ rules, players: { p1: seats.p1.seat, p2: seats.p2.seat }, first: "p1", seed }),
  ]);
  await playGame(table, seats);
  return table.events;
}
