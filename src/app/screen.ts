import type { AnyActorRef, SnapshotFrom } from "xstate";
import type { WorkScope } from "../../machines/app.ts";
import type { Navigation } from "./navigation.ts";

/** A screen as a drawing sees it: plain data to draw, and a place to send what the person wants. */
export interface Screen<View, Intent = never> {
  view(): View;
  send(intent: Intent): void;
  /** Leaves for another screen. */
  go(next: Navigation): void;
  /** The listener is called whenever the view may have changed, for as long as the screen is up. */
  subscribe(listener: () => void): void;
  /** Aborted when another screen takes over. */
  readonly signal: AbortSignal;
}

/** The screen of a running actor. Its view is worked out only when it is asked for, and once a snapshot. */
export function screenOf<Actor extends AnyActorRef, View, Intent extends Parameters<Actor["send"]>[0]>(
  actor: Actor,
  viewOf: (snapshot: SnapshotFrom<Actor>) => View,
  { go, signal }: Pick<WorkScope, "go" | "signal">,
): Screen<View, Intent> {
  let drawn: { snapshot: SnapshotFrom<Actor>; view: View } | undefined;
  return {
    go,
    signal,
    view() {
      const snapshot = actor.getSnapshot();
      if (!drawn || drawn.snapshot !== snapshot) drawn = { snapshot, view: viewOf(snapshot) };
      return drawn.view;
    },
    // A key may still reach the drawing of a screen that is gone.
    send: (intent) => void (signal.aborted || actor.send(intent)),
    subscribe(listener) {
      // The app chart hears of the actor's failure.
      const subscription = actor.subscribe({ next: listener, error: () => {} });
      signal.addEventListener("abort", () => subscription.unsubscribe());
    },
  };
}

/** A screen whose view never changes. */
export function fixedScreen<View>(
  view: View,
  { go, signal }: Pick<WorkScope, "go" | "signal">,
): Screen<View> {
  return new ModelScreen(
    { go, signal },
    () => view,
    () => {},
  );
}

/** The screen of a model that is too simple for a chart: some variables, a view of them, and what an intent does. */
export class ModelScreen<View, Intent> implements Screen<View, Intent> {
  readonly go: WorkScope["go"];
  readonly signal: AbortSignal;
  private readonly listeners: (() => void)[] = [];
  private drawn?: View;

  constructor(
    { go, signal }: Pick<WorkScope, "go" | "signal">,
    private readonly viewOf: () => View,
    private readonly take: (intent: Intent, view: View) => void | Promise<void>,
  ) {
    // A key may still reach the drawing of a screen that is gone.
    this.go = (next) => void (signal.aborted || go(next));
    this.signal = signal;
  }

  readonly view = (): View => {
    this.drawn ??= this.viewOf();
    return this.drawn;
  };

  readonly send = (intent: Intent): void => this.update(() => this.take(intent, this.view()));

  readonly subscribe = (listener: () => void): void => void this.listeners.push(listener);

  /** Runs a change to the model. The view is drawn again at once, and again when a slow change ends. */
  update(change: () => void | Promise<void>): void {
    if (this.signal.aborted) return;
    const run = async (): Promise<void> => change()?.then(this.changed);
    run().catch((error) => this.go({ type: "fail", error }));
    this.changed();
  }

  private readonly changed = (): void => {
    this.drawn = undefined;
    if (!this.signal.aborted) for (const listener of this.listeners) listener();
  };
}
