import { type Command, decide, evolve, INITIAL_STATE, type Setup } from "../game/decider.ts";
import type { GameEvent, GameStarted, Player } from "../game/events.ts";
import { assertAccepted } from "../game/explain.ts";
import { GameActor, type Inspect } from "../game/fold.ts";
import { Refusal } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import { taskQueue } from "../game/tasks.ts";
import { seenBy } from "../game/view.ts";
import { validateEvent } from "../log/validate.ts";
import { type Clock, systemClock, timestamp } from "./clock.ts";

/** Where a game keeps its events. */
export interface Store {
  /** Keeps all of them or, by throwing, none. The first one's `seq` is the number of events kept so far. */
  append(events: readonly GameEvent[]): void | Promise<void>;
}

export type Subscriber = (event: GameEvent) => void;

/** Gives the command for a state, or none. */
export type CommandSource = (state: GameState) => Command | undefined;

export interface LiveGameOptions {
  readonly clock?: Clock;
  readonly inspect?: Inspect;
}

/** A log, and the state after it. */
export interface FoldedLog {
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

/** The event that a command makes. Throws a `Refusal` unless both its schema and the machine accept it. */
export function eventFor(state: GameState, command: Command, at?: string): GameEvent {
  const event = validateEvent(decide(state, command, at));
  assertAccepted(state, event);
  return event;
}

/** The log of a game that has just begun. */
export function opening(setup: Setup, clock = systemClock): GameEvent[] {
  return [eventFor(INITIAL_STATE, { type: "start", setup }, timestamp(clock))];
}

/**
 * A game in progress: an actor of `gameMachine`, and its log. It takes one command at a time.
 * An event goes to the store first. Only then do the actor and the subscribers get it.
 */
export class LiveGame implements FoldedLog {
  readonly events: GameEvent[];
  /** Nothing more is recorded: everyone has left, or something has failed. */
  closed = false;
  /** Resolves when the game is closed, or rejects with the failure that closed it. */
  readonly whenClosed: Promise<void>;
  private actor: GameActor;
  private readonly clock: Clock;
  private readonly views = new Map<Player, { events: GameEvent[]; actor: GameActor }>();
  private settle!: (failure?: unknown) => void;
  private readonly subscribers = new Set<Subscriber>();
  private readonly queue = taskQueue();

  /** `history` is what the store holds already. Without a store, the game is only in memory. */
  constructor(
    history: readonly GameEvent[],
    private readonly store?: Store,
    { clock = systemClock, inspect }: LiveGameOptions = {},
  ) {
    this.clock = clock;
    this.actor = new GameActor(inspect);
    for (const event of history) this.actor.send(event);
    this.events = [...history];
    this.whenClosed = new Promise((resolve, reject) => {
      this.settle = (failure) => (failure === undefined ? resolve() : reject(failure));
    });
    // The failed command rejects too, so this rejection need not be handled.
    this.whenClosed.catch(() => {});
  }

  get start(): GameStarted {
    const [first] = this.events;
    if (first?.type !== "game.started") throw new Error("the game has not started");
    return first;
  }

  get state(): GameState {
    return this.actor.state;
  }

  /** The game as one player knows it. Each call folds only the events since the last one. */
  viewOf(player: Player): FoldedLog {
    const view = this.views.get(player) ?? { events: [], actor: new GameActor() };
    this.views.set(player, view);
    for (const event of this.events.slice(view.events.length)) {
      const seen = seenBy(event, player);
      view.actor.send(seen);
      view.events.push(seen);
    }
    return { events: view.events, state: view.actor.state };
  }

  /**
   * Records a command, and then those that `followUp` gives, all in one append.
   * Rejects with a `Refusal` that changes nothing, or with the store's failure, which closes the game.
   */
  perform(choice: Command | CommandSource, followUp?: CommandSource): Promise<void> {
    return this.queue(() => {
      if (this.closed) throw new Refusal("closed", "the game has been closed: resume it from its log");
      let command = typeof choice === "function" ? choice(this.state) : choice;
      if (command && this.store) return this.storeAndPublish(this.store, this.plan(command, followUp));
      // With no store to wait for, each event can go straight to the actor.
      for (; command && !this.closed; command = followUp?.(this.state))
        this.publish(eventFor(this.state, command, timestamp(this.clock)));
    });
  }

  /** Replaces a player's view of the log so far with the same events, secrets included. */
  disclose(whole: readonly GameEvent[]): void {
    this.actor = new GameActor();
    for (const event of whole) this.actor.send(event);
    this.events.splice(0, this.events.length, ...whole);
  }

  /** Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  }

  close(failure?: unknown): void {
    this.closed = true;
    this.settle(failure);
  }

  /** Works the events out with the pure `evolve`, so that the actor stays where it is until they are stored. */
  private plan(first: Command, followUp?: CommandSource): GameEvent[] {
    const events: GameEvent[] = [];
    let { state } = this;
    for (let command: Command | undefined = first; command; command = followUp?.(state)) {
      const event = eventFor(state, command, timestamp(this.clock));
      events.push(event);
      state = evolve(state, event);
    }
    return events;
  }

  private async storeAndPublish(store: Store, events: readonly GameEvent[]): Promise<void> {
    try {
      await store.append([...events]);
    } catch (error) {
      this.close(error);
      throw error;
    }
    for (const event of events) this.publish(event);
  }

  private publish(event: GameEvent): void {
    try {
      this.actor.send(event);
      this.events.push(event);
      for (const subscriber of this.subscribers) subscriber(event);
    } catch (error) {
      // Some subscribers have missed the event, and would show a different game from now on.
      this.close(error);
      throw error;
    }
  }
}
