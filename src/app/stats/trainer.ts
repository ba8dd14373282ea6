/** A training session, for any medium: a position, a square, its chance and the reason, and on to the next. */
import type { Assessment } from "../../coach/grades.ts";
import type { Judgement, TrainingPosition } from "../../coach/training.ts";
import { formatSquare, squareOf } from "../../game/board/square.ts";
import { TILE, tileAt } from "../../game/board/tiles.ts";
import type { Rules, SquareName } from "../../game/events.ts";
import { refusalFrom } from "../../game/refusal.ts";
import { ordinal, sentence, shortened } from "../../game/text.ts";
import { answeredWaters } from "../maps/answered-waters.ts";
import type { Waters } from "../maps/scene.ts";
import { squaresIn } from "../play/orders.ts";
import { assessmentInWords, REASON_WORDS } from "../review/reason-words.ts";
import { rulesInWords, rulesTitle } from "../words/words.ts";
import type { Tone } from "./stats-page.ts";

/** All that takes time, or is kept, is passed in. */
export interface TrainingTerms {
  /** The person's own, which come first. */
  readonly positions: readonly TrainingPosition[];
  /** Asked whenever the positions have run out. */
  more(): Promise<readonly TrainingPosition[]>;
  judge(position: TrainingPosition, square: SquareName): Judgement | Promise<Judgement>;
  onSolved?(id: string): void;
}

export interface Exercise {
  readonly title: string;
  readonly rules: Rules;
  readonly waters: Waters;
  /** Where the position is from. */
  readonly origin: string;
  /** The rules in words. */
  readonly setting: string;
  readonly question: string;
  /** Once a square is chosen. */
  readonly outcome?: Outcome;
}

export interface Outcome {
  readonly square: SquareName;
  readonly best: SquareName;
  readonly heat: Judgement["odds"];
  readonly verdict: string;
  readonly tone: Tone;
  /** The square's chance, and why another was better. */
  readonly reason: string;
  /** What was played in the game, and the habit that avoids it. */
  readonly lesson: string;
}

/** A square with this share of the best chance solves a position. */
const GOOD_ENOUGH = 0.8;

export class Trainer {
  /** None while the next is being dealt. */
  exercise?: Exercise;
  /** For each position that was answered, whether it was solved. */
  readonly results: boolean[] = [];
  private readonly queue: TrainingPosition[];
  private position?: TrainingPosition;
  private dealt = 0;
  private isBusy = false;

  constructor(private readonly terms: TrainingTerms) {
    this.queue = [...terms.positions];
  }

  get score(): string {
    const { results } = this;
    const run = results.length - 1 - results.lastIndexOf(false);
    return `${results.filter(Boolean).length} of ${results.length} solved${run > 2 ? `, ${run} in a row` : ""}`;
  }

  /** Deals the next position. One that is not answered is passed over, and does not count. */
  async next(): Promise<void> {
    if (this.isBusy) return;
    this.exercise = undefined;
    await this.busy(async () => {
      while (this.queue.length === 0) this.queue.push(...(await this.terms.more()));
    });
    this.position = this.queue.shift() as TrainingPosition;
    const { rules } = this.position;
    this.exercise = {
      title: `Position ${++this.dealt}, ${rulesTitle(rules)}`,
      rules,
      // Crossing off the squares that cannot hold a ship is part of the exercise.
      waters: { ...watersOf(this.position), dimmed: undefined },
      origin: this.originOf(this.position),
      setting: rulesInWords(rules),
      question: "Where is a ship likeliest?",
    };
  }

  /** Answers with a square as it was typed. Returns kind words on why not. */
  async choose(typed: string): Promise<string | undefined> {
    const { exercise, position } = this;
    if (!exercise || !position || exercise.outcome || this.isBusy) return undefined;
    const refusal = refusalFrom(() => squaresIn(typed, exercise.rules));
    if (refusal) return sentence(refusal.message);
    const squares = squaresIn(typed, exercise.rules);
    if (squares.length > 1) return "Choose one square.";
    const square = formatSquare(squares[0]);
    if (tileAt(exercise.waters.tiles, squares[0]) !== TILE.water)
      return `${square} has been shot at. Try another square.`;
    const judgement = await this.busy(async () => this.terms.judge(position, square));
    const outcome = outcomeOf(position, judgement);
    this.exercise = { ...exercise, waters: watersOf(position), outcome };
    this.results.push(outcome.tone === "good");
    if (outcome.tone === "good" && position.origin) this.terms.onSolved?.(position.origin.id);
    return undefined;
  }

  private async busy<Value>(work: () => Promise<Value>): Promise<Value> {
    this.isBusy = true;
    try {
      return await work();
    } finally {
      this.isBusy = false;
    }
  }

  private originOf({ origin, number }: TrainingPosition): string {
    if (!origin)
      return `From computer play: ${this.terms.positions.length > 0 ? "your own mistakes are used up" : "you have no mistakes to go back to"}.`;
    const day = new Date(origin.at ?? "").toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    const when = Number.isNaN(Date.parse(origin.at ?? "")) ? "" : ` on ${day}`;
    return `Before your ${ordinal(number)} shot against ${shortened(origin.opponent, 24)}${when}.`;
  }
}

function watersOf({ rules, answers }: TrainingPosition): Waters {
  return answeredWaters("Enemy waters", rules, answers);
}

function outcomeOf({ square, reason, origin }: TrainingPosition, { chosen, odds }: Judgement): Outcome {
  const { title, advice } = REASON_WORDS[reason];
  const played = `${origin ? "In the game you" : "The computer"} chose ${square}${square === chosen.square ? " too" : ""}`;
  // An estimate may differ a little between the two, and the map must agree with the words.
  const heat = odds.map((row) => row.map((chance) => Math.min(chance, chosen.bestChance)));
  for (const [name, chance] of [
    [chosen.square, chosen.chance],
    [chosen.best, chosen.bestChance],
  ] as const)
    heat[squareOf(name).row][squareOf(name).column] = chance;
  return {
    square: chosen.square,
    best: chosen.best,
    heat,
    ...verdictOf(chosen),
    reason: assessmentInWords(chosen),
    lesson: `${played}, and so ${title[0].toLowerCase()}${title.slice(1)}. ${advice}`,
  };
}

function verdictOf({ mark, chance, bestChance, margin }: Assessment): Pick<Outcome, "verdict" | "tone"> {
  if (mark) return { verdict: mark === "wasted" ? "Wasted" : "Poor", tone: "bad" };
  if (chance + margin + 1e-9 >= bestChance) return { verdict: "Best", tone: "good" };
  if (chance + margin >= GOOD_ENOUGH * bestChance) return { verdict: "Good", tone: "good" };
  return { verdict: "Not quite", tone: "neutral" };
}
