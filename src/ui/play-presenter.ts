import type { FlowEvent } from "../../machines/flow.ts";
import { enemyOf, type GameEvent, type Player, type Ship } from "../core/events.ts";
import type { GameState } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { sentence } from "../core/text.ts";
import type { Action } from "../engine/decide.ts";
import type { PlayerSeat } from "../engine/player-seat.ts";
import { type Hint, hintFor } from "./hint.ts";
import { leavesGame, targetIn, wordIn } from "./orders.ts";
import type { TypedLines } from "./typed-lines.ts";
import { Narrator } from "./words.ts";

/** What a game screen is told. */
export type News =
  | { readonly kind: "event"; readonly event: GameEvent }
  | { readonly kind: "advice" | "connection"; readonly text: string }
  | { readonly kind: "hint"; readonly hint: Hint }
  | { readonly kind: "help" };

/** How long a script's quit or resignation waits for the other side, whose move may yet end the game. Longer than a bot may think. */
const GRACE_MS = 2500;

/** A person's side of one game, for any medium: what there is to show, and what typed orders mean. */
export class PlayPresenter {
  onNews: (news: News) => void = () => {};
  /** What the person asked for on leaving the game. */
  parting?: FlowEvent;
  private wake = (): void => {};

  constructor(private readonly seat: PlayerSeat) {
    seat.subscribe((event) => {
      this.onNews({ kind: "event", event });
      this.wake();
    });
    seat.onRest(() => this.wake());
  }

  get you(): Player {
    return this.seat.you;
  }

  get state(): GameState {
    return this.seat.state;
  }

  get events(): readonly GameEvent[] {
    return this.seat.events;
  }

  get narrator(): Narrator {
    return new Narrator(this.state, this.you);
  }

  get isRemote(): boolean {
    return this.state.players[enemyOf(this.you)].agent === "remote";
  }

  get isOver(): boolean {
    return this.seat.isClosed || this.state.winner !== null;
  }

  get isToPlace(): boolean {
    return this.seat.isToPlace;
  }

  readonly drawFleet = (): Ship[] => this.seat.drawFleet();

  leave(next: FlowEvent = { type: "quit" }): void {
    this.parting = next;
    this.seat.leave();
  }

  /** Places the fleet that the person arranges, unless the game ends first. */
  async place(arranged: Promise<Ship[]>): Promise<void> {
    let ships: Ship[] | undefined;
    while (!ships && !this.isOver)
      ships = await Promise.race([arranged, this.change().then(() => undefined)]);
    if (ships) await this.perform({ type: "place", ships });
  }

  /**
   * Obeys the lines in the order typed, until the game is over or a fleet is to be placed.
   * A shot waits for the person's turn, and `ask` is called when that has come.
   */
  async takeOrders(lines: TypedLines, ask = (): void => {}): Promise<void> {
    lines.onChange = () => this.wake();
    for (let asked = false; !this.isOver && !this.isToPlace; ) {
      const isDue = this.seat.awaits("shot.fired");
      if (isDue && !asked) ask();
      asked = isDue;
      const { next } = lines;
      const needsTurn = next !== undefined && !leavesGame(next) && wordIn(next ?? "") !== "help";
      if (next === undefined || (needsTurn && !isDue)) await this.change();
      else if (isDue || !(await this.change(lines.isScript ? GRACE_MS : 0))) {
        asked = false;
        await this.obey(lines.take());
      }
    }
  }

  /** Deals with the words that may be typed at any time, and says whether this was one. Null is the end of the input. */
  async obeyWord(typed: string | null): Promise<boolean> {
    const word = typed === null ? "quit" : wordIn(typed);
    if (word === "quit") this.leave();
    else if (word === "help") this.onNews({ kind: "help" });
    else if (word === "resign") await this.perform({ type: "resign" });
    else return false;
    return true;
  }

  private async obey(typed: string | null): Promise<void> {
    if ((await this.obeyWord(typed)) || typed === null) return;
    if (wordIn(typed) === "hint") {
      if (await this.perform({ type: "hint" })) this.onNews({ kind: "hint", hint: hintFor(this, this.you) });
      return;
    }
    const target = targetIn(typed, this.state, this.you);
    if ("square" in target) await this.perform({ type: "fire", shot: target });
    else this.onNews({ kind: "advice", text: target.advice });
  }

  /** A failure that closes the game is reported by whoever waits for its end. */
  private async perform(action: Action): Promise<boolean> {
    try {
      await this.seat.perform(action);
      return true;
    } catch (error) {
      if (this.isOver) return false;
      if (!(error instanceof Refusal)) throw error;
      this.onNews({ kind: "advice", text: sentence(error.message) });
      return false;
    }
  }

  /** Resolves to true at the next event or line, or to false when the time is up. */
  private change(ms?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = ms === undefined ? undefined : setTimeout(resolve, ms, false);
      this.wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }
}
