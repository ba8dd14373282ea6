import type { ShotAnswered, ShotFired } from "../game/events.ts";
import type { ReplayStep } from "./timeline.ts";

/** A shot with its answer, as one row of a list. */
export interface ListedShot {
  readonly shot: ShotFired;
  /** Counted for its player, from 1. */
  readonly number: number;
  answer?: ShotAnswered;
  undone?: boolean;
}

export function shotsIn(timeline: readonly ReplayStep[]): ListedShot[] {
  const shots: ListedShot[] = [];
  const fired = { p1: 0, p2: 0 };
  let answered = 0;
  for (const { event } of timeline) {
    if (event.type === "shot.fired") shots.push({ shot: event, number: ++fired[event.player] });
    else if (event.type === "shot.answered") shots[answered++].answer = event;
    else if (event.type === "shot.undone") {
      (shots.findLast(({ undone }) => !undone) as ListedShot).undone = true;
      fired[event.player]--;
    }
  }
  return shots;
}
