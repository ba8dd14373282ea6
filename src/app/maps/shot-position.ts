import type { ReviewedShot } from "../../coach/review.ts";
import type { GameEvent } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { sceneOf, type Waters } from "./scene.ts";

/** The enemy's waters as a shot's player saw them when firing it. Earlier shots of its salvo are marked. */
export function watersBefore(
  events: readonly GameEvent[],
  { seq, player }: Pick<ReviewedShot, "seq" | "player">,
): Waters {
  const state = fold(events.slice(0, seq));
  return { ...sceneOf(state, player)[1], marked: state.turn?.unanswered ?? [] };
}
