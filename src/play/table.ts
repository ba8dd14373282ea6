import { type Draft, FORMAT, type GameEvent, type GameStarted } from "../core/events.ts";
import type { GameState } from "../core/game.ts";
import { orThrow } from "../core/refusal.ts";
import { Fold } from "../log/fold.ts";
import { validateEvent } from "../log/validate.ts";

export interface Sink {
  append(events: readonly GameEvent[]): void;
}

export type Watcher = (event: GameEvent) => void;

let clock = { at: 0, text: "" };

/** In the arena many events share a millisecond, and writing the time out costs as much as folding one. */
function now(): string {
  const at = Date.now();
  if (at !== clock.at) clock = { at, text: new Date(at).toISOString() };
  return clock.text;
}

/** The first event of a new game. */
export function opening(game: Omit<GameStarted, "seq" | "type" | "format" | "at">): GameStarted {
  return { seq: 0, type: "game.started", format: FORMAT, ...game, at: now() };
}

/** A game in progress. Each event passes the schema and the machine, and reaches the sink, before anyone sees it. */
export class Table {
  readonly events: GameEvent[];
  state: GameState;
  /** Everyone has left: nothing more is recorded. */
  closed = false;
  private readonly fold = new Fold();
  private readonly watchers = new Set<Watcher>();
  private readonly waiting = new Set<() => void>();

  /** `history` is what the sink holds already. `submit` is how players here make a move; a guest's go by way of the host. */
  constructor(
    history: readonly GameEvent[],
    private readonly sink?: Sink,
    readonly submit = (draft: Draft): void => this.record(draft),
  ) {
    this.events = history.map((event) => this.accept(event));
    this.state = this.fold.state;
  }

  /** Throws the refusal of an illegal event, or of a sink that cannot take it. */
  record(draft: Draft): void {
    if (this.closed) return;
    const event = this.accept({
      seq: this.events.length,
      ...draft,
      at: draft.at ?? now(),
    });
    try {
      this.sink?.append([event]);
    } catch (error) {
      this.close();
      throw error;
    }
    this.events.push(event);
    this.state = this.fold.state;
    for (const watcher of this.watchers) watcher(event);
    this.nudge();
  }

  /** Returns the way to stop watching. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Resolves at the next event, or when the table closes. */
  changed(): Promise<void> {
    return new Promise((resolve) => (this.closed ? resolve() : this.waiting.add(resolve)));
  }

  close(): void {
    this.closed = true;
    this.nudge();
  }

  /** Makes whoever waits for a change look again. */
  nudge(): void {
    if (this.waiting.size === 0) return;
    for (const resolve of this.waiting) resolve();
    this.waiting.clear();
  }

  private accept(candidate: unknown): GameEvent {
    const event = orThrow(validateEvent(candidate));
    orThrow(this.fold.accept(event));
    return event;
  }
}
