import type { FlowEvent } from "../../../machines/flow.ts";
import type { DailyTerms } from "../../coach/daily.ts";
import type { Action } from "../../game/decider.ts";
import { enemyOf, type GameEvent, type Player, type Ship, type SquareName } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { GameState } from "../../game/state.ts";
import { sentence } from "../../game/text.ts";
import type { OddsFinder } from "../../odds/odds.ts";
import type { PlayerSeat } from "../../referee/player-seat.ts";
import { Narrator } from "../words/words.ts";
import { Aim } from "./aim.ts";
import { type Hint, hintFor } from "./hint.ts";
import { leavesGame, wordIn } from "./orders.ts";
import type { Series } from "./result.ts";
import type { TypedLines } from "./typed-lines.ts";

/** What a game screen is told. */
export type News =
  | { readonly kind: "event"; readonly event: GameEvent }
  | { readonly kind: "advice" | "notice" | "connection"; readonly text: string }
  | { readonly kind: "hint"; readonly hint: Hint }
  // The last is for a person who has been waiting for another machine.
  | { readonly kind: "help" | "hint coming" | "your turn" };

export interface Terms {
  /** Before this game. */
  readonly series?: Series;
  readonly daily?: DailyTerms;
  allowsHints?(): boolean;
  offersRematch?(): boolean;
  /** The end screen may be shown, but the other machine is still waited for. */
  isRevealLate?(): boolean;
  /** The other machine has been out of reach for longer than a reconnection takes. */
  isEnemyAway?(): boolean;
  /** For hints. Without it, they are worked out on this thread. */
  readonly findOdds?: OddsFinder;
}

/** How long a script's quit or resignation waits for the other side, whose move may yet end the game. Longer than a bot may think. */
export const GRACE_MS = 2500;

/** The side of a game that a screen shows, for any medium: what there is to show, and what typed orders mean. */
export class PlayPresenter {
  onNews: (news: News) => void = () => {};
  /** What the person asked for on leaving the game. */
  parting?: FlowEvent;
  aim = new Aim(false);
  /** A dialogue answers in the order asked. On a screen, play goes on while a hint is worked out. */
  waitsForHints = false;
  private seat: PlayerSeat;
  /** Of two people, the one who last lifted the curtain. */
  private atKeyboard?: PlayerSeat;
  private wake = (): void => {};

  /** Two seats are two people at one keyboard. */
  constructor(
    private readonly seats: readonly PlayerSeat[],
    private readonly terms: Terms = {},
  ) {
    [this.seat] = seats;
    for (const seat of seats) seat.subscribe((event) => seat === this.seat && this.hear(event));
    this.seat.onRest(() => this.wake());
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
    return new Narrator(this.state, this.sharesScreen ? undefined : this.you);
  }

  get series(): Series {
    return this.terms.series ?? { p1: 0, p2: 0 };
  }

  get daily(): DailyTerms | undefined {
    return this.terms.daily;
  }

  get sharesScreen(): boolean {
    return this.seats.length > 1;
  }

  get isRemote(): boolean {
    return this.state.players[enemyOf(this.you)].agent === "remote";
  }

  get offersRematch(): boolean {
    return this.terms.offersRematch?.() ?? true;
  }

  /** Whether a shot would go at once. */
  get mayFire(): boolean {
    return this.seat.awaits("shot.fired");
  }

  get allowsHints(): boolean {
    return this.terms.allowsHints?.() ?? true;
  }

  get isOver(): boolean {
    return this.isSettled || this.state.winner !== null;
  }

  /** No more events will come, unless a reveal comes late. */
  get isSettled(): boolean {
    return this.seat.isClosed || this.isRevealLate;
  }

  get isRevealLate(): boolean {
    return this.terms.isRevealLate?.() ?? false;
  }

  /** Whether the person whose view this is has the screen. */
  get isInSight(): boolean {
    return !this.sharesScreen || this.atKeyboard === this.seat || this.state.winner !== null;
  }

  /** The screen that has to come before any more orders are taken. */
  get interlude(): "handOver" | "place" | undefined {
    if (this.isOver) return undefined;
    if (this.sharesScreen && this.dueSeat && this.dueSeat !== this.atKeyboard) return "handOver";
    return this.seat.isToPlace ? "place" : undefined;
  }

  /** What the curtain says: the last turn, which both may know, and who is next. */
  get handOver(): { readonly recap: readonly string[]; call(action: string): string } {
    const { narrator, events } = this;
    const next = (this.dueSeat ?? this.seat).you;
    const since = events.findLastIndex((event) => event.type === "shot.fired" && event.player === next);
    const recap = events.slice(since + 1).flatMap((event) => {
      if (event.type === "shot.answered" && event.player === next)
        return narrator.exchange(enemyOf(next), event);
      return event.type === "hint.taken" && event.player !== next ? `${narrator.event(event)}.` : [];
    });
    const call = (action: string): string =>
      `${narrator.name(next)}: ${action} when ${narrator.name(enemyOf(next))} is not looking.`;
    return { recap, call };
  }

  readonly drawFleet = (): Ship[] => this.seat.drawFleet();

  /** Half a salvo is logged, so that it is there on coming back. */
  async leave(next: FlowEvent = { type: "quit" }): Promise<void> {
    this.parting = next;
    await this.fire(this.aim.release());
    this.seat.leave();
  }

