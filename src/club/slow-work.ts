/** Work that can take a second on a large board. It runs on a thread, so that no other game waits for it. */

import { randomFleet } from "../game/board/placement.ts";
import type { GameEvent, GameStarted, Rules, Ship } from "../game/events.ts";
import { drawSeed } from "../game/random-source.ts";
import { builtIn } from "../players/built-in.ts";
import type { Opponent } from "../players/roster.ts";
import { LiveGame } from "../referee/live-game.ts";
import { Referee } from "../referee/referee.ts";
import { secureRandom } from "../referee/secure-random.ts";

export { playableRules } from "../library/start.ts";

export function secretFleet(rules: Rules): Ship[] {
  return randomFleet(rules, secureRandom);
}

/** The events that a built-in p2 adds, until p1 is due again. Its seed is new each time, and is stored nowhere. */
export async function computerReply(events: readonly GameEvent[], opponent: Opponent): Promise<GameEvent[]> {
  const { clock, club, ...untimed } = events[0] as GameStarted;
  const game = new LiveGame(events.with(0, { ...untimed, seed: drawSeed(secureRandom) }));
  await new Referee(game, { p1: { placesByHand: true }, p2: builtIn(opponent) }).playOn();
  return game.events.slice(events.length).map(({ at, ...event }) => event);
}
