import type { GameEvent, Rules } from "../src/game/events.ts";
import { builtIn } from "../src/players/built-in.ts";
import type { Opponent } from "../src/players/roster.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";

/** The log of a game between two built-in opponents. */
export async function playedGame(
  rules: Rules,
  seed: number,
  p1: Opponent = "random",
  p2: Opponent = "random",
): Promise<GameEvent[]> {
  return (await playWholeGame({ p1: builtIn(p1), p2: builtIn(p2) }, { rules, first: "p1", seed })).events;
}

/** Games between random opponents, one after another. */
export async function playedGames(rules: Rules, count: number): Promise<GameEvent[][]> {
  const logs: GameEvent[][] = [];
  for (let seed = 0; seed < count; seed++) logs.push(await playedGame(rules, seed));
  return logs;
}
