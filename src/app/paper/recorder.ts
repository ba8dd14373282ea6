import { type Answer, enemyOf, type SquareName } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { GameState } from "../../game/state.ts";
import { plural } from "../../game/text.ts";
import type { Odds, OddsFinder } from "../../odds/odds.ts";
import { Adviser } from "../../paper/adviser.ts";
import { answerInWords } from "../../paper/answer-words.ts";
import type { Position } from "../../paper/position.ts";
import { possibleAnswers } from "../../paper/possible.ts";
import { namesOnlySquare, type Report, reportsIn, type SquareReport } from "../../paper/reports.ts";
import { latestSalvo, type Salvo } from "../../paper/salvo.ts";
import { type PaperQuestion, settle, waitsForHits } from "../../paper/settle.ts";
import type { LiveGame } from "../../referee/live-game.ts";
import { Referee } from "../../referee/referee.ts";

export interface Advice {
  readonly odds: Odds;
  /** The squares whose answers are expected next. */
  readonly shots: readonly SquareName[];
}

const NO_ANSWERS: readonly Answer[] = [];

/**
 * Writes what a person reports of a game on paper into its log, for both seats.
 * The paper chart calls it for one line at a time. What cannot be true is refused.
 */
export class PaperRecorder {
  readonly referee: Referee;
  readonly adviser: Adviser;
  /** What has been done, in words, since the chart last emptied the list. */
  readonly notes: string[] = [];
  /** A line that lacks a detail. None of it is logged until all of it is settled. */
  open?: { readonly reports: readonly SquareReport[]; readonly question: PaperQuestion };
  /** Sinkings that were typed before the hits of their salvo. */
  private heldSinkings: SquareReport[] = [];
  private salvoSize: number;

  constructor(
    private readonly live: LiveGame,
    findOdds: OddsFinder,
  ) {
    this.referee = new Referee(live, { p1: { placesByHand: false }, p2: { placesByHand: false } });
    this.adviser = new Adviser(live.state.rules, findOdds);
    this.salvoSize = latestSalvo(live.events)?.size ?? live.start.salvoSize ?? 1;
  }

  get state(): GameState {
    return this.live.state;
  }

  get position(): Position {
    const { rules, claims = NO_ANSWERS, sides, first } = this.state;
    const { radar, hitSizes } = sides[first];
    return { rules, answers: claims, radar, hitSizes };
  }

  /** A shot that is in the log without its answer, as after a crash. */
  get unanswered(): SquareName | undefined {
    return this.state.winner ? undefined : this.state.turn?.unanswered[0];
  }

  get salvo(): Salvo {
    const answered = latestSalvo(this.live.events)?.answered ?? 0;
    return { size: this.salvoSize, answered: answered < this.salvoSize ? answered : 0 };
  }

  async advise(): Promise<Advice> {
    const { adviser, position, unanswered, heldSinkings } = this;
    const odds = await adviser.oddsAfter(position.answers);
    if (unanswered) return { odds, shots: [unanswered] };
    const shots = await adviser.shotsAfter(position.answers, this.salvo);
    const toAnswer = shots.filter((shot) => heldSinkings.every(({ square }) => square !== shot));
    return { odds, shots: toAnswer.slice(0, shots.length - heldSinkings.length) };
  }

  /** Answers that name no square are for the `expected` squares. A single one is for `aim`, if there is one. */
  async report(text: string, expected: readonly SquareName[], aim?: SquareName): Promise<void> {
    const typed = reportsIn(text, this.state.rules);
    const reports = this.asReply(typed) ?? withSquares(typed, aim && typed.length === 1 ? [aim] : expected);
    const { unanswered } = this;
    if (unanswered && (reports.length > 1 || reports[0].square !== unanswered))
      throw new Refusal(
        "usage",
        `${unanswered} is still waiting for its answer: give that alone first, or undo`,
      );
    // A corrected answer takes the place of one that was held back.
    this.heldSinkings = this.heldSinkings.filter(({ square }) =>
      reports.every((report) => report.square !== square),
    );
    await this.take(reports);
  }

