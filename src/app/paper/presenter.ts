import type { Answer, GameEvent, SquareName } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { GameState } from "../../game/state.ts";
import { plural, sentence } from "../../game/text.ts";
import type { Odds, OddsFinder } from "../../odds/odds.ts";
import { Adviser } from "../../paper/adviser.ts";
import { answerInWords } from "../../paper/answer-words.ts";
import { type PaperOrder, paperOrderIn } from "../../paper/orders.ts";
import type { Position } from "../../paper/position.ts";
import { possibleAnswers } from "../../paper/possible.ts";
import { type Aimed, isBare, type Report, reportsIn } from "../../paper/reports.ts";
import { latestSalvo, type Salvo } from "../../paper/salvo.ts";
import { type Question, settle, waitsForHits } from "../../paper/settle.ts";
import type { PlayerSeat } from "../../referee/player-seat.ts";
import { Narrator } from "../words/words.ts";

export interface PaperSetting {
  /** The person holds both seats: one to fire, and one to pass on what the other player said. */
  readonly shooter: PlayerSeat;
  readonly answerer: PlayerSeat;
  /** The size of the first salvo. */
  readonly salvo: number;
  readonly findOdds: OddsFinder;
  readonly greeting?: string;
}

/** `reopen` takes back the end of a game, which a log cannot: it needs a fork. */
export type PaperExit = { readonly type: "home" | "quit" | "replay" | "reopen" };

export type PaperNews =
  { readonly kind: "noted" | "refused"; readonly text: string } | { readonly kind: "help" | "odds" };

/** A game on paper as any screen needs it: what to advise, what is being asked, and what typed lines mean. */
export class PaperPresenter {
  onNews = (_news: PaperNews): void => {};
  /** Told when a line has been dealt with, and when finer odds have come. */
  onChange = (): void => {};
  /** Settles when the person leaves, or the log cannot be written. */
  readonly left: Promise<PaperExit>;
  readonly narrator: Narrator;
  hasLeft = false;
  private readonly adviser: Adviser;
  /** A line that lacks a detail. None of it is logged until all of it is settled. */
  private open?: { readonly reports: readonly Aimed[]; readonly question: Question };
  /** Sinkings that were typed before the hits of their salvo. */
  private held: Aimed[] = [];
  private salvoSize: number;
  private refining?: { readonly seq: number; readonly done: Promise<void> };
  private queue = Promise.resolve();
  private exit!: { resolve(exit: PaperExit): void; reject(error: unknown): void };
  private onIdle = (): void => {};

  constructor(readonly setting: PaperSetting) {
    this.narrator = new Narrator(this.state, setting.shooter.you);
    this.adviser = new Adviser(this.state.rules);
    this.salvoSize = latestSalvo(this.events)?.size ?? setting.salvo;
    this.left = new Promise((resolve, reject) => {
      this.exit = { resolve, reject };
    });
    setting.shooter.onIdle(() => this.onIdle());
  }

  get state(): GameState {
    return this.setting.shooter.state;
  }

  get events(): readonly GameEvent[] {
    return this.setting.shooter.events;
  }

  get position(): Position {
    const { rules, claims = [], sides } = this.state;
    const { radar, hitSizes } = sides[this.setting.shooter.you];
    return { rules, answers: claims, radar, hitSizes };
  }

  get question(): Question | undefined {
    return this.open?.question;
  }

  /** A shot that is in the log without its answer, as after a kill. */
  get unanswered(): SquareName | undefined {
    return this.state.winner ? undefined : this.state.turn?.unanswered[0];
  }

  get salvo(): Salvo {
    const answered = latestSalvo(this.events)?.answered ?? 0;
    return { size: this.salvoSize, answered: answered < this.salvoSize ? answered : 0 };
  }

  /** The squares whose answers are expected next. */
  get shots(): SquareName[] {
    if (this.state.winner) return [];
    if (this.unanswered) return [this.unanswered];
    const shots = this.adviser.shotsAfter(this.position.answers, this.salvo);
    const unheard = shots.filter((shot) => this.held.every(({ square }) => square !== shot));
    return unheard.slice(0, shots.length - this.held.length);
  }

