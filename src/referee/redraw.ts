import { answersTo, enemyOf, type GameEvent, type GameStarted } from "../game/events.ts";
import { drawSeed, type RandomSource } from "../game/random-source.ts";
import { Refusal } from "../game/refusal.ts";
import { seenBy, type Viewer } from "../game/view.ts";
import { drawFleetFitting } from "../odds/draw-fleet.ts";

/**
 * The same shots and answers, with a new seed and a new fleet for each one that the viewer cannot see.
 * It is built from the viewer's view, so playing it to the end tells nothing about the original.
 */
export function withSecretsRedrawn(
  events: readonly GameEvent[],
  viewer: Viewer,
  random: RandomSource,
): GameEvent[] {
  const { rules, knowledge, earlierPlayers } = events[0] as GameStarted;
  return events.map((whole) => {
    const event = seenBy(whole, viewer);
    if (event.type === "game.started") return { ...event, seed: drawSeed(random), knowledge, earlierPlayers };
    if (event.type !== "fleet.placed" || event.ships) return event;
    const ships = drawFleetFitting(rules, answersTo(events, enemyOf(event.player)), random);
    if (ships) return { ...event, ships };
    throw new Refusal(
      "not-fitted",
      `no new fleet was found for ${event.player} that fits the answers: fork at an earlier event, or keep the real one with --all`,
    );
  });
}