  async undo(count: number): Promise<void> {
    if (this.open) {
      this.open = undefined;
      return this.note("That line is dropped: none of it was logged.");
    }
    const dropped = this.heldSinkings.pop();
    if (dropped) return this.note(`Took back the sinking at ${dropped.square}, which was not logged yet.`);
    const square = this.unanswered;
    // Only an answered shot can be taken back, so one that lacks its answer is given any.
    if (square)
      await this.record(possibleAnswers(this.position, { square })[0] ?? { square, result: "miss" });
    if (this.state.winner) return;
    const undone = this.position.answers.slice(-count).reverse();
    if (undone.length === 0) throw new Refusal("usage", "there is no shot to take back");
    for (const _ of undone) await this.referee.perform({ type: "undo", player: this.state.first });
    this.adviser.forgetBeyond(this.position.answers.length);
    const named = undone.map((each) =>
      each.square === square ? square : `${each.square} ${answerInWords(each)}`,
    );
    this.note(`Took back ${named.join(", ")}.`);
  }

  resign(): Promise<void> {
    this.open = undefined;
    return this.referee.perform({ type: "resign", player: this.state.first });
  }

  setSalvoSize(size: number): void {
    this.salvoSize = size;
    this.note(`Each turn now has ${plural(size, "shot")}.`);
  }

  private async take(reports: readonly SquareReport[]): Promise<void> {
    const { position, salvo } = this;
    const toCome = salvo.size - salvo.answered - this.heldSinkings.length - reports.length;
    const early = toCome > 0 ? reports.filter((report) => waitsForHits(position, report, reports)) : [];
    const due = reports.filter((report) => !early.includes(report));
    const settled = settle(position, due, salvo.size > 1);
    if (!Array.isArray(settled)) {
      this.open = { reports, question: settled };
      return;
    }
    this.open = undefined;
    this.heldSinkings.push(...early);
    // The shots of a salvo that come after its winning one stay out of the log.
    for (const answer of settled) {
      if (this.state.winner) break;
      await this.record(answer);
      this.note(`${answer.square}: ${answerInWords(answer)}.`);
    }
    for (const { square } of early)
      this.note(`${square} needs more hits, so it is logged after the rest of this salvo.`);
    if (toCome <= 0 && this.heldSinkings.length > 0) await this.take(this.heldSinkings.splice(0));
  }

  /** The open line with more said about the square in question. Any other line takes its place. */
  private asReply([reply, ...more]: readonly Report[]): SquareReport[] | undefined {
    if (!this.open || !reply || more.length > 0) return undefined;
    const { square } = this.open.question;
    if (reply.square && (reply.square !== square || namesOnlySquare(reply))) return undefined;
    return this.open.reports.map((report) => {
      if (report.square !== square) return report;
      const corrects = reply.results?.every((result) => !report.results?.includes(result));
      return { ...(corrects ? {} : report), ...reply, square };
    });
  }

  private async record(claim: Answer): Promise<void> {
    const { referee, state, salvo } = this;
    const part = salvo.size > 1 && { salvo: { shot: salvo.answered + 1, size: salvo.size } };
    if (!this.unanswered)
      await referee.perform({ type: "fire", player: state.first, shot: { square: claim.square, ...part } });
    await referee.perform({ type: "answer", player: enemyOf(state.first), claim });
    await referee.playOn();
  }

  private note(text: string): void {
    this.notes.push(text);
  }
}

function withSquares(reports: readonly Report[], squares: readonly SquareName[]): SquareReport[] {
  if (reports.length === 0)
    throw new Refusal("usage", 'type a shot and its answer, as in "B2 miss", or help');
  if (reports.every((report): report is SquareReport => !!report.square)) return [...reports];
  if (reports.length > squares.length)
    throw new Refusal("usage", 'that is more answers than shots: name each square, as in "B2 miss"');
  return reports.map((report, index) => ({ ...report, square: squares[index] }));
}
