import type { Action } from "../game/decider.ts";
import type { Due } from "../game/due.ts";
import type { GameEvent, Player, Ship } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import { seenBy } from "../game/view.ts";
import type { Subscriber } from "./live-game.ts";
import type { Referee } from "./referee.ts";

/** All that a screen gets of a game: one player's view, and that player's commands. */
export class PlayerSeat {
  readonly #referee: Referee;

  constructor(
    referee: Referee,
    readonly you: Player,
  ) {
    this.#referee = referee;
  }

  get events(): readonly GameEvent[] {
    return this.#referee.game.viewOf(this.you).events;
  }

  /** The enemy's fleet is in it only once the game is won. */
  get state(): GameState {
    const { game } = this.#referee;
    return game.state.winner ? game.state : game.viewOf(this.you).state;
  }

  get isClosed(): boolean {
    return this.#referee.game.closed;
  }

  get isToPlace(): boolean {
    return this.#referee.placesByHand(this.you) && this.awaits("fleet.placed");
  }

  awaits(type: Due["type"]): boolean {
    return this.#referee.awaits(this.you, type);
  }

  perform(action: Action): Promise<void> {
    return this.#referee.perform({ ...action, player: this.you });
  }

  drawFleet(): Ship[] {
    return this.#referee.drawFleet(this.you);
  }

  leave(): void {
    this.#referee.game.close();
  }

  subscribe(subscriber: Subscriber): void {
    this.#referee.game.subscribe((event) => subscriber(seenBy(event, this.you)));
  }

  /** The listener is called when the referee has nothing more to do, which is when this player may be due. */
  onIdle(listener: () => void): void {
    this.#referee.onIdle(listener);
  }
}
