import type { Agent } from "../src/agents/agent.ts";
import { builtIn } from "../src/agents/built-in.ts";
import type { Opponent } from "../src/agents/roster.ts";
import type { GameEvent, Player, Rules } from "../src/core/events.ts";
import { playGame } from "../src/play/referee.ts";
import { opening, Table } from "../src/play/table.ts";

export async function playedBy(
  rules: Rules,
  seed: number,
  p1: Agent,
  p2: Agent,
  first: Player = "p1",
): Promise<Table> {
  const table = new Table([opening({ rules, players: { p1: p1.seat, p2: p2.seat }, first, seed })]);
  await playGame(table, { p1, p2 });
  return table;
}

/** The log of a game between two built-in opponents. */
export async function playedGame(
  rules: Rules,
  seed: number,
  p1: Opponent = "random",
  p2: Opponent = "random",
): Promise<GameEvent[]> {
  return (await playedBy(rules, seed, builtIn(p1), builtIn(p2))).events;
}
