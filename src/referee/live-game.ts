import { type Command, type Decision, decide, type Setup } from "../game/decide.ts";
import type { GameEvent, Player, Seat } from "../game/events.ts";
import { fold, INITIAL_STATE } from "../game/fold.ts";
import { orThrow, Refusal } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";

/** Where a game keeps its events. */
export interface Store {
  /** Keeps all of them or, by throwing, none. The first one's `seq` is the number of events kept so far. */
  append(events: readonly GameEvent[]): void | Promise<void>;
}

export type Subscriber = (event: GameEvent) => void;

let clock = { at: 0, text: "" };

/** In the arena many events share a millisecond, and writing the time out costs as much as folding one. */
function now(): string {
  const at = Date.now();
  if (at !== clock.at) clock = { at, text: new Date(at).toISOString() };
  return clock.text;
}

/** The log of a game that has just begun. */
export function opening(setup: Setup): GameEvent[] {
  return [orThrow(decide(INITIAL_STATE, { type: "start", setup }, now())).event];
}

/** A game in progress. It takes one command at a time, and tells its subscribers of an event once the store has it. */
export class LiveGame {
  readonly events: GameEvent[];
  state: GameState;
  /** Nothing more is recorded: everyone has left, or something has failed. */
  closed = false;
  /** Settles at the closing, and fails if a failure was the cause. */
  readonly whenClosed: Promise<void>;
  private settle!: (failure?: unknown) => void;
  private readonly subscribers = new Set<Subscriber>();
  private queue: Promise<unknown> = Promise.resolve();

  /** `history` is what the store holds already. Without a store, the game is only in memory. */
  constructor(
    history: readonly GameEvent[],
    private readonly store?: Store,
  ) {
    this.state = fold(history);
    this.events = [...history];
    this.whenClosed = new Promise((resolve, reject) => {
      this.settle = (failure) => (failure === undefined ? resolve() : reject(failure));
    });
    // Whoever gave the command that failed has been told as well.
    this.whenClosed.catch(() => {});
  }

  /**
   * Rejects with a `Refusal` that changes nothing, or with the store's failure, which closes the game.
   * `choose` sees the state that the command will meet, and may give none.
   */
  perform(choose: Command | ((state: GameState) => Command | undefined)): Promise<void> {
    return this.inTurn(() => {
      const command = typeof choose === "function" ? choose(this.state) : choose;
      return command && this.record(orThrow(decide(this.state, command, now())));
    });
  }

  /** Names another player in the opening, for a seat that changes hands before its first move. */
  reseat(player: Player, seat: Seat, rewrite: (events: readonly GameEvent[]) => void): Promise<void> {
    return this.inTurn(() => {
      const opening = { ...this.events[0], players: { ...this.state.players, [player]: seat } };
      const events = this.events.with(0, opening);
      rewrite(events);
      [this.events[0], this.state] = [opening, fold(events)];
    });
  }

  /** Returns the way to unsubscribe. */
  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  }

  close(failure?: unknown): void {
    this.closed = true;
    this.settle(failure);
  }

  private inTurn(work: () => void | Promise<void>): Promise<void> {
    const done = this.queue.then(() => {
      if (this.closed) throw new Refusal("closed", "the game has been closed: resume it from its log");
      return work();
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private record(decision: Decision): void | Promise<void> {
    // A game in memory has nothing to wait for, and the arena plays millions of its events.
    return this.store ? this.keep(decision, this.store) : this.publish(decision);
  }

  private async keep(decision: Decision, store: Store): Promise<void> {
    try {
      await store.append([decision.event]);
    } catch (error) {
      this.close(error);
      throw error;
    }
    this.publish(decision);
  }

  private publish({ event, state }: Decision): void {
    this.events.push(event);
    this.state = state;
    try {
      for (const subscriber of this.subscribers) subscriber(event);
    } catch (error) {
      // The others have missed an event, and would show a game that is not this one.
      this.close(error);
      throw error;
    }
  }
}
