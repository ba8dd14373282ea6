import { builtIn } from "../src/agents/built-in.ts";
import type { Opponent } from "../src/agents/roster.ts";
import type { GameEvent, Rules } from "../src/core/events.ts";
import { playWholeGame } from "../src/play/whole-game.ts";

/** The log of a game between two built-in opponents. */
export async function playedGame(
  rules: Rules,
  seed: number,
  p1: Opponent = "random",
  p2: Opponent = "random",
): Promise<GameEvent[]> {
  return (await playWholeGame({ p1: builtIn(p1), p2: builtIn(p2) }, { rules, first: "p1", seed })).events;
}