  /** Places the fleet that the person arranges, unless the game ends first. */
  async place(arranged: Promise<Ship[]>): Promise<void> {
    let ships: Ship[] | undefined;
    while (!ships && !this.isOver)
      ships = await Promise.race([arranged, this.change().then(() => undefined)]);
    if (ships) await this.perform({ type: "place", ships });
  }

  /** Only a bare Enter lifts the curtain: a shot typed by the last player must not show the next one's fleet. */
  async waitBehindCurtain(lines: TypedLines, ask = (): void => {}): Promise<void> {
    lines.onChange = () => this.wake();
    this.seat = this.dueSeat ?? this.seat;
    while (!this.isOver && this.atKeyboard !== this.seat) {
      ask();
      while (lines.next === undefined && !this.isOver) await this.change();
      if (this.isOver) return;
      const line = lines.take();
      if (!(await this.obeyWord(line)) && line?.trim() === "") this.atKeyboard = this.seat;
    }
  }

  /**
   * Obeys the lines in the order typed, until the game is over or an interlude is due.
   * A shot waits for the person's turn, and `ask` is called when that has come.
   */
  async takeOrders(lines: TypedLines, ask = (): void => {}): Promise<void> {
    lines.onChange = () => this.wake();
    for (let asked = false; !this.isOver && !this.interlude; ) {
      const isDue = this.seat.awaits("shot.fired");
      if (isDue && !asked) ask();
      asked = isDue;
      const { next } = lines;
      const needsTurn = next !== undefined && !leavesGame(next) && wordIn(next ?? "") !== "help";
      if (next === undefined) await this.change();
      else if (needsTurn && !isDue) await this.waitForTurn(lines);
      else if (isDue || !(await this.change(lines.isScript ? GRACE_MS : 0))) {
        asked = false;
        await this.obey(lines.take());
      }
    }
  }

  /** Waits until a late reveal comes, or anything is typed. */
  async waitForReveal(lines: TypedLines): Promise<void> {
    lines.onChange = () => this.wake();
    while (this.isRevealLate && lines.next === undefined) await this.change();
  }

  /** Deals with the words that may be typed at any time, and says whether this was one. Null is the end of the input. */
  async obeyWord(typed: string | null): Promise<boolean> {
    const word = typed === null ? "quit" : wordIn(typed);
    if (word === "quit") await this.leave();
    else if (word === "help") this.onNews({ kind: "help" });
    else if (word === "resign") await this.perform({ type: "resign" });
    else return false;
    return true;
  }

  private get dueSeat(): PlayerSeat | undefined {
    return this.seats.find((seat) => seat.isToPlace || seat.awaits("shot.fired"));
  }

  private hear(event: GameEvent): void {
    if (event.type === "game.won") this.aim.release();
    this.onNews({ kind: "event", event });
    if (this.isRemote && event.type === "turn.started" && event.player === this.you) {
      const before = this.events.findLast((other) => other.type === "shot.fired");
      if (before?.player !== this.you) this.onNews({ kind: "your turn" });
    }
    this.wake();
  }

  private async obey(typed: string | null): Promise<void> {
    if ((await this.obeyWord(typed)) || typed === null) return;
    if (wordIn(typed) === "hint") return this.takeHint();
    const { aim } = this;
    this.advise(wordIn(typed) === "undo" ? aim.takeBack() : aim.add(typed, this.state, this.you));
    if (aim.left(this.state) === 0) await this.fire(aim.release());
  }

  private async takeHint(): Promise<void> {
    if (!this.allowsHints) this.advise("The host has turned hints off for this game.");
    else if (await this.perform({ type: "hint" })) {
      const told = this.tellHint();
      if (this.waitsForHints) await told;
    }
  }

  /** Not after a shot, which puts it out of date, and may have handed the keyboard over. */
  private async tellHint(): Promise<void> {
    const { state, you } = this;
    this.onNews({ kind: "hint coming" });
    const hint = await hintFor(this, you, this.aim.squares, this.terms.findOdds);
    const hasFired = this.events.some(({ type, seq }) => type === "shot.fired" && seq > state.seq);
    if (!hasFired && !this.isOver) this.onNews({ kind: "hint", hint });
  }

  private async fire(squares: readonly SquareName[]): Promise<void> {
    for (const square of squares) await this.perform({ type: "fire", shot: { square } });
  }

  /** A script that is going to leave does not wait for ever to play its remaining shots. */
  private async waitForTurn(lines: TypedLines): Promise<void> {
    if (!lines.isScript || !lines.leavesLater) await this.change();
    else if (!this.terms.isEnemyAway?.()) await this.change(GRACE_MS);
    else {
      this.advise("The other side is away, so the rest of the input is not played.");
      await this.leave();
    }
  }

  /** A failure that closes the game is reported by whoever waits for its end. */
  private async perform(action: Action): Promise<boolean> {
    try {
      await this.seat.perform(action);
      return true;
    } catch (error) {
      if (this.isOver) return false;
      if (!(error instanceof Refusal)) throw error;
      this.advise(sentence(error.message));
      return false;
    }
  }

  private advise(text = ""): void {
    this.onNews({ kind: "advice", text });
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
