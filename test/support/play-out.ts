import type { GameEvent, GameStarted, Player, Rules } from "../../src/game/events.ts";
import { builtIn } from "../../src/players/built-in.ts";
import type { Opponent } from "../../src/players/roster.ts";
import { LiveGame, opening } from "../../src/referee/live-game.ts";
import { Referee } from "../../src/referee/referee.ts";

/** A whole game between two built-in opponents, named Blue and Red. */
export function playOut(rules: Rules, p1: Opponent, p2: Opponent, seed: number, first: Player = "p1") {
  const players = { p1: { name: "Blue", agent: p1 }, p2: { name: "Red", agent: p2 } };
  return playOn(opening({ rules, players, first, seed }));
}

/** The rest of a game between two built-in opponents, from its first events. */
export async function playOn(history: readonly GameEvent[]): Promise<LiveGame> {
  const { p1, p2 } = (history[0] as GameStarted).players;
  const game = new LiveGame(history);
  await new Referee(game, { p1: builtIn(p1.agent as Opponent), p2: builtIn(p2.agent as Opponent) }).playOn();
  return game;
}

export function withoutTimes(events: readonly GameEvent[]): GameEvent[] {
  return events.map(({ at, ...event }) => event);
}