  /** Quick ones, until `refine` has found better. */
  get odds(): Odds | Refusal {
    return this.adviser.oddsAfter(this.position.answers);
  }

  /** Whether `odds` and `shots` are at hand. */
  get isPrepared(): boolean {
    return this.adviser.lacking(this.position.answers, this.salvo).length === 0;
  }

  /** For a screen that must not work out even the quick odds itself. Lines that are entered meanwhile wait. */
  prepare(): Promise<void> {
    this.queue = this.queue.then(() =>
      this.adviser.prepare(this.position.answers, this.salvo, this.setting.findOdds),
    );
    return this.queue;
  }

  /** Asks for thorough odds of this position, once, and resolves when they are in. */
  async refine(): Promise<void> {
    const { odds, position, state } = this;
    if (odds instanceof Refusal || odds.exact) return;
    if (this.refining?.seq !== state.seq) this.refining = { seq: state.seq, done: this.findFiner(position) };
    await this.refining.done;
  }

  /** Takes a typed line after all earlier ones. An answer without a square is for `aim`, or else for the advised shot. */
  enter(text: string, aim?: SquareName): Promise<void> {
    this.queue = this.queue
      .then(async () => {
        if (this.hasLeft) return;
        const order = paperOrderIn(text);
        try {
          await (order ? this.obey(order) : this.report(text, aim));
        } catch (error) {
          // A log that cannot be written closes the game. Any other refusal is only of this line.
          if (!(error instanceof Refusal) || this.setting.shooter.isClosed) throw error;
          this.refuse(error.message);
        }
        this.onChange();
      })
      .catch((error) => {
        this.hasLeft = true;
        this.exit.reject(error);
      });
    return this.queue;
  }

  dropQuestion(): void {
    this.open = undefined;
  }

  /** Lines that were entered before are dealt with first. */
  leave(exit: PaperExit = { type: "quit" }): void {
    this.queue = this.queue.then(() => this.leaveNow(exit));
  }

  private leaveNow(exit: PaperExit): void {
    this.hasLeft = true;
    this.exit.resolve(exit);
  }

  private async obey(order: PaperOrder): Promise<void> {
    if (order.type === "quit") this.leaveNow({ type: "quit" });
    else if (order.type === "replay") this.leaveNow({ type: "replay" });
    else if (order.type === "help") this.onNews({ kind: "help" });
    else if (order.type === "undo") await this.undo(order.count);
    else if (this.state.winner) this.refuse("the game is over");
    else if (order.type === "hint") this.onNews({ kind: "odds" });
    else if (order.type === "shots") {
      this.salvoSize = order.count;
      this.note(`Each turn now has ${plural(order.count, "shot")}.`);
    } else {
      this.dropQuestion();
      await this.setting.shooter.perform({ type: "resign" });
    }
  }

  private async findFiner({ rules, answers }: Position): Promise<void> {
    const { seq } = this.state;
    const finer = await this.setting.findOdds(rules, answers);
    if (this.state.seq !== seq || finer instanceof Refusal) return;
    this.adviser.refine(answers.length, finer);
    this.onChange();
  }

  private async report(text: string, aim?: SquareName): Promise<void> {
    if (this.state.winner) return this.refuse("the game is over: type replay, undo or quit");
    const typed = reportsIn(text, this.state.rules);
    const reports = this.asReply(typed) ?? this.aimed(typed, aim);
    const { unanswered } = this;
    if (unanswered && (reports.length > 1 || reports[0].square !== unanswered))
      return this.refuse(`${unanswered} is still waiting for its answer: give that alone first, or undo`);
    // A corrected answer takes the place of one that was held back.
    this.held = this.held.filter(({ square }) => reports.every((report) => report.square !== square));
    await this.take(reports);
  }

