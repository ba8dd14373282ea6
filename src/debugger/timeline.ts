import type { GameEvent, ShotFired } from "../game/events.ts";
import { GameActor } from "../game/fold.ts";
import type { GameState } from "../game/state.ts";
import { seenBy, type Viewer } from "../game/view.ts";
import { revealIfHonest } from "../log/audit.ts";

/** An event, and the states before and after it. */
export interface ReplayStep {
  readonly event: GameEvent;
  readonly before: GameState;
  readonly state: GameState;
}

/** Every step of a log as one viewer sees it. States share what they have in common, so keeping all is cheap. */
export function timelineOf(events: readonly GameEvent[], viewer: Viewer): ReplayStep[] {
  const actor = new GameActor();
  return (viewer === "all" ? revealIfHonest(events) : events).map((whole) => {
    const event = seenBy(whole, viewer);
    const before = actor.state;
    return { event, before, state: actor.send(event).state };
  });
}

/** The shot that an event is, or answers. */
export function shotAt(timeline: readonly ReplayStep[], seq: number): ShotFired | undefined {
  const { event } = timeline[seq];
  if (event.type !== "shot.answered") return event.type === "shot.fired" ? event : undefined;
  for (let earlier = seq - 1; ; earlier--) {
    const shot = timeline[earlier].event;
    if (shot.type === "shot.fired" && shot.square === event.square) return shot;
  }
}
