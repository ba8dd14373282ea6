import type { GameEvent, ShotFired } from "../game/events.ts";
import { advance, INITIAL_STATE } from "../game/fold.ts";
import { orThrow } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import { seenBy, type Viewer } from "../game/view.ts";
import { revealIfHonest } from "../log/audit.ts";

/** An event, and the state after it. */
export interface Moment {
  readonly event: GameEvent;
  readonly state: GameState;
}

/** Every moment of a log as one viewer sees it. States share what they have in common, so keeping all is cheap. */
export function timelineOf(events: readonly GameEvent[], viewer: Viewer): Moment[] {
  let state = INITIAL_STATE;
  return (viewer === "all" ? revealIfHonest(events) : events).map((whole) => {
    const event = seenBy(whole, viewer);
    state = orThrow(advance(state, event));
    return { event, state };
  });
}

/** The shot that an event is, or answers. */
export function shotAt(timeline: readonly Moment[], seq: number): ShotFired | undefined {
  const { event } = timeline[seq];
  if (event.type !== "shot.answered") return event.type === "shot.fired" ? event : undefined;
  for (let earlier = seq - 1; ; earlier--) {
    const shot = timeline[earlier].event;
    if (shot.type === "shot.fired" && shot.square === event.square) return shot;
  }
}