  private async take(reports: readonly Aimed[]): Promise<void> {
    const { position, salvo } = this;
    const toCome = salvo.size - salvo.answered - this.held.length - reports.length;
    const early = toCome > 0 ? reports.filter((report) => waitsForHits(position, report, reports)) : [];
    const due = reports.filter((report) => !early.includes(report));
    const settled = settle(position, due, salvo.size > 1);
    if (!Array.isArray(settled)) {
      this.open = { reports, question: settled };
      return;
    }
    this.dropQuestion();
    this.held.push(...early);
    // The shots of a salvo that come after its winning one stay out of the log.
    const noted: string[] = [];
    for (const answer of settled) {
      if (this.state.winner) break;
      await this.record(answer);
      noted.push(`${answer.square}: ${answerInWords(answer)}.`);
    }
    const waiting = early.map(
      ({ square }) => `${square} needs more hits, so it is logged after the rest of this salvo.`,
    );
    this.note([...noted, ...waiting].join(" "));
    if (toCome <= 0 && this.held.length > 0) await this.take(this.held.splice(0));
  }

  /** The open line with more said about the square in question. Any other line takes its place. */
  private asReply([reply, ...more]: readonly Report[]): Aimed[] | undefined {
    if (!this.open || !reply || more.length > 0) return undefined;
    const { square } = this.open.question;
    if (reply.square && (reply.square !== square || isBare(reply))) return undefined;
    return this.open.reports.map((report) => {
      if (report.square !== square) return report;
      const corrects = reply.results?.every((result) => !report.results?.includes(result));
      return { ...(corrects ? {} : report), ...reply, square };
    });
  }

  private aimed(reports: readonly Report[], aim?: SquareName): Aimed[] {
    if (reports.length === 0)
      throw new Refusal("usage", 'type a shot and its answer, as in "B2 miss", or help');
    if (reports.every((report): report is Aimed => !!report.square)) return [...reports];
    const squares = aim && reports.length === 1 ? [aim] : this.shots;
    if (reports.length > squares.length)
      throw new Refusal("usage", 'that is more answers than shots: name each square, as in "B2 miss"');
    return reports.map((report, index) => ({ ...report, square: squares[index] }));
  }

  private async record(claim: Answer): Promise<void> {
    const { shooter, answerer } = this.setting;
    const { size, answered } = this.salvo;
    const shot = { square: claim.square, ...(size > 1 && { salvo: { shot: answered + 1, size } }) };
    if (!this.unanswered) await shooter.perform({ type: "fire", shot });
    await answerer.perform({ type: "answer", claim });
    while (!shooter.awaits("shot.fired") && !this.state.winner && !shooter.isClosed) {
      await new Promise<void>((resolve) => {
        this.onIdle = resolve;
      });
    }
  }

  private async undo(count: number): Promise<void> {
    if (this.state.winner) return this.leaveNow({ type: "reopen" });
    if (this.open) {
      this.dropQuestion();
      return this.note("That line is dropped: none of it was logged.");
    }
    const dropped = this.held.pop();
    if (dropped) return this.note(`Took back the sinking at ${dropped.square}, which was not logged yet.`);
    const square = this.unanswered;
    // Only an answered shot can be taken back, so one that lacks its answer is given any.
    if (square)
      await this.record(possibleAnswers(this.position, { square })[0] ?? { square, result: "miss" });
    const undone = this.state.winner ? [] : this.position.answers.slice(-count).reverse();
    if (undone.length === 0)
      return this.state.winner ? this.undo(count) : this.refuse("there is no shot to take back");
    for (const _ of undone) await this.setting.shooter.perform({ type: "undo" });
    this.adviser.forgetBeyond(this.position.answers.length);
    const named = undone.map((each) =>
      each.square === square ? square : `${each.square} ${answerInWords(each)}`,
    );
    this.note(`Took back ${named.join(", ")}.`);
  }

  private note(text: string): void {
    this.onNews({ kind: "noted", text });
  }

  private refuse(clause: string): void {
    this.onNews({ kind: "refused", text: sentence(clause) });
  }
}
