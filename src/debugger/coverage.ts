/** Which of the machine's transitions and guards a set of logs puts to work. */
import type { GameEvent } from "../game/events.ts";
import { explain } from "../game/explain.ts";
import { GameActor } from "../game/fold.ts";
import { PHASES } from "../game/state.ts";
import { TRANSITIONS, type Transition } from "../game/transitions.ts";
import { type Reading, refusedEventIn } from "../log/parse.ts";

export interface CoverageReport {
  readonly transitions: { readonly total: number; readonly notTaken: readonly string[] };
  readonly guards: {
    readonly total: number;
    readonly neverTrue: readonly string[];
    readonly neverFalse: readonly string[];
  };
}

export class Coverage {
  private readonly taken = new Set<Transition>();
  private readonly held = new Set<string>();
  private readonly failed = new Set<string>();

  /** A refused line counts too, because most guards are false only there. */
  add(reading: Reading): void {
    const actor = new GameActor();
    const note = (event: GameEvent): void => {
      const { from, transitions } = explain(actor.state, event);
      for (const { name, holds } of transitions.flatMap(({ guards }) => guards))
        (holds ? this.held : this.failed).add(name);
      const index = transitions.findIndex(({ guards }) => guards.every(({ holds }) => holds));
      if (index >= 0)
        this.taken.add(TRANSITIONS[from].filter(({ eventType }) => eventType === event.type)[index]);
    };
    for (const event of reading.events) {
      note(event);
      actor.send(event);
    }
    const refused = refusedEventIn(reading);
    if (refused) note(refused);
  }

  get report(): CoverageReport {
    const all = PHASES.flatMap((from) => TRANSITIONS[from].map((transition) => ({ from, transition })));
    const guards = [...new Set(all.flatMap(({ transition }) => transition.guards))];
    const notTaken = all
      .filter(({ transition }) => !this.taken.has(transition))
      .map(
        ({ from, transition: { target, eventType, guards } }) =>
          `${from} -> ${target}: ${eventType} [${guards.join(", ")}]`,
      );
    return {
      transitions: { total: all.length, notTaken },
      guards: {
        total: guards.length,
        neverTrue: guards.filter((name) => !this.held.has(name)),
        neverFalse: guards.filter((name) => !this.failed.has(name)),
      },
    };
  }
}
